-- Which reading of a text stands, and with what doubt; or, if none does, whose fault is the one to report.
local core = require("gridwit.core").text
local counted = require("gridwit.support.counted")
local cut_edges = require("gridwit.input.text.edges")
local description = require("gridwit.input.text.description")
local doubts = require("gridwit.input.text.doubts")
local refusals = require("gridwit.input.text.refusals")
local tables = require("gridwit.support.tables")

local BOTH_LEGAL = "line %d can be read as a size header or as cells; taking it as the header gives %s"
local ONLY_CELLS_LEGAL = "line %d fits as a size header, but the rules refuse what follows; taking it as cells gives %s"
local DISPLACED = "line %d fits as a size header, but does not start in the first column; taking it as cells gives %s"

---A title that may be a spoiled row counts against a reading that would silently lose that row, and explains a
---header's missing one.
---@param reader gridwit.text.Reader
---@param reading gridwit.text.Reading
---@return boolean
local function is_spoiled(reader, reading)
    local title, sheet, cut = reader.title, reading.sheet, reading.cut
    if not title or reading.index or reading.header_words > 0 and reading.in_body and not title.under_header then
        return false
    elseif reader.rows == 0 or reader.rows == 1 and title.under_header and not cut then
        return true
    elseif cut then
        local is_folded = reader.rows == 1 and title.widths[cut.rows * cut.cols]
        return title.widths[cut.cols] or is_folded or reader.format.ragged and next(title.widths) ~= nil
    end
    local width = description.list_width(reader.format)
    return sheet.wanted_rows == sheet.rows + 1 and (not width or title.widths[width] == true)
end

---With no size to go by, two paragraphs of rows are two boards, unless only together they make the usual square. So
---are long lines that each make a square.
---@param reader gridwit.text.Reader
---@param reading gridwit.text.Reading
---@return gridwit.text.Refusal?
local function find_second(reader, reading)
    local format, cut = reader.format, assert(reading.cut)
    local second = reader.paragraphs[2] ---@type gridwit.text.Place?
    if
        reading.sheet.wanted_rows
        or format.ragged
        or cut.rows == cut.cols and (format.header == "side" or not second)
    then
        return nil
    elseif format.one_line and cut.rows > 1 and cut.cols >= 16 and math.sqrt(cut.cols) % 1 == 0 then
        second = reading.sheet.places:find(cut.cols)
    end
    local found = format.header == "count" and "list" or "board"
    return second and refusals.new(second, "found a second %s, expected only one%s", found, refusals.SEVERAL)
end

