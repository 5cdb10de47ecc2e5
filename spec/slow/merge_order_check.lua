-- Orders for 2048 boards that use up all the work that an order is allowed.
local gridwit = require("gridwit")

describe("a 2048 order", function()
    it("ends by itself under rules whose searches do not", function()
        local endless = gridwit.puzzle("2048-threes"):with({ max_moves = math.huge })
        for _, options in ipairs({ { size = 5, answer = 100 }, { size = 20, style = "full", answer = 100 } }) do
            local board, _, detail = endless:generate(options)
            assert.is_nil(board)
            assert.equal("unmet", detail.code)
        end
    end)

    it("finds a full board with a low answer", function()
        local puzzle = gridwit.puzzle("2048")
        local board = assert(puzzle:generate({ size = 6, style = "full", answer = 8 }))
        assert.equal(8, puzzle:solve(board).answer)
        assert.is_nil(puzzle:format(board):find("%f[%d]0"))
    end)
end)
