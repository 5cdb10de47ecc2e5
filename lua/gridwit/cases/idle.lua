-- Tiles that the right answer depends on little or not at all. A failure seldom depends on them either, and they are
-- found with the reference solver alone, so one run of a slow program can do the work of hundreds.
local edits = require("gridwit.cases.edits")
local grid = require("gridwit.core").grid
local simplicity = require("gridwit.cases.simplicity")

local idle = {}

local MOST_PARTS = 8

---@param space gridwit.Cases
---@param case gridwit.Case
---@param empty integer
---@param deadline number
---@return integer[][] # `{ row, col }` of tiles that can all be emptied at once
local function find(space, case, empty, deadline)
    local board, found = case.instance:copy(), {}
    for cell = 0, case.rows * case.cols - 1 do
        local row, col = cell // case.cols + 1, cell % case.cols + 1
        local value = board:get(row, col)
        if value ~= empty then
            board:set(row, col, empty)
            if tostring(space:solve_edited(board, deadline)) == case.expected then
                found[#found + 1] = { row, col }
            else
                board:set(row, col, value)
            end
        end
    end
    return found
end

---A pass that empties all of a board's idle tiles, or failing that each half of them, and so on for a while.
---@param space gridwit.Cases
---@param case gridwit.Case
---@param deadline number for finding them
---@return gridwit.Pass
function idle.pass(space, case, deadline)
    local empty = simplicity.ladder(space.game, case.instance:totable()).values[1]
    local cells = space.game.kind == "board" and find(space, case, empty, deadline) or {}
    local function clear(rows, first, last)
        for index = first, last do
            rows = edits.set(rows, cells[index][1], cells[index][2], empty)
        end
        return rows
    end
    return function(_, _, offer)
        local parts = 1
        while parts <= math.min(MOST_PARTS, #cells) do
            for part = 1, parts do
                offer(clear, (part - 1) * #cells // parts + 1, part * #cells // parts)
            end
            parts = parts * 2
        end
    end
end

---@param space gridwit.Cases
---@param rows integer[][]
---@param empty integer
---@param deadline number
---@return { row: integer, col: integer, change: integer }[] # tiles without which the answer moves, the least first
local function rank(space, rows, empty, deadline)
    local board, found = assert(grid.from(rows)), {}
    local function answer()
        return (space:solve_edited(board, deadline) or {}).answer
    end
    local whole = answer()
    for row, cells in ipairs(whole and rows or {}) do
        for col, value in ipairs(cells) do
            board:set(row, col, empty)
            local change = value ~= empty and math.abs((answer() or whole) - whole) or 0
            board:set(row, col, value)
            found[#found + 1] = change > 0 and { row = row, col = col, change = change, order = #found } or nil
        end
    end
    table.sort(found, function(first, second)
        return first.change < second.change or (first.change == second.change and first.order < second.order)
    end)
    return found
end

---A pass that bisects for the tile that takes the most off the answer. It suits a fault that needs a large answer.
---@param deadline number for ranking the tiles
---@return gridwit.Pass
function idle.bisection(deadline)
    return function(rows, space, offer)
        local empty = simplicity.ladder(space.game, rows).values[1]
        local tiles = rank(space, rows, empty, deadline)
        local place = #tiles // 2
        while place > 0 do
            offer(edits.set, tiles[place].row, tiles[place].col, empty)
            place = place // 2
        end
    end
end

return idle
