-- Says where a text first departs from the judge's own way of writing the same instance.
local errors = require("gridwit.support.errors")

local difference = {}

local NAMES = {
    [""] = "the end of the text",
    [" "] = "a space",
    ["\t"] = "a tab",
    ["\n"] = "a line end",
    ["\r"] = "a carriage return (CR)",
    ["\u{FEFF}"] = "a byte-order mark",
}

---@param first string
---@param second string which differs
---@return integer # the first byte of the first character that differs
local function first_difference(first, second)
    local position = 1
    for _, step in ipairs({ 4096, 64, 1 }) do
        while first:sub(position, position + step - 1) == second:sub(position, position + step - 1) do
            position = position + step
        end
    end
    return utf8.offset(second, 0, position)
end

---@param source string
---@param position integer
---@return string
local function describe(source, position)
    local character = source:match("^" .. utf8.charpattern, position) or source:sub(position, position)
    if NAMES[character] then
        return NAMES[character]
    elseif position == 1 and (source:find("^\255\254") or source:find("^\254\255")) then
        return "a UTF-16 byte-order mark"
    elseif not utf8.len(character) or character:find("^%c") then
        return ("the byte 0x%02X"):format(character:byte())
    elseif #character > 1 then
        return ("'%s' (U+%04X)"):format(character, utf8.codepoint(character))
    end
    return errors.show(source:match("^[%w.+-]+", position) or character)
end

---The rule of judge text that is broken, if what was found and expected leave it unsaid.
---@param rest string the next few bytes
---@param expected string a byte, or none
---@param column integer
---@return string
local function broken_rule(rest, expected, column)
    local found = rest:sub(1, 1)
    if found == "\r" then
        return "lines end with LF alone"
    elseif found == "" and expected == "\n" then
        return "the last line must end with a newline too"
    elseif found == "\n" and column == 1 then
        return "blank lines are not allowed"
    elseif found:find("[ \t]") and column == 1 then
        return "lines are not indented"
    elseif rest:find("^ %d") and expected == "\n" then
        return "this header is one number, on a line of its own"
    elseif found:find("[ \t]") and expected == "\n" then
        return "nothing may trail a line, not even a space"
    end
    return "judge text has exactly one spelling and spacing"
end

---@param source string
---@param clean string which differs
---@return { code: string, message: string, line: integer, column: integer }
function difference.find(source, clean)
    local position = first_difference(source, clean)
    local before = clean:sub(1, position - 1)
    local line = select(2, before:gsub("\n", "")) + 1
    local column = utf8.len(before:match("^.*\n(.*)") or before) + 1
    local rule = broken_rule(source:sub(position, position + 1), clean:sub(position, position), column)
    local message = ("found %s, expected %s: %s"):format(describe(source, position), describe(clean, position), rule)
    return { code = "input", message = message, line = line, column = column }
end

return difference
