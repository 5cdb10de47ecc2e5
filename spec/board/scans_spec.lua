local gridwit = require("gridwit")
local raises = require("spec.support.raises")

local function collect(iterator)
    local items = {}
    for row, col, value in iterator do
        items[#items + 1] = { row, col, value }
    end
    return items
end

local function is_positive(value)
    return value > 0
end

describe("scanning a board", function()
    local board
    before_each(function()
        board = gridwit.board({ { 0, 256, -1 }, { 256, 0, 3 } })
    end)

    it("picks cells by a value, a list or a test", function()
        assert.same({ { 1, 2 }, { 2, 1 } }, board:cells(256))
        assert.same({ { 1, 3 }, { 2, 3 } }, board:cells_except({ 0, 256 }))
        assert.same({ { 1, 2, 256 }, { 2, 1, 256 }, { 2, 3, 3 } }, collect(board:each(is_positive)))
        assert.same(
            { 6, 6, 6, 2, 0 },
            { #board:cells(), #collect(board:each()), board:count(), board:count(0), board:count({}) }
        )
        assert.same({ 2, 3 }, { board:find({ -1, 3 }, { 1, 3 }) })
    end)

    it("sums, and finds the first least and greatest", function()
        assert.same({ 514, 515 }, { board:sum(), board:sum(is_positive) })
        assert.same({ { -1, 1, 3 }, { 256, 1, 2 } }, { { board:min() }, { board:max() } })
        assert.same({ { 3, 2, 3 }, {} }, { { board:min(is_positive) }, { board:max(7) } })
        raises("too large", board.sum, gridwit.board(1, 2, math.maxinteger))
    end)

    it("fills in place, and maps to a new board", function()
        assert.equal(gridwit.board("9 256 -1\n256 9 1000000"), board:map({ [0] = 9, [3] = 1000000 }))
        local numbered = board:map(function(value, row, col)
            return value * 100 + row * 10 + col
        end)
        assert.equal(gridwit.board("11 25612 -87\n25621 22 323"), numbered)
        board:fill(1, is_positive):fill(2, { 1, 1 }):fill(70000, { { 2, 2 }, { 2, 3 } }):fill(4, -1):fill(5, {})
        assert.equal(gridwit.board("2 1 4\n1 70000 70000"), board)
    end)

    it("iterates over neighbours", function()
        assert.same({ { 2, 1, 256 }, { 1, 2, 256 } }, collect(board:neighbours(1, 1)))
        assert.equal(5, #collect(board:neighbours({ 1, 2 }, 8)))
        assert.same({ { 2, 3, 3 }, { 2, 1, 256 } }, collect(board:neighbours(1, 1, { { 1, 2 }, "up", "down" })))
        for _, name in ipairs(gridwit.DIRECTIONS) do
            local row, col = gridwit.board(3, 3):neighbours(2, 2, { name })()
            assert.same(gridwit.OFFSETS[name], { row - 2, col - 2 })
        end
    end)

    it("lets an iterator outlive its coroutine", function()
        local iterator = coroutine.wrap(board.each)(board, is_positive)
        collectgarbage()
        assert.equal(3, #collect(iterator))
    end)

    it("refuses wrong arguments, and changes nothing", function()
        local before = board:copy()
        raises("values must be an integer, a list of integers or a function, not a string", board.count, board, "#")
        raises("values must be a list", board.cells, board, { [0] = true })
        raises("each value in the list must be an integer", board.sum, board, { { 1, 1 } })
        raises("row 3 is out of range", board.fill, board, 1, { { 1, 1 }, { 3, 1 } })
        raises("where must be a cell", board.fill, board, 1, nil)
        raises("returns must be an integer, not nil", board.map, board, function() end)
        raises("steps must be 4, 8 or a list of offsets, not 6", board.neighbours, board, 1, 1, 6)
        assert.equal(before, board)
    end)
end)
