-- Rush Hour: slide cars along their length until car A touches the right edge.
local gridwit = require("gridwit")

local EMPTY, WALL, RED = 0, gridwit.WALL, 1
local symbols = { o = EMPTY, x = WALL }
for car = 1, 26 do
    symbols[string.char(64 + car)] = car
end

local FLAT, UPRIGHT = { "left", "right" }, { "up", "down" }

---@param world gridwit.World
---@param board gridwit.Board
---@return nil, string?, integer?, integer?
local function cars(world, board)
    local rows, cols = board:size()
    if rows ~= cols then
        return nil, ("the board must be square, not %dx%d"):format(rows, cols)
    end
    for car = 1, math.max(RED, (assert(board:max()))) do
        local cells, name = board:cells(car), string.char(64 + car)
        local first, last = cells[1], cells[#cells]
        local flat = #cells > 1 and first[1] == last[1] and last[2] - first[2] == #cells - 1
        local upright = #cells > 1 and last[1] - first[1] == #cells - 1
        for index = 2, upright and #cells or 0 do
            upright = upright and cells[index][2] == first[2]
        end
        if car == RED and not flat then
            return nil, "car A must lie flat, on two or more cells in a row", board:find(RED)
        elseif first and not flat and not upright then
            return nil, ("car %s must be straight, on two or more cells"):format(name), first[1], first[2]
        elseif first then
            local piece = world:piece(name, { at = car })
            piece:slides(flat and FLAT or UPRIGHT)
            if car == RED then
                world:goal(piece:touch({ first[1], cols }))
            end
        end
    end
end

---Parks one more car, if a few tries find room. None lies flat in A's lane, where it would block A for good.
---@param random gridwit.Random
---@param board gridwit.Board
---@return gridwit.Board
local function park(random, board)
    local side, lane, car = board:size(), board:find(RED), RED + 1
    while board:find(car) do
        car = car + 1
    end
    for _ = 1, car <= 26 and 20 or 0 do
        local row, col, flat, cells = random:integer(1, side), random:integer(1, side), random:chance(0.5), {}
        local fits = not (flat and row == lane)
        for step = 0, random:chance(0.25) and 2 or 1 do
            cells[step + 1] = flat and { row, col + step } or { row + step, col }
            fits = fits and board[cells[step + 1]] == EMPTY
        end
        if fits then
            return board:fill(car, cells)
        end
    end
    return board
end

---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function traffic(random, request)
    local side = request.rows
    if side < 3 or side ~= request.cols then
        return nil, "the board must be square, with a side of 3 or more"
    end
    local lane, col = (side + 1) // 2, random:integer(1, (side - 1) // 2)
    local board = gridwit.board(side, side):fill(RED, { { lane, col }, { lane, col + 1 } })
    for _ = 1, random:integer(side * side // 5, side * side // 3) do
        park(random, board)
    end
    return board
end

return gridwit.define({
    name = "rushhour",
    about = "Slide the cars along their length, any distance a move, until car A touches the right edge.",
    legend = {
        [EMPTY] = { ".", "empty" },
        [WALL] = { "#", "a wall" },
        A = { "A", "the car to get out", colour = "red" },
    },
    text = {
        header = "none",
        spaced = false,
        one_line = true,
        symbols = symbols,
        aliases = { ["."] = EMPTY },
        max_side = 16,
    },
    limits = { rows = { 6, 6 }, cols = { 6, 6 }, square = true },
    world = cars,
    generate = {
        {
            name = "jam",
            about = "cars parked and reparked until they are hard to get past",
            make = traffic,
            climbs = 300,
        },
        { name = "random", about = "cars parked anywhere; some have no solution", make = traffic },
    },
    mutate = function(random, board)
        for _ = 1, random:integer(0, 2) do
            board:fill(EMPTY, random:integer(RED + 1, math.max(RED + 1, (assert(board:max())))))
        end
        return park(random, random:chance(0.5) and park(random, board) or board)
    end,
    edge_cases = { "ooooooooooooooooAAoooooooooooooooooo", "ooooooooooooAAoxoooooooooooooooooooo" },
})
