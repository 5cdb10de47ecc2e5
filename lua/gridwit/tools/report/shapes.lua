-- Chooses each axis's shape: polynomial or exponential, with or without a fixed cost.
--
-- The closest fit is not always the likeliest. Under an exponential, a fixed cost must earn its place by a significant
-- gain. Under a power it needs far less: most programs have one, and leaving it out makes the exponent too low. And a
-- gentle exponential looks just like a low power over a fixed cost, which is far more common, so it must earn two.
local curve = require("gridwit.tools.report.curve")
local statistics = require("gridwit.tools.report.statistics")
local tables = require("gridwit.support.tables")

---@class gridwit.report.Axis
---@field key string
---@field least number
---@field most number
---@field count integer Of different values.
---@field positions number[] Each point's x.

---The best curve of the other kind along one axis.
---@class gridwit.report.Rival
---@field term gridwit.report.Term
---@field ruled_out boolean

local shapes = {}

-- A power above this, over a fixed cost, can mimic any exponential; it is not offered.
local HIGHEST_LOW_POWER = 3.3
local FIXED_BURDEN = { polynomial = 0.1, exponential = 1 }
local ROUNDS = 3
local ROUNDING_NOISE = 1e-12

---@param axis gridwit.report.Axis
---@param kind "polynomial"|"exponential"
---@return gridwit.report.Term
local function new_term(axis, kind)
    local along = tables.map(axis.positions, function(x)
        return kind == "polynomial" and math.log(x / axis.least) or x - axis.least
    end)
    return { kind = kind, along = along, slope = 0 }
end

---The curves that differ from these terms along one axis alone.
---@param terms gridwit.report.Term[]
---@param place integer
---@param axis gridwit.report.Axis
---@param observed number[]
---@return gridwit.report.Curve[]
local function candidates(terms, place, axis, observed)
    local found = {}
    for _, kind in ipairs({ "polynomial", "exponential" }) do
        local bare = curve.fit(tables.overlay(terms, { [place] = new_term(axis, kind) }), observed)
        found[#found + 1] = bare
        if bare and axis.count > 2 and bare.terms[place].slope > 0 then
            local term = tables.overlay(bare.terms[place], { fixed = 0 })
            local padded = curve.fit(tables.overlay(bare.terms, { [place] = term }), observed)
            if padded and (kind == "exponential" or padded.terms[place].slope <= HIGHEST_LOW_POWER) then
                found[#found + 1] = padded
            end
        end
    end
    return found
end

---@param term gridwit.report.Term
---@param axis gridwit.report.Axis
---@return number # how many significant gains it must show
local function burden(term, axis)
    -- The power that bends as this exponential does, halfway along.
    local like_power = 1 + term.slope * (axis.least + axis.most) / 2
    local is_gentle = term.kind == "exponential" and like_power <= HIGHEST_LOW_POWER
    return (term.fixed and FIXED_BURDEN[term.kind] or 0) + (is_gentle and 2 or 0)
end

---@param curves gridwit.report.Curve[] at least one
---@param place integer
---@param axis gridwit.report.Axis
---@return gridwit.report.Curve best
---@return gridwit.report.Rival? rival
local function pick(curves, place, axis)
    local gain = math.huge -- What chance seldom takes off the residual, by the surest estimate of the noise.
    for _, fitted in ipairs(curves) do
        gain =
            math.min(gain, statistics.student(fitted.freedom) ^ 2 * fitted.residual / fitted.freedom + ROUNDING_NOISE)
    end
    local function cost(fitted)
        return fitted.residual + gain * burden(fitted.terms[place], axis)
    end
    table.sort(curves, function(first, second)
        return cost(first) < cost(second)
    end)
    local best, rival = curves[1], nil
    for _, other in ipairs(curves) do
        if other.terms[place].kind ~= best.terms[place].kind and (not rival or other.residual < rival.residual) then
            rival = other
        end
    end
    return best, rival and { term = rival.terms[place], ruled_out = rival.residual - best.residual > gain }
end

---Settles one axis at a time, and goes round again, since a wrong shape on one axis looks like noise on the others.
---@param axes gridwit.report.Axis[]
---@param observed number[]
---@return gridwit.report.Curve? best nothing if there are too few points
---@return table<integer, gridwit.report.Rival> rivals
function shapes.choose(axes, observed)
    local rivals = {}
    local best = curve.fit(
        tables.map(axes, function(axis)
            return new_term(axis, "polynomial")
        end),
        observed
    )
    for _ = 1, ROUNDS do
        for place, axis in ipairs(axes) do
            local curves = best and candidates(best.terms, place, axis, observed) or {}
            if #curves > 0 then
                best, rivals[place] = pick(curves, place, axis)
            end
        end
    end
    return best, rivals
end

return shapes
