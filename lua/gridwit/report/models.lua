-- Chooses the shape of growth along each axis, and the points that show it.
--
-- Along one axis x, time is taken to go as x^exponent or as base^x. In logarithms each is a straight line, against
-- log x or against x, and the axes add up. Every mix of the two shapes is fitted, and the closest wins.
--
-- Growth is about large x, and fixed costs flatten the curve at small x. So while the points bend up from their line
-- by more than chance would, the axis's least value is left out.
local regression = require("gridwit.report.regression")
local summary = require("gridwit.report.summary")
local tables = require("gridwit.support.tables")

local models = {}

---It takes three values to tell a straight line from a curve.
models.FEWEST_VALUES = 3

local MOST_AXES = 8
local LEAST_BEND = math.log(1.02)

---@class gridwit.report.Model: gridwit.Regression
---@field kinds ("polynomial"|"exponential")[] For each axis.

---@class gridwit.report.Axis
---@field key string
---@field polynomial number[] The points' log x.
---@field exponential number[] Their x.
---@field distinct number[] The values of x, sorted.

---@param points gridwit.ReportPoint[]
---@param key string
---@return gridwit.report.Axis
local function axis_of(points, key)
    local positions = tables.map(points, function(point)
        return summary.position(key, point.parameters[key])
    end)
    local distinct = tables.keys(tables.positions(positions))
    return { key = key, exponential = positions, polynomial = tables.map(positions, math.log), distinct = distinct }
end

---@param axes gridwit.report.Axis[]
---@param observed number[]
---@return gridwit.report.Model[] # the closest first
local function fit_every_mix(axes, observed)
    local fitted = {}
    for mix = 0, #axes <= MOST_AXES and (1 << #axes) - 1 or -1 do
        local kinds, columns = {}, {}
        for place, axis in ipairs(axes) do
            kinds[place] = mix >> (place - 1) & 1 == 0 and "polynomial" or "exponential"
            columns[place] = axis[kinds[place]]
        end
        local model = regression.solve(columns, observed)
        fitted[#fitted + 1] = model and tables.overlay(model, { kinds = kinds })
    end
    table.sort(fitted, function(first, second)
        return first.residual < second.residual
    end)
    return fitted
end

---@class gridwit.report.Attempt
---@field points gridwit.ReportPoint[]
---@field axes gridwit.report.Axis[] Those along which the points differ.
---@field observed number[]
---@field models gridwit.report.Model[]

---@param points gridwit.ReportPoint[]
---@param keys string[]
---@param metric string
---@return gridwit.report.Attempt
local function attempt(points, keys, metric)
    local axes = {}
    for _, key in ipairs(keys) do
        local axis = axis_of(points, key)
        axes[#axes + 1] = #axis.distinct > 1 and axis or nil
    end
    local observed = tables.map(points, function(point)
        return math.log(point[metric].median)
    end)
    return {
        points = points,
        axes = axes,
        observed = observed,
        models = #axes > 0 and fit_every_mix(axes, observed) or {},
    }
end

---Whether a squared term along this axis turns out positive, significant and large enough to matter.
---@param tried gridwit.report.Attempt
---@param place integer
---@return boolean
local function bends_up(tried, place)
    local columns = {}
    for other, axis in ipairs(tried.axes) do
        columns[other] = axis[tried.models[1].kinds[other]]
    end
    local sorted = tables.keys(tables.positions(columns[place]))
    local least, most = sorted[1], sorted[#sorted]
    columns[#columns + 1] = tables.map(columns[place], function(x)
        return ((2 * x - least - most) / (most - least)) ^ 2
    end)
    local model = regression.solve(columns, tried.observed)
    return model ~= nil
        and model.slopes[#columns]
            > math.max(LEAST_BEND, regression.significant(model.freedom) * model.errors[#columns])
end

---The next attempt, if one axis's least value should go. At least half of an axis's values stay.
---@param tried gridwit.report.Attempt
---@param whole gridwit.report.Attempt the first
---@param metric string
---@return gridwit.report.Attempt?
local function trimmed(tried, whole, metric)
    local keys = tables.map(tried.axes, function(axis)
        return axis.key
    end)
    for place, axis in ipairs(tried.axes) do
        if
            #axis.distinct > math.max(models.FEWEST_VALUES, #whole.axes[place].distinct / 2 + 0.5)
            and bends_up(tried, place)
        then
            local rest = tables.filter(tried.points, function(point)
                return summary.position(axis.key, point.parameters[axis.key]) > axis.distinct[1]
            end)
            local shorter = attempt(rest, keys, metric)
            if #shorter.axes == #keys and shorter.models[1] and shorter.models[1].freedom > 1 then
                return shorter
            end
        end
    end
end

---It has no models if there are too few points.
---@param points gridwit.ReportPoint[]
---@param keys string[]
---@param metric string
---@return gridwit.report.Attempt
function models.choose(points, keys, metric)
    local whole = attempt(points, keys, metric)
    local final, shorter = whole, whole.models[1] and trimmed(whole, whole, metric)
    while shorter do
        final, shorter = shorter, trimmed(shorter, whole, metric)
    end
    return final
end

return models
