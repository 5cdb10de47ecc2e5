-- What a style's `climbs` asks for: a short climb from what it made toward a greater answer.
local climb = require("gridwit.cases.climb")
local plans = require("gridwit.cases.plans")
local tables = require("gridwit.support.tables")

local TRIAL_MICROSECONDS = 4000 -- Changes that take longer to solve are passed over, so that a level comes soon.

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@param made any
---@return any # as it was, if nothing with an answer was found
return function(game, random, request, made)
    local plan, steps, work = plans.first(game, request), 0, 0
    request = tables.overlay(request, { wants_most = true, wants_no_answer = false })
    plan.enough = -(game.ceiling or math.huge)
    function plan.attempt(changed)
        return plans.solve(game, request, changed, TRIAL_MICROSECONDS)
    end
    function plan.is_over(spent)
        steps, work = steps + 1, spent
        return steps >= request.style.climbs
    end
    local best = climb.run(plan, random, request, climb.assess(plan, made, request))
    request.charge(work + steps * game.setup)
    return best.instance or made
end
