-- Finds the records in a text, one or several, and says where a refusal's fault is.
local cursors = require("gridwit.input.cursor")
local errors = require("gridwit.support.errors")
local read_fields = require("gridwit.input.read_fields")
local records = require("gridwit.input.record")
local several = require("gridwit.input.several")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

local read = {}

local NUMBERS, FIRST_PIECE = text.complete({}), 1 << 18

---@param layout gridwit.Layout
---@return string # every character of its words and symbols
local function meaningful_characters(layout)
    local found = {}
    for _, field in ipairs(layout.fields) do
        for _, item in ipairs(field.items or { field }) do
            found[#found + 1] = item.layout and meaningful_characters(item.layout)
                or table.concat(item.choices or tables.keys(tables.overlay(item.symbols, item.aliases)))
        end
    end
    return table.concat(found)
end

---Goes past blank lines, code fences and, where a record starts with a number, titles.
---@param cursor gridwit.Cursor
---@param layout gridwit.Layout
---@return boolean more
local function skip_titles(cursor, layout)
    local first = layout.fields[1]
    local is_numeric = first.kind == "integer" or first.kind == "cell" or first.text and not next(first.text.symbols)
    while cursor:skip_blanks() do
        local line = cursor.lines[cursor.index].text
        if
            not line:find("^%s*```")
            and not (is_numeric and cursor.at == 1 and text.is_title(first.text or NUMBERS, line))
        then
            return true
        end
        cursor:next_line()
    end
    return false
end

---@param input gridwit.Input
---@param cursor gridwit.Cursor
---@param admit gridwit.Admit
---@param alone? boolean whether anything after it is refused
---@return gridwit.Record? record
---@return string? message
---@return gridwit.Detail? detail
---@return boolean? lost whether the cursor may be within the record
local function read_record(input, cursor, admit, alone)
    local reader, start = { cursor = cursor, places = {} }, cursor:place()
    local ok, made = pcall(read_fields, reader, input.layout, nil, "")
    if not ok and type(made) ~= "table" then
        error(made, 0)
    end
    local message, detail = not ok and made.message or nil, not ok and made.detail or nil
    if ok then
        message, detail = select(2, admit(records.new(made)))
        local locate = detail and reader.places[detail.field or detail.row and input.principal.name]
        detail = detail and tables.overlay(detail, locate and locate(detail.row, detail.col) or start)
    end
    while not detail and alone and cursor:skip_blanks() do
        local word, place = cursor:take()
        local template = "found %s after the end of the input; for a file of several, use --all or parse_all"
        message, detail =
            template:format(errors.show(word)), word ~= "```" and tables.overlay(place, { code = "input" })
    end
    if detail then
        return nil, ("line %d, column %d: %s"):format(detail.line, detail.column, message), detail, not ok
    end
    return made
end

---@param input gridwit.Input
---@param source string|file*
---@param head? string what has been read of the file
---@return gridwit.Cursor? cursor
---@return string? message
---@return gridwit.Detail? detail
local function open(input, source, head)
    local decoded, message, detail = text.decode(source, input.principal and input.principal.text, head)
    if not decoded then
        return nil, message, detail
    end
    -- A level pack holds a record as a JSON object.
    local object = decoded:find('^%s*{%s*"') and require("gridwit.support.json").decode(decoded)
    if object then
        local record, fault, place = records.adopt(input.layout, object)
        if not record then
            return errors.failure("input", "%s%s", place and place.field ~= "" and place.field .. ": " or "", fault)
        end
        decoded, message, detail = input:write(record)
    end
    return decoded and cursors.new(decoded, meaningful_characters(input.layout)), message, detail
end

---@param input gridwit.Input
---@param source string|file*
---@param admit gridwit.Admit
---@return gridwit.Record? record
---@return string? message
---@return gridwit.Detail? detail
function read.one(input, source, admit)
    local head = type(source) ~= "string" and source:read(FIRST_PIECE) or nil
    if head and #head == FIRST_PIECE then -- A fault well within it spares reading the rest, which may be endless.
        local _, early, fault = read.one(input, head, admit)
        if fault and fault.line and fault.line < select(2, head:gsub("\n", "")) // 2 and not head:find("^%s*{") then
            return nil, early, fault
        end
    end
    local cursor, message, detail = open(input, source, head)
    if not cursor then
        return nil, message, detail
    end
    skip_titles(cursor, input.layout)
    local record, refusal, fault = read_record(input, cursor, admit, true)
    if not record then
        return nil, refusal, fault
    end
    return record
end

---After a record that could not be read, goes on to where another starts: at a blank line, at a line of several words
---like the bad one's first, or wherever a good one can be read.
---@param input gridwit.Input
---@param cursor gridwit.Cursor
---@param admit gridwit.Admit
---@param first integer the index of the bad one's first line
---@param fault integer the line of its fault
local function find_next(input, cursor, admit, first, fault)
    local opening, found = cursor:count_words(first), #cursor.lines + 1
    for index = first + 1, #cursor.lines do
        local count = cursor:count_words(index)
        local is_alike = count > 1 and count == opening and cursor:count_words(index - 1) ~= opening
        local line = cursor.lines[index].line
        cursor.index, cursor.at = index, 1
        if line > fault and (count == 0 or is_alike) or line >= fault and read_record(input, cursor, admit) then
            found = index
            break
        end
    end
    cursor.index, cursor.at = found, 1
end

---@param input gridwit.Input
---@param cursor gridwit.Cursor
---@param admit gridwit.Admit
---@return table[] entries
local function read_to_end(input, cursor, admit)
    local entries = {}
    while skip_titles(cursor, input.layout) do
        local first = cursor.index
        local record, message, detail, lost = read_record(input, cursor, admit)
        entries[#entries + 1] = several.entry(record, message, detail)
        if lost or cursor.index == first and cursor.at == 1 then
            find_next(input, cursor, admit, first, detail and detail.line or 0)
        end
    end
    return entries
end

---@param input gridwit.Input
---@param source string|file*
---@param admit gridwit.Admit
---@return table[]? entries each a record, or `{ status = "invalid", message, detail }`
---@return string? message
---@return gridwit.Detail? detail
function read.all(input, source, admit)
    local cursor, message, detail = open(input, source)
    if not cursor then
        return nil, message, detail
    elseif not skip_titles(cursor, input.layout) then
        return read.one(input, "", admit)
    end
    local first, stated = cursor.index, tonumber(cursor.lines[cursor.index].text:match("^%s*(%d+)%s*$"))
    local entries = read_to_end(input, cursor, admit)
    if not stated then
        return entries
    end
    return several.choose(entries, false, stated, cursor.lines[first].line, function()
        cursor.index, cursor.at = first + 1, 1
        return read_to_end(input, cursor, admit)
    end)
end

return read
