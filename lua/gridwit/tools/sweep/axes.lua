-- The axes of a sweep, from its `size` and `vary` keys.
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local generation = require("gridwit.cases.generate")
local json = require("gridwit.support.json")
local labels = require("gridwit.tools.sweep_file.labels")
local puzzles = require("gridwit.puzzle")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

---@class gridwit.GivenAxis: gridwit.SweepAxis
---@field given any[] The values as `with` takes them, beside their stored forms; or gridwit.sweep.Presets.

---Several keys set at once, under a label.
---@class gridwit.sweep.Preset
---@field rules table<string, any>
---@field puzzle? gridwit.Puzzle In place of the sweep's.
---@field named? gridwit.Puzzle|string That puzzle as it was given.

local axes = {}

---The generator's options that a sweep passes on, besides `size`.
axes.GENERATOR_KEYS = { "answer", "style", "values", "weights" }

---A generator option as it is stored. Instances are made from this form, so that a row remakes its own exactly.
---@param key string
---@param value any
---@param name string
---@return any
function axes.generator_option(key, value, name)
    local checked = generation.OPTIONS[key](value, name)
    return labels.stored(key == "answer" and checked ~= "max" and checked[1] == checked[2] and checked[1] or checked)
end

---@param key string
---@param of "rules"|"generate"
---@param list any a list of values, or one that is no table
---@param name string
---@return gridwit.GivenAxis
local function make_axis(key, of, list, name)
    local axis, seen = { key = key, of = of, values = {}, given = {} }, {}
    local add = schema.list(function(value, item_name)
        local stored = value == rules.DEFAULT and "default" or labels.stored(value, "function " .. #axis.values + 1)
        if of == "generate" then
            stored = axes.generator_option(key, value, item_name)
        end
        local text = json.encode(stored)
        if not seen[text] then
            seen[text] = true
            table.insert(axis.values, stored)
            table.insert(axis.given, value)
        end
    end, 1)
    add(type(list) == "table" and list ~= rules.DEFAULT and list or { list }, name)
    return axis
end

---@param list any
---@return boolean # whether it begins with something like `{ "label", key = value }`
local function is_presets(list)
    local first = type(list) == "table" and list[1]
    return type(first) == "table" and first[1] ~= nil and first[2] == nil
end

---@param value table `{ label, key = value, ... }`
---@param name string
---@param options gridwit.SweepOptions
---@return gridwit.sweep.Preset preset
---@return table<string, any> generate
local function split_preset(value, name, options)
    local preset, generate, is_generators = { rules = {} }, {}, tables.positions(axes.GENERATOR_KEYS)
    for key, item in pairs(value) do
        if key == "size" or (options.vary or {})[key] ~= nil then
            errors.misuse("%s cannot set %s, which the sweep varies", name, key)
        elseif key == "puzzle" then
            preset.puzzle, preset.named = tool.puzzle(item, options.rule), item
        elseif is_generators[key] then
            generate[key] = axes.generator_option(key, item, name .. "." .. key)
        elseif key ~= 1 then
            preset.rules[key] = item
        end
    end
    return preset, generate
end

---An axis of the user's own. Rows hold its labels among their rules.
---@param key string
---@param options gridwit.SweepOptions
---@return gridwit.GivenAxis
local function make_preset_axis(key, options)
    local axis = { key = key, of = "rules", values = {}, given = {}, generate = {} }
    local add = schema.list(function(value, name)
        local label, place = schema.table(value, name)[1], #axis.values + 1
        if (type(label) ~= "string" and type(label) ~= "number") or tables.positions(axis.values)[label] then
            schema.refuse(label, name .. "[1]", "a label of its own: a string or a number")
        end
        axis.values[place] = labels.stored(label)
        axis.given[place], axis.generate[place] = split_preset(value, name, options)
    end)
    add(options.vary[key], "vary." .. key)
    return axis
end

---@param puzzle gridwit.Puzzle
---@return integer|integer[][]
local function default_size(puzzle)
    local input = games.of(puzzle).input
    local size = input:default_size()
    return size.rows == size.cols and size.rows or { input:size_option(size) }
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions
---@return table<string, "rules"|"generate"|"presets"> # what each varied key is a key of
local function classify(puzzle, options)
    local rule_keys, known, found = tables.names(puzzles.family(puzzle).keys), { size = "generate" }, {}
    for _, key in ipairs(axes.GENERATOR_KEYS) do
        known[key] = "generate"
    end
    for _, key in ipairs(rule_keys) do
        known[key] = key == "size" and known[key] or "rules"
    end
    for key, list in pairs(options.vary or {}) do
        if not known[key] and type(key) == "string" and is_presets(list) then
            known[key] = "presets"
        elseif not known[key] then
            local names = table.concat(tables.keys(known), ", ")
            errors.misuse("unknown key %s in vary; the known keys are %s", errors.show(key), names)
        elseif (known[key] == "rules" and (options.rule or {}) or options)[key] ~= nil then
            errors.misuse("%s is both given and varied: choose one", key)
        end
        found[key] = known[key]
    end
    return found
end

---The size, then the varied keys in order of name.
---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions
---@return gridwit.GivenAxis[]
function axes.gather(puzzle, options)
    local vary, kinds = options.vary or {}, classify(puzzle, options)
    local list = { make_axis("size", "generate", options.size or vary.size or default_size(puzzle), "size") }
    kinds.size = nil
    for _, key in ipairs(tables.keys(kinds)) do
        local kind = kinds[key]
        list[#list + 1] = kind == "presets" and make_preset_axis(key, options)
            or make_axis(key, kind --[[@as "rules"|"generate"]], vary[key], "vary." .. key)
    end
    return list
end

return axes
