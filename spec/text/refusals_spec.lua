local gridwit = require("gridwit")
local read = require("spec.text.reading")
local shell = require("spec.support.shell")

-- Each case is a puzzle, a text, the line and column, and a pattern of the message.
local function refuses(what, code, cases)
    it("refuses " .. what, function()
        local wrong = {}
        for _, case in ipairs(cases) do
            local outcome = read(case[1], case[2])
            local detail, message = outcome.detail or {}, outcome.message or "accepted"
            local placed = message:find(("^line %d, column %d: "):format(case[3], case[4]))
            if
                not (
                    placed
                    and message:find(case[5])
                    and detail.line == case[3]
                    and detail.column == case[4]
                    and detail.code == code
                )
            then
                wrong[#wrong + 1] = ("%s %q: %s (%s)"):format(case[1], case[2]:sub(1, 60), message, detail.code)
            end
        end
        assert.equal("", table.concat(wrong, "\n"))
    end)
end

describe("the reader", function()
    refuses("ragged rows", "input", {
        { "2048", "3\n2 2 2\n4 4\n8 8 8\n", 3, 4, "found 2 cells in this row, expected 3 as the header says" },
        { "2048", "2 2 2\n4 4 4 4 4\n", 2, 7, "found 5 cells in this row, expected 3 as in the rows above" },
        { "2048", "[[2, 2],\n [4]]", 2, 4, "found 1 cell in" },
        { "2048", "[[2, 2], []]", 1, 11, "list is empty" },
        { "2048", "2,2,\n4,4\n8,8,8\n", 2, 4, "found 2 cells" },
        { "2048", "3\n,,2\n4,,2,\n,,4\n", 3, 6, "found 4 cells in this row, blank ones included, expected 3" },
        { "robot", ",,1\n1,,,\n1,1,,\n", 2, 5, "found 4 cells in this row, blank ones included, expected 3" },
        { "jump", "2 3\n123\n1234\n", 3, 4, "found 4 cells" },
        { "jump", '["123", "12"]', 1, 12, "found 2 cells" },
        { "robot", "0 0 0\r\n0 0 0\r\n0 0 0\r\n0 0\r\n", 4, 4, "found 2 cells" },
        { "domino", "2\n1 1 1\n2 1\n", 3, 4, "found 2 numbers in this row, expected 3" },
        { "domino", "1 1 1\n1 1 1 1\n", 2, 7, "found 4 numbers" },
    })
    refuses("a body that fits neither reading", "input", {
        { "2048", "3\n2 2 2\n4 4 4\n", 4, 1, "end of the text after 2 rows, expected 3" },
        { "2048", "3\n2 2\n4 4\n", 2, 4, "found 2 cells in this row, expected 3" },
        { "2048", "2\n2 2 2\n4 4 4\n", 2, 5, "found 3 cells in this row, expected 2" },
        { "2048", "3\n", 1, 1, "nor is it a header: .*after 0 rows, expected 3" },
        { "2048", "3 2 2 2 4 4 4 8 8", 1, 1, "nor is it a header: found 8 values after the header, expected 9" },
        { "2048", "3\n[[2, 2], [4, 4]]", 2, 7, "expected 3 as the header says" },
        { "jump", "3 2\n12\n34\n", 4, 1, "after 2 rows, expected 3" },
        { "robot", "3\n000\n000", 3, 4, "after 2 rows, expected 3" },
        { "2048", "0\n2 2\n", 1, 1, "found '0', expected a header with the board's size" },
        { "domino", "-1\n1 1 1\n", 1, 1, "found '%-1', expected a digit" },
        { "domino", "100\n1 0 0\n", 3, 1, "after 1 block, expected 100" },
        { "domino", "3\n1 1 1\n", 3, 1, "after 1 block, expected 3" },
        { "domino", "2 1 1 1 2 1", 1, 12, "found 5 values after the header, expected 6" },
        { "sliding", "1 2 3\n4 5 6\n", 3, 1, "after 2 rows, expected 3" },
    })
    refuses("extra data after the board", "input", {
        { "2048", "2\n2 2\n4 4\n8 8\n", 4, 1, "found '8', expected no extra data after 2 rows" },
        { "2048", "2\n2 2\n4 4\nSample Output\n8\n", 4, 1, "'Sample'" },
        { "2048", "[[2, 2]]\n[[4, 4]]", 2, 1, "extra data" },
        { "2048", "[[[2], [2]], [[4], [4]]]", 1, 14, "extra data" },
        { "2048", "```\n2 2 2\n```\n```\n4 4 4\n```\n", 5, 1, "extra data" },
        { "2048", "np.array([[2, 4]]).T", 1, 19, "found '.T'" },
        { "jump", "1 2\n12\n-1\n", 3, 1, "'%-1'" },
        { "robot", "[[0, 0], [0, 0]]\t7", 1, 18, "found '7', expected the end of the text" },
        { "domino", "1\n1 1 1\n0\n2\n", 3, 1, "extra data" },
    })
    refuses("numpy's ellipsis", "input", {
        { "2048", "[[2 2 ... 2 2]]", 1, 7, "found '%.%.%.', .*cut short" },
        { "robot", "array([[0, 0],\n       ...,\n       [0, 0]])", 2, 8, "found '%.%.%.', .*cut short" },
        { "jump", "1 2 … 3\n", 1, 5, "found '…', .*cut short" },
        { "domino", "[[1 1 1]\n ...\n [1 1 1]]", 2, 2, "cut short" },
    })
    refuses("fractions, and numbers that could mean two things", "input", {
        { "2048", "2 2.5\n4 4\n", 1, 3, "found '2.5', expected a whole number" },
        { "2048", "2 2 2\n2 1/2 2\n", 2, 3, "found '1/2'" },
        { "2048", "2 1.024 2\n", 1, 3, "thousands" },
        { "2048", "2 2 1,024\n", 1, 6, "thousands" },
        { "2048", "1,024\n2,048\n", 1, 3, "found '024'.*thousands" },
        { "2048", "2,0;4,0\n", 1, 4, "decimal comma" },
        { "2048", "[[1.07374182e+09]]", 1, 3, "rounded" },
        { "2048", "2.0000000000000000000000001", 1, 1, "fraction" },
        { "2048", "2 2 -1\n", 1, 5, "found '%-1'" },
        { "jump", "1 2 1.5\n", 1, 5, "found '1.5'" },
        { "jump", "1 2 -2\n", 1, 5, "found '%-2', expected a digit or H" },
        { "jump", "[[11, 12], [13, 14]]", 1, 3, "found '11', expected a digit or H" },
        { "robot", "0 0 0\n0 10 0\n", 2, 3, "found '10', expected a digit" },
        { "robot", "[[0. 0.5]]", 1, 6, "found '0.5'" },
        { "domino", "1\n1 1e-1 1\n", 2, 3, "found '1e%-1'" },
    })
    refuses("numbers that are too large", "limit", {
        { "2048", "2\n2 2\n2 18446744073709551618\n", 3, 3, "too large" },
        { "2048", "2\n2 2\n2 2251799813685248\n", 3, 3, "2251799813685248" },
        { "2048", "[[1e400]]", 1, 3, "too large" },
        { "domino", "1\n1 1 9223372036854775808\n", 2, 5, "too large" },
    })
    refuses("what the rules forbid, at its place in the text", "input", {
        { "2048", "3\n2 2 2\n1024 16 3\n8 8 8\n", 3, 9, "3" },
        { "2048", "예제\r\n3\r\n\r\n2\u{3000}2 2\r\n4\u{200B}\u{A0}4 -4\r\n8 8 8", 5, 6, "%-4" },
        { "2048", "3,,\n,,\n,2,\n,,6\n", 4, 3, "6" },
        { "2048", "2 2 2 4 5", 1, 9, "5" },
        { "2048", "b = [[2, 2], [16, 4], [4, 7]]", 1, 27, "7" },
        { "jump", "2 3\n123\n405\n", 3, 2, "0" },
        { "jump", '["123",\n "405"]', 2, 4, "0" },
        { "robot", "3\n0 0 0\n0 0 0\n0 2 0\n", 4, 3, "2" },
        { "robot", "Sample\n\n  010\n  000\n", 3, 4, "wall" },
        { "domino", "2\n1 1 1\n4 0 0\n", 3, 1, "4" },
        { "domino", "x,y,t\n1,1,1\n0,0,1\n0,0,7\n", 4, 5, "7" },
        { "domino", "t,x,y\n1,1,1\n\n7,0,0\n", 4, 1, "7" },
    })
    refuses("a spoiled first row, which is no title", "input", {
        { "2048", "x 2 2\n4 4 4\n8 8 8\n", 1, 1, "found 'x', expected a whole number or #" },
        { "2048", "2 nan 2\n4 4 4\n", 1, 3, "found 'nan'" },
        { "2048", "2 2 2 first row of three\n4 4 4\n", 1, 7, "found 'first'" },
        { "2048", "3\nO 2 2\n4 4 4\n8 8 8\n", 2, 1, "found 'O'" },
        { "2048", "2\nx 2\n2 2\n4 4\n", 2, 1, "found 'x'" },
        { "jump", "12X4\n1234\n", 1, 3, "found 'X', expected a digit or H" },
        { "jump", "X234\n1234\n", 1, 1, "found 'X'" },
        { "jump", "2 2\nXY\n12\n", 2, 1, "found 'X'" },
        { "robot", "Input:001\n000\n", 1, 1, "found 'I'" },
        { "robot", "| 0 | two | 0 |\n| 0 | 0 | 0 |\n", 1, 7, "found 'two'" },
        { "keys", "1 3\n0g1\n", 2, 2, "found 'g'" },
        { "domino", "l,1,1\n1,1,1\n", 1, 1, "found 'l'" },
        { "2048", "NaN,2\n4,4\n", 1, 1, "found 'NaN'" },
        { "robot", "#N/A,,\n0,0,0\n", 1, 1, "found '#" },
    })
    refuses("blanks that nothing settles", "input", {
        { "2048", ",,\n2,2,2\n4,4,4\n", 1, 1, "blank row.*ambiguous" },
        { "2048", "8\t8\t8\n4\t4\t4\n\t\t\n", 3, 1, "blank row.*ambiguous" },
        { "2048", "8,8,\n4,4,\n", 1, 5, "blank column.*ambiguous" },
        { "2048", ",,,\n,2,,\n,,,\n2,,,\n", 1, 1, "blank row.*ambiguous" },
        { "2048", "\t\t\t\n\t2\t\t\n\t\t\t\n2\t\t\t\n", 1, 1, "blank row.*ambiguous" },
        { "2048", ",,,\n2,,,\n4,4,,\n8,8,,\n", 1, 1, "blank row.*ambiguous" },
        { "2048", ",2,,\n,4,,\n,,4,\n,,,\n", 4, 1, "blank row.*ambiguous" },
        { "robot", "0,0,0\n0,1,0\n,,\n", 3, 1, "ambiguous" },
        { "jump", "1,,3\n4,5,6\n", 1, 3, "blank cell" },
        { "jump", "1,2,\n,5,6\n", 2, 1, "blank cell" },
        { "jump", "1\t\t3\t4\n4\t\t6\t7\n", 1, 3, "blank cell" },
        { "domino", "1,,1\n", 1, 3, "blank cell" },
    })
    refuses("broken lists, and never runs them", "input", {
        { "2048", "[[2, 2], [4, 4]", 1, 16, "found the end of the text, expected '%]'" },
        { "2048", "[[2, 2}]", 1, 7, "found '}', expected '%]'" },
        { "2048", "[[2,, 2]]", 1, 5, "found ',', expected a cell" },
        { "2048", "[[2, 2 2]]", 1, 8, "a comma" },
        { "2048", "[[2, 2], 4]", 1, 10, "a row in brackets" },
        { "2048", "[[2, [2]]]", 1, 6, "deeper list" },
        { "2048", "[[null, 2]]", 1, 3, "found 'null'" },
        { "2048", "[[2]*3]*3", 1, 5, "found '%*3'" },
        { "2048", "return {{2, 1+1}}", 1, 13, "found '1%+1'" },
        { "2048", "{{2, os.exit(1)}}", 1, 6, "found 'os.exit'" },
        { "jump", '["12, "34"]', 1, 12, "closing quote" },
        { "jump", '["12', 1, 5, "closing quote" },
    })
    refuses("calls and operators that may change a list", "input", {
        { "2048", "board = np.zeros((4, 4), dtype=int)", 1, 9, "found 'np.zeros', .*this call" },
        { "2048", "np.transpose(\n[[2, 2], [4, 4]])", 1, 1, "found 'np.transpose'" },
        { "2048", "b = np.array(np.flip([[2, 4]]))", 1, 14, "found 'np.flip'" },
        { "2048", "turn(1, [[2, 2], [4, 4]])", 1, 1, "found 'turn'" },
        { "2048", "np.rot90(k=1,\n m=[[2, 4]])", 2, 12, "found '%)'" },
        { "2048", "f([[2, 2], [4, 4]])", 1, 1, "found 'f'" },
        { "2048", "local b = flip {{2, 4}}", 1, 11, "found 'flip'" },
        { "2048", "b = {vector<int>(4, 2)}", 1, 6, "found 'vector<int>'" },
        { "jump", "[[os.exit(7)]]", 1, 3, "found 'os.exit'" },
        { "domino", "[[1, 1, 1], sorted([2, 1, 1])]", 1, 13, "found 'sorted'" },
        { "2048", "b = 2 * np.array([[2,2],[4,4]])", 1, 7, "found '%*', .*this operator" },
        { "2048", "-np.array([[2,2],[4,4]])", 1, 1, "found '%-'" },
        { "2048", "1<<np.array([[2,2],[4,4]])", 1, 1, "found '1<<np.array'" },
        { "2048", "b += [[2,2],[4,4]]", 1, 3, "found '%+='" },
        { "robot", "b = 2*[[0, 0]]", 1, 6, "found '%*'" },
        { "2048", "np.array([[4, 4]]) // 2", 1, 20, "found '//'" },
        { "2048", '{"size": 4}', 1, 10, "found '4', expected a row in brackets" },
    })
    for _, name in ipairs({ "2048", "jump", "domino", "robot" }) do
        refuses("empty and binary input for " .. name, "input", {
            { name, "", 1, 1, "empty text" },
            { name, "\u{FEFF} \r\n\n", 1, 1, "empty text" },
            { name, "[]", 1, 2, "list is empty" },
            { name, "Sample Input\n", 1, 1, "found 'Sample', expected" },
            { name, "\127ELF\2\1\1\0\0", 1, 1, "found binary data %(0x7F%), expected text" },
            { name, "PK\3\4\20\0", 1, 3, "binary" },
            { name, "1 1 1\n1 \0 1\n", 2, 3, "binary" },
            { name, ("\0"):rep(40000), 1, 1, "binary" },
        })
    end
    refuses("what is past a limit", "limit", {
        { "2048", "65\n2 2\n", 1, 1, "side of 65 in the header, expected at most 64" },
        { "2048", "1000000 1000000\n2 2\n", 1, 1, "at most 64" },
        { "2048", ("0 "):rep(65), 1, 129, "at most 64 in a row" },
        { "2048", ("0 0\n"):rep(65), 65, 1, "at most 64 rows" },
        { "jump", "10001 5\n12345\n", 1, 1, "at most 10000" },
        { "jump", ("1"):rep(10001), 1, 10001, "at most 10000" },
        { "robot", "99999999999999999999999\n0 0\n", 1, 1, "at most 10000" },
        { "robot", "1000000\n", 1, 1, "at most 10000" },
        { "domino", "100000001\n1 1 1\n", 1, 1, "count of 100000001 in the header, expected at most 100000000" },
        { "domino", ("["):rep(100000), 1, 17, "at most 16 deep" },
        { "domino", "1 1 " .. ("1"):rep(32001), 1, 5, "at most 32000 characters" },
        { "robot", ("title "):rep(6000) .. "\n0 0\n", 1, 1, "32000 characters" },
        { "robot", ("title\n"):rep(1001) .. "0 0\n", 1001, 1, "at most 1000 lines" },
    })

    it("finds a bad block far into irregular text", function()
        local lines = {}
        for index = 1, 60000 do
            lines[index] = ("%s1 %s2%s 3"):format((" "):rep(index % 3), (" "):rep(index % 2), (" "):rep(index % 5))
        end
        lines[59000] = "  9 2 3"
        local _, _, detail = gridwit.puzzle("domino"):parse(table.concat(lines, "\n"))
        assert.same({ 59000, 59000, 3 }, { detail.row, detail.line, detail.column })
    end)

    it("reports a file that cannot be read", function()
        local folder <close> = shell.scratch()
        local file <close> = assert(io.open(folder.path .. "/out", "w"))
        assert.equal("io", select(3, gridwit.puzzle("robot"):read(file)).code)
    end)

    it("stops endless input, and allocates nothing for a header's claim", function()
        local limit = shell.sanitized and "" or "ulimit -v 100000; "
        for source, pattern in pairs({
            ["yes 0 0"] = "at most 10000 rows",
            ["yes 0 | tr '\\n' ' '"] = "at most 10000 in a row",
            ["yes '    ' | tr -d '\\n'"] = "16 MiB of text with no cell",
            ["yes '0 0' | sed 'n;s/ /  /'"] = "at most 10000 rows",
            ["yes '~~~'"] = "lines of title",
            ["yes"] = "lines of title",
            ["echo 10000; yes 0 0 0"] = "expected 10000 as the header says",
        }) do
            local run = shell.run(("%s{ %s; } | %s solve robot"):format(limit, source, shell.gridwit_line))
            assert.equal(2, run.code)
            assert.matches(pattern, run.stderr, 1, true)
        end
        local run = shell.run(limit .. shell.gridwit_line .. " solve domino", { stdin = "100000000\n1 1 1\n" })
        assert.matches("after 1 block, expected 100000000", run.stderr, 1, true)
    end)
end)
