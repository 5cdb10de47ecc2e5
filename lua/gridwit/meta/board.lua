---@meta
-- The board userdata. Rows and columns count from 1.

---`{ row, col }`
---@alias gridwit.BoardCell integer[]

---One value, a list of values, or a test whose answer depends on the value alone.
---@alias gridwit.Values integer|integer[]|fun(value: integer): any

---A cell, a list of cells, or the cells that hold one value or pass a test.
---@alias gridwit.Where gridwit.BoardCell|gridwit.BoardCell[]|integer|fun(value: integer): any

---4 (up, down, left, right), 8 (those, then the corners), or a list of directions' names and offsets.
---@alias gridwit.Steps integer|(string|integer[])[]

---@alias gridwit.CellIterator fun(): integer, integer, integer

---With neither `through` nor `joins`, steps go between equal values.
---@class gridwit.BoardWalk
---@field steps? gridwit.Steps 4 unless given.
---@field through? gridwit.Values What a step may end on.
---@field joins? fun(from: integer, to: integer): any Whether a step may go between them, by the values alone.

---A packed rectangle of integers that acts as a list of rows. Past an edge, indexing gives nil and assigning raises.
---
---```lua
---local board = gridwit.board({ { 2, 2 }, { 4, 0 } })
---board[2][2] = 4
---print(board:rotated(), board:count(4))
---```
---@class gridwit.Board
---@field [integer] integer[] A view of that row.
---@field [gridwit.BoardCell] integer
---@operator len: integer
local Board = {}

---Raises if the cell is off the board.
---@param row integer
---@param col integer
---@return integer
---@overload fun(self: gridwit.Board, cell: gridwit.BoardCell): integer
function Board:get(row, col) end

---Raises if the cell is off the board.
---@param row integer
---@param col integer
---@param value integer
---@overload fun(self: gridwit.Board, cell: gridwit.BoardCell, value: integer)
function Board:set(row, col, value) end

---@return integer rows
---@return integer cols
function Board:size() end

---@param row integer
---@param col integer
---@return boolean
---@overload fun(self: gridwit.Board, cell: gridwit.BoardCell): boolean
function Board:inside(row, col) end

---Iterates row by row, giving `row, col, value`.
---@param values? gridwit.Values
---@return gridwit.CellIterator
function Board:each(values) end

---Iterates over the cells on the board that are one step away, giving `row, col, value`.
---@param row integer
---@param col integer
---@param steps? gridwit.Steps
---@return gridwit.CellIterator
---@overload fun(self: gridwit.Board, cell: gridwit.BoardCell, steps?: gridwit.Steps): gridwit.CellIterator
function Board:neighbours(row, col, steps) end

---Iterates over the cells in a straight line, from the next one to the edge, giving `row, col, value`.
---@param row integer
---@param col integer
---@param direction string|integer[] a name or an offset
---@return gridwit.CellIterator
---@overload fun(self: gridwit.Board, cell: gridwit.BoardCell, direction: string|integer[]): gridwit.CellIterator
function Board:along(row, col, direction) end

---A new board, in which each cell is the sum of those one step from it. Raises if a sum overflows.
---@param steps? gridwit.Steps
---@return gridwit.Board
function Board:neighbour_sums(steps) end

---@param values? gridwit.Values
---@return gridwit.BoardCell[] # row by row
function Board:cells(values) end

---@param values gridwit.Values
---@return gridwit.BoardCell[] # row by row
function Board:cells_except(values) end

---The first such cell, row by row; or the first after the given cell. Nothing if there is none.
---@param values gridwit.Values
---@param row? integer|gridwit.BoardCell
---@param col? integer
---@return integer? row
---@return integer? col
function Board:find(values, row, col) end

---@param values? gridwit.Values
---@return integer
function Board:count(values) end

---Raises if the sum overflows.
---@param values? gridwit.Values
---@return integer
function Board:sum(values) end

---The least value, and the first cell that holds it.
---@param values? gridwit.Values
---@return integer? value
---@return integer? row
---@return integer? col
function Board:min(values) end

---The greatest value, and the first cell that holds it.
---@param values? gridwit.Values
---@return integer? value
---@return integer? row
---@return integer? col
function Board:max(values) end

---Changes this board.
---@param value integer
---@param where? gridwit.Where every cell if left out
---@return gridwit.Board self
function Board:fill(value, where) end

---A new board. A table replaces the values that are its keys, and keeps the rest.
---@param change table<integer, integer>|fun(value: integer, row: integer, col: integer): integer
---@return gridwit.Board
function Board:map(change) end

---The fewest steps to each cell from the nearest start, or -1. A start may hold any value.
---@param from gridwit.Where
---@param walk? gridwit.BoardWalk
---@return gridwit.Board
function Board:distances(from, walk) end

---Sets the starts and every cell that can be reached from them.
---@param from gridwit.Where
---@param value integer
---@param walk? gridwit.BoardWalk
---@return integer count
function Board:flood(from, value, walk) end

---Two cells are in one region if a step leads from either to the other.
---@param walk? gridwit.BoardWalk
---@return gridwit.Board labels from 1, in the order of the regions' first cells; 0 outside `through`
---@return integer[] sizes
function Board:regions(walk) end

---@param labels gridwit.Board of the same size
---@return integer[] # for each label from 1, the sum of this board's cells under it
function Board:sums(labels) end

---@return gridwit.Board
function Board:copy() end

---A copy turned clockwise.
---@param quarters? integer 1 unless given; may be negative
---@return gridwit.Board
function Board:rotated(quarters) end

---@return gridwit.Board
function Board:transposed() end

---A copy with top and bottom swapped.
---@return gridwit.Board
function Board:flipped() end

---A copy with left and right swapped.
---@return gridwit.Board
function Board:mirrored() end

---A copy of the part between two corners, both included.
---@param top integer
---@param left integer
---@param bottom integer
---@param right integer
---@return gridwit.Board
---@overload fun(self: gridwit.Board, first: gridwit.BoardCell, last: gridwit.BoardCell): gridwit.Board
function Board:crop(top, left, bottom, right) end

---A string that is equal exactly when the boards are. It is for tables, not for files.
---@return string
function Board:key() end

---@return integer[][]
function Board:totable() end
