-- The goal, the legend and the moves in words, true under the rules in force.
local directions = require("gridwit.support.directions")
local models = require("gridwit.puzzles.robot.model")
local tables = require("gridwit.support.tables")

local words = {}

local WAYS = { cw = "clockwise", ccw = "anticlockwise" }

---@param model gridwit.robot.Model
---@return boolean
local function counts_moves(model)
    return tables.same(models.costs(model), { 1 })
end

---@param model gridwit.robot.Model
---@return string
function words.about(model)
    local endings = tables.filter(model.poses, function(pose)
        return pose.may_end
    end)
    local target = model.target and ("row %d, column %d"):format(table.unpack(model.target)) or "the bottom right cell"
    return ("Move the piece until it covers %s%s, %s."):format(
        model.goal_mark == 0 and target or "the goal cells",
        #endings < #model.poses and (" in the pose '%s'"):format(table.concat(tables.names(endings), "' or '")) or "",
        counts_moves(model) and "in the fewest moves" or "at the least cost"
    )
end

---@param model gridwit.robot.Model
---@return table<string, gridwit.LegendEntry>
function words.legend(model)
    local legend = {
        piece = { "@", "the piece", role = "actor" },
        goal = { "*", "the goal", role = "goal" },
        wall = { "#", "a wall", role = "wall" },
        left = { "o", "a cell just left", role = "trail" },
    }
    for _, move in ipairs(model.moves) do
        legend.pivot = legend.pivot or move.turn and { "O", "the cell that it turned about", role = "actor" }
        legend.swept = legend.swept or move.boxes[1] and { "+", "a cell that it swept over", role = "margin" }
    end
    return legend
end

---@param name string of a move
---@return string
function words.title(name)
    local way = WAYS[name:match("^(%l+):")]
    return way and ("turn %s (%s)"):format(way, name) or name
end

---@param name string
---@param event gridwit.Event
---@return string
function words.move(name, event)
    if event.kind == "turn" then
        return ("turn %s about row %d, column %d"):format(WAYS[event.way], event.pivot[1], event.pivot[2])
    elseif event.kind == "slide" then
        return "slide " .. directions.in_words(name)
    end
    return ("%s, into the pose %s"):format(name, event.pose)
end

---@param model gridwit.robot.Model
---@return string # a format for the total so far
function words.total(model)
    return counts_moves(model) and "Moves so far: %s." or "Cost so far: %s."
end

---@param model gridwit.robot.Model
---@return string
function words.outcome(model)
    return counts_moves(model) and "The least number of moves is %s." or "The least cost is %s."
end

return words
