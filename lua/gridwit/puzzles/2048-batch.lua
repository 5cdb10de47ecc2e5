-- SW Expert Academy 6109: one move of 2048 on each of several boards.
return require("gridwit").puzzle("2048-move"):with({
    name = "2048-batch",
    about = "Make one move of 2048 on each board. Tiles merge once each, the foremost first.",
    batch = true,
    judge = { site = "swea" },
})
