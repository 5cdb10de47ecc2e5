-- The chart of a metric's distribution: a panel for each point, all with the same bins.
local counted = require("gridwit.support.counted")
local labels = require("gridwit.tools.sweep_file.labels")
local scales = require("gridwit.tools.report.scales")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")
local units = require("gridwit.tools.report.units")

---@class gridwit.report.Bin
---@field label string
---@field least number The least value that falls in it.
---@field low number Its bar's left edge on the plot.
---@field high number

local histogram = {}

local MOST_PANELS, MOST_ACROSS = 48, 6
local MOST_VALUES, FEWEST_BINS, MOST_BINS, HALF_BAR = 16, 8, 40, 0.42

---@param values number[] in order
---@param label_of fun(value: number): string
---@return gridwit.report.Bin[]
---@return gridwit.report.Scale
local function bin_for_each(values, label_of)
    local bins = {}
    for place, value in ipairs(values) do
        bins[place] = { label = label_of(value), least = value, low = place - HALF_BAR, high = place + HALF_BAR }
    end
    return bins, scales.categories(tables.map(values, label_of))
end

---Bins of a round width. Whole numbers get a whole width, so that every bin can hold as many of them.
---@param least number
---@param most number
---@param count integer roughly
---@param is_whole boolean
---@param show fun(value: number, margin?: number): string
---@return gridwit.report.Bin[]
---@return gridwit.report.Scale
local function even_bins(least, most, count, is_whole, show)
    local width = math.max(scales.round_step(least, most, count), is_whole and 1 or 0)
    local bins, shift = {}, is_whole and 0.5 or 0
    for step = math.floor(least / width + 1e-9), math.floor(most / width + 1e-9) do
        local from, to = step * width, (step + 1) * width
        local last = is_whole and to - 1 or to
        local label = scales.label(show, from, width)
            .. (last > from and " to " .. scales.label(show, last, width) or "")
        bins[#bins + 1] = { label = label, least = from - width * 1e-9, low = from - shift, high = to - shift }
    end
    return bins, scales.plain(bins[1].low, bins[#bins].high, show, { tight = true, whole = is_whole, ticks = 7 })
end

---@param least number above 0
---@param most number
---@param count integer roughly
---@param has_zero boolean if so, it gets a bar that stands apart on the left
---@param show fun(value: number): string
---@return gridwit.report.Bin[]
---@return gridwit.report.Scale
local function growing_bins(least, most, count, has_zero, show)
    local first, last, bins = math.log(least, 10), math.log(most, 10), {}
    local width = scales.round_step(first, last, count)
    for step = math.floor(first / width), math.floor(last / width) do
        local from, to = 10 ^ (step * width), math.min(10 ^ ((step + 1) * width), scales.GREATEST)
        bins[#bins + 1] = { label = show(from) .. " to " .. show(to), least = from, low = from, high = to }
    end
    local scale = scales.logarithmic(bins[1].low, bins[#bins].high, show, 3)
    if has_zero then
        local high = scale.least / 10 ^ ((last - first) / 4)
        table.insert(bins, 1, { label = show(0), least = 0, low = high / 10 ^ width, high = high })
        table.insert(scale.ticks, 1, { at = high / 10 ^ (width / 2), label = "0" })
        scale.least = bins[1].low
    end
    return bins, scale
end

---@param distinct number[] in order
---@param spread number the greatest over the least that is above 0
---@param are_times boolean
---@return boolean # whether even bins would crowd most of them into the first
local function is_skewed(distinct, spread, are_times)
    return are_times and spread >= 10 or spread >= 1000 and distinct[(#distinct + 1) // 2] < distinct[#distinct] / 30
end

---@param metric gridwit.report.Metric
---@param panels { values: number[] }[] with at least one value in all
---@return gridwit.report.Bin[]
---@return gridwit.report.Scale
local function choose_bins(metric, panels)
    if metric.kind == "share" then
        return bin_for_each({ 0, 1 }, function(value)
            return tostring(value == 1)
        end)
    end
    local seen, total, is_whole = {}, 0, true
    for _, panel in ipairs(panels) do
        for _, value in ipairs(panel.values) do
            seen[value], total, is_whole = true, total + 1, is_whole and value % 1 == 0
        end
    end
    local distinct = tables.keys(seen)
    local least, most = distinct[1] + 0.0, distinct[#distinct] + 0.0
    local count = math.min(math.max(math.ceil(4 * (total / #panels) ^ (1 / 3)), FEWEST_BINS), MOST_BINS)
    local is_dense = is_whole and most - least < math.min(MOST_BINS, 3 * #distinct)
    local lowest = least == 0 and distinct[2] or least
    if least == most or (not is_dense and #distinct <= math.min(MOST_VALUES, total / 3)) then
        return bin_for_each(distinct, metric.show)
    elseif lowest > 0 and is_skewed(distinct, most / lowest, metric.kind == "cost" and not is_whole) then
        return growing_bins(lowest, most, count, least == 0, metric.show)
    end
    return even_bins(least, most, is_dense and MOST_BINS or count, is_whole, metric.show)
end

---@param values number[] which it sorts
---@param bins gridwit.report.Bin[]
---@return gridwit.report.Mark[] # each bin's share of the values
local function bars_of(values, bins)
    table.sort(values)
    local bars, taken = {}, 0
    for place, bin in ipairs(bins) do
        local before, following = taken, bins[place + 1]
        while taken < #values and (not following or values[taken + 1] < following.least) do
            taken = taken + 1
        end
        local share = (taken - before) / math.max(1, #values)
        bars[place] = tables.overlay(bin, { x = bin.low, y = share, count = taken - before, partial = false })
    end
    return bars
end

---With too many points to draw, each contender's are taken together.
---@param report gridwit.report.Analysis
---@return { title: string, values: number[], samples: integer }[] panels
---@return boolean pooled
local function gather_panels(report)
    local pooled = #report.points > MOST_PANELS
    local keys, has_rivals = pooled and {} or summary.varied_keys(report), summary.has_rivals(report)
    local groups = tables.group(report.points, function(point)
        local parameters = labels.parameters(summary.parameters(point.parameters, keys))
        return (has_rivals and point.contender .. (#keys > 0 and ": " or "") or "") .. parameters
    end)
    return tables.map(groups, function(points)
        local panel = { title = points.key, values = {}, samples = 0 }
        for _, point in ipairs(points) do
            local values = report.values[point]
            tables.append(panel.values, values)
            panel.samples = panel.samples + point.samples
        end
        return panel
    end),
        pooled
end

---@param report gridwit.report.Analysis
---@return integer? # how many panels share a value of the first varied key, if they make a row
local function panels_across(report)
    local key = summary.varied_keys(report)[1]
    local rows = tables.group(report.points, function(point)
        return key and labels.value(key, point.parameters[key]) or ""
    end)
    return #rows[1] > 1 and #rows[1] <= MOST_ACROSS and #rows[1] or nil
end

---@param report gridwit.report.Analysis in which some sample has a value
---@return gridwit.report.Chart
function histogram.make(report)
    local gathered, pooled = gather_panels(report)
    local bins, x = choose_bins(report.shown, gathered)
    local tallest = 0
    local panels = tables.map(gathered, function(panel)
        local bars, lacking = bars_of(panel.values, bins), panel.samples - #panel.values
        for _, bar in ipairs(bars) do
            tallest = math.max(tallest, bar.y)
        end
        local note = counted(#panel.values, "sample")
            .. (lacking > 0 and (", and %d with no value"):format(lacking) or "")
        local line = { label = "", tint = 1, marks = bars }
        return { title = labels.printable(panel.title), note = note, lines = { line } }
    end)
    return {
        title = report.title,
        footnote = pooled and ("The sweep's %d points are taken together."):format(#report.points) or "",
        panels = panels,
        x = tables.overlay(x, { label = report.shown.title }),
        y = tables.overlay(scales.plain(0, tallest, units.share, { ticks = 5 }), { label = "share of samples" }),
        across = not pooled and panels_across(report) or nil,
        tints = 1,
        graded = false,
        form = "bars",
    }
end

return histogram
