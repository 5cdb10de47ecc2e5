-- The ways to read a page: as its rows stand, under a header of one number or of two, or cut into a square.
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")

---@class gridwit.text.Reading
---@field from integer The band at which its board begins.
---@field rows? integer The size that a header, or the format, asks for.
---@field cols? integer
---@field why string Who asks, for messages.
---@field one_line? boolean The whole board must come as one row. Any board of a known size may.
---@field numbers integer In its header.
---@field native? boolean The judge writes such a header. Others are taken only for want of any other reading.
---@field is_stated? boolean The text starts with that many numbers,
---@field own_line? boolean on a line of their own,
---@field margin integer with this many blank cells before them
---@field padding integer and after,
---@field is_allowed? boolean and the format allows their size.
---@field refusal? gridwit.text.Refusal
---@field lasted integer The band that it got to.
---@field board? gridwit.text.Board

---@class gridwit.text.Readings
---@field [integer] gridwit.text.Reading Under a header of that many numbers.
---@field plain gridwit.text.Reading
---@field square? gridwit.text.Reading

local header = {}

local NATIVE = { { side = true, count = true }, { side = true, size = true, ["cols-rows"] = true } }

---@param page gridwit.text.Page
---@return gridwit.text.Reading
local function plain(page)
    local size = page.options.size or page.format.size or {}
    local reading = { from = 1, rows = size[1], numbers = 0, margin = 0, padding = 0, lasted = page.first or 1 }
    reading.cols = description.list_width(page.format) or size[2]
    reading.why = reading.cols and "" or " as in the rows above"
    return reading
end

---@param format gridwit.Text
---@param row gridwit.text.Row
---@param position integer of the number in the header
---@param count integer of its numbers
---@return integer
local function stated_number(format, row, position, count)
    local index = row.first + position - 1
    local word = row:word(index)
    local number, fault = spelling.number(word, row.setting)
    number = number or fault == "too large" and not word:find("^-") and math.maxinteger or -1
    if number < (format.header == "count" and 0 or 1) then
        local is_rows = (position == 1) ~= (format.header == "cols-rows")
        local expected = format.header == "count" and ("the number of %ss"):format(description.row_name(format))
            or count == 1 and "the board's size, from 1"
            or ("the number of %s, from 1"):format(is_rows and "rows" or "columns")
        local found = index > row.last and "the end of the line" or word == "" and "a blank cell" or errors.show(word)
        error(refusals.new(row:place(index), "found %s, expected a header with %s", found, expected))
    end
    return number
end

---@param format gridwit.Text
---@param row gridwit.text.Row
---@param reading gridwit.text.Reading
local function read_header(format, row, reading)
    local count, last, start = reading.numbers, row.first + reading.numbers - 1, row:place(row.first)
    local rows, cols = stated_number(format, row, 1, count), stated_number(format, row, count, count)
    if format.header == "cols-rows" then
        rows, cols = cols, rows
    end
    reading.is_stated, reading.margin, reading.own_line = true, row.first - 1, row.last == last and not row.goes_on
    local width, longest, most = description.list_width(format), math.max(rows, cols), description.most_rows(format)
    if row.last > last and (not reading.native or format.ragged) then
        error(refusals.found(row:place(last + 1), row:word(last + 1), "the end of the header's line"))
    elseif longest > most then
        local found = ("%s of %d%s"):format(width and "count" or "side", longest, longest + 1 < 0 and " or more" or "")
        error(refusals.limit(start, "found a %s in the header, expected at most %d", found, most))
    elseif reading.rows and (rows ~= reading.rows or cols ~= reading.cols) then
        local template = "found a size of %dx%d in the header, expected %dx%d"
        error(refusals.new(start, template, rows, cols, reading.rows, reading.cols))
    end
    reading.rows, reading.cols, reading.is_allowed, reading.one_line = rows, width or cols, true, not reading.own_line
    reading.why = format.header == "none" and " as the size above says" or " as the header says"
    if reading.own_line then
        reading.from, reading.padding = reading.from + 1, row.words - last
    end
end

---A list has its own shape, so its first row is not tried as a header unless the user insists.
---@param page gridwit.text.Page
---@return gridwit.text.Readings # but for those with no header
local function headed(page)
    local format, asked, found = page.format, page.options.header, {} --[[@as any]]
    local is_tried = asked or asked == nil and not page.frame and (not page.declared or page.interruption)
    for count = 1, not (page.first and is_tried) and 0 or format.header == "count" and 1 or 2 do
        local reading = plain(page)
        reading.from, reading.numbers, reading.native = page.first, count, NATIVE[count][format.header]
        reading.refusal = refusals.catch(read_header, format, page.bands[page.first].row, reading)
        found[count] = reading
    end
    return found
end

---@param page gridwit.text.Page
---@return boolean # whether its only row may be a header on a line of its own
function header.is_all_so_far(page)
    local row = page.height == 1 and page.bands[page.first].row
    local reading = row and row.last - row.first < 2 and headed(page)[row.last - row.first + 1]
    return reading and reading.own_line and reading.is_allowed or false
end

---`3 2` above `12` and `34` is a header that lacks a row. Nobody spaces one row of a board and not the next.
---@param page gridwit.text.Page
---@param readings gridwit.text.Readings
---@return gridwit.text.Refusal?
local function refuse_spacing(page, readings)
    local first, second = page.bands[page.first], page.bands[page.second]
    for _, reading in ipairs(second and first.unspaced ~= second.unspaced and readings or {}) do
        if reading.own_line and reading.native then
            local template = "found a row that is %s, expected one like the first"
            return refusals.new(
                page:locate(second.at + second.left),
                template,
                first.unspaced and "spaced" or "not spaced"
            )
        end
    end
end

---@param page gridwit.text.Page
---@return gridwit.text.Readings # Some may already have their refusal.
function header.readings(page)
    local readings, as_is, declared = headed(page), plain(page), page.declared or {}
    local is_sized = declared.is_flat and declared.rows and declared.cols
    if not as_is.cols and is_sized and math.max(declared.rows, declared.cols) <= page.format.max_side then
        as_is.rows, as_is.cols, as_is.why = declared.rows, declared.cols, " as declared"
    elseif page.frame then
        as_is.cols, as_is.why = as_is.cols or page.frame.cols, " as there are column labels"
    end
    as_is.refusal = page.interruption or refuse_spacing(page, readings)
    if page.options.header and page.first then
        as_is.refusal, as_is.lasted = refusals.new(0, "a header was asked for"), 0
    elseif page.format.one_line and not page.format.ragged and page.first then
        readings.square = plain(page)
        readings.square.one_line, readings.square.rows, readings.square.cols = true, nil, nil
    end
    readings.plain = as_is
    return readings
end

return header
