-- The gridwit command: finds the subcommand, runs it, and turns every way of ending into an exit code.
local argparse = require("argparse")
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local overwrite = require("gridwit.support.overwrite")
local tables = require("gridwit.support.tables")

---Each is the file of its name under commands/.
---@class gridwit.Command
---@field summary string One line.
---@field description? string More, for its own help.
---@field examples string[]
---@field configure fun(parser: table) Declares its arguments to argparse.
---@field run fun(args: table): integer? The exit code; nothing for 0.
---@field passes_on? fun(argv: string[]): integer? Where the words that are not its own begin: they become `args.rest`.

local COMMANDS = {
    "demo",
    "list",
    "solve",
    "explain",
    "survey",
    "validate",
    "stress",
    "stub",
    "testset",
    "gen",
    "sweep",
    "report",
    "run",
}

local cli = {}

---@param name string
---@return gridwit.Command
local function load_command(name)
    return (require("gridwit.cli.commands." .. name))
end

---@return string
local function overview()
    local lines = { "Usage: gridwit COMMAND [ARGUMENT...]", "", "Exact solvers for grid puzzles.", "", "Commands:" }
    for _, name in ipairs(COMMANDS) do
        lines[#lines + 1] = ("   %-10s %s"):format(name, load_command(name).summary)
    end
    return table.concat(lines, "\n")
        .. [[


Options:
   -h, --help   Show this help. Each command has its own: gridwit solve --help
   --version    Show the version.

Examples:
   gridwit demo
   gridwit solve 2048 board.txt
   gridwit explain robot board.txt --html replay.html
   gridwit stress 12100 main.cpp

Exit codes: 0 fine; 1 the thing checked is wrong; 2 bad usage or input;
3 out of time or memory, request not met, or internal failure; 130 interrupted.]]
end

---@param name string
---@param command gridwit.Command
---@return table
local function make_parser(name, command)
    local description = command.summary .. (command.description and "\n\n" .. command.description or "")
    local parser =
        argparse("gridwit " .. name, description, "Examples:\n   " .. table.concat(command.examples, "\n   "))
    parser:help_max_width(100):usage_max_width(100)
    command.configure(parser)
    return parser
end

---argparse takes a word such as -3 for a flag, unless it is joined to its option.
---@param words string[]
---@return string[]
local function join_negative_values(words)
    local joined = {}
    for _, word in ipairs(words) do
        if word:find("^%-%d") and (joined[#joined] or ""):find("^%-%-[%l-]+$") then
            word = table.remove(joined) .. "=" .. word
        end
        joined[#joined + 1] = word
    end
    return joined
end

---@param argv string[]
---@return integer?
local function dispatch(argv)
    local name = argv[1]
    if name == "help" and argv[2] then
        return dispatch({ argv[2], "--help" })
    elseif name == "--help" or name == "-h" or name == "help" then
        return console.print(overview())
    elseif name == "--version" then
        return console.print("gridwit " .. require("gridwit.version"))
    elseif not name then
        io.stderr:write(overview(), "\n")
        return console.BAD_INPUT
    elseif not tables.positions(COMMANDS)[name] then
        errors.misuse("unknown command %s; the commands are %s", errors.show(name), table.concat(COMMANDS, ", "))
    end
    local command, words = load_command(name), table.move(argv, 2, #argv, 1, {})
    local parser = make_parser(name, command)
    local split = command.passes_on and command.passes_on(words) or #words + 1
    local own = table.move(words, 1, split - 1, 1, {})
    local given = tables.positions(own)
    if given["--help"] or given["-h"] then -- argparse would print it without checking the write.
        return console.print(parser:get_help())
    end
    local ok, args = parser:pparse(join_negative_values(own))
    if not ok then
        errors.misuse("%s\n%s\nSee 'gridwit %s --help'.", args, parser:get_usage(), name)
    end
    args.rest = table.move(words, split, #words, 1, {})
    overwrite.refuse(tables.overlay(args, { stdin = "/dev/stdin", stdout = "/dev/stdout" }))
    return command.run(args)
end

---An error is ours if Lua placed it on a line of the module; misuse and users' own errors point elsewhere.
---@param message string
---@return boolean
local function is_internal(message)
    for level = 2, 200 do
        local frame = debug.getinfo(level, "Sl")
        if not frame then
            break
        end
        local place = ("%s:%d:"):format(frame.short_src, frame.currentline)
        if errors.is_ours(frame.source) and message:sub(1, #place) == place then
            return true
        end
    end
    return false
end

---@param problem any
---@return gridwit.Exit
local function classify(problem)
    if console.is_exit(problem) then
        return problem
    elseif errors.is_interrupt(problem) then
        return { code = console.INTERRUPTED }
    end
    local message = tostring(problem)
    if is_internal(message) then
        return { code = console.NOT_DONE, message = debug.traceback("internal failure: " .. message, 2) }
    end
    return { code = message:find("not enough memory$") and console.NOT_DONE or console.BAD_INPUT, message = message }
end

---@param argv string[]
---@return integer exit_code
function cli.main(argv)
    local ok, ending = xpcall(function()
        require("gridwit.core").system.fail_oversized_writes()
        local code = dispatch(argv)
        console.flush()
        return code or 0
    end, classify)
    if ok then
        return ending
    elseif type(ending) ~= "table" then -- Lua calls no handler when it runs out of memory.
        ending = classify(ending)
    end
    if ending.message then
        console.note(ending.message)
    end
    return ending.code
end

return cli
