-- How far an instance with a fitting answer falls short of `unique` and `accept`: from 0, if it meets them, up to 1.
-- One that breaks the judge's limits is infinitely far.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local judge = require("gridwit.puzzle.judge")
local plans = require("gridwit.cases.plans")

local penalties = {}

penalties.TOLERABLE = 0.2 -- Up to this, an instance meets them, but a better one is worth looking for.

local ACCEPT_MICROSECONDS = 300 -- A fixed guess, generous enough that a slow `accept` that passes nothing still ends.
local SURVEY_MICROSECONDS = 20 -- To set one up.
local REFUSED = 0.25 -- Less than any with two solutions.

---Fewer solutions are nearer, which gives a climb its slope.
---@param game gridwit.Game
---@param candidate gridwit.Candidate
---@param request gridwit.Request
---@return number
local function ambiguity(game, candidate, request)
    if not candidate.answer or candidate.status ~= "solved" then
        return 1
    end
    local survey, microseconds = assert(game.survey(candidate.instance, {
        time_limit = request.seconds_left(),
        known_answer = candidate.answer --[[@as integer]],
        microseconds = plans.TRIAL_MICROSECONDS,
    }))
    request.charge(SURVEY_MICROSECONDS + game.setup + microseconds)
    local solutions = errors.unless_out_of_memory(survey).solutions
    return type(solutions) == "number" and 1 - 1 / solutions or 1
end

---@param game gridwit.Game
---@param candidate gridwit.Candidate
---@param request gridwit.Request
---@return boolean
local function is_accepted(game, candidate, request)
    local _, result, microseconds = plans.solve(game, request, candidate.instance, 2 * plans.TRIAL_MICROSECONDS, true)
    request.charge(ACCEPT_MICROSECONDS + game.setup + (microseconds or 0))
    if not result or result.status == "stopped" then
        return false
    end
    local accept = callbacks.guard("accept", request.accept)
    return accept(game.input:copy(candidate.instance), setmetatable(result, game.result_type)) and true or false
end

---A gridwit.Climb's `penalty`. Where the greatest answer is wanted, no gain in it makes up for one.
---@param game gridwit.Game
---@param first gridwit.Candidate the seed's own. If it keeps to the judge's limits, so must the rest.
---@param wanted gridwit.Request
---@return fun(candidate: gridwit.Candidate, request: gridwit.Request): number
function penalties.new(game, first, wanted)
    local is_strict = first.instance and judge.allows(game, first.instance, true)
    -- Trivial levels are the likeliest to be unique, so with no answer ordered, a much shorter one is a last resort.
    local worthy = wanted.unique and not wanted.least and not wanted.wants_most and (first.answer or 0) * 2 // 3 or 0
    return function(candidate, request)
        request.charge(is_strict and 2 * game.setup or 0)
        if is_strict and not judge.allows(game, candidate.instance, true) then
            return math.huge
        elseif request.least and candidate.distance > 0 then
            return 0
        end
        local penalty = request.unique and ambiguity(game, candidate, request) or 0
        if penalty == 0 and request.accept and not is_accepted(game, candidate, request) then
            penalty = REFUSED
        elseif penalty == 0 and worthy > 0 and candidate.answer < worthy then
            penalty = penalties.TOLERABLE * (1 - candidate.answer / worthy)
        end
        return request.wants_most and penalty > 0 and math.huge or penalty
    end
end

return penalties
