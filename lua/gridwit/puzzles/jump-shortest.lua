-- Kattis "Grid": the fewest jumps from the top left to the bottom right.
local gridwit = require("gridwit")

return gridwit.puzzle("jump"):with({
    name = "jump-shortest",
    goal = "shortest",
    judge = { site = "kattis", seconds = 5, megabytes = 1536, guessed = true },
    limits = { rows = { 1, 500 }, cols = { 1, 500 }, values = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 } },
})
