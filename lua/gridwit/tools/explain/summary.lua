-- A result, in words.
local summary = {}

---@param result gridwit.Result
---@return string # the judge's output, on one line
local function output_of(result)
    return (tostring(result):gsub("%s+", " "):gsub("^$", "(nothing is printed)"))
end

---@param result gridwit.Result
---@return string
local function of_own_moves(result)
    if result.status == "incomplete" then
        return "These moves are legal, but stop short of the goal."
    elseif result.status == "endless" then
        return ("These moves show that the game can go on for ever. Output: %s"):format(output_of(result))
    end
    return ("These moves give: %s"):format(output_of(result))
end

---@param result gridwit.Result
---@param film gridwit.explain.Film
---@return string
local function of_solve(result, film)
    if result.status == "stopped" then
        local best = result.best and (" The best so far, which may not be the answer, was %d."):format(result.best)
        local advice = result.message and (" %s."):format((result.message:gsub("^%l", string.upper)))
        return ("The search ran out of %s, so there is no answer.%s"):format(result.reason, best or advice or "")
    elseif result.status == "unsolvable" then
        local shown = (film.last or 0) == 0 and ", so only the start is shown" or ""
        return ("There is no solution%s. Answer: %s"):format(shown, output_of(result))
    elseif result.status == "endless" then
        return (film.played and "The game can go on for ever." or "There are endlessly many ways.")
            .. " Answer: "
            .. output_of(result)
    elseif not film.played then
        return "No one list of moves proves this, so only the start is shown. Answer: " .. output_of(result)
    end
    return (film.last == 0 and "No move is needed. " or "") .. "Answer: " .. output_of(result)
end

---@param result gridwit.Result
---@param film gridwit.explain.Film
---@param own_moves boolean
---@return string
function summary.of(result, film, own_moves)
    local words, final = own_moves and of_own_moves(result) or of_solve(result, film), film.scenes[#film.scenes].index
    if film.play.outcome and result.status == "solved" then
        words = film.play.outcome(result) .. " " .. words
    end
    return final == film.last and words or ("The game goes on after step %d. %s"):format(final, words)
end

---@param game gridwit.Game
---@return string # its goal and its legend, as far as it has them
function summary.opening(game)
    local entries = {}
    for index, entry in ipairs(game.legend) do
        entries[index] = ("%s is %s"):format(entry.text, entry.about)
    end
    local parts = { game.about }
    parts[#parts + 1] = entries[1] and "In the pictures, " .. table.concat(entries, "; ") .. "."
    return table.concat(parts, " ")
end

return summary
