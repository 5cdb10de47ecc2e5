-- The range and ticks of a plot's axes.
local grid = require("gridwit.tools.sweep.grid")
local labels = require("gridwit.tools.sweep.labels")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")
local units = require("gridwit.tools.report.units")

---@class gridwit.report.Scale
---@field label string
---@field logarithmic boolean
---@field least number
---@field most number
---@field ticks { at: number, label: string }[]

local scales = {}

local MOST_TICKS, WIDEST_LABEL, MARGIN = 9, 40, 0.05

---@param ticks table[]
---@param least_gap number between two that are kept
---@param scale fun(at: number): number
---@return table[]
local function thin_out(ticks, least_gap, scale)
    local last = -math.huge
    return tables.filter(ticks, function(tick)
        local fits = scale(tick.at) - last >= least_gap * 0.999
        last = fits and scale(tick.at) or last
        return fits
    end)
end

---@param key string
---@param ticks { at: number, label: string }[] one for each value, in order
---@param logarithmic boolean
---@return gridwit.report.Scale
local function numeric_scale(key, ticks, logarithmic)
    local forth, back = logarithmic and math.log or tonumber, logarithmic and math.exp or tonumber
    local least, most = forth(ticks[1].at), forth(ticks[#ticks].at)
    local span = most > least and most - least or 1
    return {
        label = key,
        logarithmic = logarithmic,
        least = back(least - span * MARGIN),
        most = back(most + span * MARGIN),
        ticks = thin_out(ticks, span / (MOST_TICKS + 3), forth),
    }
end

---A polynomial is a straight line on a logarithmic axis, and an exponential on a plain one.
---@param report gridwit.Report
---@param key string
---@param ticks { at: number }[]
---@return boolean
local function wants_logarithm(report, key, ticks)
    local votes = 0
    for _, fit in ipairs(report.fits) do
        local growth = fit.growth[key]
        votes = votes + (growth.exponent and 1 or growth.base and -1 or 0)
    end
    return ticks[1].at > 0 and (votes > 0 or (votes == 0 and ticks[#ticks].at >= 50 * ticks[1].at))
end

---Values that are not all numbers stand evenly spaced, in the table's order.
---@param report gridwit.Report
---@param points gridwit.ReportPoint[]
---@param key string
---@return gridwit.report.Scale scale
---@return table<string, number> places by each value's label
---@return boolean numeric
function scales.x(report, points, key)
    local ticks, places, numeric = {}, {}, tables.positions(report.axes)[key] ~= nil
    local groups = grid.group(points, function(point)
        return labels.value(key, point.parameters[key])
    end)
    for place, group in ipairs(groups) do
        local at = summary.position(key, group[1].parameters[key])
        ticks[place], numeric = { at = at, order = place, label = group.key }, numeric and at ~= nil
    end
    table.sort(ticks, function(first, second)
        local left, right = first.at or math.huge, second.at or math.huge
        return left < right or (left == right and first.order < second.order)
    end)
    for place, tick in ipairs(ticks) do
        tick.at = numeric and tick.at or place
        places[tick.label], tick.label = tick.at, labels.printable(tick.label, WIDEST_LABEL)
    end
    if numeric then
        return numeric_scale(key, ticks, wants_logarithm(report, key, ticks)), places, true
    end
    return { label = key, logarithmic = false, least = 0.5, most = #ticks + 0.5, ticks = ticks }, places, false
end

---Logarithmic, from one round figure to another.
---@param points gridwit.ReportPoint[]
---@param metric string
---@return gridwit.report.Scale
function scales.y(points, metric)
    local least, most, ticks = math.huge, 0, {}
    for _, point in ipairs(points) do
        local values = point[metric]
        least, most = math.min(least, values.min > 0 and values.min or values.median), math.max(most, values.max)
    end
    for power = math.floor(math.log(least, 10)) - 1, math.ceil(math.log(most, 10)) + 1 do
        for _, lead in ipairs({ 1, 2, 5 }) do
            local at = lead * 10.0 ^ power
            ticks = at <= least * 0.99 and {} or ticks
            if #ticks < 2 or ticks[#ticks].at < most * 1.01 then
                ticks[#ticks + 1] = { at = at, lead = lead, label = units.METRICS[metric].show(at):gsub("%.0+ ", " ") }
            end
        end
    end
    local shown = tables.filter(ticks, function(tick)
        return tick.lead == 1 or most / least < 100
    end)
    return {
        label = "median " .. units.METRICS[metric].title,
        logarithmic = true,
        least = ticks[1].at,
        most = ticks[#ticks].at,
        ticks = thin_out(shown, math.log(most / least) / (MOST_TICKS + 1), math.log),
    }
end

return scales
