-- The parts of a package that people read. A puzzle's name and symbols are its author's text, and stay text in each.
local USUAL_LIMITS = require("gridwit.puzzle.judge").USUAL_LIMITS
local characters = require("gridwit.support.characters")
local describe = require("gridwit.input.describe")
local plain = require("gridwit.support.plain")
local tables = require("gridwit.support.tables")

local documents = {}

local TEX = { ["\\"] = "\\textbackslash{}", ["~"] = "\\textasciitilde{}", ["^"] = "\\textasciicircum{}" }

---@param text string
---@return string
local function one_line(text)
    return (plain.text(text):gsub("[\t\n]", " "))
end

---@param text string
---@return string
local function tex(text)
    return (
        one_line(text):gsub("[\\~^{}$&#_%%]", function(character)
            return TEX[character] or ("\\" .. character)
        end)
    )
end

---@param space gridwit.Cases
---@return gridwit.Judge # with its time and memory filled in
local function judge_of(space)
    return tables.overlay(USUAL_LIMITS, space.game.judge)
end

---@param space gridwit.Cases
---@param seed integer
---@return string # problem.yaml
function documents.metadata(space, seed)
    local judge = judge_of(space)
    local lines = {
        ("# Made by gridwit %s with seed %d."):format(require("gridwit.version"), seed),
        ("# The time limit is %g s. This format has no key for it: see domjudge-problem.ini."):format(judge.seconds),
        ('name: "%s"'):format((one_line(space.puzzle.name):gsub('["\\]', "\\%0"))),
        ("limits:\n  memory: %d"):format(math.ceil(judge.megabytes)),
        "validation: " .. (judge.checker and "custom" or "default"),
    }
    if judge.tolerance and not judge.checker then
        lines[#lines + 1] = ("validator_flags: float_tolerance %g"):format(judge.tolerance)
    end
    return table.concat(lines, "\n") .. "\n"
end

---@param space gridwit.Cases
---@return string # domjudge-problem.ini
function documents.time_limit(space)
    return ("timelimit = %g\n"):format(judge_of(space).seconds)
end

---A start for the statement that the format requires: the input is described, and the rules are left to the setter.
---@param space gridwit.Cases
---@return string
function documents.statement(space)
    local judge = space.game.judge
    local leeway = judge.checker and " If several outputs are right, any of them is accepted."
        or judge.tolerance and (" An absolute or relative error of up to %g is accepted."):format(judge.tolerance)
    return ([[
\problemname{%s}

%% Tell the rules here, and below what is to be printed.
%s

\section*{Input}

%s

\section*{Output}

Print the answer.%s
]]):format(
        tex(space.puzzle.name),
        tex(space.game.about or ""),
        table.concat(tables.map(describe(space.game.input:fields()), tex), "\n"),
        leeway or ""
    )
end

---@param mistakes gridwit.Trapped[]
---@return string # with no final newline
function documents.mistakes(mistakes)
    if #mistakes == 0 then
        return "No mistakes are known for this puzzle."
    end
    local rows = { { "mistake", "first fails", "giving", "in place of" } }
    for _, mistake in ipairs(mistakes) do
        local row = { mistake.name, mistake.test or "no test", mistake.output, mistake.expected }
        rows[#rows + 1] = tables.map(row, one_line)
    end
    return table.concat(characters.align(rows), "\n")
end

return documents
