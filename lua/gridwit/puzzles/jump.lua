-- Baekjoon 1103, TopCoder "JumpingBoard": the most moves that a coin can make.
return require("gridwit.puzzle").new(require("gridwit.jump"), { name = "jump" })
