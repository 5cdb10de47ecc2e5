-- Baekjoon 15653: the marbles, with no bound on the tilts.
return require("gridwit").puzzle("marbles"):with({
    name = "marbles-unlimited",
    about = "Drop the red marble into the hole, but not the blue, in the fewest tilts, however many. -1 if none do.",
    max_cost = math.huge,
    judge = { guessed = true },
})
