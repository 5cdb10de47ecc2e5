-- Three equal tiles merge into their sum.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({ name = "2048-triple", group = 3, judge = { guessed = true } })
