-- Baekjoon 13459: whether the red marble can be dropped at all within 10 tilts.
return require("gridwit").puzzle("marbles"):with({
    name = "marbles-possible",
    about = "Can 10 tilts drop the red marble into the hole, but not the blue? Print 1 if so, and 0 if not.",
    judge = {
        output = function(result)
            return result.status == "solved" and "1" or "0"
        end,
    },
})
