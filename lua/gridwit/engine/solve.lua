-- Solving a defined puzzle's boards: in full, or with a fixed amount of work that is the same on every machine.
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local instances = require("gridwit.engine.instances")
local tables = require("gridwit.support.tables")

local solving = {}

-- Fixed guesses at the microseconds of a move and its share of the rest, by the type of the first state.
local MOVE = { number = 1, string = 3, userdata = 4 }

---@param model gridwit.engine.Model
---@param instance gridwit.Board
---@param options_for fun(start: gridwit.State): gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
local function search(model, instance, options_for)
    local definition, board = model.definition, instance:copy() -- The callbacks may scribble on it.
    local start, message, detail = instances.first_state(model, board)
    if not start then
        return nil, message, detail
    end
    local space = {
        start = start,
        moves = definition.moves,
        goal = definition.goal,
        estimate = definition.estimate,
        max_cost = model.max_cost,
    }
    local result = engine.run(space, options_for(start), board, table.unpack(model.extras))
    result.path = nil
    return result
end

---@param model gridwit.engine.Model
---@param instance gridwit.Board
---@param options? gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function solving.solve(model, instance, options)
    return search(model, instance, function()
        return options or {}
    end)
end

---@param model gridwit.engine.Model
---@param instance gridwit.Board
---@param microseconds number of work, by the fixed guess, after which it is stopped
---@param options? gridwit.SolveOptions
---@return gridwit.Result? result nothing if `start` refuses the board, or fails on it
---@return number microseconds spent
function solving.within(model, instance, microseconds, options)
    if instances.start_fault(model, instance) then
        return nil, 0
    end
    local per_move = 0
    local result = errors.unless_out_of_memory(search(model, instance, function(start)
        per_move = MOVE[type(start)]
        return tables.overlay(options, { max_moves = math.floor(microseconds / per_move) })
    end))
    return result, result and result.stats.moves * per_move or 0
end

return solving
