local gridwit = require("gridwit")
local solving = require("spec.support.solving")

local KLOTSKI = "BAAC\nBAAC\nDFFE\nDGHE\nI..J"
local KORF_FIRST = "13 6 8 12 15 14 0 10 11 7 4 5 9 1 3 2" -- 57 moves.

local function answer(name, text, rules)
    local puzzle = gridwit.puzzle(name):with(rules or {})
    return solving.proven(puzzle, assert(puzzle:parse(text)))
end

describe("the classic puzzles", function()
    it("klotski takes 81 moves or 116 steps, among 25,955 positions", function()
        assert.equal("81", answer("klotski", KLOTSKI))
        assert.equal("116", answer("klotski", KLOTSKI, { metric = "steps" }))
        local klotski = gridwit.puzzle("klotski")
        assert.equal(25955, klotski:survey(klotski:parse(KLOTSKI)).states)
    end)

    it("rushhour's hardest board with no walls takes 51 moves, among 4,780 positions", function()
        local rushhour, text = gridwit.puzzle("rushhour"), "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
        assert.equal("51", answer("rushhour", text))
        assert.equal(4780, rushhour:survey(rushhour:parse(text)).states)
    end)

    it("sokoban's bounds and merged walks keep the least moves and pushes", function()
        for _, metric in ipairs({ "moves", "pushes" }) do
            local sokoban = gridwit.puzzle("sokoban"):with({ metric = metric })
            local board = sokoban:parse("########\n#  .  .#\n# $$ # #\n#@ # $ #\n#.$   .#\n#      #\n########")
            local plain, fast = sokoban:solve(board, { method = "plain" }), sokoban:solve(board)
            assert.equal(tostring(plain.answer), solving.proven(sokoban, board))
            assert.is_true(fast.stats.states < plain.stats.states / 10)
            assert.is_true(plain.stats.bytes <= 24 * plain.stats.states)
        end
    end)

    it("fifteen agrees with the plain search on small boards, whichever end the blank has", function()
        for seed = 1, 12 do
            local fifteen = gridwit.puzzle("fifteen"):with({ blank = seed % 2 == 0 and "first" or "last" })
            local board = fifteen:generate({ seed = seed, size = seed % 3 == 0 and 3 or { 2, 4 }, style = "mixed" })
            assert.equal(tostring(fifteen:solve(board, { method = "plain" })), solving.proven(fifteen, board))
        end
        assert.equal("-1", answer("fifteen", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0"))
    end)

    it("keeps its tables for the next board, and gives the same solution with them", function()
        local fifteen = gridwit.puzzle("fifteen"):with({})
        local board = fifteen:generate({ seed = 3 })
        local first = fifteen:solve(board, { solution = true })
        local again = fifteen:solve_all({ board, board, board }, { solution = true, threads = 1 })[3]
        assert.same(first.solution, again.solution)
        assert.is_true(again.stats.moves < first.stats.moves)
        -- Which of these pays for a better table depends on the threads' timing.
        local shared = fifteen:solve_all({ board, board, board }, { solution = true, threads = 2 })[3]
        assert.same(first.solution, shared.solution)
    end)

    it("gives a proven lower bound when it is stopped", function()
        local fifteen, klotski = gridwit.puzzle("fifteen"):with({}), gridwit.puzzle("klotski")
        local deep = fifteen:solve(fifteen:parse(KORF_FIRST), { time_limit = 0.05 })
        assert.is_true(deep.status == "stopped" and deep.lower_bound <= 57)
        local wide = klotski:solve(klotski:parse(KLOTSKI), { memory_limit = 100000, method = "plain" })
        assert.is_true(wide.reason == "memory" and wide.lower_bound > 10 and wide.lower_bound <= 81)
    end)

    it("refuses a board that is not of its kind, and says where", function()
        for _, case in ipairs({
            { "rushhour", "BBo\nAAB\nooo", "line 1.*car B must be straight" },
            { "rushhour", "Aoo\nAoo\nooo", "car A must lie flat" },
            { "klotski", "BAAC\nBAAC\nDFFE\nDGHE\nB..J", "block B is not one rectangle" },
            { "sokoban", "#####\n#@$@#\n#####", "line 2, column 4: found 2 players" },
            { "fifteen", "1 2\n2 0", "line 2.*expected each of 0..3 once" },
        }) do
            assert.matches(case[3], select(2, gridwit.puzzle(case[1]):parse(case[2])))
        end
    end)

    it("makes levels to an ordered answer", function()
        for name, wanted in pairs({ rushhour = 9, klotski = 30, sokoban = 25, fifteen = 20 }) do
            local puzzle = gridwit.puzzle(name)
            assert.equal(wanted, puzzle:solve(assert(puzzle:generate({ answer = wanted }))).answer)
        end
    end)
end)
