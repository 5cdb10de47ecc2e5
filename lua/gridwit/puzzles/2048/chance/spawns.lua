-- The `spawn` key: which tiles appear, and how often.
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@alias gridwit.merge.Spawn { [1]: integer, [2]: number } A tile, and its weight or chance.

local spawns = {}

local check_tile, check_weight = schema.integer(1, 1 << 50), schema.number(0)

---@type gridwit.Check
local function check_entry(entry, name)
    if type(entry) ~= "table" or #entry ~= 2 then
        schema.refuse(entry, name, "a pair { tile, weight }")
    elseif entry[2] == math.huge then
        schema.refuse(entry[2], name .. "'s weight", "finite")
    end
    return { check_tile(entry[1], name .. "'s tile"), check_weight(entry[2], name .. "'s weight") }
end

spawns.check = schema.list(check_entry, 1)

---Each tile that can appear, once, with its chance, in rising order. Raises misuse for a list that the rules forbid.
---@param rules gridwit.merge.Rules
---@return gridwit.merge.Spawn[]
function spawns.chances(rules)
    local heaviest, weights, total = 0, {}, 0
    for index, entry in ipairs(rules.spawn) do
        local tile = entry[1]
        if not rules.merge and rules.group == 2 and (tile < 2 or tile & tile - 1 ~= 0) then
            schema.refuse(tile, ("spawn[%d]'s tile"):format(index), "a power of two from 2 up under these rules")
        end
        heaviest = math.max(heaviest, entry[2])
    end
    if heaviest == 0 then
        errors.misuse("spawn needs a weight above 0")
    end
    for _, entry in ipairs(rules.spawn) do
        local weight = entry[2] / heaviest -- So that no sum overflows.
        weights[entry[1]], total = weight > 0 and (weights[entry[1]] or 0) + weight or weights[entry[1]], total + weight
    end
    return tables.map(tables.keys(weights), function(tile)
        return { tile, weights[tile] / total }
    end)
end

return spawns
