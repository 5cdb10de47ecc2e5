-- Calls a user's `landings`, and holds what it returns to the rules.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")

local landings = {}

local FARTHEST = 1000000000 -- As GW_JUMP_FARTHEST. Anything farther is just as surely off the board.

---@param value any
---@param side integer
---@param wrap boolean
---@return integer?
local function position(value, side, wrap)
    local whole = type(value) == "number" and math.tointeger(value)
    if not whole then
        return nil
    elseif whole >= 1 and whole <= side then
        return whole
    end
    return wrap and (whole % side - 1) % side + 1 or math.max(-FARTHEST, math.min(FARTHEST, whole))
end

---@param item any
---@return string
local function describe(item)
    if type(item) ~= "table" then
        return errors.show(item)
    end
    return ("{%s, %s%s}"):format(errors.show(item[1]), errors.show(item[2]), item[3] ~= nil and ", ..." or "")
end

---The callback sees a copy of the board, so nothing that it does can reach the caller's.
---@param rules gridwit.jump.Rules
---@param board gridwit.Board
---@return fun(row: integer, col: integer): integer[] # each landing's row and then its column, wrapped on a torus
function landings.asker(rules, board)
    local callback, copy, rows, cols = assert(rules.landings), board:copy(), board:size()
    local guarded = callbacks.guard("landings", callback)
    local function refuse(row, col, found)
        local template = "must return a list of {row, col} integers; for row %d, column %d it gave %s"
        callbacks.blame("landings", callback, template, row, col, found)
    end
    return function(row, col)
        local list, flat = guarded(copy, row, col), {}
        if type(list) ~= "table" then
            refuse(row, col, errors.show(list))
        end
        local index = 0
        for _ in pairs(list) do
            index = index + 1
            local item = list[index]
            local is_pair = type(item) == "table" and item[3] == nil
            local to_row = is_pair and position(item[1], rows, rules.wrap)
            local to_col = to_row and position(item[2], cols, rules.wrap)
            if not to_col then
                refuse(row, col, ("%s as item %d"):format(describe(item), index))
            end
            flat[2 * index - 1], flat[2 * index] = to_row, to_col
        end
        return flat
    end
end

return landings
