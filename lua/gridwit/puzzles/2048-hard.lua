-- Baekjoon 12094: the largest tile within 10 moves.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({ name = "2048-hard", max_moves = 10 })
