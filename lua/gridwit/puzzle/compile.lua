-- Turns a definition, under one set of rules, into the game that verbs and tools see.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local inputs = require("gridwit.input")
local lazy = require("gridwit.support.lazy")
local results = require("gridwit.puzzle.results")
local tables = require("gridwit.support.tables")

---A definition under one set of rules, as the ways of solving see it.
---@class gridwit.Model
---@field definition gridwit.Definition
---@field rules table<string, any>
---@field input gridwit.Input
---@field extras any[] The last arguments of every callback.
---@field bind fun(key: string, callback: function): function Guards a callback, and adds the extras to its arguments.
---@field call table<string, function> The definition's functions, bound.
---@field well_formed gridwit.Admit By the declaration and `validate`.
---@field prepared fun(instance: any): any, string?, gridwit.Detail? What callbacks get for the instance.

---The ways of solving. The first whose field the definition has is used; its module makes a gridwit.Method.
local METHODS = {
    { field = "solver", module = "gridwit.puzzle.native" },
    { field = "answer", module = "gridwit.puzzle.answer" },
    { field = "moves", module = "gridwit.puzzle.search" },
    { field = "world", module = "gridwit.puzzle.world" },
}

---@param definition gridwit.Definition
---@param rules table<string, any>
---@return gridwit.Input
local function make_input(definition, rules)
    local described = { text = definition.text, limits = definition.limits, size = (definition.solver or {}).size }
    if definition.input and definition.unique then
        errors.misuse("definition.unique is for a board given by text; with input, give the grid counts")
    elseif definition.input then
        return inputs.new(described, rules, require("gridwit.input.declared").new(definition.input))
    elseif definition.solver then
        return inputs.new(described, rules)
    end
    return require("gridwit.input.plain_board").new(described, rules, definition.unique or {})
end

---@param model gridwit.Model
---@return gridwit.Admit
local function well_formed(model)
    local input, validate = model.input, model.call.validate
    return function(instance)
        local ok, message, detail = input:admit(instance)
        if not ok or not validate then
            return ok, message, detail
        end
        local passed, reason, row, col = validate(input:copy(instance))
        if not passed and (passed == false or reason) then
            reason = reason or "the puzzle's validate refuses this input"
            return errors.at_cell(math.tointeger(row), math.tointeger(col), "%s", reason)
        end
        return true
    end
end

---Reading, solving and replaying an instance follow one another, so it is enough to remember the last. But
---`answer` may change what it is given, so each of its runs gets its own.
---@param model gridwit.Model
---@return fun(instance: any): any, string?, gridwit.Detail?
local function preparer(model)
    local input, prepare, last, context = model.input, model.call.prepare, nil, nil
    return function(instance)
        if not prepare then
            return input:copy(instance) -- The callbacks may scribble on it.
        elseif instance ~= last or model.definition.answer then
            local made, reason = prepare(input:copy(instance))
            if not made and reason then
                return errors.failure("input", "%s", reason)
            elseif not made then
                callbacks.refuse("prepare", model.definition.prepare, made, "a value (or nil and a reason)")
            end
            last, context = input:copy(instance), made
        end
        return context
    end
end

---@param definition gridwit.Definition
---@param rules table<string, any>
---@return gridwit.Model
local function make_model(definition, rules)
    local model = { definition = definition, rules = rules, input = make_input(definition, rules), call = {} }
    model.extras = { definition.rules and rules }
    function model.bind(key, callback)
        if definition.solver then -- A family's functions are written against the game's own arguments.
            return callback
        end
        local guarded = callbacks.guard(key, callback)
        if not definition.rules then
            return guarded
        end
        return function(...)
            local arguments = table.pack(...)
            arguments[arguments.n + 1] = rules
            return guarded(table.unpack(arguments, 1, arguments.n + 1))
        end
    end
    for name, value in pairs(definition) do
        model.call[name] = type(value) == "function" and model.bind(name, value) or nil
    end
    model.well_formed, model.prepared = well_formed(model), preparer(model)
    return model
