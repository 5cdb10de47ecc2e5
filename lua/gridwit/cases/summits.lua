-- The greatest answers that a climb can find, and beside them inputs that just fail to have one. Both make a program
-- work hard, and between them lies any bound on the answer, whether the rules state it or the program assumes it.
local climb = require("gridwit.cases.climb")
local generation = require("gridwit.cases.generate")
local plans = require("gridwit.cases.plans")
local tables = require("gridwit.support.tables")

---A climb that goes on from one turn to the next.
---@class gridwit.Ascent
---@field top? gridwit.Case
---@field turns integer
---@field idle integer Turns since it last gained.
---@field given? number The height of the last top that was handed out.

local REACHES = { "small", "medium" }
local TURN_MICROSECONDS, IDLE_TURNS, STARTS, SPARES = 3e4, 2, 12, 20

---@param case gridwit.Case
---@return number? # where the output is not a number, its length stands in
local function height(case)
    return case.answer or case.is_solved and #case.expected or nil
end

---@param source gridwit.Fresh
---@param reach gridwit.Reach
---@return gridwit.Case? # the highest of a few
local function start(source, reach)
    local best, enough = nil, source.space.work + TURN_MICROSECONDS
    for _ = 1, STARTS do
        local case = source.space.work < enough and source:generated(source:size(reach))
        best = case and height(case) and (not best or height(case) > height(best)) and case or best
    end
    return best
end

---@param source gridwit.Fresh
---@param from gridwit.Case
---@param bounds gridwit.Slip[]
---@param spare gridwit.Case[] gains some of the steps that changed the answer
---@return gridwit.Case top the last that was as high as any
---@return gridwit.Case? beyond a neighbour of a top that has no answer; if possible, because of a bound in the rules
---@return boolean is_bounded whether it is
local function ascend(source, from, bounds, spare)
    local space, top, beyond, is_bounded = source.space, from, nil, false
    local request = assert(generation.request(space.game, {}))
    request.rows, request.cols, request.wants_most = from.rows, from.cols, true
    local plan, enough = plans.thrifty(space.game, request), space.work + TURN_MICROSECONDS
    plan.enough, plan.patience = -math.huge, math.huge
    function plan.is_over()
        return space.work >= enough or source.avoid(from)
    end
    local change = plan.mutate
    function plan.mutate(...)
        space:charge(climb.STEP_MICROSECONDS)
        return change(...)
    end
    function plan.attempt(made, parent)
        local case = space:make(made, "greatest")
        spare[#spare + 1] = #spare < SPARES and case and height(case) ~= parent.answer and case or nil
        if case and height(case) then
            top = height(case) >= height(top) and case or top
            return case.instance, { status = "solved", answer = height(case) }, case.work
        elseif case and not is_bounded and parent.answer == height(top) then
            is_bounded = tables.filter(bounds, function(slip)
                return slip.shows(case)
            end)[1] ~= nil
            beyond = (is_bounded or not beyond or case.work >= beyond.work) and case or beyond
            case.origin = "near-miss"
        end
    end
    local first =
        { instance = from.instance, answer = height(from), distance = -height(from), microseconds = from.work }
    climb.run(plan, source.random, request, first)
    return top, beyond, is_bounded
end

---@param source gridwit.Fresh
---@param bounds gridwit.Slip[]
---@return gridwit.Search
return function(source, bounds)
    local ascents, waiting, spare, turn = {}, {}, {}, 0
    return function()
        if waiting[1] or spare[1] then
            local is_spare = not waiting[1]
            return table.remove(is_spare and spare or waiting, 1), is_spare
        end
        turn = turn + 1
        local reach = REACHES[turn % #REACHES + 1]
        local ascent = ascents[reach] or { top = start(source, reach), turns = 0, idle = 0 } ---@type gridwit.Ascent
        if not ascent.top then
            return false
        end
        local top, beyond, is_bounded = ascend(source, ascent.top, bounds, spare)
        ascent.idle = height(top) == height(ascent.top) and ascent.idle + 1 or 0
        ascent.top, ascent.turns = top, ascent.turns + 1
        local is_over = ascent.idle >= IDLE_TURNS or is_bounded
        -- A long climb shows how far it has got after 1, 2, 4, ... turns.
        if (is_over or ascent.turns & (ascent.turns - 1) == 0) and height(top) ~= ascent.given then
            source:adopt(top)
            waiting[1], ascent.given = top, height(top)
        end
        waiting[#waiting + 1] = (is_over or ascent.turns == 2) and beyond or nil
        ascents[reach] = not is_over and ascent or nil
        return false
    end
end
