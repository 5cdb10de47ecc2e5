-- Pictures of the robot on its board. gridwit.puzzles.robot.words has the legend.
local geometry = require("gridwit.puzzles.robot.geometry")
local words = require("gridwit.puzzles.robot.words")

local drawing = {}

local ROLES = { ["@"] = "actor", O = "actor", ["*"] = "goal", o = "trail", ["+"] = "margin", ["."] = "empty" }

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@return integer[][]
local function goal_cells(model, state)
    local corner = { state.goal.row, state.goal.col }
    return model.goal_mark == 0 and { corner } or geometry.moved(model.poses[state.goal.pose].cells, corner)
end

---@param boxes integer[][]
---@param row integer
---@param col integer
---@return boolean
local function in_any(boxes, row, col)
    for index = 1, #boxes do
        local box = boxes[index]
        if row >= box[1] and row < box[1] + box[3] and col >= box[2] and col < box[2] + box[4] then
            return true
        end
    end
    return false
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param event? gridwit.Event what led to the state
---@return gridwit.Panel
function drawing.panel(model, state, event)
    local board, swept, marks = state.board, event and event.swept or {}, {}
    local marked = table.move(swept, 1, #swept, 1, {})
    local function mark(text, cells) -- Later marks cover earlier ones.
        for _, cell in ipairs(cells) do
            marks[cell[1] << 32 | cell[2]], marked[#marked + 1] = text, { cell[1], cell[2], 1, 1 }
        end
    end
    mark("o", event and event.from or {})
    mark("*", goal_cells(model, state))
    mark("@", state.cells)
    local pivot = event and event.pivot
    mark("O", { pivot and marks[pivot[1] << 32 | pivot[2]] == "@" and pivot or nil })
    local function cell(row, col)
        local text = marks[row << 32 | col]
        if ROLES[text] ~= "actor" and board:get(row, col) == 1 then
            return "#", "wall"
        end
        text = text or swept[1] and in_any(swept, row, col) and "+" or "."
        return text, ROLES[text], nil, ROLES[text] == "actor" and 1 or nil
    end
    local rows, cols = board:size()
    return { rows = rows, cols = cols, cell = cell, focus = state.cells[1], backdrop = board, marked = marked }
end

---@param model gridwit.robot.Model
---@param at_goal fun(state: gridwit.robot.State): boolean
---@return fun(frame: gridwit.Frame): gridwit.Picture[]
function drawing.drawer(model, at_goal)
    local total = words.total(model)
    return function(frame)
        local state, event = frame.state, frame.events[1]
        local caption = "The piece (@) must reach the goal (*)."
        if event and frame.move then
            caption = ("%s%s. %s"):format(
                words.move(frame.move, event):gsub("^%l", string.upper),
                event.swept[1] and ", through the free space marked +" or "",
                total:format(state.cost or "past 2^63 - 1")
            )
        end
        if at_goal(state) then
            caption = (event and caption .. " " or "") .. "The piece is at the goal."
        end
        return { { caption = caption, panels = { drawing.panel(model, state, event) } } }
    end
end

return drawing
