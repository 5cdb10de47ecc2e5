-- 2048 with chance: its answers, its refusals, and play by hand.
local core = require("gridwit.core")
local gridwit = require("gridwit")
local naive = require("spec.merge.naive_chance")
local solving = require("spec.support.solving")
local tables = require("gridwit.support.tables")

local real = gridwit.puzzle("2048-real")

local function assert_close(expected, actual, context)
    assert.near(expected, actual, 1e-11 * math.max(1, expected), context)
end

-- Under the last two a game need not end.
local MERGES = {
    gridwit.DEFAULT,
    gridwit.DEFAULT,
    gridwit.DEFAULT,
    function(first, second, third) -- Tiles as ranks, so that their sum falls.
        return first == second and second == (third or second) and first + 1
    end,
    function(first, second, third) -- Not symmetric, and the sum is kept.
        return first <= second
            and second <= 2 * first
            and second < 9
            and (third or 0) < 9
            and first + second + (third or 0)
    end,
    function(first, second) -- The largest tile can fall.
        return first ~= second and math.abs(first - second) or first > 3 and 40 or nil
    end,
    function(first, second) -- More kinds of tile than a packed board holds.
        return first * second % 41 + 1
    end,
}
local SPAWNS = { { { 2, 9 }, { 4, 1 } }, { { 2, 1 } }, { { 16, 0.25 }, { 2, 1 }, { 4, 0 }, { 2, 2 } } }

