-- The robot family: a rigid piece slides and turns among walls, to reach a goal at the least cost.
local drawing = require("gridwit.robot.draw")
local models = require("gridwit.robot.model")
local plays = require("gridwit.robot.play")
local styles = require("gridwit.robot.styles")

---@param model gridwit.robot.Model
---@return integer[]
local function cell_values(model)
    local values = { 0, 1 }
    for _, mark in ipairs({ model.start_mark, model.goal_mark }) do
        values[#values + 1] = mark ~= 0 and mark or nil
    end
    return values
end

---@param rules gridwit.robot.Rules
---@return gridwit.Game
local function compile(rules)
    local model = models.compile(rules)
    local play = plays.new(model)
    return {
        text = { header = "side", narrow = model.start_mark < 10 and model.goal_mark < 10, blank = 0 },
        limits = { rows = { 5, 100 }, cols = { 5, 100 }, square = true, values = cell_values(model), solvable = true },
        solver = model.solver,
        start = play.start,
        is_state = play.is_state,
        moves = play.moves,
        step = play.step,
        referee = play.referee,
        draw = function(frame)
            return { drawing.picture(model, frame, play.at_goal(frame.state)) }
        end,
        size = { 10, 10 },
        styles = styles(model),
    }
end

---@type gridwit.Family
return { name = "robot", keys = require("gridwit.robot.keys"), compile = compile }
