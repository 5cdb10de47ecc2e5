-- Finds tiles that suit a rule of merging: small ones that merge, and what those go on to make.
local tables = require("gridwit.support.tables")

local tiles = {}

local JUDGES_LARGEST, LARGEST = 1024, 1 << 50
local FEWEST, MOST = 5, 16
local SEEDS = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16, 20, 25, 32, 50, 64, 100, 128, 256, 512, 1000, 1024 }

---@param first integer
---@param factor integer
---@return integer[]
local function powers(first, factor)
    local list = { first }
    while list[#list] * factor <= JUDGES_LARGEST do
        list[#list + 1] = list[#list] * factor
    end
    return list
end

---Calls `visit` with each group that can be drawn from the first `count` values and holds the last of them.
---@param values integer[]
---@param count integer
---@param size integer
---@param visit fun(...: integer)
local function each_group(values, count, size, visit)
    for first = 1, count do
        for second = 1, count do
            local has_last = first == count or second == count
            if size == 3 then
                for third = has_last and 1 or count, count do
                    visit(values[first], values[second], values[third])
                end
            elseif has_last then
                visit(values[first], values[second])
            end
        end
    end
end

---@param oracle gridwit.merge.Oracle
---@param group integer
---@return integer[]
local function discover(oracle, group)
    local found, is_found, explored = {}, {}, 0
    local function add(value)
        local largest = #found < FEWEST and LARGEST or JUDGES_LARGEST
        if value > 0 and value <= largest and #found < MOST and not is_found[value] then
            found[#found + 1], is_found[value] = value, true
        end
    end
    for count = 1, #SEEDS do
        each_group(SEEDS, count, group, function(...)
            for _, value in ipairs(oracle(...) > 0 and { ... } or {}) do
                add(value)
            end
        end)
        while explored < #found do
            explored = explored + 1
            each_group(found, explored, group, function(...)
                add(oracle(...))
            end)
        end
        if #found >= FEWEST then
            break
        end
    end
    table.sort(found)
    return found
end

---In rising order, and never empty.
---@param group integer
---@param oracle? gridwit.merge.Oracle
---@return integer[]
function tiles.find(group, oracle)
    if not oracle then
        return powers(group, group)
    end
    local found = discover(oracle, group)
    -- A merge that doubles gets the standard tiles, which have no 1.
    return (#found == 0 or tables.same(found, powers(1, 2))) and powers(2, 2) or found
end

---The distinct tiles among some cell values, in rising order.
---@param values integer[]
---@return integer[]
function tiles.among(values)
    return tables.filter(tables.keys(tables.positions(values)), function(value)
        return value > 0
    end)
end

return tiles
