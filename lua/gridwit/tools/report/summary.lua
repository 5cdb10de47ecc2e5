-- The statistics of each point of a sweep.
local design = require("gridwit.tools.sweep_file.design")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local statistics = require("gridwit.tools.report.statistics")
local tables = require("gridwit.support.tables")

---@class gridwit.ReportPoint
---@field contender string
---@field parameters table<string, any> The size, and whatever was varied.
---@field samples integer
---@field timed integer How many of them finished.
---@field unfinished table<string, integer> The rest, counted by status.
---@field disagrees boolean
---@field wall? gridwit.Statistics Seconds.
---@field cpu? gridwit.Statistics Seconds.
---@field states? gridwit.Statistics
---@field answer? gridwit.Statistics
---@field solved gridwit.Statistics With 1 for a sample that was solved, and 0 for any other.
---@field measures table<string, gridwit.Statistics> With 1 for true, and 0 for false.
---@field values integer How many samples have a value of the report's metric.
---@field lacking table<string, integer> The rest, counted by status.
---@field low? number The 95% confidence interval of that metric's mean.
---@field high? number

local summary = {}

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
    for _, row in ipairs(description and {} or rows) do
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

---@param point gridwit.ReportPoint
---@param metric gridwit.report.Metric
---@return gridwit.Statistics?
function summary.statistics(point, metric)
    return (metric.is_measure and point.measures or point)[metric.name]
end

---@param counts table<string, integer>
---@param row gridwit.SweepRow
local function count_status(counts, row)
    counts[row.status] = (counts[row.status] or 0) + 1
end

---With a value too great for a float there are none, since the rest would give too low a mean.
---@param rows gridwit.SweepRow[]
---@param metric gridwit.report.Metric
---@return number[] values
---@return table<string, integer> lacking the rows that have none, by status
local function values_of(rows, metric)
    local values, lacking, overflows = {}, {}, false
    for _, row in ipairs(rows) do
        local value = metric.value(row)
        if value then
            values[#values + 1], overflows = value, overflows or value == math.huge or value == -math.huge
        else
            count_status(lacking, row)
        end
    end
    return overflows and {} or values, lacking
end

---@param report gridwit.report.Analysis
---@param rows gridwit.SweepRow[] of one point and contender
---@return gridwit.ReportPoint
local function summarise(report, rows)
    local point = { contender = rows[1].contender, samples = #rows, timed = 0, unfinished = {}, measures = {} }
    point.parameters = summary.parameters(tables.overlay(rows[1].generate, rows[1].rules), report.keys)
    for _, row in ipairs(rows) do
        if shape.FINISHED[row.status] then
            point.timed = point.timed + 1
        else
            count_status(point.unfinished, row)
        end
    end
    for _, metric in ipairs(report.available) do
        local values, lacking = values_of(rows, metric)
        local found, holder = statistics.of(values), metric.is_measure and point.measures or point
        holder[metric.name] = found
        if metric == report.shown then
            report.values[point], point.values, point.lacking = values, #values, lacking
            if found then
                point.low, point.high = metric.interval(found, #values)
            end
        end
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

---Also fills in the report's `values`.
---@param report gridwit.report.Analysis
---@return gridwit.ReportPoint[]
function summary.points(report)
    local disputed = {}
    for _, disagreement in ipairs(report.disagreements) do
        for contender in pairs(disagreement.answers) do
            disputed[design.point_key(disagreement) .. contender] = true
        end
    end
    local groups = tables.group(report.rows, function(row)
        return design.point_key(row) .. row.contender
    end)
    local points = tables.map(groups, function(group)
        local point = summarise(report, group)
        point.disagrees = disputed[group.key] or false
        return point
    end)
    sort(points, report.keys, report.description)
    return points
end

---@param report gridwit.Report
---@return string[] # the parameters that take several values
function summary.varied_keys(report)
    return tables.filter(report.keys, function(key)
        return #tables.group(report.points, function(point)
            return labels.value(key, point.parameters[key])
        end) > 1
    end)
end

---@param report gridwit.Report
---@return boolean # whether it has more than one contender
function summary.has_rivals(report)
    return #tables.group(report.points, function(point)
        return point.contender
    end) > 1
end

---The keys that can be an axis: those that take two numbers or more, the one with most first.
---@param points gridwit.ReportPoint[]
---@param keys string[]
---@return string[]
function summary.numeric_keys(points, keys)
    local counts = {}
    local numeric = tables.filter(keys, function(key)
        local seen = {}
        for _, point in ipairs(points) do
            seen[summary.position(key, point.parameters[key]) or math.huge] = true
        end
        seen[math.huge] = nil
        counts[key] = #tables.keys(seen)
        return counts[key] > 1
    end)
    return tables.sort_by(numeric, function(key)
        return -counts[key]
    end)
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
