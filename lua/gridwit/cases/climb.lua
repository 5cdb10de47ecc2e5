-- The one climber: hill climbing that accepts ties, with fresh starts, toward an answer in a range or the greatest one.
-- Only answers and counts of work steer it, never the clock. Seeds depend on every draw and every charge here.
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

---@class gridwit.Climb
---@field styles gridwit.Style[]
---@field effort number A fixed guess at the microseconds of a solve.
---@field attempt gridwit.ClimbAttempt
---@field mutate fun(random: gridwit.Random, instance: any, request: gridwit.Request): any A changed copy, or nothing.
---@field enough? number The distance that ends the climb. Default 0.
---@field patience? integer Steps without gain, for each cell, before it starts afresh.
---@field impatience? number How many more steps each microsecond of a solve counts for in that.
---@field drawing? number Microseconds for which every step starts afresh.
---@field is_over? fun(spent: number, spent_since_best: number, steps_since_best: integer): boolean
---@field slack? fun(random: gridwit.Random, candidate: gridwit.Candidate, current: gridwit.Candidate): number
--- How much farther than the current one a candidate may be, and still take its place. Default 0.
---@field penalty? fun(candidate: gridwit.Candidate, request: gridwit.Request): number What to add to its distance.

---Solves what was made, afresh or from a parent. Also gives the microseconds that it took beyond `effort`.
---@alias gridwit.ClimbAttempt fun(made: any, parent?: gridwit.Candidate): gridwit.Instance?, gridwit.Result?, number?

---@class gridwit.Candidate
---@field instance? gridwit.Instance
---@field status? string
---@field answer? number
---@field microseconds? number Of its solve, beyond the usual effort.
---@field distance number From what is wanted; infinite if that needs an answer, and there is none.

local climb = {}

climb.FAILURE_MICROSECONDS = 5000 -- A style tries hard before it gives up.
climb.STEP_MICROSECONDS = 4

local MICROSECONDS = 4e6 -- The work that one climb may take, by the fixed guesses.
local FRESH_MICROSECONDS, FRESH_SOLVES = 40, 3 -- Making an instance costs this, and as much as so many solves.
local LEAST_STEPS = 3
local PATIENCE = 12

---@param result gridwit.Result
---@param request gridwit.Request
---@return number distance
---@return number? answer
local function distance_of(result, request)
    local has_none = result.status == "unsolvable" or result.status == "endless"
    local answer = request.wants_no_answer and has_none and -1 or result.answer
    if not request.least and not request.wants_most then
        return result.status == "stopped" and math.huge or 0, answer
    elseif not answer then
        return math.huge
    elseif request.wants_most then
        return -answer, answer
    elseif answer < request.least then
        return request.least - (answer + 0.0), answer
    end
    return answer > request.most and answer - (request.most + 0.0) or 0, answer
end

---@param plan gridwit.Climb
---@param made any
---@param request gridwit.Request
---@param parent? gridwit.Candidate
---@return gridwit.Candidate
function climb.assess(plan, made, request, parent)
    local instance, result, microseconds
    if made then
        instance, result, microseconds = plan.attempt(made, parent)
    end
    local candidate = { status = result and result.status, microseconds = microseconds or 0, distance = math.huge }
    if result then
        candidate.distance, candidate.answer = distance_of(errors.unless_out_of_memory(result), request)
        candidate.instance = instance
    end
    return candidate
end

---Adds the plan's `penalty`. That may be slow, so it is asked only about a candidate that could matter.
---@param plan gridwit.Climb
---@param candidate gridwit.Candidate
---@param request gridwit.Request
---@param bar number the greatest distance that matters
---@return gridwit.Candidate
function climb.vet(plan, candidate, request, bar)
    if plan.penalty and candidate.distance < math.huge and candidate.distance <= bar then
        candidate.distance = candidate.distance + plan.penalty(candidate, request)
    end
    return candidate
end

---@param spent number
---@return boolean
local function is_over_budget(spent)
    return spent >= MICROSECONDS
end

---@param plan gridwit.Climb
---@param random gridwit.Random
---@param request gridwit.Request
---@param first? gridwit.Candidate where to begin
---@return gridwit.Candidate # the closest
function climb.run(plan, random, request, first)
    local patience, effort = (plan.patience or PATIENCE) * request.rows * request.cols, plan.effort
    local steps, spent, is_over = 0, 0, plan.is_over or is_over_budget
    local function charge(microseconds)
        spent = spent + microseconds
    end
    request = tables.overlay(request, { charge = charge })
    local best = first or { distance = math.huge }
    local current, stalled, spent_at_best, steps_at_best = best, 0, 0, 0
    local peak = best.distance -- The least since the last fresh start.
    while best.distance > (plan.enough or 0) do
        -- No slope leads toward having no answer, so every other step then tries a style afresh.
        local roams = request.wants_no_answer and steps % 2 == 0
        local fresh = roams or current.distance == math.huge or stalled > patience or spent < (plan.drawing or 0)
        local made
        if fresh then
            made = (roams and not request.styled and random:pick(plan.styles) or request.style).make(random, request)
            charge(made and FRESH_MICROSECONDS + FRESH_SOLVES * effort or climb.FAILURE_MICROSECONDS)
        else
            made = plan.mutate(random, current.instance, request)
        end
        local candidate = climb.assess(plan, made, request, not fresh and current or nil)
        steps, spent = steps + 1, spent + climb.STEP_MICROSECONDS + effort + candidate.microseconds
        local bar = fresh and math.huge
            or current.distance + (plan.slack and plan.slack(random, candidate, current) or 0)
        climb.vet(plan, candidate, request, math.max(bar, best.distance))
        stalled = (fresh or candidate.distance < peak) and 0
            or stalled + 1 + candidate.microseconds * (plan.impatience or 0)
        peak = fresh and candidate.distance or math.min(peak, candidate.distance)
        if candidate.distance <= bar then
            current = candidate
        end
        if candidate.distance < best.distance then
            best, spent_at_best, steps_at_best = candidate, spent, steps
        end
        if
            request.seconds_left() == 0
            or steps >= LEAST_STEPS and is_over(spent, spent - spent_at_best, steps - steps_at_best)
        then
            break
        end
    end
    return best
end

return climb
