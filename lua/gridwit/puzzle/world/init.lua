-- Solving by a search in C through the rules that a definition's `world` describes for each board.
local callbacks = require("gridwit.support.callbacks")
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local lazy = require("gridwit.support.lazy")
local playing = require("gridwit.puzzle.world.play")
local tables = require("gridwit.support.tables")
local terms = require("gridwit.engine.world.terms")
local views = require("gridwit.puzzle.view")
local worlds = require("gridwit.engine.world")

---One board's rules, compiled. It is also a gridwit.CoreSpace.
---@class gridwit.world.Stage: gridwit.CoreSpace
---@field world gridwit.core.World
---@field start string
---@field described gridwit.World
---@field context any What the callbacks get for the instance.

local MOVES_A_MICROSECOND = 25 -- A fixed guess.
local SETUP_MICROSECONDS = 200 -- Likewise, to describe and compile a world.
local COMBINATION_MICROSECONDS = 5 -- And for each entry of a test or update, whose checks describe it again.
local AT_ONCE = 256 -- Worlds held in memory by solve_all.

---@param model gridwit.Model
---@param instance gridwit.Instance
---@param careful? boolean
---@return gridwit.World? described
---@return any context or the message
---@return gridwit.Detail? detail
local function describe(model, instance, careful)
    local context, message, detail = model.prepared(instance)
    if not context then
        return nil, message, detail
    end
    local described = worlds.new(views.principal_board(model.input, instance), model.input:symbols(), careful)
    local made, reason, row, col = model.call.world(described, context)
    if not made and type(reason) == "string" then
        return errors.at_cell(math.tointeger(row), math.tointeger(col), "%s", reason)
    elseif #described.goals == 0 then
        callbacks.blame("world", model.definition.world, "must call world:goal")
    end
    local _, lack = terms.is_vacuous(terms.ALL, described.goals)
    if lack then
        return errors.failure("input", "%s, so it has no goal", lack)
    end
    return described, context
end

---@param model gridwit.Model
---@param instance gridwit.Instance
---@param options? gridwit.SolveOptions
---@return gridwit.world.Stage|false|nil stage false if a limit stopped it
---@return string? message or that limit: "time" or "memory"
---@return gridwit.Detail? detail
local function set_stage(model, instance, options)
    local described, context, detail = describe(model, instance)
    if not described then
        return nil, context, detail
    end
    local compiled, start, fault = worlds.compile(described, options)
    if fault and fault.code == "limit" then
        return nil, start, fault
    elseif fault then
        describe(model, instance, true)
        callbacks.blame("world", model.definition.world, "is at fault: %s", start)
    elseif not compiled then
        return false, start
    end
    local max_cost = model.rules.max_cost
    return { world = compiled, start = start, max_cost = max_cost, described = described, context = context }
end

---@param reason? string
---@return gridwit.Result
local function stopped(reason)
    return { status = "stopped", reason = reason, lower_bound = 0, stats = { states = 0, moves = 0, bytes = 0 } }
end

---@param stages gridwit.world.Stage[]
---@param options table
---@param cache? userdata
---@return gridwit.Result[]
local function solve_stages(stages, options, cache)
    local results = core.worlds.solve(stages, options, cache)
    for index = 1, options.solution and #results or 0 do
        local result = results[index]
        result.solution = result.solution and playing.name_choices(stages[index], result.solution)
    end
    return results
end

---@param model gridwit.Model
---@param instance gridwit.Instance
---@param options table
---@param cache? userdata
---@param spent? { tabulated: integer } is filled in
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
local function solve(model, instance, options, cache, spent)
    local stage, message, detail = set_stage(model, instance, options)
    if stage == false then
        return stopped(message)
    elseif not stage then
        return nil, message, detail
    elseif spent then
        spent.tabulated = stage.described.tabulated
    end
    local _ <close> = stage.world
    return solve_stages({ stage }, options, cache)[1]
end

---@param model gridwit.Model
---@param instances gridwit.Instance[]
---@param options table
---@param cache userdata
---@return table[]
local function solve_all(model, instances, options, cache)
    local results = {}
    for first = 1, #instances, AT_ONCE do
        local stages, places = {}, {}
        for place = first, math.min(#instances, first + AT_ONCE - 1) do
            local stage, message, detail = set_stage(model, instances[place], options)
            results[place] = stage == false and stopped(message) or { message = message, detail = detail }
            stages[#stages + 1], places[#stages + 1] = stage or nil, place
        end
        for index, result in ipairs(solve_stages(stages, options, cache)) do
            results[places[index]] = result
            stages[index].world:close()
        end
    end
    return results
end

---@param model gridwit.Model
---@param instance gridwit.Instance
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function admit(model, instance)
    local stage, message, detail = set_stage(model, instance)
    if stage == nil then
        return nil, message, detail
    elseif stage then
        stage.world:close()
    end
    return true
end

---As errors.attempt, but a lack of memory is no fault of the board's.
---@param work function
---@param ... any
---@return boolean returned
---@return any ...
local function attempt(work, ...)
    local outcome = table.pack(errors.attempt(work, ...))
    if not outcome[1] and outcome[2] == "not enough memory" then
        error(outcome[2], 0)
    end
    return table.unpack(outcome, 1, outcome.n)
end

---@param model gridwit.Model
---@return gridwit.Method
return function(model)
    local cache, draw = core.worlds.cache(), lazy("gridwit.puzzle.world.draw", "pictures", model)
    local function begin(instance)
        local stage, message = set_stage(model, model.input:copy(instance))
        return stage or error(stage == false and "not enough memory" or message, 0)
    end
    local method = { play = playing.new(model, begin, draw), draw = draw, setup = SETUP_MICROSECONDS }

    ---An error in `world` is left for whoever plays or solves the instance to meet.
    function method.admit(instance)
        local returned, ok, message, detail = attempt(admit, model, instance)
        if returned and not ok then
            return nil, message, detail
        end
        return true
    end

    function method.unplayable(instance)
        local returned, problem = attempt(admit, model, instance)
        return not returned and "world fails on this board: " .. tostring(problem) or nil
    end

    function method.solve(instance, options)
        return solve(model, instance, options or {}, cache)
    end

    function method.solve_all(instances, options)
        return solve_all(model, instances, tables.overlay({ threads = core.system.cores() }, options), cache)
    end

    function method.trial(instance, options, microseconds)
        options = tables.overlay(options, { max_moves = math.floor(microseconds * MOVES_A_MICROSECOND) })
        local spent = { tabulated = 0 }
        local returned, result = attempt(solve, model, instance, options, nil, spent)
        result = returned and errors.unless_out_of_memory(result) or nil
        return result,
            result and result.stats.moves / MOVES_A_MICROSECOND + COMBINATION_MICROSECONDS * spent.tabulated or 0
    end

    function method.space(position)
        return tables.overlay(
            position.stage,
            { start = position.state, max_cost = model.rules.max_cost - position.cost }
        )
    end

    function method.hint(position, options)
        if position.cost > model.rules.max_cost then
            return { status = "unsolvable", stats = { states = 0 } }
        end
        return solve_stages({ method.space(position) }, options, cache)[1]
    end

    if model.input.kind == "board" then
        method.scrambled = lazy("gridwit.puzzle.world.scramble", nil, model, method.play)
    end
    return method
end
