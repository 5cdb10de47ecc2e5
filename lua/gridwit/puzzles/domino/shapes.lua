-- Shapes, and where each may lie in the placing area.
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local most = require("gridwit.core").domino.most
local schema = require("gridwit.support.schema")

local shapes = {}

---@param shape integer[][]
---@param axis 1|2
---@return integer least
---@return integer most
local function extent(shape, axis)
    local least, greatest = shape[1][axis], shape[1][axis]
    for _, offset in ipairs(shape) do
        least, greatest = math.min(least, offset[axis]), math.max(greatest, offset[axis])
    end
    return least, greatest
end

---The longer side of a shape's bounding box.
---@param shape integer[][]
---@return integer
function shapes.span(shape)
    local top, bottom = extent(shape, 1)
    local left, right = extent(shape, 2)
    return math.max(bottom - top, right - left) + 1
end

---@param row integer
---@param col integer
---@return integer
function shapes.key(row, col)
    return (row << 16) + col
end

---@param shape integer[][]
---@param unvisited table<integer, true> the keys of its cells
---@return boolean
local function is_connected(shape, unvisited)
    local reached = { shape[1] }
    unvisited[shapes.key(shape[1][1], shape[1][2])] = nil
    for _, cell in ipairs(reached) do
        for _, step in pairs(directions.OFFSETS) do
            local row, col = cell[1] + step[1], cell[2] + step[2]
            if unvisited[shapes.key(row, col)] then
                unvisited[shapes.key(row, col)] = nil
                reached[#reached + 1] = { row, col }
            end
        end
    end
    return #reached == #shape
end

local check_offsets = schema.list(directions.check_offset, 1)

---@type gridwit.Check
local function check_shape(value, name)
    local shape, cells = check_offsets(value, name), {}
    for _, offset in ipairs(shape) do
        local key = shapes.key(offset[1], offset[2])
        if cells[key] then
            errors.misuse("%s has the offset {%d, %d} twice", name, offset[1], offset[2])
        end
        cells[key] = true
    end
    if not is_connected(shape, cells) then
        errors.misuse("%s must be edge-connected", name)
    elseif shapes.span(shape) > most.span then
        errors.misuse("%s is %d cells long, past the limit of %d", name, shapes.span(shape), most.span)
    end
    return shape
end

shapes.check = schema.list(check_shape, 1, most.shapes)

---The values of x and y that keep one shape inside the area.
---@class gridwit.domino.Room
---@field type integer
---@field tiles integer
---@field x integer[] `{ least, most }`
---@field y integer[]
---@field places integer How many blocks that makes.

---@param list integer[][][]
---@param width integer
---@return gridwit.domino.Room[] # of the shapes that fit
function shapes.rooms(list, width)
    local rooms = {}
    for type, shape in ipairs(list) do
        local top, bottom = extent(shape, 1)
        local left, right = extent(shape, 2)
        if shapes.span(shape) <= width then
            rooms[#rooms + 1] = {
                type = type,
                tiles = #shape,
                x = { -top, width - 1 - bottom },
                y = { -left, width - 1 - right },
                places = (width - bottom + top) * (width - right + left),
            }
        end
    end
    return rooms
end

---@param room gridwit.domino.Room
---@param place integer from 0, row by row; it wraps round
---@return integer[] block
function shapes.block(room, place)
    local across = room.y[2] - room.y[1] + 1
    place = place % room.places
    return { room.type, room.x[1] + place // across, room.y[1] + place % across }
end

return shapes
