-- Tiles that the right answer depends on little or not at all. A failure seldom depends on them either, and they are
-- found with the reference solver alone, so one run of a slow program can do the work of hundreds.
local edits = require("gridwit.cases.edits")
local parts = require("gridwit.cases.parts")
local tables = require("gridwit.support.tables")
local views = require("gridwit.puzzle.view")

---A copy of an instance whose principal grid can be edited in place.
---@class gridwit.Scratch
---@field instance gridwit.Instance
---@field board gridwit.Board
---@field part gridwit.Part Of the original.
---@field empty integer

local irrelevant = {}

local MOST_PARTS = 8

---@param input gridwit.Input
---@param original gridwit.Instance
---@return gridwit.Scratch?
local function scratch_of(input, original)
    local instance = input:copy(original)
    local board = views.principal_board(input, instance)
    local part = board and parts.main_grid(input, original)
    return part and { instance = instance, board = board, part = part, empty = parts.ladder(part, 1):at(1) }
end

---@param space gridwit.Cases
---@param case gridwit.Case
---@param scratch gridwit.Scratch
---@param deadline number
---@return integer[][] # `{ row, col }` of tiles that can all be emptied at once
local function find(space, case, scratch, deadline)
    local board, found = scratch.board, {}
    for row, cells in ipairs(scratch.part.rows) do
        for col, value in ipairs(cells) do
            board:set(row, col, scratch.empty)
            if value ~= scratch.empty and tostring(space:solve_edited(scratch.instance, deadline)) == case.expected then
                found[#found + 1] = { row, col }
            else
                board:set(row, col, value)
            end
        end
    end
    return found
end

---A pass that empties all of a grid's irrelevant tiles, or failing that each half of them, and so on for a while.
---@param space gridwit.Cases
---@param case gridwit.Case
---@param deadline number for finding them
---@return gridwit.Pass
function irrelevant.pass(space, case, deadline)
    local scratch = scratch_of(space.game.input, case.instance)
    local cells = scratch and find(space, case, scratch, deadline) or {}
    return function(instance, _, offer)
        local current = assert(cells[1] and scratch_of(space.game.input, instance) or scratch or {})
        local function clear(first, last)
            local rows = current.part.rows
            for index = first, last do
                rows = edits.set(rows, cells[index][1], cells[index][2], current.empty)
            end
            return current.part.put(rows)
        end
        local count = 1
        while count <= math.min(MOST_PARTS, #cells) do
            for part = 1, count do
                offer(clear, (part - 1) * #cells // count + 1, part * #cells // count)
            end
            count = count * 2
        end
    end
end

---@param space gridwit.Cases
---@param scratch gridwit.Scratch
---@param deadline number
---@return { row: integer, col: integer, change: integer }[] # tiles without which the answer moves, the least first
local function rank(space, scratch, deadline)
    local board, found = scratch.board, {}
    local function answer()
        return (space:solve_edited(scratch.instance, deadline) or {}).answer
    end
    local whole = answer()
    for row, cells in ipairs(whole and scratch.part.rows or {}) do
        for col, value in ipairs(cells) do
            board:set(row, col, scratch.empty)
            local change = value ~= scratch.empty and math.abs((answer() or whole) - whole) or 0
            board:set(row, col, value)
            found[#found + 1] = change > 0 and { row = row, col = col, change = change } or nil
        end
    end
    return tables.sort_by(found, function(tile)
        return tile.change
    end)
end

---A pass that bisects for the tile that takes the most off the answer. It suits a fault that needs a large answer.
---@param deadline number for ranking the tiles
---@return gridwit.Pass
function irrelevant.bisection(deadline)
    return function(instance, space, offer)
        local scratch = scratch_of(space.game.input, instance)
        local tiles = scratch and rank(space, scratch, deadline) or {}
        local place = #tiles // 2
        while scratch and place > 0 do
            offer(scratch.part.put, edits.set(scratch.part.rows, tiles[place].row, tiles[place].col, scratch.empty))
            place = place // 2
        end
    end
end

return irrelevant
