-- Shorter games that are likely to fail as a given one does.
--
-- Once no block can simply be left out, a failure is mostly due to the last block meeting one particular well. So the
-- candidates leave a block out and change another to make up for it, and only those are offered that still bring the
-- last block to the same green well or the same blue one.
local core = require("gridwit.core")
local play = require("gridwit.puzzles.domino.play")
local scene = require("gridwit.puzzles.domino.scene")
local shapes = require("gridwit.puzzles.domino.shapes")

local LONGEST = 24
local MOST_BLOCKS_TRIED = 64

---@param setup gridwit.domino.Setup
---@param rows integer[][]
---@param side string
---@return string # the outline of the well that the last block meets
local function last_well(setup, rows, side)
    local blocks, well = core.grid.from(rows, "list", 3), ""
    for number = 1, #rows - 1 do
        well = core.domino.drop(setup.solver, side, well, blocks, number)
    end
    return scene.outline(well)
end

---Blocks that differ for this well, each as far up or left as it can be for the other.
---@param setup gridwit.domino.Setup
---@param side string
---@return integer[][]
local function distinct_blocks(setup, side)
    local blocks, axis, field = {}, side == "green" and "y" or "x", side == "green" and 3 or 2
    for _, room in ipairs(setup.rooms) do
        for place = room[axis][1], math.min(room[axis][2], room[axis][1] + MOST_BLOCKS_TRIED - #blocks - 1) do
            blocks[#blocks + 1] = shapes.block(room, 0)
            blocks[#blocks][field] = place
        end
    end
    return blocks
end

---@param rows integer[][]
---@param removed integer
---@param changed integer
---@param block integer[]
---@return integer[][]
local function edited(rows, removed, changed, block)
    local copy = table.move(rows, 1, #rows, 1, {})
    copy[changed] = block
    table.remove(copy, removed)
    return copy
end

---@param setup gridwit.domino.Setup
---@param rows integer[][]
---@param side string
local function offer_for(setup, rows, side)
    local wanted, blocks = last_well(setup, rows, side), distinct_blocks(setup, side)
    for removed = 1, #rows - 1 do
        for changed = 1, #rows - 1 do
            for _, block in ipairs(changed ~= removed and blocks or {}) do
                local candidate = edited(rows, removed, changed, block)
                if last_well(setup, candidate, side) == wanted then
                    coroutine.yield(candidate)
                end
            end
        end
    end
end

---@param setup gridwit.domino.Setup
---@param rows integer[][]
---@return fun(): integer[][]?
return function(setup, rows)
    return coroutine.wrap(function()
        for _, side in ipairs(#rows <= LONGEST and play.SIDES or {}) do
            offer_for(setup, rows, side)
        end
    end)
end
