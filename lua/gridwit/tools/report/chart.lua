-- What a report's plot shows: which parameter runs along it, and which points make each line of each panel.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.tools.sweep.grid")
local labels = require("gridwit.tools.sweep.labels")
local prose = require("gridwit.tools.report.prose")
local scales = require("gridwit.tools.report.scales")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")
local units = require("gridwit.tools.report.units")

---@class gridwit.report.Mark
---@field x number
---@field values gridwit.Statistics
---@field partial boolean Whether samples were stopped, so that the true figure is higher.

---@class gridwit.report.Line
---@field label string
---@field tint integer Lines with one label have one tint, in every panel.
---@field marks gridwit.report.Mark[]

---@class gridwit.report.Chart
---@field title string
---@field panels { title: string, lines: gridwit.report.Line[] }[]
---@field x gridwit.report.Scale
---@field y gridwit.report.Scale
---@field tints integer How many there are.
---@field graded boolean Whether the lines differ by a number, so that their colours should run in order.
---@field joined boolean Whether x is a number, so that marks may be joined.

local chart = {}

local WIDEST_LABEL = 40

---@param report gridwit.Report
---@param contender string
---@return string? # its formula, if it has just one
local function formula_of(report, contender)
    local fits = tables.filter(report.fits, function(fit)
        return fit.contender == contender
    end)
    local formula = #fits == 1 and prose.formula(fits[1], report.keys) or nil
    if formula and fits[1].metric ~= report.metric then
        formula = formula .. " in CPU time"
    end
    for _, growth in pairs(formula and fits[1].growth or {}) do
        if growth.rival then
            return formula .. " (uncertain)"
        end
    end
    return formula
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
    local scale, places, joined = scales.x(report, points, x)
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
        y = scales.y(points, report.metric),
        tints = #all_lines,
        graded = #others == 1 and tables.positions(report.axes)[others[1]] ~= nil,
        joined = joined,
    }
end

return chart
