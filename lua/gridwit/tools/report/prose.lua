-- A report as text: the table of points, and the fitted growth.
local characters = require("gridwit.support.characters")
local counted = require("gridwit.support.counted")
local labels = require("gridwit.tools.sweep_file.labels")
local metrics = require("gridwit.tools.report.metrics")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

local prose = {}

local COLUMNS = {
    cost = { "timed", "median", "mean", "stddev", "min", "max" },
    number = { "values", "mean", "95% interval", "stddev", "median", "min", "max" },
    share = { "values", "share", "95% interval" },
}
local WIDEST_LABEL = 48

---@param counts table<string, integer>
---@return string[] # such as "2 stopped"
local function by_status(counts)
    return tables.map(tables.keys(counts), function(status)
        return counts[status] .. " " .. labels.printable(status, WIDEST_LABEL)
    end)
end

---@param metric gridwit.report.Metric
---@param point gridwit.ReportPoint
---@return string
local function remarks(metric, point)
    local lacking, words = point.samples - point.values, by_status(point.unfinished)
    if lacking > (metric.kind == "cost" and point.samples - point.timed or 0) then
        local reasons = tables.overlay(point.lacking)
        reasons.solved = nil
        local why = next(reasons) and " (" .. table.concat(by_status(reasons), ", ") .. ")" or ""
        words = { lacking .. " with no value" .. why }
    end
    words[#words + 1] = point.disagrees and "DISAGREE" or nil
    return table.concat(words, ", ")
end

---@param metric gridwit.report.Metric
---@param point gridwit.ReportPoint
---@return table<string, string> # by column, where it has a figure
local function figures_of(metric, point)
    local found = summary.statistics(point, metric) or {}
    local cells = { timed = point.timed .. "/" .. point.samples, values = point.values .. "/" .. point.samples }
    local margin = point.low and point.high / 2 - point.low / 2
    for name, value in pairs(found) do
        local is_exact = name ~= "mean" and name ~= "stddev" and value % 0.5 == 0
        cells[name] = metric.show(value, not is_exact and margin or nil)
    end
    if margin then
        cells["95% interval"] = metric.show(point.low, margin) .. " to " .. metric.show(point.high, margin)
    end
    cells.share = cells.mean
    return cells
end

---@param report gridwit.report.Analysis
---@param point gridwit.ReportPoint
---@return string[]
local function point_cells(report, point)
    local cells = tables.map(report.keys, function(key)
        return labels.printable(labels.value(key, point.parameters[key]), WIDEST_LABEL)
    end)
    cells[#cells + 1] = labels.printable(point.contender)
    local by_column = figures_of(report.shown, point)
    for _, name in ipairs(COLUMNS[report.shown.kind]) do
        cells[#cells + 1] = by_column[name] or "-"
    end
    cells[#cells + 1] = remarks(report.shown, point)
    return cells
end

---@param report gridwit.report.Analysis
---@return string
local function point_table(report)
    local heading, names = tables.map(report.keys, labels.printable), COLUMNS[report.shown.kind]
    table.move({ "contender", table.unpack(names) }, 1, #names + 1, #heading + 1, heading)
    local rows = { heading }
    for _, point in ipairs(report.points) do
        rows[#rows + 1] = point_cells(report, point)
    end
    local function is_figure(col)
        return col ~= #report.keys + 1 and col <= #heading
    end
    return table.concat(characters.align(rows, is_figure), "\n")
end

---A base near 1 needs more decimals to say anything.
---@param growth gridwit.Growth
---@return string value
---@return string error
local function figures(growth)
    local gap = growth.base and math.max(math.abs(growth.base - 1), 1e-12) or 1
    local template = ("%%.%df"):format(math.max(2, 1 - math.floor(math.log(gap, 10))))
    return template:format(growth.exponent or growth.base), template:format(growth.error)
end

---Such as "size^1.98 * 4.01^max_moves"; nothing unless every axis has a shape.
---@param fit gridwit.Fit
---@param keys string[] in the order to write them
---@return string?
function prose.formula(fit, keys)
    local terms = {}
    for _, key in ipairs(fit.factor and keys or {}) do
        local growth, name = fit.growth[key] or {}, labels.printable(key)
        terms[#terms + 1] = growth.exponent and name .. "^" .. figures(growth)
            or growth.base and figures(growth) .. "^" .. name
            or nil
    end
    return #terms > 0 and table.concat(terms, " * ") or nil
end

---@param growth gridwit.Growth
---@return string
local function growth_in_words(growth)
    if growth.kind == "unknown" then
        return "too little data: it takes 3 values above 0 with no stopped sample"
    elseif growth.kind == "flat" then
        return "no clear growth"
    end
    local words = { ("%s, %s %s +/- %s"):format(growth.kind, growth.base and "base" or "exponent", figures(growth)) }
    if growth.fixed_share then
        words[#words + 1] = (", over a fixed cost (%.0f%% at the low end)"):format(100 * growth.fixed_share)
    end
    if growth.rival then
        words[#words + 1] = "\n    (the shape is uncertain: a wider range of values would tell)"
    end
    return table.concat(words)
end

---@param report gridwit.report.Analysis
---@param fit gridwit.Fit
---@return string
local function fit_in_words(report, fit)
    local name = labels.printable(fit.contender)
        .. (next(fit.parameters) and " " or "")
        .. labels.parameters(fit.parameters)
    local points = counted(fit.points, "point")
    if not fit.r_squared then
        return ("%s: too little data for a fit (%s with no stopped sample)"):format(name, points)
    end
    local formula = prose.formula(fit, report.keys)
    local whole = fit.factor and report.shown.show(fit.factor) .. (formula and " * " .. formula or "")
    local lines = {
        ("%s: %s(%s, R^2 %.3f, scatter x%.2f)"):format(
            name,
            whole and whole .. "  " or "",
            points,
            fit.r_squared,
            fit.scatter
        ),
    }
    for _, key in ipairs(report.keys) do
        lines[#lines + 1] = fit.growth[key]
            and ("  %s: %s"):format(labels.printable(key), growth_in_words(fit.growth[key]))
    end
    if fit.metric ~= report.metric then
        lines[#lines + 1] = "  (fitted to CPU time, since other work held up some solves; --metric wall overrides)"
    end
    return table.concat(lines, "\n")
end

---@param report gridwit.report.Analysis
---@return string # with its final newline
function prose.text(report)
    local metric = report.shown
    if metric.kind ~= "cost" then
        return ("%s: %s\n\n%s\n"):format(report.title, metrics.headline(metric), point_table(report))
    end
    local fits = tables.map(report.fits, function(fit)
        return fit_in_words(report, fit)
    end)
    return table.concat({
        ("%s: %s of one solve\n%s"):format(report.title, metric.title, table.concat(report.machines, "\n")),
        point_table(report),
        #fits > 0 and ("Growth of the median %s\n%s"):format(metric.title, table.concat(fits, "\n"))
            or "Too little data to fit growth: no size or varied value takes several numbers.",
    }, "\n\n") .. "\n"
end

return prose
