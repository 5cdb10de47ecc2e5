-- Times each fast path against plain C, plain Lua and any program that you name.
-- Usage: gridwit run benchmark --help
local argparse = require("argparse")
local core = require("gridwit.core")
local gridwit = require("gridwit")
local machine = require("gridwit.tools.sweep_file.machine")

---Each is the file of its name under bench/: a function of the settings that prints one table.
local SECTIONS = { "solvers", "variants", "worst", "best", "play", "reader", "threads", "solution", "scale", "search" }

---@class bench.Settings
---@field quick boolean
---@field seed integer
---@field puzzle? gridwit.Puzzle The one that `command` solves.
---@field command? string[]

local parser = argparse(
    "gridwit run benchmark",
    "Prints ratios measured within one run, after checking that all sides give the same answers.",
    [[Examples:
   gridwit run benchmark --quick
   gridwit run benchmark solvers scale
   gridwit run benchmark --puzzle 2048-hard -- ./my-solution]]
)
parser:usage("Usage: gridwit run benchmark [--quick] [--seed S] [SECTION...] [--puzzle PUZZLE -- COMMAND...]")
local section_list = table.concat(SECTIONS, ", ")
parser
    :argument("section", ("What to measure: %s (default: all)."):format(section_list))
    :args("*")
    :convert(function(word)
        for _, section in ipairs(SECTIONS) do
            if section == word then
                return word
            end
        end
        return nil, "a section must be one of " .. section_list
    end)
parser:flag("--quick", "Small inputs and few repeats: a check that it all runs, with rough figures.")
parser:option("--seed", "Of the inputs.", "1"):argname("S"):convert(function(word)
    return math.tointeger(word)
end)
parser:option("--puzzle", "Time COMMAND, which reads this puzzle's judge text and prints the answer.")

---@param words string[]
---@return string[] sections
---@return bench.Settings settings
local function read_arguments(words)
    local own, command = {}, nil
    for _, word in ipairs(words) do
        if word == "--" and not command then
            command = {}
        else
            table.insert(command or own, word)
        end
    end
    local ok, args = parser:pparse(own)
    if ok and (args.puzzle ~= nil) ~= (command ~= nil and #command > 0) then
        ok, args = false, "--puzzle PUZZLE and -- COMMAND go together"
    end
    if not ok then
        error(("%s\n%s"):format(args, parser:get_usage()), 0)
    end
    local sections = (#args.section > 0 or command) and args.section or SECTIONS
    sections[#sections + 1] = command and "program"
    local puzzle = args.puzzle and gridwit.puzzle(args.puzzle)
    return sections, { quick = args.quick == true, seed = args.seed, puzzle = puzzle, command = command }
end

local sections, settings = read_arguments(arg)
print(("%s, %d cores, %s"):format(machine.describe(machine.here()), core.system.cores(), _VERSION))
print(("seed %d%s"):format(settings.seed, settings.quick and ", quick mode: the figures are rough" or ""))
for _, section in ipairs(sections) do
    require("bench." .. section)(settings)
end
print("\nEvery side gave the same answers.")
