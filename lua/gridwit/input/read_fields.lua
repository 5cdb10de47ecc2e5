-- Reads the fields of one record. Numbers and words may be spread over lines in any way, but a row of a grid or a list
-- keeps to one line, so that a value too few or too many is refused where it is. Grids go to the reader of boards.
local counted = require("gridwit.support.counted")
local errors = require("gridwit.support.errors")
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")
local tokens = require("gridwit.support.characters").tokens

---@class gridwit.RecordReader
---@field cursor gridwit.Cursor
---@field places table<string, fun(row?: integer, col?: integer): gridwit.Place> For each field's path.

local NUMBERS = text.complete({})

---Ends the reading of one record.
---@param place gridwit.Place
---@param message string
---@param code? string
---@return any # never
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
        return item.ranks[word]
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
        local line = lines[math.min(detail and detail.line or 1, #lines)]
        return board, message, detail, detail and { line = line.line, column = line.offset + detail.column }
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

---Whether another of some uncounted cases follows. If not, takes the line that ends them.
---@param cursor gridwit.Cursor
---@param field gridwit.Field
---@return boolean
local function has_case(cursor, field)
    local is_over = not cursor:skip_blanks()
    if is_over and field.ending then
        refuse(cursor:place(), ("found the end of the text, expected the line %s"):format(errors.show(field.ending)))
    elseif field.ending and tokens(cursor.lines[cursor.index].text) == tokens(field.ending) then
        cursor:next_line()
        return false
    end
    return not is_over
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
            for index = 1, count or math.maxinteger do
                if not count and not has_case(reader.cursor, field) then
                    break
                end
                record[field.name][index] = read_fields(reader, field.layout, scope, ("%s[%d]."):format(path, index))
            end
        else
            record[field.name] = read_rows(reader, field, count, path)
        end
    end
    return record
end

return read_fields
