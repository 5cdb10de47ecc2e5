-- The edge cases and common mistakes of 2048 with chance.
local core = require("gridwit.core")
local styles = require("gridwit.puzzles.2048.styles")
local tables = require("gridwit.support.tables")

local cases = {}

---A first row that can merge twice over, above tiles so unlike that the game is short.
---@param variant gridwit.merge.Variant
---@param side integer
---@return gridwit.Board
local function crowded(variant, side)
    local ladder, group, board = styles.ladder(variant), variant.rules.group, core.grid.new(side, side)
    local high = styles.rungs(ladder, #ladder, math.max(1, #ladder - 4))
    for row, col in board:each() do
        local tile = row == 1 and col < 2 * group and (ladder[col <= group and 1 or 2] or ladder[1])
        board:set(row, col, tile or high[((row - 1) * side + col) % #high + 1])
    end
    return board
end

---@param chance gridwit.merge.Chance
---@param easy_side integer up to which any board is soon solved
---@return (gridwit.Board|integer[][])[]
function cases.edge_cases(chance, easy_side)
    local variant, boards, random = chance.variant, {}, core.random.new(1)
    local ladder = styles.ladder(variant)
    for side = 1, easy_side do
        local empty = core.grid.new(side, side)
        boards[#boards + 1] = empty
        for _, tile in ipairs({ ladder[1], ladder[#ladder] }) do
            boards[#boards + 1] = empty:copy()
            boards[#boards]:set(side, side, tile)
        end
    end
    for side = 2, math.max(easy_side, 2 * variant.rules.group - 1) do
        boards[#boards + 1] = crowded(variant, side)
        boards[#boards + 1] = boards[#boards]:rotated()
        boards[#boards + 1] = styles.frozen(variant, random, { rows = side, cols = side })
    end
    boards[#boards + 1] = styles.frozen(variant, random, styles.nearest_size(variant, math.maxinteger))
    return boards
end

---@param chance gridwit.merge.Chance
---@return gridwit.WrongRules[]
function cases.mistakes(chance)
    local rules, spawns, list = chance.variant.rules, chance.spawns, {}
    local function add(applies, name, changes, about)
        list[#list + 1] = applies and { name = name, rules = changes, about = about } or nil
    end
    local even, likeliest = {}, spawns[1]
    for index, spawn in ipairs(spawns) do
        even[index], likeliest = { spawn[1], 1 }, spawn[2] > likeliest[2] and spawn or likeliest
    end
    local is_even = not tables.find(spawns, function(spawn)
        return spawn[2] ~= likeliest[2]
    end)
    local limit = math.tointeger(rules.max_moves)
    add(not is_even, "even-odds", { spawn = even }, "every new tile is taken to be as likely; each has its own weight")
    add(
        #spawns > 1,
        "one-kind-of-tile",
        { spawn = { likeliest } },
        ("only a %d ever appears; the other tiles can too"):format(likeliest[1])
    )
    add(
        rules.slide == "far" and not rules.chain and chance.variant.limits.cols[2] > rules.group,
        "merges-again",
        { chain = true },
        "a tile just made merges again in the same move; it should merge once"
    )
    add(limit and limit > 0, "one-move-too-few", { max_moves = rules.max_moves - 1 }, "the last move is never made")
    add(
        limit and limit < math.maxinteger,
        "one-move-too-many",
        { max_moves = rules.max_moves + 1 },
        "a move is made past the limit"
    )
    return list
end

return cases
