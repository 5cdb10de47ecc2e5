-- Fits how a contender's time grows along every numeric axis at once.
local grid = require("gridwit.sweep.grid")
local labels = require("gridwit.sweep.labels")
local modelling = require("gridwit.report.models")
local regression = require("gridwit.report.regression")
local summary = require("gridwit.report.summary")
local tables = require("gridwit.support.tables")

---@class gridwit.Growth
---@field key string
---@field kind "polynomial"|"exponential"|"flat"|"unknown" The last if there are too few values to tell.
---@field exponent? number If polynomial.
---@field base? number If exponential.
---@field error? number The standard error of that exponent or base.
---@field certain? boolean Whether the data rule the other shape out.
---@field range? number[] The least and greatest value fitted.

---@class gridwit.Fit
---@field contender string
---@field parameters table<string, any> Those that are no axis, and are the same for all of its points.
---@field points integer How many were used.
---@field growth table<string, gridwit.Growth> By axis.
---@field factor? number The constant in front, if every axis has a shape.
---@field r_squared? number In logarithms. Absent if there was too little data.
---@field scatter? number The factor by which a point typically misses.

local growth = {}

local LEAST_CHANGE = math.log(1.2) -- Over a whole axis; less is within what a machine's caches and clocks add.
local CLEARLY_EXPONENTIAL = math.log(10) -- Over a smaller change, a polynomial plus a fixed cost can pass for one.

---@param axis gridwit.report.Axis
---@param place integer
---@param models gridwit.report.Model[]
---@return gridwit.Growth
local function judge(axis, place, models)
    local best = models[1]
    local kind, slope, error = best.kinds[place], best.slopes[place], best.errors[place]
    local least, most = axis.distinct[1], axis.distinct[#axis.distinct]
    local change = math.abs(slope) * (kind == "polynomial" and math.log(most / least) or most - least)
    local found = { key = axis.key, kind = kind, range = { least, most } }
    if change < LEAST_CHANGE or math.abs(slope) < 2 * error then
        return tables.overlay(found, { kind = "flat" })
    end
    local rival = tables.filter(models, function(model)
        return model.kinds[place] ~= kind
    end)[1]
    local margin = regression.significant(best.freedom) ^ 2 * best.residual / best.freedom
    local certain = rival ~= nil and rival.residual - best.residual > margin
    if kind == "polynomial" then
        return tables.overlay(found, { exponent = slope, error = error, certain = certain })
    end
    local base = math.exp(slope)
    return tables.overlay(
        found,
        { base = base, error = base * error, certain = certain and change > CLEARLY_EXPONENTIAL }
    )
end

---The constant that best goes in front of these shapes; nothing if one is unknown.
---@param shapes table<string, gridwit.Growth>
---@param axes gridwit.report.Axis[]
---@param observed number[]
---@return number?
local function factor_of(shapes, axes, observed)
    local sum = 0.0
    for index, value in ipairs(observed) do
        sum = sum + value
        for _, axis in ipairs(axes) do
            local shape = shapes[axis.key]
            if shape.kind == "unknown" then
                return nil
            end
            sum = sum
                - (shape.exponent or 0) * axis.polynomial[index]
                - math.log(shape.base or 1) * axis.exponential[index]
        end
    end
    return math.exp(sum / #observed)
end

---@param points gridwit.ReportPoint[]
---@param keys string[]
---@param metric string
---@return table # the figures of a gridwit.Fit
local function fit_points(points, keys, metric)
    local final, shapes = modelling.choose(points, keys, metric), {}
    for _, key in ipairs(keys) do
        shapes[key] = { key = key, kind = "unknown" }
    end
    if not final.models[1] then
        return { points = #points, growth = shapes }
    end
    for place, axis in ipairs(final.axes) do
        shapes[axis.key] = #axis.distinct >= modelling.FEWEST_VALUES and judge(axis, place, final.models)
            or shapes[axis.key]
    end
    local best = final.models[1]
    return {
        points = #final.points,
        growth = shapes,
        factor = #final.axes == #keys and factor_of(shapes, final.axes, final.observed) or nil,
        r_squared = best.total > 0 and 1 - best.residual / best.total or 1,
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

---One fit for each contender and each mix of the parameters that are not numbers.
---@param points gridwit.ReportPoint[]
---@param keys string[] the numeric ones
---@param metric "wall"|"cpu"|"states"
---@return gridwit.Fit[]
function growth.fit(points, keys, metric)
    local series = grid.group(#keys > 0 and points or {}, function(point)
        return point.contender .. "\n" .. labels.parameters(summary.other_parameters(point, keys))
    end)
    return tables.map(series, function(group)
        local usable = tables.filter(group, function(point)
            return is_usable(point, keys, metric)
        end)
        local others = summary.other_parameters(group[1], keys)
        return tables.overlay(fit_points(usable, keys, metric), { contender = group[1].contender, parameters = others })
    end)
end

return growth
