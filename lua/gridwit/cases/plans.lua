-- The climbs that orders are met by. Generator 1's seeds depend on all of `first`, which therefore cannot improve;
-- `thrifty` takes up what it leaves unmet. A game's own `mutate` returns nil to leave a change to the usual ones.
local lazy = require("gridwit.support.lazy")
local tables = require("gridwit.support.tables")

local plans = {}

plans.TRIAL_MICROSECONDS = 1.5e6 -- An instance that takes longer to solve is passed over.
local CHANGE_MICROSECONDS = 50 -- And one for each cell.

-- The thrifty climb goes on for as long as it gains.
local MOST_MICROSECONDS, STALLED_MICROSECONDS = 2.4e7, 1e7
local STALLED_STEPS, STALLED_STEPS_A_CELL = 3000, 200
local PATIENCE, IMPATIENCE = 80, 1e-3
local DRAWING_MICROSECONDS = 1e6 -- With no answer to climb to, fresh instances come first, as they keep to the style.
local FIRST_ALLOWANCE, LEAST_ALLOWANCE, ALLOWED_GROWTH = 1e4, 1000, 4
local WANDER, THRIFT = 0.05, 0.08 -- Shares of the answer.

local mutate_generally = lazy("gridwit.cases.mutate", "generally")

---Generator 1's change to a board that has no fields: one cell repainted, or two swapped.
---@param game gridwit.Game
---@param random gridwit.Random
---@param instance gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board
local function repaint_or_swap(game, random, instance, request)
    local board, rows, cols = instance:copy(), instance:size()
    local row, col = random:integer(1, rows), random:integer(1, cols)
    local values = request.values or game.input.limits.values
    if values and random:chance(0.7) then
        board:set(row, col, random:board(1, 1, values, request.weights):get(1, 1))
    else
        local other_row, other_col = random:integer(1, rows), random:integer(1, cols)
        board:set(row, col, instance:get(other_row, other_col))
        board:set(other_row, other_col, instance:get(row, col))
    end
    return board
end

---@param request gridwit.Request
---@return integer[]? # those that the user chose, and gave some weight
function plans.chosen_values(request)
    local chosen = request.values and {}
    for index, value in ipairs(request.values or {}) do
        chosen[#chosen + 1] = (not request.weights or request.weights[index] > 0) and value or nil
    end
    return chosen
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param instance gridwit.Instance
---@param request gridwit.Request
---@return gridwit.Instance?
local function change_generally(game, random, instance, request)
    request.charge(CHANGE_MICROSECONDS + request.rows * request.cols)
    local changed = mutate_generally(random, game, instance, plans.chosen_values(request))
    return changed ~= instance and changed or nil
end

---@param game gridwit.Game
---@param request gridwit.Request
---@param made any
---@param microseconds number
---@param solution? boolean
---@return gridwit.Instance? instance
---@return gridwit.Result? result
---@return number? microseconds
function plans.solve(game, request, made, microseconds, solution)
    local instance, seconds = game.input:instance(made), request.seconds_left()
    local options = (seconds < math.huge or solution) and { time_limit = seconds, solution = solution } or nil
    if instance and game.trial then
        return instance, game.trial(instance, options, microseconds)
    end
    return instance, instance and (game.solve(instance, options))
end

---@param game gridwit.Game
---@param request gridwit.Request
---@param change? function in place of generator 1's
---@return gridwit.Climb
function plans.first(game, request, change)
    change = change or game.input.layout and change_generally or repaint_or_swap
    local effort = game.effort and game.effort(request.rows, request.cols) or request.rows * request.cols / 20
    local styles = tables.filter(game.styles, function(style)
        return not style.named_only
    end)
    local plan = { styles = styles, effort = effort }
    function plan.attempt(made)
        return plans.solve(game, request, made, plans.TRIAL_MICROSECONDS)
    end
    function plan.mutate(random, instance, climbing)
        local own = game.mutate and game.mutate(random, instance, climbing)
        if own ~= nil then
            return own
        end
        return change(game, random, instance, climbing)
    end
    return plan
end

---A climb is as slow as its solves, and those of a search grow much faster than its answers. So a step may lose a
---little, the more if it makes solving cheaper, and must gain if it makes it costlier.
---@param effort number
---@return fun(random: gridwit.Random, candidate: gridwit.Candidate, current: gridwit.Candidate): number
local function thrifty_slack(effort)
    return function(random, candidate, current)
        local was, is = effort + current.microseconds, effort + candidate.microseconds
        local scale = math.min(math.abs(current.answer or 0), 10 * math.floor(math.abs(current.distance)))
        return scale * (WANDER * random:fraction() + THRIFT * 2 * (was - is) / (was + is))
    end
end

---Starts from instances that are quick to solve, for as long as there are any, and lets them grow by degrees.
---@param game gridwit.Game
---@param request gridwit.Request
---@return gridwit.ClimbAttempt
local function thrifty_attempt(game, request)
    local needs_answer = request.least or request.wants_most
    local fresh_allowance = needs_answer and FIRST_ALLOWANCE or plans.TRIAL_MICROSECONDS
    return function(made, parent)
        local allowance = parent and LEAST_ALLOWANCE + ALLOWED_GROWTH * parent.microseconds or fresh_allowance
        local instance, result, microseconds =
            plans.solve(game, request, made, math.min(allowance, plans.TRIAL_MICROSECONDS))
        if not parent and result and result.status == "stopped" then
            fresh_allowance = fresh_allowance * 1.5
        elseif parent and result and result.status ~= "solved" and not needs_answer then
            result = nil -- A change may not spoil a level, though a style may make one with no solution.
        end
        return instance, result, microseconds
    end
end

---@param game gridwit.Game
---@param request gridwit.Request
---@param is_built? boolean whether fresh instances have the answer already
---@return gridwit.Climb
function plans.thrifty(game, request, is_built)
    local plan = plans.first(game, request, change_generally)
    local stalled_steps = STALLED_STEPS + STALLED_STEPS_A_CELL * request.rows * request.cols
    return tables.overlay(plan, {
        attempt = thrifty_attempt(game, request),
        effort = plan.effort + game.setup,
        slack = thrifty_slack(plan.effort + game.setup),
        patience = PATIENCE,
        impatience = IMPATIENCE,
        drawing = (is_built or not request.least and not request.wants_most) and DRAWING_MICROSECONDS or nil,
        is_over = function(spent, spent_since_best, steps_since_best)
            return spent >= MOST_MICROSECONDS
                or spent_since_best >= STALLED_MICROSECONDS
                or steps_since_best >= stalled_steps
        end,
    })
end

return plans
