-- The largest tile that any number of moves can make.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({ name = "2048-unlimited", max_moves = math.huge, judge = { guessed = true } })
