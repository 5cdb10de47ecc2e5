-- Baekjoon 1938: a three-cell log, which turns about its centre, is carried from BBB to EEE.
local gridwit = require("gridwit")

local BEGIN, END = 2, 3

return gridwit.puzzle("robot"):with({
    name = "log",
    shape = { { 0, 0 }, { 0, 1 }, { 0, 2 } },
    pivots = { 2 },
    marks = { start = BEGIN, goal = END },
    judge = { site = "baekjoon", seconds = 2, megabytes = 128, guessed = false },
    text = { spaced = false, symbols = { B = BEGIN, E = END }, unsolvable = "0" },
    limits = { rows = { 4, 50 }, cols = { 4, 50 }, solvable = false },
})
