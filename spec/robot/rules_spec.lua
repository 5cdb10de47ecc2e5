local gridwit = require("gridwit")

local robot, snake, log = gridwit.puzzle("robot"), gridwit.puzzle("snake"), gridwit.puzzle("log")

local function one_pose(...)
    return { poses = { { name = "dot", cells = { { 0, 0 } }, moves = { ... } } } }
end

describe("the robot family's rules", function()
    it("are refused with the key and the reason", function()
        local dot = one_pose().poses[1]
        for _, case in ipairs({
            { robot, { shape = {} }, "shape must have at least 1" },
            { robot, { shape = { { 0, 0.5 } } }, "shape%[1%]%[2%]" },
            { robot, { slides = { "north" } }, "slides%[1%]" },
            { robot, { pivots = { 3 } }, "pivots names cell 3" },
            { robot, { costs = { turn = -1 } }, "costs.turn" },
            { robot, { costs = { spin = 1 } }, "spin.*slide, turn" },
            { robot, { start = print }, "start must be a list" },
            { robot, { goal_poses = { 45 } }, "goal_poses%[1%]" },
            { robot, { marks = { start = 1 } }, "marks.start" },
            { robot, { marks = { start = 2, goal = 2 } }, "must differ" },
            { robot, { poses = { dot, dot } }, "two called 'dot'" },
            { robot, one_pose({ to = "dash" }), "no pose: 'dash'; the poses are dot" },
            { robot, one_pose({ by = "up" }), "two moves called 'up'" },
            { robot, one_pose({ about = { 0, 0 } }), "about, but no turn" },
            { robot, one_pose({ name = "a b" }), "no spaces" },
            { robot, one_pose({ name = "cw:1,1" }), "kept for turns" },
            { snake, { pivots = {} }, "pivots has no meaning with poses" },
            { snake, { shape = { { 0, 0 } } }, "shape has no meaning with poses" },
            { snake, { goal_poses = { "round" } }, "goal_poses names no pose" },
            { log, { start = { 2, 2 } }, "start has no meaning" },
            { log, { target = { 2, 2 } }, "target has no meaning" },
        }) do
            assert.error_matches(function()
                case[1]:with(case[2])
            end, case[3])
        end
    end)

    it("refuse a board with the place and the cause", function()
        for _, case in ipairs({
            { robot, { { 0, 0 }, { 0, 2 } }, "row 2, column 2: found 2" },
            { robot, { { 0, 0 }, { 1 << 40, 0 } }, "row 2, column 1: found" },
            { robot, { { 0, 1 }, { 0, 0 } }, "row 1, column 2: found a wall" },
            { robot, { { 0 } }, "row 1, column 2, is off the 1x1 board" },
            { robot:with({ start = { 0, 1 } }), { { 0, 0 } }, "the start, row 0, column 1, is off" },
            { robot:with({ target = { 2, 1 } }), { { 0, 0 } }, "the target, row 2, column 1, is off" },
            { log, { { 2, 2, 2 } }, "no cell marks the goal" },
            { log, { { 2, 2, 0, 2 }, { 3, 3, 3, 0 } }, "the start is marked on 3 cells" },
            { log, { { 2, 2, 2, 0 }, { 3, 3, 3, 3 } }, "row 2, column 1: the goal is marked on 4 cells" },
        }) do
            for _, method in ipairs({ "fast", "plain" }) do
                local result, message, detail = case[1]:solve(case[2], { method = method })
                assert.is_nil(result)
                assert.matches(case[3], message, 1, true)
                assert.equal("input", detail.code)
            end
        end
    end)

    it("name a turn by its way and its pivot", function()
        local puzzle = robot:with({ start = { 2, 2 }, slides = {} })
        local first = puzzle:start(gridwit.board(3, 4))
        assert.same({ "cw:2,2", "ccw:2,2", "cw:2,3", "ccw:2,3" }, puzzle:moves(first))
        assert.same({ { 2, 2 }, { 3, 2 } }, puzzle:apply(first, "cw:2,2").cells)
        assert.same({ { 1, 3 }, { 2, 3 } }, puzzle:apply(first, "cw:2,3").cells)
        assert.equal(first, puzzle:apply(puzzle:apply(first, "cw:2,3"), "ccw:2,3"))
    end)

    it("say what is in a move's way", function()
        local state = robot:start({ { 0, 0 }, { 0, 1 } })
        assert.matches("the wall at row 2, column 2", (select(2, robot:apply(state, "cw:1,1"))))
        assert.matches("leave the board", (select(2, robot:apply(state, "up"))))
        assert.matches("no such move", (select(2, robot:apply(state, "cw:2,1"))))
    end)

    it("tell a shape's ends apart where the pivots do", function()
        local puzzle = robot:with({ pivots = { 1 }, start = { 2, 2 } })
        local first = puzzle:start(gridwit.board(3, 4))
        local state = first
        for _, move in ipairs({ "cw:2,2", "cw:2,2", "right" }) do
            state = puzzle:apply(state, move)
        end
        assert.same(first.cells, state.cells)
        assert.not_equal(first, state)
    end)

    it("count a game as solved only while it is at the goal", function()
        local board = { { 0, 0, 0 } }
        assert.equal(3, robot:check(board, { "right", "left", "right" }).answer)
        assert.equal("incomplete", robot:check(board, { "right", "left" }).status)
    end)

    it("print each judge's own word for no way", function()
        assert.equal("0", tostring(log:solve(assert(log:parse("4\nBBB0\n1111\n0000\nEEE0\n")))))
        assert.equal("-1", tostring(snake:solve({ { 0, 0, 0 }, { 0, 0, 0 }, { 0, 1, 0 } })))
    end)

    it("draw a turn with its pivot, its trail and its sweep", function()
        local shown
        for _, frame in robot:steps({ { 0, 0, 1 }, { 0, 0, 0 } }, { "cw:1,1" }) do
            shown = robot:render(frame)
        end
        assert.matches("Turn clockwise about row 1, column 1.*O +o +#.*@ +%+ +%*", shown)
    end)
end)
