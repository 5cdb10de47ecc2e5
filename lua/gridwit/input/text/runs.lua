-- Large boards at the speed of C. The grammar reads one row, whatever its separators, quotes and brackets; then C takes
-- every row that differs from it only in its cells, and leaves the first that does not to the grammar again.
local description = require("gridwit.input.text.description")

---How a row was written.
---@class gridwit.text.Sample
---@field words integer
---@field place gridwit.text.Place
---@field before? string The text before its first cell,
---@field between? string and between the first two.
---@field separator string
---@field length integer Of its last word, in bytes.
---@field has_blanks? boolean
---@field counts_from_0 boolean Its words are 0, 1, 2...

local runs = {}

-- Below these numbers of cells there is nothing to gain, and the grammar keeps every place exactly.
local FEWEST_IN_ROW, FEWEST, FEWEST_WITH_BLANKS = 8, 64, 4096

---@return gridwit.text.Sample
function runs.sample()
    return { words = 0, counts_from_0 = true }
end

---@param sample gridwit.text.Sample
---@param word gridwit.text.Word
function runs.note(sample, word)
    local count = sample.words
    if count == 0 then
        sample.place, sample.before, sample.separator = word.place, word.before, word.separator
    elseif count == 1 then
        sample.between = word.before
    end
    sample.words, sample.length, sample.has_blanks = count + 1, #word.text, sample.has_blanks or word.blanks > 0
    sample.counts_from_0 = sample.counts_from_0 and word.text == tostring(count)
end

---@param sheet gridwit.text.Sheet
---@return boolean # false while its blank edges may depend on whether some cell spells a blank out
local function may_hurry(sheet)
    return not (sheet.separator == "\t" and sheet.format.blank and not sheet.spells_blank and sheet.values < 4096)
end

---@param sheet gridwit.text.Sheet
---@param layout gridwit.core.RowLayout
---@param text string
---@param at integer
---@param place gridwit.text.Place of that byte
---@param most integer rows
---@return integer rows
---@return integer after
local function take(sheet, layout, text, at, place, most)
    local first = #sheet.cells
    local rows, after, left, right, blanks = sheet.cells:take_rows(layout, text, at, most)
    if rows > 0 then
        sheet.places:note_run({ first = first, count = rows * layout.cols, place = place, layout = layout })
        sheet.values = sheet.values + rows * layout.cols - blanks
    end
    if rows > 0 and layout.blanks then
        sheet.left, sheet.right = math.min(sheet.left, left), math.max(sheet.right, right)
    end
    return rows, after
end

---@param sheet gridwit.text.Sheet
---@param cols integer
---@param after string
---@return gridwit.core.RowLayout
local function plain_layout(sheet, cols, after)
    local format = description.compile(sheet.format)
    return { format = format, before = "", between = "", after = after, cols = cols, blanks = false }
end

---@param sheet gridwit.text.Sheet
---@param sample gridwit.text.Sample
---@param after string
---@return gridwit.core.RowLayout? # if rows like the sample can be added with no check
local function layout_of(sheet, sample, after)
    local layout = plain_layout(sheet, sheet.stride, after)
    if sample.has_blanks and sheet.format.blank then
        layout.between, layout.blanks, layout.after = sample.separator, true, after:match("^[,;\t]*( *\n+)$")
        local is_even = sheet.first_width == sheet.narrowest and sheet.narrowest == (sheet.wanted_cols or sheet.stride)
        return is_even and layout.after and sample.separator ~= "|" and #sheet.cells >= FEWEST_WITH_BLANKS and layout
            or nil
    end
    local before, between = sample.before, sample.words == 1 and "" or sample.between
    layout.before, layout.between = before or "", between or ""
    return before and between and sheet.right - sheet.left == sheet.stride and layout or nil
end

---Takes whole rows.
---@param sheet gridwit.text.Sheet
---@param source gridwit.text.Source
---@param sample gridwit.text.Sample
---@param after string the text from the sample's last cell to the start of this row
---@return integer rows
function runs.take_rows(sheet, source, sample, after)
    local is_settled = sheet.rows > 0
        and sheet.waiting.count == 0
        and #sheet.cells >= FEWEST
        and not sheet.format.ragged
    local layout, before = is_settled and may_hurry(sheet) and layout_of(sheet, sample, after), sheet.rows
    while layout do
        local rows, at = take(sheet, layout, source.text, source.at, source:place(), sheet:room())
        sheet.rows, source.at, source.mark = sheet.rows + rows, at, at
        source.idle = rows > 0 and 0 or source.idle
        local longest = #layout.before + layout.cols * (#layout.between + 4) + #layout.after
        if source.ended or sheet:room() == 0 or #source.text - at > math.min(longest, 1 << 20) then
            break
        end
        source:extend()
    end
    return sheet.rows - before
end

---Takes more of the current row for every reading, if its last word is followed by a plain gap.
---@param readings gridwit.text.Reading[]
---@param source gridwit.text.Source
---@param sample gridwit.text.Sample
---@return integer words The source is just after the last of them, if there are any.
function runs.take_cells(readings, source, sample)
    local is_long = sample.words >= FEWEST_IN_ROW and not sample.counts_from_0 and source.mark >= 1
    local gap = is_long and source.text:sub(source.mark, source.at - 1)
    if
        not gap
        or not gap:find("^ ?[ \t,;|] ?$")
        or not (sample.between or ""):find(gap:match("%S") or gap, 1, true)
    then
        return 0
    end
    local cols, most = readings[1].unspaced and sample.length or 1, math.maxinteger
    for _, reading in ipairs(readings) do
        local sheet = reading.sheet
        local is_alike = sheet.col > 0 and not reading.unspaced == (cols == 1) and may_hurry(sheet)
        most = math.min(most, is_alike and sheet:room_in_row() // cols or 0)
    end
    local words, after = 0, nil
    for _, reading in ipairs(most > 0 and readings or {}) do
        local sheet = reading.sheet
        words, after = take(sheet, plain_layout(sheet, cols, gap), source.text, source.at, source:place(), most)
        sheet.col = sheet.col + words * cols
    end
    if words > 0 then
        source.at, source.mark, source.idle = after - #gap, after - #gap, 0
    end
    return words
end

---Takes more of a word in which every character is a cell.
---@param sheet gridwit.text.Sheet
---@param text string
---@param at integer
---@param place gridwit.text.Place of that byte
---@return integer cells
---@return integer after
function runs.take_characters(sheet, text, at, place)
    if #text - at < FEWEST or not may_hurry(sheet) then
        return 0, at
    end
    local cells, after = take(sheet, plain_layout(sheet, 1, ""), text, at, place, sheet:room_in_row())
    sheet.col = sheet.col + cells
    return cells, after
end

return runs
