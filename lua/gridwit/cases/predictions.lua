-- What a program with a known mistake would do on a case.
local characters = require("gridwit.support.characters")
local errors = require("gridwit.support.errors")
local judge = require("gridwit.puzzle.judge")
local puzzles = require("gridwit.puzzle")

local predictions = {}

local WRONG_MICROSECONDS = 1e5

---@type table<gridwit.Case, table<gridwit.Mistake, string|false>>
local remembered = setmetatable({}, { __mode = "k" })

---Its tokens, "TLE" or "RE".
---@param mistake gridwit.Mistake
---@param case gridwit.Case
---@return string? # nothing if that is not known
function predictions.output(mistake, case)
    local outputs = remembered[case] or {}
    remembered[case] = outputs
    if outputs[mistake] == nil then
        local output = mistake.run(case.instance)
        -- Where several outputs are right, any of them is as good as the expected one.
        outputs[mistake] = output and characters.tokens(case.accepts(output) and case.expected or output) or false
    end
    return outputs[mistake] or nil
end

---@param mistake gridwit.Mistake
---@param case gridwit.Case
---@return boolean
function predictions.exposes(mistake, case)
    local predicted = predictions.output(mistake, case)
    return predicted ~= nil and predicted ~= characters.tokens(case.expected)
end

---Where several outputs are right, several go with a mistake too: those that a judge who shared it would take.
---@param space gridwit.Cases
---@param mistake gridwit.Mistake
---@param case gridwit.Case
---@param output string
---@return boolean
function predictions.allows(space, mistake, case, output)
    local rules, predicted = space.game.judge, predictions.output(mistake, case)
    if not predicted or not (rules.checker and mistake.game) then
        return predicted ~= nil and rules.tolerance ~= nil and judge.is_close(output, predicted, rules.tolerance)
    end
    local ok, accepted = errors.attempt(function()
        local game = mistake.game()
        local result = space:solve(game, case.instance, WRONG_MICROSECONDS)
        return result and judge.accepts(puzzles.mistaken(space.puzzle, game), case.instance, result, output)
    end)
    return ok and accepted == true
end

return predictions