local function random_game(random)
    local is_long = random:chance(0.4)
    local slide, directions = random:pick({ "far", "far", "step" }), random:shuffle(tables.copy(gridwit.DIRECTIONS))
    local puzzle = real:with({
        spawn = random:pick(SPAWNS),
        max_moves = is_long and random:pick({ 6, 33, math.huge, math.huge }) or random:integer(0, 3),
        directions = table.move(directions, 1, random:pick({ 1, 2, 2, 3, 4, 4, 4 }), 1, {}),
        merge = MERGES[random:integer(1, #MERGES - (is_long and 2 or 0))],
        group = random:pick({ 2, 2, 2, 3 }),
        chain = slide == "far" and random:chance(0.4),
        slide = slide,
        goal = random:pick({ "largest", "score", "reach" }),
        target = random:pick({ 4, 8, 16, 18, 32 }),
    })
    local size = random:pick(
        is_long and { { 1, 1 }, { 2, 2 }, { 2, 2 }, { 1, 4 }, { 3, 1 }, { 1, 5 } }
            or { { 2, 3 }, { 3, 2 }, { 3, 3 }, { 3, 3 }, { 4, 2 }, { 4, 4 }, { 2, 5 } }
    )
    local tiles = size[1] * size[2] < 7 and random:chance(0.3) and 0 or 3
    local weights = { random:pick({ 0, 0, 1 }), 2, tiles, tiles, tiles, tiles }
    return puzzle, random:board(size[1], size[2], { gridwit.WALL, 0, 2, 4, 8, 16 }, weights)
end

describe("2048 with chance", function()
    it("gives the known worth of whole games", function()
        for _, known in ipairs({
            { 2, 2, "66.964149" },
            { 2, 3, "480.258272" },
            { 2, 2, "0.082887", 32 },
            { 3, 2, "0.939264", 64 },
            { 2, 3, "0.056992", 128 },
        }) do
            local puzzle = known[4] and real:with({ goal = "reach", target = known[4] }) or real
            local board = gridwit.board(known[1], known[2], 0)
            assert.equal(known[3], tostring(puzzle:solve(board, { method = "plain" })))
            solving.on_every_path(function()
                assert.equal(known[3], tostring(puzzle:solve(board)))
            end)
        end
    end)

    it("agrees with a naive expectimax on any mix of rules", function()
        local random = core.random.new(1)
        for case = 1, 120 do
            local puzzle, board = random_game(random)
            local answer, values = naive(board:totable(), puzzle:rules())
            for _, method in ipairs({ "fast", "plain" }) do
                local context = ("case %d, %s, on\n%s"):format(case, method, board)
                local result = assert(puzzle:solve(board, { method = method, solution = true }))
                assert_close(answer, result.answer, context)
                assert.same(tables.keys(values), tables.keys(result.values), context)
                for move, worth in pairs(values) do
                    assert_close(worth, result.values[move], context)
                end
                assert.equal("solved", assert(puzzle:check(board, result.solution)).status, context)
            end
        end
    end)

    it("gives the same bits on any number of threads", function()
        local puzzle, board =
            real:with({ max_moves = 6 }), { { 2, 4, 8, 0 }, { 0, 16, 2, 0 }, { 4, 0, 32, 2 }, { 0, 0, 64, 8 } }
        local alone = puzzle:solve(board)
        assert.is_true(alone.stats.states > 20000)
        assert.same(alone, puzzle:solve(board, { threads = 3 }))
        puzzle, board = real:with({ goal = "reach", target = 32 }), gridwit.board(3, 3, 0)
        alone = puzzle:solve(board)
        for threads = 2, 3 do
            assert.same(alone, puzzle:solve(board, { threads = threads }))
        end
    end)

    it("meets a board once under a limit that cannot bind", function()
        local board = gridwit.board(2, 3, 0)
        assert.same(real:solve(board), real:with({ max_moves = 1000 }):solve(board))
    end)

    it("refuses a game that is too large before it searches, and names max_moves", function()
        for _, case in ipairs({ { 4, math.huge }, { 4, 500 }, { 5, math.huge }, { 12, 9 } }) do
            local puzzle = real:with({ max_moves = case[2] })
            local result = puzzle:solve(gridwit.board(case[1], case[1], 0), { memory_limit = 1 << 24 })
            assert.same({ "stopped", "memory", 0 }, { result.status, result.reason, result.stats.states })
            assert.is_nil(result.answer or result.best or result.values)
            assert.matches("max_moves", result.message)
        end
    end)

    it("refuses a game that need not end", function()
        for _, merge in ipairs({ math.min, math.max }) do
            local result, message, detail = real:with({ merge = merge }):solve({ { 2, 2 } })
            assert.same({ nil, "limit" }, { result, detail.code })
            assert.matches("for ever.*max_moves", message)
        end
    end)

    it("names the key of a bad list", function()
        for _, spawn in ipairs({
            2,
            {},
            { 2, 4 },
            { { 2 } },
            { { 2, 1, 1 } },
            { { 2, 0 }, { 4, 0 } },
            { { 2, -1 }, { 4, 2 } },
            { { 2, 0 / 0 } },
            { { 2, math.huge } },
            { { 2, "9" } },
            { { 3, 1 } },
            { { 1, 1 } },
            { { 0, 1 } },
            { { 2.5, 1 } },
            { { 1 << 51, 1 } },
        }) do
            assert.error_matches(function()
                real:with({ spawn = spawn })
            end, "spawn")
        end
        assert.equal(
            "3.000000",
            tostring(real:with({ spawn = { { 3, 1 } }, group = 3, goal = "largest" }):solve({ { 0 } }))
        )
    end)

    it("reports its progress, and survives an error in the report", function()
        local shares, board = {}, gridwit.board(2, 3, 0)
        real:solve(board, {
            progress = function(share)
                assert.is_true(share >= (shares[#shares] or 0))
                shares[#shares + 1] = share
            end,
        })
        assert.equal(1, shares[#shares])
        assert.has_error(function()
            real:hint(board, { progress = error })
        end)
        assert.equal("480.258272", tostring(real:hint(board)))
    end)
end)

describe("play with chance", function()
    it("takes a tile's appearance as a step", function()
        local puzzle = real:with({ max_moves = 1 })
        local state = puzzle:apply(puzzle:start({ { 2, 2, 8 } }), "left")
        assert.same({ "2@1,3", "4@1,3" }, puzzle:moves(state))
        assert.matches("must now appear.*2@1,3", select(2, puzzle:apply(state, "right")))
        assert.is_nil(puzzle:apply(state, "2@1,1"))
        assert.is_nil(puzzle:apply(state, "8@1,3"))
        state = puzzle:apply(state, "4@1,3")
        assert.same({ { 4, 8, 4 } }, state.board:totable())
        assert.same({}, puzzle:moves(state))
        assert.matches("must change the board", select(2, puzzle:check({ { 2, 0 } }, { "left" })))
        assert.equal(4, puzzle:check({ { 0, 0 } }, { "2@1,1", "2@1,2", "left", "4@1,2" }).answer)
    end)

    it("plays seeded games whose mean is the answer", function()
        local board, total, seen = gridwit.board(2, 2, 0), 0, {}
        for seed = 1, 200 do
            local solution = real:solve(board, { solution = true, seed = seed }).solution
            total, seen[table.concat(solution)] = total + real:check(board, solution).answer, true
        end
        assert.near(66.96, total / 200, 7) -- Three standard errors.
        assert.is_true(#tables.keys(seen) > 190)
    end)

    it("hints at every turn from one solve, with the moves that are left", function()
        for _, rules in ipairs({ {}, { max_moves = 7, goal = "largest" }, { max_moves = 4, merge = MERGES[6] } }) do
            local puzzle = real:with(rules)
            local state = puzzle:start({ { 2, 0, 4 }, { 0, 8, 0 } })
            local hint = puzzle:hint(state)
            assert.is_true(hint.stats.states > 0)
            while hint.solution[1] do
                state = puzzle:apply(state, hint.solution[1])
                hint = puzzle:hint(state)
                assert.equal(0, hint.stats.states)
                if state.due == 0 then
                    local afresh = puzzle:with({ max_moves = state.moves_left }):solve(state.board)
                    assert_close(afresh.answer, hint.answer)
                    assert.equal(hint.values[hint.solution[1]], next(hint.values) and hint.answer)
                end
            end
            assert.same({}, puzzle:moves(state))
        end
    end)

    it("hints for another game after the first", function()
        local puzzle = real:with({})
        for _, board in ipairs({
            { { 2, 0 }, { 0, 2 } },
            { { 2, 0, 0, 2 } },
            { { 2, -1, 0, 2 } },
            { { 64, 0 }, { 0, 2 } },
        }) do
            assert.same(puzzle:solve(board).values, puzzle:hint(board).values)
        end
    end)
end)

describe("a hint without chance", function()
    it("counts the moves that play has made", function()
        local puzzle = gridwit.puzzle("2048"):with({ max_moves = 2 })
        local state = puzzle:apply(puzzle:start({ { 2, 2, 4, 8 } }), "left")
        assert.equal(8, puzzle:hint(state).answer)
        assert.equal(16, puzzle:hint(puzzle:start(state)).answer)
        assert.equal(8, puzzle:hint(puzzle:apply(puzzle:apply(state, "up"), "left")).answer)
    end)
end)
