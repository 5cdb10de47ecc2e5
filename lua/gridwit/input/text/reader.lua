-- Hands a text's words to every reading of it. A file cannot be read twice, and only its end may show which is right;
-- but all save one are usually refuted by the second row, and from then on C takes the rows that are laid out alike.
local Reading = require("gridwit.input.text.reading")
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local runs = require("gridwit.input.text.runs")
local titles = require("gridwit.input.text.titles")
local words = require("gridwit.input.text.words")

---Its methods raise a refusal at a limit, and `REFUTED` once no reading is left.
---@class gridwit.text.Reader
---@field format gridwit.Text
---@field options gridwit.text.Options
---@field source gridwit.text.Source
---@field grammar gridwit.text.Grammar
---@field live gridwit.text.Reading[]
---@field headless gridwit.text.Reading
---@field headed gridwit.text.Reading[] Those that were tried.
---@field indexed? gridwit.text.Reading
---@field square? gridwit.text.Reading
---@field events integer Words and rows so far.
---@field rows integer
---@field blank_rows integer
---@field paragraph integer The rows since the last blank line.
---@field is_parted? boolean There is a blank line between two rows.
---@field paragraph_start gridwit.text.Place
---@field paragraphs gridwit.text.Place[] Where each starts that has several rows.
---@field sample gridwit.text.Sample Of the current row.
---@field last_sample? gridwit.text.Sample Of the row that has just ended.
---@field has_labels? boolean The first row counts 0, 1, 2...
---@field finish gridwit.text.Place The end of the text, once that is reached.
---@field titles integer
---@field title? gridwit.text.Title The one most like a row.
---@field last_title? gridwit.text.Title
---@field order? integer[] The column that each of a list's fields is in.
---@field guessed_order? gridwit.text.Title The names that leave it open.
---@field declared { rows: integer?, cols: integer? } An array's size.
local Reader = { REFUTED = {} }
Reader.__index = Reader

local MOST_TITLES, MOST_BLANK_ROWS = 1000, 1 << 21

---@param format gridwit.Text
---@param source gridwit.text.Source
---@param options gridwit.text.Options
---@return gridwit.text.Reader
function Reader.new(format, source, options)
    local reader = setmetatable({ format = format, source = source, options = options }, Reader)
    reader.grammar, reader.declared, reader.sample = grammar_of(format), {}, runs.sample()
    reader.live, reader.headed, reader.paragraphs = {}, {}, {}
    reader.events, reader.rows, reader.blank_rows, reader.paragraph, reader.titles = 0, 0, 0, 0, 0
    reader.headless = reader:add_reading(0)
    if options.header then
        reader.live = {}
    elseif format.one_line and not format.ragged then
        reader.square = reader:add_reading(0)
        local sheet = reader.square.sheet
        sheet.square, sheet.one_line, sheet.wanted_rows, sheet.wanted_cols = true, true, nil, nil
    end
    for header_words = 1, options.header == false and 0 or format.header == "count" and 1 or 2 do
        reader.headed[header_words] = reader:add_reading(header_words)
    end
    return reader
end

