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
    local plain = PLAIN
    for symbol in pairs(symbols) do
        plain = plain[symbol] and setmetatable({ [symbol] = symbol }, { __index = plain }) or plain
    end
    for control in ("\v\f\26"):gmatch(".") do -- DOS ends a file with the last.
        text = text:find(control, 1, true) and text:gsub(control, " ") or text
    end
    text = core.replace(text, plain)
    if not text:find(INVISIBLE, 1, true) then
        return text
    elseif symbols[" "] then
        return (text:gsub(INVISIBLE, ""))
    end
    return (text:gsub("[^%s,;|\"'()%[%]{}]+", move_invisible))
end

---@param bytes string the start of a file
---@return string
local function encoding_of(bytes)
    return (bytes:find("^\255\254") or bytes:find("^[\t-~]\0[\t-~]\0")) and "UTF-16LE"
        or (bytes:find("^\254\255") or bytes:find("^\0[\t-~]\0[\t-~]")) and "UTF-16BE"
        or "UTF-8"
end

---A decoder, to be given the pieces of one file in order. It also tells where its text has a control character.
---@param symbols table<string, integer> characters to leave as they are
---@return fun(bytes: string, more: boolean): string, integer?
return function(symbols)
    local encoding, partial, after_return = nil, "", false
    return function(bytes, more)
        local is_first, text = not encoding, partial .. bytes
        encoding, partial = encoding or encoding_of(bytes), ""
        if encoding ~= "UTF-8" then
            text, partial = core.convert(text, encoding, more)
        end
        local skipped = is_first and text:match("^\u{FEFF}") or after_return and text:match("^\n")
        after_return = text:sub(-1) == "\r"
        local lines, is_plain = core.end_lines(skipped and text:sub(#skipped + 1) or text)
        if is_plain then
            return lines
        elseif encoding == "UTF-8" then
            lines, partial = core.convert(lines, encoding, more)
        end
        text = replace_lookalikes(lines, symbols)
        return text, not select(2, core.end_lines(text)) and text:find("[\0-\8\14-\31\127]") or nil
    end
end
