-- How much a hunt that found nothing has tried.
local cases = require("gridwit.cases")
local predictions = require("gridwit.cases.predictions")
local tables = require("gridwit.support.tables")

local now = require("gridwit.core").system.wall_seconds

---@class gridwit.Coverage
---@field smallest string A size, in words.
---@field largest string
---@field at_largest integer How many inputs had that size.
---@field allowed string The largest size that the judge allows.
---@field outputs integer How many different right outputs there were.
---@field least? integer Of the answers that are numbers.
---@field most? integer
---@field mistakes integer How many known mistakes the puzzle has.
---@field ruled_out integer How many of them one of the inputs is known to expose.
---@field weak boolean Whether there were too few runs to mean much.

---@class gridwit.Tally
---@field private smallest gridwit.Case
---@field private largest gridwit.Case
---@field private at_largest integer
---@field private outputs table<string, true>
---@field private least? integer
---@field private most? integer
local Tally = {}
Tally.__index = Tally

local coverage = {}

local FEW_RUNS, MISTAKE_SECONDS, OUTPUT_BYTES = 50, 0.3, 256

---@return gridwit.Tally
function coverage.tally()
    return setmetatable({ outputs = {}, at_largest = 0 }, Tally)
end

---@param case gridwit.Case
function Tally:add(case)
    local cells, answer = cases.cells(case), math.tointeger(tonumber(case.expected)) or case.answer
    if not self.smallest or cells < cases.cells(self.smallest) then
        self.smallest = case
    end
    if not self.largest or cells > cases.cells(self.largest) then
        self.largest, self.at_largest = case, 0
    end
    self.at_largest = self.at_largest + (cells == cases.cells(self.largest) and 1 or 0)
    self.outputs[case.expected:sub(1, OUTPUT_BYTES)] = true
    if answer then
        self.least, self.most = math.min(self.least or answer, answer), math.max(self.most or answer, answer)
    end
end

---The first inputs, which are the telling ones, are put to the wrong solvers for a moment only.
---@param mistakes gridwit.Mistake[]
---@param history gridwit.Trial[]
---@return integer
local function count_ruled_out(mistakes, history)
    local left, deadline = mistakes, now() + MISTAKE_SECONDS
    for _, trial in ipairs(history) do
        left = tables.filter(left, function(mistake)
            return now() > deadline or not predictions.exposes(mistake, trial.case)
        end)
    end
    return #mistakes - #left
end

---@param space gridwit.Cases
---@param program gridwit.Contestant which has run at least once
---@return gridwit.Coverage
function Tally:sum_up(space, program)
    local mistakes = space.game.mistakes()
    return {
        smallest = space:describe(self.smallest),
        largest = space:describe(self.largest),
        at_largest = self.at_largest,
        allowed = space:describe(space.most),
        outputs = #tables.keys(self.outputs),
        least = self.least,
        most = self.most,
        mistakes = #mistakes,
        ruled_out = count_ruled_out(mistakes, program.history),
        weak = program.runs < FEW_RUNS,
    }
end

return coverage
