-- Klotski, or Huarong Dao: bring the 2x2 block down to the middle of the last two rows.
local gridwit = require("gridwit")

local EMPTY, ROWS, COLS = 0, 5, 4
local DOOR = { { 4, 2 }, { 4, 3 }, { 5, 2 }, { 5, 3 } }
local symbols = { ["."] = EMPTY }
for block = 1, 26 do
    symbols[string.char(64 + block)] = block
end

---Blocks of one size are alike, which makes the positions thousands of times fewer.
---@param world gridwit.World
---@param board gridwit.Board
---@param rules { metric: string }
---@return nil, string?, integer?, integer?
local function blocks(world, board, rules)
    local sizes, by_size = {}, {}
    for block = 1, assert(board:max()) do
        local cells = board:cells(block)
        local first, last = cells[1], cells[#cells]
        local height, width = first and last[1] - first[1] + 1, first and last[2] - first[2] + 1
        if first and (height * width ~= #cells or board:crop(first, last):count(block) ~= #cells) then
            return nil, ("block %s is not one rectangle"):format(string.char(64 + block)), first[1], first[2]
        elseif first then
            local size = ("%dx%d block"):format(height, width)
            sizes[#sizes + 1], by_size[size] = not by_size[size] and size or nil, by_size[size] or {}
            table.insert(by_size[size], cells)
        end
    end
    if #(by_size["2x2 block"] or {}) ~= 1 then
        return nil, "there must be just one 2x2 block"
    end
    table.sort(sizes)
    for _, size in ipairs(sizes) do
        local alike = world:pieces(size, { each = by_size[size] })
        alike[rules.metric == "steps" and "steps" or "roams"](alike, gridwit.DIRECTIONS)
        if size == "2x2 block" then
            world:goal(alike:within(DOOR))
        end
    end
end

---Fills all but two of the empty cells with blocks of one and two cells.
---@param random gridwit.Random
---@param board gridwit.Board
---@return gridwit.Board
local function pack(random, board)
    for block = 2, 26 do
        local free = board:cells(EMPTY)
        if #free > 2 and not board:find(block) then
            local cell, offset = random:pick(free), gridwit.OFFSETS[random:pick(gridwit.DIRECTIONS)]
            local beside = { cell[1] + offset[1], cell[2] + offset[2] }
            board:fill(block, #free > 3 and board[beside] == EMPTY and { cell, beside } or cell)
        end
    end
    return board
end

---@param random gridwit.Random
---@return gridwit.Board
local function layout(random)
    local col = random:integer(1, COLS - 1)
    return pack(random, gridwit.board(ROWS, COLS):fill(1, { { 1, col }, { 1, col + 1 }, { 2, col }, { 2, col + 1 } }))
end

return gridwit.define({
    name = "klotski",
    about = "Slide the blocks until the 2x2 one covers the middle of the last two rows.",
    legend = { ["."] = "empty" },
    text = { header = "none", spaced = false, size = { ROWS, COLS }, symbols = symbols },
    rules = {
        {
            name = "metric",
            about = "what counts as a move: one block along any path (moves), or by one cell (steps)",
            choices = { "moves", "steps" },
            default = "moves",
        },
    },
    world = blocks,
    generate = {
        { name = "tight", about = "blocks repacked until the way out is long", make = layout, climbs = 40 },
        { name = "random", about = "blocks packed anyhow; some have no solution", make = layout },
    },
    mutate = function(random, board)
        for _ = 1, random:integer(1, 3) do
            local block = board[random:integer(1, ROWS)][random:integer(1, COLS)]
            board:fill(EMPTY, board:count(block) < 4 and block or EMPTY)
        end
        return pack(random, board)
    end,
    edge_cases = { "....\n....\n....\n.AA.\n.AA.", "BAAC\nBAAC\nDFFE\nDGHE\nI..J", "AABC\nAADE\nFGHI\nJKLM\nNOPQ" },
})
