-- A report's points as CSV, under hyperfine's column names where they apply. Times are in seconds.
local json = require("gridwit.support.json")
local labels = require("gridwit.tools.sweep_file.labels")
local metrics = require("gridwit.tools.report.metrics")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

local csv = {}

local OF_TIMES =
    { "command", "mean", "stddev", "median", "min", "max", "cpu", "states", "samples", "timed", "disagree" }
local OF_OTHERS =
    { "command", "mean", "stddev", "median", "min", "max", "low", "high", "metric", "samples", "values", "disagree" }

---Spreadsheets run a cell that starts with one of `= + - @` as a formula, unless an apostrophe comes first. Some also
---split cells at semicolons, whatever the quotes say.
---@param text string
---@return string
local function text_cell(text)
    local inert = labels.printable(text):gsub('^[ "]*[=+@-]', "'%0"):gsub(';([ "]*[=+@-])', ";'%1")
    return inert:find('[",;]') and '"' .. inert:gsub('"', '""') .. '"' or inert
end

---@param value number|string|nil
---@return string
local function cell(value)
    return type(value) == "number" and json.encode(value) or text_cell(tostring(value or ""))
end

---@param point gridwit.ReportPoint
---@param metric gridwit.report.Metric
---@param columns string[]
---@param keys string[]
---@return string
local function point_line(point, metric, columns, keys)
    local fields = tables.overlay(tables.overlay(point, summary.statistics(point, metric)), {
        command = point.contender,
        metric = metric.name,
        cpu = point.cpu and point.cpu.mean,
        states = point.states and point.states.mean,
        disagree = point.disagrees and 1 or 0,
    })
    local cells = tables.map(columns, function(name)
        return cell(fields[name])
    end)
    for _, key in ipairs(keys) do
        local value = point.parameters[key]
        cells[#cells + 1] = cell(type(value) == "number" and value or labels.value(key, value))
    end
    return table.concat(cells, ",")
end

---The three costs of a timed sweep share one table, led by the wall time.
---@param report gridwit.report.Analysis
---@return string
function csv.text(report)
    local is_of_times = report.shown.kind == "cost" and metrics.is_timed(report)
    local metric, columns = is_of_times and report.available[1] or report.shown, is_of_times and OF_TIMES or OF_OTHERS
    local parameters = tables.map(report.keys, function(key)
        return text_cell("parameter_" .. key)
    end)
    local lines = { table.concat(columns, ",") .. "," .. table.concat(parameters, ",") }
    for _, point in ipairs(report.points) do
        lines[#lines + 1] = point_line(point, metric, columns, report.keys)
    end
    return table.concat(lines, "\n") .. "\n"
end

return csv
