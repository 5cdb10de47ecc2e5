-- Pictures of the robot on its board.
--
--   @ the robot     O the pivot of a turn     o just left     + swept by a turn     * the goal     # a wall
local geometry = require("gridwit.puzzles.robot.geometry")

local drawing = {}

---@param cells integer[][]
---@return table<string, true>
local function set_of(cells)
    local set = {}
    for _, cell in ipairs(cells) do
        set[geometry.key(cell)] = true
    end
    return set
end

---@param boxes integer[][]
---@param row integer
---@param col integer
---@return boolean
local function in_any(boxes, row, col)
    for _, box in ipairs(boxes) do
        if row >= box[1] and row < box[1] + box[3] and col >= box[2] and col < box[2] + box[4] then
            return true
        end
    end
    return false
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@return integer[][]
local function goal_cells(model, state)
    local corner = { state.goal.row, state.goal.col }
    return model.goal_mark == 0 and { corner } or geometry.moved(model.poses[state.goal.pose].cells, corner)
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param event? gridwit.Event what led to the state
---@return gridwit.Panel
function drawing.panel(model, state, event)
    local rows, cols = state.board:size()
    local body, goal = set_of(state.cells), set_of(goal_cells(model, state))
    local left, swept = set_of(event and event.from or {}), event and event.swept or {}
    local pivot = event and event.pivot and geometry.key(event.pivot)
    local function cell(row, col)
        local key = geometry.key({ row, col })
        if body[key] then
            return key == pivot and "O" or "@", "actor"
        elseif state.board:get(row, col) == 1 then
            return "#", "wall"
        elseif goal[key] then
            return "*", "goal"
        elseif left[key] then
            return "o", "trail"
        elseif in_any(swept, row, col) then
            return "+", "margin"
        end
        return ".", "empty"
    end
    return { rows = rows, cols = cols, cell = cell, focus = state.cells[1] }
end

---A move in words.
---@param name string
---@param event gridwit.Event
---@return string
function drawing.describe_move(name, event)
    if event.kind == "turn" then
        local way = event.way == "cw" and "clockwise" or "anticlockwise"
        return ("turn %s about row %d, column %d"):format(way, event.pivot[1], event.pivot[2])
    elseif event.kind == "slide" then
        return "slide " .. name:gsub("^by:", "by ")
    end
    return ("%s, into the pose %s"):format(name, event.pose)
end

---@param model gridwit.robot.Model
---@param frame gridwit.Frame
---@param arrived boolean
---@return gridwit.Picture
function drawing.picture(model, frame, arrived)
    local state, event = frame.state, frame.events[1]
    local caption = "The robot (@) must reach the goal (*)."
    if event and frame.move then
        local action = drawing.describe_move(frame.move, event):gsub("^%l", string.upper)
        local legend = event.kind == "turn" and " (O), sweeping +" or ""
        caption = ("%s%s. Total %s."):format(action, #event.swept > 0 and legend or "", state.cost or "past 2^63 - 1")
    end
    if arrived then
        caption = (event and caption .. " " or "") .. "The robot is at the goal."
    end
    return { caption = caption, panels = { drawing.panel(model, state, event) } }
end

return drawing
