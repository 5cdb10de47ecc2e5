-- The ways to make an instance simpler. A pass offers candidates, boldest first, as a function and its arguments:
-- nothing is built until it is tried, so a pass can cheaply be taken up again where it left off.
local edits = require("gridwit.cases.edits")
local parts = require("gridwit.cases.parts")
local tables = require("gridwit.support.tables")

---@alias gridwit.Pass fun(instance: gridwit.Instance, space: gridwit.Cases, offer: fun(build: function, ...))

---A pass over one part. What it offers is an edit and that edit's arguments after the rows.
---@alias gridwit.PartPass fun(part: gridwit.Part, offer: fun(edit: function, ...))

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

---Drops runs of rows, columns or items. A square loses the same rows as columns. The shorter side goes first, since it
---takes fewer tries, and each line of it that goes is a long one.
---@type gridwit.PartPass
local function drop_runs(part, offer)
    local rows = part.rows
    local function drop_cols()
        each_run(#rows[1], (part.square or not part.is_grid) and #rows[1] or part.least.cols, function(first, count)
            offer(edits.drop, 1, 0, first, count)
        end)
    end
    if #rows[1] < #rows then
        drop_cols()
    end
    each_run(#rows, part.least.rows, function(first, count)
        offer(edits.drop, first, count, first, part.square and count or 0)
    end)
    if #rows[1] >= #rows then
        drop_cols()
    end
end

---@param pass gridwit.PartPass
---@param is_single fun(...): boolean is given an edit's arguments
---@return gridwit.PartPass # that offers only those edits
local function only(pass, is_single)
    return function(part, offer)
        pass(part, function(edit, ...)
            if is_single(...) then
                offer(edit, ...)
            end
        end)
    end
end

---Drops any row of a square with any column.
---@type gridwit.PartPass
local function drop_crosses(part, offer)
    local rows = part.rows
    if part.square and #rows > part.least.rows then
        for shift = 1, #rows - 1 do
            for row = 1, #rows do
                offer(edits.drop, row, 1, (row + shift - 1) % #rows + 1, 1)
            end
        end
    end
end

---Drops two rows or items that only make sense together.
---@type gridwit.PartPass
local function drop_pairs(part, offer)
    local rows = part.rows
    local function drop_both(from, first, second)
        return (edits.drop(edits.drop(from, second, 1, 1, 0), first, 1, 1, 0))
    end
    if not part.square and #rows - 2 >= part.least.rows and #rows <= SMALL_BOARD then
        for first = 1, #rows do
            for second = first + 1, #rows do
                offer(drop_both, first, second)
            end
        end
    end
end

---Empties large squares of cells, then smaller ones, then single cells.
---@type gridwit.PartPass
local function clear_areas(part, offer)
    local rows = part.rows
    local empty = parts.ladder(part, 1):at(1)
    local function clear()
        return empty
    end
    if part.is_grid then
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
---@type gridwit.PartPass
local function lower_together(part, offer)
    local rows = part.rows
    local ladder = parts.ladder(part, 1)
    local function lower(least, most, steps)
        return function(value)
            local rank = ladder:rank(value) or 1
            return rank >= least and rank <= most and ladder:at(rank - steps) or value
        end
    end
    for _, value in ipairs(part.is_grid and edits.values(rows) or {}) do
        local rank = ladder:rank(value) or 1
        for target in lower_ranks(rank) do
            offer(edits.map, lower(rank, math.huge, rank - target))
            offer(edits.map, lower(rank, rank, rank - target))
        end
    end
end

---@type gridwit.PartPass
local function lower_each(part, offer)
    local rows = part.rows
    local shared = part.is_grid and parts.ladder(part, 1)
    for row, cells in ipairs(part.is_opaque and {} or rows) do
        for col, value in ipairs(cells) do
            local ladder = shared or parts.ladder(part, col)
            for target in lower_ranks(ladder:rank(value) or 1) do
                offer(edits.set, row, col, ladder:at(target))
            end
        end
    end
end

---Moves tiles towards the top left, which frees lines to be dropped.
---@type gridwit.PartPass
local function move_tiles(part, offer)
    local rows = part.rows
    local width, cells = #rows[1], part.is_grid and #rows * #rows[1] or 0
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

---@param part gridwit.Part
---@param edit function
---@param ... any
---@return any
local function apply(part, edit, ...)
    return part.put(edit(part.rows, ...))
end

---@param ... gridwit.PartPass
---@return gridwit.Pass[] # that each go through every part
local function over_parts(...)
    return tables.map({ ... }, function(pass)
        return function(instance, space, offer)
            for _, part in ipairs(parts.of(space.game.input, instance)) do
                if part.rows[1] then
                    pass(part, function(...)
                        offer(apply, part, ...)
                    end)
                end
            end
        end
    end)
end

---@type gridwit.Pass
local function games_own(instance, space, offer)
    if space.game.shrink then
        for candidate in space.game.shrink(instance:totable()) do
            offer(function()
                return candidate
            end)
        end
    end
end

---Those that make the most of a few runs.
passes.QUICK = over_parts(drop_runs)
passes.DROPPING = over_parts(drop_runs, clear_areas)
---When none of these can do anything, no row, column, item or tile can go: shrinking has finished.
passes.REMOVING = over_parts(drop_runs, clear_areas, drop_crosses, lower_together, lower_each)
table.insert(passes.REMOVING, 2, games_own)
---The fewest that show the same.
passes.SINGLE = over_parts(drop_lines, clear_tiles, drop_crosses)
passes.REARRANGING = over_parts(move_tiles, drop_pairs)

return passes
