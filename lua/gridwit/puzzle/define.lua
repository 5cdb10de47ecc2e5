-- gridwit.define: the one way to make a puzzle. It checks a definition, which gridwit.puzzle.compile then turns into a
-- game for each set of rules.
local errors = require("gridwit.support.errors")
local puzzles = require("gridwit.puzzle")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---A puzzle is solved by `start`, `moves` and `goal`; by `world`; by `answer`; or by `solver`. If it has `rules`, every
---function gets those in force after the instance. If it has `prepare`, the functions that solve and draw get what that
---returned in place of the instance.
---@class gridwit.Definition
---@field name string
---@field about? string The goal, in a sentence.
---@field legend? table<integer|string, string|gridwit.LegendEntry> What each value, or each mark in a picture, means.
---@field outcome? string|fun(result: gridwit.Result, ...): string? What the answer is, in a sentence; %s stands for it.
---@field judge? gridwit.Judge
---@field rules? table<string, any>|gridwit.Key[] Keys for `with` and their defaults; or a list of keys in full.
---@field input? gridwit.Line[] The input's lines. For a plain board, `text`, `limits` and `unique` can say as much.
---@field text? gridwit.Text
---@field limits? gridwit.Limits
---@field unique? string[] Symbols that stand on every board exactly once.
---@field validate? fun(instance: any, ...): boolean?, string?, integer?, integer? Or nil, why, row, col.
---@field prepare? fun(instance: any, ...): any, string? Work that is done once for each instance; or nil and why.
---@field start? fun(instance: any, ...): gridwit.State?, string? The first state; or nil and why.
---@field moves? fun(state: any, emit: gridwit.Emit, instance: any, ...)
---@field goal? fun(state: any, instance: any, ...): boolean
---@field estimate? fun(state: any, instance: any, ...): number Never above the true remaining cost.
---@field world? fun(world: gridwit.World, instance: any, ...): nil, string?, integer?, integer? Or nil, why, row, col.
---@field answer? fun(instance: any, rules: table, show: gridwit.Show): any, string? False if there is none.
---@field solver? gridwit.Method A solver in C, with its play and pictures. Internal.
---@field render? fun(state: any, instance: any, ...): any A board, rows of cells, or text.
---@field caption? fun(move: string, before: any, after: any, instance: any, ...): string? What a step did.
---@field generate? function|(gridwit.OwnStyle|gridwit.Style|string)[] `function(random, request)` gives an instance;
---or a list of styles, in which a name stands for one that the puzzle would have by default.
---@field mutate? fun(random: gridwit.Random, instance: any, ...): any A slightly different instance.
---@field shrink? fun(plain: table, ...): table[] Simpler instances to try, besides the usual ones.
---@field edge_cases? any[]|fun(...): any[] Texts, tables or instances.
---@field mistakes? gridwit.WrongRules[]|fun(...): gridwit.WrongRules[]

---@class gridwit.OwnRequest: gridwit.Request
---@field draw fun(changes?: { values: integer[]?, weights: number[]? }): any A random instance to amend.

---@class gridwit.OwnStyle
---@field name string
---@field about? string
---@field takes_values? boolean
---@field make fun(random: gridwit.Random, request: gridwit.OwnRequest): any, string?

---@class gridwit.LegendEntry
---@field [1] string What is drawn.
---@field [2] string What it means.
---@field role? gridwit.Role
---@field colour? gridwit.Colour
---@field joined? boolean Whether neighbours that are drawn so are one piece.

---A mistake that programs make: the same puzzle with other rules, or with some of its functions replaced.
---@class gridwit.WrongRules
---@field name string
---@field about string What such a program does, and what it should do.
---@field form_of? string The name that a diagnosis gives, if this is one of several forms that need the same fix.
---@field rules? table<string, any>
---@field times_out? fun(instance: any): boolean Whether such a program is too slow on this instance.
---@field [string] function Any of `answer`, `prepare`, `start`, `moves`, `goal` and `world`.

local defining = {}

