-- A puzzle's rules: its family's keys, and those that every puzzle has.
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

local rules = {}

---Given as a key's value, restores its default.
rules.DEFAULT = setmetatable({}, {
    __tostring = function()
        return "gridwit.DEFAULT"
    end,
})

rules.check_limits = schema.record({
    rows = schema.range(1, 100000000),
    cols = schema.range(1, 10000),
    square = schema.boolean,
    values = schema.list(schema.integer(), 1),
    solvable = schema.boolean,
    check = schema.callback,
})

rules.check_judge = schema.record({
    site = schema.string,
    seconds = schema.positive,
    megabytes = schema.positive,
    guessed = schema.boolean,
    output = schema.callback,
    checker = schema.callback,
    tolerance = schema.number(0),
})

---@type gridwit.Key[]
rules.COMMON_KEYS = {
    { name = "name", about = "what the new puzzle is called", check = schema.string },
    { name = "about", about = "its goal, in a sentence", check = schema.string },
    { name = "judge", about = "changes to the judge's time, memory, output or checker", check = rules.check_judge },
    { name = "text", about = "changes to the judge's format", check = text.check },
    { name = "limits", about = "changes to the judge's limits", check = rules.check_limits },
}

---@param family gridwit.Family
---@return table<string, any>
function rules.defaults(family)
    local defaults = {}
    for _, key in ipairs(family.keys) do
        defaults[key.name] = tables.copy(key.default)
    end
    return defaults
end

---@param family gridwit.Family
---@param name any
---@return gridwit.Key
local function find_key(family, name)
    local keys = tables.append(tables.overlay(family.keys), rules.COMMON_KEYS)
    local known = table.concat(tables.names(keys), ", ")
    return tables.named(keys, name)
        or errors.misuse("unknown rule key %s; the known keys are %s", errors.show(name), known)
end

---@param family gridwit.Family
---@param base table<string, any>
---@param changes table<string, any>
---@return table<string, any>
function rules.change(family, base, changes)
    local changed = tables.copy(base)
    for name, value in pairs(schema.table(changes, "rules")) do
        local key = find_key(family, name)
        if value == rules.DEFAULT then
            changed[name] = tables.copy(key.default)
        elseif name == "text" or name == "limits" or key.check == rules.check_judge then
            changed[name] = tables.overlay(changed[name], key.check(value, name))
        else
            changed[name] = key.check(value, name)
        end
    end
    return changed
end

return rules
