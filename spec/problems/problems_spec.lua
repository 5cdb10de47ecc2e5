local agreement = require("spec.problems.agreement")
local gridwit = require("gridwit")
local judge = require("gridwit.puzzle.judge")
local tables = require("gridwit.support.tables")

describe("a judge's problem", function()
    for _, name in ipairs(tables.keys(agreement.NAIVE)) do
        it(("agrees with a naive solver, on inputs whose answers differ: #%s"):format(name), function()
            local seen, most = {}, 0
            agreement.run(name, 20, function(_, output)
                seen[output] = (seen[output] or 0) + 1
                most = math.max(most, seen[output])
            end)
            assert(most <= (name == "marbles-possible" and 19 or 12), most .. " of 20 have one answer")
        end)
    end

    local ROOM = "6 6 1\n" .. ("0 0 0 0 0 0\n"):rep(2) .. ("-1 0 0 0 0 0\n"):rep(2) .. ("0 0 0 0 0 0\n"):rep(2)
    for _, case in ipairs({
        { "lab", "3 3\n2 0 0\n0 0 0\n0 0 0\n", "1 cell holding 2, expected 2..10", "5" },
        { "chicken", "2 2\n1 2\n0 0\n", "1 cell holding 2, expected 2..13", "1" },
        { "chicken", "2 1\n1 1\n0 0\n", "no shop" },
        { "shark", "2\n9 0\n0 9\n", "line 3, column 3: found a second 9" },
        { "dice", "1 2 0 1 1\n0 7\n2\n", "holds 7, expected 0" },
        { "tetromino", "1 4\n1 2 3 4\n", "4..500 rows", "10" },
        { "cameras", "2 5\n5 5 5 5 5\n1 2 3 4 0\n", "line 3, column 7: found 9 cells holding 1..5", "0" },
        { "borders", "1 5 4\n0\n", "found 4 for most, expected 5..100" },
        { "dust", ROOM:gsub("%-1", "0", 1) .. "", "one 2x1 piece, from row 3 to the last row but 2, in column 1" },
        { "tomatoes", "2 2\n-1 -1\n-1 -1\n", "0 cells holding 0..1", "0" },
        { "breach", "1 2\n01\n", "line 2, column 2: found 1, expected 0" },
        { "2048-batch", "1\n1 left\n3\n", "line 3, column 1: found 3" },
    }) do
        local name, text, refusal, answer = table.unpack(case)
        it(("holds %s to its promise: %s"):format(name, refusal), function()
            local puzzle = gridwit.puzzle(name)
            assert.matches(refusal, select(2, puzzle:validate(text)), 1, true)
            local instance = puzzle:parse(text)
            assert.equal(answer, instance and tostring(puzzle:solve(instance)))
        end)
    end
end)

describe("the checker of marbles-route", function()
    local puzzle = gridwit.puzzle("marbles-route")
    local function verdict(text, output)
        local board = assert(puzzle:parse(text))
        local right, why = judge.accepts(puzzle, board, puzzle:solve(board), output)
        return right or why
    end
    local TWO_WAYS = "5 7\n#######\n#R..#B#\n#.#.###\n#..O###\n#######\n"

    it("takes either shortest route", function()
        assert.is_true(verdict(TWO_WAYS, "2\nRD\n"))
        assert.is_true(verdict(TWO_WAYS, "2\r\nDR"))
    end)

    it("says what is wrong with any other", function()
        assert.matches("fewest tilts are 2, not 4", verdict(TWO_WAYS, "4\nRLDR"))
        assert.matches("3 letters, not 2", verdict(TWO_WAYS, "2\nRDL"))
        assert.matches("still on the board", verdict(TWO_WAYS, "2\nRL"))
        assert.matches("move 1", verdict(TWO_WAYS, "2\nUD"))
        assert.matches("expected the number", verdict(TWO_WAYS, "-1"))
        assert.matches("just %-1", verdict("3 5\n#####\n#ORB#\n#####\n", "1\nL"))
    end)
end)
