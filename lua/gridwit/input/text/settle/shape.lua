-- Checks a page's rows against one reading, from the top down. It raises a refusal of the first that does not fit, so
-- it serves as well for a text that has not been read to its end.
local Row = require("gridwit.input.text.scan.row")
local counted = require("gridwit.support.counted")
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")
local tables = require("gridwit.support.tables")

---@class gridwit.text.Shape
---@field page gridwit.text.Page
---@field reading gridwit.text.Reading
---@field bands gridwit.text.Band[] From the first row that holds something to the last.
---@field above? gridwit.text.Band The blank rows next to those.
---@field below? gridwit.text.Band
---@field height integer
---@field left integer No row has anything outside the columns after this one,
---@field right integer up to this one.
---@field filled integer Cells that are not blank.
---@field separator? string
---@field narrowest gridwit.text.Band
---@field uneven? gridwit.text.Band The first of another width than those above.
---@field has_spare? boolean A square on one line had a number more.
local Shape = {}
Shape.__index = Shape

---@param place gridwit.text.Place
---@param found integer
---@param expected? integer
function Shape:refuse_width(place, found, expected)
    local is_list, why = self.page.format.header == "count", self.reading.why
    local cells = found > Row.MOST_WORDS and "more than " .. Row.MOST_WORDS .. " cells"
        or counted(found, is_list and "number" or "cell")
    expected = expected or self.reading.cols or self.bands[1].width
    error(refusals.new(place, "found %s in this row, expected %d%s", cells, expected, is_list and "" or why))
end

---@param band gridwit.text.Band
function Shape:check_room(band)
    local wanted, name = self.reading.rows, description.row_name(self.page.format)
    local most = wanted or description.most_rows(self.page.format)
    if self.height + band.count <= most then
        return
    end
    local place, _, word = self.page:locate(band.at + math.max(0, most - self.height) * band.width + band.left)
    if not wanted then
        error(refusals.limit(place, "found another %s, expected at most %d %ss", name, most, name))
    end
    local template, found =
        "found %s, expected no extra data after %s%s%s", word and errors.show(word) or "another " .. name
    error(refusals.new(place, template, found, counted(wanted, name), self.reading.why, refusals.SEVERAL))
end

---Among other words, one of several digits is a number, so that `10 11` is never four cells. But when the whole board
---is on one line, a word may be any of its rows, or all of them.
---@param band gridwit.text.Band
---@param skipped integer words of a header
---@param is_whole? boolean
function Shape:check_words(band, skipped, is_whole)
    local rows, cols, row, spare = self.reading.rows, self.reading.cols, band.row or { slips = {} }, 0
    for _, index in ipairs(row.slips) do
        local length = is_whole and rows and row.lengths[index] or 0
        local is_in_step = length > 0 and (index - skipped - 1 + spare) % length == 0
        if index > skipped and not (is_in_step and (length == cols or length == rows * cols)) then
            error(spelling.refusal(self.page.format, row:word(index), row:place(index), row))
        end
        spare = spare + (index > skipped and length - 1 or 0)
    end
end

---Where the format has no blank cell, blanks can only be a margin, which is the same for every row.
---@param band gridwit.text.Band
function Shape:check_blanks(band)
    local reading, top = self.reading, self.bands[1] or band
    local count_will_tell = band.separator == "\t" and reading.cols and not reading.one_line
    local excess = (band.margin or 0) - (reading.padding > 0 and reading.margin or top.margin or 0)
    if not (self.page.format.blank or band.separator == " " or count_will_tell) and (excess ~= 0 or band.hole) then
        local place = excess < 0 and top.start or excess == 0 and band.hole or band.start
        error(refusals.new(place, "found a blank cell, expected a value: no cell of this puzzle is empty"))
    end
end

---@param band gridwit.text.Band
function Shape:check_width(band)
    local cols, top, longest = self.reading.cols, self.bands[1], self.page.format.max_side
    local most =
        math.min(self.page.format.ragged and longest or top.width, Row.MOST_WORDS, self.left + (cols or longest))
    if band.goes_on and band.right <= Row.MOST_WORDS then
        return -- Its syntax is broken.
    elseif band.right > most or cols and self.right - self.left > cols then
        local place = self.page:locate(band.at + (band.right > most and most or band.left))
        if not cols and (band == top or self.page.format.ragged) then
            error(refusals.limit(place, "found another cell, expected at most %d in a row", longest))
        end
        self:refuse_width(place, band.right)
    end
    self.uneven = self.uneven or band.width ~= top.width and band or nil
    self.narrowest = self.narrowest and self.narrowest.width <= band.width and self.narrowest or band
    local least = not self.page.format.ragged and math.max(self.right, cols or 0) or 0
    if self.narrowest.width < least then
        self:refuse_width(self.narrowest.finish, self.narrowest.width, least)
    end
