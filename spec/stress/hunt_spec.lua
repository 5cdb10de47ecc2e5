local gridwit = require("gridwit")
local input = gridwit.input
local shell = require("spec.support.shell")

local FIRST_RUNS = 60

-- The run on which stress first sees a wrong solver fail, if that is among the first.
local function first_failure(puzzle, is_wrong, seed)
    local runs, failed = 0, nil
    pcall(gridwit.stress, {
        puzzle = puzzle,
        seed = seed,
        budget = 600,
        command = function(_, instance)
            runs = runs + 1
            local result = puzzle:solve(instance)
            failed = is_wrong(instance, result) and runs or nil
            return not failed and runs < FIRST_RUNS and result or error("interrupted!")
        end,
    })
    return failed
end

-- Marbles as a user would define it, with no edge cases and no mistakes. `slip` is "blue-returns" for a program that
-- sees that a tilt which drops both marbles is no win, but searches on with blue set back beside the hole.
local function marbles(slip)
    local HOLE, RED, BLUE, WAYS = 2, 3, 4, { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }
    local function roll(board, place, way)
        local row, col, steps = place // 16, place % 16, 0
        while board:get(row + way[1], col + way[2]) ~= 1 and (steps == 0 or board:get(row, col) ~= HOLE) do
            row, col, steps = row + way[1], col + way[2], steps + 1
        end
        return row * 16 + col, steps, steps > 0 and board:get(row, col) == HOLE
    end
    local function place_of(board, value)
        local row, col = board:find(value)
        return row * 16 + col
    end
    return gridwit.define({
        name = "tilting",
        input = {
            { input.integer("rows", 3, 10), input.integer("cols", 3, 10) },
            input.board("rows", "cols", {
                symbols = { ["."] = 0, ["#"] = 1, O = HOLE, R = RED, B = BLUE },
                counts = { O = 1, R = 1, B = 1 },
                rim = "#",
            }),
        },
        rules = { max_cost = 10 },
        start = function(board)
            return place_of(board, RED) << 8 | place_of(board, BLUE)
        end,
        moves = function(state, emit, board)
            for index, way in ipairs(WAYS) do
                local red, red_steps, red_drops = roll(board, state >> 8, way)
                local blue, blue_steps, blue_drops = roll(board, state & 255, way)
                local back = red == blue and way[1] * 16 + way[2] or 0
                red, blue = red - (red_steps > blue_steps and back or 0), blue - (red_steps > blue_steps and 0 or back)
                if not blue_drops or slip and red_drops then
                    emit(red_drops and not blue_drops and 0 or red << 8 | blue, tostring(index))
                end
            end
        end,
        goal = function(state)
            return state == 0
        end,
    })
end

local function differs_from(wrong)
    return function(instance, result)
        return tostring(wrong:solve(instance)) ~= tostring(result)
    end
end

-- The largest region of equal cells. The wrong solver never steps up, which few small boards show.
local function regions(steps)
    return gridwit.define({
        name = "regions",
        input = {
            { input.integer("rows", 1, 30), input.integer("cols", 1, 30) },
            input.board("rows", "cols", { least = 0, most = 3 }),
        },
        answer = function(board)
            local largest = 0
            for row, col in board:each() do
                local is_new = board:get(row, col) >= 0
                largest = math.max(largest, is_new and board:flood({ row, col }, -1, { steps = steps }) or 0)
            end
            return largest
        end,
    })
end

describe("the first runs of a hunt, with nothing written for the puzzle,", function()
    local right = marbles()

    it("expose a program that allows an eleventh tilt", function()
        local wrong = right:with({ max_cost = 11 })
        local board = right:parse("8 8\n########\n#.....##\n#...R..#\n#...#..#\n#.#....#\n#.#..#.#\n##..OB.#\n########")
        assert.same({ "-1", "11" }, { tostring(right:solve(board)), tostring(wrong:solve(board)) })
        assert.is_number(first_failure(right, differs_from(wrong)))
    end)

    it("expose a program that searches on after blue has dropped", function()
        local wrong, board = marbles("blue-returns"), right:parse("4 8\n########\n#...#..#\n#O...RB#\n########")
        assert.same({ "-1", "3" }, { tostring(right:solve(board)), tostring(wrong:solve(board)) })
        assert.is_number(first_failure(right, differs_from(wrong)))
    end)

    it("expose a fault that few small boards show, and so does a package", function()
        local puzzle, is_wrong = regions(4), differs_from(regions({ "down", "left", "right" }))
        local function on_small_boards(board, result)
            return math.max(board:size()) <= 6 and is_wrong(board, result)
        end
        assert.is_number(first_failure(puzzle, on_small_boards))
        local folder <close>, failed = shell.scratch(), 0
        for _, test in ipairs(assert(gridwit.testset({ puzzle = puzzle, out = folder.path })).secret) do
            failed = failed + (on_small_boards(puzzle:parse(test.input), test.expected) and 1 or 0)
        end
        assert.is_true(failed > 0)
    end)

    it("reach both ends of a declared number, and a grid of its greatest value", function()
        local puzzle = gridwit.define({
            name = "scaled",
            input = { input.integer("scale", -5000, 70000), input.grid("cells", 3, 3, { least = 1, most = 1000 }) },
            answer = function(given)
                return given.scale * given.cells:sum() % 7
            end,
        })
        local wanted = { [-5000] = true, [70000] = true, [9000] = true }
        assert.is_number(first_failure(puzzle, function(given)
            wanted[given.scale], wanted[given.cells:sum()] = nil, nil
            return next(wanted) == nil
        end))
    end)

    it("wind a path through the largest maze", function()
        local puzzle = gridwit.define({
            name = "maze",
            input = {
                input.integer("side", 2, 80),
                input.board("side", "side", { values = { 0, 1 }, fixed = { { 1, 1, 0 } } }),
            },
            answer = function(board)
                return (board:distances({ 1, 1 }, { through = 0 }):max())
            end,
        })
        assert.is_number(first_failure(puzzle, function(_, result)
            return result.answer > 2000
        end))
    end)
end)

describe("a diagnosis", function()
    local function halving(judge, answer)
        return gridwit.define({
            name = "halving",
            input = { input.integer("number", 2, 999) },
            judge = judge,
            rules = { parts = 2 },
            answer = answer,
            mistakes = { { name = "thirds", about = "it makes three parts", rules = { parts = 3 } } },
        })
    end
    local function named(puzzle, command)
        return (assert(gridwit.stress({ puzzle = puzzle, command = command, budget = 600 })).mistake or {}).name
    end

    it("allows for the tolerance", function()
        local puzzle = halving({ tolerance = 1e-4 }, function(given, rules)
            return given.number / rules.parts
        end)
        assert.equal(
            "thirds",
            named(puzzle, function(_, given)
                return ("%.9f"):format(given.number / 3)
            end)
        )
    end)

    it("takes any output that the checker would, under the mistaken rules", function()
        local function checker(output, _, result)
            return math.abs(tonumber(output)) == result.answer
        end
        local puzzle = halving({ checker = checker }, function(given, rules)
            return given.number // rules.parts
        end)
        local function negated(parts)
            return function(_, given)
                return -(given.number // parts)
            end
        end
        assert.same({ "thirds" }, { named(puzzle, negated(3)), named(puzzle, negated(4)) })
    end)
end)
