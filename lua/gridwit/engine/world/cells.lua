-- The cells that an author names, as a world numbers them: row by row, from 0.
local core = require("gridwit.core").writing
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")

---A cell, a list of cells, or the cells that hold a value, pass a test, or show any of some symbols.
---@alias gridwit.Cells gridwit.Where|string

local cells = {}

---@param world gridwit.World
---@param symbols string
---@param name string
---@return gridwit.Where
local function showing(world, symbols, name)
    if world.symbols[symbols] then
        return world.symbols[symbols]
    end
    local wanted = {}
    for symbol in symbols:gmatch(utf8.charpattern) do
        local value = world.symbols[symbol]
            or errors.misuse("%s names %s, which is not one of the text's symbols", name, errors.show(symbol))
        wanted[value] = true
    end
    return function(value)
        return wanted[value]
    end
end

---@param read function of core.writing
---@param world gridwit.World
---@param where gridwit.Cells
---@param name string
---@return any ... what it gives
local function read_cells(read, world, where, name)
    local board = world.terrain or errors.misuse("%s needs a board: call world:board first", name)
    world.has_cells, where = true, type(where) == "string" and showing(world, where, name) or where
    local ok, list, count = pcall(read, board, where, name)
    if ok then
        return list, count
    elseif type(where) == "function" or list == "not enough memory" or errors.is_interrupt(list) then
        error(list, 0)
    end
    return errors.misuse("%s", list:find(name, 1, true) == 1 and list or name .. ": " .. list)
end

---@param world gridwit.World
---@param where gridwit.Cells
---@param name string
---@return string list packed, with no cell twice
---@return integer count
function cells.packed(world, where, name)
    return read_cells(core.cells, world, where, name)
end

---@param world gridwit.World
---@param where gridwit.Cells
---@param name string
---@return string? offsets from the first cell, packed; nothing if there are no cells
---@return integer first
function cells.shape(world, where, name)
    return read_cells(core.shape, world, where, name)
end

---@param world gridwit.World
---@param where gridwit.Cells
---@param name string
---@return integer[]
function cells.list(world, where, name)
    return description.items((cells.packed(world, where, name)))
end

---@param world gridwit.World
---@param where gridwit.Cells
---@param name string
---@return integer
function cells.one(world, where, name)
    local list = cells.list(world, where, name)
    return #list == 1 and list[1] or errors.misuse("%s must be one cell, not %d", name, #list)
end

---@param world gridwit.World
---@param cell integer
---@return gridwit.BoardCell
function cells.place(world, cell)
    return { cell // world.cols + 1, cell % world.cols + 1 }
end

---What is drawn in a cell: one of the board's values, or text.
---@type gridwit.Check
function cells.check_shown(value, name)
    return type(value) == "string" and value or math.tointeger(value) or schema.refuse(value, name, "a value or text")
end

return cells
