-- Finds and draws the first step at which a wrong program leaves the true rules.
local drawing = require("gridwit.puzzles.robot.draw")
local plays = require("gridwit.puzzles.robot.play")
local robot = require("gridwit.core").robot
local words = require("gridwit.puzzles.robot.words")

local divergence = {}

---@param model gridwit.robot.Model
---@param board gridwit.Board
---@return gridwit.Result
local function solved(model, board)
    return model.solver:solve(board, { solution = true }) or { status = "invalid" }
end

---@param model gridwit.robot.Model
---@param caption string
---@param state gridwit.robot.State
---@param event? gridwit.Event
---@return gridwit.Picture
local function picture(model, caption, state, event)
    return { caption = caption, panels = { drawing.panel(model, state, event) } }
end

---Plays the moves until `object` has something to say of one, and shows that move.
---@param model gridwit.robot.Model
---@param board gridwit.Board
---@param moves string[]
---@param object fun(before: gridwit.robot.State, after: gridwit.robot.State, step: integer): string?
---@return gridwit.Divergence? divergence
---@return gridwit.robot.State? last if there was no objection
local function first_objection(model, board, moves, object)
    local play = plays.new(model)
    local state = play.start(board)
    for step, name in ipairs(moves) do
        local after, events = play.step(state, name)
        assert(after, events)
        local objection = object(state, after, step)
        if objection then
            local action = words.move(name, events[1])
            local pictures = {
                picture(model, ("Before move %d."):format(step), state),
                picture(model, ("Move %d: %s."):format(step, action), after, events[1]),
            }
            return { step = step, about = objection:format(action), pictures = pictures }
        end
        state = after
    end
    return nil, state
end

---For a program that searches correctly, but under the wrong table of moves.
---@param model gridwit.robot.Model
---@param wrong gridwit.robot.Model
---@param board gridwit.Board
---@return gridwit.Divergence?
function divergence.of_table(model, wrong, board)
    local truth, belief = solved(model, board), solved(wrong, board)
    if truth.answer == belief.answer then
        return nil
    end
    local too_good = belief.answer and belief.answer < (truth.answer or math.huge)
    local moves, other = (too_good and belief or truth).solution or {}, plays.new(too_good and model or wrong)
    local found, last = first_objection(too_good and wrong or model, board, moves, function(before, _, step)
        local after, reason = other.step(before, moves[step])
        if after then
            return nil
        end
        return too_good and "The program lets the robot %s, but " .. reason:gsub("%%", "%%%%") .. "."
            or "A best way has the robot %s here, which the program never tries."
    end)
    if not last then
        return found
    end
    local about = too_good and "The program stops here, but the robot may not end in this pose."
        or "The robot is at the goal here, but the program does not count this pose."
    return { step = #moves, about = about, pictures = { picture(model, ("After move %d."):format(#moves), last) } }
end

---For a program that marks the wrong things as visited.
---@param model gridwit.robot.Model
---@param marking gridwit.robot.Marking
---@param board gridwit.Board
---@return gridwit.Divergence?
function divergence.of_marking(model, marking, board)
    return (
        first_objection(model, board, solved(model, board).solution or {}, function(_, after, step)
            if robot.mistaken_moves(model.solver, board, marking, after) ~= step then
                return "A best way has the robot %s here. The program refuses, as it finds its marks already there,"
                    .. " though the robot has never lain just so."
            end
        end)
    )
end

return divergence
