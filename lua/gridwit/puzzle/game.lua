-- Makes the game that a family plays under some rules, and fills in what the contract leaves optional.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---A game as tools see it.
---@class gridwit.FullGame: gridwit.Game
---@field kind gridwit.InstanceKind
---@field result_type table The metatable of its results.
---@field admit fun(instance: any): true?, string?, gridwit.Detail?
---@field solve fun(instance: any, options?: gridwit.SolveOptions): gridwit.Result?, string?, gridwit.Detail?
---@field edge_cases fun(): integer[][][]
---@field mistakes fun(): gridwit.Mistake[]

local games = {}

---@return table
local function none()
    return {}
end

---@param game gridwit.FullGame
---@return table
local function result_type(game)
    return {
        __name = "gridwit.result",
        __tostring = function(result)
            if result.status == "solved" then
                return game.output and game.output(result) or result.digits or tostring(result.answer)
            elseif result.status == "unsolvable" or result.status == "endless" then
                return game.text[result.status]
            end
            return result.status
        end,
    }
end

---@param family gridwit.Family
---@param rules table<string, any> checked, with defaults filled in
---@return gridwit.FullGame
function games.compile(family, rules)
    local game = family.compile(rules) --[[@as gridwit.FullGame]]
    game.kind = game.text.header == "count" and "list" or "board"
    game.text = text.complete(tables.overlay(game.text, rules.text))
    game.limits = setmetatable(tables.overlay(game.limits, rules.limits), getmetatable(game.limits))
    if (game.text.header == "count") ~= (game.kind == "list") then
        errors.misuse("text.header must be 'count' for lists of blocks, and cannot be for boards")
    elseif game.kind == "list" and game.limits.values then
        errors.misuse("limits.values is for a board's cells; the rules say which blocks there are")
    end
    game.result_type = result_type(game)
    game.edge_cases = game.edge_cases or none
    game.mistakes = game.mistakes or none
    local solver = game.solver
    if solver then
        game.admit = game.admit or function(instance)
            return solver:admit(instance)
        end
        game.solve = game.solve
            or function(instance, options)
                return solver:solve(instance, options)
            end
    end
    return game
end

---Puts the place of a fault in front of its message.
---@param game gridwit.FullGame
---@param message string?
---@param detail gridwit.Detail?
---@return nil
---@return string message
---@return gridwit.Detail detail
function games.refusal(game, message, detail)
    assert(message and detail)
    if detail.row and game.kind == "list" then
        message = ("block %d: %s"):format(detail.row, message)
    elseif detail.row then
        message = ("row %d%s: %s"):format(detail.row, detail.col and ", column " .. detail.col or "", message)
    end
    return nil, message, detail
end

---The instance that a verb's argument stands for. It is not yet admitted.
---@param game gridwit.FullGame
---@param value any
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function games.instance(game, value)
    if grid.kind(value) == game.kind then
        return value
    elseif type(value) ~= "table" then
        schema.refuse(value, "instance", game.kind == "board" and "a board or a list of rows" or "a list of blocks")
    end
    local instance, message, detail = grid.from(value, game.kind, game.text.columns and #game.text.columns)
    if not instance then
        return games.refusal(game, message, detail)
    end
    return instance
end

---The instance that a verb's argument stands for, if the rules allow it.
---@param game gridwit.FullGame
---@param value any
---@param admit? gridwit.Admit in place of the game's
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function games.admitted(game, value, admit)
    local instance, message, detail = games.instance(game, value)
    if not instance then
        return nil, message, detail
    end
    local ok, fault, place = (admit or game.admit)(instance)
    if not ok then
        return games.refusal(game, fault, place)
    end
    return instance
end

---@type table<gridwit.Puzzle, gridwit.FullGame>
local played = setmetatable({}, { __mode = "k" })

---@param puzzle gridwit.Puzzle
---@param game gridwit.FullGame
function games.attach(puzzle, game)
    played[puzzle] = game
end

---@param value any
---@return boolean
function games.is_puzzle(value)
    return played[value] ~= nil
end

---The game behind a puzzle.
---@param puzzle gridwit.Puzzle
---@return gridwit.FullGame
function games.of(puzzle)
    local game = played[puzzle]
    if not game then
        errors.misuse("expected a puzzle, not %s: call a verb as puzzle:verb(...)", errors.show(puzzle))
    end
    return game
end

return games
