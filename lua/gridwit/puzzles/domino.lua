-- Baekjoon 19235, "Monominodomino": after lines vanish, what is left of each block falls as one piece.
return require("gridwit.puzzle").new(require("gridwit.domino"), { name = "domino" })
