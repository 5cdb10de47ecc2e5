-- Which reading of a page stands, and with what warning; or, if none does, whose fault is the one to report.
local build = require("gridwit.input.text.settle.build")
local description = require("gridwit.input.text.description")
local header = require("gridwit.input.text.settle.header")
local refusals = require("gridwit.input.text.refusals")
local board_of = require("gridwit.input.text.settle.edges")
local shape_of = require("gridwit.input.text.settle.shape")
local titles = require("gridwit.input.text.titles")
local warnings = require("gridwit.input.text.settle.warnings")

local settle = {}

---@param page gridwit.text.Page as much of it as has been read
---@return boolean # whether no more text could make any reading fit
function settle.is_hopeless(page)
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
    local widths, is_spoiled = title.widths, page.height == 0
    if board then
        local is_folded = page.height == 1 and widths[board.rows * board.cols]
        is_spoiled = is_spoiled or widths[board.cols] or is_folded or page.format.ragged and next(widths) ~= nil
    else
        local is_missing = shape.reading.rows == shape.height + 1 and (not list_width or widths[list_width])
        is_spoiled = is_spoiled or is_missing or page.height == 1 and title.under_header == true
    end
    return is_spoiled and title.as_row or nil
end

---With no size to go by, two paragraphs of rows are two boards, unless only together they make the usual square. So
---are long lines that each make a square.
---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@return gridwit.text.Refusal?
local function second_board(page, board)
    local format, second = page.format, warnings.paragraphs(page)[2]
    local is_usual_square = board.rows == board.cols and (format.header == "side" or not second)
    if board.shape.reading.rows or format.ragged or is_usual_square then
        return nil
    elseif format.one_line and board.rows > 1 and board.cols >= 16 and math.sqrt(board.cols) % 1 == 0 then
        second = page.bands[page.second]
    end
    local place = second and page:locate(second.at + second.left)
    local found = format.header == "count" and "list" or "board"
    return place and refusals.new(place, "found a second %s, expected only one%s", found, refusals.SEVERAL)
end

---Gives a reading its board, or raises its refusal.
---@param page gridwit.text.Page
---@param reading gridwit.text.Reading
local function fit(page, reading)
    local shape = shape_of(page, reading)
    local refusal, board = refusals.catch(board_of, shape)
    if not refusal or refusal.code == "input" then
        refusal = spoiled_row(page, shape, board) or refusal or second_board(page, board)
    end
    if refusal then
        error(refusal)
    end
    reading.board = board
end

---@param readings gridwit.text.Readings
---@return gridwit.text.Reading? # the likelier header: of one number, or of two
local function likelier_header(readings)
    local function merit(reading)
        return (reading.board and 4 or 0) + (reading.native and 2 or 0) + (reading.own_line and 1 or 0)
    end
    local one, two = readings[1], readings[2]
    local prefers_two = two and (merit(two) > merit(one) or merit(two) == merit(one) and two.lasted > one.lasted)
    return prefers_two and two or one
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
    local fails_at_once = plain.lasted <= (page.second or math.huge)
    if page.options.header or headed.native and fails_at_once and (headed.own_line or is_not_positive) then
        return true
    end
    local lasted = headed.lasted + (headed.one_line and top.width > 4 and 1 or 0)
    return lasted > plain.lasted and (headed.is_allowed or headed.own_line) == true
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
function settle.choose(page, admit)
    local readings, boards = header.readings(page), {}
    for _, reading in pairs(readings) do
        reading.refusal = reading.refusal or refusals.catch(fit, page, reading)
        boards[#boards + 1] = reading.board
    end
    for _, board in ipairs(boards) do
        board.instance = build.instance(page, board, #boards == 1)
    end
    local plain, square, headed = readings.plain, readings.square, likelier_header(readings)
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
    return nil,
        headed and blames_header(page, plain, headed) and headed.refusal or board and board.ambiguity or plain.refusal
end

return settle
