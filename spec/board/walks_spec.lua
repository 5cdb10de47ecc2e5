local core = require("gridwit.core")
local gridwit = require("gridwit")
local raises = require("spec.support.raises")

local SIDES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }
local KING = { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 }, table.unpack(SIDES) }

---Every step that the walk allows, as two cells.
local function links(rows, walk)
    local found = {}
    for row, cells in ipairs(rows) do
        for col, from in ipairs(cells) do
            for _, step in ipairs(walk.steps == 8 and KING or walk.steps or SIDES) do
                local to = (rows[row + step[1]] or {})[col + step[2]]
                local allowed = to
                    and (not walk.through or walk.through(to))
                    and (not walk.joins or walk.joins(from, to))
                if allowed and (walk.through or walk.joins or from == to) then
                    found[#found + 1] = { { row, col }, { row + step[1], col + step[2] } }
                end
            end
        end
    end
    return found
end

---Lowers the number at each link's end to that at its start plus the cost, until nothing changes. -1 is no number.
local function relax(numbers, steps, cost)
    repeat
        local changed = false
        for _, link in ipairs(steps) do
            local from, to = numbers[link[1]], numbers[link[2]]
            if from >= 0 and (to < 0 or from + cost < to) then
                numbers[link[2]], changed = from + cost, true
            end
        end
    until not changed
    return numbers
end

local function naive_regions(board, walk)
    local firsts = board:map(function(value, row, col)
        return (not walk.through or walk.through(value)) and row * 100 + col or -1
    end)
    local both_ways, labels, sizes = {}, { [-1] = 0 }, {}
    for _, link in ipairs(links(board:totable(), walk)) do
        if firsts[link[1]] >= 0 then
            table.move({ link, { link[2], link[1] } }, 1, 2, #both_ways + 1, both_ways)
        end
    end
    for _, _, first in relax(firsts, both_ways, 0):each() do
        if not labels[first] then
            sizes[#sizes + 1] = firsts:count(first)
            labels[first] = #sizes
        end
    end
    return firsts:map(labels), sizes
end

local function is_open(value)
    return value ~= 1
end

local function climbs_gently(from, to)
    return to <= from + 1
end

describe("walking on a board", function()
    it("agrees with relaxing every step until nothing changes", function()
        local random = core.random.new(5)
        for _ = 1, 300 do
            local rows, cols = random:integer(1, 13), random:integer(1, 13)
            local board = random:board(rows, cols, { 0, 0, 1, 2, random:pick({ 0, 256, 1 << 40 }) })
            local walk = {
                steps = random:pick({ false, 8, { { 1, 2 }, { 0, -1 }, { 0, 0 } } }) or nil,
                through = random:chance(0.5) and is_open or nil,
                joins = random:chance(0.5) and climbs_gently or nil,
            }
            local from = random:pick({ 2, { rows, 1 }, { { 1, 1 }, { rows, cols }, { 1, 1 } } })
            local starts = gridwit.board(rows, cols, -1):fill(0, from == 2 and board:cells(2) or from)
            local expected = relax(starts, links(board:totable(), walk), 1)
            assert.equal(expected, board:distances(from, walk))
            assert.same({ naive_regions(board, walk) }, { board:regions(walk) })
            local reached, flooded = expected:cells_except(-1), board:copy()
            assert.equal(#reached, flooded:flood(from, 999, walk))
            assert.equal(board:fill(999, reached), flooded)
        end
    end)

    it("sums under labels", function()
        local board = gridwit.board({ "120", "034" })
        assert.same({ 3, 0, 7 }, board:sums(gridwit.board({ "110", "#33" })))
        assert.same({}, board:sums(gridwit.board(2, 3)))
        raises("differ in size", board.sums, board, gridwit.board(3, 2))
        raises("a label is more than", board.sums, board, gridwit.board(2, 3, 7))
    end)

    it("goes along a line to the edge", function()
        local board = gridwit.board({ "123", "456", "789" })
        local function line(...)
            local seen = {}
            for row, col, value in board:along(...) do
                seen[#seen + 1] = ("%d,%d=%d"):format(row, col, value)
            end
            return table.concat(seen, " ")
        end
        assert.equal("2,2=5 2,1=4", line(2, 3, "left"))
        assert.equal("2,2=5 1,3=3", line({ 3, 1 }, { -1, 1 }))
        assert.equal("", line(1, 1, "up"))
        raises("direction expected", line, 1, 1)
        raises("goes nowhere", line, 1, 1, { 0, 0 })
    end)

    it("sums each cell's neighbours", function()
        local board = gridwit.board({ { 1, 2, 4 }, { 8, 16, 127 } })
        assert.equal(gridwit.board({ { 10, 21, 129 }, { 17, 137, 20 } }), board:neighbour_sums())
        assert.equal(gridwit.board({ { 26, 156, 145 }, { 19, 142, 22 } }), board:neighbour_sums(8))
        assert.equal(gridwit.board({ { 2, 4, 0 }, { 16, 127, 0 } }), board:neighbour_sums({ "right" }))
        raises("too large", board.neighbour_sums, gridwit.board(2, 2, math.maxinteger))
    end)

    it("never takes one pair of values for another", function()
        local function is_odd_pair(from, to)
            return (from * from + 3 * to) % 7 < 3
        end
        for from = -130, 130, 3 do
            local board = gridwit.board(3, 261, from):map(function(value, row, col)
                return row == 2 and value or col - 131
            end)
            local starts = board
                :map(function(_, row)
                    return row
                end)
                :cells(2)
            for _, col, steps in
                board:distances(starts, { joins = is_odd_pair, steps = { "up" } }):crop(1, 1, 1, 261):each()
            do
                assert(is_odd_pair(from, col - 131) == (steps == 1))
            end
        end
    end)

    it("lets a callback walk, widen the board or raise", function()
        local board = gridwit.board(3, 3)
        local expected = board:distances({ 1, 1 })
        local function meddle()
            board:set(3, 3, 1 << 40)
            return board:distances({ 2, 2 }):max() == 2
        end
        assert.equal(expected, board:distances({ 1, 1 }, { joins = meddle }))
        assert.is_false(pcall(board.flood, board, { 1, 1 }, 5, { joins = error }))
        assert.equal(expected, board:fill(0, 1 << 40):distances({ 1, 1 }))
    end)

    it("refuses wrong arguments", function()
        local board = gridwit.board(2, 2)
        raises("unknown key 'trough' in options", board.regions, board, { trough = 0 })
        raises("table of options expected", board.distances, board, 1, 1)
        raises("from must be a cell", board.distances, board)
        raises("column 3 is out of range", board.flood, board, { 1, 3 }, 1)
        raises("joins must be a function", board.regions, board, { joins = true })
    end)
end)