end

---@param model gridwit.Model
---@return gridwit.Method
local function make_method(model)
    for _, method in ipairs(METHODS) do
        if model.definition[method.field] then
            return require(method.module)(model)
        end
    end
    return errors.misuse("a definition needs start, moves and goal; or world; or answer")
end

---@param solve_all fun(instances: any[], options: table): table[]
---@param check gridwit.Admit
---@return fun(instances: any[], options: table): table[] # as `solve_all`, with a refusal for each that fails the check
local function guard_each(solve_all, check)
    return function(instances, options)
        local outcomes, admitted, places = {}, {}, {}
        for place, instance in ipairs(instances) do
            local ok, message, detail = check(instance)
            if ok then
                admitted[#admitted + 1], places[#places + 1] = instance, place
            else
                outcomes[place] = { message = message, detail = detail }
            end
        end
        for index, result in ipairs(solve_all(admitted, options)) do
            outcomes[places[index]] = result
        end
        return outcomes
    end
end

---Lets a method assume that its instances are well formed.
---@param game gridwit.Game
---@param method gridwit.Method
---@param check gridwit.Admit
local function guard_entry(game, method, check)
    local function guarded(verb)
        return function(instance, options)
            local ok, message, detail = check(instance)
            if not ok then
                return nil, message, detail
            end
            return verb(instance, options)
        end
    end
    game.admit, game.solve = method.admit and guarded(method.admit) or check, guarded(method.solve)
    game.solve_all = method.solve_all and guard_each(method.solve_all, check)
    function game.trial(instance, ...)
        if not check(instance) then
            return nil, 0
        end
        return method.trial(instance, ...)
    end
end

---Keeps tools away from instances that the puzzle's functions were not written for, such as a board with no player.
---@param limits gridwit.Limits
---@param unplayable fun(instance: any): string?
local function refuse_unplayable(limits, unplayable)
    local check = limits.check and require("gridwit.puzzle.judge").checked(limits.check)
    function limits.check(instance)
        local problem = unplayable(instance)
        if problem or not check then
            return problem
        end
        return check(instance)
    end
end

---@param family gridwit.Family
---@param rules table<string, any> checked, with defaults filled in
---@param replaced? table functions that stand in for the definition's, or false for those that go
---@return gridwit.Game
return function(family, rules, replaced)
    local definition = tables.overlay(require("gridwit.puzzle.define").under(family, rules), replaced)
    local model, own = make_model(definition, rules), tables.positions(tables.names(family.keys))
    local method = make_method(model)
    ---@type gridwit.Game
    local game = {
        about = not own.about and rules.about or definition.about,
        legend = definition.legend and require("gridwit.puzzle.legend")(model).legend or {},
        outcome = model.call.outcome or definition.outcome,
        judge = tables.overlay(definition.judge, not own.judge and rules.judge or nil),
        input = model.input,
        admit = method.admit,
        solve = method.solve,
        solve_all = method.solve_all,
        hint = method.hint,
        survey = method.space and lazy("gridwit.puzzle.survey", "take", method),
        play = method.play,
        draw = method.draw,
        target_answer = method.target_answer,
        effort = method.effort,
        ceiling = (definition.moves or definition.world) and rules.max_cost,
        setup = method.setup or 0,
        trial = method.trial,
        edge_cases = lazy("gridwit.puzzle.mistakes", "edge_cases", model),
        mistakes = lazy("gridwit.puzzle.mistakes", "list", family, model),
        styles = definition.generate --[[@as gridwit.Style[] ]],
        mutate = definition.mutate,
        shrink = definition.shrink,
    }
    if not definition.solver then
        guard_entry(game, method, model.well_formed)
        require("gridwit.puzzle.styles")(game, model, method)
    end
    if method.unplayable then
        refuse_unplayable(model.input.limits, method.unplayable)
    end
    results.attach(game)
    return game
end
