-- Programmers 60063: a two-cell robot slides and turns until it covers the bottom right cell.
return require("gridwit.puzzle").new(require("gridwit.robot"), { name = "robot" })
