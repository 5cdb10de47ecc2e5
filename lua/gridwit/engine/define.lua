-- gridwit.define: makes a family, and so a full puzzle, out of a few Lua functions.
local callbacks = require("gridwit.support.callbacks")
local drawing = require("gridwit.engine.draw")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local instances = require("gridwit.engine.instances")
local playing = require("gridwit.engine.play")
local puzzles = require("gridwit.puzzle")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local solving = require("gridwit.engine.solve")
local styles = require("gridwit.engine.styles")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---If `rules` is given, every function here gets the rules in force as one more argument.
---@class gridwit.Definition
---@field name string
---@field text? gridwit.Text The judge's format.
---@field start fun(instance: gridwit.Board, ...): gridwit.State?, string? The first state; or nil and why.
---@field moves fun(state: any, emit: gridwit.Emit, instance: gridwit.Board, ...)
---@field goal fun(state: any, instance: gridwit.Board, ...): boolean
---@field estimate? fun(state: any, instance: gridwit.Board, ...): number Never above the true remaining cost.
---@field rules? table<string, any> Keys for `with`, and their defaults.
---@field limits? gridwit.Limits The judge's limits.
---@field unique? string[] Symbols that stand on every board exactly once.
---@field validate? fun(instance: gridwit.Board, ...): boolean?, string?, integer?, integer? Or nil, why, row, col.
---@field generate? function|gridwit.Style[] `function(random, request)` gives a board or its rows; or a list of styles.
---@field mutate? fun(random: gridwit.Random, instance: gridwit.Board, ...): any A slightly different board.
---@field shrink? fun(rows: integer[][], ...): integer[][][] Simpler boards to try, besides the usual ones.
---@field render? fun(state: any, instance: gridwit.Board, ...): any A board, rows of cells, or text.

---A definition under one set of rules, as the engine's other files see it.
---@class gridwit.engine.Model
---@field definition gridwit.Definition
---@field text gridwit.Text
---@field limits gridwit.Limits
---@field max_cost number
---@field extras any[] The last arguments of every callback.
---@field bind fun(key: string, callback: function): function Guards a callback, and adds the extras to its arguments.
---@field call table<string, function> The definition's functions, bound.

local defining = {}

local CALLBACKS = { "start", "moves", "goal", "estimate", "validate", "mutate", "shrink", "render" }
local DEFAULT_SIDES = { 2, 8 }
local TRIAL_MICROSECONDS = 1.5e6

local check_styles = schema.list(
    schema.record(
        { name = schema.string, about = schema.string, takes_values = schema.boolean, make = schema.callback },
        { "name", "make" }
    ),
    1
)

local fields = {
    name = schema.string,
    text = text.check,
    rules = schema.table,
    limits = rules.check_limits,
    unique = schema.list(schema.string),
    generate = function(value, name)
        return (type(value) == "table" and check_styles or schema.callback)(value, name)
    end,
}
for _, name in ipairs(CALLBACKS) do
    fields[name] = schema.callback
end
local check_definition = schema.record(fields, { "name", "start", "moves", "goal" })

---A rule of the user's own keeps the type of its default.
---@param name any
---@param default any
---@return gridwit.Key
local function own_key(name, default)
    if type(name) ~= "string" or tables.positions(tables.names(rules.COMMON_KEYS))[name] then
        errors.misuse("definition.rules cannot have the key %s", errors.show(name))
    end
    return {
        name = name,
        about = "a " .. type(default),
        default = tables.copy(default),
        check = function(value)
            if type(value) ~= type(default) then
                schema.refuse(value, name, "a " .. type(default))
            end
            return tables.copy(value)
        end,
    }
end

---@param defaults table<string, any>
---@return gridwit.Key[]
local function make_keys(defaults)
    local keys = {}
    for name, default in pairs(defaults) do
        keys[#keys + 1] = name ~= "max_cost" and own_key(name, default) or nil
    end
    table.sort(keys, function(first, second)
        return first.name < second.name
    end)
    keys[#keys + 1] = {
        name = "max_cost",
        about = "the most moves, or total cost, that counts as a solution",
        default = engine.check_max_cost(defaults.max_cost or math.huge, "definition.rules.max_cost"),
        check = engine.check_max_cost,
    }
    return keys
end

---Where a symbol stands for 0, the board is taken to be all symbols.
---@param described gridwit.Text?
---@return gridwit.Text
local function base_text(described)
    local format = tables.overlay(described)
    for _, value in pairs(format.symbols or {}) do
        if value == 0 and format.numbers == nil then
            format.numbers = false
        end
    end
    return format
end

---@param format gridwit.Text
---@return gridwit.Limits
local function default_limits(format)
    local allowed = {}
    for _, value in pairs(format.symbols) do
        allowed[value] = true
    end
    for digit = 0, format.numbers and 9 or -1 do
        allowed[digit] = not format.symbols[tostring(digit)] or allowed[digit]
    end
    local values, size = tables.keys(allowed), format.size
    table.sort(values, function(first, second)
        return math.abs(first - 0.25) < math.abs(second - 0.25) -- 0, 1, -1, 2, -2...
    end)
    return {
        rows = size and { size[1], size[1] } or DEFAULT_SIDES,
        cols = size and { size[2], size[2] } or DEFAULT_SIDES,
        square = format.header == "side",
        values = values,
    }
end

---@param definition gridwit.Definition
---@param chosen table<string, any>
---@return gridwit.engine.Model
local function make_model(definition, chosen)
    local format = text.complete(tables.overlay(base_text(definition.text), chosen.text))
    if format.header == "count" then
        errors.misuse("text.header cannot be 'count': a defined puzzle's instance is a board")
    end
    local model = {
        definition = definition,
        text = format,
        limits = tables.overlay(tables.overlay(default_limits(format), definition.limits), chosen.limits),
        max_cost = chosen.max_cost,
        extras = { definition.rules and chosen },
        call = {},
    }
    function model.bind(key, callback)
        local guarded = callbacks.guard(key, callback)
        return not definition.rules and guarded
            or function(...)
                local arguments = table.pack(...)
                arguments[arguments.n + 1] = chosen
                return guarded(table.unpack(arguments, 1, arguments.n + 1))
            end
    end
    for _, name in ipairs(CALLBACKS) do
        model.call[name] = definition[name] and model.bind(name, definition[name])
    end
    return model
end

---@param model gridwit.engine.Model
---@return gridwit.Game
local function make_game(model)
    local game = tables.overlay(playing.new(model), styles.new(model))
    game.text, game.draw = model.text, drawing.new(model)
    game.limits = model.limits
    game.has_default_sizes = model.limits.rows == DEFAULT_SIDES and model.limits.cols == DEFAULT_SIDES
    function game.admit(instance)
        return instances.admit(model, instance)
    end
    function game.unplayable(instance)
        return instances.start_fault(model, instance)
    end
    function game.solve(instance, options)
        return solving.solve(model, instance, options)
    end
    function game.trial(instance, options)
        return solving.within(model, instance, TRIAL_MICROSECONDS, options)
    end
    return game
end

---@param given gridwit.Definition
---@return gridwit.Puzzle
function defining.define(given)
    local definition = check_definition(given, "definition")
    return puzzles.new({
        name = definition.name,
        keys = make_keys(definition.rules or {}),
        definition = definition,
        compile = function(chosen)
            local model = make_model(definition, chosen)
            for _, symbol in ipairs(definition.unique or {}) do
                if not model.text.symbols[symbol] then
                    errors.misuse("definition.unique names %s, which is not in text.symbols", errors.show(symbol))
                end
            end
            return make_game(model)
        end,
    })
end

return defining
