-- The placing area and the wells, as panels. Each block has a letter, a capital where it has just landed or moved.
local shapes = require("gridwit.puzzles.domino.shapes")

local scene = {}

local CELL_BYTES, MARKED, NUMBER_SHIFT = 4, 4, 4 -- As in csrc/families/domino/well.h.
local MARKS = { clear = "*", overflow = "~" }

---A well at some moment. Its `kind` says what the marked tiles are doing; without one, marks are not shown.
---@alias gridwit.domino.View { cells: string, kind: string? }

---@param number integer of a block
---@return string
function scene.letter(number)
    return string.char(("a"):byte() + (number - 1) % 26)
end

---@param rules gridwit.core.DominoDescription
---@param cells string
---@return integer # the lines that hold a tile
function scene.height(rules, cells)
    return #cells // CELL_BYTES // rules.width
end

---@param cells string
---@return boolean
function scene.has_marks(cells)
    for position = 1, #cells, CELL_BYTES do
        if string.unpack("=I4", cells, position) & MARKED ~= 0 then
            return true
        end
    end
    return false
end

---Which cells hold a tile, whatever block it came from.
---@param cells string
---@return string
function scene.outline(cells)
    local outline = cells:gsub(("."):rep(CELL_BYTES), function(cell)
        return string.unpack("=I4", cell) == 0 and "." or "#"
    end)
    return (outline:gsub("%.+$", ""))
end

---@param rules gridwit.core.DominoDescription
---@param view gridwit.domino.View
---@param line integer from 0 at the far end
---@param column integer from 0
---@return string text
---@return gridwit.Role role
---@return integer? tint
---@return integer? piece
local function well_cell(rules, view, line, column)
    local position = (line * rules.width + column) * CELL_BYTES + 1
    local cell = position <= #view.cells and string.unpack("=I4", view.cells, position) or 0
    local number = cell >> NUMBER_SHIFT
    if cell == 0 and line >= rules.depth then
        return ":", "margin"
    elseif cell == 0 then
        return ".", "empty"
    elseif cell & MARKED == 0 or not view.kind then
        return scene.letter(number), "tile", number, number
    elseif MARKS[view.kind] then
        return MARKS[view.kind], "gone", number
    end
    return scene.letter(number):upper(), "fresh", number, number
end

---The green well has its entrance at the top, and the blue one on the left, as in the judge's figures.
---@param rules gridwit.core.DominoDescription
---@param side string
---@param view gridwit.domino.View
---@param column integer from 0, to keep in view
---@return gridwit.Panel
function scene.well(rules, side, view, column)
    local lines = rules.depth + rules.buffer
    local surface = math.min(lines, lines + 1 - scene.height(rules, view.cells))
    local green = side == "green"
    return {
        title = side,
        colour = side,
        below = green,
        rows = green and lines or rules.width,
        cols = green and rules.width or lines,
        focus = green and { surface, column + 1 } or { column + 1, surface },
        cell = function(row, col)
            return well_cell(rules, view, lines - (green and row or col), (green and col or row) - 1)
        end,
    }
end

---The area with the last block in it, if any, and both wells.
---@param rules gridwit.core.DominoDescription
---@param state gridwit.domino.State
---@param views table<string, gridwit.domino.View> by side
---@return gridwit.Panel[]
function scene.panels(rules, state, views)
    local block, number, covered, x, y = state.block, state.played, {}, 0, 0
    if block then
        for _, offset in ipairs(rules.shapes[block[1]]) do
            x, y = block[2] + offset[1], block[3] + offset[2]
            covered[shapes.key(x + 1, y + 1)] = true
        end
    end
    local area = { title = "area", rows = rules.width, cols = rules.width, focus = { x + 1, y + 1 } }
    function area.cell(row, col)
        if covered[shapes.key(row, col)] then
            return scene.letter(number):upper(), "fresh", number, number
        end
        return ".", "empty"
    end
    return { area, scene.well(rules, "blue", views.blue, x), scene.well(rules, "green", views.green, y) }
end

return scene
