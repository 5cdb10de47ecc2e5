-- The game behind each puzzle, and the instances that the arguments of its verbs stand for.
local errors = require("gridwit.support.errors")

local games = {}

---Puts the place of a fault in front of its message.
---@param game gridwit.Game
---@param message string?
---@param detail gridwit.Detail?
---@return nil
---@return string message
---@return gridwit.Detail detail
function games.refusal(game, message, detail)
    assert(message and detail)
    return nil, (detail.line and "" or game.input:place(detail)) .. message, detail
end

---What a verb returns for what a game's solver did.
---@param game gridwit.Game
---@param result? gridwit.Result
---@param message? string
---@param detail? gridwit.Detail
---@return gridwit.Result?, string?, gridwit.Detail?
function games.result(game, result, message, detail)
    if not result then
        return games.refusal(game, message, detail)
    end
    return (setmetatable(result, game.result_type))
end

---The instance that a verb's argument stands for. It is not yet admitted.
---@param game gridwit.Game
---@param value any
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function games.instance(game, value)
    local instance, message, detail = game.input:instance(value)
    if not instance then
        return games.refusal(game, message, detail)
    end
    return instance
end

---The instance that a verb's argument stands for, if the rules allow it.
---@param game gridwit.Game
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

---@type table<gridwit.Puzzle, gridwit.Game>
local played = setmetatable({}, { __mode = "k" })

---@param puzzle gridwit.Puzzle
---@param game gridwit.Game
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
---@return gridwit.Game
function games.of(puzzle)
    local game = played[puzzle]
    if not game then
        errors.misuse("expected a puzzle, not %s: call a verb as puzzle:verb(...)", errors.show(puzzle))
    end
    return game
end

return games
