-- What a replay opens with: the goal and the legend. A puzzle that states neither gets what can be told without.
local tables = require("gridwit.support.tables")

local opening = {}

---@class gridwit.explain.Opening
---@field goal string
---@field legend { about: string, marks: gridwit.Legend }[] Marks that mean the same are listed together.

local MOST_SIDE = 100 -- Of what is looked through for marks.
local MEANINGS = { empty = "empty", wall = "a wall", actor = "the piece to watch" }

---@param start gridwit.Picture
---@return gridwit.Legend # of the pieces that have names, and the marks that are drawn alike for every puzzle
local function usual_legend(start)
    local panel, found = start.panels[1], {}
    for row = 1, math.min(panel.rows, MOST_SIDE) do
        for col = 1, math.min(panel.cols, MOST_SIDE) do
            local text, role, tint = panel.cell(row, col)
            local name = panel.piece and select(2, panel.piece(row, col))
            local about = name and name ~= text and "the " .. name or MEANINGS[role]
            found[text] = about and text:find("%S") and { text = text, about = about, role = role, tint = tint } or nil
        end
    end
    return tables.map(tables.keys(found), function(text)
        return found[text]
    end)
end

---@param game gridwit.Game
---@param first gridwit.Frame the first that is shown
---@return gridwit.explain.Opening
function opening.of(game, first)
    local legend, by_meaning = {}, {}
    for _, mark in ipairs(game.legend[1] and game.legend or usual_legend(game.draw(first)[1])) do
        if not by_meaning[mark.about] then
            by_meaning[mark.about] = { about = mark.about, marks = {} }
            legend[#legend + 1] = by_meaning[mark.about]
        end
        table.insert(by_meaning[mark.about].marks, mark)
    end
    local usual_goal = game.ceiling and "Reach the goal in the fewest moves, or at the least cost."
        or "These steps show how the answer comes about."
    return { goal = game.about or usual_goal, legend = legend }
end

---@param made gridwit.explain.Opening
---@return string
function opening.text(made)
    local entries = tables.map(made.legend, function(entry)
        local texts = tables.map(entry.marks, function(mark)
            return mark.text:find("%S") and mark.text or "a blank"
        end)
        return ("%s is %s"):format(
            table.concat(texts, #texts > 2 and ", " or " or "):gsub(", (%S+)$", " or %1"),
            entry.about
        )
    end)
    return made.goal .. (entries[1] and " In the pictures, " .. table.concat(entries, "; ") .. "." or "")
end

return opening
