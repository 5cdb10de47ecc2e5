-- Directions and offsets, and the names of moves along them.
local schema = require("gridwit.support.schema")

local directions = {}

---In the order of gw_move_kind.
directions.NAMES = { "up", "down", "left", "right" }

---@type table<string, integer[]>
directions.OFFSETS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

directions.check_name = schema.choice(table.unpack(directions.NAMES))
directions.check_offset = schema.pair(-10000, 10000)

---A direction's name, or an offset `{ rows_down, columns_right }`.
---@type gridwit.Check
directions.check = schema.either(directions.check_offset, directions.check_name)

---@param direction string|integer[]
---@return integer[]
function directions.offset(direction)
    return directions.OFFSETS[direction] or direction --[[@as integer[] ]]
end

---@param direction string|integer[]
---@return string
function directions.move_name(direction)
    if type(direction) == "string" then
        return direction
    end
    return ("by:%d,%d"):format(direction[1], direction[2])
end

---@param name string of a move
---@return string # with an offset such as "by:-1,2" as "1 up and 2 right"
function directions.in_words(name)
    return (
        name:gsub("by:(%-?)(%d+),(%-?)(%d+)", function(up, rows, left, cols)
            local parts = { rows ~= "0" and rows .. (up == "" and " down" or " up") or nil }
            parts[#parts + 1] = (cols ~= "0" or rows == "0") and cols .. (left == "" and " right" or " left") or nil
            return table.concat(parts, " and ")
        end)
    )
end

return directions
