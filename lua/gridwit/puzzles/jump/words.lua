-- The goal and the legend, true under the rules in force.
local words = {}

local GOALS = {
    longest = "Make as many jumps as possible before the coin is lost in a hole or off the board.",
    shortest = "Bring the coin to the target in the fewest jumps.",
    count = "Count the ways in which the coin can reach the target.",
}

words.OUTCOMES = {
    longest = "The greatest number of jumps is %s.",
    shortest = "The least number of jumps is %s.",
    count = "The number of ways is %s.",
}

---@param rules gridwit.jump.Rules
---@return string
function words.about(rules)
    local goal = rules.wrap and GOALS[rules.goal]:gsub(" or off the board", "") or GOALS[rules.goal]
    if rules.landings then
        return goal
    end
    return goal:sub(1, -2) .. "; the digit under it says how far it jumps."
end

---@param rules gridwit.jump.Rules
---@return table<string, gridwit.LegendEntry>
function words.legend(rules)
    local legend = { coin = { "[3]", "the coin, on a 3", role = "actor" }, hole = { "H", "a hole", role = "hole" } }
    if rules.goal ~= "longest" then
        legend.target = { "<0>", "the target", role = "goal" }
    else
        legend.cycle = { "3*", "a cell of an endless cycle", role = "fresh" }
    end
    if rules.goal ~= "count" then
        legend.left = { "(3)", "the cell just left", role = "gone" }
        for _, direction in ipairs(rules.directions) do
            if rules.landings or type(direction) ~= "string" then
                legend.numbered = { "3:7", "a cell that was left on jump 7", role = "trail" }
            else
                legend.arrow = { "3>", "a cell left earlier, the way that it points", role = "trail" }
            end
        end
    end
    return legend
end

return words
