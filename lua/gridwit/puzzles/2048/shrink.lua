-- Simpler boards that tend to keep a failure, because they keep which tiles can merge with which.
local core = require("gridwit.core")
local play = require("gridwit.puzzles.2048.play")
local tables = require("gridwit.support.tables")
local tiles = require("gridwit.puzzles.2048.tiles")

local shrink = {}

---Changes of every tile of some values at once: each run of the board's values goes as far down the ladder as it can
---without meeting the values below it, or one rung down; and each value vanishes.
---@param ladder integer[]
---@param present integer[] in rising order
---@return table<integer, integer>[]
local function recolourings(ladder, present)
    local rung_of, list = tables.positions(ladder), {}
    local function lower_from(first, rungs)
        local replacements = {}
        for index = first, #present do
            replacements[present[index]] = rung_of[present[index]] and ladder[rung_of[present[index]] - rungs]
        end
        list[#list + 1] = replacements
    end
    for first, value in ipairs(present) do
        local room = (rung_of[value] or 0) - (rung_of[present[first - 1]] or 0) - 1
        if room > 1 then
            lower_from(first, room)
        end
        if (rung_of[value] or 0) > 1 then
            lower_from(first, 1)
        end
    end
    for _, value in ipairs(present) do
        list[#list + 1] = { [value] = 0 }
    end
    return list
end

---@param variant gridwit.merge.Variant
---@param rows integer[][]
---@return fun(): integer[][]?
function shrink.candidates(variant, rows)
    local values = {}
    for _, cells in ipairs(rows) do
        tables.append(values, cells)
    end
    local board, changes = core.grid.from(rows), recolourings(variant.tiles(), tiles.among(values))
    -- A move merges tiles and packs them, so that rows and columns can be dropped.
    local moves, index = play.moves(variant, board), 0
    return function()
        index = index + 1
        if index <= #changes then
            return board:map(changes[index]):totable()
        end
        local move = moves[index - #changes]
        return move and assert(play.after(variant, board, move)):totable()
    end
end

return shrink
