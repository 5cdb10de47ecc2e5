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
local FEWEST, FEWEST_WITH_BLANKS = 64, 4096
local MOST_LABELS = 10000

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
    sample.counts_from_0 = sample.counts_from_0 and count < MOST_LABELS and word.text == tostring(count)
end

---@param sheet gridwit.text.Sheet
---@param source gridwit.text.Source
---@param layout table all of a gridwit.core.RowLayout but its format
---@param most integer rows
---@return integer rows
local function take(sheet, source, layout, most)
    layout.format = description.compile(sheet.format)
    local taken, longest = 0, #layout.before + layout.cols * (#layout.between + 20) + #layout.after
    while taken < most do
        local run = { first = #sheet.cells, place = source:place(), layout = layout }
        local rows, at, left, right, blanks = sheet.cells:take_rows(layout, source.text, source.at, most - taken)
        if rows > 0 then
            run.count, taken = rows * layout.cols, taken + rows
            source.at, source.mark, source.idle = at, at - #layout.after, 0
            sheet.places:note_run(run)
            sheet.values = sheet.values + run.count - blanks
            if layout.blanks then
                sheet.left, sheet.right = math.min(sheet.left, left), math.max(sheet.right, right)
            end
        end
        if source.ended or #source.text - source.at > math.min(longest, 1 << 20) then
            break
        end
        source:extend()
    end
    return taken
end

---@param reading gridwit.text.Reading
---@param source gridwit.text.Source
---@param sample gridwit.text.Sample
---@param after string the text from the sample's last cell to the start of this row
---@return integer rows
function runs.take_rows(reading, source, sample, after)
    local sheet, format = reading.sheet, reading.sheet.format
    local between = sample.words == 1 and "" or sample.between
    local layout = { before = sample.before, between = between, after = after, cols = sheet.stride, blanks = false }
    if sample.has_blanks and format.blank then
        layout.before, layout.between, layout.blanks = "", sample.separator, true
        layout.after = sample.separator ~= "|" and after:match("^[,;\t]*( *\n+)$")
        layout.cols = sheet.first_width == sheet.stride and sheet.narrowest == sheet.stride and sheet.stride or 0
    elseif sheet.right - sheet.left ~= sheet.stride then
        return 0
    end
    local is_settled = sheet.rows > 0 and sheet.waiting.count == 0 and not format.ragged
    local is_large = #sheet.cells >= (layout.blanks and FEWEST_WITH_BLANKS or FEWEST)
    local is_known = layout.before and layout.between and layout.after and layout.cols > 0
    if
        not (is_settled and is_large and is_known)
        or layout.blanks and sheet.wanted_cols and sheet.wanted_cols ~= sheet.stride
    then
        return 0
    end
    local rows = take(sheet, source, layout, sheet:room())
    sheet.rows = sheet.rows + rows
    return rows
end

---@param reading gridwit.text.Reading
---@param source gridwit.text.Source
---@param sample gridwit.text.Sample
---@return boolean # whether any were taken
function runs.take_cells(reading, source, sample)
    local sheet, cols = reading.sheet, reading.unspaced and sample.length or 1
    local most = sheet.col >= FEWEST and (sheet:wanted_cells() - sheet.col) // cols - 1 or 0
    local gap = most > 0 and source.mark >= 1 and source.text:sub(source.mark, source.at - 1)
    if not (gap and gap:find("^ ?[ \t,;] ?$") and gap:find(sample.separator, 1, true)) or sheet.col % cols > 0 then
        return false
    end
    local taken = take(sheet, source, { before = "", between = "", after = gap, cols = cols, blanks = false }, most)
    sheet.col, source.at = sheet.col + cols * taken, taken > 0 and source.mark or source.at
    return taken > 0
end

return runs
