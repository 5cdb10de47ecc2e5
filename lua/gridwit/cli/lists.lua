-- The LIST that a flag takes: values between commas, where `A..B` stands for each integer from A to B.
local errors = require("gridwit.support.errors")

local lists = {}

local LONGEST_RANGE = 100000
local NESTING = { ["["] = 1, ["{"] = 1, ["]"] = -1, ["}"] = -1 }

---Splits at the commas that lie outside JSON's brackets and strings.
---@param flag string
---@param list string
---@return string[]
function lists.split(flag, list)
    local masked = list:gsub("\\.", "__"):gsub('"[^"]*"', function(quoted)
        return ("_"):rep(#quoted)
    end)
    local items, depth, start = {}, 0, 1
    for place, mark in (masked .. ","):gmatch("()([][{},])") do
        depth = depth + (NESTING[mark] or 0)
        if place > #list or (mark == "," and depth == 0) then
            items[#items + 1] = list:sub(start, place - 1):match("^%s*(.-)%s*$")
            start = place + 1
            if items[#items] == "" then
                errors.misuse("%s has an empty item in %s", flag, errors.show(list))
            end
        end
    end
    return items
end

---@param flag string
---@param item string
---@return integer? first nothing unless the item is a range
---@return integer? last
---@return integer? step
local function range(flag, item)
    if not item:find("^%-?%d*%.%.") then
        return nil
    end
    local first, last, step = (item:find(":") and item or item .. ":1"):match("^(%-?%d+)%.%.(%-?%d+):(%d+)$")
    first, last, step = math.tointeger(first), math.tointeger(last), math.tointeger(step)
    if not (first and last and step) or first > last or step < 1 then
        errors.misuse("%s takes a range as A..B or A..B:STEP, with A at most B, not %s", flag, errors.show(item))
    elseif (last - (first + 0.0)) / step >= LONGEST_RANGE then
        errors.misuse("%s takes ranges of at most %d values, not %s", flag, LONGEST_RANGE, errors.show(item))
    end
    return first, last, step
end

---@param flag string
---@param list string
---@param convert fun(word: string): any
---@return any[]
function lists.values(flag, list, convert)
    local values = {}
    for _, item in ipairs(lists.split(flag, list)) do
        local first, last, step = range(flag, item)
        if first then
            for number = first, last, step do
                values[#values + 1] = convert(tostring(number))
            end
        else
            values[#values + 1] = convert(item)
        end
    end
    return values
end

return lists
