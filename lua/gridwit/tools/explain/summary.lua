-- A result, in words.
local callbacks = require("gridwit.support.callbacks")
local counted = require("gridwit.support.counted")
local tables = require("gridwit.support.tables")

local summary = {}

---@class gridwit.explain.Summary
---@field outcome? string What the answer is, in a sentence.
---@field remarks string[]
---@field answer? string The judge's output, with its label.

---@param result gridwit.Result
---@return string # the judge's output, on one line
local function output_of(result)
    return (tostring(result):gsub("%s+", " "):gsub("^$", "(nothing is printed)"))
end

---@param result gridwit.Result
---@return string? remark
---@return string? answer
local function of_own_moves(result)
    if result.status == "incomplete" then
        return "These moves are legal, but stop short of the goal."
    elseif result.status == "endless" then
        return "These moves show that the game can go on for ever.", "Output: " .. output_of(result)
    end
    return nil, "These moves give: " .. output_of(result)
end

---@param game gridwit.Game
---@param result gridwit.Result
---@param excerpt gridwit.explain.Excerpt
---@return string?
local function remark_on_solve(game, result, excerpt)
    if result.status == "stopped" then
        local best = result.best and (" The best so far, which may not be the answer, was %d."):format(result.best)
        local advice = result.message and (" %s."):format((result.message:gsub("^%l", string.upper)))
        return ("The search ran out of %s, so there is no answer.%s"):format(result.reason, best or advice or "")
    elseif result.status == "unsolvable" then
        local within = math.tointeger(game.ceiling) and (" within the limit of %d"):format(game.ceiling) or ""
        return ("There is no solution%s%s."):format(
            within,
            (excerpt.last or 0) == 0 and ", so only the start is shown" or ""
        )
    elseif result.status == "endless" then
        return excerpt.played and "The game can go on for ever." or "There are endlessly many ways."
    elseif not excerpt.played then
        return "No one list of moves proves this, so only the start is shown."
    end
    return excerpt.last == 0 and game.play.proof ~= "replay" and "No move is needed." or nil
end

---@param game gridwit.Game
---@param result gridwit.Result which is solved
---@return string?
local function outcome_of(game, result)
    local outcome = game.outcome
    if type(outcome) == "function" then
        local words = outcome(result)
        return words and (type(words) == "string" and words or callbacks.refuse("outcome", outcome, words, "text"))
    elseif outcome then
        local answer = result.answer and not result.digits and math.tointeger(result.answer) or output_of(result)
        return (outcome:gsub("%%s", { ["%s"] = answer }))
    elseif game.ceiling and result.answer == #result.solution then
        return ("The least number of moves is %d."):format(result.answer)
    end
    return game.ceiling
        and ("The least cost is %s, here in %s."):format(result.answer, counted(#result.solution, "move"))
end

---@param game gridwit.Game
---@param result gridwit.Result
---@param excerpt gridwit.explain.Excerpt
---@param own_moves boolean
---@return gridwit.explain.Summary
function summary.of(game, result, excerpt, own_moves)
    local final = excerpt.scenes[#excerpt.scenes].index
    local made = { remarks = { final ~= excerpt.last and ("The game goes on after step %d."):format(final) or nil } }
    if own_moves then
        made.remarks[#made.remarks + 1], made.answer = of_own_moves(result)
    else
        made.remarks[#made.remarks + 1] = remark_on_solve(game, result, excerpt)
        made.outcome = result.status == "solved" and outcome_of(game, result) or nil
        made.answer = result.status ~= "stopped" and "Answer: " .. output_of(result) or nil
    end
    return made
end

---@param made gridwit.explain.Summary
---@param keys ("remarks"|"outcome"|"answer")[]
---@return string # those parts of it, as a paragraph
function summary.join(made, keys)
    local sentences = {}
    for _, key in ipairs(keys) do
        local part = key == "remarks" and made.remarks or { made[key] }
        tables.append(sentences, part)
    end
    return table.concat(sentences, " ")
end

return summary
