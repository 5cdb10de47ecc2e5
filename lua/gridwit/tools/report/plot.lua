-- Draws a chart through gnuplot.
local errors = require("gridwit.support.errors")
local figure = require("gridwit.tools.report.figure")
local program = require("gridwit.support.program")
local schema = require("gridwit.support.schema")
local script = require("gridwit.tools.report.script")
local sketch = require("gridwit.tools.report.sketch")

local plot = {}

local COMMAND = { "gnuplot", "--default-settings" }
local TIME_LIMIT = 120
local KINDS = { svg = "svg", png = "png", txt = "text" }

---@param path string
---@return "svg"|"png"|"text"|nil
local function kind_of(path)
    return path == "-" and "text" or KINDS[path:lower():match("%.(%a+)$")]
end

---@type gridwit.Check
function plot.check_path(value, name)
    if not kind_of(schema.string(value, name)) then
        schema.refuse(value, name, "a file that ends in .svg, .png or .txt, or - for text")
    end
    return value
end

---For a character that no font has, Cairo draws a box that covers the whole picture.
---@param code integer
---@return boolean # true if there is no telling
local function has_glyph(code)
    local run = program.run({ "fc-list", (":charset=%x"):format(code) }, "", { time_limit = TIME_LIMIT })
    return not run or run.stdout ~= ""
end

---@param chart gridwit.report.Chart
---@param path string which says the kind
---@return string? content
---@return string? message
---@return gridwit.Detail? detail
function plot.draw(chart, path)
    local kind = kind_of(path)
    if kind == "text" and chart.form == "bars" then
        return sketch.bars(chart)
    end
    local source = kind == "text" and sketch.script(chart) or figure.script(chart, kind --[[@as "svg"|"png"]])
    source = kind == "png" and script.censor(source, has_glyph) or source
    local run, message, why = program.run(COMMAND, source, { time_limit = TIME_LIMIT })
    if why and why.midway then
        return nil, message, why
    elseif not run then
        local advice = "install gnuplot-nox (Debian, Ubuntu) or gnuplot (Homebrew and others)"
        return errors.failure("unmet", "plots need gnuplot: %s (%s)", advice, message)
    elseif run.verdict ~= "OK" or run.stdout == "" then
        return errors.failure("unmet", "gnuplot %s: %s", run.reason or "drew nothing", run.stderr:match("([^\n]*)%s*$"))
    end
    return kind == "text" and run.stdout:gsub(" +\n", "\n"):gsub("\n\n+", "\n\n") or run.stdout
end

return plot
