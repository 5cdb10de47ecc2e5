-- The greatest answers that a climb can find, and beside them inputs that just fail to have one. Both make a program
-- work hard, and between them lies any bound on the answer, whether the rules state it or the program assumes it.
local climb = require("gridwit.cases.climb")
local generation = require("gridwit.cases.generate")
local plans = require("gridwit.cases.plans")
local tables = require("gridwit.support.tables")

---A climb that goes on from one turn to the next.
---@class gridwit.Ascent
---@field top gridwit.Case The latest that was as high as any.
---@field miss? gridwit.Case A neighbour of a top that has no answer.
---@field is_bounded? boolean Whether that is because of a bound in the rules.
---@field turns integer
---@field stalled integer Turns since it last gained.
---@field given? number The height of the last top that was handed out.

local REACHES = { "small", "medium" }
local TURN_MICROSECONDS, STALLED_TURNS, STARTS, SPARES = 3e4, 2, 12, 20

---@param case gridwit.Case
---@return number? # where the output is not a number, its length stands in
local function height(case)
    return case.answer or case.is_solved and #case.expected or nil
end

---@param source gridwit.Sampler
---@param reach gridwit.Reach
---@return gridwit.Ascent? # from the highest of a few cases
local function start(source, reach)
    local best, enough = nil, source.space.work + TURN_MICROSECONDS
    for _ = 1, STARTS do
        local case = source.space.work < enough and source:generated(source:size(reach))
        best = case and height(case) and (not best or height(case) > height(best)) and case or best
    end
    return best and { top = best, turns = 0, stalled = 0 }
end

---Climbs for one turn.
---@param source gridwit.Sampler
---@param from gridwit.Case
---@param visit fun(case: gridwit.Case, parent_height: number) is shown every step
local function ascend(source, from, visit)
    local space, request = source.space, assert(generation.request(source.space.game, {}))
    request.rows, request.cols, request.wants_most = from.rows, from.cols, true
    local enough = space.work + TURN_MICROSECONDS
    local plan = tables.overlay(plans.thrifty(space.game, request), {
        enough = -math.huge,
        patience = math.huge,
        is_over = function(spent)
            return space.work >= enough or spent >= 2 * TURN_MICROSECONDS or source.avoid(from)
        end,
        attempt = function(made, parent)
            local case = space:make(made, "greatest")
            if case then
                visit(case, parent.answer)
                return case.instance, { answer = height(case) }, case.work
            end
        end,
    })
    local first = { instance = from.instance, answer = height(from), microseconds = from.work }
    first.distance = -first.answer
    climb.run(plan, source.random, request, first)
end

---@param ascent gridwit.Ascent
---@param case gridwit.Case a neighbour of its top that has no answer
---@param bounds gridwit.Bug[]
local function consider_miss(ascent, case, bounds)
    ascent.is_bounded = tables.find(bounds, function(bug)
        return bug.shows(case)
    end) ~= nil
    if ascent.is_bounded or not ascent.miss or case.work >= ascent.miss.work then
        ascent.miss, case.origin = case, "near-miss"
    end
end

---@param source gridwit.Sampler
---@param ascent gridwit.Ascent
---@param bounds gridwit.Bug[]
---@return gridwit.Case[] # some of the steps that changed the answer
local function take_turn(source, ascent, bounds)
    local spare, before = {}, height(ascent.top)
    ascend(source, ascent.top, function(case, parent_height)
        spare[#spare + 1] = #spare < SPARES and height(case) ~= parent_height and case or nil
        if height(case) then
            ascent.top = height(case) >= height(ascent.top) and case or ascent.top
        elseif not ascent.is_bounded and parent_height == height(ascent.top) then
            consider_miss(ascent, case, bounds)
        end
    end)
    ascent.turns, ascent.stalled = ascent.turns + 1, height(ascent.top) == before and ascent.stalled + 1 or 0
    return spare
end

---@param source gridwit.Sampler
---@param bounds gridwit.Bug[]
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
        local ascent = ascents[reach] or start(source, reach)
        if not ascent then
            return false
        end
        spare = take_turn(source, ascent, bounds)
        local top, is_over = ascent.top, ascent.stalled >= STALLED_TURNS or ascent.is_bounded
        -- A long climb shows how far it has got after 1, 2, 4, ... turns.
        if (is_over or ascent.turns & (ascent.turns - 1) == 0) and height(top) ~= ascent.given then
            source:adopt(top)
            waiting[1], ascent.given = top, height(top)
        end
        if is_over or ascent.turns == 2 then
            waiting[#waiting + 1], ascent.miss = ascent.miss, nil
        end
        ascents[reach] = not is_over and ascent or nil
        return false
    end
end
