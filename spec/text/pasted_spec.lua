-- Texts that hold more than a board, or only look as if they did.
local gridwit = require("gridwit")
local read = require("spec.text.reading")

local TILES = { { 2, 0 }, { 4, 4 } }

describe("the reader", function()
    for _, case in ipairs({
        { "columns with longer names", "domino", "x,y,type\n1,1,2\n", { { 2, 1, 1 } } },
        { "a frame with its index", "jump-shortest", ",a,b\n0,1,1\n1,1,0\n", { { 1, 1 }, { 1, 0 } } },
        { "a frame from R", "jump", '"","V1","V2"\n"1",3,3\n"2",3,3\n', { { 3, 3 }, { 3, 3 } } },
        { "a frame with numbered columns", "2048", ",0,1\n0,2,0\n1,4,4\n", TILES },
        { "a filtered frame", "2048", ",a,b\n4,2,0\n8,4,4\n", TILES },
        { "a printed frame", "2048", "   a  b\n0  2  0\n1  4  4\n", TILES },
        { "a frame of blocks", "domino", ",x,y,t\n0,1,1,2\n", { { 2, 1, 1 } } },
        { "named columns in a margin", "2048", "Boards,,\n,,\na,b,\n2,0,\n4,4,\n", TILES },
        { "a dot for an empty cell", "2048", "2 .\n4 4\n", TILES },
        { "a low line for one", "sliding", "123\n4_5\n678\n", { { 1, 2, 3 }, { 4, 0, 5 }, { 6, 7, 8 } } },
        { "comments in a list", "2048", "b = [ # 2x2\n [2, # 1st\n 0], # 1\n # [8, 8],\n [4, 4]]", TILES },
        { "a list below one in a comment", "2048", "# b = [[8, 8],\n#  [8, 8]]\nb = [[2, 0], [4, 4]]\n", TILES },
        { "rows below some in comments", "robot", "# 0 1\n# 1 0\n0 0\n0 0\n", { { 0, 0 }, { 0, 0 } } },
        {
            "a box",
            "2048",
            "┌───┬───┐\n│ 2 │   │\n├───┼───┤\n│ 4 │ 4 │\n└───┴───┘\n",
            TILES,
        },
        { "a blank line at the end", "jump", "123\n456\n\n", { { 1, 2, 3 }, { 4, 5, 6 } } },
    }) do
        it("takes " .. case[1], function()
            assert.same({ rows = case[4], warnings = {} }, read(case[2], case[3]))
        end)
    end

    for _, case in ipairs({
        { "domino", "row,col,kind\n1,1,2\n", "read as t, x, y" },
        { "robot", "XYZ\n000\n000\n", "as wide as a row" },
        { "jump", "123\n456\n\n789\n123\n456\n789\n", nil, "second board" },
        { "jump", "1234\n4567\n\n7891\n", "blank line parts the rows" },
        { "2048", "# 8 8\n# 8 8\n2 0\n4 4\n", "read as comments" },
        { "robot", "OOO\n000\n000\n", nil, "^line 1, column 1: found 'O'" },
        { "robot", "0 0 0\n...\n0 0 0\n", nil, "cut short" },
        { "jump-count", "0 1 2\n1 1 0 1\n", nil, "found 4 cells in this row" },
        { "2048", "PK\3\4\20\0", nil, "save it as CSV" },
        { "sliding", "3\n1 2 3\n4 5 6\n", nil, "expected 3 as the size above says" },
    }) do
        it("says of a doubtful text: " .. (case[3] or case[4]), function()
            local outcome = read(case[1], case[2])
            assert.matches(case[3] or case[4], case[3] and outcome.warnings[1] or case[4] and outcome.message or "")
        end)
    end

    it("reads a map whose start is not yet chosen, if asked not to check it", function()
        local robot = gridwit.puzzle("robot")
        local map = assert(robot:parse("100\n000\n000\n", { check = false }))
        assert.matches("wall", (select(2, robot:solve(map))))
        assert.equal(2, robot:with({ start = { 2, 1 } }):solve(map).answer)
    end)

    it("places a bad cell exactly in large boards of any layout", function()
        for name, side in pairs({ robot = 800, ["2048"] = 40 }) do
            local cell = name == "robot" and "0" or "16"
            for _, layout in ipairs({
                { "", " ", "\n" },
                { "", ",", "\r\n" },
                { "[", ", ", "],\n" },
                { "| ", " | ", " |\n" },
            }) do
                local before, between, after = table.unpack(layout)
                local row = before .. cell:rep(side, between) .. after
                local lead = before .. (cell .. between):rep(side - 2)
                local text = row:rep(side - 2) .. lead .. "7" .. between .. cell .. after .. row
                local detail = read(name, text).detail
                assert.same({ side - 1, #lead + 1 }, { detail.line, detail.column }, name .. between)
            end
        end
    end)

    it("places a bad cell exactly in numpy's wrapped and aligned rows", function()
        local row = "[" .. ("   2 1024"):rep(10, " ") .. "\n  " .. ("  16    0"):rep(10, " ") .. "]"
        local above, below = "[" .. (row .. "\n "):rep(30), "\n " .. row .. "]"
        assert.same({ 2, 1024, 16, 0 }, { table.unpack(read("2048", above .. row .. below).rows[30], 19, 22) })
        local detail = read("2048", above .. row:gsub("16", "17", 1) .. below).detail
        assert.same({ 62, 5 }, { detail.line, detail.column })
    end)

    it("reads unspaced rows on one line that is longer than any row may be", function()
        local board = gridwit.puzzle("robot"):parse("4200 " .. ("0"):rep(4200):rep(4200, " "))
        assert.same({ 4200, 4200 }, { board:size() })
    end)

    it("reads a large clean file in pieces, and gives way to the grammar at its very end", function()
        local domino = gridwit.puzzle("domino")
        local blocks = domino:generate({ size = 200000, seed = 1 })
        for _, ending in ipairs({ "", "\n", "9\n" }) do
            local file <close> = io.tmpfile()
            file:write(domino:format(blocks), ending):seek("set")
            local found, _, detail = domino:read(file)
            assert.is_true(ending == "9\n" and detail.line == 200002 or ending ~= "9\n" and found == blocks)
        end
    end)

    it("forgives a record what it forgives a board", function()
        local clean = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"
        local vacuum = gridwit.puzzle("vacuum")
        for _, text in ipairs({
            require("spec.text.forms").utf16("\u{FEFF}예제 입력 1\r\n" .. clean:gsub("\n", "\r\n"), "<I2"),
            "```\n3,3,\n1,1,0\n1,1,1\n1,0,1\n1,1,1\n```",
            "3 3\n1 1 0\n[[1, 1, 1], [1, 0, 1], [1, 1, 1]]\n",
            "3 3\n1 1 0\nint room[3][3] = {\n{1, 1, 1},\n{1, 0, 1},\n{1, 1, 1}\n};\n",
            "3 3\n1 1 0\n111\n101\n111",
            "3 3\n1 1 0\n+---+\n| 1 | 1 | 1 |\n+---+\n| 1 | 0 | 1 |\n+---+\n| 1 | 1 | 1 |\n+---+\n",
        }) do
            assert.equal(clean, vacuum:format(assert(vacuum:parse(text))), text)
        end
    end)

    it("decodes characters and line ends that its pieces cut in two", function()
        local forms, robot = require("spec.text.forms"), gridwit.puzzle("robot")
        local board = robot:generate({ size = 200, seed = 1 })
        for shift = 0, 2 do
            local text = ("x"):rep(shift) .. "🙂\n" .. robot:format(board):gsub(" ", "\u{3000}"):gsub("\n", "\r\n")
            assert.is_true(board == robot:parse(text))
            assert.is_true(board == robot:parse(forms.utf16("\u{FEFF}" .. text, "<I2")))
        end
    end)
end)
