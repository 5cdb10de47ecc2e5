-- Which boards a defined puzzle accepts.
local callbacks = require("gridwit.support.callbacks")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local instances = {}

---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function fits_text(model, board)
    local format, rows, cols = model.text, board:size()
    if format.size and (rows ~= format.size[1] or cols ~= format.size[2]) then
        return errors.failure("input", "the board is %dx%d, not %dx%d", rows, cols, format.size[1], format.size[2])
    elseif math.max(rows, cols) > format.max_side then
        return errors.failure("limit", "a side is longer than %d", format.max_side)
    elseif format.numbers then
        return true
    end
    local known = {}
    for _, value in pairs(format.symbols) do
        known[value] = true
    end
    local row, col = grid.find_outside(board, known)
    if row and col then
        local symbols = table.concat(tables.keys(format.symbols), " ")
        return errors.at_cell(row, col, "found %d, expected the value of one of %s", board:get(row, col), symbols)
    end
    return true
end

---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function has_each_unique_symbol_once(model, board)
    for _, symbol in ipairs(model.definition.unique or {}) do
        local value = model.text.symbols[symbol]
        local row, col = board:find(value)
        if not row then
            return errors.failure("input", "found no '%s', expected one", symbol)
        end
        row, col = board:find(value, row, col)
        if row then
            return errors.at_cell(row, col, "found a second '%s', expected only one", symbol)
        end
    end
    return true
end

---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function passes_validate(model, board)
    if model.call.validate then
        local ok, message, row, col = model.call.validate(board:copy())
        if not ok and (ok == false or message) then
            message = message or "the puzzle's validate refuses this board"
            return errors.at_cell(math.tointeger(row), math.tointeger(col), "%s", message)
        end
    end
    return true
end

---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function well_formed(model, board)
    for _, check in ipairs({ fits_text, has_each_unique_symbol_once, passes_validate }) do
        local ok, message, detail = check(model, board)
        if not ok then
            return nil, message, detail
        end
    end
    return true
end

---@param model gridwit.engine.Model
---@param board gridwit.Board which `start` may change
---@return gridwit.State? state
---@return string? message
---@return gridwit.Detail? detail
local function call_start(model, board)
    local state, reason = model.call.start(board)
    if not state and reason then
        return errors.failure("input", "%s", reason)
    elseif not engine.is_state(state) then
        callbacks.refuse("start", model.definition.start, state, engine.STATE .. " (or nil and a reason)")
    end
    return state
end

---@param model gridwit.engine.Model
---@param board gridwit.Board which `start` may change
---@return gridwit.State? state
---@return string? message
---@return gridwit.Detail? detail
function instances.first_state(model, board)
    local ok, message, detail = well_formed(model, board)
    if not ok then
        return nil, message, detail
    end
    return call_start(model, board)
end

---Runs `start` on a copy, for its opinion alone.
---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return boolean returned
---@return any state_or_error
---@return string? message
---@return gridwit.Detail? detail
local function try_start(model, board)
    return errors.attempt(call_start, model, board:copy())
end

---An error in `start` is left for whoever plays or solves the board to meet.
---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function instances.admit(model, board)
    local ok, message, detail = well_formed(model, board)
    if not ok then
        return nil, message, detail
    end
    local returned, state, reason, place = try_start(model, board)
    if returned and not state then
        return nil, reason, place
    end
    return true
end

---A check that keeps tools away from boards that `start` was not written for, such as one with no player.
---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return string?
function instances.start_fault(model, board)
    local returned, problem = try_start(model, board)
    return not returned and "start fails on this board: " .. tostring(problem) or nil
end

return instances
