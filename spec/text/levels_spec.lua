-- The formats that collections of levels are kept in.
local free = require("spec.text.free")
local read = require("spec.text.reading")

describe("ragged rows with spaces in them", function()
    local crates =
        free({ header = "none", ragged = true, symbols = { [" "] = 0, ["#"] = 1, ["@"] = 2 }, aliases = { ["-"] = 0 } })
    local ROWS = { { 0, 1, 1 }, { 1, 0, 2 }, { 1, 0, 0 } }

    it("are filled out, and written with no alias and no trailing space", function()
        for _, text in ipairs({
            " ##\n# @\n#\n",
            "-##\r\n#-@\r\n#--",
            "; 12\n'A title'\n \n ##\n# @\n#\nAuthor: A. N. Other\n\n",
            '[" ##", "# @", "#"]',
        }) do
            assert.same({ rows = ROWS, warnings = {} }, read(crates, text), text)
        end
        assert.equal(" ##\n# @\n#\n", crates:format(ROWS))
    end)

    it("read back whatever their edges hold", function()
        local random = require("gridwit.core").random.new(1)
        for _ = 1, 300 do
            local board = random:board(random:integer(1, 3), random:integer(1, 3), { 0, 0, 1 })
            assert.equal(board, crates:parse(crates:format(board)), crates:format(board))
        end
    end)

    it("come in collections, with notes between", function()
        local levels = crates:parse_all("; A set\n\n1\n##\n#@\nTitle: One\n\n; 2\n##\n#x#\n\n'Third'\n @\n")
        assert.same({ { 1, 1 }, { 1, 2 } }, levels[1]:totable())
        assert.matches("^line 10, column 2: found 'x'", levels[2].message)
        assert.same({ 3, { { 0, 2 } } }, { #levels, levels[3]:totable() })
        assert.matches("^line 4, column 1: found a second board.*%-%-all", read(crates, "##\n#@\n\n##\n").message)
    end)
end)

describe("a square on one line", function()
    local cars = free({ header = "none", spaced = false, one_line = true, symbols = { o = 0, A = 1 } })

    it("is cut into rows, without the figures that a database puts beside it", function()
        for _, text in ipairs({ "oooAAoooo", "02 oooAAoooo 14\n", "ooo\nAAo\nooo\n" }) do
            assert.same({ rows = { { 0, 0, 0 }, { 1, 1, 0 }, { 0, 0, 0 } }, warnings = {} }, read(cars, text), text)
        end
        assert.same({ { 1, 2 }, { 3, 0 } }, read(free({ header = "none", one_line = true }), "1 2 3 0").rows)
    end)

    it("is a level of its own on each line", function()
        local text = ("1 " .. ("o"):rep(16) .. " 5\n"):rep(3)
        assert.equal(3, #cars:parse_all(text))
        assert.matches("--all", read(cars, text).message, 1, true)
    end)
end)

describe("a header with the columns first", function()
    it("is read and written so", function()
        local wide, rows = free({ header = "cols-rows" }), { { 1, 2, 3 }, { 4, 5, 6 } }
        assert.equal("3 2\n1 2 3\n4 5 6\n", wide:format(rows))
        assert.same(rows, read(wide, "3 2\n1 2 3\n4 5 6\n").rows)
        assert.same(rows, read(wide, "3,2,\n1,2,3\n4,5,6\n").rows)
    end)
end)
