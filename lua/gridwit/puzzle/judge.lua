-- Whether an instance keeps within its judge's limits.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

---@class gridwit.Size
---@field rows integer For blocks, their number.
---@field cols integer

local judge = {}

---The sizes that both the limits and the format allow. With no limit, a judge goes up to the generator's own size.
---@param game gridwit.FullGame
---@return gridwit.Size least
---@return gridwit.Size most
function judge.sizes(game)
    local limits, only, longest = game.limits, game.text.size, game.text.max_side
    local rows = limits.rows or { 1, (only or game.size)[1] }
    if game.kind == "list" then
        return { rows = rows[1], cols = game.size[2] }, { rows = rows[2], cols = game.size[2] }
    end
    local cols = limits.cols or limits.square and rows or { 1, (only or game.size)[2] }
    local low, high = only or { 1, 1 }, only or { longest, longest }
    local least = { rows = math.max(rows[1], low[1]), cols = math.max(cols[1], low[2]) }
    local most = { rows = math.min(rows[2], high[1]), cols = math.min(cols[2], high[2]) }
    if limits.square then
        local shortest_side, longest_side = math.max(least.rows, least.cols), math.min(most.rows, most.cols)
        least, most = { rows = shortest_side, cols = shortest_side }, { rows = longest_side, cols = longest_side }
    end
    if least.rows > most.rows or least.cols > most.cols then
        local format = only and ("only %dx%d"):format(only[1], only[2]) or "sides up to " .. longest
        local template = "limits allow no size: %d..%d rows, %d..%d columns%s; and the format takes %s"
        errors.misuse(template, rows[1], rows[2], cols[1], cols[2], limits.square and ", only squares" or "", format)
    end
    return least, most
end

---@param game gridwit.FullGame
---@param instance gridwit.Instance
---@return string? message
local function size_fault(game, instance)
    local limits, rows, cols = game.limits, grid.size(instance)
    local function outside(name, count, range)
        if range and (count < range[1] or count > range[2]) then
            return ("the judge allows %d..%d %s, not %d"):format(range[1], range[2], name, count)
        end
    end
    if game.kind == "list" then
        return outside("blocks", rows, limits.rows)
    elseif limits.square and rows ~= cols then
        return ("the judge's boards are square, not %dx%d"):format(rows, cols)
    end
    return outside("rows", rows, limits.rows) or outside("columns", cols, limits.cols)
end

---@param game gridwit.FullGame
---@param value integer
---@return string
local function as_written(game, value)
    for _, symbol in ipairs(tables.keys(game.text.symbols)) do
        if game.text.symbols[symbol] == value then
            return symbol
        end
    end
    return tostring(value)
end

---@param game gridwit.FullGame
---@param instance gridwit.Instance
---@return string? message
---@return integer? row
---@return integer? col
local function value_fault(game, instance)
    local values = game.limits.values
    if not values then
        return nil
    end
    ---@cast instance gridwit.Board
    local row, col = grid.find_outside(instance, tables.positions(values))
    if row and col then
        local shown = tables.map(values, function(item)
            return as_written(game, item)
        end)
        local list = #shown > 24 and table.concat(shown, " ", 1, 20) .. " ..." or table.concat(shown, " ")
        return ("the judge allows only %s here, not %s"):format(list, as_written(game, instance:get(row, col))),
            row,
            col
    end
end

---The limits that are not about sizes or values.
---@param game gridwit.FullGame
---@param instance gridwit.Instance which is admitted
---@return string? message
---@return integer? row
---@return integer? col
function judge.further_fault(game, instance)
    local check, unplayable = game.limits.check, game.unplayable and game.unplayable(instance)
    if unplayable then
        return unplayable
    elseif check then
        local message, row, col = callbacks.guard("limits.check", check)(instance)
        if message and type(message) ~= "string" then
            callbacks.refuse("limits.check", check, message, "nothing, or the rule that is broken")
        elseif message then
            return message, math.tointeger(row), math.tointeger(col)
        end
    end
    if game.limits.solvable and assert(game.solve(instance)).status == "unsolvable" then
        return "the judge promises a solution, and this has none"
    end
end

---Admits the instance, then holds it to the limits. As with `admit`, the message leaves the place to the detail.
---@param game gridwit.FullGame
---@param instance gridwit.Instance
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function judge.allows(game, instance)
    for _, find_fault in ipairs({ size_fault, value_fault }) do
        local message, row, col = find_fault(game, instance)
        if message then
            return errors.at_cell(row, col, "%s", message)
        end
    end
    local ok, refusal, detail = game.admit(instance)
    if not ok then
        return nil, refusal, detail
    end
    local message, row, col = judge.further_fault(game, instance)
    if message then
        return errors.at_cell(row, col, "%s", message)
    end
    return true
end

return judge
