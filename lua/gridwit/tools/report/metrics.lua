-- What a report can show of a sweep: times, work, answers, the share solved, and the user's own measures.
local errors = require("gridwit.support.errors")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local statistics = require("gridwit.tools.report.statistics")
local tables = require("gridwit.support.tables")
local units = require("gridwit.tools.report.units")

---A cost is skewed and spans powers of ten: its median is plotted in logarithms, and its growth is fitted. Of any
---other number it is the mean, and of booleans the share that are true, each with its confidence interval.
---@class gridwit.report.Metric
---@field name string
---@field title string
---@field kind "cost"|"number"|"share"
---@field is_measure? boolean
---@field value fun(row: gridwit.SweepRow): number? With 1 for true and 0 for false.
---@field show fun(value: number, margin?: number): string
---@field interval fun(found: gridwit.Statistics, count: integer): number?, number?

local metrics = {}

local FINISHED, WIDEST_NAME = shape.FINISHED, 60
local OF_BOOLEAN = { [true] = 1, [false] = 0 }
local KINDS = {
    cost = { kind = "cost", show = units.seconds, interval = statistics.interval_of_mean },
    number = { kind = "number", show = units.number, interval = statistics.interval_of_mean },
    share = { kind = "share", show = units.share, interval = statistics.interval_of_share },
}

---@param name string
---@param title string
---@param field string
---@return gridwit.report.Metric
local function cost(name, title, field)
    local function value(row)
        return FINISHED[row.status] and row[field] or nil
    end
    return tables.overlay(KINDS.cost, { name = name, title = title, value = value })
end

---Infinite if the answer is a count too great for a float.
---@param row gridwit.SweepRow
---@return number?
function metrics.answer_of(row)
    if row.status ~= "solved" then
        return nil
    end
    return row.answer or tonumber((row.digits or row.output or ""):match("^%-?%d+%.?%d*$") or "")
end

local WALL, CPU = cost("wall", "wall time", "wall_seconds"), cost("cpu", "CPU time", "cpu_seconds")
local STATES = tables.overlay(cost("states", "states", "states"), { show = units.count })
local ANSWER = tables.overlay(KINDS.number, {
    name = "answer",
    title = "answer",
    value = metrics.answer_of,
})
local SOLVED = tables.overlay(KINDS.share, {
    name = "solved",
    title = "solved",
    value = function(row)
        return row.status == "solved" and 1 or 0
    end,
})

---@param merged gridwit.Merged
---@return gridwit.report.Metric[] # by name
local function measures_of(merged)
    local kinds = {}
    for _, row in ipairs(merged.rows) do
        for name, value in pairs(row.measures or {}) do
            kinds[name] = type(value) == "number" and "number" or kinds[name] or "share"
        end
    end
    for _, measure in ipairs(merged.description and merged.description.measures or {}) do
        kinds[measure.name] = kinds[measure.name] or "number"
    end
    return tables.map(tables.keys(kinds), function(name)
        local function value(row)
            local measured = row.measures and row.measures[name]
            return OF_BOOLEAN[measured] or measured
        end
        local title = labels.printable(name, WIDEST_NAME)
        return tables.overlay(KINDS[kinds[name]], { name = name, title = title, is_measure = true, value = value })
    end)
end

---@param merged gridwit.Merged
---@return boolean
function metrics.is_timed(merged)
    return not (merged.description and merged.description.untimed)
end

---All that this sweep has, the default first.
---@param merged gridwit.Merged
---@return gridwit.report.Metric[]
function metrics.of(merged)
    local list, built_in = measures_of(merged), { ANSWER, SOLVED, STATES }
    if metrics.is_timed(merged) then
        return table.move(list, 1, #list, 6, { WALL, CPU, STATES, ANSWER, SOLVED })
    end
    return tables.append(list, built_in)
end

---@param rows gridwit.SweepRow[]
---@return string? # an answer, if some samples were solved and none has a number
local function text_answer(rows)
    local example
    for _, row in ipairs(rows) do
        if metrics.answer_of(row) then
            return nil
        end
        example = example or row.status == "solved" and (row.output or "") or nil
    end
    return example
end

---@param merged gridwit.Merged
---@param list gridwit.report.Metric[] the sweep's
---@param name? string
---@return gridwit.report.Metric? metric
---@return string? message
---@return gridwit.Detail? detail
function metrics.choose(merged, list, name)
    local names = tables.names(list)
    local metric = list[name and tables.positions(names)[name] or not name and 1]
    if not metric then
        local why = (name == "wall" or name == "cpu") and "the sweep was untimed, so " or ""
        local known = labels.printable(table.concat(names, ", "))
        errors.misuse("%smetric must be one of %s, not %s", why, known, errors.show(name))
    end
    local example = metric == ANSWER and text_answer(merged.rows)
    if example and name then
        local template = "the answers are text, such as %s, and have no mean: sweep with a measure that gives a number"
        return errors.failure("input", template, errors.show(example))
    end
    return example and SOLVED or metric
end

---What the plotted figure of a point is called.
---@param metric gridwit.report.Metric
---@return string
function metrics.headline(metric)
    if metric.kind == "share" then
        return metric.is_measure and metric.title .. " (share of samples)" or "share " .. metric.title
    end
    return (metric.kind == "cost" and "median " or "mean ") .. metric.title
end

return metrics