---@param reader gridwit.text.Reader
local function finish_readings(reader)
    local finish = reader.rows > 0 and reader.source:place(#reader.source.text + 1)
        or refusals.place(reader.options.line or 1)
    reader.events, reader.finish = reader.events + 1, finish
    for _, reading in ipairs(table.move(reader.live, 1, #reader.live, 1, {})) do
        local refusal
        if reading.in_body then
            reading.cut, refusal = (reading.sheet.cut or cut_edges)(reading.sheet, finish, reader)
        else
            refusal = reading:lacks_header(finish, "an empty text")
        end
        if (not refusal or refusal.code == "input") and is_spoiled(reader, reading) then
            refusal = reader.title.as_row
        end
        refusal = refusal or find_second(reader, reading)
        if refusal then
            reader:refute(reading, refusal)
            reading.cut = nil
        end
    end
end

---@param reader gridwit.text.Reader
---@return gridwit.text.Reading? # the likelier of those with a header
local function best_headed(reader)
    local function rank(reading)
        local flags = (reading.cut and 4 or 0) + (reading.native and 2 or 0) + (reading.own_line and 1 or 0)
        return flags << 56 | reading.lasted
    end
    local first, second = table.unpack(reader.headed)
    return second and rank(second) > rank(first) and second or first
end

---What looks like a header is held to, unless the rows under it have its own shape. Otherwise the reading that got
---furthest is the one that the user meant.
---@param reader gridwit.text.Reader
---@param headed? gridwit.text.Reading
---@return gridwit.text.Refusal
local function likeliest_refusal(reader, headed)
    local headless, indexed = reader.headless, reader.indexed
    local sheet = headless.sheet
    if
        indexed
        and indexed.refusal
        and indexed.sheet.rows > 0
        and (not headless.refusal or indexed.lasted > headless.lasted)
    then
        return indexed.refusal
    elseif not headed or not headless.refusal then
        return assert(headless.refusal or assert(headed).refusal)
    elseif headed.native and sheet.rows < 2 then
        local is_not_positive = headed.header_words == 1 and not headed.claims[1] and sheet.narrowest == 1
        if headed.own_line or is_not_positive then
            return headed.refusal
        end
    end
    local several_items = headed.sheet.one_line and sheet.col >= 2 * (description.list_width(reader.format) or 3)
    local got_further = headed.lasted + (several_items and 1 or 0) > headless.lasted
    return ((headed.in_body or headed.own_line) and got_further and headed or headless).refusal
end

---@param format gridwit.Text
---@param cut gridwit.text.Cut
---@return (fun(index: integer): string)? # a stored cell, as wide as it was written
local function speller(format, cut)
    local spelled = {}
    local function spell(index)
        local row = index // cut.cols + 1
        if spelled.row ~= row then
            spelled = { row = row }
            for word in assert(core.write(description.compile(format), cut.instance, "", row)):gmatch("%S+") do
                spelled[#spelled + 1] = word
            end
        end
        return spelled[index % cut.cols + 1]
    end
    return format.narrow and function()
        return "0"
    end or cut.is_as_stored and spell or nil
end

---Gives a fault of the instance its place in the text, unless it has one.
---@param reading gridwit.text.Reading
---@param message string?
---@param detail any
---@return gridwit.text.Refusal
local function placed(reading, message, detail)
    local sheet, cut, row, col, place = reading.sheet, assert(reading.cut), detail.row, detail.col, detail.place
    if not place and row and row >= 1 and row <= cut.rows then
        local index = cut.index(row, math.min(math.max(col or 1, 1), cut.cols))
        local found, exact = sheet.places:find(index, speller(sheet.format, cut))
        place = found
        message = exact and message
            or ("further on, at %s: %s"):format(description.cell_name(sheet.format, row, col), message)
    end
    return tables.overlay(detail, { message = message, place = place or sheet.start or sheet.waiting.place })
end

---@param reading gridwit.text.Reading
---@return string
local function size_name(reading)
    local format, cut = reading.sheet.format, assert(reading.cut)
    return format.header == "count" and counted(cut.rows, description.row_name(format))
        or ("a %dx%d board"):format(cut.rows, cut.cols)
end

---Both readings fit the text, so the rules choose. A header that stands in the sheet's corner, and is no wider than its
---board, settles the blank edges. Any other may be a lone tile.
---@param headed gridwit.text.Reading
---@param headless gridwit.text.Reading
---@param admit gridwit.Admit
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function choose_header(headed, headless, admit)
    local sheet, rival = headed.sheet, headless.cut
    local is_displaced = sheet.format.blank and (sheet.margin > 0 or headless.sheet.above.count > 0)
    local is_doubtful = is_displaced or headed.header_words + headed.padding > sheet.wanted_cols
    local ok, message, detail = admit(headed.cut.instance)
    if not (rival and (is_doubtful or not rival.ambiguity) and admit(rival.instance)) then
        return ok and headed.cut.instance, not ok and placed(headed, message, detail) or nil
    elseif ok and not is_displaced then
        return headed.cut.instance, BOTH_LEGAL:format(refusals.line(sheet.start), size_name(headed))
    elseif rival.ambiguity then
        return nil, rival.ambiguity
    end
    return rival.instance,
        (ok and DISPLACED or ONLY_CELLS_LEGAL):format(refusals.line(sheet.start), size_name(headless))
end

---Cells that the rules refuse may have been meant for a header, so the user also hears why they are not one.
---@param reader gridwit.text.Reader
---@param refusal gridwit.text.Refusal
---@param header? gridwit.text.Refusal
local function add_header_fault(reader, refusal, header)
    if header and (refusal.row or 1) == 1 and (reader.format.narrow or (refusal.col or 1) <= 2) then
        refusal.message = ("%s; nor is it a header: %s"):format(refusal.message, header.message)
        refusal.code = header.code == "limit" and "limit" or refusal.code
    end
end

---A data frame wins if its index counts several rows. A square on one line wins unless it has a number to spare and
---is legal as it stands.
---@param reader gridwit.text.Reader
---@param admit gridwit.Admit
---@return gridwit.text.Reading?
local function special_reading(reader, admit)
    local indexed, square, plain = reader.indexed, reader.square, reader.headless.cut
    if
        indexed
        and indexed.cut
        and (indexed.cut.rows > 1 or not reader.has_labels and (indexed.index.certain or not plain))
    then
        return indexed
    elseif square and square.cut and (square.cut.is_as_stored or not (plain and admit(plain.instance))) then
        return square
    end
end

---@param reader gridwit.text.Reader which has been given the whole text, or has no reading left
---@param admit gridwit.Admit
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
return function(reader, admit)
    finish_readings(reader)
    local headed, headless, special = best_headed(reader), reader.headless, special_reading(reader, admit)
    if not special and headed and headed.cut and headed.native then
        return choose_header(headed, headless, admit)
    elseif headless.cut and headless.cut.ambiguity then
        headless.cut, headless.refusal, headless.lasted = nil, headless.cut.ambiguity, reader.events
    end
    local chosen = special or headless.cut and headless or headed and headed.cut and headed
    if not chosen then
        return nil, likeliest_refusal(reader, headed)
    end
    local near_header = chosen == headless and doubts.near_header(headed, headless) or nil
    local ok, message, detail = admit(chosen.cut.instance)
    if not ok then
        local refusal = placed(chosen, message, detail)
        add_header_fault(reader, refusal, near_header and near_header.refusal or nil)
        return nil, refusal
    end
    return chosen.cut.instance, doubts.describe(reader, chosen, near_header)
end
