-- Fits log time as a constant plus one term for each axis, by Gauss-Newton steps.
--
--   term = log(exp(slope * u) + fixed)      u = log(x / least) if polynomial, x - least if exponential
--
-- So time goes as x^slope or as exp(slope)^x, on top of a fixed cost that flattens the curve at small x.
local regression = require("gridwit.tools.report.regression")
local tables = require("gridwit.support.tables")

---@class gridwit.report.Term
---@field kind "polynomial"|"exponential"
---@field along number[] Each point's u.
---@field slope number
---@field fixed? number Absent if the term has no fixed cost.
---@field error? number The slope's standard error.

---@class gridwit.report.Curve
---@field terms gridwit.report.Term[]
---@field constant number
---@field residual number The sum of squared misses.
---@field freedom integer

local curve = {}

local MOST_STEPS, MOST_HALVINGS, SETTLED = 40, 10, 1e-6
local MOST_FIXED = 20

---@param term gridwit.report.Term
---@param u number
---@return number
function curve.term_at(term, u)
    local rise = term.slope * u
    return rise + (term.fixed and math.log(1 + term.fixed * math.exp(-rise)) or 0)
end

---@param terms gridwit.report.Term[]
---@param observed number[]
---@return number[] misses
---@return number residual
---@return number constant
local function compare(terms, observed)
    local rest = table.move(observed, 1, #observed, 1, {})
    for _, term in ipairs(terms) do
        for index, u in ipairs(term.along) do
            rest[index] = rest[index] - curve.term_at(term, u)
        end
    end
    return rest, regression.squares(rest), regression.mean(rest)
end

---How each point moves with each slope, and then with each fixed cost.
---@param terms gridwit.report.Term[]
---@return number[][]
local function derivatives(terms)
    local columns = {}
    for place, term in ipairs(terms) do
        columns[place] = tables.map(term.along, function(u)
            return u * math.exp(term.slope * u - curve.term_at(term, u))
        end)
    end
    for _, term in ipairs(terms) do
        columns[#columns + 1] = term.fixed
            and tables.map(term.along, function(u)
                return math.exp(-curve.term_at(term, u))
            end)
    end
    return columns
end

---@param terms gridwit.report.Term[]
---@param step gridwit.Regression
---@param length number
---@return gridwit.report.Term[]
local function moved(terms, step, length)
    local result, column = {}, #terms
    for place, term in ipairs(terms) do
        result[place] = tables.overlay(term, { slope = term.slope + length * step.slopes[place] })
        result[place].error = step.errors[place]
        if term.fixed then
            column = column + 1
            result[place].fixed = math.min(math.max(0, term.fixed + length * step.slopes[column]), MOST_FIXED)
        end
    end
    return result
end

---One step, shortened until it does no harm.
---@param terms gridwit.report.Term[]
---@param observed number[]
---@return gridwit.report.Curve?
local function improve(terms, observed)
    local misses, before = compare(terms, observed)
    local step = regression.solve(derivatives(terms), misses)
    if not step then
        return nil
    end
    for halvings = 0, MOST_HALVINGS do
        local tried = moved(terms, step, halvings < MOST_HALVINGS and 0.5 ^ halvings or 0)
        local _, residual, constant = compare(tried, observed)
        if residual <= before then
            return { terms = tried, constant = constant, residual = residual, freedom = step.freedom }
        end
    end
end

---@param terms gridwit.report.Term[] to start from
---@param observed number[]
---@return gridwit.report.Curve? # nothing if the data cannot fix the terms and their errors
function curve.fit(terms, observed)
    local best = improve(terms, observed)
    for _ = 2, MOST_STEPS do
        local better = best and improve(best.terms, observed)
        if not (best and better) or better.residual >= best.residual * (1 - SETTLED) then
            return better or best
        end
        best = better
    end
    return best
end

return curve
