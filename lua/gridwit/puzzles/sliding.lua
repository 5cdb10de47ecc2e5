-- The eight puzzle (Baekjoon 1525): the fewest slides to 1 2 3 / 4 5 6 / 7 8 0.
--
-- A state is one integer. Cell 0..8 keeps its tile in bits 4 * cell and up, and the blank's cell is kept above those.
local gridwit = require("gridwit")

local BLANK_BITS = 36
local SOLVED = 8 << BLANK_BITS | 0x087654321

---A move is named after the way that the blank goes.
local WAYS = { { "up", -1, 0 }, { "down", 1, 0 }, { "left", 0, -1 }, { "right", 0, 1 } }

---@param board gridwit.Board
---@return integer
local function pack(board)
    local state = 0
    for cell = 0, 8 do
        local tile = board:get(cell // 3 + 1, cell % 3 + 1)
        state = state | tile << 4 * cell | (tile == 0 and cell << BLANK_BITS or 0)
    end
    return state
end

---@param state integer
---@return gridwit.Board
local function unpack(state)
    local board = gridwit.board(3, 3)
    for cell = 0, 8 do
        board:set(cell // 3 + 1, cell % 3 + 1, state >> 4 * cell & 15)
    end
    return board
end

---@param state integer
---@param emit gridwit.Emit
local function moves(state, emit)
    local blank = state >> BLANK_BITS
    for index = 1, #WAYS do
        local way = WAYS[index]
        local row, col = blank // 3 + way[2], blank % 3 + way[3]
        if row >= 0 and row < 3 and col >= 0 and col < 3 then
            local cell = 3 * row + col
            local tile = state >> 4 * cell & 15
            emit(state ~ tile << 4 * cell ~ tile << 4 * blank ~ (blank ~ cell) << BLANK_BITS, way[1])
        end
    end
end

---@param random gridwit.Random
---@param state integer
---@param length integer
---@return gridwit.Board
local function wander(random, state, length)
    for _ = 1, length do
        local onward = {}
        moves(state, function(after)
            onward[#onward + 1] = after
        end)
        state = random:pick(onward)
    end
    return unpack(state)
end

return gridwit.define({
    name = "sliding",
    text = { header = "none", size = { 3, 3 }, narrow = true, blank = 0 },
    limits = { values = { 0, 1, 2, 3, 4, 5, 6, 7, 8 } },
    start = pack,
    moves = moves,
    goal = function(state)
        return state == SOLVED
    end,
    -- A slide brings one tile one cell nearer its home at best.
    estimate = function(state)
        local distance = 0
        for cell = 0, 8 do
            local home = (state >> 4 * cell & 15) - 1
            if home >= 0 then
                local down, across = home // 3 - cell // 3, home % 3 - cell % 3
                distance = distance + (down < 0 and -down or down) + (across < 0 and -across or across)
            end
        end
        return distance
    end,
    validate = function(board)
        local seen = {}
        for cell = 0, 8 do
            local row, col = cell // 3 + 1, cell % 3 + 1
            local tile = board:get(row, col)
            if tile < 0 or tile > 8 or seen[tile] then
                return nil, ("found %d, expected each of 0..8 once"):format(tile), row, col
            end
            seen[tile] = true
        end
        return true
    end,
    generate = {
        {
            name = "scrambled",
            about = "random slides away from the goal, so always solvable",
            make = function(random)
                return wander(random, SOLVED, random:integer(20, 200))
            end,
        },
        {
            name = "shuffled",
            about = "the tiles in any order; half of these have no solution",
            make = function(random)
                local tiles = random:shuffle({ 0, 1, 2, 3, 4, 5, 6, 7, 8 })
                return { { table.unpack(tiles, 1, 3) }, { table.unpack(tiles, 4, 6) }, { table.unpack(tiles, 7, 9) } }
            end,
        },
    },
    mutate = function(random, board)
        return wander(random, pack(board), random:integer(1, 8))
    end,
    render = function(state)
        return (tostring(unpack(state)):gsub("0", "."):gsub(" ", ""))
    end,
})
