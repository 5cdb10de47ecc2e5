-- What a report's plot shows: which parameter runs along it, and which points make each line of each panel.
local labels = require("gridwit.tools.sweep_file.labels")
local metrics = require("gridwit.tools.report.metrics")
local prose = require("gridwit.tools.report.prose")
local scales = require("gridwit.tools.report.scales")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

---@class gridwit.report.Mark
---@field x number
---@field y number
---@field low number The foot of its error bar; or the left edge of a histogram's bar.
---@field high number
---@field label? string What such a bar counts.
---@field count? integer
---@field partial boolean Whether samples were stopped, so that the figure is only of the quick ones.

---@class gridwit.report.Line
---@field label string
---@field tint integer Lines with one label have one tint, in every panel.
---@field marks gridwit.report.Mark[]

---@class gridwit.report.Chart
---@field title string
---@field footnote string
---@field panels { title: string, note: string?, lines: gridwit.report.Line[] }[]
---@field x gridwit.report.Scale
---@field y gridwit.report.Scale
---@field across? integer How many panels belong in a row.
---@field tints integer How many there are.
---@field graded boolean Whether the lines differ by a number, so that their colours should run in order.
---@field form "lines"|"points"|"bars" Marks are joined if x is a number.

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

---@param report gridwit.report.Analysis
---@param point gridwit.ReportPoint
---@return string
local function contender_label(report, point)
    local formula = formula_of(report, point.contender)
    return labels.printable(point.contender, WIDEST_LABEL) .. (formula and ": " .. formula or "")
end

---With one varied parameter, each contender is a line. With more, each is a panel, and the others make its lines.
---@param report gridwit.report.Analysis
---@param others string[]
---@return fun(point: gridwit.ReportPoint): string panel_of
---@return fun(point: gridwit.ReportPoint): string line_of
local function arrangement(report, others)
    local is_named = report.shown.kind == "cost" or summary.has_rivals(report)
    local function by_contender(point)
        return is_named and contender_label(report, point) or ""
    end
    local function by_others(point)
        return labels.parameters(summary.parameters(point.parameters, others))
    end
    if #others == 0 then
        return by_others, by_contender
    end
    return by_contender, by_others
end

---@param report gridwit.report.Analysis
---@return gridwit.ReportPoint[] # those that can be drawn: a cost of 0 has no logarithm
function chart.points(report)
    return tables.filter(report.points, function(point)
        local found = summary.statistics(point, report.shown)
        return found and (report.shown.kind ~= "cost" or found.median > 0)
    end)
end

---@param metric gridwit.report.Metric
---@param point gridwit.ReportPoint
---@param x number
---@return gridwit.report.Mark
local function mark_of(metric, point, x)
    local found, partial = assert(summary.statistics(point, metric)), point.unfinished.stopped ~= nil
    if metric.kind == "cost" then
        return { x = x, y = found.median, low = found.min, high = found.max, partial = partial }
    end
    return { x = x, y = found.mean, low = point.low or found.mean, high = point.high or found.mean, partial = partial }
end

---@param report gridwit.report.Analysis
---@return string
local function footnote(report)
    local stopped, lacking, samples = false, 0, 0
    for _, point in ipairs(report.points) do
        stopped = stopped or (point.values > 0 and point.unfinished.stopped ~= nil)
        lacking, samples = lacking + point.samples - point.values, samples + point.samples
    end
    local is_cost = report.shown.kind == "cost"
    return (is_cost and "Bars run from the least sample to the greatest." or "Bars are 95% confidence intervals.")
        .. (lacking > 0 and (" %d of %d samples have no value."):format(lacking, samples) or "")
        .. (stopped and " Hollow: some were stopped." or "")
end

---@param report gridwit.report.Analysis
---@param points gridwit.ReportPoint[] at least one
---@param x? string the parameter to run along the plot
---@return gridwit.report.Chart
function chart.make(report, points, x)
    local varied = summary.varied_keys(report)
    x = x or report.axes[1] or varied[1] or "size"
    local others = tables.filter(varied, function(key)
        return key ~= x
    end)
    local panel_of, line_of = arrangement(report, others)
    local scale, places, joined = scales.x(report, points, x)
    local all_lines, tints, marks = tables.group(points, line_of), {}, {}
    for tint, line in ipairs(all_lines) do
        tints[line.key] = tint
    end
    local panels = tables.map(tables.group(points, panel_of), function(panel)
        local lines = tables.map(tables.group(panel, line_of), function(line)
            local own = tables.map(line, function(point)
                return mark_of(report.shown, point, places[labels.value(x, point.parameters[x])])
            end)
            tables.append(marks, own)
            return { label = labels.printable(line.key, 2 * WIDEST_LABEL), tint = tints[line.key], marks = own }
        end)
        return { title = panel.key, lines = lines }
    end)
    local y = tables.overlay(scales.y(marks, report.shown), { label = metrics.headline(report.shown) })
    for _, mark in ipairs(marks) do -- A bar may reach below 0, where a logarithmic axis does not.
        mark.low, mark.high = math.max(mark.low, y.least), math.min(mark.high, y.most)
    end
    return {
        title = report.title,
        footnote = footnote(report),
        panels = panels,
        x = scale,
        y = y,
        tints = #all_lines,
        graded = #others == 1 and tables.positions(report.axes)[others[1]] ~= nil,
        form = joined and "lines" or "points",
    }
end

return chart
