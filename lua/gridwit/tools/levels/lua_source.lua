-- Data as Lua source that loads alike on Lua 5.1 to 5.5 and LuaJIT, with no globals.
local tables = require("gridwit.support.tables")

local EXACT = 1 << 53 -- Before 5.3, and in LuaJIT, every number is a double.
local MOST_CONSTANTS = 20000 -- Tables and strings in one function. LuaJIT allows 65,536.
local INDENT = "    "
local ESCAPES = { ["\n"] = "\\n", ['"'] = '\\"', ["\\"] = "\\\\" }
local RESERVED = " and break do else elseif end false for function global goto if in local nil not or repeat return "
    .. "then true until while "

local JOIN = [[
-- Long lists come in parts, because one function can hold only so many constants.
local function join(parts)
    local list, count = {}, 0
    for index = 1, #parts do
        local part = parts[index]()
        for position = 1, #part do
            list[count + position] = part[position]
        end
        count = count + #part
    end
    return list
end

]]

---@class gridwit.levels.Writer
---@field ranks table<string, integer> Of the keys that come first.
---@field joins boolean Whether a list has been split.

---@param text string
---@return string # in printable ASCII
local function quoted(text)
    return '"'
        .. text:gsub('[\0-\31"\\\127-\255]', function(byte)
            return ESCAPES[byte] or ("\\%03d"):format(byte:byte())
        end)
        .. '"'
end

---@param value string|number|boolean
---@return string
local function literal(value)
    if math.type(value) == "float" then
        local short = ("%.15g"):format(value)
        short = tonumber(short) == value and short or ("%.17g"):format(value)
        return value == math.huge and "1 / 0" or (short:gsub(",", ".")) -- Some locales write a comma.
    elseif type(value) == "string" or (type(value) == "number" and (value > EXACT or value < -EXACT)) then
        return quoted(tostring(value))
    end
    return tostring(value)
end

---@param key string
---@return string
local function key_source(key)
    local is_name = key:find("^[A-Za-z_][A-Za-z0-9_]*$") and not RESERVED:find(" " .. key .. " ", 1, true)
    return is_name and key or "[" .. quoted(key) .. "]"
end

---@param items string[]
---@param indent string
---@param tall boolean one item to a line
---@return string
local function braced(items, indent, tall)
    if tall then
        local start = "\n" .. indent .. INDENT
        return "{" .. start .. table.concat(items, "," .. start) .. ",\n" .. indent .. "}"
    end
    return #items == 0 and "{}" or "{ " .. table.concat(items, ", ") .. " }"
end

---@param writer gridwit.levels.Writer
---@param record table<string, any>
---@return string[]
local function ordered_keys(writer, record)
    return tables.sort_by(tables.keys(record), function(key)
        return writer.ranks[key] or math.huge
    end)
end

---@param items string[]
---@param weights integer[] the constants that each needs
---@param indent string
---@param tall boolean
---@return string
local function joined(items, weights, indent, tall)
    local parts, first, weight = {}, 1, 0
    for index = 1, #items do
        weight = weight + weights[index]
        if index == #items or weight + weights[index + 1] > MOST_CONSTANTS then
            local part = braced(table.move(items, first, index, 1, {}), indent, tall)
            parts[#parts + 1] = "function() return " .. part .. " end"
            first, weight = index + 1, 0
        end
    end
    return "join({ " .. table.concat(parts, ", ") .. " })"
end

---@param writer gridwit.levels.Writer
---@param value any a scalar, a list, or a table with string keys
---@param indent string
---@return string source
---@return integer weight the constants that it needs in the enclosing function
local function source(writer, value, indent)
    if type(value) ~= "table" then
        return literal(value), type(value) == "string" and 1 or 0
    end
    local keys = #value == 0 and ordered_keys(writer, value)
    local items, weights, total, tall = {}, {}, 1, false
    for index = 1, keys and #keys or #value do
        local item = value[keys and keys[index] or index]
        local text, weight = source(writer, item, indent .. INDENT)
        items[index], weights[index] = keys and key_source(keys[index]) .. " = " .. text or text, weight
        total, tall = total + weight, tall or type(item) == "table"
    end
    if total > MOST_CONSTANTS and not keys then
        writer.joins = true
        return joined(items, weights, indent, tall), total // MOST_CONSTANTS + 2
    end
    return braced(items, indent, tall), total
end

---@param value table
---@param leading string[] keys to put first, in this order; the rest are sorted
---@return string # a chunk that returns the value
return function(value, leading)
    local writer = { ranks = tables.positions(leading), joins = false }
    local body = source(writer, value, "")
    return (writer.joins and JOIN or "") .. "return " .. body .. "\n"
end
