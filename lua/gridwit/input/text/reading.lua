-- One way to read a text: with a header of one number or of two, with none, with an index column, or as a square.
local Ragged = require("gridwit.input.text.ragged")
local Sheet = require("gridwit.input.text.sheet")
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local refusals = require("gridwit.input.text.refusals")
local runs = require("gridwit.input.text.runs")
local spelling = require("gridwit.input.text.spelling")
local words = require("gridwit.input.text.words")

---Its methods return a refusal once the text has shown it to be wrong.
---@class gridwit.text.Reading
---@field sheet gridwit.text.Sheet
---@field header_words integer
---@field claims integer[] Those of the header's numbers that have been read.
---@field native boolean The judge writes such a header. Others are taken only for want of any other reading.
---@field in_body boolean The header is complete.
---@field own_line? boolean The header has a line to itself,
---@field padding integer with this many blank cells after it.
---@field index? { certain: boolean?, next: integer?, taken: boolean? } Each row starts with its number or name.
---@field unspaced? boolean This row, or the last, is one word of several cells.
---@field refusal? gridwit.text.Refusal
---@field lasted integer The words and rows that it was given before that.
---@field cut? gridwit.text.Cut
local Reading = {}
Reading.__index = Reading

local NATIVE = { { side = true, count = true }, { side = true, size = true, ["cols-rows"] = true } }

---@param format gridwit.Text
---@param size? integer[]
---@param header_words integer
---@return gridwit.text.Reading
function Reading.new(format, size, header_words)
    return setmetatable({
        sheet = (format.ragged and Ragged or Sheet).new(format, size),
        header_words = header_words,
        claims = {},
        native = header_words > 0 and NATIVE[header_words][format.header] == true,
        in_body = header_words == 0,
        padding = 0,
        lasted = 0,
    }, Reading)
end

---@param place gridwit.text.Place
---@param found string
---@return gridwit.text.Refusal
function Reading:lacks_header(place, found)
    local format = self.sheet.format
    local is_rows = (#self.claims == 0) ~= (format.header == "cols-rows")
    local expected = format.header == "count" and ("the number of %ss"):format(description.row_name(format))
        or self.header_words == 1 and "the board's size, from 1"
        or ("the number of %s, from 1"):format(is_rows and "rows" or "columns")
    return refusals.new(place, "found %s, expected a header with %s", found, expected)
end

---@param word gridwit.text.Word
---@return gridwit.text.Refusal?
function Reading:take_claim(word)
    local sheet, claim, fault = self.sheet, spelling.number(word.text, words.setting(word))
    claim = claim or fault == "too large" and not word.text:find("^-") and math.maxinteger or -1
    if claim < (sheet.format.header == "count" and 0 or 1) or self.claims[1] and word.blanks > 0 then
        return self:lacks_header(word.place, errors.show(word.text))
    elseif not self.claims[1] then
        sheet.start, sheet.margin = word.place, word.blanks
    end
    self.claims[#self.claims + 1] = claim
end

---@return gridwit.text.Refusal?
function Reading:begin_body()
    local sheet, format = self.sheet, self.sheet.format
    local width, rows, cols = description.list_width(format), self.claims[1], self.claims[#self.claims]
    if format.header == "cols-rows" then
        rows, cols = cols, rows
    end
    local only_rows, only_cols, longest = sheet.wanted_rows, sheet.wanted_cols, math.max(rows, cols)
    sheet.wanted_rows, sheet.wanted_cols = rows, width or cols
    sheet.why = format.header == "none" and " as the size above says" or " as the header says"
    if longest > description.most_rows(format) then
        local found = ("%s of %d%s"):format(width and "count" or "side", longest, longest + 1 < 0 and " or more" or "")
        return refusals.limit(
            sheet.start,
            "found a %s in the header, expected at most %d",
            found,
            description.most_rows(format)
        )
    elseif only_rows and (rows ~= only_rows or cols ~= only_cols) then
        local template = "found a size of %dx%d in the header, expected %dx%d"
        return refusals.new(sheet.start, template, rows, cols, only_rows, only_cols)
    end
    self.in_body = true
end

---Among other words, one of several digits is a number, so that `10 11` is never four cells. But when the whole board
---is on one line, a word may be any of its rows, or all of them.
---@param word gridwit.text.Word
---@return boolean
function Reading:is_unspaced(word)
    local sheet = self.sheet
    local is_ellipsis = word.text == "..." and sheet.rows > 0 and not self.unspaced
    if (is_ellipsis or word.text:find("^%d+%.0+$")) and not sheet.format.symbols["."] then
        return false -- The dot is no empty cell here.
    end
    local length, stray = words.run(sheet.format, word.text)
    if stray or length < 2 or word.alone then
        return not stray and length > 1
    end
    return sheet:wanted_cells() > 0
        and (word.quoted or not word.in_code)
        and (
            length == sheet.wanted_cols and sheet.col % length == 0
            or length == sheet:wanted_cells() and sheet.col == 0
        )
end

---@param word gridwit.text.Word
---@return gridwit.text.Refusal?
function Reading:take_cells(word)
    local sheet, format = self.sheet, self.sheet.format
    if sheet.col == 0 and sheet:room() == 0 then
        return sheet:refuse_extra(word.place, errors.show(word.text))
    end
    self.unspaced = format.narrow and #word.text > 1 and self:is_unspaced(word)
    if not self.unspaced then
        local value, refusal = words.cell(format, word)
        return refusal or sheet:put(word.blanks, word.separator, value --[[@as integer]], word.place)
    end
    local values, text, at, place = description.alphabet(format).values, word.text, 1, word.place
    while at <= #text do
        local character = text:match(utf8.charpattern, at)
        local refusal = sheet:put(0, " ", values[character], place)
        if refusal then
            return refusal
        end
        local more, after = runs.take_characters(sheet, text, at + #character, place + 1)
        at, place = after, place + 1 + more
    end
end

---@param word gridwit.text.Word
---@return gridwit.text.Refusal?
function Reading:take_index(word)
    local index, number = assert(self.index), spelling.number(word.text)
    local counts = number and (number == index.next or not index.next and number >> 1 == 0)
    if word.blanks > 0 or not (counts or index.certain) then
        return refusals.found(word.place, word.text, "the row's number in the data frame")
    end
    index.taken, index.next = true, number and number + 1
end

---@param word gridwit.text.Word
---@return gridwit.text.Refusal?
function Reading:word(word)
    if self.index and not self.index.taken then
        return self:take_index(word)
    elseif self.in_body then
        return self:take_cells(word)
    elseif #self.claims < self.header_words then
        return self:take_claim(word)
    elseif not self.native or self.sheet.format.ragged then
        return refusals.found(word.place, word.text, "the end of the header's line")
    end
    self.sheet.one_line = true
    return self:begin_body() or self:take_cells(word)
end

---@param blanks integer
---@param place gridwit.text.Place
---@return gridwit.text.Refusal?
function Reading:end_row(blanks, place)
    if self.index then
        self.index.taken = false
    end
    if self.in_body then
        return self.sheet:end_row(self.unspaced and 0 or blanks, place)
    elseif #self.claims < self.header_words then
        return self:lacks_header(place, "the end of the line")
    end
    self.own_line, self.padding, self.sheet.margin_binds = true, blanks, blanks > 0
    return self:begin_body()
end

return Reading
