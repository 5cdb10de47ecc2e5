-- A maze with keys and doors (Baekjoon 1194): the fewest steps from 0 to any 1. Key a opens every door A, for good.
--
-- A state is one integer: the row, the column, and a bit for each key held.
local gridwit = require("gridwit")

local FLOOR, WALL, START, EXIT, KEY, DOOR = 0, gridwit.WALL, 1, 2, 10, 20
local symbols = { ["."] = FLOOR, ["#"] = WALL, ["0"] = START, ["1"] = EXIT }
for kind = 0, 5 do
    symbols[string.char(("a"):byte() + kind)] = KEY + kind
    symbols[string.char(("A"):byte() + kind)] = DOOR + kind
end

local WAYS = { { "up", -1, 0 }, { "down", 1, 0 }, { "left", 0, -1 }, { "right", 0, 1 } }

---@param row integer
---@param col integer
---@param held integer
---@return integer
local function pack(row, col, held)
    return row << 24 | col << 8 | held
end

---@param state integer
---@return integer row
---@return integer col
---@return integer held
local function unpack(state)
    return state >> 24, state >> 8 & 0xffff, state & 0xff
end

---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function generate(random, request)
    local rows, cols = request.rows, request.cols
    if rows * cols < 2 then
        return nil, "a start and an exit need two cells"
    end
    local values, weights = { FLOOR, WALL }, { 60, random:integer(10, 30) }
    local kinds = random:integer(1, 6)
    for kind = 0, kinds - 1 do
        table.move({ KEY + kind, DOOR + kind }, 1, 2, #values + 1, values)
        table.move({ 5 / kinds, 12 / kinds }, 1, 2, #weights + 1, weights)
    end
    local board = random:board(rows, cols, request.values or values, not request.values and weights or request.weights)
    local start = random:integer(0, rows * cols - 1)
    local exit = (start + random:integer(1, rows * cols - 1)) % (rows * cols)
    board:set(start // cols + 1, start % cols + 1, START)
    board:set(exit // cols + 1, exit % cols + 1, EXIT)
    return board
end

return gridwit.define({
    name = "keys",
    text = { header = "size", spaced = false, symbols = symbols },
    limits = { rows = { 1, 50 }, cols = { 1, 50 } },
    unique = { "0" },
    start = function(board)
        local row, col = board:find(START)
        return pack(assert(row), assert(col), 0)
    end,
    moves = function(state, emit, board)
        local rows, cols = board:size()
        local from_row, from_col, held = unpack(state)
        for _, way in ipairs(WAYS) do
            local row, col = from_row + way[2], from_col + way[3]
            local cell = row >= 1 and row <= rows and col >= 1 and col <= cols and board:get(row, col) or WALL
            if cell >= KEY and cell < DOOR then
                emit(pack(row, col, held | 1 << cell - KEY), way[1])
            elseif cell ~= WALL and (cell < DOOR or held >> cell - DOOR & 1 == 1) then
                emit(pack(row, col, held), way[1])
            end
        end
    end,
    goal = function(state, board)
        local row, col = unpack(state)
        return board:get(row, col) == EXIT
    end,
    generate = generate,
    -- The walker is @. Keys that are held, and their doors, are shown as floor.
    render = function(state, board)
        local row, col, held = unpack(state)
        local rows = board:totable() --[[@as any[][] ]]
        for _, cells in ipairs(rows) do
            for index, cell in ipairs(cells) do
                cells[index] = cell >= KEY and held >> cell % 10 & 1 == 1 and FLOOR or cell
            end
        end
        rows[row][col] = "@"
        return rows
    end,
})
