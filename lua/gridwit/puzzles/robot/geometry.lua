-- Lists of offsets `{ rows_down, columns_right }`.
local tables = require("gridwit.support.tables")

local geometry = {}

---@param first integer[]
---@param second integer[]
---@return integer[]
function geometry.plus(first, second)
    return { first[1] + second[1], first[2] + second[2] }
end

---@param first integer[]
---@param second integer[]
---@return integer[]
function geometry.minus(first, second)
    return { first[1] - second[1], first[2] - second[2] }
end

---@param cells integer[][]
---@param offset integer[]
---@return integer[][]
function geometry.moved(cells, offset)
    return tables.map(cells, function(cell)
        return geometry.plus(cell, offset)
    end)
end

---A quarter turn clockwise about `{ 0, 0 }`.
---@param cell integer[]
---@return integer[]
function geometry.turned(cell)
    return { cell[2], -cell[1] }
end

---The least box that holds the cells.
---@param cells integer[][]
---@return integer[] box `{ top, left, rows, cols }`
function geometry.bounds(cells)
    local top, left, bottom, right = math.maxinteger, math.maxinteger, math.mininteger, math.mininteger
    for _, cell in ipairs(cells) do
        top, bottom = math.min(top, cell[1]), math.max(bottom, cell[1])
        left, right = math.min(left, cell[2]), math.max(right, cell[2])
    end
    return { top, left, bottom - top + 1, right - left + 1 }
end

---The least box that holds two boxes.
---@param first integer[]
---@param second integer[]
---@return integer[]
function geometry.span(first, second)
    local function far_corner(box)
        return { box[1] + box[3] - 1, box[2] + box[4] - 1 }
    end
    return geometry.bounds({ first, second, far_corner(first), far_corner(second) })
end

---@param cell integer[]
---@return string
function geometry.key(cell)
    return cell[1] .. "," .. cell[2]
end

---Each cell once, row by row, counted from `corner`.
---@param cells integer[][]
---@param corner integer[]
---@return integer[][] cells
---@return string key equal for equal sets
function geometry.normal(cells, corner)
    local seen, list = {}, {}
    for _, cell in ipairs(cells) do
        if not seen[geometry.key(cell)] then
            seen[geometry.key(cell)], list[#list + 1] = true, geometry.minus(cell, corner)
        end
    end
    table.sort(list, function(first, second)
        return first[1] < second[1] or first[1] == second[1] and first[2] < second[2]
    end)
    return list, table.concat(tables.map(list, geometry.key), " ")
end

return geometry
