-- Styles of random boards. Stored seeds depend on every draw made here.
local core = require("gridwit.core")
local tables = require("gridwit.support.tables")

local styles = {}

---The size nearest to a square of this side that the limits allow.
---@param variant gridwit.merge.Variant
---@param side integer
---@return { rows: integer, cols: integer }
function styles.nearest_size(variant, side)
    local limits = variant.limits
    local function within(range, length)
        return math.min(math.max(range[1], length), range[2], core.merge.MAX_SIDE)
    end
    local rows, cols = within(limits.rows, side), within(limits.cols, side)
    if limits.square then
        rows = within(limits.cols, rows)
    end
    return { rows = rows, cols = limits.square and rows or cols }
end

---The tiles that a board may start with: under "reach", those short of the target, if there are any.
---@param variant gridwit.merge.Variant
---@return integer[]
function styles.ladder(variant)
    local rules = variant.rules
    local short = rules.goal == "reach"
        and tables.filter(variant.tiles(), function(tile)
            return tile < rules.target
        end)
    return short and #short > 0 and short or variant.tiles()
end

---Up to `kinds` neighbouring tiles of the ladder, ending at rung `top`.
---@param ladder integer[]
---@param top integer
---@param kinds integer
---@return integer[]
function styles.rungs(ladder, top, kinds)
    top = math.max(1, math.min(top, #ladder))
    return table.move(ladder, math.max(1, top - kinds + 1), top, 1, {})
end

---How many kinds of tile leave a board with merges to find, but not everywhere.
---@param variant gridwit.merge.Variant
---@return integer
function styles.kinds(variant)
    return variant.rules.group == 2 and 4 or 3
end

---@param variant gridwit.merge.Variant
---@return integer[]
local function usual_tiles(variant)
    local ladder, kinds = styles.ladder(variant), styles.kinds(variant)
    return styles.rungs(ladder, variant.rules.goal == "reach" and #ladder or kinds, kinds)
end

---The values that `keep` passes and that have any weight, with their weights and the sum of those.
---@param values integer[]
---@param weights? number[]
---@param keep fun(value: integer): boolean
---@return integer[] values
---@return number[] weights
---@return number total
local function select_values(values, weights, keep)
    local kept, kept_weights, total = {}, {}, 0
    for index, value in ipairs(values) do
        local weight = weights and weights[index] or 1
        if weight > 0 and keep(value) then
            kept[#kept + 1], kept_weights[#kept + 1], total = value, weight, total + weight
        end
    end
    return kept, kept_weights, total
end

---Draws every cell from the values, and sees that there is a tile if they hold one.
---@param random gridwit.Random
---@param size { rows: integer, cols: integer }
---@param values integer[]
---@param weights? number[]
---@return gridwit.Board
local function draw_cells(random, size, values, weights)
    local board = random:board(size.rows, size.cols, values, weights)
    if board:max() > 0 then
        return board
    end
    local tiles, tile_weights = select_values(values, weights, function(value)
        return value > 0
    end)
    if #tiles > 0 then
        local tile = random:board(1, 1, tiles, tile_weights):get(1, 1)
        board:set(random:integer(1, size.rows), random:integer(1, size.cols), tile)
    end
    return board
end

---A board with about the share `filled` of its cells drawn from the values other than 0.
---@param random gridwit.Random
---@param size { rows: integer, cols: integer }
---@param filled number
---@param values integer[]
---@param weights? number[]
---@return gridwit.Board? board
---@return string? reason
function styles.scatter(random, size, filled, values, weights)
    local cells, cell_weights, total = select_values(values, weights, function(value)
        return value ~= 0
    end)
    if #cells == 0 then
        return nil, "it needs a value other than 0"
    elseif filled < 1 then
        cells[#cells + 1], cell_weights[#cells + 1] = 0, total * (1 - filled) / filled
    end
    return draw_cells(random, size, cells, cell_weights)
end

---@param variant gridwit.merge.Variant
---@param ... integer a group of tiles
---@return boolean
local function merges(variant, ...)
    if variant.oracle then
        return variant.oracle(...) > 0
    end
    return math.min(...) == math.max(...)
end

---Whether the tile would merge, either way round, with those before it on a line.
---@param variant gridwit.merge.Variant
---@param tile integer
---@param previous? integer
---@param earlier? integer
---@return boolean
local function would_merge(variant, tile, previous, earlier)
    if variant.rules.group == 2 then
        return previous ~= nil and (merges(variant, previous, tile) or merges(variant, tile, previous))
    end
    return earlier ~= nil and (merges(variant, earlier, previous, tile) or merges(variant, tile, previous, earlier))
end

---A full board on which nothing merges, as far as the tiles allow.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param size { rows: integer, cols: integer }
---@param tiles? integer[] in place of the whole ladder
---@return integer[][]
function styles.frozen(variant, random, size, tiles)
    local rows, ladder = {}, tiles or styles.ladder(variant)
    for row = 1, size.rows do
        local cells, above, higher = {}, rows[row - 1] or {}, rows[row - 2] or {}
        for col = 1, size.cols do
            local safe = tables.filter(ladder, function(tile)
                return not would_merge(variant, tile, cells[col - 1], cells[col - 2])
                    and not would_merge(variant, tile, above[col], higher[col])
            end)
            cells[col] = random:pick(#safe > 0 and safe or ladder)
        end
        rows[row] = cells
    end
    return rows
end

---A whole group of one tile, and one short of a group of each tile above it, so that each merge feeds the next.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param size { rows: integer, cols: integer }
---@return integer[][]
function styles.stairs(variant, random, size)
    local ladder, group, count = styles.ladder(variant), variant.rules.group, size.rows * size.cols
    local rungs = styles.rungs(ladder, random:integer(math.min(#ladder, count - 1), #ladder), math.max(1, count - 1))
    local cells = { rungs[1] }
    for index = 2, count do
        cells[index] = rungs[(index - 2) // (group - 1) + 1] or 0
    end
    random:shuffle(cells)
    local rows = {}
    for row = 1, size.rows do
        rows[row] = table.move(cells, (row - 1) * size.cols + 1, row * size.cols, 1, {})
    end
    return rows
end

---@param variant gridwit.merge.Variant
---@return gridwit.Style[]
function styles.list(variant)
    local function scattered(filled, choose_tiles)
        return function(random, request)
            return styles.scatter(random, request, filled, request.values or choose_tiles(variant), request.weights)
        end
    end
    local function highest_tiles()
        return styles.rungs(styles.ladder(variant), math.maxinteger, 2)
    end
    local function mixed(random, request)
        if request.values then
            return draw_cells(random, request, request.values, request.weights)
        end
        return styles.scatter(random, request, 0.7, usual_tiles(variant))
    end
    local function built(make)
        return function(random, request)
            return make(variant, random, request)
        end
    end
    return {
        { name = "mixed", about = "a few kinds of tile, and some gaps", takes_values = true, make = mixed },
        {
            name = "sparse",
            about = "a tile in one cell of five",
            takes_values = true,
            make = scattered(0.2, usual_tiles),
        },
        { name = "full", about = "a tile in every cell", takes_values = true, make = scattered(1, usual_tiles) },
        { name = "wide", about = "every kind of tile, and few gaps", make = scattered(0.9, styles.ladder) },
        { name = "high", about = "the two highest tiles, and few gaps", make = scattered(0.9, highest_tiles) },
        { name = "stairs", about = "a run of tiles, each made from those below it", make = built(styles.stairs) },
        { name = "frozen", about = "full, with nothing to merge", make = built(styles.frozen) },
    }
end

return styles
