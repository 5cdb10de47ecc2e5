-- A user's `merge`: how often it is called, and what happens when it misbehaves.
local gridwit = require("gridwit")
local naive = require("naive.merge")
local solving = require("spec.support.solving")
local tables = require("gridwit.support.tables")

local standard = gridwit.puzzle("2048")
local ROWS = { { 1, 2, 3 }, { 2, 2, 0 }, { 4, 1, 1 } }

local function doubling(first, second)
    return first == second and first + second
end

describe("a custom merge", function()
    it("is called at most once for each set of arguments, and not by with", function()
        for group = 2, 3 do
            local asked = {}
            local puzzle = standard:with({
                group = group,
                merge = function(...)
                    local key = table.concat({ ... }, " ")
                    assert(select("#", ...) == group and not asked[key], key)
                    asked[key] = true
                    return doubling(...)
                end,
            })
            assert.is_nil(next(asked))
            for _, rows in ipairs({ ROWS, { { 2, 2, 2 }, { 4, 8, 2 } }, puzzle:generate({ answer = { 0, 9999 } }) }) do
                assert.equal(solving.proven(puzzle, rows), solving.proven(puzzle, rows, { method = "plain" }))
            end
            assert.equal(2, #puzzle:solve_all({ ROWS, ROWS }, { threads = 2 }))
        end
    end)

    it("takes the standard search if it doubles all that can arise, and only then", function()
        local capped = standard:with({
            merge = function(first, second)
                return first < 16 and doubling(first, second)
            end,
        })
        local low, high = { { 2, 2, 4 }, { 0, 8, 0 }, { 2, 0, 4 } }, { { 8, 8 }, { 8, 8 } }
        assert.same(standard:solve(low).stats, capped:solve(low).stats)
        assert.equal(16, capped:solve(high).answer)
        local generous = standard:with({
            merge = function(first, second)
                return doubling(first, second) or first == 8 and second == 2 and 99
            end,
        })
        assert.equal(99, generous:solve({ { 4, 4, 2 } }).answer)
    end)

    it("may make more than 255 values", function()
        local made = {}
        local function scrambling(first, second)
            local tile = (first * 7919 + second * 104729) % 1000003 + 1
            made[tile] = true
            return tile
        end
        local board = standard:with({ merge = scrambling }):generate({ size = 7, values = { 0, 1, 2, 3, 5, 7, 11 } })
        for _, goal in ipairs({ "largest", "score" }) do
            local puzzle = standard:with({ merge = scrambling, goal = goal, max_moves = 4 })
            assert.equal(naive.solve(board:totable(), puzzle:rules()), solving.proven(puzzle, board))
        end
        assert.is_true(#tables.keys(made) > 255)
    end)

    it("may make the largest integer, but a score past it is a limit", function()
        local huge = standard:with({
            merge = function()
                return math.maxinteger
            end,
        })
        assert.equal(tostring(math.maxinteger), solving.proven(huge, ROWS))
        assert.equal(tostring(math.maxinteger), solving.proven(huge:with({ chain = true }), { { 1, 1, 1, 1, 1 } }))
        local scored = huge:with({ goal = "score" })
        assert.equal(tostring(math.maxinteger), solving.proven(scored, { { 1, 1 } }))
        for _, method in ipairs({ "fast", "plain" }) do
            assert.equal("limit", select(3, scored:solve(ROWS, { method = method })).code)
        end
        assert.matches("score.*limit", select(2, scored:check(ROWS, { "left" })))
    end)

    it("is blamed, by its line, for returning nonsense or yielding", function()
        for _, nonsense in ipairs({ 0, -4, 2.5, "4", true, {}, math.huge, 2.0 ^ 63 }) do
            local puzzle = standard:with({
                merge = function()
                    return nonsense
                end,
            })
            for _, verb in ipairs({ "solve", "moves", "generate" }) do
                assert.error_matches(function()
                    puzzle[verb](puzzle, verb ~= "generate" and ROWS or nil)
                end, "merge must return a positive integer")
            end
        end
        local yielding = standard:with({ merge = coroutine.yield })
        local ok, message = coroutine.resume(coroutine.create(yielding.solve), yielding, ROWS)
        assert.is_false(ok)
        assert.matches("merge must not yield", message)
    end)

    it("passes its error on, and leaves the puzzle usable", function()
        local problem, calls = {}, 0
        local puzzle = standard:with({
            merge = function(first, second)
                calls = calls + 1
                return calls == 5 and error(problem) or doubling(first, second)
            end,
        })
        assert.equal(problem, select(2, pcall(puzzle.solve, puzzle, ROWS)))
        assert.equal(5, calls)
        assert.equal(naive.solve(ROWS, puzzle:rules()), solving.proven(puzzle, ROWS))
    end)

    it("may solve with its own puzzle, change the board and collect garbage", function()
        local board, inside, puzzle = gridwit.board(ROWS), false, nil
        puzzle = standard:with({
            merge = function(first, second)
                if not inside then
                    inside = true
                    assert.equal(12, puzzle:solve({ { 3, 3, 6 } }).answer)
                    board:set(1, 1, 1 << 40)
                    collectgarbage()
                end
                return doubling(first, second)
            end,
        })
        assert.equal(naive.solve(ROWS, standard:with({ merge = doubling }):rules()), tostring(puzzle:solve(board)))
    end)
end)
