-- Stores the cells that a row's words stand for, and gives the row's shape.
local description = require("gridwit.input.text.description")
local spelling = require("gridwit.input.text.spelling")

---Rows of one shape that follow each other: one that the grammar read, a run that C took, or blank ones.
---@class gridwit.text.Band
---@field count integer Of its rows.
---@field width integer Cells in each. Blank ones count only where the format has them.
---@field at? integer The page's cells before its own; nothing if it is blank.
---@field left integer No row has anything outside the columns after this one,
---@field right integer up to this one.
---@field filled integer Cells that are not blank, in all its rows.
---@field start gridwit.text.Place
---@field finish gridwit.text.Place Of its first row.
---@field separator string A mark, a tab or a space.
---@field word? string Its first.
---@field parted? boolean There is an empty line above each row.
---@field goes_on? boolean It is only a piece of a row.
---@field unspaced? boolean
---@field margin? integer Where the format has no blank cell: the blanks before the first word,
---@field hole? gridwit.text.Place and the first between words.
---@field row? gridwit.text.Row If it is the page's first, or has slips.

local MOST_PLACES = 1 << 18

---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@param word string
---@return integer? # its length, if it could be an unspaced row
local function unspaced_length(page, row, word)
    local format, above = page.format, page.bands[#page.bands]
    local is_ellipsis = word == "..." and page.first and not above.unspaced and (page.second or above.width > 2)
    if not format.narrow or #word < 2 or (is_ellipsis or word:find("^%d+%.0+$")) and not format.symbols["."] then
        return nil -- A dot is no empty cell there.
    end
    local length, stray = spelling.run(format, word)
    return not stray and length > 1 and (row.alone or row.quoted or row.setting ~= "code") and length or nil
end

---Stores a word of several characters. One that is no cell is a slip, and the reading will say whether that matters:
---it may be in a header, or be one row of a board on one line.
---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@param index integer
---@param unspaced? boolean
---@return integer cells
local function store_word(page, row, index, unspaced)
    local word = row:word(index)
    local value = not unspaced and spelling.cell(page.format, word, row.setting)
    local length = not value and unspaced_length(page, row, word) or nil
    if length then
        page.cells:take_rows({ format = description.compile(page.format), cols = 1 }, word, 1, length)
    else
        page.cells:add(value or 0)
        page.spells_blank = page.spells_blank or value == page.format.blank
    end
    row.slips[#row.slips + 1], row.lengths[index] = not (value or unspaced) and index or nil, length
    return length or 1
end

---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@param blank? integer what a blank is stored as
---@param unspaced? boolean
local function store_words(page, row, blank, unspaced)
    local cells, places, values = page.cells, page.places, description.alphabet(page.format).values
    local at, is_noted, first = #cells, page.noted < MOST_PLACES, #cells
    for index = 1, row.words do
        local word, count = row[2 * index], 0
        local value = values[word]
        if value or word == "" and blank then
            cells:add(value or blank)
            count, page.spells_blank = 1, page.spells_blank or value == blank
        elseif word ~= "" then
            count = store_word(page, row, index, unspaced)
        end
        local place = is_noted and row:place(index)
        for offset = 0, place and count - 1 or -1 do
            places[at + offset + 1] = place + offset
        end
        at = at + count
    end
    page.noted = page.noted + at - first
end

---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@return gridwit.text.Band
return function(page, row)
    local at, word = #page.cells, row:word(row.first)
    local unspaced = row.alone and unspaced_length(page, row, word) ~= nil or nil
    local blank = not unspaced and page.format.blank or nil -- Marks beside an unspaced row mean nothing.
    row.slips, row.lengths = {}, {}
    store_words(page, row, blank, unspaced)
    local width = #page.cells - at
    local band = { count = 1, width = width, at = at, left = 0, right = width, filled = width, word = word }
    band.start, band.finish, band.goes_on, band.unspaced = row.start, row:place(row.words + 1), row.goes_on, unspaced
    band.separator, band.row = unspaced and " " or row.separator, (row.slips[1] or not page.first) and row or nil
    if blank then
        band.left, band.right, band.filled = row.first - 1, width - (row.words - row.last), width - row.blanks
    elseif row.blanks > 0 and not unspaced then
        band.margin = row.first - 1
        for index = row.last, row.first, -1 do
            band.hole = row:word(index) == "" and row:place(index) or band.hole
        end
    end
    return band
end
