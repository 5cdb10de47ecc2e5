-- Makes other people's bytes safe to show.
local characters = require("gridwit.support.characters")

local plain = {}

---@param bytes string
---@param kind string
---@return string
local function spell(bytes, kind)
    if kind == "invalid" then
        return (bytes:gsub(".", function(byte)
            return ("\\x%02X"):format(byte:byte())
        end))
    end
    local code = utf8.codepoint(bytes)
    return bytes:find("[\t\n]") and bytes or (code > 255 and "\\u%04X" or "\\x%02X"):format(code)
end

---Valid UTF-8 with no control characters but tabs and line ends. The rest is spelled out, as in \x1B.
---@param bytes string
---@return string
function plain.text(bytes)
    return characters.replace_unsafe(bytes, spell)
end

---@param line string valid UTF-8
---@param width integer
---@return string
local function clip(line, width)
    return utf8.len(line) > width and line:sub(1, utf8.offset(line, width + 1) - 1) .. "..." or line
end

---The first and last lines of a text, each cut to a width.
---@param bytes string
---@param count integer
---@param width integer
---@return string[]
function plain.excerpt(bytes, count, width)
    local lines, ending = {}, bytes:sub(-1) == "\n" and "" or "\n"
    for line in (bytes .. ending):gmatch("([^\n]*)\n") do
        lines[#lines + 1] = line
    end
    local shown, omitted = {}, #lines > count and #lines - count // 2 * 2 or 0
    for index, line in ipairs(lines) do
        if index <= count // 2 or index > count // 2 + omitted then
            shown[#shown + 1] = clip(plain.text((line:sub(1, 4 * width + 4):gsub("\r$", ""))), width)
        elseif index == count // 2 + 1 then
            shown[#shown + 1] = ("... %d more lines ..."):format(omitted)
        end
    end
    return shown
end

return plain
