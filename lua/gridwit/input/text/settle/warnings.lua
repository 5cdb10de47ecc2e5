-- Why a board that was read may not be what was meant.
local counted = require("gridwit.support.counted")
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")
local titles = require("gridwit.input.text.titles")

local warnings = {}

local OF_HEADER = {
    both = "can be read as a size header or as cells; taking it as the header gives",
    refused = "fits as a size header, but the rules refuse what follows; taking it as cells gives",
    displaced = "fits as a size header, but does not start in the first column; taking it as cells gives",
}

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@param reason string which the board's size ends
---@param place? gridwit.text.Place
---@return string
local function worded(page, board, reason, place)
    local size = page.format.header == "count" and counted(board.rows, description.row_name(page.format))
        or ("a %dx%d board"):format(board.rows, board.cols)
    return ("%s%s %s"):format(place and "line " .. refusals.line(place) .. " " or "", reason, size)
end

---@param page gridwit.text.Page
---@return gridwit.text.Band[] starts of the paragraphs that have several rows
---@return boolean is_parted whether there is an empty line between any two rows
function warnings.paragraphs(page)
    local starts, is_parted, start, rows = {}, false, page.bands[page.first], 0
    for _, band in ipairs(page.bands) do
        if band.parted and rows > 0 then
            is_parted, start, rows = true, band, 0
        end
        rows = rows + (band.parted and 1 or band.at and band.count or 0)
        starts[#starts + 1] = rows > 1 and starts[#starts] ~= start and start or nil
    end
    return starts, is_parted
end

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@param kind "both"|"refused"|"displaced"
---@return string
function warnings.of_header(page, board, kind)
    return worded(page, board, OF_HEADER[kind], page.bands[page.first].start)
end

---Whether a refuted header is so nearly right that the text is as likely cut short, or its header mistyped.
---@param page gridwit.text.Page
---@param headed gridwit.text.Reading
---@param board gridwit.text.Board
---@return boolean
local function nearly_fits(page, headed, board)
    local rows, cols, below = headed.rows, headed.cols, board.rows - 1
    if headed.own_line and below == 0 or not headed.is_allowed then
        return headed.own_line and below == 0 or false
    elseif not headed.own_line then
        return rows > 2 and math.abs(board.cols - headed.numbers - rows * cols) < cols
    elseif headed.numbers == 2 and rows == 2 and cols == 2 and below == 1 and headed.padding == 0 then
        return page.format.header ~= "side" -- Its header would be one 2.
    end
    local is_cut_in_a_row = below == 1 and board.cols < cols and select(2, refusals.line(page.source:place())) > 1
    return cols == board.cols
        or rows == below and headed.padding == 0
        or rows * cols == below * board.cols
        or is_cut_in_a_row
end

---@param page gridwit.text.Page
---@param board gridwit.text.Board which was read with no header
---@param near_header? gridwit.text.Reading
---@return string?
function warnings.of_plain(page, board, near_header)
    local top, reading, declared = page.bands[page.first], board.shape.reading, page.declared or {}
    local title, is_unasked = not page.declared and page.titles[#page.titles] or {}, page.options.header == nil
    local is_square, separator, paragraphs, is_parted =
        board.rows == board.cols, board.shape.separator, warnings.paragraphs(page)
    local reason, place
    if near_header and not (separator == "|" and is_square) and nearly_fits(page, near_header, board) then
        reason, place =
            "starts like a size header, but the rest does not match it, so it was read as cells of", top.start
    elseif title.half_row == board.cols or title.lone_word == board.cols and not is_square and top.unspaced then
        reason, place = "is as wide as a row, but has words in it, so it was read as the title of", title.place
    elseif (declared.rows or board.rows) ~= board.rows or (declared.cols or board.cols) ~= board.cols then
        reason = "the array is declared with another size; no zeros were added, and the list was read as"
    elseif is_unasked and separator == "," and not reading.cols and board.cols > 2 and top.row:counts_from_0() then
        reason, place = "counts from 0 as column labels do, but was read as cells of", top.start
    elseif is_unasked and board.blank_column then
        reason = "a column at the edge is wholly blank, and was read as " .. board.blank_column
    elseif paragraphs[1] and is_parted and not reading.rows and not is_square then
        reason = "a blank line parts the rows (for several boards, use --all), but they were read as"
    end
    return reason and worded(page, board, reason, place)
end

---@param page gridwit.text.Page
---@return string?
function warnings.of_columns(page)
    local names, order, guessed = {}, titles.order(page.titles, page.format)
    for column, position in ipairs(order or {}) do
        names[position] = page.format.columns[column]
    end
    local template = "line %d has unknown column names, so the columns were read as %s"
    return guessed and template:format(refusals.line(guessed.place), table.concat(names, ", "))
end

return warnings
