-- All that a text holds, before it is known what is a header and what a margin: titles, rows, and their cells, packed.
local band_of = require("gridwit.input.text.scan.band")
local core = require("gridwit.core").text
local frames = require("gridwit.input.text.scan.frames")
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local runs = require("gridwit.input.text.scan.runs")

---@class gridwit.text.Page
---@field format gridwit.Text
---@field options gridwit.text.Options
---@field source gridwit.text.Source
---@field grammar gridwit.text.Grammar
---@field is_hopeless fun(page: gridwit.text.Page): boolean
---@field cells gridwit.core.Cells
---@field bands gridwit.text.Band[]
---@field height integer Rows that are not blank.
---@field first? integer The band of the first of those,
---@field second? integer and of the second.
---@field titles gridwit.text.Title[]
---@field interruption? gridwit.text.Refusal Of a title or a list below the first row, which must then be a header.
---@field frame? gridwit.text.Frame
---@field declared? { rows: integer?, cols: integer?, is_flat: boolean? } If the rows are in a list: its stated size.
---@field spells_blank? boolean Some cell holds what a blank stands for.
---@field parted? boolean There is an empty line since the last row.
---@field sample? { row: gridwit.text.Row, band: gridwit.text.Band } The last, if those that follow may be like it.
---@field places table<integer, gridwit.text.Place> Of the cells that the grammar read, by index from 1,
---@field noted integer as long as those are few enough.
---@field kept integer Bytes of the runs' texts.
---@field passed { titles: integer, blank_rows: integer }
---@field private work integer Cells, and more for each row that the grammar read.
---@field private next_check integer
local Page = { HOPELESS = { code = "input", message = "no reading fits" } }
Page.__index = Page

local MOST_APART, LEAST_RUN, ROW_WORK = 1 << 12, 1 << 10, 512
local FIRST_CHECK, MOST_UNCHECKED = 1 << 20, 1 << 23

---@param format gridwit.Text
---@param source gridwit.text.Source
---@param options gridwit.text.Options
---@param is_hopeless fun(page: gridwit.text.Page): boolean asked now and then, so that endless input is not read
---@return gridwit.text.Page
function Page.new(format, source, options, is_hopeless)
    local page = { format = format, source = source, options = options, is_hopeless = is_hopeless }
    page.grammar, page.cells, page.bands, page.titles = grammar_of(format), core.cells(), {}, {}
    page.height, page.noted, page.kept, page.work, page.next_check = 0, 0, 0, 0, FIRST_CHECK
    page.places, page.passed = {}, { titles = 0, blank_rows = 0 }
    return setmetatable(page, Page)
end

---Raises a refusal of whatever comes next.
---@param expected? string by default, the end of the text
function Page:refuse_next(expected)
    local source, grammar = self.source, self.grammar
    expected = expected == "a cell" and source:take(grammar.unclosed) and "a closing quote"
        or expected
        or "the end of the text, and no extra data after the board" .. refusals.SEVERAL
    error(refusals.found(source:place(), select(2, source:take(grammar.next_token)), expected))
end

---@param above gridwit.text.Band
---@param band gridwit.text.Band
---@return boolean
local function may_join(above, band)
    for _, field in ipairs({ "width", "left", "right", "separator", "margin", "goes_on" }) do
        if above[field] ~= band[field] then
            return false
        end
    end
    return not (band.row or band.hole or above.row) and band.count * band.width < LEAST_RUN
end

---In a long irregular text, small bands of one shape are joined, so that it takes no more memory than its cells.
---@param band gridwit.text.Band
function Page:append(band)
    local bands, above = self.bands, self.bands[#self.bands]
    if #bands > MOST_APART and may_join(above, band) then
        above.count, above.filled = above.count + band.count, above.filled + band.filled
    else
        bands[#bands + 1] = band
    end
    self.first, self.second = self.first or #bands, self.second or self.first and #bands
    self.height, self.parted = self.height + band.count, nil
    self.work = self.work + ROW_WORK + band.count * band.width
    if self.work >= self.next_check then
        self.next_check = self.work + math.min(self.work, MOST_UNCHECKED)
        assert(not self:is_hopeless(), Page.HOPELESS)
    end
end

---@param row gridwit.text.Row
function Page:add(row)
    row = self.frame and frames.drop_index(self.frame, row) or row
    local band = band_of(self, row)
    band.parted, self.sample = self.parted, { row = row, band = band }
    self:append(band)
end

---At the start of a row: has C take all that are laid out like the last.
---@return boolean # whether there were any
function Page:add_alike()
    local source, sample, height, parted = self.source, self.sample, self.height, self.parted
    local may_be_header = sample and not self.second and sample.row.words - sample.row.blanks <= 2
    local layout = sample and not may_be_header and runs.layout(self, sample.row, sample.band)
    while sample and layout do
        local run = runs.take(self, layout, sample.band)
        if run then
            run.parted = parted
            self:append(run)
        end
        local longest = #layout.before + layout.cols * (#layout.between + 4) + #layout.after
        if source.ended or #source.text - source.at > math.min(longest, 1 << 20) then
            break
        end
        source:extend()
    end
    return self.height > height
end

---@param index integer of a cell, from 0
---@return gridwit.text.Place place
---@return boolean exact If not, the cell comes later.
---@return string? word
function Page:locate(index)
    local band, word = self.bands[self.first], nil
    local place = self.places[index + 1] ---@type gridwit.text.Place?
    for _, each in ipairs(self.bands) do
        band = each.at and each.at <= index and each or band
    end
    ---@cast band gridwit.text.Run
    if not place and band.layout then
        place, word = runs.locate(band, index - band.at)
    end
    return place or band.start, place ~= nil, word or index == band.at + band.left and band.word or nil
end

return Page
