-- The 2048 family's solvers against the naive one, on seeded boards and mixes of rules.
local core = require("gridwit.core")
local gridwit = require("gridwit")
local naive = require("naive.merge")
local solving = require("spec.support.solving")

local standard = gridwit.puzzle("2048")

local MERGES = {
    gridwit.DEFAULT,
    gridwit.DEFAULT,
    gridwit.DEFAULT,
    function(first, second, third) -- The default, written out.
        return first == second and second == (third or second) and first + second + (third or 0)
    end,
    function(first, second) -- Not symmetric.
        return first < second and first + 2 * second or nil
    end,
    function(first, second) -- Shrinking.
        return first ~= second and math.abs(first - second) or first > 3 and 40 or nil
    end,
    function(first, second, third) -- The same board by plays with different scores.
        return (first + second + (third or 0)) % 3 ~= 0 and first * second % 7 + 1 or nil
    end,
}

local function random_rules(random)
    local directions = random:shuffle({ "up", "down", "left", "right" })
    local slide = random:pick({ "far", "far", "step" })
    return {
        max_moves = random:pick({ 0, 1, 2, 3, 3, 4, 4, 15, 16, 1 << 40, math.huge }),
        directions = table.move(directions, 1, random:pick({ 1, 2, 3, 4, 4, 4 }), 1, {}),
        merge = random:pick(MERGES),
        group = random:pick({ 2, 2, 3 }),
        chain = slide == "far" and random:chance(0.4),
        slide = slide,
        goal = random:pick({ "largest", "score", "reach" }),
        target = random:pick({ 6, 8, 16, 18, 32 }),
    }
end

local function random_board(random, rules)
    local side = rules.max_moves > 4 and 3 or 5
    local rows = (rules.max_moves > 4 and rules.slide == "step") and 2 or side -- Steps reach far more boards.
    local tiles = rules.group == 3 and { 2, 6, 4 } or { 2, 4, 8 }
    local values = { gridwit.WALL, 0, table.unpack(tiles) }
    local weights = { random:pick({ 0, 0, 1 }), random:integer(0, 4), 4, 2, 1 }
    return random:board(random:integer(1, rows), random:integer(2, side), values, weights)
end

local function assert_no_wasted_move(puzzle, board)
    local result = puzzle:solve(board, { solution = true })
    if table.remove(result.solution or {}) then
        assert.not_equal(tostring(result), tostring(puzzle:check(board, result.solution)))
    end
end

