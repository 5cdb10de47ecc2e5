-- The order that shrinking descends: fewer cells, fewer tiles, lower tiles, a smaller answer, and last of all tiles
-- nearer the top left. No two cases tie, and none has endlessly many below it, so a descent must end.
local edits = require("gridwit.cases.edits")
local tables = require("gridwit.support.tables")

---@class gridwit.Ladder
---@field values integer[] Simplest first. Any other value is a tile.
---@field ranks table<integer, integer> Each value's position.

local simplicity = {}

---The judge's values. If it lists none, those of the instance and a few steps down from each.
---@param game gridwit.FullGame
---@param rows integer[][]
---@return gridwit.Ladder
function simplicity.ladder(game, rows)
    local values = game.limits.values
    if not values then
        local found = { [0] = true, [1] = true }
        for _, value in ipairs(edits.values(rows)) do
            found[value], found[value // 2], found[math.max(0, value - 1)] = true, true, true
        end
        values = tables.keys(found)
        table.sort(values, function(first, second)
            return math.abs(first) < math.abs(second) or (first == -second and first > second)
        end)
    end
    return { values = values, ranks = tables.positions(values) }
end

---@param game gridwit.FullGame
---@return fun(value: integer): number # 0 for the simplest
local function weigher(game)
    local ranks = game.limits.values and tables.positions(game.limits.values)
    return function(value)
        if ranks then
            return (ranks[value] or math.huge) - 1
        end
        return value < 0 and 0.5 - value or value + 0.0
    end
end

---@param first number[]
---@param second number[]
---@return integer # -1, 0 or 1
local function compare(first, second)
    for index, value in ipairs(first) do
        if value ~= second[index] then
            return value < second[index] and -1 or 1
        end
    end
    return 0
end

---@param game gridwit.FullGame
---@param rows integer[][]
---@return number[] bulk cells, rows, tiles and their weight
---@return number[] layout that is less for tiles that come sooner
local function measure(game, rows)
    local weigh, tiles, total, layout = weigher(game), 0, 0, {}
    for _, cells in ipairs(rows) do
        for _, value in ipairs(cells) do
            local weight = weigh(value)
            tiles, total, layout[#layout + 1] = tiles + (weight > 0 and 1 or 0), total + weight, -weight
        end
    end
    return { #layout, #rows, tiles, total }, layout
end

---@param game gridwit.FullGame
---@param case gridwit.Case
---@return number # how many cells are not empty
function simplicity.tiles(game, case)
    return measure(game, case.instance:totable())[3]
end

---Makes candidates into cases, but only those that are simpler than a given one.
---@param space gridwit.Cases
---@param bound gridwit.Case
---@return fun(rows: integer[][]): gridwit.Case?
function simplicity.below(space, bound)
    local bound_bulk, bound_layout = measure(space.game, bound.instance:totable())
    return function(rows)
        if #rows == 0 or #rows[1] == 0 then
            return nil
        elseif #rows * #rows[1] < bound_bulk[1] then
            return space:make(rows, bound.origin)
        end
        local bulk, layout = measure(space.game, rows)
        local order = compare(bulk, bound_bulk)
        local case = order <= 0 and space:make(rows, bound.origin) or nil
        if case and order == 0 then
            order = compare({ math.abs(case.answer or 0) }, { math.abs(bound.answer or 0) })
            order = order == 0 and compare(layout, bound_layout) or order
        end
        return order < 0 and case or nil
    end
end

return simplicity
