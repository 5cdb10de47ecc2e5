-- Which reading of a page stands, and with what warning; or, if none does, whose fault is the one to report.
local build = require("gridwit.input.text.build")
local description = require("gridwit.input.text.description")
local header = require("gridwit.input.text.header")
local refusals = require("gridwit.input.text.refusals")
local settle_edges = require("gridwit.input.text.edges")
local shape_of = require("gridwit.input.text.shape")
local titles = require("gridwit.input.text.titles")
local warnings = require("gridwit.input.text.warnings")

local choice = {}

---@param page gridwit.text.Page as much of it as has been read
---@return boolean # whether no more text could make any reading fit
function choice.is_hopeless(page)
    for _, reading in pairs(header.readings(page)) do
        if not (reading.refusal or refusals.catch(shape_of, page, reading)) then
            return false
        end
    end
    return true
end

---A title that may be a spoiled row counts against a reading that would silently lose that row, and explains a
---header's missing one.
---@param page gridwit.text.Page
---@param shape gridwit.text.Shape
---@param board? gridwit.text.Board
---@return gridwit.text.Refusal?
local function spoiled_row(page, shape, board)
    local title, list_width = titles.most_like_row(page.titles), description.list_width(page.format)
    if not title or page.declared or page.frame or shape.reading.is_allowed and not title.under_header then
        return nil
    end
    local widths = title.widths
    local is_lost = board
        and (
            widths[board.cols]
            or page.height == 1 and widths[board.rows * board.cols]
            or page.format.ragged and next(widths)
        )
    local is_missing = not board
        and (
            page.height == 1 and title.under_header
            or shape.reading.rows == shape.height + 1 and (not list_width or widths[list_width])
        )
    return (page.height == 0 or is_lost or is_missing) and title.as_row or nil
end

---With no size to go by, two paragraphs of rows are two boards, unless only together they make the usual square. So
---are long lines that each make a square.
---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@return gridwit.text.Refusal?
local function second_board(page, board)
    local format, second = page.format, warnings.paragraphs(page)[2]
    if
        board.shape.reading.rows
        or format.ragged
        or board.rows == board.cols and (format.header == "side" or not second)
    then
        return nil
    elseif format.one_line and board.rows > 1 and board.cols >= 16 and math.sqrt(board.cols) % 1 == 0 then
        second = page.bands[page.second]
    end
    local found = format.header == "count" and "list" or "board"
    return second
        and refusals.new(
            page:locate(second.at + second.left),
            "found a second %s, expected only one%s",
            found,
            refusals.SEVERAL
        )
end

---Gives a reading its board, or raises its refusal.
---@param page gridwit.text.Page
---@param reading gridwit.text.Reading
local function fit(page, reading)
    local shape, board = shape_of(page, reading), nil
    local refusal = refusals.catch(function()
        board = settle_edges(shape)
    end)
    refusal = not (refusal and refusal.code == "limit") and spoiled_row(page, shape, board)
        or refusal
        or second_board(page, board)
    reading.board = not refusal and board or error(refusal)
end

---@param one? gridwit.text.Reading
---@param two? gridwit.text.Reading
---@return gridwit.text.Reading? # the likelier header: of one number, or of two
local function likelier_header(one, two)
    for _, merit in ipairs(one and two and { "board", "native", "own_line" } or {}) do
        if (one[merit] or two[merit]) and not (one[merit] and two[merit]) then
            return one[merit] and one or two
        end
    end
    return one and two and two.lasted > one.lasted and two or one
end

---What looks like a header is held to, unless the rows under it have its own shape. Otherwise the reading that got
---furthest is the one that the user meant.
---@param page gridwit.text.Page
---@param plain gridwit.text.Reading
---@param headed gridwit.text.Reading
---@return boolean # whether the header's refusal is the one to report
local function blames_header(page, plain, headed)
    local top = page.bands[page.first]
    local is_not_positive = headed.numbers == 1 and not headed.is_stated and top.width == 1 and not top.row.slips[1]
    local is_held_to = headed.native
        and plain.lasted <= (page.second or math.huge)
        and (headed.own_line or is_not_positive)
    local lasted = headed.lasted + (headed.one_line and top.width > 4 and 1 or 0)
    return page.options.header
        or is_held_to
        or (headed.is_allowed or headed.own_line) and lasted > plain.lasted
        or false
end

---Both readings may fit the text, and then the rules choose. A header that stands in the sheet's corner, and is no
---wider than its board, settles the blank edges. Any other may be a lone tile.
---@param page gridwit.text.Page
---@param headed gridwit.text.Reading
---@param rival? gridwit.text.Board
---@param admit gridwit.Admit
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function choose_header(page, headed, rival, admit)
    local board = assert(headed.board)
    local is_displaced = page.format.blank and (headed.margin > 0 or rival and rival.shape.above)
    local is_doubtful = is_displaced or headed.numbers + headed.padding > board.cols
    local ok, message, detail = admit(board.instance)
    if not (rival and (is_doubtful or not rival.ambiguity) and admit(rival.instance)) then
        return ok and board.instance, not ok and build.refusal(page, board, message, detail) or nil
    elseif ok and not is_displaced then
        return board.instance, warnings.of_header(page, board, "both")
    elseif rival.ambiguity then
        return nil, rival.ambiguity
    end
    return rival.instance, warnings.of_header(page, rival, ok and "displaced" or "refused")
end

---@param page gridwit.text.Page
---@param reading gridwit.text.Reading
---@param near_header? gridwit.text.Reading refuted, though the text starts with such a header as the judge writes
---@param admit gridwit.Admit
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function accept(page, reading, near_header, admit)
    local board = assert(reading.board)
    local ok, message, detail = admit(board.instance)
    if ok then
        local is_plain = reading.numbers == 0 and not (reading.one_line or page.frame or page.format.ragged)
        return board.instance, is_plain and warnings.of_plain(page, board, near_header) or nil
    end
    -- Cells that the rules refuse may have been meant for a header, so the user also hears why they are not one.
    local refusal, fault = build.refusal(page, board, message, detail), near_header and near_header.refusal
    if fault and (refusal.row or 1) == 1 and (page.format.narrow or (refusal.col or 1) <= 2) then
        refusal.message = ("%s; nor is it a header: %s"):format(refusal.message, fault.message)
        refusal.code = fault.code == "limit" and "limit" or refusal.code
    end
    return nil, refusal
end

---@param page gridwit.text.Page read to its end, or hopeless
---@param admit gridwit.Admit
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
function choice.choose(page, admit)
    local readings, boards = header.readings(page), {}
    for _, reading in pairs(readings) do
        reading.refusal = reading.refusal or refusals.catch(fit, page, reading)
        boards[#boards + 1] = reading.board
    end
    for _, board in ipairs(boards) do
        board.instance = build.instance(page, board, #boards == 1)
    end
    local plain, square, headed = readings.plain, readings.square, likelier_header(readings[1], readings[2])
    local board, native = plain.board, headed and headed.native and headed or {}
    if square and square.board and not (square.board.shape.has_spare and board and admit(board.instance)) then
        return accept(page, square, nil, admit)
    elseif native.board then
        return choose_header(page, native, board, admit)
    elseif board and not board.ambiguity then
        return accept(page, plain, native.is_stated and (native.own_line or board.rows == 1) and native or nil, admit)
    elseif headed and headed.board then
        return accept(page, headed, nil, admit)
    end
    return nil, headed and blames_header(page, plain, headed) and headed.refusal or plain.refusal or board.ambiguity
end

return choice
