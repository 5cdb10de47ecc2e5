-- How far the largest tile can grow in five moves, under several rules of 2048.
-- Usage: gridwit run 2048-variants [BOARDS]
local gridwit = require("gridwit")

local count = math.tointeger(arg[1] or 500)
assert(count and count > 0, "usage: gridwit run 2048-variants [BOARDS]")

local SIDE = 6
local standard = gridwit.puzzle("2048")

-- Every board is a quarter gaps, and the rest the three lowest tiles of its game.
---@type [string, gridwit.Puzzle, integer[]][]
local VARIANTS = {
    { "standard", standard, { 2, 4, 8 } },
    { "chain merges", standard:with({ chain = true }), { 2, 4, 8 } },
    { "one step a move", standard:with({ slide = "step" }), { 2, 4, 8 } },
    { "left and down only", standard:with({ directions = { "left", "down" } }), { 2, 4, 8 } },
    { "2048-fibonacci", gridwit.puzzle("2048-fibonacci"), { 1, 2, 3 } },
    { "2048-threes", gridwit.puzzle("2048-threes"), { 1, 2, 3 } },
    { "2048-triple", gridwit.puzzle("2048-triple"), { 3, 9, 27 } },
}

---@return number growth the mean of the answer over the largest tile at the start
---@return number moves the mean length of a solution
---@return integer largest answer
local function survey(puzzle, tiles)
    local frozen, growth, moves, largest = puzzle:with({ max_moves = 0 }), 0, 0, 0
    for seed = 1, count do
        local values = { 0, table.unpack(tiles) }
        local board = assert(puzzle:generate({ seed = seed, size = SIDE, values = values }))
        local result = assert(puzzle:solve(board, { solution = true }))
        growth = growth + result.answer / assert(frozen:solve(board)).answer
        moves, largest = moves + #result.solution, math.max(largest, result.answer)
    end
    return growth / count, moves / count, largest
end

print(("The largest tile after five moves, on %d random %dx%d boards:\n"):format(count, SIDE, SIDE))
print("rules                 tiles   mean growth   moves used   largest seen")
local ranking = {}
for index, variant in ipairs(VARIANTS) do
    local name, puzzle, tiles = variant[1], variant[2], variant[3]
    local growth, moves, largest = survey(puzzle, tiles)
    print(("%-18s %8s %12.2fx %12.2f %14d"):format(name, table.concat(tiles, " "), growth, moves, largest))
    ranking[index] = { name = name, growth = growth }
end

table.sort(ranking, function(first, second)
    return first.growth > second.growth
end)
print(("\nTiles grow most under '%s', and least under '%s'."):format(ranking[1].name, ranking[#ranking].name))
