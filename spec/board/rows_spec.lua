local gridwit = require("gridwit")
local raises = require("spec.support.raises")

---A board in much use is indexed another way, so these hold for both.
for _, uses in ipairs({ 0, 300 }) do
    describe(("a board that was used %d times"):format(uses), function()
        local board
        before_each(function()
            board = gridwit.board({ { 1, 2, 3 }, { 4, 5, 6 } })
            for _ = 1, uses do
                board:get(1, 1)
            end
        end)

        it("reads and writes by row and by cell", function()
            local row = board[2]
            board[1][2], board[{ 2, 1 }] = 1 << 40, -7
            board:set({ 2, 3 }, 9)
            assert.same({ { 1, 1 << 40, 3 }, { -7, 5, 9 } }, board:totable())
            assert.same({ -7, 9, 5, 3 }, { row[1], board[{ 2, 3 }], board:get({ 2, 2 }), board[1.0][3.0] })
            assert.same({}, { board[0], board[3], row[0], row[4], board[{ 1, 4 }], board.missing })
            assert.same({ true, false, false }, { board:inside(2, 3), board:inside({ 3, 1 }), board:inside(1, 0) })
        end)

        it("is measured and iterated as a list of lists", function()
            for _, iterate in ipairs({ ipairs, pairs }) do
                local rows = {}
                for row, cells in iterate(board) do
                    rows[row] = {}
                    for col, value in iterate(cells) do
                        rows[row][col] = value
                    end
                end
                assert.same(board:totable(), rows)
            end
            assert.same(
                { 2, 3, "4,5,6", "1 2 3" },
                { #board, #board[1], table.concat(board[2], ","), tostring(board[1]) }
            )
            assert.same({ true, false }, { board[1] == board:copy()[1], board[1] == board[2] })
            assert.equal(gridwit.board({ "123", "456" }), board)
        end)

        it("lives as long as one of its rows, and no longer", function()
            local row, weak = board[2], setmetatable({ board }, { __mode = "v" })
            board = nil
            collectgarbage()
            assert.equal(6, row[3])
            row = nil -- luacheck: ignore 311
            collectgarbage()
            assert.is_nil(weak[1])
        end)

        it("raises for what it cannot do", function()
            for code, pattern in pairs({
                ["board[1][4] = 0"] = "column 4 is out of range 1..3",
                ["board[{ 3, 1 }] = 0"] = "row 3 is out of range 1..2",
                ["board[1][1] = '7'"] = "must be an integer, not a string",
                ["board[1][1] = nil"] = "must be an integer, not nil",
                ["board[1] = { 1, 2, 3 }"] = "only a board's cells can be assigned to",
                ["board.name = 1"] = "only a board's cells can be assigned to",
                ["return board[1.5]"] = "a row must be an integer, not 1.5",
                ["return board[1][nil]"] = "a column must be an integer, not nil",
                ["return board[{ row = 1, col = 1 }]"] = "a cell must be { row, col }",
            }) do
                local _, message = pcall(load(code, "=script", "t", { board = board }) --[[@as function]])
                assert.matches("^script:1: .*" .. pattern, message)
            end
        end)
    end)
end

describe("gridwit.board", function()
    it("fills with a value", function()
        assert.same({ { 700, 700 } }, gridwit.board(1, 2, 700):totable())
        raises("value must be an integer", gridwit.board, 1, 2, "x")
    end)

    it("reads strings", function()
        local symbols = { S = 5, ["."] = 0, ["█"] = -1, ["1"] = 100 }
        for _, text in ipairs({ { "S.█", "12." }, "S.█\r\n12.\r\n", "\n  S.█\n  12.\n  ", "S . █\n1 2 ." }) do
            assert.same({ { 5, 0, -1 }, { 100, 2, 0 } }, gridwit.board(text, symbols):totable())
        end
        assert.same({ { 3, 3 }, { 3, 1 } }, gridwit.board("  \n 1\n", { [" "] = 3 }):totable())
        local board = gridwit.board({ { -1, -2, 0 }, { 1024, -5, 7 } })
        assert.equal(board, gridwit.board(tostring(board)))
    end)

    it("refuses strings that are no board", function()
        raises("rows%[2%]%[1%]: found 'x', which is not among the symbols", gridwit.board, "12\nx4")
        raises("rows%[1%]%[1%]: found '99999999999999999999'", gridwit.board, "99999999999999999999 1")
        raises("rows%[2%]: found 0 values, expected 2", gridwit.board, "12\n\n34")
        raises("rows%[2%] must be a string", gridwit.board, { "12", { 3, 4 } })
        raises("one character", gridwit.board, "12", { ab = 1 })
        raises("at least one integer", gridwit.board, "")
    end)
end)

describe("a board's shape", function()
    local board = gridwit.board({ "123", "456" })

    it("flips, turns and crops", function()
        assert.equal(gridwit.board("456\n123"), board:flipped())
        assert.equal(gridwit.board("321\n654"), board:mirrored())
        local turned = board
        for quarters = 0, 5 do
            assert.equal(turned, board:rotated(quarters))
            assert.equal(turned, board:rotated(quarters - 8))
            turned = turned:rotated()
        end
        assert.equal(gridwit.board("23\n56"), board:crop(1, 2, 2, 3))
        assert.equal(gridwit.board("45"), board:crop({ 2, 1 }, { 2, 2 }))
        raises("top left corner", board.crop, board, 1, 3, 2, 2)
        raises("row 3 is out of range", board.crop, board, 1, 1, 3, 3)
    end)

    it("has a key that depends on its size and values alone", function()
        local widened = board:copy():fill(1 << 40, 1):fill(1, 1 << 40)
        assert.equal(board:key(), widened:key())
        local keys = {}
        for _, text in ipairs({ "00\n00", "0000", "0\n0\n0\n0", "257 257", "1111", "11", "1 257" }) do
            local key = gridwit.board(text):key()
            assert.is_nil(keys[key], text)
            keys[key] = true
        end
    end)
end)

describe("a list", function()
    it("is iterated row by row", function()
        local list, rows = require("gridwit.core").grid.from({ { 1, 2 }, { 3, 4 } }, "list", 2), {}
        for index, row in ipairs(list) do
            rows[index] = row
        end
        assert.same({ { 1, 2 }, { 3, 4 } }, rows)
    end)
end)
