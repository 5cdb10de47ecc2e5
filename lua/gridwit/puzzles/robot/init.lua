-- The robot family: a rigid piece slides and turns among walls, to reach a goal at the least cost.
local gridwit = require("gridwit")
local lazy = require("gridwit.support.lazy")
local models = require("gridwit.puzzles.robot.model")
local plays = require("gridwit.puzzles.robot.play")
local styles = require("gridwit.puzzles.robot.styles")
local tables = require("gridwit.support.tables")
local twisty = require("gridwit.puzzles.robot.twisty")
local words = require("gridwit.puzzles.robot.words")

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
---@return table # the rest of the definition
local function for_rules(rules)
    local model = models.compile(rules)
    local play = plays.new(model)
    local text = { header = "side", narrow = model.start_mark < 10 and model.goal_mark < 10, blank = 0 }
    local limits = { rows = { 5, 100 }, cols = { 5, 100 }, square = true, values = cell_values(model), solvable = true }
    local judged = tables.overlay(limits, rules.limits)
    local no_way = rules.text and rules.text.unsolvable or "-1"
    local game_styles = styles(model)
    return {
        about = words.about(model),
        outcome = words.outcome(model),
        legend = words.legend(model),
        text = text,
        limits = limits,
        generate = game_styles,
        mutate = function(...)
            return twisty.mutate(model, ...)
        end,
        edge_cases = lazy("gridwit.puzzles.robot.edge_cases", nil, model, game_styles, judged),
        shrink = lazy("gridwit.puzzles.robot.shrink", nil, model),
        mistakes = lazy("gridwit.puzzles.robot.mistakes", nil, model, no_way, judged.solvable),
        solver = {
            core = model.solver,
            draw = play.draw,
            hint = play.hint,
            space = function(state)
                return { solver = model.solver, board = state.board }
            end,
            size = { 10, 10 },
            effort = function(rows, cols)
                return models.effort(model, rows * cols)
            end,
            target_answer = lazy("gridwit.puzzles.robot.target_answer", nil, model, game_styles),
            play = {
                start = play.start,
                is_state = play.is_state,
                moves = play.moves,
                step = play.step,
                direct = { moves = play.moves, apply = play.apply },
                title = words.title,
                referee = play.referee,
            },
        },
    }
end

return gridwit.define({
    name = "robot",
    judge = { site = "programmers", seconds = 10, megabytes = 1024, guessed = true },
    rules = require("gridwit.puzzles.robot.keys"),
}, for_rules)
