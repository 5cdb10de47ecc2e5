-- Fits how a contender's time grows along every numeric axis at once.
local curve = require("gridwit.tools.report.curve")
local labels = require("gridwit.tools.sweep_file.labels")
local regression = require("gridwit.tools.report.regression")
local shapes = require("gridwit.tools.report.shapes")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

---@class gridwit.Growth
---@field kind "polynomial"|"exponential"|"flat"|"unknown" The last if there are too few values to tell.
---@field exponent? number If polynomial.
---@field base? number If exponential.
---@field error? number The standard error of that exponent or base.
---@field fixed_share? number The part of the time, at the axis's least value, that does not grow along it.
---@field rival? gridwit.Growth The other kind, if the data do not rule it out.

---@class gridwit.Fit
---@field contender string
---@field parameters table<string, any> Those that are no axis, and are the same for all of its points.
---@field metric "wall"|"cpu"|"states" What was fitted: "cpu" in place of "wall" if the machine was busy.
---@field points integer How many were used.
---@field growth table<string, gridwit.Growth> By axis.
---@field factor? number The constant in front, once fixed costs are outgrown; absent unless every axis has a shape.
---@field r_squared? number In logarithms. Absent if there was too little data.
---@field scatter? number The factor by which a point typically misses.

local growth = {}

local FEWEST_VALUES = 3 -- To tell a straight line from a curve.
local LEAST_CHANGE = math.log(1.2) -- Over a whole axis; less is within what a machine's caches and clocks add.
local HELD_UP, UNDISTURBED = 1.5, 1.1 -- Wall time over CPU time.

---@param points gridwit.ReportPoint[]
---@param keys string[]
---@return gridwit.report.Axis[] # those along which the points differ
local function axes_of(points, keys)
    local axes = {}
    for _, key in ipairs(keys) do
        local positions = tables.map(points, function(point)
            return 1.0 * summary.position(key, point.parameters[key])
        end)
        local sorted = tables.keys(tables.positions(positions))
        local axis = { key = key, positions = positions, least = sorted[1], most = sorted[#sorted], count = #sorted }
        axes[#axes + 1] = #sorted > 1 and axis or nil
    end
    return axes
end

---@param term gridwit.report.Term
---@return gridwit.Growth
local function describe(term)
    local share = term.fixed and term.fixed / (1 + term.fixed)
    if term.kind == "polynomial" then
        return { kind = term.kind, exponent = term.slope, error = term.error, fixed_share = share }
    end
    local base = math.exp(term.slope)
    return { kind = term.kind, base = base, error = base * term.error, fixed_share = share }
end

---@param axis gridwit.report.Axis
---@param term gridwit.report.Term
---@param rival? gridwit.report.Rival
---@return gridwit.Growth
local function judge(axis, term, rival)
    local span = term.kind == "polynomial" and math.log(axis.most / axis.least) or axis.most - axis.least
    local change = math.abs(curve.term_at(term, span) - curve.term_at(term, 0))
    if axis.count < FEWEST_VALUES then
        return { kind = "unknown" }
    elseif change < LEAST_CHANGE or math.abs(term.slope) < 2 * term.error then
        return { kind = "flat" }
    end
    return tables.overlay(describe(term), { rival = rival and not rival.ruled_out and describe(rival.term) or nil })
end

---@param best gridwit.report.Curve
---@param axes gridwit.report.Axis[]
---@param found table<string, gridwit.Growth>
---@return number?
local function factor_of(best, axes, found)
    for _, along in pairs(found) do
        if along.kind == "unknown" then
            return nil
        end
    end
    local logarithm = best.constant
    for place, axis in ipairs(axes) do
        local term = best.terms[place]
        if found[axis.key].kind == "flat" then
            logarithm = logarithm + curve.term_at(term, regression.mean(term.along))
        else
            logarithm = logarithm - term.slope * (term.kind == "polynomial" and math.log(axis.least) or axis.least)
        end
    end
    return math.exp(logarithm)
end

---@param points gridwit.ReportPoint[]
---@param keys string[]
---@param metric string
---@return table # the figures of a gridwit.Fit
local function fit_points(points, keys, metric)
    local axes, found = axes_of(points, keys), {}
    for _, key in ipairs(keys) do
        found[key] = { kind = "unknown" }
    end
    local observed = tables.map(points, function(point)
        return math.log(point[metric].median)
    end)
    local best, rivals = shapes.choose(axes, observed)
    if #axes == 0 or not best then
        return { points = #points, growth = found }
    end
    for place, axis in ipairs(axes) do
        found[axis.key] = judge(axis, best.terms[place], rivals[place])
    end
    local total = regression.squares(observed)
    return {
        points = #points,
        growth = found,
        factor = factor_of(best, axes, found),
        r_squared = total > 1e-18 and 1 - best.residual / total or 1,
        scatter = math.exp(math.sqrt(best.residual / best.freedom)),
    }
end

---A point that lost a sample to a limit is left out, since those that finished are its quick ones. So is a point
---with no logarithm, such as one at 0 or "inf".
---@param point gridwit.ReportPoint
---@param keys string[]
---@param metric string
---@return boolean
local function is_usable(point, keys, metric)
    for _, key in ipairs(keys) do
        if (summary.position(key, point.parameters[key]) or 0) <= 0 then
            return false
        end
    end
    return not point.unfinished.stopped and point[metric] ~= nil and point[metric].median > 0
end

---Whether other work held up some of the points. A contender that sleeps or waits by itself does so at all of them.
---@param points gridwit.ReportPoint[] that have wall times
---@return boolean
local function shows_a_busy_machine(points)
    local held_up, undisturbed = 0, 0
    for _, point in ipairs(points) do
        local ratio = point.cpu and point.cpu.median > 0 and point.wall.median / point.cpu.median or 0
        if ratio < 1 / HELD_UP then -- With several threads, CPU time cannot stand in for wall time.
            return false
        end
        held_up = held_up + (ratio > HELD_UP and 1 or 0)
        undisturbed = undisturbed + (ratio < UNDISTURBED and 1 or 0)
    end
    return held_up > 0 and undisturbed >= #points / 4
end

---One fit for each contender and each mix of the parameters that are not numbers.
---@param points gridwit.ReportPoint[]
---@param keys string[] the numeric ones
---@param metric? "wall"|"cpu"|"states" by default wall time, or CPU time where that is spoiled
---@return gridwit.Fit[]
function growth.fit(points, keys, metric)
    local series = tables.group(#keys > 0 and points or {}, function(point)
        return point.contender .. "\n" .. labels.parameters(summary.other_parameters(point, keys))
    end)
    return tables.map(series, function(group)
        local usable = tables.filter(group, function(point)
            return is_usable(point, keys, metric or "wall")
        end)
        local fitted = metric or shows_a_busy_machine(usable) and "cpu" or "wall"
        local others = summary.other_parameters(group[1], keys)
        return tables.overlay(
            fit_points(usable, keys, fitted),
            { metric = fitted, contender = group[1].contender, parameters = others }
        )
    end)
end

return growth
