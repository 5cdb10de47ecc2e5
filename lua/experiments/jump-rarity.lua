-- How rare a random jump board that ends is, and how much longer a built one lasts.
-- Usage: gridwit run jump-rarity [BOARDS [PLOT]]
local gridwit = require("gridwit")

local boards = math.tointeger(arg[1] or 5000)
assert(boards and boards > 0, "usage: gridwit run jump-rarity [BOARDS [PLOT]]")

local random = assert(gridwit.sweep({
    puzzle = "jump",
    size = { 3, 5, 8, 10, 12, 15, 20, 30, 50 },
    style = "uniform",
    values = { 1, 2, 3, 4, 5, 6, 7, 8, 9, gridwit.HOLE },
    measure = {
        finite = function(_, result)
            return result.status ~= "endless"
        end,
    },
    samples = boards,
    untimed = true,
}))
local built = assert(gridwit.sweep({ puzzle = "jump", size = 50, style = "long", samples = 20, untimed = true }))

local report = assert(gridwit.report({ files = random }))
local by_chance = report.points[#report.points].answer or { max = 0 }
local by_design = assert(gridwit.report({ files = built })).points[1].answer or { max = 0 }
print(report.text)
print(("At 50x50, the longest random game has length %d."):format(by_chance.max))
print(("A built board lasts %d, so tests of long paths have to be built."):format(by_design.max))

local title = "Random jump boards on which the game must end"
local drawn, problem = gridwit.report({ files = random, title = title, plot = arg[2] or "-" })
print(drawn and (drawn.plot or ("The plot is in " .. arg[2])) or problem)
