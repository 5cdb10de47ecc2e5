-- The game that people play: a 2 or a 4 appears after every move. The answer is the best score, on average.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({
    name = "2048-real",
    spawn = { { 2, 9 }, { 4, 1 } },
    goal = "score",
    max_moves = math.huge,
})
