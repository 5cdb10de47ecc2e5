-- Makes other people's bytes safe to show.
local plain = {}

---@param code integer
---@return boolean
local function steers_a_terminal(code)
    local control = (code < 32 and code ~= 9 and code ~= 10) or (code >= 127 and code < 160)
    local reorders = (code >= 0x2028 and code <= 0x202E) or (code >= 0x2066 and code <= 0x2069)
    return control or reorders or code == 0xFFFE or code == 0xFFFF
end

---Valid UTF-8 with no control characters but tabs and line ends. The rest is spelled out, as in \x1B.
---@param bytes string
---@return string
function plain.text(bytes)
    local pieces, position = {}, 1
    while position <= #bytes do
        local code = utf8.len(bytes, position, position) == 1 and utf8.codepoint(bytes, position)
        local piece = code and utf8.char(code) or bytes:sub(position, position)
        position = position + #piece
        if not code or steers_a_terminal(code) then
            piece = (code and code > 255 and "\\u%04X" or "\\x%02X"):format(code or piece:byte())
        end
        pieces[#pieces + 1] = piece
    end
    return table.concat(pieces)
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
