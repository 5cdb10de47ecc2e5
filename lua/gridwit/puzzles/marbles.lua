-- Marble escape (Baekjoon 13460): the fewest tilts, at most 10, that drop the red marble in the hole but not the blue.
--
-- A state is one integer: the red marble's place above the blue one's. A place is its row above its column.
local gridwit = require("gridwit")

local FLOOR, WALL, HOLE, RED, BLUE = 0, gridwit.WALL, gridwit.HOLE, 1, 2
local ROW = 1 << 14
local PLACES = ROW * ROW
local TILTS = { { "up", -ROW }, { "down", ROW }, { "left", -1 }, { "right", 1 } }

---@param board gridwit.Board
---@param place integer
---@return integer
local function at(board, place)
    return board:get(place // ROW, place % ROW)
end

---@param board gridwit.Board
---@param value integer
---@return integer place
local function find(board, value)
    local row, col = board:find(value)
    return row * ROW + col
end

---Where a marble would stop if it were alone.
---@param board gridwit.Board
---@param place integer
---@param step integer
---@return integer
local function roll(board, place, step)
    while at(board, place) ~= HOLE and at(board, place + step) ~= WALL do
        place = place + step
    end
    return place
end

---Tilts that lose the blue marble, or move nothing, are left out.
---@param state integer
---@param emit gridwit.Emit
---@param board gridwit.Board
local function moves(state, emit, board)
    local red_from, blue_from = state // PLACES, state % PLACES
    for _, tilt in ipairs(TILTS) do
        local step = tilt[2]
        local red, blue = roll(board, red_from, step), roll(board, blue_from, step)
        if at(board, blue) ~= HOLE then
            -- Of two that would share a cell, the one that began behind stops a cell short.
            if red == blue and (blue_from - red_from) * step > 0 then
                red = red - step
            elseif red == blue then
                blue = blue - step
            end
            if red ~= red_from or blue ~= blue_from then
                emit(red * PLACES + blue, tilt[1])
            end
        end
    end
end

---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function generate(random, request)
    local rows, cols = request.rows, request.cols
    local weights = request.weights or not request.values and { 10, random:integer(1, 4) } or nil
    local board, inside = random:board(rows, cols, request.values or { FLOOR, WALL }, weights), {}
    for cell = 0, rows * cols - 1 do
        local row, col = cell // cols + 1, cell % cols + 1
        if row == 1 or row == rows or col == 1 or col == cols then
            board:set(row, col, WALL)
        else
            inside[#inside + 1] = { row, col }
        end
    end
    if #inside < 3 then
        return nil, "two marbles and a hole need three cells inside the walls"
    end
    random:shuffle(inside)
    for index, value in ipairs({ RED, BLUE, HOLE }) do
        board:set(inside[index][1], inside[index][2], value)
    end
    return board
end

return gridwit.define({
    name = "marbles",
    text = { header = "size", spaced = false, symbols = { ["."] = FLOOR, ["#"] = WALL, O = HOLE, R = RED, B = BLUE } },
    limits = { rows = { 3, 10 }, cols = { 3, 10 } },
    rules = { max_cost = 10 },
    unique = { "R", "B", "O" },
    start = function(board)
        return find(board, RED) * PLACES + find(board, BLUE)
    end,
    moves = moves,
    goal = function(state, board)
        return at(board, state // PLACES) == HOLE
    end,
    validate = function(board)
        local rows, cols = board:size()
        for row = 1, rows do
            for col = 1, cols, (row == 1 or row == rows or cols == 1) and 1 or cols - 1 do
                if board:get(row, col) ~= WALL then
                    return nil, "found a gap, expected '#' all round the board", row, col
                end
            end
        end
        return true
    end,
    generate = generate,
    render = function(state, board)
        local function put(place, value)
            board:set(place // ROW, place % ROW, value)
        end
        put(find(board, RED), FLOOR)
        put(find(board, BLUE), FLOOR)
        put(state // PLACES, RED)
        put(state % PLACES, BLUE)
        return board
    end,
})
