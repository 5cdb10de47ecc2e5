-- The rules of the 2048 family, one key at a time, on cases worked out by hand.
local gridwit = require("gridwit")
local solving = require("spec.support.solving")

local standard = gridwit.puzzle("2048")
local W = gridwit.WALL

local function left(puzzle, line)
    return assert(puzzle:apply({ line }, "left")):totable()[1]
end

-- The judge's output, on which both methods must agree.
local function answer(puzzle, rows)
    local output = solving.proven(puzzle, rows)
    assert.equal(output, solving.proven(puzzle, rows, { method = "plain" }))
    return output
end

describe("a 2048 move", function()
    it("merges from the wall, across gaps, and each tile once", function()
        assert.same({ 4, 2, 0, 0 }, left(standard, { 2, 2, 2, 0 }))
        assert.same({ 4, 4, 4, 2, 0, 0 }, left(standard, { 2, 2, 4, 2, 2, 2 }))
        assert.same({ 4, 0, 0 }, left(standard, { 2, 0, 2 }))
        assert.same({ { 0 }, { 2 }, { 4 } }, standard:apply({ { 2 }, { 2 }, { 2 } }, "down"):totable())
    end)

    it("stops at walls", function()
        assert.same({ 2, 0, W, 4, 0, 0, W }, left(standard, { 0, 2, W, 2, 0, 2, W }))
        assert.equal("2", answer(standard, assert(standard:parse("1 3\n2 # 2\n"))))
    end)

    it("merges groups of three", function()
        local triple = gridwit.puzzle("2048-triple")
        assert.same({ 5, 5, 21, 7, 0, 0 }, left(triple, { 5, 5, 7, 7, 7, 7 }))
        assert.same({ 9, 0, 0, 0, 0 }, left(triple:with({ chain = true }), { 3, 3, 1, 1, 1 }))
        assert.same({ 2, 3, 5, 0, 0 }, left(triple:with({ slide = "step" }), { 2, 1, 1, 1, 5 }))
        assert.same({ 1, 1, 1, 0 }, left(triple:with({ slide = "step" }), { 1, 1, 0, 1 }))
    end)

    it("chains on either side", function()
        local chained = standard:with({ chain = true })
        assert.same({ 16, 0, 0, 0 }, left(chained, { 4, 2, 2, 8 }))
        assert.same({ 8, 4, 0, 0 }, left(chained, { 2, 2, 4, 4 }))
    end)

    it("closes only the nearest gap or pair in a step", function()
        local threes = gridwit.puzzle("2048-threes")
        assert.same({ 3, 3, 3, 0 }, left(threes, { 2, 1, 3, 3 }))
        assert.same({ 0, 3, 3, 0 }, left(threes, { 0, 0, 3, 3 }))
        assert.same({ 1, 1, 6, 0 }, left(threes, { 1, 1, 3, 3 }))
        assert.same({ 2, 2, 6, 3 }, left(threes, { 2, 2, 6, 3 }))
    end)

    it("merges Fibonacci neighbours in either order, and nothing else", function()
        local fibonacci = gridwit.puzzle("2048-fibonacci")
        assert.same({ 2, 3, 13, 0, 0, 0 }, left(fibonacci, { 1, 1, 2, 1, 5, 8 }))
        assert.same({ 2, 2, 5, 4, 3, 1 }, left(fibonacci, { 2, 2, 5, 4, 3, 1 }))
    end)

    it("gives merge the tile nearest the wall first", function()
        local digits = standard:with({
            merge = function(first, second)
                return first * 10 + second
            end,
        })
        assert.same({ 12, 0 }, left(digits, { 1, 2 }))
        assert.same({ { 0, 21 } }, digits:apply({ { 1, 2 } }, "right"):totable())
    end)

    it("tells what moved and merged", function()
        local frames = {}
        for index, frame in standard:with({ chain = true }):steps({ { 8, 4, 2, 2, 32 } }, { "right" }) do
            frames[index] = frame
        end
        local function tile(col, value)
            return { row = 1, col = col, value = value }
        end
        local from = { tile(4, 2), tile(3, 2), tile(2, 4), tile(1, 8) }
        assert.same({ { kind = "merge", row = 1, col = 4, value = 16, points = 28, from = from } }, frames[1].events)
        local picture = standard:render(frames[1])
        assert.matches("%(8%).*%(4%).*%(2%).*%(2%).*2, 2, 4 and 8 make 16.*%[16%]", picture)
    end)
end)

