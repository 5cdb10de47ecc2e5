-- JSON with a fixed key order, so that equal data is always equal text.
local characters = require("gridwit.support.characters")
local dkjson = require("dkjson").use_lpeg()
local tables = require("gridwit.support.tables")

local json = {}

json.null = dkjson.null

local MOST_KEPT, LONGEST_KEPT = 1000, 32
local kept = 0

-- Keys and short words recur on every line of a long file.
local quoted = setmetatable({}, {
    __index = function(known, text)
        local literal = dkjson.quotestring(text)
        if #text <= LONGEST_KEPT and kept < MOST_KEPT then
            known[text], kept = literal, kept + 1
        end
        return literal
    end,
})

---@param value table
---@return string[]? keys sorted; nothing unless all are strings
local function sorted_keys(value)
    local keys, count = {}, 0
    for key in next, value do
        if type(key) ~= "string" then
            return nil
        end
        count = count + 1
        keys[count] = key
    end
    table.sort(keys)
    return keys
end

---@param keys string[]
---@param value table
---@param leading string[]
---@return string[] # with those that lead first
local function led(keys, value, leading)
    local first = tables.filter(leading, function(key)
        return value[key] ~= nil
    end)
    local is_first = tables.positions(first)
    for _, key in ipairs(keys) do
        first[#first + 1] = not is_first[key] and key or nil
    end
    return first
end

---dkjson writes the values. Ordering keys through it takes five times as long, and it mistakes `{ n = 3 }` for a list.
---@param value any
---@param leading? string[]
---@return string
local function write(value, leading)
    local kind = type(value)
    if kind == "string" then
        return quoted[value]
    elseif math.type(value) == "integer" then
        return value .. ""
    elseif kind == "number" then -- Lua 5.4 writes 14 digits, and 5.5 would write more.
        return dkjson.encode((tonumber(("%.14g"):format(value)) or value) + 0.0)
    elseif kind ~= "table" or next(value) == nil then
        return dkjson.encode(value)
    end
    local keys, parts = sorted_keys(value), {}
    if keys then
        keys = leading and led(keys, value, leading) or keys
        for place = 1, #keys do
            keys[place] = quoted[keys[place]] .. ":" .. write(value[keys[place]], leading)
        end
        return "{" .. table.concat(keys, ",") .. "}"
    end
    for place in next, value do
        if math.type(place) ~= "integer" or place < 1 or place > #value then
            return dkjson.encode(value)
        end
    end
    for place = 1, #value do
        parts[place] = write(value[place], leading)
    end
    return "[" .. table.concat(parts, ",") .. "]"
end

---One line of UTF-8: bytes that are not, as in some file names, become `?`.
---@param value any
---@param leading? string[] keys to put first, in this order; the rest are sorted
---@return string
function json.encode(value, leading)
    local text = write(value, leading)
    return utf8.len(text) and text or characters.clean(text)
end

---@param text string exactly one JSON value
---@return any value with no metatables; nil for null
---@return string? problem
function json.decode(text)
    local ok, value, position, problem = pcall(dkjson.decode, text, 1, nil, nil)
    if not ok then
        if not tostring(value):find("stack overflow", 1, true) then
            error(value, 0)
        end
        return nil, "nested too deeply"
    elseif problem or text:find("%S", position) then
        return nil, problem or "text follows the value"
    end
    return value
end

return json
