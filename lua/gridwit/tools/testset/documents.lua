-- The parts of a package that people read. A puzzle's name and symbols are its author's text, and stay text in each.
local plain = require("gridwit.support.plain")
local tables = require("gridwit.support.tables")

local documents = {}

local TEX = { ["\\"] = "\\textbackslash{}", ["~"] = "\\textasciitilde{}", ["^"] = "\\textasciicircum{}" }
local LISTED_VALUES = 24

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

---@param space gridwit.Cases
---@param side "rows"|"cols"
---@param letter string
---@return string
local function bounded(space, side, letter)
    return ("$%s$ ($%d \\le %s \\le %d$)"):format(letter, space.least[side], letter, space.most[side])
end

---@param space gridwit.Cases
---@return string
local function layout(space)
    local text, rows, cols = space.game.text, bounded(space, "rows", "N"), bounded(space, "cols", "M")
    if text.header == "count" then
        local fields = tex(table.concat(text.columns or {}, " "))
        return ("The first line holds %s. Each of the next $N$ lines is a block: \\texttt{%s}."):format(rows, fields)
    end
    local cells = text.spaced and "cells, with spaces between them" or "cells, with nothing between them"
    if text.header == "none" then
        return ("There are %s lines, each of %s %s."):format(rows, cols, cells)
    elseif text.header == "side" and space.square then
        return ("The first line holds %s. Each of the next $N$ lines holds $N$ %s."):format(rows, cells)
    end
    return ("The first line holds %s and %s. Each of the next $N$ lines holds $M$ %s."):format(rows, cols, cells)
end

---@param game gridwit.FullGame
---@return string
local function allowed_cells(game)
    local symbols, values = {}, game.limits.values
    if not values or #values > LISTED_VALUES then
        return ""
    end
    for _, symbol in ipairs(tables.keys(game.text.symbols)) do
        symbols[game.text.symbols[symbol]] = symbols[game.text.symbols[symbol]] or symbol
    end
    local shown = tables.map(values, function(value)
        return ("\\texttt{%s}"):format(tex(symbols[value] or tostring(value)))
    end)
    return ("A cell is one of %s.\n"):format(table.concat(shown, ", "))
end

---A start for the statement that the format requires: the input is described, and the rules are left to the setter.
---@param space gridwit.Cases
---@return string
function documents.statement(space)
    return ([[
\problemname{%s}

%% Tell the rules here, and below what is to be printed.

\section*{Input}

%s
%s
\section*{Output}

Print the answer.
]]):format(tex(space.puzzle.name), layout(space), allowed_cells(space.game))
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
