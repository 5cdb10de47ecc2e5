-- The parts of a package that people read. A puzzle's name and symbols are its author's text, and stay text in each.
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

---@param name string
---@param seed integer
---@return string
function documents.metadata(name, seed)
    local made = ("# Made by gridwit %s with seed %d.\n"):format(require("gridwit.version"), seed)
    return made .. ('name: "%s"\nvalidation: default\n'):format((one_line(name):gsub('["\\]', "\\%0")))
end

---A start for the statement that the format requires: the input is described, and the rules are left to the setter.
---@param space gridwit.Cases
---@return string
function documents.statement(space)
    return ([[
\problemname{%s}

%% Tell the rules here, and below what is to be printed.
%s

\section*{Input}

%s

\section*{Output}

Print the answer.
]]):format(
        tex(space.puzzle.name),
        tex(space.game.about or ""),
        table.concat(tables.map(describe(space.game.input:fields()), tex), "\n")
    )
end

---@param rows string[][]
---@return string
local function aligned(rows)
    local widths = {}
    for _, cells in ipairs(rows) do
        for column, cell in ipairs(cells) do
            widths[column] = math.max(widths[column] or 0, #cell)
        end
    end
    local lines = tables.map(rows, function(cells)
        local padded = {}
        for column, cell in ipairs(cells) do
            padded[column] = cell .. (" "):rep(widths[column] - #cell)
        end
        return (table.concat(padded, "  "):gsub(" +$", ""))
    end)
    return table.concat(lines, "\n")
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
    return aligned(rows)
end

return documents
