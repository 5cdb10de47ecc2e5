-- The larger whole games of 2048 with chance.
local gridwit = require("gridwit")

local real = gridwit.puzzle("2048-real")

describe("the whole game of 2048-real", function()
    it("on 2x4 is worth the same on any number of threads", function()
        local alone = real:solve(gridwit.board(2, 4, 0))
        assert.equal("2641.873036", tostring(alone))
        assert.same(alone, real:solve(gridwit.board(2, 4, 0), { threads = 5 }))
        assert.equal("0.024639", tostring(real:with({ goal = "reach", target = 512 }):solve(gridwit.board(4, 2, 0))))
    end)

    it("on 3x3 is solved and kept within 500 MB", function()
        local options = { threads = 2, memory_limit = 500e6, solution = true }
        assert.equal("5468.486797", tostring(real:solve(gridwit.board(3, 3, 0), options)))
    end)
end)
