-- How often the robot can reach the corner, against the density of walls.
-- Usage: gridwit run robot-density [BOARDS]
local gridwit = require("gridwit")

local boards = math.tointeger(arg[1] or 1000)
assert(boards and boards > 0, "usage: gridwit run robot-density [BOARDS]")

local SIDES = { 10, 30, 100 }
local robot = gridwit.puzzle("robot")

---@return number share of the boards that can be solved
---@return number detour their mean answer, over that of an empty board
local function survey(side, percent)
    local solved, seconds = 0, 0
    for seed = 1, boards do
        local walls = { seed = seed, size = side, style = "scatter", values = { 0, 1 } }
        walls.weights = { 100 - percent, percent }
        local answer = assert(robot:solve(assert(robot:generate(walls)))).answer
        if answer then
            solved, seconds = solved + 1, seconds + answer
        end
    end
    return solved / boards, seconds / solved / assert(robot:solve(gridwit.board(side, side))).answer
end

print(
    ("The share of %d random boards that can be solved, and the route's length over an empty board's:"):format(boards)
)
local heading, halfway = "\nwalls", {}
for _, side in ipairs(SIDES) do
    heading = heading .. ("%16s"):format(side .. "x" .. side)
end
print(heading)

for percent = 0, 45, 5 do
    local line = ("%4d%%"):format(percent)
    for _, side in ipairs(SIDES) do
        local share, detour = survey(side, percent)
        line = line .. ("%9.1f%% %5s"):format(100 * share, share > 0 and ("%.2fx"):format(detour) or "-")
        halfway[side] = halfway[side] or share < 0.5 and percent
    end
    print(line)
end

print()
for _, side in ipairs(SIDES) do
    local verdict = halfway[side] and ("first falls below half at %d%% walls"):format(halfway[side])
    print(("At %dx%d the solvable share %s."):format(side, side, verdict or "never falls below half"))
end