---@param header_words integer
---@return gridwit.text.Reading
function Reader:add_reading(header_words)
    self.live[#self.live + 1] = Reading.new(self.format, self.options.size or self.format.size, header_words)
    return self.live[#self.live]
end

---@param reading gridwit.text.Reading
---@param refusal? gridwit.text.Refusal nothing if it is as if it had never been tried
function Reader:refute(reading, refusal)
    for index = #self.live, 1, -1 do
        if self.live[index] == reading then
            table.remove(self.live, index)
            reading.refusal, reading.lasted = refusal, self.events
        end
    end
end

---@param method "word"|"end_row"
---@param first any
---@param second any
---@param may_be_labels? boolean whether the row may yet prove to be no part of the board
function Reader:tell(method, first, second, may_be_labels)
    self.events = self.events + 1
    local live = self.live
    for index = #live, 1, -1 do
        local refusal = Reading[method](live[index], first, second)
        if refusal then
            self:refute(live[index], refusal)
        end
    end
    if not live[1] and not may_be_labels then
        error(Reader.REFUTED)
    end
end

---@param must_be_live? boolean
---@param must_be_native? boolean
---@return boolean # whether the only row so far is a header on a line of its own
function Reader:is_under_header(must_be_live, must_be_native)
    for _, reading in ipairs(self.rows == 1 and self.headed or {}) do
        if reading.own_line and not (must_be_live and reading.refusal) and (reading.native or not must_be_native) then
            return true
        end
    end
    return false
end

---@return boolean
function Reader:is_before_body()
    return self.rows == 0 or self.rows == 1 and self:is_under_header(true)
end

---@param word gridwit.text.Word
function Reader:word(word)
    local headless, was_unspaced = self.headless, self.headless.unspaced
    runs.note(self.sample, word)
    self:tell("word", word, nil, self.rows == 0 and self.sample.counts_from_0)
    -- `3 2` above `12` and `34` is a header that lacks a row. Nobody spaces one row of a board and not the next.
    if self.rows == 1 and not headless.unspaced ~= not was_unspaced and self:is_under_header(false, true) then
        local template = "found a row that is %s, expected one like the first"
        self:refute(headless, refusals.new(word.place, template, was_unspaced and "spaced" or "not spaced"))
    end
end

---Starts to read the rows that follow as a data frame's.
---@param cols? integer
---@param certain? boolean
function Reader:expect_index(cols, certain)
    self:refute(self.indexed)
    self.indexed = cols and not self.options.header and not self.format.ragged and self:add_reading(0) or nil
    if self.indexed then
        local sheet = self.indexed.sheet
        self.indexed.index = { certain = certain }
        sheet.wanted_cols, sheet.why = sheet.wanted_cols or cols, " as there are column labels"
    end
end

---@param count integer rows that follow each other with no blank line between
---@param place gridwit.text.Place of the first
function Reader:count_rows(count, place)
    self.is_parted = self.is_parted or self.paragraph == 0 and self.rows > 0
    self.paragraph_start = self.paragraph == 0 and place or self.paragraph_start
    if self.paragraph < 2 and self.paragraph + count >= 2 and #self.paragraphs < 2 then
        self.paragraphs[#self.paragraphs + 1] = self.paragraph_start
    end
    self.rows, self.paragraph = self.rows + count, self.paragraph + count
end

---Ends the row, if it has a word.
---@param blanks integer
---@param place gridwit.text.Place
function Reader:end_row(blanks, place)
    local sample = self.sample
    if sample.words == 0 then
        return
    end
    self:count_rows(1, sample.place)
    self.sample, self.last_sample, sample.has_blanks = runs.sample(), sample, sample.has_blanks or blanks > 0
    local are_labels = self.rows == 1 and sample.counts_from_0 and sample.words > 1 and not self.indexed
    self:tell("end_row", blanks, place, are_labels)
    if are_labels then
        self.has_labels = true
        return self:expect_index(sample.words) -- pandas numbers its columns unless it is given names.
    end
    if self.indexed and self.indexed.index.certain and not self.indexed.refusal then
        self.live = { self.indexed }
    end
end

---@param width integer
---@param separator string
---@param place gridwit.text.Place
---@param count integer
function Reader:blank_row(width, separator, place, count)
    self.blank_rows, self.last_sample = self.blank_rows + count, nil
    if self.blank_rows > MOST_BLANK_ROWS then
        error(refusals.limit(place, "found another blank row, expected at most %d", MOST_BLANK_ROWS))
    elseif self.blank_rows <= self.format.max_side then
        self.source.idle = 0
    end
    for _, reading in ipairs(self.live) do
        if reading.in_body then
            reading.sheet:blank_row(width, separator, place, count)
        end
    end
end

---Under a header, what is not a row shows that the header is no row either.
---@param refusal gridwit.text.Refusal
function Reader:refute_headless(refusal)
    if self.rows > 0 and self:is_before_body() then
        self.events = self.events + 1
        self:refute(self.headless, refusal)
    end
end

---@param place gridwit.text.Place
---@param text string
function Reader:count_title(place, text)
    self.titles, self.last_sample = self.titles + 1, nil
    if self.titles > MOST_TITLES or #text > words.LONGEST - 4 then -- A longer line was cut at a whole character.
        local template = "found %s, expected a board after at most %d lines of title, of %d characters each"
        error(refusals.limit(place, template, errors.show(text), MOST_TITLES, words.LONGEST))
    end
end

---@param title gridwit.text.Title
function Reader:pass_title(title)
    self:count_title(title.place, title.text)
    if not self:is_before_body() then -- After a ragged board, it ends that as a blank line does.
        return self:blank_row(0, " ", title.place, 1)
    end
    local order, guessed = titles.order(title, self.format.header == "count" and self.format.columns or {})
    self.order, self.guessed_order = order or self.order, guessed and title or nil
    title.under_header, self.last_title = self.rows > 0, title
    if not self.title or next(title.widths) or title.under_header and not self.title.under_header then
        self.title = title
    end
    self:refute_headless(title.as_row)
    if self.rows == 0 then
        self.headless.sheet.waiting = { count = 0, width = 0 } -- Blank rows above a title are no part of the board.
        self:expect_index(titles.labels(title, self.source.text:match("\n([^\n]*)", self.source.at) or ""))
    end
end

---A list has its own shape, so its first row is not tried as a header unless the user insists.
---@param as_row gridwit.text.Refusal
---@param declared { rows: integer?, cols: integer? }
function Reader:begin_list(as_row, declared)
    self:refute_headless(as_row)
    self:expect_index(nil)
    for index = self.options.header and 0 or #self.headed, 1, -1 do
        if not self.headed[index].own_line then
            self:refute(table.remove(self.headed, index))
        end
    end
    self.title, self.last_title, self.last_sample, self.declared = nil, nil, nil, declared
end

---Has a flat list cut into rows of its declared size.
function Reader:cut_as_declared()
    local sheet, rows, cols = self.headless.sheet, self.declared.rows, self.declared.cols
    if rows and cols and not sheet.wanted_cols and math.max(rows, cols) <= description.most_rows(self.format) then
        sheet.wanted_rows, sheet.wanted_cols, sheet.why = rows, cols, " as declared"
    end
end

---At the start of a row: lets C take all that are laid out like the one before.
---@param parted? boolean whether a blank line came between
function Reader:hurry_rows(parted)
    local sample, after = self.last_sample, self.source:since()
    self.last_sample, self.paragraph = nil, parted and 0 or self.paragraph
    if sample and after and not self.live[2] and self.live[1] and not self.live[1].index then
        local place = self.source:place()
        local count = runs.take_rows(self.live[1].sheet, self.source, sample, after)
        self.source:since()
        self.events = self.events + count * (sample.words + 1)
        if parted then
            self.rows = self.rows + count
        elseif count > 0 then
            self:count_rows(count, place)
        end
    end
end

---Before a word within a row: the same, for its cells.
---@return boolean # whether any were taken; the source is then just after the last
function Reader:hurry_cells()
    local count = self.live[1] and runs.take_cells(self.live, self.source, self.sample) or 0
    self.events, self.sample.words = self.events + count, self.sample.words + count
    return count > 0
end

return Reader
