-- Which cases a program is given in the search for one that it fails.
--
-- Several lanes each look for one kind of case, and take turns so that each gets its share of the work. A run of the
-- program counts as work too. While runs are dear, as they are taken to be at first, the lanes that search get far
-- between runs, and the others pick the best of several. Work is counted and not timed, so a seed gives the same cases.
local cases = require("gridwit.cases")
local extremes = require("gridwit.cases.extremes")
local slips = require("gridwit.cases.slips")
local summits = require("gridwit.cases.summits")
local variety = require("gridwit.cases.variety")
local witnesses = require("gridwit.cases.witnesses")

local system = require("gridwit.core").system

local now = system.wall_seconds

---@class gridwit.Lane
---@field share number
---@field next gridwit.Search
---@field most_work? number It passes over cases that take more to solve.
---@field is_large? boolean
---@field spent? number Its work so far, over its share.

local hunt = {}

local OPENING_RUNS, OPENING_MICROSECONDS, RUN_MICROSECONDS = 60, 4e4, 1500
local OPENING_MICROSECONDS_A_CELL = 400 -- Among tiny inputs there is little to search for.
local OPENING_SECONDS = 2 -- Of processor time, for solvers that do far more than is counted.
local SLOW_START_SECONDS = 0.03 -- A program that is never quicker gets so few runs that all of them are dear.
local CHOICES, TEXTURES, TEXTURED_SPAN = 6, 40, 7
local SEARCHED_MICROSECONDS, IDLE_MICROSECONDS = 3e5, 50
local WASTE_SHARE = 0.2

---Says no to sizes at which the reference has been too slow, while such solves have had more than their share of time.
---@param space gridwit.Cases
---@return fun(size: gridwit.Size): boolean
local function too_costly(space)
    local began, slow, before = now(), space.too_slow, space.too_slow.seconds
    local least = cases.cells(space.least)
    return function(size)
        local smallest = slow.smallest
        local wasteful = slow.seconds - before > WASTE_SHARE * (now() - began)
        return wasteful and smallest ~= nil and cases.cells(size) > math.max(cases.cells(smallest) // 2, least)
    end
end

---The edge cases within the source's sizes, which it may then mutate. From now on it avoids what is too slow to solve.
---@param source gridwit.Fresh
---@return gridwit.Stream
function hunt.edges(source)
    local avoid = too_costly(source.space)
    source.avoid = avoid
    local edges = source.space:edges(function(size)
        return cases.fits(size, source.most) and not avoid(size)
    end)
    return function()
        local case = edges()
        if case then
            source:adopt(case)
        end
        return case
    end
end

---@param source gridwit.Fresh
---@param reach gridwit.Reach
---@param run_cost fun(): number
---@return gridwit.Stream # the most unusual of as many as a run is worth
local function chosen(source, reach, run_cost)
    local space, stream, judged = source.space, source:stream(reach), variety.new(source.space.game.input)
    return function()
        local offered, enough = {}, space.work + run_cost() - RUN_MICROSECONDS
        for _ = 1, CHOICES do
            offered[#offered + 1] = stream() or nil
            if space.work >= enough then
                break
            end
        end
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
        local best, best_answer, enough = nil, -math.huge, space.work + OPENING_MICROSECONDS
        for _ = 1, TEXTURES do
            local case, texture = source:textured(size)
            if texture and case and case.is_solved and (case.answer or 0) > best_answer then
                best, best_answer = texture, case.answer or 0
            elseif space.work > enough then
                break
            end
        end
        rounds = rounds + 1
        return best and source:textured(source:size(rounds % 2 == 1 and "largest" or "any"), best) or false
    end
end

---@param source gridwit.Fresh
---@param run_cost fun(): number
---@return gridwit.Lane[]
local function make_lanes(source, run_cost)
    local space = source.space
    local bounds, standing = slips.of_rules(space), slips.of_mistakes(space)
    table.move(bounds, 1, #bounds, #standing + 1, standing)
    return {
        { share = 6, next = hunt.edges(source) },
        { share = 4, next = chosen(source, "small", run_cost) },
        { share = 3, next = extremes(source) },
        { share = 2, next = chosen(source, "medium", run_cost) },
        { share = 4, next = witnesses(source, standing), most_work = SEARCHED_MICROSECONDS },
        { share = 4, next = summits(source, bounds), most_work = SEARCHED_MICROSECONDS },
        { share = 1, next = chosen(source, "long", run_cost) },
        { share = 1, next = chosen(source, "any", run_cost) },
        { share = 1.5, next = enlarged(source), is_large = true },
        { share = 1.5, next = chosen(source, "largest", run_cost), is_large = true },
    }
end

---@param program gridwit.Contestant
---@return number microseconds
local function cost_of_a_run(program)
    local pace = program.runs > 0 and program.quickest or 0
    return pace >= SLOW_START_SECONDS and 1e6 * pace / program.jobs or RUN_MICROSECONDS
end

---Different cases without end, the most telling first.
---@param source gridwit.Fresh
---@param program? gridwit.Contestant without one, every run is dear
---@return gridwit.Stream
function hunt.stream(source, program)
    local space, given, runs, began = source.space, {}, 0, system.cpu_seconds()
    local dear =
        math.min(OPENING_MICROSECONDS, RUN_MICROSECONDS + OPENING_MICROSECONDS_A_CELL * cases.cells(source.most))
    local function run_cost()
        local is_opening = runs < OPENING_RUNS and system.cpu_seconds() - began < OPENING_SECONDS
        return (is_opening or not program) and dear or cost_of_a_run(program)
    end
    local lanes = make_lanes(source, run_cost)
    return function()
        local lane = lanes[1]
        for _, other in ipairs(lanes) do
            lane = (other.spent or 0) < (lane.spent or 0) and other or lane
        end
        local before = space.work
        local case, is_spare = space:within(lane.most_work, lane.next)
        local key = case and #case.input < 1000 and case.input
        local is_new = case
            and not given[key]
            and not (is_spare and (runs < OPENING_RUNS or run_cost() > RUN_MICROSECONDS))
        local cost = space.work - before + (is_new and run_cost() or IDLE_MICROSECONDS)
        -- However slow the largest inputs are to solve, a few of them belong among the first.
        cost = runs < OPENING_RUNS and lane.is_large and math.min(cost, 3 * OPENING_MICROSECONDS) or cost
        lane.spent = case == nil and math.huge or (lane.spent or 0) + cost / lane.share
        if key and is_new then
            given[key] = true
        end
        runs = runs + (is_new and 1 or 0)
        return is_new and case or false
    end
end

return hunt
