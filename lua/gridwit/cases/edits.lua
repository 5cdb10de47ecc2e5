-- Changes to a list of rows. None alters its argument; results share the rows that stay the same. Those that shift
-- cells also say where each has gone, so that a position on a grid can follow its cell.
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local edits = {}

---@generic T
---@param list T[]
---@return T[]
local function copy(list)
    return table.move(list, 1, #list, 1, {})
end

---@generic T
---@param list T[]
---@param first integer
---@param count integer
---@return T[]
local function without(list, first, count)
    return count == 0 and list or table.move(list, first + count, #list, first, table.move(list, 1, first - 1, 1, {}))
end

---Drops a run of rows and a run of columns. Either count may be 0.
---@param rows integer[][]
---@param row integer
---@param row_count integer
---@param col integer
---@param col_count integer
---@return integer[][]
---@return gridwit.Moved
function edits.drop(rows, row, row_count, col, col_count)
    local kept = tables.map(without(rows, row, row_count), function(cells)
        return without(cells, col, col_count)
    end)
    return kept,
        function(down, across)
            return down < row and down or math.max(row, down - row_count),
                across < col and across or math.max(col, across - col_count)
        end
end

---@param rows integer[][]
---@param mirror boolean which makes it a quarter turn clockwise
---@return integer[][]
---@return gridwit.Moved
function edits.transpose(rows, mirror)
    local board = assert(grid.from(rows))
    return (mirror and board:rotated() or board:transposed()):totable(),
        function(row, col)
            return col, mirror and #rows + 1 - row or row
        end
end

---Doubles a row and a column.
---@param rows integer[][]
---@param row integer
---@param col? integer
---@return integer[][]
function edits.stretch(rows, row, col)
    local wider = tables.map(rows, function(cells)
        return col and table.move(cells, col, #cells, col + 1, copy(cells)) or cells
    end)
    return table.move(wider, row, #wider, row + 1)
end

---@param rows integer[][]
---@param top integer
---@param left integer
---@param bottom integer
---@param right integer
---@param change fun(value: integer): integer
---@return integer[][]
function edits.map_area(rows, top, left, bottom, right, change)
    local changed = copy(rows)
    for row = top, math.min(bottom, #rows) do
        local cells = copy(rows[row])
        for col = left, math.min(right, #cells) do
            cells[col] = change(cells[col])
        end
        changed[row] = cells
    end
    return changed
end

---@param rows integer[][]
---@param change fun(value: integer): integer
---@return integer[][]
function edits.map(rows, change)
    return edits.map_area(rows, 1, 1, #rows, #rows[1], change)
end

---@param rows integer[][]
---@param row integer
---@param col integer
---@param value integer
---@return integer[][]
function edits.set(rows, row, col, value)
    local changed = copy(rows)
    changed[row] = copy(rows[row])
    changed[row][col] = value
    return changed
end

---@param rows integer[][]
---@param row integer
---@param col integer
---@param other_row integer
---@param other_col integer
---@return integer[][]
function edits.swap(rows, row, col, other_row, other_col)
    return edits.set(edits.set(rows, row, col, rows[other_row][other_col]), other_row, other_col, rows[row][col])
end

---@param rows integer[][]
---@param row integer
---@param other integer
---@return integer[][]
function edits.swap_rows(rows, row, other)
    local changed = copy(rows)
    changed[row], changed[other] = rows[other], rows[row]
    return changed
end

---Sets the rows in a larger rectangle of one value.
---@param rows integer[][]
---@param size gridwit.Size of that rectangle
---@param above integer how many rows are added above them
---@param left integer
---@param value integer
---@return integer[][]
---@return gridwit.Moved
function edits.pad(rows, size, above, left, value)
    local padded = {}
    for row = 1, size.rows do
        local cells, inner = {}, rows[row - above] or {}
        for col = 1, size.cols do
            cells[col] = inner[col - left] or value
        end
        padded[row] = cells
    end
    return padded, function(row, col)
        return row + above, col + left
    end
end

---The values that occur, in numerical order.
---@param rows integer[][]
---@return integer[]
function edits.values(rows)
    local found = {}
    for _, cells in ipairs(rows) do
        for _, value in ipairs(cells) do
            found[value] = true
        end
    end
    return tables.keys(found)
end

return edits
