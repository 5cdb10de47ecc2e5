-- What a report's plot shows: which parameter runs along it, and which points make each line of each panel.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.sweep.grid")
local labels = require("gridwit.sweep.labels")
local prose = require("gridwit.report.prose")
local summary = require("gridwit.report.summary")
local tables = require("gridwit.support.tables")
local units = require("gridwit.report.units")

---@class gridwit.report.Mark
---@field x number
---@field values gridwit.Statistics
---@field partial boolean Whether samples were stopped, so that the true figure is higher.

---@class gridwit.report.Line
---@field label string
---@field tint integer Lines with one label have one tint, in every panel.
---@field marks gridwit.report.Mark[]

---@class gridwit.report.Scale
---@field label string
---@field logarithmic boolean
---@field least number
---@field most number
---@field ticks { at: number, label: string }[]

---@class gridwit.report.Chart
---@field title string
---@field panels { title: string, lines: gridwit.report.Line[] }[]
---@field x gridwit.report.Scale
---@field y gridwit.report.Scale
---@field tints integer How many there are.
---@field graded boolean Whether the lines differ by a number, so that their colours should run in order.
---@field joined boolean Whether x is a number, so that marks may be joined.

local chart = {}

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
local function x_scale(report, points, key)
    local ticks, places, numeric = {}, {}, tables.positions(report.axes)[key] ~= nil
    for place, group in
        ipairs(grid.group(points, function(point)
            return labels.value(key, point.parameters[key])
        end))
    do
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
local function y_scale(points, metric)
    local least, most, ticks = math.huge, 0, {}
    for _, point in ipairs(points) do
        local values = point[metric]
        least, most = math.min(least, values.min > 0 and values.min or values.median), math.max(most, values.max)
    end
    local leads = most / least < 100 and { 1, 2, 5 } or { 1 }
    for power = math.floor(math.log(least, 10)) - 1, math.ceil(math.log(most, 10)) + 1 do
        for _, lead in ipairs(leads) do
            local at = lead * 10.0 ^ power
            ticks = at <= least * 0.99 and {} or ticks
            if #ticks < 2 or ticks[#ticks].at < most * 1.01 then
                ticks[#ticks + 1] = { at = at, label = units.METRICS[metric].show(at):gsub("%.0+ ", " ") }
            end
        end
    end
    return {
        label = "median " .. units.METRICS[metric].title,
        logarithmic = true,
        least = ticks[1].at,
        most = ticks[#ticks].at,
        ticks = thin_out(ticks, math.log(most / least) / (MOST_TICKS + 1), math.log),
    }
end

---@param report gridwit.Report
---@param contender string
---@return string? # its formula, if it has just one
local function formula_of(report, contender)
    local fits = tables.filter(report.fits, function(fit)
        return fit.contender == contender
    end)
    return #fits == 1 and prose.formula(fits[1], report.keys) or nil
end

---@param report gridwit.Report
---@param point gridwit.ReportPoint
---@return string
local function contender_label(report, point)
    local formula = formula_of(report, point.contender)
    return labels.printable(point.contender, WIDEST_LABEL) .. (formula and ": " .. formula or "")
end

---@param report gridwit.Report
---@return string[] # the parameters that take several values
local function varied_keys(report)
    return tables.filter(report.keys, function(key)
        return #grid.group(report.points, function(point)
            return labels.value(key, point.parameters[key])
        end) > 1
    end)
end

---With one varied parameter, each contender is a line. With more, each is a panel, and the others make its lines.
---@param report gridwit.Report
---@param others string[]
---@return fun(point: gridwit.ReportPoint): string panel_of
---@return fun(point: gridwit.ReportPoint): string line_of
local function arrangement(report, others)
    local function by_contender(point)
        return contender_label(report, point)
    end
    local function by_others(point)
        return labels.parameters(summary.parameters(point.parameters, others))
    end
    if #others == 0 then
        return by_others, by_contender
    end
    return by_contender, by_others
end

---@param report gridwit.Report
---@param x? string the parameter to run along the plot
---@return gridwit.report.Chart? chart
---@return string? message
---@return gridwit.Detail? detail
function chart.make(report, x)
    local points = tables.filter(report.points, function(point)
        return point[report.metric] and point[report.metric].median > 0
    end)
    if #points == 0 then
        return errors.failure(
            "unmet",
            "there is nothing to plot: no finished sample has %s",
            units.METRICS[report.metric].title
        )
    end
    local varied = varied_keys(report)
    x = x or report.axes[1] or varied[1] or "size"
    local others = tables.filter(varied, function(key)
        return key ~= x
    end)
    local panel_of, line_of = arrangement(report, others)
    local scale, places, joined = x_scale(report, points, x)
    local all_lines, tints = grid.group(points, line_of), {}
    for tint, line in ipairs(all_lines) do
        tints[line.key] = tint
    end
    local function mark_of(point)
        local at = places[labels.value(x, point.parameters[x])]
        return { x = at, values = point[report.metric], partial = point.unfinished.stopped ~= nil }
    end
    local panels = tables.map(grid.group(points, panel_of), function(panel)
        local lines = tables.map(grid.group(panel, line_of), function(line)
            return {
                label = labels.printable(line.key, 2 * WIDEST_LABEL),
                tint = tints[line.key],
                marks = tables.map(line, mark_of),
            }
        end)
        return { title = panel.key, lines = lines }
    end)
    return {
        title = report.title,
        panels = panels,
        x = scale,
        y = y_scale(points, report.metric),
        tints = #all_lines,
        graded = #others == 1 and tables.positions(report.axes)[others[1]] ~= nil,
        joined = joined,
    }
end

return chart
