-- Baekjoon 20061, "Monominodomino 2": after lines vanish, whole lines move on.
local gridwit = require("gridwit")

return gridwit
    .puzzle("domino")
    :with({ name = "domino-shift", gravity = "shift", judge = { seconds = 1, guessed = false } })
