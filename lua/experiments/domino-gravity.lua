-- What the same domino games score under each of the four gravities.
-- Usage: gridwit run domino-gravity [GAMES [PLOT]]
local gridwit = require("gridwit")

local games = math.tointeger(arg[1] or 200)
assert(games and games > 0, "usage: gridwit run domino-gravity [GAMES [PLOT]]")

-- A custom score can count anything about clears: this one counts the lines that falling pieces filled.
local function chained_lines(lines, chain)
    return chain > 1 and lines or 0
end

local sweep = assert(gridwit.sweep({
    puzzle = "domino",
    size = 10000,
    vary = { gravity = { "shift", "sticky", "cascade", "loose" } },
    measure = {
        ["% of points from chains"] = function(blocks, result, puzzle)
            return 100 * assert(puzzle:with({ score = chained_lines }):solve(blocks)).answer / result.answer
        end,
    },
    samples = games,
    untimed = true,
}))

print(assert(gridwit.report({ files = sweep, metric = "% of points from chains" })).text)
local report = assert(gridwit.report({ files = sweep, metric = "answer" }))
local lead = report.points[4].answer.mean / report.points[1].answer.mean - 1
print(report.text)
print(("On the same blocks, loose gravity scores %.0f%% more than shift gravity."):format(100 * lead))

local title = "Points for 10,000 domino blocks"
local drawn, problem = gridwit.report({ files = sweep, metric = "answer", title = title, plot = arg[2] or "-" })
print(drawn and (drawn.plot or ("The plot is in " .. arg[2])) or problem)
