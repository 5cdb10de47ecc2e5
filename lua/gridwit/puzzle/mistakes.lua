-- A definition's edge cases and mistakes, as tools take them.
local callbacks = require("gridwit.support.callbacks")
local compile = require("gridwit.puzzle.compile")
local errors = require("gridwit.support.errors")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local mistakes = {}

local RUN_MICROSECONDS = 1e5
local SLOWER = 100 -- A wrong solver that does this many times the right one's work is taken never to end.
local REPLACEABLE = { "answer", "prepare", "start", "moves", "goal", "world" }

local fields = {
    name = schema.string,
    about = schema.string,
    form_of = schema.string,
    rules = schema.table,
    times_out = schema.callback,
}
for _, name in ipairs(REPLACEABLE) do
    fields[name] = schema.callback
end
local check_mistake = schema.record(fields, { "name", "about" })

---@param model gridwit.Model
---@param key "edge_cases"|"mistakes"
---@return any[]
local function listed(model, key)
    if not model.call[key] then
        return model.definition[key] or {}
    end
    local list = model.call[key]()
    return type(list) == "table" and list or callbacks.refuse(key, model.definition[key], list, "a list")
end

---A text that cannot be read is the author's mistake, unless a variant has changed the format.
---@param model gridwit.Model
---@return any[] # instances or their tables, which the rules in force may yet refuse
function mistakes.edge_cases(model)
    local cases = {}
    for index, case in ipairs(listed(model, "edge_cases")) do
        local message
        if type(case) == "string" then
            case, message = model.input:read(case, function()
                return true
            end, { header = model.input.text.header ~= "none" })
        end
        if message and not model.rules.text then
            errors.misuse("definition.edge_cases[%d] cannot be read: %s", index, message)
        end
        cases[#cases + 1] = case
    end
    return cases
end

---@param wrong gridwit.WrongRules
---@return table # the fields of the definition that it replaces, or takes away
local function replacements(wrong)
    local replaced = {}
    for _, name in ipairs(REPLACEABLE) do
        replaced[name] = wrong[name]
    end
    if next(replaced) then
        replaced.estimate = false -- It is a promise about the true rules alone.
    end
    return replaced
end

---@param right fun(): gridwit.Game
---@param game fun(): gridwit.Game
---@param times_out? function
---@return fun(instance: any): string?
local function runner(right, game, times_out)
    return function(instance)
        if times_out and times_out(right().input:copy(instance)) then
            return "TLE"
        end
        local wrong = game()
        local returned, result = errors.attempt(wrong.trial, instance, nil, RUN_MICROSECONDS)
        if not returned then
            return "RE"
        elseif result and result.status == "endless" and right().solve(instance).status ~= "endless" then
            return "TLE"
        elseif result and result.status == "stopped" then
            local quick = right().trial(instance, nil, RUN_MICROSECONDS / SLOWER)
            return quick and quick.status ~= "stopped" and "TLE" or nil
        end
        return result and tostring(setmetatable(result, wrong.result_type))
    end
end

---@param make fun(): gridwit.Game
---@return fun(): gridwit.Game
local function once(make)
    local game
    return function()
        game = game or make()
        return game
    end
end

---Those that change nothing under the rules in force are left out.
---@param family gridwit.Family
---@param model gridwit.Model
---@return gridwit.Mistake[]
function mistakes.list(family, model)
    local list, all = {}, listed(model, "mistakes")
    if model.definition.solver and all[1] and all[1].run then -- A family may have written them out in full.
        return all
    end
    local right = once(function()
        return compile(family, model.rules)
    end)
    for index, given in ipairs(all) do
        local wrong = check_mistake(given, ("definition.mistakes[%d]"):format(index))
        local changed, replaced = rules.change(family, model.rules, wrong.rules or {}), replacements(wrong)
        local game = once(function()
            return compile(family, changed, replaced)
        end)
        if next(replaced) or wrong.times_out or not tables.same(changed, model.rules) then
            local times_out = wrong.times_out and model.bind("times_out", wrong.times_out)
            local run = runner(right, game, times_out)
            list[#list + 1] =
                { name = wrong.name, about = wrong.about, form_of = wrong.form_of, run = run, game = game }
        end
    end
    return list
end

return mistakes
