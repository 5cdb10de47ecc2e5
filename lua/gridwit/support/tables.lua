local tables = {}

---Copies nested plain tables; anything with a metatable is shared.
---@generic T
---@param value T
---@return T
function tables.copy(value)
    if type(value) ~= "table" or getmetatable(value) then
        return value
    end
    local copy = {}
    for key, item in pairs(value) do
        copy[key] = tables.copy(item)
    end
    return copy
end

---A new table with the fields of `base`, and over them those of `changes`.
---@param base table?
---@param changes table?
---@return table
function tables.overlay(base, changes)
    local result = {}
    for key, value in pairs(base or {}) do
        result[key] = value
    end
    for key, value in pairs(changes or {}) do
        result[key] = value
    end
    return result
end

---Compares nested tables by content.
---@param first any
---@param second any
---@return boolean
function tables.same(first, second)
    if first == second or type(first) ~= "table" or type(second) ~= "table" then
        return first == second
    end
    for key, value in pairs(first) do
        if not tables.same(value, second[key]) then
            return false
        end
    end
    for key in pairs(second) do
        if first[key] == nil then
            return false
        end
    end
    return true
end

---@generic K
---@param map table<K, any>
---@return K[] # sorted
function tables.keys(map)
    local keys = {}
    for key in pairs(map) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return keys
end

---@generic T, U
---@param list T[]
---@param change fun(item: T): U
---@return U[]
function tables.map(list, change)
    local result = {}
    for index, item in ipairs(list) do
        result[index] = change(item)
    end
    return result
end

---@generic T
---@param list T[]
---@param keep fun(item: T): any
---@return T[]
function tables.filter(list, keep)
    local result = {}
    for _, item in ipairs(list) do
        if keep(item) then
            result[#result + 1] = item
        end
    end
    return result
end

---The first item that passes a test.
---@generic T
---@param list T[]
---@param test fun(item: T): any
---@return T?
function tables.find(list, test)
    for _, item in ipairs(list) do
        if test(item) then
            return item
        end
    end
end

---Adds items to the end of a list, in place.
---@generic T
---@param list T[]
---@param items T[]
---@return T[] list
function tables.append(list, items)
    return table.move(items, 1, #items, #list + 1, list)
end

---Sorts a list of different items in place, by rising key. Those with equal keys keep their order.
---@generic T
---@param list T[]
---@param key_of fun(item: T): number|string
---@return T[] list
function tables.sort_by(list, key_of)
    local keys, places = tables.map(list, key_of), tables.positions(list)
    table.sort(list, function(first, second)
        local left, right = places[first], places[second]
        return keys[left] < keys[right] or keys[left] == keys[right] and left < right
    end)
    return list
end

---Splits a list by a key, keeping its order. Each group has its `key`.
---@generic T
---@param list T[]
---@param key_of fun(item: T): string
---@return { key: string, [integer]: T }[]
function tables.group(list, key_of)
    local groups, by_key = {}, {}
    for _, item in ipairs(list) do
        local key = key_of(item)
        if not by_key[key] then
            by_key[key] = { key = key }
            groups[#groups + 1] = by_key[key]
        end
        table.insert(by_key[key], item)
    end
    return groups
end

---Each item's position in the list, which also serves as a set.
---@param list any[]
---@return table<any, integer>
function tables.positions(list)
    local positions = {}
    for index = #list, 1, -1 do
        positions[list[index]] = index
    end
    return positions
end

---The `name` of each item.
---@param list table[]
---@return string[]
function tables.names(list)
    return tables.map(list, function(item)
        return item.name
    end)
end

---The first item with this `name`.
---@generic T
---@param list T[]
---@param name any
---@return T?
function tables.named(list, name)
    return tables.find(list, function(item)
        return item.name == name
    end)
end

return tables
