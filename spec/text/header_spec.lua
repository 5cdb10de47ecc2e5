local read = require("spec.text.reading")
local shell = require("spec.support.shell")

local function size(outcome)
    return outcome.rows and #outcome.rows .. "x" .. #(outcome.rows[1] or {}) or outcome.message
end

local BOTH, NEARLY = "header or as cells", "starts like a size header"

describe("a first line", function()
    -- The puzzle, the text, its size, and what the warning says.
    for _, case in ipairs({
        { "2048", "2\n2 2\n4 4\n", "2x2" },
        { "2048", "2 2\n4 4\n", "2x2" },
        { "2048", "2 4\n8 8\n", "2x2" },
        { "2048", "2 4\n2 2 2 2\n4 4 4 4\n", "2x4" },
        { "2048", "3 2\n2 2\n4 4\n8 8\n", "3x2" },
        { "2048", "1\n2\n", "1x1" },
        { "2048", "2 2 2 0\n", "1x4" },
        { "2048", "1024\n1024\n", "2x1" },
        { "2048", "[[2, 2], [2, 2], [2, 2]]", "3x2" },
        { "2048", "2 2\nSample\n2 2\n4 4\n", "2x2" },
        { "2048", "2\t\t2\n4\t\t\n\t4\t\n", "3x3" },
        { "2048", "2,,\n,4,\n,,8\n", "3x3" },
        { "2048", "2 2\n2 2\n4 4\n", "2x2", BOTH },
        { "2048", "2,\n2,2\n4,4\n", "2x2", BOTH },
        { "2048", "2 2 2 4 4", "2x2", BOTH },
        { "2048", "2 2 2 2 4 4", "2x2", BOTH },
        { "2048", "2 2 2 2 2", "2x2", BOTH },
        { "2048", "1 4", "1x1" },
        { "2048", "2,,,\n2,,,\n,,,\n,,,\n", "2x2", BOTH },
        { "2048", ",2,2\n,4,4\n,8,8\n", "3x3", "first column" },
        { "2048", "\t2\t\n\t4\t4\n\t8\t8\n", "3x3", "first column" },
        { "2048", "8\t4\t\n8\t8\t\n", "2x2", "space beside" },
        { "2048", "abc 2\n4 4\n8 8\n", "2x2", "line 1 is as wide as a row" },
        { "2048", "Case 1,,\n2,2,2\n4,4,4\n", "2x3" },
        { "2048", "Case 1\n2\n4 4\n8 8\n", "2x2" },
        { "robot", "int b[3][3] = {{0,0},{0,0}};", "2x2", "declared with another size" },
        { "robot", "int b[][3] = {{0,0},{0,0}};", "2x2", "declared with another size" },
        { "jump-count", "0,1,2\n1,1,1\n1,1,0\n", "3x3", "column labels" },
        { "robot", "Out[3]: [[0,0],[0,0]]", "2x2" },
        { "domino", "100\n" .. ("1 0 0\n"):rep(100), "100x3" },
        { "domino", "100\n" .. ("100\n"):rep(100), "100x3", BOTH },
        { "domino", "100\n" .. ("100\n"):rep(99), "100x3", NEARLY },
        { "domino", "100\n", "1x3", NEARLY },
        { "2048", "4\n", "1x1", NEARLY },
        { "2048", "2\n16", "2x1", NEARLY },
        { "2048", "4\n2", "2x1", NEARLY },
        { "2048", "4 2\n2 2\n4 4\n", "3x2", NEARLY },
        { "2048", "2 4\n2 2\n2 2\n4 4\n4 4\n", "5x2", NEARLY },
        { "2048", "2\n2\n2\n4\n4\n", "5x1", NEARLY },
        { "2048", "4,,,\n2,2,2,2\n4,4,4,4\n", "3x4", NEARLY },
        { "2048", "4" .. (" 2"):rep(15), "1x16", NEARLY },
        { "2048", "8,8,8,\n4,4,4,\n", "2x4", "wholly blank" },
        { "2048", "\t8\t\n\t4\t4\n", "2x3", "wholly blank" },
        { "2048", "8,0,\n4,4,\n8,8,\n", "3x3", "wholly blank" },
        { "2048", "8\t0\t\n4\t4\t\n8\t8\t\n", "3x2" },
        { "2048", "~~~\n2\n~~~~\n", "1x1", NEARLY },
        { "jump", "2 2\n22\n22\n", "2x2" },
        { "jump", "1 1\n1\n", "1x1" },
        { "jump", "1\n5\n", "2x1" },
        { "jump", "5", "1x1" },
        { "jump", "12\n34\n", "2x2" },
        { "jump", "2\n12\n34\n", "2x2" },
        { "jump", "3 1\n1\n2\n3\n", "3x1" },
        { "jump", "2 2\n1 2\n3 4\n", "2x2", BOTH },
        { "jump", "1 1 5", "1x1", BOTH },
        { "jump", "3 7\n", "1x2", NEARLY },
        { "jump", "3 2\n1 2\n3 4\n", "3x2", NEARLY },
        { "robot", "0 0\n0 0\n", "2x2" },
        { "robot", "1 2\n0 0\n", "1x2" },
        { "robot", "10\n" .. ("0000000000\n"):rep(10), "10x10" },
        { "robot", "11 " .. ("00000000000 "):rep(11), "11x11" },
        { "domino", "1 1 1", "1x3" },
        { "domino", "1 1 1 1", "1x3" },
        { "domino", "2 1 1\n1 1 1\n", "2x3" },
    }) do
        it(("of %s %q gives %s"):format(case[1], case[2]:sub(1, 40), case[3]):gsub("\\\n", "/") .. "", function()
            local outcome = read(case[1], case[2])
            assert.equal(case[3], size(outcome))
            assert.equal(case[4] and 1 or 0, #outcome.warnings, outcome.warnings[1])
            assert.matches(case[4] or "", outcome.warnings[1] or "", 1, true)
        end)
    end

    it("is what the header option says, with no warning", function()
        for header, rows in pairs({ [true] = { { 4, 4 }, { 8, 8 } }, [false] = { { 2, 2 }, { 4, 4 }, { 8, 8 } } }) do
            assert.same({ rows = rows, warnings = {} }, read("2048", "2 2\n4 4\n8 8\n", header))
        end
        assert.same({ rows = { { 4 } }, warnings = {} }, read("2048", "4\n", false))
        assert.equal("3x2", size(read("jump", "2 2\n12\n34\n", false)))
        assert.equal("2x2", size(read("jump", '["2 2", "12", "34"]', true)))
    end)

    it("is refused if it is not what the header option says", function()
        assert.matches("^line 3, column 1: .*after 1 row, expected 2", read("2048", "2 2\n4 4\n", true).message)
        assert.matches("^line 1, column 1: found '0', expected a header", read("robot", "0 0\n0 0\n", true).message)
        assert.matches("^line 2, column 3: found 2 cells", read("2048", "2\n2 2\n4 4\n", false).message)
        assert.matches("^line 1, column 2: found 1 number", read("domino", "1\n1 1 1\n", false).message)
    end)

    it("that is no header loses no blank cell", function()
        assert.matches("blank column.*ambiguous", read("2048", "\t2\n", false).message)
        assert.matches("blank column.*ambiguous", read("2048", "\t2\t2\n\t4\t4\n", false).message)
    end)
end)

describe("gridwit solve", function()
    it("warns of two readings, and names --no-header", function()
        local text = "2 2\n2 0\n0 0\n"
        local run = shell.gridwit({ "solve", "2048" }, { stdin = text })
        assert.same({ 0, "2\n" }, { run.code, run.stdout })
        assert.matches("warning.*%-%-no%-header", run.stderr)
        run = shell.gridwit({ "solve", "2048", "--no-header" }, { stdin = text })
        assert.same({ code = 0, stdout = "4\n", stderr = "" }, run)
        run = shell.gridwit({ "solve", "2048" }, { stdin = "int b[9][9] = {{2}};" })
        assert.matches("warning: .*read as a 1x1 board\n$", run.stderr)
    end)

    it("keeps the other files' answers when one is bad", function()
        local folder <close> = shell.scratch()
        folder.write("a", "\u{FEFF}2,\r\n8,8\r\n,\r\n")
        folder.write("b", "3\n2 2 2\n4 4\n8 8 8\n")
        folder.write("c", "[[2,2],[0,0]]")
        local run = shell.gridwit({ "solve", "2048", "a", "b", "c" }, { cwd = folder.path })
        assert.same({ 2, "16\n4\n" }, { run.code, run.stdout })
        assert.matches("b: line 3, column 4: found 2 cells in this row, expected 3", run.stderr, 1, true)
    end)
end)
