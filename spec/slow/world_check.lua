-- Random worlds at length, and Sokoban and tile boards that are large enough for every level of bound.
local checks = require("spec.engine.world_checks")
local core = require("gridwit.core")
local gridwit = require("gridwit")
local random_world = require("spec.engine.random_world")
local solving = require("spec.support.solving")

local function chooser(seed)
    local random = core.random.new(seed)
    return function(bound)
        return random:integer(0, bound - 1)
    end
end

describe("random worlds", function()
    it("agree with a naive search", function()
        local compared = 0
        for seed = 1001, 1600 do
            compared = compared + (checks.against_naive(random_world.plan(chooser(seed), 4), 250) and 1 or 0)
        end
        assert.is_true(compared > 500)
    end)

    it("agree with the search that has no bounds", function()
        local long = 0
        for seed = 1001, 3500 do
            local result = checks.against_plain(random_world.plan(chooser(seed), 6))
            long = long + (result and result.stats.moves > 1000 and 1 or 0)
        end
        assert.is_true(long > 50)
    end)
end)

describe("bounds", function()
    it("keep the answers of generated Sokoban levels", function()
        for seed = 1, 10 do
            local sokoban = gridwit.puzzle("sokoban"):with({ metric = seed % 2 == 0 and "pushes" or "moves" })
            local board = assert(sokoban:generate({ seed = seed, size = 8 }))
            assert.equal(tostring(sokoban:solve(board, { method = "plain" })), solving.proven(sokoban, board))
        end
    end)

    it("keep the answer of Korf's first instance", function()
        local fifteen = gridwit.puzzle("fifteen")
        assert.equal("57", solving.proven(fifteen, fifteen:parse("13 6 8 12 15 14 0 10 11 7 4 5 9 1 3 2")))
    end)
end)
