-- Random changes to an instance. What they give may be illegal: gridwit.Cases sorts that out.
local edits = require("gridwit.cases.edits")
local games = require("gridwit.puzzle.game")
local tables = require("gridwit.support.tables")

---@alias gridwit.Mutation fun(random: gridwit.Random, rows: integer[][], space: gridwit.Cases): integer[][]

local mutate = {}

---@param random gridwit.Random
---@param rows integer[][]
---@return integer row
---@return integer col
local function any_cell(random, rows)
    return random:integer(1, #rows), random:integer(1, #rows[1])
end

---@type gridwit.Mutation
local function repaint(random, rows, space)
    local row, col = any_cell(random, rows)
    local value, values = rows[row][col], space.game.limits.values
    if not values then
        return edits.set(rows, row, col, value + random:pick({ -2, -1, 1, 2 }))
    end
    return edits.set(rows, row, col, random:chance(0.3) and values[1] or random:pick(values))
end

---@type gridwit.Mutation
local function copy_cell(random, rows)
    local row, col = any_cell(random, rows)
    return edits.set(rows, row, col, random:pick(random:pick(rows)))
end

---@type gridwit.Mutation
local function nudge(random, rows)
    local row, col = any_cell(random, rows)
    local down = random:integer(0, 1)
    return edits.swap(rows, row, col, math.min(row + down, #rows), math.min(col + 1 - down, #rows[1]))
end

---@type gridwit.Mutation
local function swap_cells(random, rows)
    local row, col = any_cell(random, rows)
    return edits.swap(rows, row, col, any_cell(random, rows))
end

---@type gridwit.Mutation
local function swap_rows(random, rows)
    return edits.swap_rows(rows, random:integer(1, #rows), random:integer(1, #rows))
end

---@type gridwit.Mutation
local function games_own(random, rows, space)
    local game = space.game
    local instance = game.mutate and games.admitted(game, rows)
    local changed = instance
        and game.mutate(random, instance, {
            rows = #rows,
            cols = #rows[1],
            style = game.styles[1],
            styled = false,
            least = 0,
            most = math.maxinteger,
            charge = function() end,
            seconds_left = space.solve_seconds,
        })
    changed = changed and games.instance(game, changed)
    return changed and changed:totable() or repaint(random, rows, space)
end

---@type gridwit.Mutation
local function transpose(_, rows, space)
    return assert(games.instance(space.game, rows)):transposed():totable()
end

---@type gridwit.Mutation
local function turn(_, rows, space)
    return assert(games.instance(space.game, rows)):rotated():totable()
end

---@type gridwit.Mutation
local function stretch(random, rows, space)
    local row, col = any_cell(random, rows)
    return edits.stretch(rows, row, space.game.kind == "board" and col or nil)
end

---Moves every value but the simplest some way up or down the judge's list, which keeps equal cells equal.
---@type gridwit.Mutation
local function shift_values(random, rows, space)
    local values = space.game.limits.values or {}
    local ranks, shift = tables.positions(values), random:integer(-#values, #values)
    return edits.map(rows, function(value)
        local rank = ranks[value] or 1
        return rank > 1 and values[math.max(2, math.min(#values, rank + shift))] or value
    end)
end

local SMALL = {
    board = { repaint, repaint, copy_cell, nudge, nudge, swap_cells, games_own },
    list = { repaint, repaint, swap_rows, games_own },
}
local SWEEPING = { board = { transpose, transpose, turn, stretch, shift_values, swap_rows }, list = { stretch } }

---Changes a few cells, and keeps the size.
---@type gridwit.Mutation
function mutate.slightly(random, rows, space)
    for _ = 1, random:pick({ 1, 1, 2, 3 }) do
        rows = random:pick(SMALL[space.game.kind])(random, rows, space)
    end
    return rows
end

---@type gridwit.Mutation
function mutate.freely(random, rows, space)
    local sweeping = random:chance(0.5)
    if sweeping then
        rows = random:pick(SWEEPING[space.game.kind])(random, rows, space)
    end
    return sweeping and random:chance(0.5) and rows or mutate.slightly(random, rows, space)
end

---Splits what must go from a side into a run anywhere, or into one at each end.
---@param random gridwit.Random
---@param length integer
---@param kept integer
---@return integer first of the run
---@return integer count in the run
---@return integer tail dropped from the end
local function choose_cut(random, length, kept)
    local excess = math.max(0, length - kept)
    if random:chance(0.5) then
        return random:integer(1, length - excess + 1), excess, 0
    end
    local head = random:integer(0, excess)
    return 1, head, excess - head
end

---Cuts an instance down to a size, in some place.
---@param random gridwit.Random
---@param rows integer[][]
---@param size gridwit.Size
---@return integer[][]
function mutate.cut(random, rows, size)
    local row, row_count, row_tail = choose_cut(random, #rows, size.rows)
    local col, col_count, col_tail = choose_cut(random, #rows[1], size.cols)
    rows = edits.drop(rows, #rows - row_tail + 1, row_tail, #rows[1] - col_tail + 1, col_tail)
    return edits.drop(rows, row, row_count, col, col_count)
end

return mutate
