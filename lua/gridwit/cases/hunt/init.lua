-- Which cases a program is given in the search for one that it fails.
--
-- The strategies take turns, so that each gets its share of the work. A run of the program counts as work too. While
-- runs are costly, as they are taken to be at first, the strategies that search get far between runs, and the others
-- pick the best of several. Work is counted and not timed, so a seed gives the same cases unless the program or the
-- solver is slow.
local cases = require("gridwit.cases")
local make_strategies = require("gridwit.cases.hunt.strategies")

local cpu_seconds = require("gridwit.core").system.cpu_seconds

---@class gridwit.Hunt
---@field space gridwit.Cases
---@field program? gridwit.Contestant
---@field strategies gridwit.Strategy[]
---@field spent table<gridwit.Strategy, number> Each one's work so far, over its share.
---@field given table<string, true> The inputs handed out, but for long ones, which do not recur.
---@field runs integer
---@field began number
local Hunt = {}
Hunt.__index = Hunt

local hunt = {}

-- What a run is taken to cost, in microseconds. Among tiny inputs there is little to search for, so it is less there.
local CHEAP_RUN, COSTLY_RUN, EMPTY_TURN, TINY_CELLS = 1500, 4e4, 50, 100
local OPENING_RUNS = 60
local OPENING_SECONDS = 2 -- For solvers that do far more than is counted.
local SLOW_START_SECONDS = 0.03 -- A program that is never quicker gets so few runs that all of them are costly.
local LONG_INPUT_BYTES = 1000

---@return number microseconds
function Hunt:run_cost()
    local program = self.program
    if not program or self.runs < OPENING_RUNS and cpu_seconds() - self.began < OPENING_SECONDS then
        return math.min(COSTLY_RUN, CHEAP_RUN + COSTLY_RUN * (cases.cells(self.space.most) / TINY_CELLS) ^ 2)
    end
    local pace = program.runs > 0 and program.quickest or 0
    return pace >= SLOW_START_SECONDS and 1e6 * pace / program.jobs or CHEAP_RUN
end

---A spare case is worth a run that is cheap, or that costs less than the case did.
---@param case gridwit.Case
---@param is_spare? boolean
---@return boolean
function Hunt:is_worth_a_run(case, is_spare)
    local cost = self:run_cost()
    return not self.given[case.input]
        and (not is_spare or self.runs >= OPENING_RUNS and cost == CHEAP_RUN or case.work > cost)
end

---Gives a turn to the strategy that is furthest behind.
---@return gridwit.Case|false
function Hunt:turn()
    local space, spent, strategy = self.space, self.spent, self.strategies[1]
    for _, other in ipairs(self.strategies) do
        strategy = spent[other] < spent[strategy] and other or strategy
    end
    local before = space.work
    local found, is_spare = space:within(strategy.most_work, strategy.next)
    local case = found and self:is_worth_a_run(found, is_spare) and found
    local cost = space.work - before + (case and self:run_cost() or EMPTY_TURN)
    if case and strategy.has_large and self.runs < OPENING_RUNS then
        cost = math.min(cost, 3 * COSTLY_RUN)
    end
    spent[strategy] = found == nil and math.huge or spent[strategy] + cost / strategy.share
    if case then
        self.runs, self.given[case.input] = self.runs + 1, #case.input < LONG_INPUT_BYTES or nil
    end
    return case or false
end

---Cases without end, the most telling first.
---@param source gridwit.Sampler
---@param program? gridwit.Contestant without one, every run is costly
---@return gridwit.Stream
function hunt.stream(source, program)
    local hunting = { space = source.space, program = program, spent = {}, given = {}, runs = 0, began = cpu_seconds() }
    setmetatable(hunting, Hunt)
    hunting.strategies = make_strategies(source, function()
        return hunting:run_cost() - CHEAP_RUN
    end)
    for _, strategy in ipairs(hunting.strategies) do
        hunting.spent[strategy] = 0
    end
    return function()
        return hunting:turn()
    end
end

return hunt
