local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local naive = require("naive.jump")
local solving = require("spec.support.solving")

local jump = gridwit.puzzle("jump")
local DIRECTIONS = { "up", "down", "left", "right", { 1, 1 }, { -1, 1 }, { 2, -1 }, { 1, 2 }, { 0, 1 }, { 0, 40 } }

local function landings(board, row, col)
    local digit, list = board:get(row, col), {}
    for index = 1, (row + 2 * col + digit) % 4 do
        list[index] = { row + (digit * index) % 4 - (digit == 9 and 2 or 0), col + (digit + index) % 4 - 1 }
    end
    return list
end

local function random_rules(random, rows, cols)
    local function sometimes(chance, value)
        return random:chance(chance) and value or nil
    end
    local directions = {}
    for index = 1, random:integer(1, random:chance(0.1) and 30 or 5) do
        directions[index] = random:chance(0.01) and { 0, 0 } or random:pick(DIRECTIONS)
    end
    return {
        goal = random:pick({ "longest", "shortest", "count" }),
        directions = sometimes(0.7, directions),
        wrap = random:chance(0.25),
        landings = sometimes(0.2, landings),
        start = sometimes(0.4, { random:integer(1, rows), random:integer(1, cols) }),
        target = sometimes(0.4, { random:integer(1, rows), random:integer(1, cols) }),
    }
end

-- A board in any style, with a few cells changed: that adds cycles, dead ends and cells out of reach.
local function random_board(random, puzzle, rows, cols)
    local style = random:pick(games.of(puzzle).styles).name
    local board = assert(puzzle:generate({ seed = random:integer(1, 1e9), size = { rows, cols }, style = style }))
    for _ = 1, random:integer(0, 3) do
        board:set(random:integer(1, rows), random:integer(1, cols), random:pick({ gridwit.HOLE, 1, 2, 3, 9 }))
    end
    return board
end

local function agreed_output(puzzle, board)
    local expected = naive.solve(board:totable(), puzzle:rules())
    assert.equal(expected, solving.proven(puzzle, board, { method = "plain" }), tostring(board))
    assert.equal(expected, solving.proven(puzzle, board), tostring(board))
    return expected
end

describe("the jump solvers agree with a naive one", function()
    it("on the named puzzles, on every vector path", function()
        local random = core.random.new(1)
        solving.on_every_path(function()
            for _, name in ipairs({ "jump", "jump-shortest", "jump-count" }) do
                local puzzle = gridwit.puzzle(name)
                for _ = 1, 12 do
                    agreed_output(puzzle, random_board(random, puzzle, random:integer(1, 20), random:integer(1, 20)))
                end
            end
        end)
    end)

    it("on random mixes of keys", function()
        local random, seen = core.random.new(2), {}
        for _ = 1, 700 do
            local rows, cols = random:integer(1, 12), random:integer(1, 12)
            local rules = random_rules(random, rows, cols)
            local puzzle = jump:with(rules)
            local output = tonumber(agreed_output(puzzle, random_board(random, puzzle, rows, cols)))
            seen[rules.goal .. math.min(output, 2)] = true
        end
        for _, goal in ipairs({ "longest", "shortest", "count" }) do
            for output = -1, 2 do
                assert.is_true(seen[goal .. output], goal .. output)
            end
        end
    end)

    it("on counts of many digits", function()
        local puzzle = jump:with({ goal = "count", directions = { "right", "down", { 1, 1 }, { 1, -1 }, "right" } })
        for seed = 1, 3 do
            assert.is_true(
                #agreed_output(puzzle, assert(puzzle:generate({ seed = seed, size = 40, values = { 1, 2 } }))) > 20
            )
        end
    end)
end)
