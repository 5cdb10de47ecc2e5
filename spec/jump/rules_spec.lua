local core = require("gridwit.core")
local gridwit = require("gridwit")

local H = gridwit.HOLE
local jump, shortest, count = gridwit.puzzle("jump"), gridwit.puzzle("jump-shortest"), gridwit.puzzle("jump-count")

local function ones(side)
    local board = core.random.new(1):board(side, side, { 1 })
    board:set(side, side, 0)
    return board
end

describe("the longest game", function()
    it("counts the losing move, and jumps over holes", function()
        local result = jump:solve({ { 2, H, 3 } }, { solution = true })
        assert.same({ 2, 2, "right" }, { result.answer, #result.solution, result.solution[1] })
        assert.equal("incomplete", jump:check({ { 2, H, 3 } }, { "right" }).status)
        assert.matches("move 2.*over", select(2, jump:check({ { 2, H, 3 } }, { "up", "up" })))
    end)

    it("gives the moves up to the first repeated cell, and ignores a cycle out of reach", function()
        local result = jump:solve({ { 1, 2, H, 2 } }, { solution = true })
        assert.same({ "endless", { "right", "right", "left" } }, { result.status, result.solution })
        assert.equal(2, jump:solve({ { 2, 2, 3, 2 } }).answer)
    end)

    it("makes no move from a hole, and reaches no target", function()
        assert.same({}, jump:solve({ { H, 1 } }, { solution = true }).solution)
        assert.equal(0, jump:check({ { H, 1 } }, {}).answer)
        assert.equal("unsolvable", shortest:solve({ { H } }).status)
        assert.equal(0, count:solve({ { H } }).answer)
    end)

    it("refuses a cell that is no digit, and a start or target off the board", function()
        for _, value in ipairs({ 0, 10, -1, 254, 257, math.mininteger }) do
            local _, message, detail = jump:solve({ { 1, 1 }, { 1, value } })
            assert.same({ code = "input", row = 2, col = 2 }, detail)
            assert.matches("1..9 or H", message)
        end
        assert.matches("start.*off", select(2, jump:with({ start = { 1, 2 } }):solve({ { 1 } })))
        assert.matches("target.*off", select(2, shortest:with({ target = { 2, 1 } }):solve({ { 1 } })))
    end)

    it("takes a board that was once wider", function()
        local board = gridwit.board({ { 2, 1 << 40, 3 } })
        board:set(1, 2, H)
        assert.equal(2, jump:solve(board).answer)
    end)

    it("looks at little of a large board that is endless at once", function()
        local result = jump:solve(core.random.new(1):board(1000, 1000, { 1, 2, 3 }))
        assert.equal("endless", result.status)
        assert.is_true(result.stats.states < 100)
    end)

    it("follows a path far deeper than any stack", function()
        local puzzle, board = jump:with({ directions = { "right", "down" } }), core.random.new(1):board(1, 10000, { 1 })
        for _, method in ipairs({ "fast", "plain" }) do
            assert.equal(10000, #puzzle:solve(board, { solution = true, method = method }).solution)
        end
    end)

    it("stops at a time limit under every goal and method", function()
        local board = ones(300)
        board:set(300, 300, 1)
        for _, goal in ipairs({ "longest", "shortest", "count" }) do
            for _, method in ipairs({ "fast", "plain" }) do
                local result = count:with({ goal = goal }):solve(board, { time_limit = 0, method = method })
                assert.same({ "stopped", "time" }, { result.status, result.reason })
            end
        end
    end)
end)

describe("counting", function()
    it("gives an integer up to 2^63 - 1, and digits past it", function()
        assert.equal(7219428434016265740, count:solve(ones(34)).answer)
        local result = count:solve(ones(35))
        assert.same({ "solved", nil, "28453041475240576740" }, { result.status, result.answer, tostring(result) })
        assert.equal("22750883079422934966181954039568885395604168260154104734000", tostring(count:solve(ones(100))))
        assert.matches("2%^63", select(2, count:validate(count:format(ones(35)))))
    end)

    it("is endless only for a cycle that leads on to the target", function()
        local puzzle = jump:with({ goal = "count" })
        assert.equal("endless", puzzle:solve({ { 1, 1, 0 } }).status)
        assert.equal(1, puzzle:with({ target = { 2, 1 } }):solve({ { 1, 2, 0, 2 }, { 1, H, H, H } }).answer)
        assert.equal(1, puzzle:solve({ { 5 } }).answer)
    end)

    it("takes two directions to one cell for two moves", function()
        assert.equal(
            2,
            jump:with({ goal = "count", wrap = true, directions = { "left", "right" } }):solve({ { 1, 0 } }).answer
        )
    end)
end)

describe("landings", function()
    local function diagonal(_, row, col)
        return row < 3 and { { row + 1, col + 1 }, { row + 1, col } } or {}
    end

    it("is asked about each cell at most once, solution and all", function()
        for _, goal in ipairs({ "longest", "shortest", "count" }) do
            local asked = {}
            local puzzle = jump:with({
                goal = goal,
                landings = function(board, row, col)
                    assert(not asked[row * 10 + col], "asked twice")
                    asked[row * 10 + col] = true
                    return diagonal(board, row, col)
                end,
            })
            local result = puzzle:solve(core.random.new(1):board(3, 3, { 1 }), { solution = true })
            assert.equal(goal == "count" and 1 or 2, result.answer)
            assert.same(goal ~= "count" and { "to:2,2", "to:3,3" } or nil, result.solution)
        end
    end)

    it("may change its board, or solve another, without harm", function()
        local puzzle
        puzzle = jump:with({
            landings = function(board, row, col)
                board:set(1, board:size() == 1 and 1 or 2, 1 << 40)
                assert(board:size() == 1 or puzzle:solve({ { 1 } }).answer == 1)
                return diagonal(board, row, col)
            end,
        })
        local board = core.random.new(1):board(3, 3, { 1 })
        assert.equal(2, puzzle:solve(board).answer)
        assert.equal(1, board:get(1, 2))
    end)

    it("may name any cell, however far off", function()
        local far = jump:with({
            landings = function()
                return { { math.mininteger, math.maxinteger } }
            end,
        })
        assert.equal(1, far:check({ { 1 } }, far:solve({ { 1 } }, { solution = true }).solution).answer)
        assert.equal("endless", far:with({ wrap = true }):solve({ { 1 } }).status)
    end)

    it("is blamed by name and line for nonsense", function()
        local returns = { false, 3, { 1, 2 }, { { 1 } }, { { 1, 1.5 } }, { { 1, "2" } }, { x = { 1, 1 } } }
        for _, nonsense in ipairs(returns) do
            local puzzle = jump:with({
                landings = function()
                    return nonsense
                end,
            })
            local _, problem = pcall(puzzle.solve, puzzle, { { 1 } })
            assert.matches("rules_spec.lua:%d+: landings must return.*row 1, column 1", problem)
        end
    end)

    it("passes its own errors on, and may not yield", function()
        for callback, expected in pairs({ [error] = "1", [coroutine.yield] = "landings must not yield" }) do
            local ok, problem = coroutine.wrap(pcall)(jump.solve, jump:with({ landings = callback }), { { 1 } })
            assert.same({ false, expected }, { ok, tostring(problem) })
        end
    end)
end)

describe("jump's rule keys", function()
    it("are named when wrong", function()
        local wrong = { directions = { "north" }, wrap = 1, landings = {}, start = { 0, 1 }, goal = "most", target = 3 }
        for key, value in pairs(wrong) do
            assert.error_matches(function()
                jump:with({ [key] = value })
            end, key)
        end
    end)
end)

describe("jump's pictures", function()
    it("show the path by arrows, or else by the numbers of its jumps", function()
        local function last_picture(puzzle, moves)
            local steps = gridwit.explain({ puzzle = puzzle, instance = { { 1, 1 }, { 1, 1 } }, moves = moves }).steps
            return steps[#steps].text
        end
        assert.matches("1> 1v\n2 [1](1)", last_picture(jump, { "right", "down", "left" }), 1, true)
        local slanting = jump:with({ directions = { { 1, 1 }, "up" } })
        assert.matches("1:1", last_picture(slanting, { "by:1,1", "up" }))
    end)

    it("mark the cycle, whatever order frames are drawn in", function()
        local frames = {}
        for index, frame in jump:steps({ { 1, 2, H, 2 } }, { "right", "right", "left" }) do
            frames[index] = frame
        end
        assert.matches("for ever.* 1%.%[2%] H  2%*$", jump:render(frames[3]))
        assert.matches("%(1%)%[2%] H  2$", jump:render(frames[1]))
    end)
end)
