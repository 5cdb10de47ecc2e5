local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local solving = require("spec.support.solving")
local tables = require("gridwit.support.tables")

local robot, log = gridwit.puzzle("robot"), gridwit.puzzle("log")

local function fingerprint(board)
    local sum = 0
    for _, row in ipairs(board:totable()) do
        for _, value in ipairs(row) do
            sum = (sum * 31 + value + 1) % 1000003
        end
    end
    return sum
end

local function mistakes_of(puzzle)
    local by_name = {}
    for _, mistake in ipairs(games.of(puzzle).mistakes()) do
        by_name[mistake.name] = mistake
    end
    return by_name
end

describe("making robot boards", function()
    it("gives the same board for a seed, on every vector path", function()
        solving.on_every_path(function()
            local prints = tables.map({ "winding", "scatter", "maze", "rooms", "serpentine", "tight" }, function(style)
                return fingerprint(robot:generate({ seed = 5, size = { 19, 23 }, style = style }))
            end)
            prints[#prints + 1] = fingerprint(robot:generate({ seed = 5, size = 10, answer = 40 }))
            prints[#prints + 1] = fingerprint(log:generate({ seed = 5, size = 12 }))
            assert.equal("956665 665530 946556 350665 928751 917746 178820 11443", table.concat(prints, " "))
        end)
    end)

    it("makes every style but scatter solvable, at any size that holds the ends", function()
        for _, puzzle in ipairs({
            robot,
            gridwit.puzzle("snake"),
            log,
            robot:with({ shape = { { 0, 0 }, { 0, 1 }, { 1, 0 } }, target = { 4, 1 }, costs = { turn = 0 } }),
        }) do
            for seed, size in ipairs({ 4, 5, 6, 7, 11, { 4, 30 }, { 33, 5 }, 50 }) do
                for _, style in ipairs(games.of(puzzle).styles) do
                    local board = assert(puzzle:generate({ seed = seed, size = size, style = style.name }))
                    assert(style.takes_values or puzzle:solve(board).answer, puzzle.name .. "\n" .. tostring(board))
                end
            end
        end
        assert.equal(0, robot:solve(robot:generate({ size = { 1, 2 } })).answer)
        assert.matches("do not fit on a 1x1", (select(2, robot:generate({ size = 1 }))))
    end)

    it("reaches the hardest small boards", function()
        for side, answer in pairs({ [3] = 3, [4] = 7, [5] = 13, [6] = 18 }) do
            assert.equal(answer, robot:solve(robot:generate({ size = side, answer = answer })).answer)
        end
    end)

    it("makes twisty boards with many turns, and no floor out of reach", function()
        local function out_of_reach(board)
            local unused, queue, seen = board:copy(), { robot:start(board) }, {}
            for _, state in ipairs(queue) do
                unused:fill(1, state.cells)
                for _, move in ipairs(robot:moves(state)) do
                    local after = robot:apply(state, move)
                    local key = after.pose .. " " .. after.row .. " " .. after.col
                    queue[#queue + 1], seen[key] = not seen[key] and after or nil, true
                end
            end
            return unused:count(0)
        end
        for seed, answer in ipairs({ false, false, false, 30, 22 }) do
            local board = robot:generate({ seed = seed, size = 8, style = "twisty", answer = answer or nil })
            local _, turns = table.concat(robot:solve(board, { solution = true }).solution):gsub("cw", "")
            assert.is_true(turns >= 3)
            assert.equal(0, out_of_reach(board))
        end
        assert.equal(0, out_of_reach(robot:generate({ seed = 2, size = 7, style = "twisty", unique = true })))
    end)

    it("scatters walls by weight, and frees only the ends", function()
        local board = robot:generate({ size = { 2, 3 }, values = { 0, 1 }, weights = { 0, 1 } })
        assert.same({ { 0, 0, 1 }, { 1, 1, 0 } }, board:totable())
    end)

    it("makes twenty different 10x10 boards of 40 moves", function()
        local seen = {}
        for seed = 1, 20 do
            local board = assert(robot:generate({ seed = seed, size = 10, answer = 40 }))
            assert.equal(40, robot:solve(board, { method = "plain" }).answer)
            seen[tostring(board)] = true
        end
        assert.equal(20, #tables.keys(seen))
    end)

    it("fills orders on large boards and under variants", function()
        for _, case in ipairs({
            { robot, 200, 19001 },
            { robot, 60, 301 },
            { log, 40, 3 },
            { robot:with({ costs = { slide = 2, turn = 3 } }), 8, 61 },
        }) do
            local board = assert(case[1]:generate({ size = case[2], answer = case[3] }))
            assert.equal(case[3], case[1]:solve(board).answer)
        end
    end)

    it("says what came closest to an order that cannot be met", function()
        assert.equal(7, select(3, robot:generate({ size = 5, answer = 2 })).closest)
        assert.equal(13, select(3, robot:generate({ size = 5, answer = 30 })).closest)
    end)
end)

describe("the robot's mistakes", function()
    local mistakes = mistakes_of(robot)

    it("include the rare one, which is late where two fronts meet", function()
        local board = assert(robot:parse("7\n0010000\n0000000\n0100100\n0001000\n0000000\n0001001\n0001000\n"))
        local rare = mistakes["visited-pose-cells"]
        assert.equal(12, robot:solve(board).answer)
        assert.equal("13", rare.run(board))
        assert.matches("refuses", rare.first_divergence(board).about)
        assert.is_nil(mistakes["visited-pose-cells-any-order"].run(board))
    end)

    it("are each exposed by an edge of 10x10 or less", function()
        local small = tables.filter(games.of(robot).edge_cases(), function(rows)
            return #rows <= 10 and robot:validate(robot:format(rows))
        end)
        for name, mistake in pairs(mistakes) do
            local exposing = tables.filter(small, function(rows)
                local output = mistake.run(gridwit.board(rows))
                return output and output ~= tostring(robot:solve(rows))
            end)
            assert(#exposing > 0, name)
        end
    end)

    it("are trapped by the tight style, in any usual order of moves", function()
        for seed, size in ipairs({ 8, 9, 10, 11, 16, 40 }) do
            local board = robot:generate({ seed = seed, size = size, style = "tight" })
            local wrong = mistakes["visited-pose-cells-slides-any-order"].run(board)
            assert.is_true(tonumber(wrong) > robot:solve(board).answer)
        end
    end)

    it("are listed only where the rules leave room for them", function()
        assert.is_nil(mistakes["goal-any-pose"])
        local of_snake = mistakes_of(gridwit.puzzle("snake"))
        assert.truthy(of_snake["goal-any-pose"])
        assert.is_nil(of_snake["right-and-down"])
        assert.is_nil(mistakes_of(robot:with({ costs = { turn = 2 } }))["visited-cells"])
    end)
end)

describe("shrinking a robot board", function()
    it("offers smaller windows that keep both ends", function()
        for _, puzzle in ipairs({ robot, log }) do
            local count = 0
            for rows in games.of(puzzle).shrink(puzzle:generate({ size = 12 }):totable()) do
                assert.is_true(#rows < 12)
                assert(puzzle:solve(rows))
                count = count + 1
            end
            assert.is_true(count > 20)
        end
    end)
end)
