-- Baekjoon 15644: the marbles, with the tilts printed too. Any shortest route is right, so an output is played.
local TILTS = { L = "left", R = "right", U = "up", D = "down" }

---@param result gridwit.Result
---@return string?
local function output(result)
    if result.status ~= "solved" then
        return nil
    end
    local letters = {}
    for index, tilt in ipairs(result.solution) do
        letters[index] = tilt:sub(1, 1):upper()
    end
    return result.answer .. "\n" .. table.concat(letters)
end

---@param printed string
---@param board gridwit.Board
---@param best gridwit.Result
---@param puzzle gridwit.Puzzle
---@return boolean right
---@return string? why
local function checker(printed, board, best, puzzle)
    local count, route = printed:match("^%s*(%S+)%s+([LRUD]+)%s*$")
    if best.status ~= "solved" then
        return false, "there is no route within the tilts allowed, so the output is just -1"
    elseif not count then
        return false, "expected the number of tilts, and then a line of the letters L, R, U and D"
    elseif count ~= tostring(best.answer) then
        return false, ("the fewest tilts are %d, not %s"):format(best.answer, count)
    elseif #route ~= best.answer then
        return false, ("the route has %d letters, not %d"):format(#route, best.answer)
    end
    local tilts = {}
    for letter in route:gmatch(".") do
        tilts[#tilts + 1] = TILTS[letter]
    end
    local played, why = puzzle:check(board, tilts)
    if not played or played.status ~= "solved" then
        return false, why or "the route ends with the red marble still on the board"
    end
    return true
end

return require("gridwit").puzzle("marbles"):with({
    name = "marbles-route",
    about = "Drop the red marble into the hole, but not the blue, in the fewest tilts, at most 10. Print them too.",
    judge = { output = output, checker = checker },
})
