-- Solving by a search through the states that a definition's `start`, `moves` and `goal` describe.
local callbacks = require("gridwit.support.callbacks")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local lazy = require("gridwit.support.lazy")
local playing = require("gridwit.puzzle.search.play")
local tables = require("gridwit.support.tables")

-- Fixed guesses at the microseconds of a move and its share of the rest, by the type of the first state.
local MOVE = { number = 1, string = 3, userdata = 4 }

---@param model gridwit.Model
---@param instance gridwit.Instance
---@return gridwit.State? state
---@return any context what the callbacks get for the instance; or the message
---@return gridwit.Detail? detail
local function first_state(model, instance)
    local context, message, detail = model.prepared(instance)
    if not context then
        return nil, message, detail
    end
    local state, reason = model.call.start(context)
    if not state and reason then
        return errors.failure("input", "%s", reason)
    elseif not engine.is_state(state) then
        callbacks.refuse("start", model.definition.start, state, engine.STATE .. " (or nil and a reason)")
    end
    return state, context
end

---@param model gridwit.Model
---@param start gridwit.State
---@param context any
---@param spent integer the cost of the moves that led to `start`
---@return gridwit.CoreSpace
local function space_from(model, start, context, spent)
    local definition = model.definition
    return {
        start = start,
        moves = definition.moves,
        goal = definition.goal,
        estimate = definition.estimate,
        max_cost = model.rules.max_cost - spent,
        extras = { context, table.unpack(model.extras) },
    }
end

---@param space gridwit.CoreSpace
---@param options table
---@return gridwit.Result
local function search(space, options)
    local result = engine.run(space, options)
    result.path = nil
    return result
end

---@param model gridwit.Model
---@return gridwit.Method
return function(model)
    for _, name in ipairs({ "start", "goal" }) do
        if not model.definition[name] then
            errors.misuse("definition.%s is required with moves", name)
        end
    end
    local function begin(instance)
        return first_state(model, instance)
    end
    local draw = lazy("gridwit.puzzle.search.draw", nil, model)
    local method = { play = playing.new(model, begin, draw), draw = draw }

    ---An error in `start` is left for whoever plays or solves the instance to meet.
    function method.admit(instance)
        local returned, state, reason, place = errors.attempt(begin, instance)
        if returned and not state then
            return nil, reason, place
        end
        return true
    end

    function method.unplayable(instance)
        local returned, problem = errors.attempt(begin, instance)
        return not returned and "start fails on this board: " .. tostring(problem) or nil
    end

    function method.solve(instance, options)
        local start, context, detail = begin(instance)
        if not start then
            return nil, context, detail
        end
        return search(space_from(model, start, context, 0), options or {})
    end

    function method.space(position)
        return space_from(model, playing.own(position.value), position.context, position.cost)
    end

    function method.hint(position, options)
        if position.cost > model.rules.max_cost then
            return { status = "unsolvable", stats = { states = 0 } }
        end
        return search(method.space(position), options)
    end

    function method.trial(instance, options, microseconds)
        local returned, start, context = errors.attempt(begin, instance)
        if not returned or not start then
            return nil, 0
        end
        local per_move = MOVE[type(start)]
        options = tables.overlay(options, { max_moves = math.floor(microseconds / per_move) })
        local result = errors.unless_out_of_memory(search(space_from(model, start, context, 0), options))
        return result, result.stats.moves * per_move
    end

    if model.input.kind == "board" and not model.definition.prepare then
        method.scrambled = lazy("gridwit.puzzle.search.scramble", "solved", model, begin)
        method.mutate = lazy("gridwit.puzzle.search.scramble", "mutate", model, begin)
    end
    return method
end
