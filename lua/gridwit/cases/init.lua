-- A puzzle's judge-legal inputs, each with its right answer.
local games = require("gridwit.puzzle.game")
local judge = require("gridwit.puzzle.judge")
local tables = require("gridwit.support.tables")

local now = require("gridwit.core").system.wall_seconds

---@class gridwit.Case: gridwit.Size
---@field instance gridwit.Instance
---@field input string
---@field expected string The judge's output, with no final newline.
---@field answer? number
---@field is_solved boolean False if it has no solution, or is endless.
---@field work number A fixed guess at the microseconds that making and solving it took.
---@field accepts fun(output: string): boolean, string? Whether the judge takes an output; and why not, if it says.
---@field origin string Where it came from, in a word or two.

---@class gridwit.Cases
---@field puzzle gridwit.Puzzle
---@field game gridwit.Game
---@field least gridwit.Size
---@field most gridwit.Size
---@field square boolean
---@field solve_seconds fun(): number How long the next reference solve may take.
---@field work number Done so far, by fixed guesses in microseconds, which are the same on every machine.
---@field most_work number That one solve may take.
---@field too_slow { count: integer, seconds: number, smallest: gridwit.Size? } Inputs given up on.
---@field private edge_instances? (gridwit.Instance|false)[]
---@field private solved_edge_cases (gridwit.Case|false)[]
local Cases = {}
Cases.__index = Cases

local cases = {}

local CASE_MICROSECONDS, STATES_A_MICROSECOND, ANY_WORK = 100, 20, 1e12
local MICROSECONDS_A_BYTE = { board = 0.1, list = 0.25, record = 1 }

---@param size gridwit.Size
---@return integer
function cases.cells(size)
    return size.rows * size.cols
end

---@param size gridwit.Size
---@param most gridwit.Size
---@return boolean
function cases.fits(size, most)
    return size.rows <= most.rows and size.cols <= most.cols
end

---@param puzzle gridwit.Puzzle
---@param solve_seconds fun(): number
---@return gridwit.Cases
function cases.new(puzzle, solve_seconds)
    local game = games.of(puzzle)
    local least, most = game.input:sizes()
    return setmetatable({
        puzzle = puzzle,
        game = game,
        least = least,
        most = most,
        square = game.input.limits.square == true and not game.input.noun,
        solve_seconds = solve_seconds,
        work = 0,
        most_work = ANY_WORK,
        too_slow = { count = 0, seconds = 0 },
        solved_edge_cases = {},
    }, Cases)
end

---@private
---@param size gridwit.Size
---@param seconds number
function Cases:give_up(size, seconds)
    local slow = self.too_slow
    slow.count, slow.seconds = slow.count + 1, slow.seconds + seconds
    if not slow.smallest or cases.cells(size) < cases.cells(slow.smallest) then
        slow.smallest = size
    end
end

---@param microseconds number
function Cases:charge(microseconds)
    self.work = self.work + microseconds
end

---Draws from a stream, and meanwhile passes over what would take more than some work to solve.
---@param most_work? number
---@param stream gridwit.Search
---@return gridwit.Case|false|nil case
---@return boolean? is_spare
function Cases:within(most_work, stream)
    local usual = self.most_work
    self.most_work = most_work or usual
    local case, is_spare = stream()
    self.most_work = usual
    return case, is_spare
end

---Solves in the time allowed, and counts the work.
---@param game gridwit.Game this one, or that of a variant
---@param instance gridwit.Instance
---@param most_work? number
---@return gridwit.Result? result
---@return number? seconds only if it was the time or the memory that ran out, and not the work
function Cases:solve(game, instance, most_work)
    local options, rows, cols = { time_limit = math.max(0, self.solve_seconds()) }, game.input:size(instance)
    local began = now()
    local result, work
    if game.trial then
        result, work = game.trial(instance, options, math.min(self.most_work, most_work or ANY_WORK))
    else
        result = game.solve(instance, options)
        work = result and result.stats.states / STATES_A_MICROSECOND
    end
    self:charge(CASE_MICROSECONDS + (game.effort and game.effort(rows, cols) or 0) + (work or 0))
    local seconds = now() - began
    local ran_out = result and result.status == "stopped" and (seconds >= options.time_limit or not game.trial)
    return result and setmetatable(result, game.result_type), ran_out and seconds or nil
end

---@param value gridwit.Instance|table|false|nil
---@param origin string
---@return gridwit.Case? # nothing if it is not legal, or is too slow to solve
function Cases:make(value, origin)
    local format = self.game.input
    local instance = value and format:instance(value)
    local input = instance and judge.allows(self.game, instance, true) and format:write(instance)
    local before = self.work
    self:charge(CASE_MICROSECONDS + #(input or "") * MICROSECONDS_A_BYTE[format.kind])
    if not instance or not input then
        return nil
    end
    local rows, cols = format:size(instance)
    local result, wasted_seconds = self:solve(self.game, instance)
    if wasted_seconds then
        return self:give_up({ rows = rows, cols = cols }, wasted_seconds)
    elseif not result or result.status == "stopped" or (result.status == "unsolvable" and format.limits.solvable) then
        return nil
    end
    return {
        instance = instance,
        rows = rows,
        cols = cols,
        input = input,
        expected = tostring(result),
        answer = result.answer,
        is_solved = result.status == "solved",
        work = self.work - before,
        origin = origin,
        accepts = function(output)
            return judge.accepts(self.puzzle, instance, result, output)
        end,
    }
end

---Solves a legal instance in which some cells were changed to other legal values.
---@param instance gridwit.Instance
---@param deadline number
---@return gridwit.Result? # nothing if time is up, or the change made it illegal
function Cases:solve_edited(instance, deadline)
    local seconds = deadline - now()
    local is_legal = seconds > 0 and judge.allows(self.game, instance, true)
    return is_legal and self.puzzle:solve(instance, { time_limit = seconds }) or nil
end

---Gives a case, or false if this try came to nothing, or nil when there are no more.
---@alias gridwit.Stream fun(): gridwit.Case|false|nil

---A stream that may also say that a case is spare: met on the way, and worth a run only if runs are cheap.
---@alias gridwit.Search fun(): gridwit.Case|false|nil, boolean?

---The game's edge cases.
---@param wanted? fun(size: gridwit.Size): boolean
---@return gridwit.Stream
function Cases:edge_cases(wanted)
    local input, index = self.game.input, 0
    self.edge_instances = self.edge_instances
        or tables.map(self.game.edge_cases(), function(value)
            return input:instance(value) or false
        end)
    return function()
        index = index + 1
        local instance = self.edge_instances[index]
        if not instance then
            return instance
        end
        local rows, cols = input:size(instance)
        if wanted and not wanted({ rows = rows, cols = cols }) then
            return false
        elseif self.solved_edge_cases[index] == nil then
            self.solved_edge_cases[index] = self:make(instance, "edge") or false
        end
        return self.solved_edge_cases[index]
    end
end

---@param span integer
---@param most gridwit.Size
---@return gridwit.Size # so much larger than the least, as far as `most` allows
function Cases:beyond_least(span, most)
    return { rows = math.min(most.rows, self.least.rows + span), cols = math.min(most.cols, self.least.cols + span) }
end

---@param size gridwit.Size
---@return string
function Cases:describe(size)
    return self.game.input:describe(size)
end

return cases
