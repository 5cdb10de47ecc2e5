-- The statistics of each point of a sweep.
local grid = require("gridwit.tools.sweep.grid")
local labels = require("gridwit.tools.sweep.labels")
local regression = require("gridwit.tools.report.regression")
local shape = require("gridwit.tools.sweep.shape")
local tables = require("gridwit.support.tables")

---@class gridwit.Statistics
---@field median number
---@field mean number
---@field stddev? number Of the sample; absent for a single value.
---@field min number
---@field max number

---@class gridwit.ReportPoint
---@field contender string
---@field parameters table<string, any> The size, and whatever was varied.
---@field samples integer
---@field timed integer How many of them finished. The statistics are of these alone.
---@field unfinished table<string, integer> The rest, counted by status.
---@field disagrees boolean
---@field wall? gridwit.Statistics Seconds.
---@field cpu? gridwit.Statistics Seconds.
---@field states? gridwit.Statistics

local summary = {}

local FIELDS = { wall = "wall_seconds", cpu = "cpu_seconds", states = "states" }

---@param values number[] which it sorts
---@return gridwit.Statistics?
local function statistics(values)
    local count = #values
    if count == 0 then
        return nil
    end
    table.sort(values)
    return {
        median = values[(count + 1) // 2] / 2 + values[count // 2 + 1] / 2,
        mean = regression.mean(values),
        stddev = count > 1 and math.sqrt(regression.squares(values) / (count - 1)) or nil,
        min = values[1],
        max = values[count],
    }
end

---Where a parameter's value lies on a numeric axis, if anywhere. A rectangle counts as the square of its area.
---@param key string
---@param value any
---@return number?
function summary.position(key, value)
    if key == "size" and type(value) == "table" and math.type(value[1]) and math.type(value[2]) then
        return math.sqrt(math.abs(1.0 * value[1] * value[2]))
    end
    return type(value) == "number" and math.abs(value) < math.huge and value or nil
end

---@param rows gridwit.SweepRow[]
---@param description? gridwit.SweepDescription
---@return string[] # the size, then the varied keys by name
function summary.keys(rows, description)
    local varied = {}
    for _, axis in ipairs(description and description.vary or {}) do
        varied[axis.key] = true
    end
    for _, row in ipairs(rows) do
        for key, value in pairs(row.generate) do
            varied[key] = varied[key] or not tables.same(value, rows[1].generate[key]) and key ~= "seed" or nil
        end
        for key in pairs(row.rules) do
            varied[key] = true
        end
    end
    varied.size = nil
    return { "size", table.unpack(tables.keys(varied)) }
end

---@param given table<string, any>
---@param keys string[]
---@return table<string, any> # only these keys
function summary.parameters(given, keys)
    local chosen = {}
    for _, key in ipairs(keys) do
        chosen[key] = given[key]
    end
    return chosen
end

---@param rows gridwit.SweepRow[] of one point and contender
---@param keys string[]
---@return gridwit.ReportPoint
local function summarise(rows, keys)
    local point = { contender = rows[1].contender, samples = #rows, timed = 0, unfinished = {} }
    local values = { wall = {}, cpu = {}, states = {} }
    point.parameters = summary.parameters(tables.overlay(rows[1].generate, rows[1].rules), keys)
    for _, row in ipairs(rows) do
        if shape.FINISHED[row.status] then
            point.timed = point.timed + 1
            for metric, field in pairs(FIELDS) do
                values[metric][#values[metric] + 1] = row[field] or nil
            end
        else
            point.unfinished[row.status] = (point.unfinished[row.status] or 0) + 1
        end
    end
    for metric in pairs(FIELDS) do
        point[metric] = statistics(values[metric])
    end
    return point
end

---By each parameter in turn, numbers first and the rest as the sweep lists them; then likewise by contender.
---@param points gridwit.ReportPoint[]
---@param keys string[]
---@param description? gridwit.SweepDescription
local function sort(points, keys, description)
    local contenders, ranks = tables.positions(tables.names(description and description.contenders or {})), {}
    local listed = {}
    for _, axis in ipairs(description and description.vary or {}) do
        for place, value in ipairs(axis.values) do
            listed[labels.parameters({ [axis.key] = value })] = place
        end
    end
    for _, point in ipairs(points) do
        local rank = {}
        for _, key in ipairs(keys) do
            rank[#rank + 1] = summary.position(key, point.parameters[key]) or math.huge
            rank[#rank + 1] = listed[labels.parameters({ [key] = point.parameters[key] })] or 0
            rank[#rank + 1] = labels.value(key, point.parameters[key])
        end
        ranks[point] = table.move({ contenders[point.contender] or 0, point.contender }, 1, 2, #rank + 1, rank)
    end
    table.sort(points, function(first, second)
        for place, value in ipairs(ranks[first]) do
            if value ~= ranks[second][place] then
                return value < ranks[second][place]
            end
        end
        return false
    end)
end

---@param merged gridwit.Merged
---@param keys string[]
---@param disagreements gridwit.Disagreement[]
---@return gridwit.ReportPoint[]
function summary.points(merged, keys, disagreements)
    local disputed = {}
    for _, disagreement in ipairs(disagreements) do
        for contender in pairs(disagreement.answers) do
            disputed[grid.point_key(disagreement) .. contender] = true
        end
    end
    local groups = grid.group(merged.rows, function(row)
        return grid.point_key(row) .. row.contender
    end)
    local points = tables.map(groups, function(group)
        return tables.overlay(summarise(group, keys), { disagrees = disputed[group.key] or false })
    end)
    sort(points, keys, merged.description)
    return points
end

---The keys that can be an axis: those that take two numbers or more, the one with most first.
---@param points gridwit.ReportPoint[]
---@param keys string[]
---@return string[]
function summary.numeric_keys(points, keys)
    local counts, places = {}, tables.positions(keys)
    local numeric = tables.filter(keys, function(key)
        local seen = {}
        for _, point in ipairs(points) do
            seen[summary.position(key, point.parameters[key]) or math.huge] = true
        end
        seen[math.huge] = nil
        counts[key] = #tables.keys(seen)
        return counts[key] > 1
    end)
    table.sort(numeric, function(first, second)
        return counts[first] > counts[second] or (counts[first] == counts[second] and places[first] < places[second])
    end)
    return numeric
end

---A point's parameters without these.
---@param point gridwit.ReportPoint
---@param keys string[]
---@return table<string, any>
function summary.other_parameters(point, keys)
    local others = tables.overlay(point.parameters)
    for _, key in ipairs(keys) do
        others[key] = nil
    end
    return others
end

return summary
