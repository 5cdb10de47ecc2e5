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
---@field accepts fun(output: string): boolean, string? Whether the judge takes an output; and why not, if it says.
---@field origin string Where it came from, in a word or two.

---@class gridwit.Cases
---@field puzzle gridwit.Puzzle
---@field game gridwit.Game
---@field least gridwit.Size
---@field most gridwit.Size
---@field square boolean
---@field solve_seconds fun(): number How long the next reference solve may take.
---@field too_slow { count: integer, seconds: number, smallest: gridwit.Size? } Inputs given up on.
---@field private edge_instances? (gridwit.Instance|false)[]
---@field private edge_cases (gridwit.Case|false)[]
local Cases = {}
Cases.__index = Cases

local cases = {}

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
        too_slow = { count = 0, seconds = 0 },
        edge_cases = {},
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

---@param value gridwit.Instance|table|false|nil
---@param origin string
---@return gridwit.Case? # nothing if it is not legal, or is too slow to solve
function Cases:make(value, origin)
    local format = self.game.input
    local instance = value and format:instance(value)
    local input = instance and judge.allows(self.game, instance, true) and format:write(instance)
    if not instance or not input then
        return nil
    end
    local rows, cols = format:size(instance)
    local began = now()
    local result = self.puzzle:solve(instance, { time_limit = math.max(0, self.solve_seconds()) })
    if result and result.status == "stopped" then
        return self:give_up({ rows = rows, cols = cols }, now() - began)
    elseif not result or (result.status == "unsolvable" and format.limits.solvable) then
        return nil
    end
    return {
        instance = instance,
        rows = rows,
        cols = cols,
        input = input,
        expected = tostring(result),
        answer = result.answer,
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

---The game's edge cases.
---@param wanted? fun(size: gridwit.Size): boolean
---@return gridwit.Stream
function Cases:edges(wanted)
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
        elseif self.edge_cases[index] == nil then
            self.edge_cases[index] = self:make(instance, "edge") or false
        end
        return self.edge_cases[index]
    end
end

---@param size gridwit.Size
---@return string
function Cases:describe(size)
    return self.game.input:describe(size)
end

return cases
