-- The range and ticks of a plot's axes.
local labels = require("gridwit.tools.sweep_file.labels")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

---@class gridwit.report.Scale
---@field label string
---@field logarithmic boolean
---@field least number
---@field most number
---@field ticks { at: number, label: string }[]

local scales = {}

scales.GREATEST = 1e308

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
    local least, middle, most = ticks[1].at, ticks[#ticks // 2 + 1].at, ticks[#ticks].at
    local is_crowded = most >= 50 * least or middle - least < (most - least) / 4
    return least > 0 and (votes > 0 or (votes == 0 and is_crowded))
end

---@param names string[]
---@return gridwit.report.Scale # that has them at 1, 2, 3...
function scales.categories(names)
    local ticks = {}
    for place, name in ipairs(names) do
        ticks[place] = { at = place, label = name }
    end
    return { label = "", logarithmic = false, least = 0.5, most = #ticks + 0.5, ticks = ticks }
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
    local groups = tables.group(points, function(point)
        return labels.value(key, point.parameters[key])
    end)
    for place, group in ipairs(groups) do
        local at = summary.position(key, group[1].parameters[key])
        ticks[place], numeric = { at = at, label = group.key }, numeric and at ~= nil
    end
    tables.sort_by(ticks, function(tick)
        return tick.at or math.huge
    end)
    for place, tick in ipairs(ticks) do
        tick.at = numeric and tick.at or place
        places[tick.label], tick.label = tick.at, labels.printable(tick.label, WIDEST_LABEL)
    end
    if numeric then
        return numeric_scale(key, ticks, wants_logarithm(report, key, ticks)), places, true
    end
    local names = tables.map(ticks, function(tick)
        return tick.label
    end)
    return tables.overlay(scales.categories(names), { label = key }), places, false
end

---@param least number
---@param most number
---@param count integer
---@return number # 1, 2 or 5 times a power of ten, which cuts the range into at most `count` steps
function scales.round_step(least, most, count)
    -- Steps too fine for a float to tell apart would never add up to the range.
    local rough = math.max(most / count - least / count, math.abs(least) * 1e-12, 1e-300)
    local power = 10.0 ^ math.floor(math.log(rough, 10))
    local lead = rough / power * 0.999
    return power * (lead <= 1 and 1 or lead <= 2 and 2 or lead <= 5 and 5 or 10)
end

---@param show fun(value: number, margin?: number): string
---@param value number a round one
---@param step? number from it to the next
---@return string # with no needless zeros
function scales.label(show, value, step)
    return (show(value, step):gsub("%.(%d-)0+%f[%D]", ".%1"):gsub("%.%f[^%d.]", ""))
end

---From one round figure to another, or if `tight`, over just this range.
---@param least number
---@param most number
---@param show fun(value: number, margin?: number): string
---@param style { ticks: integer, tight: boolean?, whole: boolean? }
---@return gridwit.report.Scale
function scales.plain(least, most, show, style)
    local step, ticks = math.max(scales.round_step(least, most, style.ticks), style.whole and 1 or 0), {}
    local round_down, round_up = style.tight and math.ceil or math.floor, style.tight and math.floor or math.ceil
    for count = round_down(least / step + 1e-9), round_up(most / step - 1e-9) do
        ticks[#ticks + 1] = { at = count * step, label = scales.label(show, count * step, step) }
    end
    least, most = style.tight and least or ticks[1].at, style.tight and most or ticks[#ticks].at
    return { label = "", logarithmic = false, least = least, most = most, ticks = ticks }
end

---From one round figure to another.
---@param least number above 0
---@param most number
---@param show fun(value: number): string
---@param most_ticks integer
---@return gridwit.report.Scale
function scales.logarithmic(least, most, show, most_ticks)
    local ticks = {}
    for power = math.floor(math.log(least, 10)) - 1, math.ceil(math.log(most, 10)) + 1 do
        for _, lead in ipairs({ 1, 2, 5 }) do
            local at = lead * 10.0 ^ power
            ticks = at <= least * 0.99 and {} or ticks
            if at <= scales.GREATEST and (#ticks < 2 or ticks[#ticks].at < most * 1.01) then
                ticks[#ticks + 1] = { at = at, lead = lead, power = power, label = scales.label(show, at) }
            end
        end
    end
    local powers_apart = math.max(1, scales.round_step(math.log(least, 10), math.log(most, 10), most_ticks + 1))
    local shown = tables.filter(ticks, function(tick)
        return (tick.lead == 1 and tick.power % powers_apart == 0) or most / least < 100
    end)
    return {
        label = "",
        logarithmic = true,
        least = ticks[1].at,
        most = ticks[#ticks].at,
        ticks = thin_out(shown, (math.log(most) - math.log(least)) / (most_ticks + 1), math.log),
    }
end

---Logarithmic for costs, and for means that span more than a plain axis can show. A plain one starts at 0 unless that
---would flatten what it shows.
---@param marks gridwit.report.Mark[]
---@param metric gridwit.report.Metric
---@return gridwit.report.Scale
function scales.y(marks, metric)
    local least, most, least_y, most_y, least_positive = math.huge, -math.huge, math.huge, -math.huge, math.huge
    for _, mark in ipairs(marks) do
        least, most = math.min(least, mark.low), math.min(math.max(most, mark.high), scales.GREATEST)
        least_y, most_y = math.min(least_y, mark.y), math.max(most_y, mark.y)
        least_positive = math.min(least_positive, mark.low > 0 and mark.low or mark.y)
    end
    if metric.kind == "cost" or (metric.kind == "number" and least_y > 0 and most_y / least_y >= 1000) then
        return scales.logarithmic(least_positive, most, metric.show, MOST_TICKS)
    elseif least == most and least ~= 0 then
        least, most = math.min(0, 1.5 * least), math.max(0, 1.5 * most)
    end
    least = least > 0 and least < most / 2 and 0 or least
    return scales.plain(least, most > least and most or 1, metric.show, { ticks = MOST_TICKS - 1 })
end

return scales
