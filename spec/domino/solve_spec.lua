local core = require("gridwit.core")
local gridwit = require("gridwit")
local naive = require("naive.domino")
local random_rules = require("spec.domino.random_rules")
local solving = require("spec.support.solving")

local domino = gridwit.puzzle("domino")
local STYLES = { "uniform", "clears", "chains", "overflows", "mixed" }

local function assert_as_naive(puzzle, blocks)
    local expected = naive.solve(blocks:totable(), puzzle:rules())
    solving.on_every_path(function()
        assert.equal(expected, solving.proven(puzzle, blocks))
    end)
    return expected
end

describe("the domino solver", function()
    it("agrees with the naive one in the standard well, under every gravity and style", function()
        for seed, gravity in ipairs({ "cascade", "shift", "sticky", "loose" }) do
            local puzzle = domino:with({ gravity = gravity })
            for _, style in ipairs(STYLES) do
                assert_as_naive(puzzle, puzzle:generate({ seed = seed, size = 350, style = style }))
            end
        end
    end)

    it("agrees with the naive one under random mixes of keys, and so does play by hand", function()
        local random = core.random.new(19235)
        for seed = 1, 100 do
            local puzzle = domino:with(random_rules(random))
            local blocks = puzzle:generate({ seed = seed, size = 60, style = random:pick(STYLES) })
            local moves = {}
            for index = 1, #blocks do
                moves[index] = "drop"
            end
            assert.equal(assert_as_naive(puzzle, blocks), tostring(puzzle:check(blocks, moves)))
        end
    end)

    it("agrees with the naive one in very wide and very deep wells", function()
        local bar = {}
        for col = 1, 26 do
            bar[col] = { 0, col - 1 }
        end
        for _, rules in ipairs({
            { width = 64, depth = 2, gravity = "sticky" },
            { width = 65, depth = 2 },
            { width = 130, depth = 3, buffer = 26, shapes = { bar, { { 0, 0 } } } },
            { width = 3, depth = 70, gravity = "loose" },
        }) do
            local puzzle = domino:with(rules)
            assert_as_naive(puzzle, puzzle:generate({ size = 200, style = "clears" }))
        end
    end)

    it("takes an empty game, and gives no solution", function()
        assert.equal("0\n0", tostring(domino:solve({})))
        assert.is_nil(domino:solve({ { 1, 0, 0 } }, { solution = true }).solution)
    end)

    it("names the first block that the rules forbid, and the field at fault", function()
        for message, block in pairs({
            ["block 2: found t = 4, expected a shape in 1..3"] = { 4, 0, 0 },
            ["block 2: found x = 3, expected 0..2"] = { 3, 3, 3 },
            ["block 2: found y = 3, expected 0..2"] = { 2, 3, 3 },
            ["block 2: found y = -9223372036854775808, expected 0..3"] = { 1, 0, math.mininteger },
            ["block 2: found t = 257"] = { 257, 0, 0 },
        }) do
            for _, method in ipairs({ "fast", "plain" }) do
                local _, refusal, detail = domino:solve({ { 1, 0, 0 }, block, { 0, 0, 0 } }, { method = method })
                assert.matches(message, refusal, 1, true)
                assert.equal("input", detail.code)
            end
        end
        assert.matches("fits the 1x1 area", select(2, domino:with({ width = 1 }):solve({ { 2, 0, 0 } })))
    end)
end)