describe("the 2048 solvers", function()
    it("agree with the naive one on the standard rules, on every vector path", function()
        local random = core.random.new(1)
        for _ = 1, 40 do
            local puzzle = standard:with({ max_moves = random:integer(0, 4) })
            local values = { 0, 0, 2, 2, 4, 8, 1 << random:integer(1, 50) }
            local board = random:board(random:integer(1, 7), random:integer(1, 7), values)
            local expected = naive.solve(board:totable(), puzzle:rules())
            assert.equal(expected, solving.proven(puzzle, board, { method = "plain" }))
            solving.on_every_path(function()
                assert.equal(expected, solving.proven(puzzle, board))
            end)
        end
    end)

    it("agree with the naive one on any mix of rules", function()
        local random = core.random.new(2)
        for case = 1, 400 do
            local rules = random_rules(random)
            local puzzle, board = standard:with(rules), random_board(random, rules)
            local expected, context = naive.solve(board:totable(), puzzle:rules()), "case " .. case
            solving.on_every_path(function()
                assert.equal(expected, solving.proven(puzzle, board), context)
            end)
            assert.equal(expected, solving.proven(puzzle, board, { method = "plain" }), context)
            assert_no_wasted_move(puzzle, board)
        end
    end)

    it("agree with the naive one when a merge makes too many tiles for the tables, and ever wider ones", function()
        local random = core.random.new(3)
        for case = 1, 40 do
            local group, factor = random:pick({ 2, 2, 3 }), random:pick({ 1, 1, 30, 2000 })
            local slide = random:pick({ "far", "far", "chain", "step" })
            local puzzle = standard:with({
                max_moves = 4,
                group = group,
                chain = slide == "chain",
                slide = slide == "step" and slide or nil,
                goal = random:pick({ "largest", "score", "reach" }),
                target = 300 * factor,
                merge = function(first, second, third)
                    return (first + second) % 4 ~= 0
                        and (first * factor + second + (third or 0)) % (400 * factor * factor) + 1
                end,
            })
            local board = random:board(6, 7, { gridwit.WALL, 0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89 })
            assert.equal(naive.solve(board:totable(), puzzle:rules()), solving.proven(puzzle, board), "case " .. case)
        end
    end)

    it("agree with the plain method where walls cut the board apart, with no limit on moves", function()
        local random = core.random.new(4)
        for case = 1, 80 do
            local puzzle = standard:with({
                max_moves = math.huge,
                goal = random:pick({ "largest", "score", "reach" }),
                target = 16,
                chain = random:chance(0.2),
                merge = random:chance(0.3) and gridwit.puzzle("2048-fibonacci"):rules().merge or nil,
            })
            local values = puzzle:rules().merge and { gridwit.WALL, 0, 1, 2, 3, 5 } or { gridwit.WALL, 0, 2, 2, 4, 8 }
            local board = random:board(random:integer(2, 3), 5, values, { 3, 1, 2, 2, 2, 1 })
            local expected = solving.proven(puzzle, board, { method = "plain" })
            assert.equal(expected, solving.proven(puzzle, board), "case " .. case)
        end
    end)

    it("search the regions between walls one at a time", function()
        local unlimited = standard:with({ max_moves = math.huge })
        local board = core.random.new(9):board(16, 16, { gridwit.WALL, 0, 2, 4, 8, 16 }, { 6, 1, 1, 1, 1, 1 })
        assert.equal("solved", unlimited:solve(board, { memory_limit = 8 << 20 }).status)
    end)

    it("try every sequence of moves by the plain method, however idle", function()
        assert.equal(1 + 4 + 16 + 64 + 256 + 1024, standard:solve({ { 2 } }, { method = "plain" }).stats.states)
    end)

    it("take the standard search whatever the order of the directions", function()
        local board = standard:generate({ size = 6 })
        local shuffled = standard:with({ directions = { "right", "up", "left", "down", "up" } })
        assert.same(standard:solve(board).stats, shuffled:solve(board).stats)
    end)

    it("end on a large board with no limit on moves, once no more can be made", function()
        local puzzle = standard:with({ max_moves = math.huge, chain = true })
        local board = puzzle:generate({ size = 12, values = { 2, 4, 8 } })
        assert.equal("512", solving.proven(puzzle, board, { memory_limit = 1 << 24 }))
    end)

    it("reach the ceiling of long, thin boards in little memory", function()
        local puzzle = gridwit.puzzle("2048-unlimited")
        for _, case in ipairs({ { 2, 2, "16384" }, { 2, 10, "16384" }, { 3, 1, "32768" } }) do
            local board = puzzle:generate({ size = { case[1], 64 }, style = "wide", seed = case[2] })
            assert.equal(case[3], solving.proven(puzzle, board, { memory_limit = 1 << 26 }))
        end
    end)

    it("give the best so far, and no answer, when stopped", function()
        local puzzle = gridwit.puzzle("2048-fibonacci"):with({ max_moves = 40 })
        local board = puzzle:generate({ size = 20 })
        for _, method in ipairs({ "fast", "plain" }) do
            for reason, limit in pairs({ time = "time_limit", memory = "memory_limit" }) do
                local result = puzzle:solve(board, { method = method, [limit] = reason == "time" and 0.01 or 1 << 20 })
                assert.same({ "stopped", reason }, { result.status, result.reason })
                assert.is_nil(result.answer)
                assert.is_true(result.best >= 5)
            end
        end
    end)
end)
