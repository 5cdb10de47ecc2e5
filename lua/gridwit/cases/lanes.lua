-- The kinds of case that a hunt looks for, and the share of its work that each gets.
local cases = require("gridwit.cases")
local extremes = require("gridwit.cases.extremes")
local slips = require("gridwit.cases.slips")
local summits = require("gridwit.cases.summits")
local tables = require("gridwit.support.tables")
local variety = require("gridwit.cases.variety")
local witnesses = require("gridwit.cases.witnesses")

---@class gridwit.Lane
---@field share number
---@field next gridwit.Search
---@field most_work? number It passes over cases that take more to solve.
---@field has_large? boolean Whether some of its cases must come early, however slow they are to solve.

local CHOICES = 6
local TEXTURES, TEXTURED_SPAN, TEXTURES_MICROSECONDS = 40, 7, 4e4
local SEARCHED_MICROSECONDS = 3e5

---Puts off the cases on which no further slip shows, until all have shown or there are no other cases.
---@param stream gridwit.Stream
---@param unshown gridwit.Slip[]
---@return gridwit.Stream
local function telling_first(stream, unshown)
    local put_off = {}
    return function()
        local case, count = stream(), #unshown
        if case == nil then
            return table.remove(put_off, 1)
        elseif not case or cases.cells(case) > slips.MOST_CELLS then
            return case
        end
        unshown = tables.filter(unshown, function(slip)
            return not slip.shows(case)
        end)
        table.insert(put_off, #unshown < count and 1 or #put_off + 1, case)
        return (#unshown < count or count == 0) and table.remove(put_off, 1)
    end
end

---@param source gridwit.Fresh
---@param reach gridwit.Reach
---@param allowance fun(): number
---@return gridwit.Stream # each the most unusual of a few
local function unusual(source, reach, allowance)
    local space, stream, judged = source.space, source:stream(reach), variety.new(source.space.game.input)
    return function()
        local offered, tries, enough = {}, 0, space.work + allowance()
        repeat
            offered[#offered + 1], tries = stream() or nil, tries + 1
        until tries == CHOICES or space.work >= enough
        return offered[2] and judged:choose(offered) or offered[1] or false
    end
end

---Textures are tried on small grids, and the one with the greatest answer is then laid on a large one.
---@param source gridwit.Fresh
---@return gridwit.Stream
local function enlarged(source)
    local space, rounds = source.space, 0
    local size = space:beyond_least(TEXTURED_SPAN, source.most)
    return function()
        local best, best_answer, enough = nil, -math.huge, space.work + TEXTURES_MICROSECONDS
        for _ = 1, TEXTURES do
            local case, texture = source:textured(size)
            if texture and case and case.is_solved and (case.answer or 0) > best_answer then
                best, best_answer = texture, case.answer or 0
            elseif space.work > enough then
                break
            end
        end
        rounds = rounds + 1
        return source:textured(source:size(rounds % 2 == 1 and "largest" or "any"), best) or false
    end
end

---@param source gridwit.Fresh
---@param allowance fun(): number the work that may go on choosing one case
---@return gridwit.Lane[]
return function(source, allowance)
    local bounds, standing = slips.of_rules(source.space), slips.of_mistakes(source.space)
    table.move(bounds, 1, #bounds, #standing + 1, standing)
    return {
        { share = 12, next = telling_first(source:edges(), standing), has_large = true },
        { share = 4, next = unusual(source, "small", allowance), most_work = SEARCHED_MICROSECONDS },
        { share = 3, next = extremes(source) },
        { share = 2, next = unusual(source, "medium", allowance) },
        { share = 4, next = witnesses(source, standing), most_work = SEARCHED_MICROSECONDS },
        { share = 4, next = summits(source, bounds), most_work = SEARCHED_MICROSECONDS },
        { share = 1, next = unusual(source, "long", allowance) },
        { share = 1, next = unusual(source, "any", allowance) },
        { share = 1.5, next = enlarged(source), has_large = true },
        { share = 1.5, next = unusual(source, "largest", allowance), has_large = true },
    }
end
