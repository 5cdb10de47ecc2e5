-- How a game's results are printed.
local callbacks = require("gridwit.support.callbacks")
local tables = require("gridwit.support.tables")

local results = {}

local FINISHED = tables.positions({ "solved", "unsolvable", "endless" })

---@param game gridwit.Game
---@param result gridwit.Result
---@return string
local function usual_output(game, result)
    if result.status ~= "solved" then
        return FINISHED[result.status] and game.input.text[result.status] or result.status
    end
    return result.digits
        or math.type(result.answer) == "float" and ("%.6f"):format(result.answer)
        or tostring(result.answer)
end

---An output of the user's own may show the moves, so those are always found for it.
---@param game gridwit.Game
local function always_find_moves(game)
    for _, verb in ipairs({ "solve", "solve_all", "trial" }) do
        local inner = game[verb]
        game[verb] = inner
            and function(instance, options, ...)
                return inner(instance, tables.overlay(options, { solution = true }), ...)
            end
    end
end

---Gives the game its `result_type`.
---@param game gridwit.Game
function results.attach(game)
    local output = game.judge.output
    if output and not game.play.proof then
        always_find_moves(game)
    end
    game.result_type = {
        __name = "gridwit.result",
        __tostring = function(result)
            local own = result.output or output and FINISHED[result.status] and output(result)
            if own and type(own) ~= "string" and type(own) ~= "number" then
                callbacks.refuse("judge.output", output, own, "text, or nothing for the usual output")
            end
            return own and tostring(own) or usual_output(game, result)
        end,
    }
end

return results
