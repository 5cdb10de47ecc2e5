-- The one mutator: random changes to any instance. What it gives may be illegal, or nil: gridwit.Cases sorts that out.
local domains = require("gridwit.input.domain")
local edits = require("gridwit.cases.edits")
local parts = require("gridwit.cases.parts")
local tables = require("gridwit.support.tables")

---@alias gridwit.Mutation fun(random: gridwit.Random, part: gridwit.Part): integer[][], gridwit.Moved?

local mutate = {}

local OWN_SHARE = 0.15 -- Of changes that are left to the puzzle's own `mutate`, if it has one.
local MAP_VALUES = 8 -- A grid with no more is taken for a map of walls and pieces, and not for one of amounts.
local TRIES = 8

---@param random gridwit.Random
---@param rows integer[][]
---@return integer row
---@return integer col
local function any_cell(random, rows)
    return random:integer(1, #rows), random:integer(1, #rows[1])
end

---Each value on the board is as likely as any other, so that a lone piece is not lost among the floor and the walls.
---@param random gridwit.Random
---@param rows integer[][]
---@return integer row
---@return integer col
local function any_piece(random, rows)
    local wanted, places = random:pick(edits.values(rows)), {}
    for row, values in ipairs(rows) do
        for col, value in ipairs(values) do
            places[#places + 1] = value == wanted and row << 32 | col or nil
        end
    end
    local place = random:pick(places)
    return place >> 32, place & 0xFFFFFFFF
end

---@type gridwit.Mutation
local function repaint(random, part)
    local row, col = any_cell(random, part.rows)
    local value, domain, step = part.rows[row][col], part.domain(col), random:pick({ -2, -1, -1, 1, 1, 2 })
    if not domain then
        return edits.set(part.rows, row, col, value + step)
    elseif domain.count > 12 and random:chance(0.5) then
        return edits.set(part.rows, row, col, domain:at((domain:rank(value) or 1) + step))
    end
    local is_cleared = part.is_grid and random:chance(0.3)
    return edits.set(part.rows, row, col, is_cleared and domain:at(1) or domain:pick_varied(random))
end

---@type gridwit.Mutation
local function copy_cell(random, part)
    local row, col = any_cell(random, part.rows)
    local from = random:pick(part.rows)
    return edits.set(part.rows, row, col, part.is_grid and random:pick(from) or from[col])
end

---Most cells would copy the floor onto the floor, so it looks for one that differs.
---@param place fun(random: gridwit.Random, rows: integer[][]): integer, integer
---@return gridwit.Mutation
local function overwriting(place)
    return function(random, part)
        local row, col = place(random, part.rows)
        local value = part.rows[row][col]
        for _ = 1, TRIES do
            local from_row, from_col = (random:chance(0.3) and any_piece or any_cell)(random, part.rows)
            if part.rows[from_row][from_col] ~= value then
                return edits.set(part.rows, row, col, part.rows[from_row][from_col])
            end
        end
        return repaint(random, part)
    end
end

---@type gridwit.Mutation
local function nudge(random, part)
    local rows, down, way = part.rows, random:integer(0, 1), random:pick({ -1, 1 })
    local row, col = any_piece(random, rows)
    local to_row, to_col = row + way * down, col + way * (1 - down)
    return rows[to_row] and rows[to_row][to_col] and edits.swap(rows, row, col, to_row, to_col) or rows
end

---@type gridwit.Mutation
local function move_piece(random, part)
    local row, col = any_piece(random, part.rows)
    return edits.swap(part.rows, row, col, any_cell(random, part.rows))
end

---@type gridwit.Mutation
local function swap_rows(random, part)
    return edits.swap_rows(part.rows, random:integer(1, #part.rows), random:integer(1, #part.rows))
end

---@type gridwit.Mutation
local function transpose(_, part)
    return edits.transpose(part.rows, false)
end

---@type gridwit.Mutation
local function turn(_, part)
    return edits.transpose(part.rows, true)
end

---@type gridwit.Mutation
local function stretch(random, part)
    local row, col = any_cell(random, part.rows)
    return edits.stretch(part.rows, row, part.is_grid and col or nil)
end

---@type gridwit.Mutation
local function drop_row(random, part)
    return edits.drop(part.rows, random:integer(1, #part.rows), 1, 1, 0)
end

---Moves every value but the simplest some way up or down the domain, which keeps equal cells equal.
---@type gridwit.Mutation
local function shift_values(random, part)
    local domain = part.domain(1)
    local shift = domain and random:integer(-domain.count, domain.count)
    return edits.map(part.rows, function(value)
        local rank = domain and domain:rank(value) or 1
        return domain and rank > 1 and domain:at(math.max(2, rank + shift)) or value
    end)
end

local overwrite, take_piece = overwriting(any_cell), overwriting(any_piece)

local SMALL = {
    grid = { repaint, repaint, repaint, copy_cell, nudge, move_piece },
    map = {
        repaint,
        overwrite,
        overwrite,
        take_piece,
        take_piece,
        nudge,
        move_piece,
        move_piece,
        move_piece,
        move_piece,
        move_piece,
    },
    list = { repaint, repaint, repaint, copy_cell, swap_rows },
    single = { repaint },
    opaque = { swap_rows },
}
local SWEEPING = {
    grid = { transpose, transpose, turn, stretch, shift_values, swap_rows },
    list = { stretch, stretch, drop_row },
    single = { repaint },
    opaque = { stretch, drop_row },
}

---Larger parts are changed more often, but not so that a lone number never is.
---@param random gridwit.Random
---@param list gridwit.Part[]
---@return gridwit.Part?
local function pick_part(random, list)
    local chosen, total = nil, 0
    for _, part in ipairs(list) do
        local weight = part.rows[1] and math.sqrt(#part.rows * #part.rows[1]) or 0
        total = total + weight
        if weight > 0 and (total == weight or random:chance(weight / total)) then
            chosen = part
        end
    end
    return chosen
end

---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance
---@param choices table<string, gridwit.Mutation[]>
---@param times integer
---@param values? integer[] what the cells of the instance's main grid may become
---@return gridwit.Instance?
local function change(random, game, instance, choices, times, values)
    local part, moved = pick_part(random, parts.of(game.input, instance)), nil
    if not part then
        return instance
    elseif values and part.is_grid and part.sets == "size" then
        local domain = domains.of(values)
        part = tables.overlay(part, {
            domain = function()
                return domain
            end,
        })
    end
    local is_single = #part.rows == 1 and part.least.rows == 1 and choices == SMALL
    local kind = part.is_grid and "grid" or part.is_opaque and "opaque" or is_single and "single" or "list"
    local is_map = part.is_grid and (part.domain(1) or { count = math.huge }).count <= MAP_VALUES
    for _ = 1, times do
        part.rows, moved = random:pick(is_map and choices.map or choices[kind])(random, part)
    end
    local changed = part.put(part.rows, moved)
    return changed and (game.input:instance(changed))
end

---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance
---@return gridwit.Instance?
local function by_the_game(random, game, instance)
    local rows, cols = game.input:size(instance)
    local changed = rows > 0
        and game.admit(instance)
        and game.mutate(random, instance, {
            rows = rows,
            cols = cols,
            style = game.styles[1],
            styled = false,
            least = 0,
            most = math.maxinteger,
            charge = function() end,
            seconds_left = function()
                return math.huge
            end,
        })
    return changed and game.input:instance(changed) or nil
end

---Changes a few values, with no help from the puzzle. The size stays.
---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance
---@param values? integer[] what the cells of its main grid may become
---@return gridwit.Instance?
function mutate.generally(random, game, instance, values)
    local changed = change(random, game, instance, SMALL, random:pick({ 1, 1, 1, 1, 2, 3 }), values)
    -- A number that a size depends on is a part like any other.
    local is_resized = changed and not tables.same({ game.input:size(changed) }, { game.input:size(instance) })
    return not is_resized and changed or nil
end

---As `generally`, but now and then by the puzzle's own `mutate`.
---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance
---@return gridwit.Instance?
function mutate.slightly(random, game, instance)
    return game.mutate and random:chance(OWN_SHARE) and by_the_game(random, game, instance)
        or mutate.generally(random, game, instance)
end

---May also turn or stretch it.
---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance
---@return gridwit.Instance?
function mutate.freely(random, game, instance)
    local swept = random:chance(0.5) and change(random, game, instance, SWEEPING, 1)
    return swept and random:chance(0.5) and swept or mutate.slightly(random, game, swept or instance)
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

---@param random gridwit.Random
---@param part gridwit.Part
---@param size gridwit.Size
---@return any # the instance, if this part made it too large
local function cut_part(random, part, size)
    local rows = part.rows
    if part.sets ~= "size" then
        return part.sets and rows[1][1] > size[part.sets] and part.put({ { size[part.sets] } })
    elseif #rows <= size.rows and #(rows[1] or {}) <= size.cols then
        return nil
    end
    local row, row_count, row_tail = choose_cut(random, #rows, size.rows)
    local col, col_count, col_tail = choose_cut(random, #rows[1], size.cols)
    rows = edits.drop(rows, #rows - row_tail + 1, row_tail, #rows[1] - col_tail + 1, col_tail)
    return part.put(edits.drop(rows, row, row_count, col, col_count))
end

---Cuts an instance down to a size, in some place.
---@param random gridwit.Random
---@param game gridwit.Game
---@param instance gridwit.Instance?
---@param size gridwit.Size
---@return gridwit.Instance?
function mutate.cut(random, game, instance, size)
    while instance do
        local rows, cols = game.input:size(instance)
        if rows <= size.rows and cols <= size.cols then
            return instance
        end
        local smaller
        for _, part in ipairs(parts.of(game.input, instance)) do
            smaller = smaller or cut_part(random, part, size)
        end
        smaller = smaller and game.input:instance(smaller)
        instance = smaller ~= instance and smaller or nil
    end
end

return mutate
