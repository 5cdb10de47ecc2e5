-- gridwit.report: merges a sweep's files, and gives its statistics, fitted growth, CSV, plots and histograms.
local agreement = require("gridwit.tools.sweep_file.agreement")
local charts = require("gridwit.tools.report.chart")
local csv = require("gridwit.tools.report.csv")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local format = require("gridwit.tools.sweep_file.format")
local growth = require("gridwit.tools.report.growth")
local histogram = require("gridwit.tools.report.histogram")
local labels = require("gridwit.tools.sweep_file.labels")
local lfs = require("lfs")
local merge = require("gridwit.tools.report.merge")
local metrics = require("gridwit.tools.report.metrics")
local overwrite = require("gridwit.support.overwrite")
local plot = require("gridwit.tools.report.plot")
local prose = require("gridwit.tools.report.prose")
local schema = require("gridwit.support.schema")
local shape = require("gridwit.tools.sweep_file.shape")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")
local warnings = require("gridwit.tools.report.warnings")

---@class gridwit.ReportOptions
---@field files? string|gridwit.Sweep|(string|gridwit.Sweep)[] Sweep files, or what `gridwit.sweep` returned.
---@field file? string|gridwit.Sweep|(string|gridwit.Sweep)[] The same.
---@field metric? string What to show: "wall" (the default, if timed), "cpu", "states", "answer", "solved" or a measure.
---@field csv? string A file to write, or "-" for the report's `csv`.
---@field plot? string|string[] Files that end in .svg, .png or .txt, or "-" for the report's `plot`.
---@field histogram? string|string[] Likewise, for the metric's distribution.
---@field x? string The parameter along the plot. Default: the one with the most numbers.
---@field title? string Default: the puzzle's name and changed rules.

---@class gridwit.Report: gridwit.Merged
---@field title string
---@field metric string
---@field keys string[] The size, and whatever was varied.
---@field axes string[] Those of them that take several numbers.
---@field points gridwit.ReportPoint[]
---@field fits gridwit.Fit[]
---@field disagreements gridwit.Disagreement[]
---@field warnings string[] In words: what is missing, torn or disputed.
---@field text string The table and the fits.
---@field csv? string If asked for with "-".
---@field plot? string If asked for with "-".
---@field histogram? string If asked for with "-".

---A report, with what only its makers need.
---@class gridwit.report.Analysis: gridwit.Report
---@field available gridwit.report.Metric[]
---@field shown gridwit.report.Metric
---@field values table<gridwit.ReportPoint, number[]> Of the metric shown.

---@class gridwit.Detail
---@field report? gridwit.Report If only its CSV or a plot failed.

local report = {}

---@param check gridwit.Check
---@return gridwit.Check # of a list, or of one item that stands for a list of it
local function one_or_more(check)
    return function(value, name)
        if type(value) ~= "table" or value.rows then
            return { check(value, name) }
        end
        return schema.list(check)(value, name)
    end
end

local check_sources = one_or_more(function(value, name)
    if type(value) ~= "string" and not shape.is_sweep(value) then
        schema.refuse(value, name, "a file's name, or what gridwit.sweep returned")
    end
    return value
end)

local check_options = schema.record({
    files = check_sources,
    file = check_sources,
    metric = schema.string,
    csv = schema.string,
    plot = one_or_more(plot.check_path),
    histogram = one_or_more(plot.check_path),
    x = schema.string,
    title = schema.string,
})

---`--csv *.jsonl` makes the first shard the output, so any sweep file is spared, not just those being read.
---@param path string
local function spare_sweep_file(path)
    local contents = path ~= "-" and lfs.attributes(path, "mode") == "file" and format.read(path)
    if contents and #contents.headers > 0 then
        errors.misuse("%s is a sweep file, and will not be overwritten", path)
    end
end

