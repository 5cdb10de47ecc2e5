-- What the same domino games score under each of the four gravities.
-- Usage: gridwit run domino-gravity [GAMES]
local gridwit = require("gridwit")

local count = math.tointeger(arg[1] or 200)
assert(count and count > 0, "usage: gridwit run domino-gravity [GAMES]")

local BLOCKS = 10000
local domino = gridwit.puzzle("domino")

local games = {}
for seed = 1, count do
    games[seed] = assert(domino:generate({ seed = seed, size = BLOCKS }))
end

---@return number mean points for each 100 blocks
---@return number spread their standard deviation from game to game
local function survey(puzzle)
    local sum, squares = 0, 0
    for _, result in ipairs(puzzle:solve_all(games)) do
        local points = 100 * result.answer / BLOCKS
        sum, squares = sum + points, squares + points ^ 2
    end
    return sum / count, math.sqrt(math.max(0, squares - sum ^ 2 / count) / math.max(1, count - 1))
end

-- A custom score can count anything about clears: this one counts the lines that falling pieces filled.
local function chained_lines(lines, chain)
    return chain > 1 and lines or 0
end

print(("Points for each 100 blocks, over %d random games of %d blocks:\n"):format(count, BLOCKS))
print("gravity    points   spread   from chain reactions")
local ranking = {}
for index, gravity in ipairs({ "shift", "sticky", "cascade", "loose" }) do
    local mean, spread = survey(domino:with({ gravity = gravity }))
    local chained = survey(domino:with({ gravity = gravity, score = chained_lines }))
    print(("%-8s %8.2f %8.2f %21.1f%%"):format(gravity, mean, spread, 100 * chained / mean))
    ranking[index] = { gravity = gravity, mean = mean }
end

table.sort(ranking, function(first, second)
    return first.mean > second.mean
end)
local best, worst = ranking[1], ranking[#ranking]
local lead = 100 * (best.mean / worst.mean - 1)
print(
    ("\nOn the same blocks, %s gravity scores %.0f%% more than %s gravity."):format(best.gravity, lead, worst.gravity)
)
