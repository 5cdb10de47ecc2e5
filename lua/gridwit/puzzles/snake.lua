-- LeetCode 1210: the robot only slides right or down, only turns about its tail, and must end lying flat.
local gridwit = require("gridwit")

return gridwit.puzzle("robot"):with({
    name = "snake",
    slides = { "right", "down" },
    poses = {
        { name = "flat", cells = { { 0, 0 }, { 0, 1 } }, moves = { { turn = "cw", to = "upright" } } },
        { name = "upright", cells = { { 0, 0 }, { 1, 0 } }, moves = { { turn = "ccw", to = "flat" } } },
    },
    goal_poses = { "flat" },
    judge = { site = "leetcode" },
    text = { entry = "Solution.minimumMoves" },
    limits = { rows = { 2, 100 }, cols = { 2, 100 }, solvable = false },
})
