-- Lights Out, with nothing optional: its states are boards, and it has many moves to a state.
local gridwit = require("gridwit")

local CROSS = { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }

local function pressed(board, row, col)
    local after, rows, cols = board:copy(), board:size()
    for _, offset in ipairs(CROSS) do
        local down, across = row + offset[1], col + offset[2]
        if down >= 1 and down <= rows and across >= 1 and across <= cols then
            after:set(down, across, 1 - after:get(down, across))
        end
    end
    return after
end

return gridwit.define({
    name = "lights",
    text = { spaced = false, symbols = { ["."] = 0, O = 1 } },
    start = function(board)
        return board
    end,
    moves = function(board, emit)
        local rows, cols = board:size()
        for cell = 0, rows * cols - 1 do
            emit(pressed(board, cell // cols + 1, cell % cols + 1))
        end
    end,
    goal = function(board)
        return not board:find(1)
    end,
})