end

---@param band gridwit.text.Band
function Shape:add(band)
    self.bands[#self.bands + 1], self.height = band, self.height + band.count
    if band.at then
        self.left, self.right = math.min(self.left, band.left), math.max(self.right, band.right)
        self.filled = self.filled + band.filled
    end
end

---Takes one row, in however many pieces, as the whole board.
---@param from integer its first band
---@return integer last
function Shape:add_folded(from)
    local reading, bands, first = self.reading, self.page.bands, self.page.bands[from]
    local at, last, skipped = first.at, from - 1, 0
    if reading.one_line and reading.numbers > 0 then
        at, skipped = at + first.left, first.row.first + reading.numbers - 1
        for index = first.row.first, skipped do
            at = at + (first.row.lengths[index] or 1)
        end
    end
    repeat
        last = last + 1
        self:check_words(bands[last], last == from and skipped or 0, true)
        self:check_blanks(bands[last])
    until not (bands[last].goes_on and bands[last + 1])
    local final = bands[last]
    local width = final.at + final.count * final.width - at
    local found, side = width - final.width + final.right, math.max(2, math.floor(math.sqrt(width)))
    if not reading.rows then -- A square, perhaps with its fewest moves after it.
        self.has_spare = side > 2 and self.page.format.spaced and found == side * side + 1
        reading.rows, reading.cols, found = side, side, found - (self.has_spare and 1 or 0)
    end
    local rows, cols = assert(reading.rows), assert(reading.cols)
    if found > rows * cols or width < rows * cols and not final.goes_on then
        local values = (final.goes_on and "at least " or "") .. counted(found, "value")
        error(refusals.new(final.finish, "found %s after the header, expected %d", values, rows * cols))
    end
    local folded = { at = at, count = rows, width = cols, left = 0, right = cols, filled = found }
    self.narrowest = tables.overlay(first, folded)
    self:add(self.narrowest)
    return last
end

---@param row gridwit.text.Band the first
---@return boolean?
function Shape:is_folded(row)
    local reading, is_long = self.reading, row.goes_on and row.right > Row.MOST_WORDS
    local cells = not self.page.format.ragged and reading.rows and reading.rows * reading.cols
    return reading.one_line
        or cells and row.right - row.left > reading.cols and row.right <= cells and (is_long or row.width >= cells)
end

---@param blank? gridwit.text.Band
---@return gridwit.text.Band? # if its rows count: elsewhere than in a sheet of tabs, tabs are just space
function Shape:blank_rows(blank)
    if blank and blank.separator == "\t" and self.separator then
        return self.separator == "\t" and blank.width >= self.right and blank or nil
    end
    return blank
end

---@param page gridwit.text.Page
---@param reading gridwit.text.Reading
---@return gridwit.text.Shape
return function(page, reading)
    local shape =
        { page = page, reading = reading, bands = {}, height = 0, left = Row.MOST_WORDS, right = 0, filled = 0 }
    local index, blank = reading.from, nil
    setmetatable(shape, Shape)
    while page.bands[index] do
        local band = page.bands[index]
        if band.at then
            reading.lasted, shape.separator = index, shape.separator == "\t" and "\t" or band.separator
            blank = not page.format.ragged and shape:blank_rows(blank) or nil
            if not shape.bands[1] then
                shape.above = blank
            elseif blank then
                shape:add(blank)
            end
            if not shape.bands[1] and shape:is_folded(band) then
                index = shape:add_folded(index)
            else
                shape:check_room(band)
                shape:check_words(band, 0)
                shape:check_blanks(band)
                shape:add(band)
                shape:check_width(band)
            end
        end
        index, blank = index + 1, not band.at and band or nil
    end
    shape.below, reading.lasted = shape:blank_rows(blank), index
    return shape
end
