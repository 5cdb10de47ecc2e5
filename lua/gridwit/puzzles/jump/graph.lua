-- One board under one set of rules: the jumps that each cell has. Play, pictures and the known mistakes all read this.
local directions = require("gridwit.support.directions")

local graphs = { HOLE = -2 }

---@class gridwit.jump.Jump
---@field name string
---@field row integer Where it comes down, which may be off the board.
---@field col integer
---@field cell? integer That cell's number, unless the coin is lost.
---@field lost? "hole"|"edge"

---Cells are numbered row after row, from 1.
---@class gridwit.jump.Graph
---@field rules gridwit.jump.Rules
---@field rows integer
---@field cols integer
---@field start integer
---@field target? integer Absent under "longest".
---@field private board gridwit.Board
---@field package ask? fun(row: integer, col: integer): integer[]
---@field private known table<integer, gridwit.jump.Jump[]>
local Graph = {}
Graph.__index = Graph

---@param rules gridwit.jump.Rules
---@param board gridwit.Board which the rules admit
---@return gridwit.jump.Graph
function graphs.new(rules, board)
    local rows, cols = board:size()
    local graph = setmetatable({ rules = rules, rows = rows, cols = cols, board = board:copy(), known = {} }, Graph)
    graph.ask = rules.landings and require("gridwit.puzzles.jump.landings").asker(rules, board)
    graph.start = graph:cell(rules.start[1], rules.start[2])
    if rules.goal ~= "longest" then
        graph.target = graph:cell(table.unpack(rules.target or { rows, cols }))
    end
    return graph
end

---@param row integer
---@param col integer
---@return integer
function Graph:cell(row, col)
    return (row - 1) * self.cols + col
end

---@param cell integer
---@return integer row
---@return integer col
function Graph:place(cell)
    return (cell - 1) // self.cols + 1, (cell - 1) % self.cols + 1
end

---@param cell integer
---@return integer
function Graph:value(cell)
    return self.board:get(self:place(cell))
end

---@param row integer
---@param col integer
---@return integer
function Graph:get(row, col)
    return self.board:get(row, col)
end

---@return gridwit.Board
function Graph:copy_board()
    return self.board:copy()
end

---@param other gridwit.jump.Graph
---@return boolean
function Graph:same_board(other)
    return self.board == other.board
end

---@param name string
---@param row integer
---@param col integer
---@return gridwit.jump.Jump
function Graph:jump_to(name, row, col)
    if self.rules.wrap then
        row, col = (row - 1) % self.rows + 1, (col - 1) % self.cols + 1
    end
    if row < 1 or row > self.rows or col < 1 or col > self.cols then
        return { name = name, row = row, col = col, lost = "edge" }
    elseif self.board:get(row, col) == graphs.HOLE then
        return { name = name, row = row, col = col, lost = "hole" }
    end
    return { name = name, row = row, col = col, cell = self:cell(row, col) }
end

---@private
---@param row integer
---@param col integer
---@return gridwit.jump.Jump[]
function Graph:find_jumps(row, col)
    local jumps, digit = {}, self.board:get(row, col)
    if digit > 0 and self.ask then
        local listed = self.ask(row, col)
        for index = 1, #listed // 2 do
            local to_row, to_col = listed[2 * index - 1], listed[2 * index]
            jumps[index] = self:jump_to(("to:%d,%d"):format(to_row, to_col), to_row, to_col)
        end
    elseif digit > 0 then
        for index, direction in ipairs(self.rules.directions) do
            local offset = directions.offset(direction)
            jumps[index] =
                self:jump_to(directions.move_name(direction), row + digit * offset[1], col + digit * offset[2])
        end
    end
    return jumps
end

---Every jump from a cell, those that lose the coin included. The game ends on the target, so that has none.
---@param cell integer
---@return gridwit.jump.Jump[] # which must not be changed
function Graph:jumps(cell)
    local jumps = self.known[cell] or cell == self.target and {} or self:find_jumps(self:place(cell))
    self.known[cell] = jumps
    return jumps
end

return graphs
