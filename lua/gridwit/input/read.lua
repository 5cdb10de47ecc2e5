-- Reads records. Numbers and words may be spread over lines in any way, but a row of a grid or a list keeps to one
-- line, so that a value too few or too many is refused where it is. Grids go to the reader of boards.
local counted = require("gridwit.support.counted")
local cursors = require("gridwit.input.cursor")
local errors = require("gridwit.support.errors")
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local records = require("gridwit.input.record")
local several = require("gridwit.input.several")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---@class gridwit.RecordReader
---@field cursor gridwit.Cursor
---@field places table<string, fun(row?: integer, col?: integer): gridwit.Place> For each field's path.

local read = {}

local NUMBERS, FIRST_PIECE = text.complete({}), 1 << 18

---Ends the reading of one record.
---@param place gridwit.Place
---@param message string
---@param code? string
local function refuse(place, message, code)
    error({ message = message, detail = { code = code or "input", line = place.line, column = place.column } })
end

---@param column gridwit.Column
---@param word string
---@param place gridwit.Place
---@return integer
local function number_of(column, word, place)
    local item = column.item
    if item.choices then
        local folded = tables.positions(tables.map(item.choices, string.lower))
        local template = "found %s for %s, expected one of %s"
        return tables.positions(item.choices)[word]
            or #tables.keys(folded) == #item.choices and folded[word:lower()]
            or refuse(place, template:format(errors.show(word), item.name, table.concat(item.choices, " ")))
    end
    local number, why, detail = text.cell(NUMBERS, word)
    if not number then
        refuse(place, ("%s for %s"):format(why, column.name), detail and detail.code)
    end
    ---@cast number integer
    return column.side and number + 1 - (item.from or 1) or number
end

---@param cursor gridwit.Cursor
---@param field gridwit.Field
---@param missing string what to add about a text that ends too soon
---@return integer[] row
---@return gridwit.Place[] places
local function read_row(cursor, field, missing)
    local row, places = {}, {}
    for at, column in ipairs(items.columns(field)) do
        if at == 1 or field.inline or not field.items then
            cursor:skip_blanks()
        end
        local word, place = cursor:take(field.spaced == false)
        if not word then
            local ending = cursor.lines[cursor.index] and "line" or "text"
            refuse(place, ("found the end of the %s, expected %s%s"):format(ending, column.name, missing))
        end
        row[at], places[at] = number_of(column, word --[[@as string]], place), place
    end
    return row, places
end

---@param cursor gridwit.Cursor
---@param field gridwit.Field
---@param count? integer
---@param done integer
---@return boolean # whether there is another row: a length that is not stated ends at a blank line
local function has_more(cursor, field, count, done)
    if count then
        return done < count
    elseif done > 0 and not field.inline and not cursor:peek() then
        cursor:next_line()
    end
    return (done == 0 and cursor:skip_blanks() or cursor:peek()) ~= nil
end

---@param reader gridwit.RecordReader
---@param field gridwit.Field an integer, a word, a cell or a list
---@param count? integer
---@param path string
---@return any value
local function read_rows(reader, field, count, path)
    local cursor, rows, places = reader.cursor, {}, {}
    local start = cursor:place()
    while has_more(cursor, field, count, #rows) do
        local missing = field.items and (" in item %d of %s"):format(#rows + 1, field.name) or ""
        rows[#rows + 1], places[#rows + 1] = read_row(cursor, field, missing)
    end
    reader.places[path] = function(row, col)
        return places[row or 1] and places[row or 1][col or 1] or start
    end
    return items.from_rows(field, rows)
end

---@param cursor gridwit.Cursor
---@param field gridwit.Field a grid
---@param count? integer
---@return { text: string, line: integer, offset: integer }[]
local function take_lines(cursor, field, count)
    local taken, depth, rows = {}, 0, 0
    local has_brackets = not table.concat(tables.keys(field.text.symbols)):find("[%[%]{}]")
    while cursor.lines[cursor.index] and (depth > 0 or rows < (count or math.huge)) do
        local line, is_row = cursor.lines[cursor.index], cursor:peek() or field.ragged and count
        local is_rule = text.is_rule(field.text, line.text)
        if not is_row and not count and rows > 0 and depth == 0 then
            break
        end
        taken[#taken + 1], rows = (is_row or depth > 0) and line or nil, rows + (is_row and not is_rule and 1 or 0)
        cursor:next_line()
        if has_brackets then
            local _, opened = line.text:gsub("[%[{]", "")
            local _, closed = line.text:gsub("[%]}]", "")
            depth, rows = depth + opened - closed, rows + (is_row and math.max(0, closed - 1) or 0)
        end
    end
    if cursor.lines[cursor.index] and text.is_rule(field.text, cursor.lines[cursor.index].text) then
        cursor:next_line()
    end
    return taken
end

---@param reader gridwit.RecordReader
---@param field gridwit.Field
---@param scope gridwit.Scope
---@param path string
---@return gridwit.Board
local function read_grid(reader, field, scope, path)
    local cursor, rows, cols = reader.cursor, layouts.value(field.rows, scope), layouts.value(field.cols, scope)
    if math.min(rows or 1, cols or 1) < 1 or math.max(rows or 1, cols or 1) > field.text.max_side then
        local message = ("the sides of %s must be in 1..%d"):format(field.name, field.text.max_side)
        refuse(cursor:place(), message, math.min(rows or 1, cols or 1) < 1 and "input" or "limit")
    elseif cursor.at > 1 and cursor:peek() then
        local word, place = cursor:take()
        refuse(place, ("found %s, expected %s to start on a new line"):format(errors.show(word), field.name))
    elseif cursor.at > 1 then
        cursor:next_line()
    end
    local lines = take_lines(cursor, field, rows)
    local source = table.concat(
        tables.map(lines, function(line)
            return line.text
        end),
        "\n"
    )
    if not lines[1] then
        refuse(cursor:place(), ("found the end of the text, expected the rows of %s"):format(field.name))
    end
    local function read_with(admit)
        local board, message, detail =
            text.read(field.text, source, admit, { header = false, size = rows and cols and { rows, cols } })
        local line = detail and lines[math.min(detail.line, #lines)]
        return board, message, detail, line and { line = line.line, column = line.offset + detail.column }
    end
    local board, message, detail, place = read_with(function()
        return true
    end)
    if detail then
        refuse(place, field.name .. ": " .. assert(message):gsub("^line %d+, column %d+: ", ""), detail.code)
    end
    reader.places[path] = function(row, col)
        return select(
            4,
            read_with(function()
                return errors.at_cell(row, col, "")
            end)
        )
    end
    return board --[[@as gridwit.Board]]
end

---@param reader gridwit.RecordReader
---@param layout gridwit.Layout
---@param outer? gridwit.Scope
---@param prefix string
---@return table
local function read_fields(reader, layout, outer, prefix)
    local record = {}
    local scope = layouts.scope(record, outer)
    for _, field in ipairs(layout.fields) do
        local path, count = prefix .. field.name, layouts.value(field.count or 1, scope)
        if count and count < 0 then
            refuse(reader.cursor:place(), ("%s cannot have %s"):format(field.name, counted(count, "item")))
        elseif field.kind == "grid" then
            record[field.name] = read_grid(reader, field, scope, path)
        elseif field.kind == "cases" then
            record[field.name] = {}
            for index = 1, count do
                record[field.name][index] = read_fields(reader, field.layout, scope, ("%s[%d]."):format(path, index))
            end
        else
            record[field.name] = read_rows(reader, field, count, path)
        end
    end
    return record
end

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
