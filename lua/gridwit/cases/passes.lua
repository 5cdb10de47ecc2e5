-- The ways to make an instance simpler. A pass offers edits, boldest first, as a function and its arguments after the
-- rows: nothing is built until it is tried, so a pass can cheaply be taken up again where it left off.
local edits = require("gridwit.cases.edits")
local simplicity = require("gridwit.cases.simplicity")

---@alias gridwit.Pass fun(rows: integer[][], space: gridwit.Cases, offer: fun(edit: function, ...))

local passes = {}

local SMALL_BOARD = 36 -- Cells. Up to this, every pair of them is tried.

---Half the length, a quarter, and so on down to 1.
---@param length integer
---@return fun(): integer?
local function halvings(length)
    return function()
        length = length > 1 and (length + 1) // 2 or 0
        return length > 0 and length or nil
    end
end

---Where runs of this many start. The last one reaches the end.
---@param length integer
---@param count integer
---@return integer[]
local function starts(length, count)
    local found = { length - count + 1 }
    for first = 1, length - count, count do
        found[#found + 1] = first
    end
    return found
end

---@param length integer
---@param least integer
---@param visit fun(first: integer, count: integer)
local function each_run(length, least, visit)
    for count in halvings(2 * (length - least)) do
        for _, first in ipairs(starts(length, count)) do
            visit(first, count)
        end
    end
end

---Drops runs of rows, columns or blocks. A square loses the same rows as columns.
---@type gridwit.Pass
local function drop_runs(rows, space, offer)
    each_run(#rows, space.least.rows, function(first, count)
        offer(edits.drop, first, count, first, space.square and count or 0)
    end)
    each_run(#rows[1], space.square and #rows or space.least.cols, function(first, count)
        offer(edits.drop, 1, 0, first, count)
    end)
end

---@param pass gridwit.Pass
---@param is_single fun(...): boolean is given an edit's arguments
---@return gridwit.Pass # that offers only those edits
local function only(pass, is_single)
    return function(rows, space, offer)
        pass(rows, space, function(edit, ...)
            if is_single(...) then
                offer(edit, ...)
            end
        end)
    end
end

---Drops any row of a square with any column.
---@type gridwit.Pass
local function drop_crosses(rows, space, offer)
    if space.square and #rows > space.least.rows then
        for shift = 1, #rows - 1 do
            for row = 1, #rows do
                offer(edits.drop, row, 1, (row + shift - 1) % #rows + 1, 1)
            end
        end
    end
end

---Drops two rows or blocks that only make sense together.
---@type gridwit.Pass
local function drop_pairs(rows, space, offer)
    local function drop_both(from, first, second)
        return edits.drop(edits.drop(from, second, 1, 1, 0), first, 1, 1, 0)
    end
    if not space.square and #rows - 2 >= space.least.rows and #rows <= SMALL_BOARD then
        for first = 1, #rows do
            for second = first + 1, #rows do
                offer(drop_both, first, second)
            end
        end
    end
end

---@type gridwit.Pass
local function games_own(rows, space, offer)
    if space.game.shrink then
        for candidate in space.game.shrink(rows) do
            offer(function()
                return candidate
            end)
        end
    end
end

---Empties large squares of cells, then smaller ones, then single cells.
---@type gridwit.Pass
local function clear_areas(rows, space, offer)
    local empty = simplicity.ladder(space.game, rows).values[1]
    local function clear()
        return empty
    end
    if space.game.kind == "board" then
        for side in halvings(2 * math.max(#rows, #rows[1])) do
            for top = 1, #rows, side do
                for left = 1, #rows[1], side do
                    if side > 1 or rows[top][left] ~= empty then
                        offer(edits.map_area, top, left, top + side - 1, left + side - 1, clear)
                    end
                end
            end
        end
    end
end

---The ranks to try in place of one: the two lowest, the one halfway, and the one just below.
---@param rank integer
---@return fun(): integer?
local function lower_ranks(rank)
    local choices, index = {}, 0
    for _, lower in ipairs({ 1, 2, (rank + 2) // 2, rank - 1 }) do
        if lower < rank and lower > (choices[#choices] or 0) then
            choices[#choices + 1] = lower
        end
    end
    return function()
        index = index + 1
        return choices[index]
    end
end

---Lowers many tiles at once, which keeps equal ones equal: all from some value up, or all of one value.
---@type gridwit.Pass
local function lower_together(rows, space, offer)
    local ladder = simplicity.ladder(space.game, rows)
    local function lower(least, most, steps)
        return function(value)
            local rank = ladder.ranks[value]
            return rank >= least and rank <= most and ladder.values[rank - steps] or value
        end
    end
    for _, value in ipairs(edits.values(rows)) do
        local rank = ladder.ranks[value]
        for target in lower_ranks(rank) do
            offer(edits.map, lower(rank, math.huge, rank - target))
            offer(edits.map, lower(rank, rank, rank - target))
        end
    end
end

---@type gridwit.Pass
local function lower_each(rows, space, offer)
    local ladder = simplicity.ladder(space.game, rows)
    for row, cells in ipairs(rows) do
        for col, value in ipairs(cells) do
            for target in lower_ranks(ladder.ranks[value]) do
                offer(edits.set, row, col, ladder.values[target])
            end
        end
    end
end

---Moves tiles towards the top left, which frees lines to be dropped.
---@type gridwit.Pass
local function move_tiles(rows, space, offer)
    local width, cells = #rows[1], space.game.kind == "board" and #rows * #rows[1] or 0
    for cell = 1, cells - 1 do
        local row, col = cell // width + 1, cell % width + 1
        for earlier = cells <= SMALL_BOARD and 0 or math.max(0, cell - width), cell - 1 do
            local other_row, other_col = earlier // width + 1, earlier % width + 1
            local near = cells <= SMALL_BOARD or earlier == cell - 1 or earlier == cell - width
            if near and rows[row][col] ~= rows[other_row][other_col] then
                offer(edits.swap, row, col, other_row, other_col)
            end
        end
    end
end

local drop_lines = only(drop_runs, function(_, row_count, _, col_count)
    return math.max(row_count, col_count) == 1
end)
local clear_tiles = only(clear_areas, function(top, _, bottom)
    return top == bottom
end)

---Those that make the most of a few runs.
passes.QUICK = { drop_runs }
passes.DROPPING = { drop_runs, clear_areas }
---When none of these can do anything, no row, column, block or tile can go: shrinking has finished.
passes.REMOVING = { drop_runs, games_own, clear_areas, drop_crosses, lower_together, lower_each }
---The fewest that show the same.
passes.SINGLE = { drop_lines, clear_tiles, drop_crosses }
passes.REARRANGING = { move_tiles, drop_pairs }

return passes
