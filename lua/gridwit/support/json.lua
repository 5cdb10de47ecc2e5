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

---dkjson writes the values. Ordering keys through it takes five times as long, and it mistakes `{ n = 3 }` for a list.
---@param value any
---@param leading string[]
---@param is_leading table<string, integer>
---@return string
local function write(value, leading, is_leading)
    local kind = type(value)
    if kind == "string" then
        return quoted[value]
    elseif math.type(value) == "integer" then
        return ("%d"):format(value)
    elseif kind ~= "table" or next(value) == nil then
        return dkjson.encode(value)
    end
    local parts, others, count = {}, {}, 0
    for key in pairs(value) do
        count = count + 1
        others[#others + 1] = type(key) == "string" and not is_leading[key] and key or nil
    end
    if count == #value then
        for place = 1, count do
            parts[place] = write(value[place], leading, is_leading)
        end
        return "[" .. table.concat(parts, ",") .. "]"
    end
    table.sort(others)
    for _, keys in ipairs({ leading, others }) do
        for place = 1, #keys do
            local item = value[keys[place]]
            if item ~= nil then
                parts[#parts + 1] = quoted[keys[place]] .. ":" .. write(item, leading, is_leading)
            end
        end
    end
    return #parts == count and "{" .. table.concat(parts, ",") .. "}" or dkjson.encode(value)
end

---One line of UTF-8: bytes that are not, as in some file names, become `?`.
---@param value any
---@param leading? string[] keys to put first, in this order; the rest are sorted
---@return string
function json.encode(value, leading)
    local text = write(value, leading or {}, tables.positions(leading or {}))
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
