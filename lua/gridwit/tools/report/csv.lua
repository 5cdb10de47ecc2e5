-- A report's points as CSV, under hyperfine's column names where they apply. Times are in seconds.
local json = require("gridwit.support.json")
local labels = require("gridwit.tools.sweep.labels")
local tables = require("gridwit.support.tables")

local csv = {}

local COLUMNS = { "command", "mean", "stddev", "median", "min", "max", "cpu", "states", "samples", "timed", "disagree" }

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
---@param keys string[]
---@return string
local function point_line(point, keys)
    local fields = tables.overlay(point.wall, {
        command = point.contender,
        cpu = point.cpu and point.cpu.mean,
        states = point.states and point.states.mean,
        samples = point.samples,
        timed = point.timed,
        disagree = point.disagrees and 1 or 0,
    })
    local cells = tables.map(COLUMNS, function(name)
        return cell(fields[name])
    end)
    for _, key in ipairs(keys) do
        local value = point.parameters[key]
        cells[#cells + 1] = cell(type(value) == "number" and value or labels.value(key, value))
    end
    return table.concat(cells, ",")
end

---@param report gridwit.Report
---@return string
function csv.text(report)
    local parameters = tables.map(report.keys, function(key)
        return text_cell("parameter_" .. key)
    end)
    local lines = { table.concat(COLUMNS, ",") .. "," .. table.concat(parameters, ",") }
    for _, point in ipairs(report.points) do
        lines[#lines + 1] = point_line(point, report.keys)
    end
    return table.concat(lines, "\n") .. "\n"
end

return csv
