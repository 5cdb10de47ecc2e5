-- The solvers against the naive one, under the standard rules and random mixes of keys.
local core = require("gridwit.core")
local gridwit = require("gridwit")
local naive = require("naive.robot")
local solving = require("spec.support.solving")

local robot = gridwit.puzzle("robot")

-- Returns the judge's output.
local function agreed(puzzle, board)
    local expected = naive.solve(board:totable(), puzzle:rules())
    local context = require("gridwit.support.json").encode(puzzle:rules()) .. "\n" .. tostring(board)
    assert.equal(expected, solving.proven(puzzle, board, { method = "plain" }), context)
    solving.on_every_path(function()
        assert.equal(expected, solving.proven(puzzle, board), context)
    end)
    return expected
end

local function some(random, count, make)
    local list = {}
    for index = 1, count do
        list[index] = make(index)
    end
    return random:shuffle(list)
end

local function offset(random, least, most)
    return { random:integer(least, most), random:integer(least, most) }
end

local function cells(random, least, most)
    return some(random, random:integer(least, most), function()
        return offset(random, -1, 1)
    end)
end

local function shape_keys(random, rules)
    rules.shape = random:chance(0.6) and cells(random, 1, 4)
        or random:pick({ { { 0, 0 }, { 0, 1 } }, { { 0, 0 }, { 1, 0 } } })
    rules.pivots = random:chance(0.5)
            and some(random, random:integer(0, 2), function()
                return random:integer(1, #rules.shape)
            end)
        or nil
    rules.goal_poses = random:chance(0.25) and { random:integer(0, 3) * 90 } or nil
end

local function pose_keys(random, rules)
    local count = random:integer(1, 3)
    rules.poses = some(random, count, function(pose)
        local moves = some(random, random:integer(0, 3), function(move)
            local turn = random:chance(0.4) and "cw" or nil
            return {
                to = "p" .. random:integer(1, count),
                by = offset(random, -1, 1),
                turn = turn,
                about = turn and { 0, move },
                name = not turn and "m" .. move or nil,
                free = random:chance(0.3) and cells(random, 0, 2) or nil,
                cost = random:chance(0.4) and random:integer(0, 9) or nil,
            }
        end)
        return { name = "p" .. pose, cells = cells(random, 1, 3), moves = moves }
    end)
    rules.goal_poses = random:chance(0.25) and { "p1" } or nil
end

local function random_rules(random)
    local rules, add_body = {}, random:chance(0.3) and pose_keys or shape_keys
    add_body(random, rules)
    if random:chance(0.5) then
        rules.slides = some(random, random:integer(0, 6), function()
            return random:chance(0.6) and random:pick({ "up", "down", "left", "right" }) or offset(random, -2, 3)
        end)
    end
    rules.costs = random:chance(0.5) and { slide = random:integer(0, 3), turn = random:pick({ 0, 1, 5, 1 << 40 }) }
        or nil
    rules.marks = { start = random:chance(0.2) and 2 or nil, goal = random:chance(0.2) and 7 or nil }
    rules.start = not rules.marks.start and offset(random, 2, 3) or nil
    rules.target = not rules.marks.goal and random:chance(0.4) and offset(random, 1, 4) or nil
    return rules
end

describe("the robot family's solvers", function()
    for _, name in ipairs({ "robot", "snake", "log" }) do
        it("agree with the naive one on " .. name, function()
            local puzzle, random, outputs = gridwit.puzzle(name), core.random.new(1), {}
            for seed = 1, 24 do
                local style = random:pick({ "winding", "scatter", "scatter", "maze", "rooms", "serpentine", "tight" })
                local size = { random:integer(4, 9), random:integer(4, seed % 4 == 0 and 20 or 9) }
                outputs[agreed(puzzle, assert(puzzle:generate({ seed = seed, size = size, style = style })))] = true
            end
            assert.is_true(#require("gridwit.support.tables").keys(outputs) > 8)
        end)
    end

    it("agree with the naive one on random mixes of keys", function()
        local random, solved = core.random.new(2), 0
        for seed = 1, 160 do
            local puzzle = robot:with(random_rules(random))
            local style = seed % 2 == 0 and "winding" or "scatter"
            local board = assert(puzzle:generate({ seed = seed, size = offset(random, 5, 7), style = style }))
            solved = solved + (agreed(puzzle, board) ~= "-1" and 1 or 0)
        end
        assert.is_true(solved > 80 and solved < 155, solved .. " were solved")
    end)

    it("take more than 64 moves a pose, and slides longer than the board", function()
        local random = core.random.new(3)
        local slides = some(random, 90, function(index)
            return { index // 9 - 4, (index % 9) * 3 - 11 }
        end)
        agreed(robot:with({ slides = slides }), assert(robot:generate({ size = 6 })))
    end)

    it("take 0 moves from the target, and find no way to a wall", function()
        assert.equal("0", agreed(robot, gridwit.board({ { 0, 0 } })))
        assert.equal("0", agreed(robot:with({ target = { 1, 1 } }), gridwit.board(3, 3)))
        assert.equal("-1", agreed(robot, gridwit.board({ { 0, 0 }, { 0, 1 } })))
    end)

    it("add costs exactly up to 2^63 - 1, and refuse a total past that", function()
        local row, third = { { 0, 0, 0, 0, 0 } }, math.maxinteger // 3
        for _, turn in ipairs({ third, 0 }) do
            assert.equal(third * 3, robot:with({ costs = { slide = third, turn = turn } }):solve(row).answer)
        end
        local dear = robot:with({ costs = { slide = third + 1 } })
        assert.equal("limit", select(3, dear:solve(row)).code)
        assert.matches("move 3.*2%^63", (select(2, dear:check(row, { "right", "right", "right" }))))
    end)

    it("take the standard path for the standard moves, however they are written", function()
        local function is_standard(changes)
            return require("gridwit.puzzles.robot.model").compile(robot:with(changes):rules()).standard
        end
        assert.is_true(is_standard({ pivots = { 2, 1 }, slides = { { 0, 1 }, "up", "left", "down", "up" } }))
        assert.is_true(
            is_standard({ shape = { { 1, 0 }, { 0, 0 } }, costs = { slide = 4, turn = 4 }, target = { 2, 2 } })
        )
        for _, changes in ipairs({ { pivots = { 1 } }, { costs = { turn = 2 } }, { goal_poses = { 90 } } }) do
            assert.is_false(is_standard(changes))
        end
    end)

    it("keep no visit for each place that free moves have overtaken", function()
        local free_turns = robot:with({ costs = { turn = 0 } })
        assert.equal(0, free_turns:solve(gridwit.board(500, 500), { memory_limit = 500 * 500 * 6 }).answer)
        for _, costs in ipairs({ { turn = 0 }, { slide = 0, turn = 5 }, { turn = 40 } }) do
            local puzzle = robot:with({ costs = costs })
            local board = puzzle:generate({ size = 120, style = "rooms" })
            assert.equal(tostring(puzzle:solve(board, { method = "plain" })), solving.proven(puzzle, board))
        end
    end)

    it("list every move of a long straight run", function()
        local result = robot:solve(gridwit.board(1, 500), { solution = true })
        assert.equal(("right"):rep(498, " "), table.concat(result.solution, " "))
    end)
end)
