-- Neighbours in 1, 1, 2, 3, 5, 8... merge into their sum.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({
    name = "2048-fibonacci",
    judge = { guessed = true },
    merge = function(first, second)
        local low, high = 1, 1
        while high < first or high < second do
            low, high = high, low + high
            if high < low then
                return nil -- The sequence has run past the largest integer.
            end
        end
        if math.min(first, second) == low and math.max(first, second) == high then
            return low + high
        end
    end,
})
