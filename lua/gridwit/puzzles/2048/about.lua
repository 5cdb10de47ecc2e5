-- The goal of a 2048 game and what its answer is, in words, under any rules.
local directions = require("gridwit.support.directions")

local about = {}

local OUTCOMES = {
    largest = "The largest tile that can be made is %s.",
    score = "The best score is %s.",
    reach = "The least number of moves is %s.",
}
local MEAN_OUTCOMES = {
    largest = "Over all games, the mean largest tile under best play is %s.",
    score = "Over all games, the mean score under best play is %s.",
    reach = "The chance of the target under best play is %s.",
}

---@param rules gridwit.merge.Rules
---@return string
local function goal(rules)
    local limit = math.tointeger(rules.max_moves)
    local within = limit and (" within %d move%s"):format(limit, limit == 1 and "" or "s") or ""
    if rules.goal == "reach" and rules.spawn then
        return ("make a tile of %d or more%s"):format(rules.target, within)
    elseif rules.goal == "reach" then
        return ("make a tile of %d or more as soon as you can%s"):format(rules.target, limit and "," .. within or "")
    elseif rules.goal == "score" then
        return ("score as much as you can%s, where a merge scores the tile that it makes"):format(within)
    end
    return "make the largest tile that you can" .. within
end

---@param rules gridwit.merge.Rules
---@return string
local function chance(rules)
    local answer = rules.goal == "reach" and "the chance of that under best play" or "what best play makes on average"
    return rules.spawn and (" A new tile appears at random after each move, and the answer is %s."):format(answer) or ""
end

---@param rules gridwit.merge.Rules
---@return string
function about.game(rules)
    local allowed = rules.directions
    if #allowed == 0 then
        return ("With no move allowed, %s.%s"):format(goal(rules), chance(rules))
    end
    return ("Slide all the tiles %s%s, so that %s%s, and %s.%s"):format(
        rules.slide == "step" and "one step at a time" or "at once",
        #allowed < #directions.NAMES and ", only " .. table.concat(allowed, " or ") or "",
        rules.merge and "neighbours merge by the puzzle's own rule"
            or (rules.group == 2 and "two" or "three") .. " equal neighbours merge into their sum",
        rules.chain and " and may merge again in the same move" or "",
        goal(rules),
        chance(rules)
    )
end

---@param rules gridwit.merge.Rules
---@return string
function about.outcome(rules)
    return (rules.spawn and MEAN_OUTCOMES or OUTCOMES)[rules.goal]
end

return about
