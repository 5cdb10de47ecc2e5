local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")

local classic = gridwit.puzzle("2048")

-- Budgets are long, so that only counted effort ends a search.
local function stress(puzzle, command, options)
    options = options or {}
    options.puzzle, options.command = puzzle, command
    options.budget, options.run_time = options.budget or 600, options.run_time or 600
    local result = assert(gridwit.stress(options))
    if result.input then
        assert(puzzle:validate(result.input))
        assert.equal(tostring(puzzle:solve(result.instance)), result.expected)
    end
    return result
end

local function solver(puzzle)
    return function(_, instance)
        return puzzle:solve(instance)
    end
end

local function wrong_if(puzzle, is_wrong)
    return function(_, instance)
        return is_wrong(instance:totable()) and "wrong" or puzzle:solve(instance)
    end
end

local function count(rows, value)
    local total = 0
    for _, cells in ipairs(rows) do
        for _, cell in ipairs(cells) do
            total = total + (cell == value and 1 or 0)
        end
    end
    return total
end

describe("stress", function()
    it("accepts a right program, whatever its spacing, and gives it only legal input", function()
        local domino = gridwit.puzzle("domino"):with({ limits = { rows = { 1, 40 } } })
        local result = stress(domino, function(input, blocks)
            assert(domino:validate(input))
            return "  " .. tostring(domino:solve(blocks)):gsub("\n", "\t \r\n") .. "\n\n"
        end, { budget = 0.1 })
        assert.equal("AC", result.verdict)
        assert.matches("^AC: no failure on %d+ input", tostring(result))
        local wordings = { ["the one"] = { 1, 1 }, ["all 6"] = { 6, 6 }, ["at least 2 of the 6"] = { 2, 6 } }
        for words, counts in pairs(wordings) do
            result.coverage.ruled_out, result.coverage.mistakes = table.unpack(counts)
            assert.matches("rule out " .. words .. " known mistake", (tostring(result):gsub("%s+", " ")))
        end
    end)

    it("ends at 3x3 for tiles that merge again, and names the mistake", function()
        local result = stress(classic, solver(classic:with({ chain = true })))
        assert.same({ "WA", "3x3", true }, { result.verdict, result.size, result.finished })
        assert.equal(result.expected, tostring(classic:check(result.instance, result.solution)))
        assert.equal("merges-again", result.mistake.name)
        assert.is_true(result.mistake.parting.step > 0)
        assert.matches("Likely mistake: merges%-again.*parts from the true rules", tostring(result))
    end)

    it("names no mistake for a program that has another fault as well", function()
        local small = classic:with({ limits = { rows = { 3, 4 }, cols = { 3, 4 } } })
        local chained = small:with({ chain = true })
        local result = stress(small, function(_, board)
            return math.min(1024, chained:solve(board).answer)
        end)
        assert.equal("WA", result.verdict)
        assert.is_nil(result.mistake)
        assert.not_matches("istake", tostring(result))
    end)

    it("names no mistake for a program that prints a constant", function()
        local result = stress(classic, function()
            return 0
        end)
        assert.equal("1\n2\n", result.input)
        assert.is_nil(result.mistake)
    end)

    it("finds a fault that needs the judge's largest size, and takes every other tile away", function()
        local puzzle = classic:with({ limits = { rows = { 1, 11 }, cols = { 1, 11 } } })
        local result = stress(puzzle, function(_, board)
            return board:size() == 11 and 0 or puzzle:solve(board)
        end)
        assert.same({ "11x11", true, 120 }, { result.size, result.finished, count(result.instance:totable(), 0) })
    end)

    it("shrinks blocks to the fewest, and lowers what is left", function()
        local domino = gridwit.puzzle("domino-shift"):with({ limits = { rows = { 1, 60 } } })
        local result = stress(
            domino,
            wrong_if(domino, function(blocks)
                return #blocks >= 2 and blocks[#blocks][1] == 3
            end)
        )
        assert.equal("2\n1 0 0\n3 0 0\n", result.input)
    end)

    it("keeps a defined puzzle's border and its one of each marble", function()
        local marbles = gridwit.puzzle("marbles")
        local result = stress(marbles, function(_, board)
            return marbles:solve(board).answer or 0
        end)
        local rows, cols = result.instance:size()
        assert.same({ "-1", 15, true }, { result.expected, rows * cols, result.finished })
    end)

    it("keeps the verdict while shrinking", function()
        local result = stress(classic:with({ limits = { rows = { 1, 4 }, cols = { 1, 4 } } }), function(_, board)
            assert(board:size() < 3, "\27[2Jtoo large")
            return classic:solve(board)
        end)
        assert.same({ "RE", "3x3" }, { result.verdict, result.size })
        assert.matches("\\x1B%[2Jtoo large", tostring(result))
        assert.not_matches("\27", tostring(result))
    end)

    it("stops a function that loops, even inside pcall", function()
        local result = stress(classic:with({ limits = { rows = 1, cols = 1, values = { 2 } } }), function()
            while true do
                pcall(function()
                    repeat
                    until false
                end)
            end
        end, { run_time = 0.01 })
        assert.equal("TLE", result.verdict)
    end)

    it("gives the same inputs for the same seed, and others for another", function()
        local marbles = gridwit.puzzle("marbles")
        local function inputs(seed)
            local seen = {}
            pcall(stress, marbles, function(input, board)
                seen[#seen + 1] = input
                return #seen < 30 and marbles:solve(board) or error("interrupted!")
            end, { seed = seed })
            return seen
        end
        assert.equal(30, #inputs(5))
        assert.same(inputs(5), inputs(5))
        assert.not_same(inputs(5), inputs(6))
    end)

    it("gives one name to the forms of a mistake", function()
        local forward = gridwit.puzzle("robot"):with({ slides = { "right", "down" } })
        local result = assert(gridwit.stress({
            puzzle = "robot",
            budget = 5,
            rule = { limits = { rows = { 5, 8 }, cols = { 5, 8 } } },
            command = function(_, board)
                return forward:solve(board).answer or 0
            end,
        }))
        assert.same({ "right-and-down", {} }, { result.mistake.name, result.mistake.alike })
    end)

    it("names a domino program's mistake", function()
        local domino = gridwit.puzzle("domino"):with({ limits = { rows = { 1, 60 } } })
        local mistake = games.of(domino).mistakes()[1]
        local result = stress(domino, function(_, blocks)
            return mistake.run(blocks)
        end)
        assert.equal(mistake.name, result.mistake.name)
    end)

    it("finishes on a fault that needs a long path", function()
        local jump = gridwit.puzzle("jump"):with({ limits = { rows = { 1, 16 }, cols = { 1, 16 } } })
        local result = stress(jump, function(_, board)
            return math.min(jump:solve(board).answer or -1, 110)
        end)
        assert.same({ true, "111" }, { result.finished, result.expected })
        assert.is_true(select(2, result.input:match("\n.*"):gsub("%d", "")) <= 115)
    end)

    it("fails if nothing is legal", function()
        local function refuse()
            return "never"
        end
        local puzzle = classic:with({ limits = { rows = 2, cols = 2, check = refuse } })
        local _, _, detail = gridwit.stress({ puzzle = puzzle, command = refuse, budget = 0.01 })
        assert.equal("unmet", detail.code)
    end)

    it("raises on misuse, naming the option", function()
        for key, value in pairs({ command = 7, budget = 0, run_time = -1, out = "", puzzle = 7, colour = true }) do
            assert.error_matches(function()
                gridwit.stress({ puzzle = "2048", command = { "cat" }, [key] = value })
            end, key)
        end
    end)
end)
