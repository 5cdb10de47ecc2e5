local free = require("spec.text.free")
local gridwit = require("gridwit")
local read = require("spec.text.reading")

describe("a user's format", function()
    local PUNCTUATION = {}
    for index, code in utf8.codes([[,;|"'[]{}()`~-+=/\#.*:_x]]) do
        PUNCTUATION[utf8.char(code)] = index
    end
    for name, text in pairs({
        ["punctuation"] = { symbols = PUNCTUATION, numbers = false },
        ["box characters"] = { symbols = { ["█"] = 1, ["·"] = 0, ["🙂"] = 1 << 40 }, numbers = false },
        ["digits that are not themselves"] = { symbols = { ["0"] = 7, ["1"] = -300, a = 0, A = 1 }, numbers = false },
        ["numbers and a dash"] = { symbols = { ["-"] = 5, ["."] = 0 }, numbers = true },
    }) do
        it("of " .. name .. " reads back what it writes", function()
            local values, random = {}, require("gridwit.core").random.new(1)
            for _, value in pairs(text.symbols) do
                values[#values + 1] = value
            end
            table.sort(values)
            for _, header in ipairs({ "side", "size", "none" }) do
                for _, spaced in ipairs({ true, false }) do
                    local puzzle =
                        free({ header = header, spaced = spaced, symbols = text.symbols, numbers = text.numbers })
                    for _ = 1, 100 do
                        local some = { random:pick(values), random:pick(values) }
                        local board = random:board(random:integer(1, 4), random:integer(1, 4), some)
                        local written = assert(puzzle:format(board))
                        assert.equal(board, puzzle:parse(written), written)
                    end
                end
            end
        end)
    end

    it("writes every integer, and a rectangle's two sides", function()
        local puzzle, rows = free({ header = "side" }), { { math.mininteger, -1, 0, 128, math.maxinteger } }
        assert.equal("1 5\n-9223372036854775808 -1 0 128 9223372036854775807\n", puzzle:format(rows))
        assert.same(rows, read(puzzle, puzzle:format(rows)).rows)
    end)

    it("with no header never takes a row for one", function()
        local rows = { { 2, 2 }, { 1, 2 }, { 3, 4 } }
        assert.same({ rows = rows, warnings = {} }, read(free({ header = "none" }), "2 2\n1 2\n3 4\n"))
    end)

    it("takes true and false for its header", function()
        local sized, rows = free({ header = true }), { { 1, 2 }, { 3, 4 } }
        assert.equal("2 2\n1 2\n3 4\n", sized:format(rows))
        assert.same({ rows = rows, warnings = {} }, read(sized, "2\n1 2\n3 4\n"))
        assert.equal("0 0\n", gridwit.puzzle("robot"):with({ text = { header = false } }):format({ { 0, 0 } }))
    end)

    it("of blocks has numbers of several digits if the rules need them", function()
        assert.same({ { 1, 10, 0 } }, read(gridwit.puzzle("domino"):with({ width = 11 }), "1\n1 10 0\n").rows)
    end)

    it("lets lower case stand in only if it has no lower-case symbol", function()
        assert.same({ { 1, 2 } }, read(free({ symbols = { A = 1, B = 2 } }), "1 2\na b\n").rows)
        assert.matches("found 'b'", read(free({ symbols = { A = 1, B = 2, a = 3 } }), "2 2\na a\na b\n").message)
    end)

    it("refuses to write what would not read back", function()
        local text = require("gridwit.input.text")
        for pattern, case in pairs({
            ["^row 1, column 2: found 10,"] = { { spaced = false }, { { 9, 10 } } },
            ["^row 1, column 1: found 1,"] = { { symbols = { ["1"] = 5 } }, { { 1 } } },
            ["^row 2, column 1: found 2,"] = { { symbols = { x = 1 }, numbers = false }, { { 1 }, { 2 } } },
            ["found a 1x1 board, expected 2x2"] = { { size = { 2, 2 } }, { { 1 } } },
            ["at most 1$"] = { { max_side = 1 }, { { 1, 1 } } },
        }) do
            local written, message = text.write(text.complete(case[1]), gridwit.board(case[2]))
            assert.is_nil(written)
            assert.matches(pattern, message)
        end
    end)

    it("is refused if it has no meaning", function()
        local many = {}
        for index = 1, 121 do
            many[utf8.char(0x4E00 + index)] = index
        end
        for _, case in ipairs({
            { { symbols = { ab = 1 } }, "one visible character, not 'ab'" },
            { { symbols = { ["\t"] = 1 } }, "one visible character" },
            { { symbols = { ["\u{FEFF}"] = 1 } }, "one visible character" },
            { { symbols = { ["\255"] = 1 } }, "one visible character" },
            { { symbols = { "x" } }, "one visible character, not 1" },
            { { symbols = { x = 1.5 } }, 'text.symbols["x"] must be an integer' },
            { { symbols = many }, "at most 120 symbols" },
            { { numbers = false }, "at least one symbol" },
            { { header = "count", size = { 3, 3 } }, "cannot go with" },
            { { size = { 9, 9 }, max_side = 8 }, "longer than text.max_side" },
            { { headers = "side" }, "unknown key 'headers'" },
        }) do
            assert.error_matches(function()
                gridwit.puzzle("robot"):with({ text = case[1] })
            end, case[2], 1, true)
        end
    end)
end)

describe("validate", function()
    local SAMPLES = {
        ["2048"] = "2\n2 2\n4 4\n",
        jump = "2 2\n12\nH4\n",
        domino = "2\n1 1 1\n2 3 0\n",
        robot = "5\n" .. ("0 0 0 0 0\n"):rep(5),
    }
    for name, clean in pairs(SAMPLES) do
        it("forgives nothing in " .. name, function()
            local puzzle, header = gridwit.puzzle(name), #clean:match("[^\n]*")
            local lines, last = select(2, clean:gsub("\n", "")), #clean:match("([^\n]*)\n$")
            assert.is_true(puzzle:validate(clean))
            for _, case in ipairs({
                { clean:gsub("\n", "\r\n"), 1, header + 1, "carriage return" },
                { "\u{FEFF}" .. clean, 1, 1, "byte-order mark" },
                { clean:sub(1, -2), lines, last + 1, "must end with a newline" },
                { clean .. "\n", lines + 1, 1, "blank lines" },
                { clean:gsub("\n", "\n\n", 1), 2, 1, "blank lines" },
                { clean:gsub("\n", " \n", 1), 1, header + 1, "found a space, expected a line end" },
                { clean:gsub("\n", "\n\t", 1), 2, 1, "found a tab" },
                { clean:gsub("\n", "\n\u{A0}", 1), 2, 1, "U+00A0" },
                { "0" .. clean, 1, 1, "expected a header" },
                { "Sample\n" .. clean, 1, 1, "found 'Sample'" },
                { clean .. "1\n", lines + 1, 1, "extra data" },
            }) do
                local ok, message, detail = puzzle:validate(case[1])
                assert.same({ nil, case[2], case[3] }, { ok, detail.line, detail.column }, message)
                assert.matches(case[4], message, 1, true)
            end
        end)
    end

    it("ends on endless input", function()
        local shell = require("spec.support.shell")
        local run = shell.run("{ echo 5; yes 0 0 0 0 0; } | " .. shell.gridwit_line .. " validate robot")
        assert.equal(1, run.code)
        assert.matches("line 7, column 1: found '0', expected no extra data", run.stderr, 1, true)
    end)

    it("names the place and the rule", function()
        for _, case in ipairs({
            { "2048", "2 2\n2 2\n4 4\n", "^line 1, column 2: found a space, expected a line end: .*header" },
            { "2048", "[[2, 2], [4, 4]]\n", "^line 1, column 1: found '%[', expected '2'" },
            { "2048", "2\n2  2\n4 4\n", "^line 2, column 3: found a space, expected '2'" },
            { "2048", "2\n2 16.0\n4 4\n", "^line 2, column 5: found '.0'" },
            { "2048", "2\n2 2\n1024 2048\n", "^line 3, column 6: the judge allows only .* not 2048" },
            { "2048", "1 2\n2 2\n", "^line 1, column 1: .*square" },
            { "jump", "1 2\n1h\n", "^line 2, column 2: found 'h', expected 'H'" },
            { "jump", "1 2\n1 2\n", "^line 2, column 2: found a space" },
            { "robot", "2\n0 0\n0 0\n", "^line 1, column 1: the judge allows 5..100 rows" },
            { "sliding", "3 3\n1 2 3\n4 5 6\n7 8 0\n", "^line 1, column 4: found 2 cells" },
        }) do
            assert.matches(case[3], (select(2, gridwit.puzzle(case[1]):validate(case[2]))))
        end
    end)
end)
