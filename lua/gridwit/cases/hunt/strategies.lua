-- The kinds of case that a hunt looks for, and the share of its work that each gets.
local bugs = require("gridwit.cases.hunt.bugs")
local cases = require("gridwit.cases")
local exposing = require("gridwit.cases.hunt.exposing")
local extremes = require("gridwit.cases.hunt.extremes")
local greatest_answers = require("gridwit.cases.hunt.greatest")
local novelty = require("gridwit.cases.hunt.novelty")
local tables = require("gridwit.support.tables")

---@class gridwit.Strategy
---@field share number
---@field next gridwit.Search
---@field most_work? number It passes over cases that take more to solve.
---@field has_large? boolean Whether some of its cases must come early, however slow they are to solve.

local CHOICES = 6
local PATTERNS, PATTERNED_SPAN, PATTERNS_MICROSECONDS = 40, 7, 4e4
local SEARCHED_MICROSECONDS = 3e5

---Puts off the cases on which no further bug shows, until all have shown or there are no other cases.
---@param stream gridwit.Stream
---@param unshown gridwit.Bug[]
---@return gridwit.Stream
local function exposing_first(stream, unshown)
    local put_off = {}
    return function()
        local case, count = stream(), #unshown
        if case == nil then
            return table.remove(put_off, 1)
        elseif not case or cases.cells(case) > bugs.MOST_CELLS then
            return case
        end
        unshown = tables.filter(unshown, function(bug)
            return not bug.shows(case)
        end)
        if #unshown < count then
            return case
        end
        table.insert(put_off, case)
        return count == 0 and table.remove(put_off, 1)
    end
end

---@param source gridwit.Sampler
---@param reach gridwit.Reach
---@param allowance fun(): number
---@return gridwit.Stream # each the most unusual of a few
local function unusual(source, reach, allowance)
    local space, stream, novel = source.space, source:stream(reach), novelty.new(source.space.game.input)
    return function()
        local offered, tries, enough = {}, 0, space.work + allowance()
        repeat
            offered[#offered + 1], tries = stream() or nil, tries + 1
        until tries == CHOICES or space.work >= enough
        return offered[2] and novel:choose(offered) or offered[1] or false
    end
end

---Patterns are tried on small grids, and the one with the greatest answer is then laid on a large one.
---@param source gridwit.Sampler
---@return gridwit.Stream
local function enlarged(source)
    local space, rounds = source.space, 0
    local size = space:beyond_least(PATTERNED_SPAN, source.most)
    return function()
        local best, best_answer, enough = nil, -math.huge, space.work + PATTERNS_MICROSECONDS
        for _ = 1, PATTERNS do
            local case, pattern = source:patterned(size)
            if pattern and case and case.is_solved and (case.answer or 0) > best_answer then
                best, best_answer = pattern, case.answer or 0
            elseif space.work > enough then
                break
            end
        end
        rounds = rounds + 1
        return source:patterned(source:size(rounds % 2 == 1 and "largest" or "any"), best) or false
    end
end

---@param source gridwit.Sampler
---@param allowance fun(): number the work that may go on choosing one case
---@return gridwit.Strategy[]
return function(source, allowance)
    local bounds, general = bugs.of_rules(source.space), bugs.of_mistakes(source.space)
    tables.append(general, bounds)
    return {
        { share = 12, next = exposing_first(source:edge_cases(), general), has_large = true },
        { share = 4, next = unusual(source, "small", allowance), most_work = SEARCHED_MICROSECONDS },
        { share = 3, next = extremes(source) },
        { share = 2, next = unusual(source, "medium", allowance) },
        { share = 4, next = exposing(source, general), most_work = SEARCHED_MICROSECONDS },
        { share = 4, next = greatest_answers(source, bounds), most_work = SEARCHED_MICROSECONDS },
        { share = 1, next = unusual(source, "long", allowance) },
        { share = 1, next = unusual(source, "any", allowance) },
        { share = 1.5, next = enlarged(source), has_large = true },
        { share = 1.5, next = unusual(source, "largest", allowance), has_large = true },
    }
end
