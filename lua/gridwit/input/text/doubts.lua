-- Why a board that was read with no header may not be what was meant.
local refusals = require("gridwit.input.text.refusals")

local doubts = {}

---@param headed? gridwit.text.Reading which was refuted
---@param headless gridwit.text.Reading
---@return gridwit.text.Reading? # the first, if the text starts with such a header as the judge writes
function doubts.near_header(headed, headless)
    if headed and headed.native and #headed.claims == headed.header_words then
        return (headed.own_line or headless.cut.rows == 1) and headed or nil
    end
end

---Whether a refuted header is so nearly right that the text is as likely cut short, or its header mistyped.
---@param reader gridwit.text.Reader
---@param headed gridwit.text.Reading
---@param cut gridwit.text.Cut
---@return boolean
local function nearly_fits(reader, headed, cut)
    local rows, cols, below = headed.sheet.wanted_rows, headed.sheet.wanted_cols, cut.rows - 1
    if headed.own_line and below == 0 then
        return true
    elseif not headed.in_body then
        return false
    elseif not headed.own_line then
        return rows > 2 and math.abs(cut.cols - headed.header_words - rows * cols) < cols
    end
    local is_two_by_two = headed.header_words == 2 and rows == 2 and cols == 2 and below == 1 and headed.padding == 0
    local is_cut_in_a_row = below == 1 and cut.cols < cols and select(2, refusals.line(reader.finish)) > 1
    return not (is_two_by_two and reader.format.header == "side") -- Its header would be one 2.
        and (
            cols == cut.cols
            or rows == below and headed.padding == 0
            or rows * cols == below * cut.cols
            or is_cut_in_a_row
        )
end

---@param reader gridwit.text.Reader
---@param cut gridwit.text.Cut
---@return boolean
local function has_doubtful_title(reader, cut)
    local title = reader.last_title or {}
    return title.half_row == cut.cols
        or title.lone_word == cut.cols and cut.rows ~= cut.cols and reader.headless.unspaced == true
end

---@param reader gridwit.text.Reader
---@param cut gridwit.text.Cut
---@param near_header? gridwit.text.Reading
---@return string? reason which the board's size ends
---@return gridwit.text.Place? place
local function find_reason(reader, cut, near_header)
    local sheet, declared, is_unasked = reader.headless.sheet, reader.declared, reader.options.header == nil
    local is_drawn_square = sheet.separator == "|" and cut.rows == cut.cols
    if near_header and not is_drawn_square and nearly_fits(reader, near_header, cut) then
        local reason = "starts like a size header, but the rest does not match it, so it was read as cells of"
        return reason, near_header.sheet.start
    elseif has_doubtful_title(reader, cut) then
        return "is as wide as a row, but has words in it, so it was read as the title of", reader.last_title.place
    elseif (declared.rows or cut.rows) ~= cut.rows or (declared.cols or cut.cols) ~= cut.cols then
        return "the array is declared with another size; no zeros were added, and the list was read as"
    elseif is_unasked and reader.has_labels and sheet.separator == "," and not sheet.wanted_cols and cut.cols > 2 then
        return "counts from 0 as column labels do, but was read as cells of", sheet.start
    elseif is_unasked and cut.blank_column then
        return "a column at the edge is wholly blank, and was read as " .. cut.blank_column
    elseif reader.paragraphs[1] and reader.is_parted and not sheet.wanted_rows and cut.rows ~= cut.cols then
        return "a blank line parts the rows (for several boards, use --all), but they were read as"
    end
end

---@param reader gridwit.text.Reader
---@param chosen gridwit.text.Reading
---@param near_header? gridwit.text.Reading
---@return string? warning
function doubts.describe(reader, chosen, near_header)
    local cut, reason, place = assert(chosen.cut), nil, nil
    if chosen == reader.headless and not reader.format.ragged then
        reason, place = find_reason(reader, cut, near_header)
    end
    return reason
        and ("%s%s a %dx%d board"):format(
            place and "line " .. refusals.line(place) .. " " or "",
            reason,
            cut.rows,
            cut.cols
        )
end

---@param reader gridwit.text.Reader
---@return string? warning
function doubts.of_columns(reader)
    local title, names = reader.guessed_order, {}
    for column, position in ipairs(title and reader.order or {}) do
        names[position] = reader.format.columns[column]
    end
    local template = "line %d has unknown column names, so the columns were read as %s"
    return title and template:format(refusals.line(title.place), table.concat(names, ", "))
end

return doubts
