local gridwit = require("gridwit")
local raises = require("spec.support.raises")

describe("a board", function()
    it("finds values at every width, and the first that is outside a set", function()
        local find_outside = require("gridwit.core").grid.find_outside
        local narrow, wide = gridwit.board({ { 1, -1 }, { 0, -1 } }), gridwit.board({ { 1, 257 }, { 256, 1 } })
        assert.same({ { 1, 2 }, { 2, 2 } }, { { narrow:find(-1) }, { narrow:find(-1, 1, 2) } })
        assert.same({ {}, {}, { 2, 1 } }, { { narrow:find(255) }, { narrow:find(-1, 2, 2) }, { wide:find(256) } })
        assert.same({ 1, 2 }, { find_outside(wide, { true }) })
        assert.same({ 2, 1 }, { find_outside(wide, { true, [257] = true }) })
        assert.same({}, { find_outside(narrow, { true, [0] = true, [-1] = true }) })
    end)

    it("holds any integer, and compares by value", function()
        local board = gridwit.board(2, 3)
        for _, value in ipairs({ -128, 128, 1 << 15, 1 << 31, math.mininteger, 0 }) do
            board:set(2, 3, value)
            assert.same({ { 0, 0, 0 }, { 0, 0, value } }, board:totable())
        end
        assert.equal(gridwit.board(2, 3), board)
        assert.not_equal(gridwit.board(3, 2), board)
        assert.is_false(board == io.stdout)
    end)

    it("turns, transposes and copies", function()
        local board = gridwit.board({ { 1, 2, 3 }, { 4, gridwit.WALL, gridwit.HOLE } })
        assert.equal("4 1\n# 2\nH 3", tostring(board:rotated()))
        assert.equal("1 4\n2 #\n3 H", tostring(board:transposed()))
        local copy = board:copy()
        copy:set(1, 1, 300)
        assert.same({ 1, 300 }, { board:get(1, 1), copy:get(1, 1) })
        local tall = require("gridwit.core").random.new(1):board(150, 70, { 1, 2, 999 })
        assert.equal(tall, tall:rotated():rotated():rotated():rotated())
        assert.equal(tall:get(150, 3), tall:rotated():get(3, 1))
    end)

    it("finds a value's cells in order", function()
        local board = gridwit.board({ { 0, 7 }, { 7, 0 } })
        assert.same({ { 1, 2 }, { 2, 1 }, {} }, { { board:find(7) }, { board:find(7, 1, 2) }, { board:find(7, 2, 1) } })
    end)

    it("is counted at its true size by the collector", function()
        local function kilobytes()
            collectgarbage()
            return collectgarbage("count")
        end
        local before = kilobytes()
        local board = gridwit.board(1024, 1024)
        assert.near(1024, kilobytes() - before, 50)
        board:set(1, 1, 1 << 20)
        assert.near(4096, kilobytes() - before, 50)
        assert.equal(1 << 20, board:get(1, 1))
    end)

    it("names the argument that is wrong", function()
        local board = gridwit.board(2, 2)
        for pattern, call in pairs({
            ["row 3 is out of range"] = { board.get, board, 3, 1 },
            ["column 0 is out of range"] = { board.set, board, 1, 0, 1 },
            ["no integer representation"] = { board.set, board, 1, 1, 0.5 },
            ["gridwit.board expected"] = { board.get, io.stdout, 1, 1 },
            ["row_count must be"] = { gridwit.board, 0, 1 },
            ["col_count must be"] = { gridwit.board, 1, 10001 },
            ["rows%[2%]: found 1 values, expected 2"] = { gridwit.board, { { 1, 2 }, { 3 } } },
            ["rows%[1%]%[2%]: found a string"] = { gridwit.board, { { 1, "2" } } },
            ["at least one integer"] = { gridwit.board, {} },
        }) do
            raises(pattern, table.unpack(call))
        end
    end)

    it("refuses a table whose cells the length operator would miss", function()
        for pattern, rows in pairs({
            ["rows: found an item at %[0%], but a list starts at %[1%]"] = { [0] = { 1 }, { 2 } },
            ["rows%[1%]: found an item at %[0%]"] = { { [0] = 1, 2 }, { [0] = 3, 4 } },
            ["rows%[2%]: found an item at %[%-1%]"] = { { 1 }, { [-1] = 3, 4 } },
            ["rows: found a gap at %[2%], in a list that goes on to %[9%]"] = { { 1 }, [9] = { 2 } },
            ["rows%[1%]: found a gap at %[1%]"] = { { [2] = 1 } },
            ["rows%[2%]: found a gap at %[2%]"] = { { 1, 2, 3 }, { 1, nil, 3 } },
            ["rows%[2%]: found a gap at %[3%]"] = { { 1, 2 }, { 1, 2, [7] = 3 } },
            ["rows: found a field named 'size'"] = { { 1 }, size = 1 },
            ["rows%[2%]: found a field named '2'"] = { { 1, 2 }, { 1, ["2"] = 2 } },
            ["rows%[1%]: found a key that is not an integer"] = { { 1, [1.5] = 2 } },
        }) do
            raises(pattern, gridwit.board, rows)
        end
    end)
end)

describe("a list", function()
    local grid, domino = require("gridwit.core").grid, gridwit.puzzle("domino")

    it("holds any number of rows, of any one length", function()
        local list = grid.from({ { 1, 300 }, { 3, 4 } }, "list", 2)
        assert.same({ "list", 2, { 3, 4 }, "1 300\n3 4" }, { grid.kind(list), #list, list:get(2), tostring(list) })
        assert.equal(list, grid.from(list:totable(), "list", 2))
        assert.not_equal(list, gridwit.board(list:totable()))
        assert.same({ 0, 5 }, { grid.size(grid.from({}, "list", 5)) })
        assert.equal("found 2 values, expected 3", (select(2, grid.from(list:totable(), "list", 3))))
    end)

    it("is refused by the domino family unless its rows are blocks", function()
        local two_wide = grid.from({ { 1, 1 } }, "list", 2)
        raises("rows of 2 values, expected 3", domino.solve, domino, two_wide)
        raises("rows of 2 values, expected 3", domino.solve_all, domino, { two_wide })
        raises("rows of 2 values, expected 3", domino.format, domino, two_wide)
        assert.matches("starts at %[1%]", (select(2, domino:solve({ [0] = { 1, 1, 1 }, { 1, 1, 1 } }))))
    end)
end)
