local gridwit = require("gridwit")
local raises = require("spec.support.raises")
local solving = require("spec.support.solving")
local tables = require("gridwit.support.tables")

local WAYS = { { "up", -1, 0 }, { "down", 1, 0 }, { "left", 0, -1 }, { "right", 0, 1 } }

-- As a newcomer would write it: nothing optional, and a start that fails on a board with no S.
local MAZE = {
    name = "maze",
    text = { spaced = false, symbols = { ["."] = 0, ["#"] = -1, S = 1, G = 2 } },
    start = function(board)
        local found
        for row, cells in ipairs(board:totable()) do
            for col, cell in ipairs(cells) do
                found = cell == 1 and { row, col } or found
            end
        end
        return found[1] * 100 + found[2]
    end,
    moves = function(state, emit, board, rules)
        local rows, cols = board:size()
        for _, way in ipairs(WAYS) do
            local row, col = state // 100 + way[2], state % 100 + way[3]
            if row >= 1 and row <= rows and col >= 1 and col <= cols and board:get(row, col) ~= -1 then
                emit(row * 100 + col, way[1], rules and way[1] == "up" and rules.climb or 1)
            end
        end
    end,
    goal = function(state, board)
        return board:get(state // 100, state % 100) == 2
    end,
}

local function maze_with(changes)
    return gridwit.define(tables.overlay(MAZE, changes))
end

describe("gridwit.define", function()
    local maze = maze_with()
    local TEXT = "3 3\nS#G\n.#.\n...\n"

    it("makes a puzzle that reads, solves, proves and writes", function()
        local board = assert(maze:parse(TEXT))
        assert.equal("6", solving.proven(maze, board))
        assert.equal(TEXT, maze:format(board))
        assert.equal("-1", tostring(maze:solve({ { 1, -1, 2 } })))
        assert.equal("incomplete", maze:check(board, { "down" }).status)
        assert.matches("move 2.*right.*up down", select(2, maze:check(board, { "down", "right" })))
    end)

    it("generates legal, solvable boards from the text alone, and to order", function()
        for seed = 1, 10 do
            local board = assert(maze:generate({ seed = seed }))
            assert(maze:validate(maze:format(board)))
            assert.equal("solved", maze:solve(board).status)
        end
        assert.equal(12, maze:solve(assert(maze:generate({ size = 5, answer = 12 }))).answer)
    end)

    it("lets an error in start reach whoever solves, but keeps such boards from the judge", function()
        raises("define_spec.lua:%d+: .*found", function()
            maze:solve({ { 0, 2 } })
        end)
        assert.matches("start fails", select(2, maze:validate("2 2\n..\n.G\n")))
    end)

    it("shrinks a failure without solving boards that start fails on, with a judge's check or without", function()
        for _, limits in ipairs({ {}, { check = function() end } }) do
            local result = assert(gridwit.stress({
                puzzle = maze:with({ limits = limits }),
                budget = 1,
                command = function()
                    return -1
                end,
            }))
            assert.same({ "WA", "2x2", "1" }, { result.verdict, result.size, result.expected })
        end
    end)

    it("refuses boards by symbols, unique, validate and start", function()
        local strict = maze_with({
            unique = { "S" },
            validate = function(board)
                return board:get(1, 1) ~= -1, "the corner must be open", 1, 1
            end,
            start = function(board)
                return board:get(1, 1) ~= 2 and MAZE.start(board) or nil, "the goal cannot be in the corner"
            end,
        })
        for pattern, rows in pairs({
            ["row 1, column 2: found 7"] = { { 1, 7 } },
            ["found no 'S'"] = { { 0, 2 } },
            ["row 1, column 3: found a second 'S'"] = { { 1, 2, 1 } },
            ["row 1, column 1: the corner must be open"] = { { -1, 1 } },
            ["the goal cannot be"] = { { 2, 1 } },
        }) do
            for _, verb in ipairs({ "solve", "start", "format" }) do
                local value, message, detail = strict[verb](strict, rows)
                assert.same({ false, "input" }, { value ~= nil, detail.code })
                assert.matches(pattern, message)
            end
        end
    end)

    it("takes rule keys of its own, and max_cost", function()
        local hilly = maze_with({ rules = { climb = 1 } })
        local board = hilly:parse(TEXT)
        assert.equal("14", solving.proven(hilly:with({ climb = 5 }), board))
        assert.equal("-1", solving.proven(hilly:with({ max_cost = 5 }), board))
        assert.matches(
            "move 6.*limit is 5",
            select(2, hilly:with({ max_cost = 5 }):check(board, hilly:solve(board, { solution = true }).solution))
        )
        raises("climb must be a number", function()
            hilly:with({ climb = "steep" })
        end)
    end)

    it("names moves by their ordinals unless told", function()
        local counter = maze_with({
            moves = function(state, emit)
                emit(state - 1)
                emit(state + 1)
            end,
            goal = function(state)
                return state == 103
            end,
        })
        assert.same({ "2", "2" }, counter:solve({ { 1 } }, { solution = true }).solution)
        assert.equal(4, counter:check({ { 1 } }, { 1, "2", 2, 2 }).answer)
    end)

    it("draws with render, in any of its forms", function()
        for _, shown in ipairs({ "ab\ncd", { "ab", "cd" }, { { "a", "b" }, { "c", "d" } } }) do
            local drawn = maze_with({
                render = function()
                    return shown
                end,
            })
            assert.matches("a%s*b.*\n.*c%s*d", drawn:render({ state = drawn:start({ { 1, 2 } }) }))
        end
    end)

    it("names what is wrong with a definition", function()
        for pattern, changes in pairs({
            ["unknown key 'move'"] = { move = print },
            ["definition.goal must be a function"] = { goal = true },
            ["unique names 'X'"] = { unique = { "X" } },
            ["rules cannot have the key 'text'"] = { rules = { text = 1 } },
            ["define_spec.lua:%d+: start must return"] = {
                start = function()
                    return {}
                end,
            },
        }) do
            raises(pattern, function()
                maze_with(changes):solve({ { 1, 2 } })
            end)
        end
    end)
end)

describe("a defined puzzle whose states are boards", function()
    local lights = require("spec.support.lights")

    it("makes solvable boards, though only one random 4x4 board in 16 is", function()
        for seed = 1, 3 do
            local board = assert(lights:generate({ seed = seed, size = 4 }))
            assert.equal("solved", lights:solve(board).status)
        end
        assert.equal(2, lights:solve(assert(lights:generate({ size = 4, answer = 2 }))).answer)
    end)

    it("counts the moves that a search made", function()
        local stats = lights:solve({ { 1, 0 } }).stats
        assert.same({ 2, 4 }, { stats.states, stats.moves })
    end)
end)

describe("the puzzles on the engine", function()
    local function answer(name, text)
        local puzzle = gridwit.puzzle(name)
        return solving.proven(puzzle, assert(puzzle:parse(text)))
    end

    it("sliding has 181,440 states, the farthest 31 moves away", function()
        local odd = gridwit.puzzle("sliding"):solve({ { 2, 1, 3 }, { 4, 5, 6 }, { 7, 8, 0 } }, { method = "plain" })
        assert.same({ "unsolvable", 181440 }, { odd.status, odd.stats.states })
        assert.equal("31", answer("sliding", "8 6 7\n2 5 4\n3 0 1\n"))
        assert.equal("0", answer("sliding", "1 2 3\n4 5 6\n7 8 0\n"))
    end)

    it("marbles loses if the blue one follows the red one in, and lets neither pass the other", function()
        assert.equal("-1", answer("marbles", "3 6\n######\n#O.RB#\n######\n"))
        assert.equal("-1", answer("marbles", "3 6\n######\n#O.BR#\n######\n"))
        assert.equal("2", answer("marbles", "4 6\n######\n#.R.B#\n#O####\n######\n"))
    end)

    it("keys goes back for a key", function()
        assert.equal("7", answer("keys", "1 6\nb.0.B1\n"))
        assert.equal("-1", answer("keys", "1 6\na.0.B1\n"))
    end)
end)
