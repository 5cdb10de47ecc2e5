local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local tables = require("gridwit.support.tables")

local domino = gridwit.puzzle("domino")

local function mistake_named(puzzle, name)
    return tables.filter(games.of(puzzle).mistakes(), function(mistake)
        return mistake.name == name
    end)[1]
end

-- Each is worked by hand: the game, the right output, the wrong one, and the block at which they part.
local UPRIGHTS = { { 3, 0, 0 }, { 3, 0, 1 }, { 3, 0, 2 }, { 3, 2, 3 } }
local TOWER = { { 3, 0, 0 }, { 3, 2, 0 }, { 1, 0, 0 } }
local CASES = {
    ["second-line-skipped"] = { UPRIGHTS, "3\n4", "2\n8", 4 },
    ["one-line-a-block"] = { UPRIGHTS, "3\n4", "2\n8", 4 },
    ["buffer-wiped"] = { TOWER, "1\n5", "1\n4", 3 },
    ["covered-hole"] = { { { 1, 0, 0 }, { 2, 1, 0 }, { 2, 2, 2 }, { 1, 0, 1 } }, "0\n12", "1\n8", 4 },
    ["splits-on-landing"] = { { { 1, 0, 0 }, { 2, 1, 0 }, { 2, 2, 2 } }, "0\n10", "1\n6", 2 },
}

describe("domino's known mistakes", function()
    it("go wrong as such programs do", function()
        for name, case in pairs(CASES) do
            local blocks, mistake = core.grid.from(case[1], "list", 3), mistake_named(domino, name)
            assert.equal(case[2], tostring(domino:solve(blocks)), name)
            assert.equal(case[3], mistake.run(blocks), name)
            assert.equal(case[4], mistake.first_divergence(blocks).step, name)
        end
    end)

    it("give the other problem's output when they use its gravity", function()
        local shift, blocks = gridwit.puzzle("domino-shift"), domino:generate({ size = 300, style = "chains" })
        assert.equal(tostring(shift:solve(blocks)), mistake_named(domino, "shift-gravity").run(blocks))
        assert.equal(tostring(domino:solve(blocks)), mistake_named(shift, "cascade-gravity").run(blocks))
        assert.is_nil(mistake_named(shift, "no-chain"))
    end)

    it("are each exposed by an edge case under a variant too, and show no parting where they are right", function()
        local puzzle = domino:with({ gravity = "sticky", width = 5, depth = 6 })
        local edges = tables.map(games.of(puzzle).edge_cases(), function(rows)
            return #rows < 10000 and core.grid.from(rows, "list", 3) or nil
        end)
        for _, mistake in ipairs(games.of(puzzle).mistakes()) do
            local exposing = tables.filter(edges, function(blocks)
                return mistake.run(blocks) ~= tostring(puzzle:solve(blocks))
            end)
            assert.is_true(#exposing > 0, mistake.name)
            assert.is_nil(mistake.first_divergence(edges[1]))
        end
    end)
end)

describe("domino's own shrinking", function()
    it("offers a shorter game that brings the last block to the same well", function()
        local offers = games.of(domino).shrink({ { 1, 0, 0 }, { 1, 1, 1 }, { 2, 0, 2 } })
        assert.same({ { 2, 0, 0 }, { 2, 0, 2 } }, offers())
    end)
end)