---Such as "2048 (max_moves=8)".
---@param description? gridwit.SweepDescription
---@return string
local function title_of(description)
    if not description then
        return "sweep"
    end
    local shown = {}
    for key, value in pairs(description.rules) do
        shown[key] = type(value) ~= "table" and value ~= "function" and labels.value(key, value) or nil
    end
    for _, axis in ipairs(description.vary) do
        shown[axis.key] = nil
    end
    return description.puzzle .. (next(shown) and " (" .. labels.parameters(shown) .. ")" or "")
end

---@param merged gridwit.Merged
---@param options gridwit.ReportOptions
---@return gridwit.report.Analysis? analysis
---@return string? message
---@return gridwit.Detail? detail
local function analyse(merged, options)
    local available = metrics.of(merged)
    local shown, message, detail = metrics.choose(merged, available, options.metric)
    if not shown then
        return nil, message, detail
    end
    local made = tables.overlay(merged, { metric = shown.name, available = available, shown = shown, values = {} })
    made.title = labels.printable(options.title or title_of(merged.description))
    made.keys = summary.keys(merged.rows, merged.description)
    made.disagreements = agreement.find(merged.rows, merged.tolerance)
    made.points = summary.points(made)
    made.axes = summary.numeric_keys(made.points, made.keys)
    made.fits = shown.kind == "cost" and growth.fit(made.points, made.axes, options.metric) or {}
    made.warnings = warnings.list(made)
    made.text = prose.text(made)
    return made
end

---@alias gridwit.report.Output { field: "csv"|"plot"|"histogram", path: string }

---@param options gridwit.ReportOptions checked
---@return gridwit.report.Output[]
local function outputs_of(options)
    local outputs = { options.csv and { field = "csv", path = options.csv } }
    for _, field in ipairs({ "plot", "histogram" }) do
        for _, path in ipairs(options[field] or {}) do
            outputs[#outputs + 1] = { field = field, path = path }
        end
    end
    return outputs
end

---@param made gridwit.report.Analysis
---@param output gridwit.report.Output
---@param x? string
---@return string? content
---@return string? message
---@return gridwit.Detail? detail
local function content_of(made, output, x)
    if output.field == "csv" then
        return csv.text(made)
    end
    local points = charts.points(made)
    if #points == 0 then
        return errors.failure("unmet", "there is nothing to plot: no sample has a value for %s", made.shown.title)
    end
    return plot.draw(output.field == "plot" and charts.make(made, points, x) or histogram.make(made), output.path)
end

---@param made gridwit.report.Analysis
---@param outputs gridwit.report.Output[]
---@param x? string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function export(made, outputs, x)
    for _, output in ipairs(outputs) do
        local content, message, detail = content_of(made, output, x)
        if not content then
            return nil, message, detail
        elseif output.path == "-" then
            made[output.field] = content
        else
            local written, problem, why = files.write(output.path, content)
            if not written then
                return nil, problem, why
            end
        end
    end
    return true
end

---@param options gridwit.ReportOptions
---@return gridwit.Report? report
---@return string? message
---@return gridwit.Detail? detail
function report.run(options)
    options = check_options(options, "options")
    local sources = options.files or options.file or {}
    if #sources == 0 or (options.files and options.file) then
        errors.misuse("give either options.files or options.file, with at least one sweep")
    end
    local outputs = outputs_of(options)
    for _, output in ipairs(outputs) do
        spare_sweep_file(output.path)
    end
    overwrite.refuse(options)
    local merged, message, detail = merge.all(sources)
    if not merged then
        return nil, message, detail
    end
    local made, refusal, reason = analyse(merged, options)
    if not made then
        return nil, refusal, reason
    elseif options.x then
        schema.choice(table.unpack(made.keys))(options.x, "x")
    end
    local ok, problem, why = export(made, outputs, options.x)
    made.available, made.shown, made.values = nil, nil, nil
    if not ok then
        return nil, problem, tables.overlay(why, { report = made })
    end
    return made
end

return report
