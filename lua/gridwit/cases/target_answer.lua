-- Makes an instance whose answer lies in a range.
--
-- A game's own `target_answer` is asked first. It returns the closest instance that it could make within a fixed number
-- of steps (false if it made none), or nil to leave the work to the climber. A game's own `mutate` likewise returns nil
-- to leave a change to the usual ones.
local climb = require("gridwit.cases.climb")
local lazy = require("gridwit.support.lazy")

local TRIAL_MICROSECONDS = 1.5e6

local mutate_slightly = lazy("gridwit.cases.mutate", "slightly")

---Generator 1's change to a board that has no fields: one cell repainted, or two swapped. Its seeds depend on it.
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

---@param game gridwit.Game
---@param request gridwit.Request
---@return gridwit.Climb
local function plan_for(game, request)
    local cells = request.rows * request.cols
    local plan =
        { styles = game.styles, effort = game.effort and game.effort(request.rows, request.cols) or cells / 20 }
    function plan.attempt(made)
        local instance, seconds = game.input:instance(made), request.seconds_left()
        local options = seconds < math.huge and { time_limit = seconds } or nil
        if instance and game.trial then
            return instance, game.trial(instance, options, TRIAL_MICROSECONDS)
        end
        return instance, instance and (game.solve(instance, options))
    end
    function plan.mutate(random, instance, climbing)
        local own = game.mutate and game.mutate(random, instance, climbing)
        if own ~= nil then
            return own
        elseif not game.input.layout then
            return repaint_or_swap(game, random, instance, climbing)
        end
        climbing.charge(cells + 50)
        return mutate_slightly(random, game, instance)
    end
    return plan
end

---@param request gridwit.Request
---@return string
local function wanted(request)
    if request.least == request.most then
        return tostring(request.least)
    end
    return request.most == math.maxinteger and request.least .. " or more" or request.least .. ".." .. request.most
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
return function(game, random, request)
    local plan, built = plan_for(game, request), game.target_answer and game.target_answer(random, request)
    local best = built == nil and climb.run(plan, random, request) or climb.assess(plan, built, request)
    if best.distance == 0 then
        return best.instance
    end
    local closest = best.answer and "the closest was " .. best.answer or "none of those tried had an answer"
    return nil,
        ("no instance with the answer %s was found; %s"):format(wanted(request), closest),
        { code = "unmet", closest = best.answer, instance = best.answer and best.instance }
end
