-- Small boards that each turn on one point of the rules.
local boards = require("gridwit.support.boards")
local tables = require("gridwit.support.tables")

local sketches = {}

---Each digit is a rung of the ladder of tiles, and 0 is a gap.
local SKETCHES = {
    "10/00", -- One tile.
    "11/00", -- One merge.
    "10/01", -- A slide must come before the merge.
    "11/11", -- Everything merges.
    "12/21", -- Frozen.
    "11/20", -- The second merge needs the right first move.
    "101/210/120", -- Tiles merge across a gap.
    "121/000/000", -- They do not merge across a tile.
    "111/222/333", -- Runs of three.
    "114/545/454", -- The largest tile takes no part.
    "121/030/000", -- A tile just made must not merge again,
    "213/112/321", -- with one behind it
    "113/322/011", -- or one ahead, however many moves there are.
    "1111/2345/3452/4523", -- Two merges in one line.
    "1123/4545/5454/4545", -- The same move again and again.
    "1001/0220/0000/3004", -- Wide gaps.
}

---@param ladder integer[]
---@return gridwit.Board[] # small ones first
function sketches.boards(ladder)
    return tables.map(SKETCHES, function(sketch)
        return boards.make((sketch:gsub("/", "\n"))):map(function(rung)
            return ladder[math.min(rung, #ladder)] or 0
        end)
    end)
end

return sketches
