-- The tools on 2048 with chance, whose answers are real numbers.
local gridwit = require("gridwit")
local shell = require("spec.support.shell")

local real = gridwit.puzzle("2048-real")

-- A contestant that gives the answer of this puzzle, times a factor.
local function scaled(puzzle, factor)
    return function(board)
        return puzzle:solve(board).answer * factor
    end
end

local function stress(solve)
    local folder <close> = shell.scratch()
    local function program(_, board)
        return solve(board)
    end
    return assert(gridwit.stress({ puzzle = real, command = program, budget = 0.2, out = folder.path }))
end

describe("with chance,", function()
    it("explain shows the seed's game with each move's worth", function()
        local board = { { 2, 2 }, { 0, 4 } }
        local explained = assert(gridwit.explain({ puzzle = real, instance = board, seed = 5 }))
        assert.same(real:solve(board, { solution = true, seed = 5 }).solution, explained.result.solution)
        assert.matches("down 57.745803, left 64.907726, right 64.907726", explained.steps[1].text)
        assert.matches("The move is worth 64.907726", explained.steps[2].text)
        local score = real:check(board, explained.result.solution).answer
        assert.matches(("over, with a score of %d%%..*Answer: 64.907726$"):format(score), explained.text)
    end)

    it("stress allows the tolerance and no more, and names a mistake", function()
        assert.equal("AC", stress(scaled(real, 1 + 5e-7)).verdict)
        assert.equal("WA", stress(scaled(real, 1 + 1e-5)).verdict)
        local even = real:with({ spawn = { { 2, 1 }, { 4, 1 } } })
        assert.equal("even-odds", stress(scaled(even, 1)).mistake.name)
    end)

    it("a test set states the tolerance, and traps every mistake", function()
        local folder <close> = shell.scratch()
        local made = assert(gridwit.testset({ puzzle = real, out = folder.path .. "/set" }))
        assert.matches("float_tolerance 2e-06", folder.read("set/problem.yaml"), 1, true)
        assert.equal(2, #made.mistakes)
        for _, mistake in ipairs(made.mistakes) do
            assert.is_string(mistake.test, mistake.name)
        end
    end)

    it("a sweep stores real answers, and compares them within the tolerance", function()
        local folder <close> = shell.scratch()
        local function disagreements(name, factor)
            local options = { puzzle = real, size = 2, style = "new", samples = 1, untimed = true }
            options.method, options.out = { "fast", mine = scaled(real, factor) }, folder.path .. "/" .. name
            assert(gridwit.sweep(options))
            local report = assert(gridwit.report({ files = options.out }))
            assert.near(66.964149, report.rows[1].answer, 1e-6)
            return #report.disagreements
        end
        assert.same({ 0, 1 }, { disagreements("near", 1 + 5e-7), disagreements("far", 1 + 1e-5) })
    end)

    it("an order takes real ends, which a puzzle of whole answers refuses", function()
        local odds = real:with({ goal = "reach", target = 32 })
        assert.near(0.3, odds:solve(assert(odds:generate({ answer = { 0.05, 0.55 } }))).answer, 0.25)
        assert.error_matches(function()
            gridwit.puzzle("2048"):generate({ answer = { 0.5, 8 } })
        end, "answer")
    end)

    it("the command says that a game is too large, and names max_moves", function()
        local folder <close> = shell.scratch()
        folder.write("empty", "4\n" .. ("0 0 0 0\n"):rep(4))
        local ran = shell.gridwit({ "solve", "2048-real", folder.path .. "/empty" })
        assert.same({ 3, "stopped\n" }, { ran.code, ran.stdout })
        assert.matches("max_moves", ran.stderr)
    end)
end)
