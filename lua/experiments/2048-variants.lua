-- How far the largest tile can grow in five moves, under several rules of 2048.
-- Usage: gridwit run 2048-variants [BOARDS [PLOT]]
local gridwit = require("gridwit")

local boards = math.tointeger(arg[1] or 500)
assert(boards and boards > 0, "usage: gridwit run 2048-variants [BOARDS [PLOT]]")

local sweep = assert(gridwit.sweep({
    puzzle = "2048",
    size = 6,
    values = { 0, 2, 4, 8 }, -- Every board is a quarter gaps, and the rest the three lowest tiles of its game.
    vary = {
        rules = {
            { "standard" },
            { "chain merges", chain = true },
            { "one step a move", slide = "step" },
            { "left and down only", directions = { "left", "down" } },
            { "Fibonacci", puzzle = "2048-fibonacci", values = { 0, 1, 2, 3 } },
            { "Threes", puzzle = "2048-threes", values = { 0, 1, 2, 3 } },
            { "triples", puzzle = "2048-triple", values = { 0, 3, 9, 27 } },
        },
    },
    measure = {
        ["growth of the largest tile"] = function(board, result, puzzle)
            return result.answer / assert(puzzle:check(board, {})).answer
        end,
    },
    samples = boards,
    untimed = true,
}))

local report = assert(gridwit.report({ files = sweep }))
print(report.text)
table.sort(report.points, function(first, second)
    return first.measures[report.metric].mean > second.measures[report.metric].mean
end)
local most, least = report.points[1].parameters.rules, report.points[#report.points].parameters.rules
print(("Tiles grow most under '%s', and least under '%s'."):format(most, least))

local drawn, problem = gridwit.report({ files = sweep, title = "Five moves on a 6x6 board", plot = arg[2] or "-" })
print(drawn and (drawn.plot or ("The plot is in " .. arg[2])) or problem)
