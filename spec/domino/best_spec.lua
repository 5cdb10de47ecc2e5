local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local naive = require("naive.domino")
local random_rules = require("spec.domino.random_rules")
local solving = require("spec.support.solving")

local best = gridwit.puzzle("domino"):with({ goal = "best" })

local function highest_by_hand(puzzle, state)
    local highest
    for _, move in ipairs(puzzle:moves(state)) do
        highest = math.max(highest or math.mininteger, highest_by_hand(puzzle, puzzle:apply(state, move)))
    end
    return highest or state.score
end

describe("domino's best play", function()
    it("ignores the places listed, and names its own", function()
        local blocks = assert(best:parse("2\n2 3 3\n2 0 0\n"))
        assert.equal("1", solving.proven(best, blocks))
        assert.equal("1", tostring(best:check(blocks, { "at:3,0", "at:0,2" })))
        assert.equal("incomplete", best:check(blocks, { "at:0,0" }).status)
        assert.matches("x in 0..3 and y in 0..2", select(2, best:check(blocks, { "at:0,3" })), 1, true)
        assert.equal(12, #best:moves(best:start(blocks)))
        assert.matches("line 2.*y = 3", select(2, best:validate("1\n2 3 3\n")))
        assert.equal("0", solving.proven(best, {}))
    end)

    it("agrees with a naive search under random rules, and so do its hints", function()
        local random = require("gridwit.core").random.new(5)
        for seed = 1, 50 do
            local rules = random_rules(random)
            rules.width, rules.depth = math.min(rules.width, 4), math.min(rules.depth, 3)
            local puzzle = best:with(rules)
            local blocks = puzzle:generate({ seed = seed, size = 6 })
            local result = puzzle:solve(blocks, { solution = true })
            assert.equal(naive.solve(blocks:totable(), puzzle:rules()), solving.proven(puzzle, blocks))
            assert.equal(result.answer, puzzle:solve(blocks, { method = "plain" }).answer)
            local state = puzzle:start(blocks)
            for _, move in ipairs(result.solution) do
                state = puzzle:apply(state, move)
                assert.equal(result.answer, state.score + puzzle:hint(state).answer)
            end
        end
    end)

    it("hints the best that is left after poor moves", function()
        for seed = 1, 10 do
            local state = best:start(best:generate({ seed = seed, size = 9 }))
            for turn = 1, 7 do
                local moves = best:moves(state)
                state = best:apply(state, moves[(turn * seed) % #moves + 1])
            end
            local hint = best:hint(state)
            assert.equal(highest_by_hand(best, state), state.score + hint.answer)
            assert.equal(2, #hint.solution)
        end
    end)

    it("proves long games as the search of every well does", function()
        local blocks = best:generate({ seed = 1, size = 300 })
        assert.equal(tostring(best:solve(blocks, { method = "plain" })), solving.proven(best, blocks))
    end)

    it("stops within the memory limit in a large well", function()
        local large = best:with({ width = 9, depth = 9, score = math.max })
        local result = large:solve(large:generate({ size = 60 }), { memory_limit = 2 ^ 21 })
        assert.same({ "stopped", "memory" }, { result.status, result.reason })
        assert.is_number(result.best)
    end)

    it("has an edge case for each of its mistakes", function()
        local game = games.of(best)
        local cases = game.edge_cases()
        for _, mistake in ipairs(game.mistakes()) do
            local exposing
            for _, rows in ipairs(cases) do
                local blocks = #rows < 10 and game.input:instance(rows)
                exposing = exposing or blocks and mistake.run(blocks) ~= tostring(best:solve(blocks)) and blocks
            end
            assert.is_string(mistake.first_divergence(assert(exposing, mistake.name)).about)
        end
    end)

    it("meets an order", function()
        assert.equal(1900, best:solve(best:generate({ size = 2000, answer = 1900 })).answer)
    end)
end)

describe("domino's captions", function()
    it("say when nothing falls, and label the answer", function()
        local text = gridwit.explain({ puzzle = "domino", instance = { { 2, 0, 0 }, { 2, 1, 2 } } }).text
        assert.matches("Block 2 is put on row 2, column 3 (t=2 x=1 y=2, counted from 0)", text, 1, true)
        assert.matches("Green: nothing falls. Score: 1. Tiles: 4.", text, 1, true)
        assert.matches("The score is 1, with 4 tiles left in the wells. Answer: 1 4$", text)
    end)
end)