describe("a 2048 game", function()
    local sample = { { 2, 2, 2 }, { 4, 4, 4 }, { 8, 8, 8 } }

    it("counts the start, and gives 0 for an empty board", function()
        assert.equal("16", answer(standard, sample))
        assert.equal("8", answer(standard:with({ max_moves = 0 }), sample))
        assert.equal("8", answer(standard:with({ directions = {} }), sample))
        assert.equal("8", answer(standard:with({ directions = { "up", "down" } }), sample))
        assert.equal("0", answer(standard, { { 0, W } }))
    end)

    it("scores every merge", function()
        local scored = standard:with({ goal = "score", max_moves = 1 })
        assert.equal("4", answer(scored, { { 2, 2, 4, 8 } }))
        assert.equal("28", answer(scored:with({ chain = true }), { { 2, 2, 4, 8 } }))
    end)

    it("reaches a target in the fewest moves, or not at all", function()
        local reach = standard:with({ goal = "reach", target = 13 })
        assert.equal("3", answer(reach, { { 2, 2, 4, 8 } }))
        assert.equal("0", answer(reach, { { 16, 2 } }))
        assert.equal("-1", answer(reach:with({ max_moves = 2 }), { { 2, 2, 4, 8 } }))
        assert.equal("-1", answer(reach:with({ max_moves = math.huge }), { { 2, 2, 4 }, { 0, 0, 4 } }))
        assert.equal("incomplete", reach:check({ { 2, 2, 4, 8 } }, { "left" }).status)
    end)

    it("does not see a tile that is gone by the end of its move", function()
        local fleeting = standard:with({
            chain = true,
            directions = { "left" },
            merge = function(first)
                return first == 2 and 100 or first == 100 and 1 or nil
            end,
        })
        assert.equal("3", answer(fleeting, { { 2, 2, 3 } }))
        assert.equal("100", answer(fleeting:with({ chain = false }), { { 2, 2, 3 } }))
    end)

    it("takes an idle move as a wasted one", function()
        assert.same({ "right" }, standard:moves({ { 2, 0 } }))
        assert.same({ 2, 0 }, left(standard, { 2, 0 }))
        assert.equal(2, standard:check({ { 2, 0 } }, { "up", "up", "up", "up", "up" }).answer)
        assert.matches("move 6.*limit", select(2, standard:check({ { 2, 0 } }, { "up", "up", "up", "up", "up", "up" })))
    end)

    it("refuses a direction that the rules leave out", function()
        local sideways = standard:with({ directions = { "right", "left" } })
        assert.same({ "left", "right" }, sideways:moves({ { 0, 2, 0 }, { 0, 0, 0 } }))
        assert.matches("right, left", select(2, sideways:apply(sample, "down")))
    end)

    it("refuses tiles that the rules forbid, and says where", function()
        for _, tile in ipairs({ 1, 3, 6, 127, 130, 65537, (1 << 40) + 2, gridwit.HOLE, -128, math.mininteger }) do
            for col = 1, 11, 5 do
                local board = gridwit.board(1, 11)
                board:set(1, col, tile)
                assert.same({ code = "input", row = 1, col = col }, select(3, standard:solve(board)))
            end
        end
        assert.equal("input", select(3, gridwit.puzzle("2048-triple"):solve({ { -3 } })).code)
    end)

    it("takes tiles to 2^50 and sides to 64, and plays on past them", function()
        local board = { { 1 << 50, 1 << 50 }, { 1 << 50, 1 << 50 } }
        assert.equal(tostring(1 << 52), answer(standard, board))
        assert.equal(1 << 52, standard:apply(standard:apply(board, "left"), "up"):get(1, 1))
        assert.equal("limit", select(3, standard:solve({ { 1 << 51 } })).code)
        assert.equal("limit", select(3, standard:solve(gridwit.board(1, 65))).code)
        assert.matches("2^63", select(2, standard:apply({ { 1 << 62, 1 << 62 } }, "left")), 1, true)
    end)

    it("names a bad rule", function()
        local bad =
            { max_moves = -1, directions = { "in" }, merge = 2, group = 4, chain = 1, slide = "", goal = 1, target = 0 }
        for key, value in pairs(bad) do
            assert.error_matches(function()
                standard:with({ [key] = value })
            end, key)
        end
        assert.error_matches(function()
            gridwit.puzzle("2048-threes"):with({ chain = true })
        end, "chain.*step")
    end)
end)

describe("a 2048 puzzle's goal in words", function()
    local function about(rules)
        return require("gridwit.puzzle.game").of(gridwit.puzzle("2048"):with(rules)).about
    end

    it("follows the rules in force", function()
        assert.matches("two equal neighbours.* largest tile that you can within 5 moves%.$", about({}))
        assert.matches("largest tile that you can%.$", about({ max_moves = math.huge }))
        assert.matches(
            "three equal.* score as much as you can within 1 move,",
            about({ group = 3, goal = "score", max_moves = 1 })
        )
        assert.matches(
            "only up or left.* a tile of 64 or more",
            about({ directions = { "up", "left" }, goal = "reach", target = 64 })
        )
        assert.matches("one step at a time.* own rule", about({ slide = "step", merge = math.max }))
        assert.matches("may merge again", about({ chain = true }))
    end)
end)
