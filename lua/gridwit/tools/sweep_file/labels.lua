-- Values as sweep files store them and as reports show them.
local characters = require("gridwit.support.characters")
local json = require("gridwit.support.json")
local tables = require("gridwit.support.tables")

local labels = {}

---@param bytes string
---@param kind string
---@return string
local function as_in_format_1(bytes, kind)
    return kind == "invalid" and "?" or kind == "control" and " " or bytes
end

---One line of valid UTF-8 with no control characters. Files hold contenders' names and outputs in this form, and a
---resumed sweep compares them, so it cannot change: a stray continuation byte takes the character before it along.
---@param text string
---@param most? integer characters, past which it is cut short
---@return string
function labels.printable(text, most)
    if #text <= (most or #text) and not text:find("[^ -~]") then
        return text
    end
    local joined = text:gsub(".[\128-\191]+", function(bytes)
        return utf8.len(bytes) ~= 1 and "?"
    end)
    return characters.shorten(characters.replace_unsafe(joined, as_in_format_1), most)
end

---@param value any
---@param function_name string
---@return any
local function storable(value, function_name)
    local kind = type(value)
    if kind == "table" and not getmetatable(value) then
        local copy = {}
        for key, item in pairs(value) do
            copy[key] = storable(item, function_name)
        end
        return copy
    elseif kind == "number" then
        return math.abs(value) < math.huge and (math.tointeger(value) or value) or tostring(value)
    elseif kind == "string" or kind == "boolean" then
        return value
    end
    return kind == "function" and function_name or kind
end

---The value as it will read back from a file: `math.huge` becomes "inf", and a function its given name.
---@param value any
---@param function_name? string
---@return any
function labels.stored(value, function_name)
    return (json.decode(json.encode(storable(value, function_name or "function"))))
end

---@param key string
---@param value any as stored
---@return string
function labels.value(key, value)
    if key == "size" and type(value) == "table" and tonumber(value[1]) and tonumber(value[2]) then
        return labels.printable(value[1] .. "x" .. value[2])
    end
    return labels.printable(type(value) == "string" and value or json.encode(value))
end

---Such as "max_moves=3 size=4".
---@param parameters table<string, any>
---@return string
function labels.parameters(parameters)
    local words = tables.map(tables.keys(parameters), function(key)
        return labels.printable(key) .. "=" .. labels.value(key, parameters[key])
    end)
    return table.concat(words, " ")
end

return labels
