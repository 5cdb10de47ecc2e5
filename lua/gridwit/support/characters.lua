-- Users' text, made safe to show and measured in terminal columns.
local characters = {}

-- Hangul, Chinese and Japanese characters, their full-width forms, and emoji.
local WIDE = {
    { 0x1100, 0x115F },
    { 0x2E80, 0xA4CF },
    { 0xAC00, 0xD7A3 },
    { 0xF900, 0xFAFF },
    { 0xFE30, 0xFE6F },
    { 0xFF00, 0xFF60 },
    { 0xFFE0, 0xFFE6 },
    { 0x1F300, 0x1FAFF },
    { 0x20000, 0x3FFFD },
}
-- Combining accents, zero-width spaces and joiners, and variation selectors.
local UNSEEN = { { 0x300, 0x36F }, { 0x200B, 0x200D }, { 0xFE00, 0xFE0F } }
-- Control characters, and the two that XML forbids.
local CONTROLS = { { 0, 0x1F }, { 0x7F, 0x9F }, { 0xFFFE, 0xFFFF } }
-- Line separators, and the marks that reverse the direction of what follows.
local LAYOUT = { { 0x200E, 0x200F }, { 0x2028, 0x202E }, { 0x2066, 0x2069 } }

local NOT_PLAIN = "[^ -~]"

---@param code integer
---@param ranges integer[][]
---@return boolean
function characters.is_among(code, ranges)
    for _, range in ipairs(ranges) do
        if code >= range[1] and code <= range[2] then
            return true
        end
    end
    return false
end

---Replaces whatever could steer a terminal or break a page: a control, a layout mark, or bytes that are not UTF-8.
---@param text string
---@param replace fun(bytes: string, kind: "control"|"layout"|"invalid"): string
---@return string
function characters.replace_unsafe(text, replace)
    if not text:find(NOT_PLAIN) then
        return text
    end
    return (
        text:gsub("[^ -~][\128-\191]*", function(bytes)
            if not utf8.len(bytes, 1, 1) then
                return replace(bytes, "invalid")
            end
            local code = utf8.codepoint(bytes)
            local character = utf8.char(code)
            local kind = characters.is_among(code, CONTROLS) and "control"
                or characters.is_among(code, LAYOUT) and "layout"
            local strays = #bytes > #character and replace(bytes:sub(#character + 1), "invalid") or ""
            return (kind and replace(character, kind) or character) .. strays
        end)
    )
end

---@param bytes string
---@return string
local function blot(bytes)
    return (bytes == "\t" or bytes == "\n") and " " or "?"
end

---One line of valid UTF-8: line ends and tabs become spaces, and whatever else is unsafe becomes `?`.
---@param text string
---@return string
function characters.clean(text)
    return characters.replace_unsafe(text, blot)
end

---@param text string valid UTF-8
---@param most? integer characters, with the dots that mark a cut
---@return string
function characters.shorten(text, most)
    return most and utf8.len(text) > most and text:sub(1, utf8.offset(text, most - 2) - 1) .. "..." or text
end

---@param text string clean
---@return integer
function characters.width(text)
    if not text:find(NOT_PLAIN) then
        return #text
    end
    local width = 0
    for _, code in utf8.codes(text) do
        width = width + (characters.is_among(code, WIDE) and 2 or characters.is_among(code, UNSEEN) and 0 or 1)
    end
    return width
end

---@param text string clean
---@param width integer
---@return string head as much as fits in `width` columns
---@return string rest
function characters.split(text, width)
    for position, code in utf8.codes(text) do
        width = width - characters.width(utf8.char(code))
        if width < 0 then
            return text:sub(1, position - 1), text:sub(position)
        end
    end
    return text, ""
end

---@param text string
---@return string # with no spaces at its end
function characters.trim(text)
    return text:match("^.*[^ ]") or ""
end

---What a judge compares: the words, whatever space lies between them.
---@param output string
---@return string
function characters.tokens(output)
    return (output:gsub("%s+", " "):gsub("^ ", ""):gsub(" $", ""))
end

---Cleans the text, and breaks it into lines: between words where it can.
---@param text string
---@param width integer at least 2
---@return string[]
function characters.wrap(text, width)
    local lines, rest = {}, characters.clean(text)
    while #rest > width and characters.width(rest) > width do
        local head, tail = characters.split(rest, width)
        local words = tail:find("^ ") and head or head:match("^(.*[^ ]) ") or head
        lines[#lines + 1], rest = words, rest:match("^ *(.*)", #words + 1)
    end
    lines[#lines + 1] = rest ~= "" and rest or nil
    return lines
end

---Rows of cells as lines in which the columns line up.
---@param rows string[][]
---@param is_right? fun(col: integer): boolean which columns are flush right; by default none
---@return string[]
function characters.align(rows, is_right)
    local widths, lines = {}, {}
    for _, row in ipairs(rows) do
        for col, cell in ipairs(row) do
            widths[col] = math.max(widths[col] or 0, characters.width(cell))
        end
    end
    for index, row in ipairs(rows) do
        local cells = {}
        for col, cell in ipairs(row) do
            local padding = (" "):rep(widths[col] - characters.width(cell))
            cells[col] = is_right and is_right(col) and padding .. cell or cell .. padding
        end
        lines[index] = characters.trim(table.concat(cells, "  "))
    end
    return lines
end

return characters
