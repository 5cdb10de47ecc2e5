-- Turns a file's bytes into UTF-8 with LF line ends, and characters that pass for ASCII into ASCII. Each character
-- stays in its column.
local core = require("gridwit.core").text

local INVISIBLE = "\u{200B}"

-- Ranges of code points, and what people take them for.
local LOOKALIKES = {
    [" "] = { { 0xA0 }, { 0x1680 }, { 0x2000, 0x200A }, { 0x202F }, { 0x205F }, { 0x3000 } },
    ["\n"] = { { 0x85 }, { 0x2028, 0x2029 } },
    ["'"] = { { 0x2018, 0x2019 } },
    ['"'] = { { 0x201C, 0x201E } },
    ["-"] = { { 0x2212 }, { 0x2500, 0x2501 }, { 0x2504, 0x2505 }, { 0x2508, 0x2509 }, { 0x254C, 0x254D }, { 0x2550 } },
    ["|"] = { { 0x2502, 0x2503 }, { 0x2506, 0x2507 }, { 0x250A, 0x250B }, { 0x254E, 0x254F }, { 0x2551 } },
    ["+"] = { { 0x250C, 0x254B }, { 0x2552, 0x2570 } },
    [INVISIBLE] = {
        { 0xAD },
        { 0x180E },
        { 0x200B, 0x200F },
        { 0x202A, 0x202E },
        { 0x2060, 0x2069 },
        { 0xFE0E, 0xFE0F },
        { 0xFEFF },
    },
}

local PLAIN = {}
for plain, ranges in pairs(LOOKALIKES) do
    for _, range in ipairs(ranges) do
        for code = range[1], range[#range] do
            PLAIN[utf8.char(code)] = plain
        end
    end
end
for code = ("!"):byte(), ("~"):byte() do
    PLAIN[utf8.char(code + 0xFEE0)] = string.char(code) -- Its full-width form.
end

---@param bytes string
---@return string
local function to_utf8(bytes)
    local encoding = (bytes:find("^\255\254") or bytes:find("^[\t-~]\0[\t-~]\0")) and "UTF-16LE"
        or (bytes:find("^\254\255") or bytes:find("^\0[\t-~]\0[\t-~]")) and "UTF-16BE"
        or not utf8.len(bytes) and "UTF-8"
    local text = encoding and core.convert(bytes, encoding) or bytes
    return text:find("^\u{FEFF}") and text:sub(4) or text
end

---An invisible character must not split its word, so it becomes a space after it.
---@param word string
---@return string
local function move_invisible(word)
    local visible, count = word:gsub(INVISIBLE, "")
    return visible .. (" "):rep(count)
end

---@param text string
---@param symbols table<string, integer>
---@return string
local function replace_lookalikes(text, symbols)
    text = text:gsub("[\194-\244][\128-\191]+", function(character)
        return not symbols[character] and PLAIN[character]
    end)
    if not text:find(INVISIBLE, 1, true) then
        return text
    elseif symbols[" "] then
        return (text:gsub(INVISIBLE, ""))
    end
    return (text:gsub("[^%s,;|\"'()%[%]{}]+", move_invisible))
end

-- In this order. DOS ends a file with the last.
local CONTROLS = { { "\r\n", "\n" }, { "\r", "\n" }, { "\v", " " }, { "\f", " " }, { "\26", " " } }

---@param bytes string
---@param symbols? table<string, integer> characters to leave as they are
---@return string
return function(bytes, symbols)
    local text = to_utf8(bytes)
    for _, control in ipairs(CONTROLS) do
        if text:find(control[1], 1, true) then
            text = text:gsub(control[1], control[2])
        end
    end
    return utf8.len(text) == #text and text or replace_lookalikes(text, symbols or {})
end
