-- Smaller boards that keep the shape of the coin's paths. Dropping a line alone would break every jump across it.
local core = require("gridwit.core")
local graphs = require("gridwit.puzzles.jump.graph")
local search = require("gridwit.puzzles.jump.mistakes.search")

local shrink = {}

local MOST_CELLS = 10000

---@param graph gridwit.jump.Graph
---@param value_of fun(cell: integer): integer
---@param keeps fun(row: integer, col: integer): boolean
---@return integer[][]
local function rebuild(graph, value_of, keeps)
    local rows = {}
    for row = 1, graph.rows do
        local values = {}
        for col = 1, graph.cols do
            values[#values + 1] = keeps(row, col) and value_of(graph:cell(row, col)) or nil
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
---@param graph gridwit.jump.Graph
---@param cut_row integer
---@param cut_col integer
---@return integer[][]
local function close_up(graph, cut_row, cut_col)
    return rebuild(graph, function(cell)
        local row, col = graph:place(cell)
        for _, jump in ipairs(graph:jumps(cell)) do
            if jump.cell and (is_between(row, jump.row, cut_row) or is_between(col, jump.col, cut_col)) then
                return math.max(1, graph:value(cell) - 1)
            end
        end
        return graph:value(cell)
    end, function(row, col)
        return row ~= cut_row and col ~= cut_col
    end)
end

---@param graph gridwit.jump.Graph
---@param offer fun(rows: integer[][])
local function offer_all(graph, offer)
    local distances, reachable = search.breadth_first(graph)
    local stop = graph.target and 0 or graphs.HOLE
    local function cleared(cell)
        return (distances[cell] or cell == graph.target) and graph:value(cell) or stop
    end
    -- The board from a cell that the coin can reach: from the start itself, that only clears what it cannot.
    for _, corner in ipairs(table.move(reachable, 1, 40, 1, {})) do
        local top, left = graph:place(corner)
        offer(rebuild(graph, cleared, function(row, col)
            return row > top - graph.rules.start[1] and col > left - graph.rules.start[2]
        end))
    end
    for line = 2, math.max(graph.rows, graph.cols) - 1 do
        offer(close_up(graph, line, line))
        offer(close_up(graph, line, 0))
        offer(close_up(graph, 0, line))
    end
end

---@param rules gridwit.jump.Rules
---@param rows integer[][] which the rules admit
---@return fun(): integer[][]?
function shrink.candidates(rules, rows)
    local board = assert(core.grid.from(rows))
    return coroutine.wrap(function()
        if #rows * #rows[1] <= MOST_CELLS then
            offer_all(graphs.new(rules, board), function(candidate)
                if core.grid.from(candidate) ~= board then
                    coroutine.yield(candidate)
                end
            end)
        end
    end)
end

return shrink
