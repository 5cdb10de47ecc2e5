-- Smaller boards that keep the shape of the coin's paths. Dropping a line alone would break every jump across it.
local core = require("gridwit.core")
local courses = require("gridwit.puzzles.jump.graph")
local search = require("gridwit.puzzles.jump.mistakes.search")

local shrink = {}

local MOST_CELLS = 10000

---@param course gridwit.jump.Course
---@param value_of fun(cell: integer): integer
---@param keeps fun(row: integer, col: integer): boolean
---@return integer[][]
local function rebuild(course, value_of, keeps)
    local rows = {}
    for row = 1, course.rows do
        local values = {}
        for col = 1, course.cols do
            values[#values + 1] = keeps(row, col) and value_of(course:cell(row, col)) or nil
        end
        rows[#rows + 1] = values[1] and values or nil
    end
    return rows
end

---@param from integer
---@param to integer
---@param line integer
---@return boolean
local function is_between(from, to, line)
    return math.min(from, to) < line and line < math.max(from, to)
end

---Drops a row, a column or both (0 for neither), and shortens the jumps that passed over them.
---@param course gridwit.jump.Course
---@param cut_row integer
---@param cut_col integer
---@return integer[][]
local function close_up(course, cut_row, cut_col)
    return rebuild(course, function(cell)
        local row, col = course:place(cell)
        for _, jump in ipairs(course:jumps(cell)) do
            if jump.cell and (is_between(row, jump.row, cut_row) or is_between(col, jump.col, cut_col)) then
                return math.max(1, course:value(cell) - 1)
            end
        end
        return course:value(cell)
    end, function(row, col)
        return row ~= cut_row and col ~= cut_col
    end)
end

---@param course gridwit.jump.Course
---@param offer fun(rows: integer[][])
local function offer_all(course, offer)
    local distances, reachable = search.breadth_first(course)
    local stop = course.target and 0 or courses.HOLE
    local function cleared(cell)
        return (distances[cell] or cell == course.target) and course:value(cell) or stop
    end
    -- The board from a cell that the coin can reach: from the start itself, that only clears what it cannot.
    for _, corner in ipairs(table.move(reachable, 1, 40, 1, {})) do
        local top, left = course:place(corner)
        offer(rebuild(course, cleared, function(row, col)
            return row > top - course.rules.start[1] and col > left - course.rules.start[2]
        end))
    end
    for line = 2, math.max(course.rows, course.cols) - 1 do
        offer(close_up(course, line, line))
        offer(close_up(course, line, 0))
        offer(close_up(course, 0, line))
    end
end

---@param rules gridwit.jump.Rules
---@param rows integer[][] which the rules admit
---@return fun(): integer[][]?
function shrink.candidates(rules, rows)
    local board = assert(core.grid.from(rows))
    return coroutine.wrap(function()
        if #rows * #rows[1] <= MOST_CELLS then
            offer_all(courses.new(rules, board), function(candidate)
                if core.grid.from(candidate) ~= board then
                    coroutine.yield(candidate)
                end
            end)
        end
    end)
end

return shrink
