-- The one climber: hill climbing that accepts ties, with fresh starts, toward an answer in a range. Only answers steer
-- it, never the clock or a solution. Seeds depend on every draw and every charge here.
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

---@class gridwit.Climb
---@field styles gridwit.Style[]
---@field effort number A fixed guess at the microseconds of a solve.
---@field attempt fun(made: any): gridwit.Instance?, gridwit.Result?, number? And the microseconds beyond `effort`.
---@field mutate fun(random: gridwit.Random, instance: any, request: gridwit.Request): any A changed copy, or nothing.

---@class gridwit.Candidate
---@field instance? gridwit.Instance
---@field answer? number
---@field microseconds? number Of its solve, beyond the usual effort.
---@field distance number From the range; infinite if there is no answer.

local climb = {}

climb.FAILURE_MICROSECONDS = 5000 -- A style tries hard before it gives up.

local MICROSECONDS = 4e6 -- The work that one climb may take, by the fixed guesses.
local STEP_MICROSECONDS = 4
local FRESH_MICROSECONDS, FRESH_SOLVES = 40, 3 -- Making an instance costs this, and as much as so many solves.
local LEAST_STEPS = 3
local PATIENCE = 12 -- Steps without gain, for each cell, before the climb starts afresh.

---@param plan gridwit.Climb
---@param made any
---@param request gridwit.Request
---@return gridwit.Candidate
function climb.assess(plan, made, request)
    local instance, result, microseconds
    if made then
        instance, result, microseconds = plan.attempt(made)
    end
    local answer = result and errors.unless_out_of_memory(result).answer
    if result and request.wants_no_answer and (result.status == "unsolvable" or result.status == "endless") then
        answer = -1
    elseif not answer then
        return { microseconds = microseconds or 0, distance = math.huge }
    end
    local distance = answer < request.least and request.least - (answer + 0.0)
        or answer > request.most and answer - (request.most + 0.0)
        or 0
    return { instance = instance, answer = answer, microseconds = microseconds or 0, distance = distance }
end

---@param plan gridwit.Climb
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Candidate # the closest
function climb.run(plan, random, request)
    local cells, effort = request.rows * request.cols, plan.effort
    local steps, spent = 0, 0
    request = tables.overlay(request, {
        charge = function(microseconds)
            spent = spent + microseconds
        end,
    })
    local best, current, idle = { distance = math.huge }, { distance = math.huge }, 0
    while steps < LEAST_STEPS or spent < MICROSECONDS do
        -- No slope leads toward having no answer, so every other step then tries a style afresh.
        local roams = request.wants_no_answer and steps % 2 == 0
        local fresh = roams or not current.answer or idle > PATIENCE * cells
        local made
        if fresh then
            made = (roams and not request.styled and random:pick(plan.styles) or request.style).make(random, request)
            request.charge(made and FRESH_MICROSECONDS + FRESH_SOLVES * effort or climb.FAILURE_MICROSECONDS)
        else
            made = plan.mutate(random, current.instance, request)
        end
        local candidate = climb.assess(plan, made, request)
        steps, spent = steps + 1, spent + STEP_MICROSECONDS + effort + candidate.microseconds
        idle = (fresh or candidate.distance < current.distance) and 0 or idle + 1
        if fresh or candidate.distance <= current.distance then
            current = candidate
        end
        if candidate.distance < best.distance then
            best = candidate
        end
        if best.distance == 0 or request.seconds_left() == 0 then
            break
        end
    end
    return best
end

return climb
