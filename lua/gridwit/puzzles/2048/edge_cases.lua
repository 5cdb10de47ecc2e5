-- Edge cases, in each variant's own tiles, small ones first.
local core = require("gridwit.core")
local mistakes = require("gridwit.puzzles.2048.mistakes")
local sketches = require("gridwit.puzzles.2048.sketches")
local styles = require("gridwit.puzzles.2048.styles")
local tables = require("gridwit.support.tables")

local edge_cases = {}

---Boards whose whole answer lies in the last cells, where arrays and loops that are one short go wrong.
---@param variant gridwit.merge.Variant
---@param size { rows: integer, cols: integer }
---@param top integer
---@return integer[][][]
local function far_corners(variant, size, top)
    local group = variant.rules.group
    local function in_last_row(keep)
        return core.grid.new(size.rows, size.cols):map(function(_, row, col)
            return row == size.rows and keep(col) and top or 0
        end)
    end
    local thawing = styles.frozen(variant, core.random.new(1), size)
    for col = math.max(1, size.cols - group + 1), size.cols do
        thawing[size.rows][col] = top
    end
    return {
        in_last_row(function(col)
            return col == size.cols
        end),
        in_last_row(function(col)
            return col < group or col == size.cols
        end),
        in_last_row(function()
            return true
        end),
        thawing,
    }
end

---A full board on which the top tiles line up only when a merge at the other end of the first row pulls it along, so
---that the whole of the longest line must be moved rightly.
---@param variant gridwit.merge.Variant
---@param size { rows: integer, cols: integer }
---@return integer[][]
local function long_pull(variant, size)
    local ladder, group = styles.ladder(variant), variant.rules.group
    return core.grid.new(size.rows, size.cols):map(function(_, row, col)
        local rung = (row + col) % 2 * 2 + 1
        if row <= group and col == (row == 1 and 1 or group) then
            rung = #ladder
        elseif row == 1 and col > size.cols - group then
            rung = 2
        end
        return ladder[math.min(rung, #ladder)]
    end)
end

---The highest answers, and the boards that take searches longest.
---@param variant gridwit.merge.Variant
---@param size { rows: integer, cols: integer }
---@return (integer[][]|gridwit.Board)[]
local function extremes(variant, size)
    local ladder, random = styles.ladder(variant), core.random.new(2)
    return {
        styles.frozen(variant, random, size),
        styles.scatter(random, size, 1, { ladder[1] }),
        styles.scatter(random, size, 1, { ladder[#ladder] }),
        styles.scatter(random, size, 1, styles.rungs(ladder, #ladder, 3)),
        styles.scatter(random, size, 1, styles.rungs(ladder, 4, 4)),
        styles.scatter(random, size, 0.4, styles.rungs(ladder, 4, 4)),
        (styles.scatter(random, size, 1, ladder)),
    }
end

---@param variant gridwit.merge.Variant
---@return integer[][][]
function edge_cases.list(variant)
    local ladder, boards, seen = styles.ladder(variant), {}, {}
    local function add(made, turns)
        local board = type(made) == "table" and core.grid.from(made) or made
        for _ = 1, turns do
            local key = tostring(board)
            boards[#boards + 1] = not seen[key] and board:totable() or nil
            seen[key], board = true, board:rotated()
        end
    end
    local function add_each(list, turns)
        for _, made in ipairs(list) do
            add(made, turns)
        end
    end
    add_each({ { { ladder[1] } }, { { ladder[#ladder] } } }, 1)
    add_each(sketches.boards(ladder), 4)
    for _, exposed in ipairs(mistakes.exposed(variant)) do
        add(exposed.board, 4)
    end
    add_each(extremes(variant, styles.nearest_size(variant, 4)), 1)
    local largest = styles.nearest_size(variant, math.maxinteger)
    add_each(far_corners(variant, largest, ladder[#ladder]), 2)
    add(long_pull(variant, largest), 4)
    add_each(extremes(variant, largest), 1)
    return tables.sort_by(boards, rawlen)
end

return edge_cases
