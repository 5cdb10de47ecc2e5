-- JSON with a fixed key order, so that equal data is always equal text.
local characters = require("gridwit.support.characters")
local dkjson = require("dkjson")
local tables = require("gridwit.support.tables")

local json = {}

json.null = dkjson.null

---@param value any
---@param found table<string, true>
local function gather_keys(value, found)
    if type(value) == "table" then
        for key, item in pairs(value) do
            if type(key) == "string" then
                found[key] = true
            end
            gather_keys(item, found)
        end
    end
end

---One line of UTF-8: bytes that are not, as in some file names, become `?`.
---@param value any
---@param leading? string[] keys to put first, in this order; the rest are sorted
---@return string
function json.encode(value, leading)
    local order, rest = tables.copy(leading or {}), {}
    gather_keys(value, rest)
    for _, key in ipairs(order) do
        rest[key] = nil
    end
    for _, key in ipairs(tables.keys(rest)) do
        order[#order + 1] = key
    end
    local text = dkjson.encode(value, { keyorder = order })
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
