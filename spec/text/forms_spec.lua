local forms = require("spec.text.forms")
local gridwit = require("gridwit")
local read = require("spec.text.reading")

local function words(line)
    local list = {}
    for word in line:gmatch("%S+") do
        list[#list + 1] = word
    end
    return list
end

local function board(puzzle, text, traits)
    local rows = {}
    for line in text:gmatch("[^/]+") do
        rows[#rows + 1] = words(line)
    end
    traits.puzzle, traits.header, traits.rows = puzzle, table.remove(rows, 1), rows
    return traits
end

local BOARDS = {
    board("2048", "4 / 2 0 1024 2 / 0 16 4 0 / 0 0 0 0 / 8 0 0 128", { blanks = true, header_is_a_tile = true }),
    board("2048", "3 / # 2 4 / 0 # 2 / 2 0 #", { blanks = true }),
    board("jump", "3 4 / 3 9 H 2 / 1 2 3 4 / H 1 2 H", { narrow = true, unspaced = true }),
    board("jump-count", "4 / 2 3 3 1 / 1 2 1 3 / 1 2 3 1 / 3 1 1 0", { narrow = true }),
    board("domino", "4 / 1 1 1 / 2 3 0 / 3 2 2 / 1 0 0", {}),
    board("robot", "4 / 0 0 0 1 / 1 0 0 1 / 0 1 0 0 / 1 0 0 0", { narrow = true, blanks = true }),
    board("log", "4 / B 0 0 0 / B 0 1 E / B 0 0 E / 0 0 0 E", { narrow = true, unspaced = true }),
    board("marbles", "3 5 / # # # # # / # R O B # / # # # # #", { narrow = true, unspaced = true }),
    board("keys", "2 4 / f 0 . F / a # A 1", { narrow = true, unspaced = true, no_numbers = true }),
}

describe("every form of", function()
    for _, sample in ipairs(BOARDS) do
        it(("%s %s reads as its clean text does"):format(sample.puzzle, table.concat(sample.rows[1])), function()
            local puzzle, texts = gridwit.puzzle(sample.puzzle), forms.all(sample)
            local clean = assert(puzzle:parse(texts["as it is"]))
            assert.equal(texts["as it is"], puzzle:format(clean))
            local expected, misread = { rows = clean:totable(), warnings = {} }, {}
            for name in pairs(sample.no_numbers and texts or {}) do
                if name:find("floats") or name:find("longs") then
                    texts[name] = nil
                end
            end
            for name, text in pairs(texts) do
                local outcome = read(puzzle, text)
                if name:find("^one line") or name:find("^a padded header") then
                    outcome.warnings = {}
                end
                if not pcall(assert.same, expected, outcome) then
                    misread[#misread + 1] = ("%s: %s"):format(
                        name,
                        outcome.message or outcome.warnings[1] or "another board"
                    )
                end
            end
            assert.equal("", table.concat(misread, "\n"))
        end)
    end

    it("a board with a fixed size and no header reads alike", function()
        for _, text in ipairs({
            "1 2 3\n4 0 5\n6 7 8\n",
            "123\n405\n678",
            "1 2 3 4 0 5 6 7 8",
            "123405678",
            "3 3\n1 2 3\n4 0 5\n6 7 8\n",
            "3\n123\n405\n678",
            ",,\n1,2,3\n4,,5\n6,7,8\n,,\n",
            "[1, 2, 3, 4, 0, 5, 6, 7, 8]",
        }) do
            assert.same(
                { rows = { { 1, 2, 3 }, { 4, 0, 5 }, { 6, 7, 8 } }, warnings = {} },
                read("sliding", text),
                text
            )
        end
    end)
end)

describe("the reader", function()
    local W, H = gridwit.WALL, gridwit.HOLE
    for _, case in ipairs({
        { "lower-case h", "jump", "2 2\n1h\nh2\n", { { 1, H }, { H, 2 } } },
        { "columns in another order", "domino", "Y,t,x\n0,2,3\n2,3,1\n", { { 2, 3, 0 }, { 3, 1, 2 } } },
        { "rows of either spacing", "jump", "2 3\n1 2 3\n456\n", { { 1, 2, 3 }, { 4, 5, 6 } } },
        { "a board in one word", "jump", "2 3 123456", { { 1, 2, 3 }, { 4, 5, 6 } } },
        { "one-character row strings", "jump", '{"1", "2"}', { { 1 }, { 2 } } },
        { "one row of quoted cells", "jump", '[["1", "2"]]', { { 1, 2 } } },
        { "rows of one string each", "jump", '[["12"], ["34"]]', { { 1, 2 }, { 3, 4 } } },
        { "C's characters", "jump", "char b[][2] = {{'1','H'},{'3','4'}};", { { 1, H }, { 3, 4 } } },
        { "curly quotes", "jump", "[“12”, “34”]", { { 1, 2 }, { 3, 4 } } },
        { "Lua's long string", "jump", "local text = [[\n12\n34\n]]", { { 1, 2 }, { 3, 4 } } },
        { "Python's long string", "jump", 'text = """\n12\n34\n"""\n', { { 1, 2 }, { 3, 4 } } },
        { "a totable() with a hole", "jump", "{{1, -2}, {3, 4}}", { { 1, H }, { 3, 4 } } },
        { "a totable() with a wall", "2048", "[[2, -1], [0, 4]]", { { 2, W }, { 0, 4 } } },
        { "a first row of walls", "2048", "# # #\n2 2 2\n", { { W, W, W }, { 2, 2, 2 } } },
        { "a first row like a heading", "2048", "# 2\n2 2\n", { { W, 2 }, { 2, 2 } } },
        { "quoted thousands", "2048", '"1,024",2\n4,"16,384"\n', { { 1024, 2 }, { 4, 16384 } } },
        { "numpy's exponents", "2048", "[[2.000e+00 4.096e+03]]", { { 2, 4096 } } },
        { "the largest tile", "2048", "1 3\n1125899906842624 +2 0\n", { { 1 << 50, 2, 0 } } },
        { "a flat list", "2048", "[2, 2, 4]", { { 2, 2, 4 } } },
        { "a flat list over lines", "2048", "int b[] = {2, 2,\n 4, 4};", { { 2, 2 }, { 4, 4 } } },
        { "a flat list with a declared size", "2048", "int b[2][2] = {2, 2, 4, 4};", { { 2, 2 }, { 4, 4 } } },
        { "a flat list under a header", "2048", "2\n[2, 2, 4, 4]", { { 2, 2 }, { 4, 4 } } },
        { "a blank first row", "2048", "3,,\n,,\n2,,\n,,4\n", { { 0, 0, 0 }, { 2, 0, 0 }, { 0, 0, 4 } } },
        { "a blank last row", "2048", "3\t\t\n2\t\t\n\t\t4\n\t\t\n", { { 2, 0, 0 }, { 0, 0, 4 }, { 0, 0, 0 } } },
        { "blank rows of padding", "2048", "2,\n,\n2,\n,4\n,\n", { { 2, 0 }, { 0, 4 } } },
        { "a header in a margin, if it is no tile", "2048", ",,\n,1,\n,2,\n", { { 2 } } },
        { "unspaced blocks", "domino", "2\n200\n212\n", { { 2, 0, 0 }, { 2, 1, 2 } } },
        { "unspaced blocks on one line", "domino", "2 200 212", { { 2, 0, 0 }, { 2, 1, 2 } } },
        { "blocks as row strings", "domino", '["200", "212"]', { { 2, 0, 0 }, { 2, 1, 2 } } },
        { "strings with room to spare", "jump", 'char b[2][3] = {"12", "34"};', { { 1, 2 }, { 3, 4 } } },
        { "a list of the declared size", "robot", "int b[1][2] = {{0, 0}}; // 0", { { 0, 0 } } },
        { "a wholly blank board", "robot", "2,\n,\n,\n", { { 0, 0 }, { 0, 0 } } },
        { "a blank column of a square", "2048", "8,4,\n8,8,\n8,2,\n", { { 8, 4, 0 }, { 8, 8, 0 }, { 8, 2, 0 } } },
        { "a comma after all rows but the last", "2048", "8,4,2,\n8,8,8\n", { { 8, 4, 2 }, { 8, 8, 8 } } },
        { "a tab after every cell", "2048", "8\t0\t\n8\t8\t\n", { { 8, 0 }, { 8, 8 } } },
    }) do
        it("takes " .. case[1], function()
            assert.same({ rows = case[4], warnings = {} }, read(case[2], case[3]))
        end)
    end

    it("gives the same large board from every form, across its buffers", function()
        local robot, rows = gridwit.puzzle("robot"), {}
        local clean = assert(robot:generate({ seed = 1, size = 450 }))
        for index, row in ipairs(clean:totable()) do
            rows[index] = words(table.concat(row, " "))
        end
        local text = robot:format(clean)
        local sample = { header = { "450" }, rows = rows, narrow = true }
        for _, name in ipairs({ "as it is", "CRLF", "CR", "UTF-16 from PowerShell", "trailing spaces" }) do
            assert.is_true(clean == robot:parse(forms.of_text[name](text)), name)
        end
        assert.is_true(clean == robot:parse(forms.bare.C(sample)))
        assert.is_true(clean == robot:parse(forms.headed["one line"](sample)))
    end)

    it("reads a file from where it stands", function()
        local file <close> = assert(io.tmpfile())
        file:write("9 9 9\n1\n1 2 3\n")
        file:seek("set")
        assert.equal("9 9 9", file:read("l"))
        assert.same({ { 1, 2, 3 } }, gridwit.puzzle("domino"):read(file):totable())
    end)
end)
