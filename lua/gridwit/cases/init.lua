-- A puzzle's judge-legal inputs, each with its right answer.
local counted = require("gridwit.support.counted")
local games = require("gridwit.puzzle.game")
local grid = require("gridwit.core").grid
local judge = require("gridwit.puzzle.judge")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

local now = require("gridwit.core").system.wall_seconds

---@class gridwit.Case: gridwit.Size
---@field instance gridwit.Instance
---@field input string
---@field expected string The judge's output, with no final newline.
---@field answer? integer
---@field origin string Where it came from, in a word or two.

---@class gridwit.Cases
---@field puzzle gridwit.Puzzle
---@field game gridwit.FullGame
---@field least gridwit.Size
---@field most gridwit.Size
---@field square boolean
---@field solve_seconds fun(): number How long the next reference solve may take.
---@field too_slow { count: integer, seconds: number, smallest: gridwit.Size? } Inputs given up on.
---@field private unsolved gridwit.FullGame
---@field private edge_rows? integer[][][]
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
    local least, most = judge.sizes(game)
    return setmetatable({
        puzzle = puzzle,
        game = game,
        least = least,
        most = most,
        square = game.kind == "board" and game.limits.square == true,
        solve_seconds = solve_seconds,
        too_slow = { count = 0, seconds = 0 },
        -- The judge's own test of `solvable` would solve each input a second time, and with no time limit.
        unsolved = tables.overlay(game, { limits = setmetatable({ solvable = false }, { __index = game.limits }) }),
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

---@param value gridwit.Instance|integer[][]|nil
---@param origin string
---@return gridwit.Case? # nothing if it is not legal, or is too slow to solve
function Cases:make(value, origin)
    local instance = value and games.instance(self.game, value)
    local input = instance and judge.allows(self.unsolved, instance) and text.write(self.game.text, instance)
    if not instance or not input then
        return nil
    end
    local rows, cols = grid.size(instance)
    local began = now()
    local result = self.puzzle:solve(instance, { time_limit = math.max(0, self.solve_seconds()) })
    if result and result.status == "stopped" then
        return self:give_up({ rows = rows, cols = cols }, now() - began)
    elseif not result or (result.status == "unsolvable" and self.game.limits.solvable) then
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
    }
end

---Solves a legal board in which some cells were changed to other legal values.
---@param board gridwit.Board
---@param deadline number
---@return gridwit.Result? # nothing if time is up, or the change made it illegal
function Cases:solve_edited(board, deadline)
    local seconds = deadline - now()
    local is_legal = seconds > 0 and self.game.admit(board) and not judge.further_fault(self.unsolved, board)
    return is_legal and self.puzzle:solve(board, { time_limit = seconds }) or nil
end

---Gives a case, or false if this try came to nothing, or nil when there are no more.
---@alias gridwit.Stream fun(): gridwit.Case|false|nil

---The game's edge cases.
---@param wanted? fun(size: gridwit.Size): boolean
---@return gridwit.Stream
function Cases:edges(wanted)
    self.edge_rows = self.edge_rows or self.game.edge_cases()
    local index = 0
    return function()
        index = index + 1
        local rows = self.edge_rows[index]
        if not rows then
            return nil
        elseif wanted and not wanted({ rows = #rows, cols = #rows[1] }) then
            return false
        elseif self.edge_cases[index] == nil then
            self.edge_cases[index] = self:make(rows, "edge") or false
        end
        return self.edge_cases[index]
    end
end

---@param size gridwit.Size
---@return string
function Cases:describe(size)
    if self.game.kind == "list" then
        return counted(size.rows, "block")
    end
    return ("%dx%d"):format(size.rows, size.cols)
end

return cases
