-- How often the robot can reach the corner, against the density of walls.
-- Usage: gridwit run robot-density [BOARDS [PLOT]]
local gridwit = require("gridwit")

local boards = math.tointeger(arg[1] or 1000)
assert(boards and boards > 0, "usage: gridwit run robot-density [BOARDS [PLOT]]")

local walls = {}
for percent = 0, 45, 5 do
    walls[#walls + 1] = { percent, style = "scatter", values = { 0, 1 }, weights = { 100 - percent, percent } }
end
local sweep = assert(gridwit.sweep({
    puzzle = "robot",
    size = { 10, 30, 100 },
    vary = { ["% walls"] = walls },
    samples = boards,
    untimed = true,
}))

local report = assert(gridwit.report({ files = sweep, metric = "solved" }))
print(report.text)
local told = {}
for _, point in ipairs(report.points) do
    local side, percent = point.parameters.size, point.parameters["% walls"]
    if point.solved.mean < 0.5 and not told[side] then
        print(("At %dx%d the solvable share first falls below half at %d%% walls."):format(side, side, percent))
        told[side] = true
    end
end

local title = "Random boards on which the robot reaches the corner"
local drawn, problem = gridwit.report({ files = sweep, metric = "solved", title = title, plot = arg[2] or "-" })
print(drawn and (drawn.plot or ("The plot is in " .. arg[2])) or problem)
