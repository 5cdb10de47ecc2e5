-- Baekjoon 12100: the largest tile within 5 moves.
return require("gridwit.puzzle").new(require("gridwit.merge"), { name = "2048" })
