local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local random_rules = require("spec.domino.random_rules")

local domino = gridwit.puzzle("domino")

local function count_events(blocks, wanted)
    local count = 0
    for _, frame in domino:steps(blocks) do
        for _, event in ipairs(frame.events) do
            count = count + (wanted(event) and 1 or 0)
        end
    end
    return count
end

describe("domino's generator", function()
    it("keeps the meaning of its seeds, past the length that it steers too", function()
        for style, pinned in pairs({
            uniform = { "5\n3 0 1\n3 2 0\n3 2 2\n1 0 1\n2 0 0\n", "16447\n15" },
            clears = { "5\n3 0 1\n1 3 2\n1 2 3\n2 0 2\n3 2 0\n", "54907\n11" },
            chains = { "5\n3 0 1\n1 3 1\n1 1 2\n2 0 2\n3 1 2\n", "29889\n19" },
            overflows = { "5\n3 0 1\n1 0 1\n1 0 1\n2 0 2\n3 0 2\n", "2560\n22" },
            mixed = { "5\n1 2 1\n3 0 0\n1 0 3\n2 0 2\n3 2 2\n", "26455\n12" },
        }) do
            assert.equal(pinned[1], domino:format(domino:generate({ seed = 7, size = 5, style = style })))
            assert.equal(pinned[2], tostring(domino:solve(domino:generate({ seed = 7, size = 70000, style = style }))))
        end
        assert.equal(
            "5\n1 0 3\n3 1 2\n2 3 0\n3 0 3\n2 2 0\n",
            domino:format(domino:generate({ seed = 7, size = 5, answer = 4 }))
        )
    end)

    it("draws every legal block by default, and only the shapes asked for", function()
        local function distinct(options)
            local seen, count = {}, 0
            for _, block in ipairs(domino:generate(options):totable()) do
                local text = table.concat(block, " ")
                count, seen[text] = count + (seen[text] and 0 or 1), true
            end
            return count
        end
        assert.equal(40, distinct({ size = 1000 }))
        assert.equal(24, distinct({ size = 1000, values = { 1, 2, 3 }, weights = { 0, 1, 2 } }))
        assert.error_matches(function()
            domino:generate({ values = { 1, 4 } })
        end, "values[2] must be the t of a shape", 1, true)
    end)

    it("has styles far richer than uniform blocks in what they are named for", function()
        for style, wanted in pairs({
            clears = function(event)
                return event.kind == "clear"
            end,
            chains = function(event)
                return event.kind == "clear" and event.chain > 1
            end,
        }) do
            local usual = count_events(domino:generate({ size = 1000 }), wanted)
            assert.is_true(count_events(domino:generate({ size = 1000, style = style }), wanted) > 3 * usual)
        end
    end)

    it("makes any score from none to a point a block", function()
        for _, answer in ipairs({ 0, 1, 77, 333, 500 }) do
            assert.equal(answer, domino:solve(domino:generate({ size = 500, answer = answer })).answer)
        end
    end)

    it("meets a range under a custom score, and keeps to the shapes asked for", function()
        local puzzle = domino:with({
            score = function(lines, chain)
                return 100 * lines * lines + chain
            end,
        })
        local blocks = assert(puzzle:generate({ size = 200, answer = { 9000, 9200 }, values = { 1, 3 } }))
        assert.near(9100, puzzle:solve(blocks).answer, 100)
        assert.is_nil(puzzle:format(blocks):find("\n2 "))
    end)

    it("has legal edge cases under any rules", function()
        local random = core.random.new(5)
        for _ = 1, 3 do
            local puzzle = domino:with(random_rules(random))
            for _, result in ipairs(puzzle:solve_all(games.of(puzzle).edge_cases())) do
                assert.equal("solved", result.status)
            end
        end
    end)
end)
