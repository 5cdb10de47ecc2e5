-- The robot family's rule keys.
local directions = require("gridwit.support.directions")
local schema = require("gridwit.support.schema")

---One of a pose's own moves, in the `poses` key. Offsets count from the origin of the pose that is left.
---@class gridwit.robot.MoveRule
---@field to? string The pose that it ends in. Default: the same.
---@field by? string|integer[] How far the origin moves. Default `{ 0, 0 }`.
---@field turn? "cw"|"ccw" Makes it a turn, which needs the bounding box of both poses free and is named as turns are.
---@field about? integer[] The cell that a turn is named after. Default `{ 0, 0 }`.
---@field free? integer[][] The cells that must be free besides those landed on, in place of a turn's bounding box.
---@field name? string Default: that of the turn, or else of `by`.
---@field cost? integer Default: `costs.turn` if it turns or changes the pose, or else `costs.slide`.

---@class gridwit.robot.PoseRule
---@field name string
---@field cells integer[][] Offsets from the pose's origin.
---@field moves? gridwit.robot.MoveRule[] Besides `slides`.

---@class gridwit.robot.Rules
---@field shape integer[][]
---@field start integer[]
---@field slides (string|integer[])[]
---@field pivots? integer[]
---@field costs { slide: integer?, turn: integer? }
---@field target? integer[]
---@field poses? gridwit.robot.PoseRule[]
---@field goal_poses? (string|integer)[]
---@field marks? { start: integer?, goal: integer? }
---@field text? gridwit.Text
---@field limits? gridwit.Limits

local MAX_ITEMS, MAX_POSES = 1024, 256

local check_cells = schema.list(directions.check_offset, 1, MAX_ITEMS)
local check_cost = schema.integer(0)
local check_mark = schema.integer(2, 127)
-- Whether a cell is on the board is the board's fault, not the key's.
local check_cell = schema.pair(-100000000, 100000000)

---@type gridwit.Check
local function check_word(value, name)
    if type(value) ~= "string" or not value:find("^[^%s%c]+$") then
        schema.refuse(value, name, "a string with no spaces")
    end
    return value
end

local DEGREES = { [0] = 0, [90] = 90, [180] = 180, [270] = 270 }

---@type gridwit.Check
local function check_pose_name(value, name)
    return type(value) == "string" and value
        or DEGREES[value]
        or schema.refuse(value, name, "a pose's name, or 0, 90, 180 or 270")
end

local check_move = schema.record({
    to = check_word,
    by = directions.check,
    turn = schema.choice("cw", "ccw"),
    about = directions.check_offset,
    free = schema.list(directions.check_offset, 0, MAX_ITEMS),
    name = check_word,
    cost = check_cost,
})

local check_pose = schema.record(
    { name = check_word, cells = check_cells, moves = schema.list(check_move, 0, MAX_ITEMS) },
    { "name", "cells" }
)

---@type gridwit.Key[]
return {
    {
        name = "shape",
        about = "the robot's cells as it starts, as offsets",
        check = check_cells,
        default = { { 0, 0 }, { 0, 1 } },
    },
    { name = "start", about = "where the offset {0, 0} lies", check = check_cell, default = { 1, 1 } },
    {
        name = "slides",
        about = "the directions or offsets that it slides by",
        check = schema.list(directions.check, 0, MAX_ITEMS),
        default = directions.NAMES,
    },
    {
        name = "pivots",
        about = "the cells of shape, by index, that it turns about (default: all)",
        check = schema.list(schema.integer(1), 0, MAX_ITEMS),
    },
    {
        name = "costs",
        about = "what a slide and a turn cost",
        check = schema.record({ slide = check_cost, turn = check_cost }),
        default = { slide = 1, turn = 1 },
    },
    { name = "target", about = "the cell that any part must cover (default: bottom right)", check = check_cell },
    {
        name = "poses",
        about = "a table of poses and their moves, in place of shape and pivots",
        check = schema.list(check_pose, 1, MAX_POSES),
    },
    {
        name = "goal_poses",
        about = "the poses that may end the game, by name or by degrees turned (default: all)",
        check = schema.list(check_pose_name, 1, MAX_POSES),
    },
    {
        name = "marks",
        about = "cell values that draw the start and the goal on the board",
        check = schema.record({ start = check_mark, goal = check_mark }),
    },
}
