-- A user's `merge`, checked, and called at most once for each set of arguments.
local callbacks = require("gridwit.support.callbacks")

local oracles = {}

---Given a group of tiles, the tile that they make, or 0. Given one number, whose bits are a set of tiles, 1 if equal
---ones among them double and no others merge, else 0.
---@alias gridwit.merge.Oracle fun(first: integer, second?: integer, third?: integer): integer

---@param merge function
---@return fun(...: integer): integer
local function checked(merge)
    local guarded = callbacks.guard("merge", merge)
    return function(...)
        local made = guarded(...)
        local tile = type(made) == "number" and math.tointeger(made)
        if made and not (tile and tile > 0) then
            callbacks.refuse("merge", merge, made, "a positive integer or nil")
        end
        return tile or 0
    end
end

---@param oracle gridwit.merge.Oracle
---@param set integer
---@return boolean
local function only_doubles(oracle, set)
    local tiles = {}
    for rank = 1, 62 do
        tiles[#tiles + 1] = set >> rank & 1 == 1 and 1 << rank or nil
    end
    for _, first in ipairs(tiles) do
        for _, second in ipairs(tiles) do
            -- Two of a tile can meet only if its double is in the set.
            local may_meet = first ~= second or set & 2 * first ~= 0
            if may_meet and oracle(first, second) ~= (first == second and 2 * first or 0) then
                return false
            end
        end
    end
    return true
end

---@param parent table<integer, table>
---@param key integer
---@return table
local function branch(parent, key)
    local child = parent[key] or {}
    parent[key] = child
    return child
end

---@param merge function
---@return gridwit.merge.Oracle
function oracles.new(merge)
    local ask, answers, verdicts = checked(merge), {}, {}
    -- A branch is in place before `merge` runs, so what a solve inside it learns is kept too.
    local function oracle(first, second, third)
        if not second then
            verdicts[first] = verdicts[first] or (only_doubles(oracle, first) and 1 or 0)
            return verdicts[first]
        end
        local known = answers[first] or branch(answers, first)
        if third then
            known = known[second] or branch(known, second)
            known[third] = known[third] or ask(first, second, third)
            return known[third]
        end
        known[second] = known[second] or ask(first, second)
        return known[second]
    end
    return oracle
end

return oracles
