-- As in Threes: tiles move one step at a time, 1 and 2 make 3, and equal tiles from 3 up double.
local gridwit = require("gridwit")

return gridwit.puzzle("2048"):with({
    name = "2048-threes",
    judge = { guessed = true },
    slide = "step",
    merge = function(first, second)
        if first + second == 3 or (first == second and first >= 3) then
            return first + second
        end
    end,
})
