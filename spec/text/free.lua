-- A puzzle with this format, whose rules allow any board.
local gridwit = require("gridwit")

return function(text)
    return gridwit.define({
        name = "free",
        text = text,
        start = function()
            return 0
        end,
        moves = function() end,
        goal = function()
            return true
        end,
    })
end