---@param check_table gridwit.Check
---@return gridwit.Check
local function or_function(check_table)
    return function(value, name)
        return type(value) == "function" and value or check_table(value, name)
    end
end

local check_style = schema.record({
    name = schema.string,
    about = schema.string,
    takes_values = schema.boolean,
    named_only = schema.boolean,
    climbs = schema.integer(1),
    make = schema.callback,
}, { "name", "make" })

local FIELDS = {
    name = schema.string,
    about = schema.string,
    legend = schema.table,
    outcome = or_function(schema.string),
    judge = rules.check_judge,
    rules = schema.table,
    input = schema.table,
    text = text.check,
    limits = rules.check_limits,
    unique = schema.list(schema.string),
    solver = schema.table,
    generate = or_function(schema.list(function(value, name)
        return (type(value) == "string" and schema.string or check_style)(value, name)
    end, 1)),
    edge_cases = or_function(schema.table),
    mistakes = or_function(schema.table),
}
for name in ("validate prepare start moves goal estimate world answer render caption mutate shrink"):gmatch("%S+") do
    FIELDS[name] = schema.callback
end

local check_definition, check_fields = schema.record(FIELDS, { "name" }), schema.record(FIELDS)

local check_key = schema.record({
    name = schema.string,
    about = schema.string,
    default = tables.copy,
    choices = schema.list(schema.string, 1),
    check = schema.callback,
}, { "name" })

---Unless it says more, a rule keeps the type of its default.
---@param key table
---@return gridwit.Key
local function complete_key(key)
    local name, kind = key.name, type(key.default)
    if name == "name" or name == "text" or name == "limits" or type(name) ~= "string" then
        errors.misuse("definition.rules cannot have the key %s", errors.show(name))
    end
    key.about = key.about or key.choices and table.concat(key.choices, " or ") or "a " .. kind
    key.check = key.check
        or key.choices and schema.choice(table.unpack(key.choices))
        or function(value)
            if key.default ~= nil and type(value) ~= kind then
                schema.refuse(value, name, "a " .. kind)
            end
            return tables.copy(value)
        end
    return key
end

---@param definition gridwit.Definition
---@return gridwit.Key[]
local function make_keys(definition)
    local given, keys = definition.rules or {}, {}
    if type(given[1]) == "table" then
        keys = tables.map(schema.list(check_key)(given, "definition.rules"), complete_key)
    else
        for name, default in pairs(given) do
            keys[#keys + 1] = complete_key({ name = name, default = tables.copy(default) })
        end
        table.sort(keys, function(first, second)
            return first.name < second.name
        end)
    end
    if definition.moves or definition.world then
        local check, own = schema.or_infinite(schema.integer(0)), tables.positions(tables.names(keys)).max_cost
        local default = check(own and table.remove(keys, own).default or math.huge, "definition.rules.max_cost")
        local about = "the most moves, or total cost, that counts as a solution"
        keys[#keys + 1] = { name = "max_cost", about = about, default = default, check = check }
    end
    return keys
end

---@param given gridwit.Definition
---@param for_rules? fun(rules: table<string, any>): table the fields that depend on the rules in force
---@return gridwit.Puzzle
function defining.define(given, for_rules)
    local definition = check_definition(given, "definition")
    if definition.moves and definition.world or definition.answer and (definition.moves or definition.world) then
        errors.misuse("a definition takes just one of moves, world and answer")
    end
    return puzzles.new({
        name = definition.name,
        keys = make_keys(definition),
        definition = definition,
        for_rules = for_rules ~= nil and schema.callback(for_rules, "for_rules") or nil,
    })
end

---The whole definition under some rules.
---@param family gridwit.Family
---@param chosen table<string, any>
---@return gridwit.Definition
function defining.under(family, chosen)
    local more = family.for_rules and family.for_rules(chosen) or {}
    local checked = check_fields(more, "the result of for_rules")
    -- A family's own tables are kept as they are, since some of them fill themselves in late.
    return tables.overlay(family.definition, more.solver and more or checked)
end

return defining
