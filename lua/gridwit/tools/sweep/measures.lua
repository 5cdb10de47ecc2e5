-- The user's own measures: what a sweep's `measure` key names, and their values on one sample.
local errors = require("gridwit.support.errors")
local fingerprint = require("gridwit.tools.sweep.fingerprint")
local schema = require("gridwit.support.schema")
local script = require("gridwit.tools.sweep.script")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")

---Returns nil if the sample has no value.
---@alias gridwit.MeasureFunction fun(instance: any, result: gridwit.Result, puzzle: gridwit.Puzzle): number|boolean|nil

---@class gridwit.sweep.Measure
---@field name string
---@field digest string
---@field take gridwit.MeasureFunction

local measures = {}

local BUILT_IN = tables.positions(shape.METRICS)

---@param given any
---@param key string where it came from
---@param source? string the text of its file
---@return gridwit.sweep.Measure[] # by name
local function of_table(given, key, source)
    if type(given) ~= "table" then
        schema.refuse(given, key, "a table of functions by name")
    end
    for name, take in pairs(given) do
        if type(name) ~= "string" or name == "" or not utf8.len(name) then
            schema.refuse(name, "each key of " .. key, "a measure's name in UTF-8")
        elseif BUILT_IN[name] then
            errors.misuse("%s has the key '%s', which names a built-in metric: choose another", key, name)
        end
        schema.callback(take, "the measure " .. errors.show(name))
    end
    return tables.map(tables.keys(given), function(name)
        local digest = source and fingerprint.text(source) or fingerprint.contents({ given[name] })
        return { name = name, take = given[name], digest = digest }
    end)
end

---@param given any a table of functions, a file that returns one, or nothing
---@return gridwit.sweep.Measure[]? measures
---@return string? message
---@return gridwit.Detail? detail
function measures.gather(given)
    if type(given) ~= "string" then
        return of_table(given == nil and {} or given, "options.measure")
    end
    local loaded, message, detail = script.run(given)
    if not loaded then
        return nil, message, detail
    end
    return of_table(loaded.value, "what " .. given .. " returns", loaded.source)
end

---Says what went wrong, starting with a line of the user's: the one at fault if known, or else the measure's first.
---@param measure gridwit.sweep.Measure
---@param problem string
---@param sample string which one it went wrong on
---@return string
function measures.blame(measure, problem, sample)
    local defined = debug.getinfo(measure.take, "S")
    local is_placed = defined.what == "C" or problem:sub(1, #defined.short_src + 1) == defined.short_src .. ":"
    local place = is_placed and "" or ("%s:%d: "):format(defined.short_src, defined.linedefined)
    return ("%s%s (in the measure %s, on %s)"):format(place, problem, errors.show(measure.name), sample)
end

---Raises if the measure does, or if what it returns is no value.
---@param measure gridwit.sweep.Measure
---@param instance any
---@param result gridwit.Result
---@param puzzle gridwit.Puzzle
---@return number|boolean|nil
function measures.take(measure, instance, result, puzzle)
    local value = measure.take(instance, result, puzzle)
    if value ~= nil and not shape.is_measured(value) then
        local shown = value ~= value and "nan" or errors.show(value)
        error("a measure must return a finite number, a boolean or nil, not " .. shown, 0)
    end
    return value
end

return measures
