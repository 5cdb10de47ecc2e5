-- Wrong programs that search correctly, but under the wrong moves or the wrong goal.
local geometry = require("gridwit.puzzles.robot.geometry")
local models = require("gridwit.puzzles.robot.model")
local divergence = require("gridwit.puzzles.robot.divergence")
local tables = require("gridwit.support.tables")

local MOST_GOAL_POSES = 4

---@param move gridwit.robot.Move
---@return boolean
local function leads_on(move)
    return move.shift[1] >= 0 and move.shift[2] >= 0
end

---Keeps the turns about one pivot of each pose.
---@param sense integer 1 for the first in reading order, or -1 for the last
---@return fun(move: gridwit.robot.Move, model: gridwit.robot.Model): gridwit.robot.Move?
local function one_pivot(sense)
    return function(move, model)
        for _, other in ipairs(move.turn and model.moves or {}) do
            local way = other.turn and other.from == move.from and geometry.minus(other.about, move.about)
            if way and sense * (way[1] ~= 0 and way[1] or way[2]) < 0 then
                return nil
            end
        end
        return move
    end
end

---@class gridwit.robot.WrongMove
---@field name string
---@field about string
---@field standard? boolean Whether only programs for the standard robot have it.
---@field lenient? boolean Whether it allows all that the rules do.
---@field change fun(move: gridwit.robot.Move, model: gridwit.robot.Model): gridwit.robot.Move? What it makes of a move.

---@type gridwit.robot.WrongMove[]
local WRONG_MOVES = {
    {
        name = "swept-corner",
        about = "A turn checks only the cells landed on. All of the box that it sweeps must be free.",
        lenient = true,
        change = function(move)
            return move.turn and tables.overlay(move, { boxes = {} }) or move
        end,
    },
    {
        name = "first-pivot",
        about = "It turns only about the robot's top or left cell. Each pivot must be tried, both ways.",
        change = one_pivot(1),
    },
    {
        name = "last-pivot",
        about = "It turns only about the robot's bottom or right cell. Each pivot must be tried, both ways.",
        change = one_pivot(-1),
    },
    {
        name = "no-sideways",
        about = "It slides only along the robot's length. The robot may slide sideways too.",
        change = function(move, model)
            local pose = model.poses[move.from]
            local sideways = pose.rows ~= pose.cols and move.shift[pose.rows < pose.cols and 1 or 2] ~= 0
            return not (models.is_slide(move) and sideways) and move or nil
        end,
    },
    {
        name = "right-and-down",
        about = "It slides only right and down. The way to the goal may lead up or left.",
        change = function(move)
            return (not models.is_slide(move) or leads_on(move)) and move or nil
        end,
    },
    {
        name = "right-and-down-turns",
        about = "It slides and turns only right and down. The way to the goal may lead up or left.",
        standard = true,
        change = function(move)
            return leads_on(move) and move or nil
        end,
    },
}

---@param model gridwit.robot.Model
---@return { name: string, about: string, lenient: boolean?, changes: table }[]
local function wrong_moves(model)
    local list = {}
    for _, wrong in ipairs(WRONG_MOVES) do
        if model.standard or not wrong.standard then
            local moves = {}
            for _, move in ipairs(model.moves) do
                moves[#moves + 1] = wrong.change(move, model)
            end
            list[#list + 1] = tables.overlay(wrong, { changes = { moves = moves } })
        end
    end
    return list
end

---@param model gridwit.robot.Model
---@param list table[] as from wrong_moves
local function add_wrong_goals(model, list)
    local function ending(only)
        return {
            poses = tables.map(model.poses, function(pose)
                return tables.overlay(pose, { may_end = not only or pose == only })
            end),
        }
    end
    local any = "Any pose counts at the goal. Only some may end the game."
    list[#list + 1] = { name = "goal-any-pose", about = any, lenient = true, changes = ending() }
    for _, pose in ipairs(#model.poses <= MOST_GOAL_POSES and model.poses or {}) do
        local look = model.standard and (pose.rows == 1 and "flat" or "upright") or pose.name
        local about = ("Only the pose '%s' counts at the goal. The others that cover it count too."):format(look)
        list[#list + 1] = pose.may_end and { name = "goal-" .. look, about = about, changes = ending(pose) } or nil
    end
end

---@param model gridwit.robot.Model
---@param wrong { name: string, about: string, lenient: boolean?, changes: table }
---@return gridwit.robot.WrongProgram
local function program_of(model, wrong)
    local changed = models.changed(model, wrong.changes)
    return {
        name = wrong.name,
        about = wrong.about,
        searches = 1,
        gets_lost = not wrong.lenient,
        search = function(board)
            local result = changed.solver:solve(board)
            return result and (result.answer or false)
        end,
        first_divergence = function(board)
            return divergence.of_table(model, changed, board)
        end,
    }
end

---@param model gridwit.robot.Model
---@return gridwit.robot.WrongProgram[] # those that differ from the rules in force
return function(model)
    local list, programs = wrong_moves(model), {}
    if model.goal_mark == 0 then
        add_wrong_goals(model, list)
    end
    for _, wrong in ipairs(list) do
        if not tables.same(tables.overlay(model, wrong.changes), model) then
            programs[#programs + 1] = program_of(model, wrong)
        end
    end
    return programs
end
