-- SW Expert Academy 6109: one move of 2048 on each of several boards.
return require("gridwit").puzzle("2048-move"):with({
    name = "2048-batch",
    about = "Make one move of 2048 on each board, and print #1, #2 and so on, each followed by its board.",
    batch = true,
    judge = { site = "swea" },
})
