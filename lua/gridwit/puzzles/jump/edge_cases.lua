-- Edge cases, and boards that expose mistakes: small ones first, then some at the judge's limits.
local boards = require("gridwit.support.boards")
local core = require("gridwit.core")
local forced = require("gridwit.puzzles.jump.mistakes.forced")
local tables = require("gridwit.support.tables")

local edge_cases = {}

local LONGEST_SIDE = 500

-- A space parts the rows. Each is also offered transposed.
local SMALL = {
    longest = {
        "1",
        "9",
        "11",
        "1H",
        "1H1",
        "211",
        "2H2",
        "2H1",
        "2312",
        "3221",
        "2232",
        "1H H1",
        "12 2H",
        "1H1 H11",
        "2H1 HHH 1H3",
        "2H3H2 HHHHH 4HHH1",
        "9HHHHHHHH1",
        "9HHHHHHHH9",
        "9HHHHHHHH",
        "8HHHHHHH1H",
        "123456789123456789",
    },
    shortest = { "0", "1", "10", "01", "11", "20", "222", "2211", "23101", "11 11", "22 22", "10 00", "9000000000" },
    count = {
        "0000 0000 0000 0000",
        "1111 1111 1111 1110",
        "3003 0000 0000 3000",
        "9111 1111 1111 1110",
        "1011 1101 0111 1110",
        "2222 2222 2222 2220",
        "1111 1111 1110 1100",
        "3111 1111 1111 0110",
    },
}

---@param rules gridwit.jump.Rules
---@param rows integer
---@param cols integer
---@param digit integer
---@return gridwit.Board
local function filled(rules, rows, cols, digit)
    local board = boards.make(rows, cols, digit)
    board:set(rows, cols, rules.goal == "count" and 0 or digit)
    return board
end

---One corridor of ones that winds through the whole board, between rows of zeros.
---@param rules gridwit.jump.Rules
---@param rows integer
---@param cols integer
---@return gridwit.Board
local function winding(rules, rows, cols)
    local board = filled(rules, rows, cols, 1)
    for row = 2, rows - 1, 2 do
        for col = 1, cols do
            board:set(row, col, col == (row % 4 == 2 and cols or 1) and 1 or 0)
        end
    end
    return board
end

---@param rules gridwit.jump.Rules
---@param rows integer
---@param cols integer
---@param add fun(board: gridwit.Board?)
local function add_filled(rules, rows, cols, add)
    for _, digit in ipairs({ 1, 7, 9 }) do
        add(filled(rules, rows, cols, digit))
    end
    if rules.goal == "shortest" then
        add(winding(rules, math.min(rows, 7), math.min(cols, 7)))
        add(winding(rules, rows, cols))
    elseif rules.goal == "count" then
        -- Going right and down, these have just over 2^31, 2^32 and 2^53 ways, and just under 2^63.
        for _, side in ipairs({ 18, 19, 30, 34 }) do
            add(filled(rules, side, side, 1))
        end
    end
end

---@param maker gridwit.jump.Maker
---@param rows integer
---@param cols integer
---@param add fun(board: gridwit.Board?)
local function add_built(maker, rows, cols, add)
    local rules, random = maker.rules, core.random.new(1)
    local function build(solver, plan)
        plan = tables.overlay({ rows = rows, cols = cols, length = 0, effort = 0 }, plan)
        add(
            plan.rows >= maker.least_rows and plan.cols >= maker.least_cols and core.jump.build(solver, random, plan)
                or nil
        )
    end
    local sizes = { { 5, 5 }, { 10, 10 }, { 1, cols }, { rows, 1 }, { 3, cols }, { rows, 3 }, { rows, cols } }
    for _, size in ipairs(sizes) do
        build(maker.solver, { rows = size[1], cols = size[2], disguised = true })
    end
    if rules.goal ~= "longest" then
        return
    end
    build(maker.solver, { length = rows * cols, effort = 500000 })
    build(maker.solver, { in_order = true })
end

---@param maker gridwit.jump.Maker
---@param limits gridwit.Limits
---@return integer[][][]
function edge_cases.list(maker, limits)
    local list = {}
    local function add(board)
        list[#list + 1] = board and board:totable()
    end
    local function add_both_ways(text)
        local board = boards.make((text:gsub(" ", "\n")))
        add(board)
        add(board ~= board:transposed() and board:transposed() or nil)
    end
    for _, text in ipairs(SMALL[maker.rules.goal]) do
        add_both_ways(text)
    end
    local rows, cols = math.min(limits.rows[2], LONGEST_SIDE), math.min(limits.cols[2], LONGEST_SIDE)
    add_built(maker, rows, cols, add)
    if maker.rules.goal == "longest" then
        add_both_ways(forced)
    end
    add_filled(maker.rules, rows, cols, add)
    return list
end

return edge_cases
