-- Walks a text line by line, past fences and rules, and puts its titles and rows on a page.
local Row = require("gridwit.input.text.scan.row")
local calls = require("gridwit.input.text.scan.calls")
local errors = require("gridwit.support.errors")
local frames = require("gridwit.input.text.scan.frames")
local header = require("gridwit.input.text.settle.header")
local lpeg = require("lpeg")
local read_list = require("gridwit.input.text.scan.lists")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")
local titles = require("gridwit.input.text.titles")

local LONGEST_LEAD, MOST_TITLES, MOST_BLANK_ROWS = 1000, 1000, 1 << 21
local MIXED = "found both '%s' and '%s' between cells, expected one kind of separator, and no thousands separator "
    .. "or decimal comma"

---@param place gridwit.text.Place
---@param width integer
---@param separator string
---@return gridwit.text.Band
local function blank_band(place, width, separator)
    return {
        count = 1,
        width = width,
        left = 0,
        right = 0,
        filled = 0,
        separator = separator,
        start = place,
        finish = place,
    }
end

---Blank rows that follow each other make one band, but for a ragged board's, whose spaces may be cells.
---@param page gridwit.text.Page
---@param text string of the row that has just been passed; all just like it that follow are taken too
local function add_blank_rows(page, text)
    local source, format, bands, start = page.source, page.format, page.bands, page.source.at
    local place, marks, above = source:place(start - #text), text:gsub("[^,;|]+", ""), bands[#bands]
    local separator = marks ~= "" and marks:sub(-1) or text:find("\t") and "\t" or " "
    local width = format.ragged and #text or select(2, text:gsub(separator, "")) + (separator == "|" and -1 or 1)
    local is_joined = above and not above.at and (not format.ragged or #bands > 2 * format.max_side)
    local is_row = format.ragged or format.blank and separator ~= " " and width > 0
    if (is_joined or not is_row) and page.passed.blank_rows > 100 and #text < 1000 then
        source.at = ((lpeg.P("\n" .. text) * #lpeg.P("\n")) ^ 0):match(source.text, start)
    end
    local count = 1 + (source.at - start) // (#text + 1)
    if is_row and is_joined then
        above.count, above.width = above.count + count, math.max(above.width, width)
    elseif is_row then
        bands[#bands + 1] = blank_band(place, width, separator)
    end
    page.passed.blank_rows = page.passed.blank_rows + count
    if page.passed.blank_rows > MOST_BLANK_ROWS then
        error(refusals.limit(place, "found another blank row, expected at most %d", MOST_BLANK_ROWS))
    end
    source.idle = page.passed.blank_rows <= format.max_side and 0 or source.idle
    page.sample = nil
    source:take(page.grammar.row_end)
end

---With two kinds of separator, as in `2 1,024` or `2,0;4,0`, one of them is inside the numbers.
---@param page gridwit.text.Page
---@param row? gridwit.text.Row as much of it as there is
local function refuse_row(page, row)
    local _, gap, has_word = page.source:take(page.grammar.gap)
    if row and has_word then
        local separator = row.separator == "\t" and " " or row.separator
        error(refusals.new(row:place(row.words + 1), MIXED, separator, gap:gsub(separator, ""):match("[,;|]") or " "))
    end
    page:refuse_next("a cell")
end

---@param page gridwit.text.Page
local function read_row(page)
    local source, grammar, format = page.source, page.grammar, page.format
    local may_be_header = not page.first and format.header ~= "none" and page.options.header ~= false
    local is_drawn = format.symbols[" "] and not (may_be_header and grammar.header_line:match(source.text, source.at))
    local row = Row.take(source, grammar.listed_row) or Row.take(source, is_drawn and grammar.drawn_row or grammar.row)
    if not row or row.last == 0 then
        return refuse_row(page)
    elseif row.goes_on then
        return page:add(row)
    elseif not source:take(grammar.row_end) then
        row.goes_on, row.alone = true, false
        page:add(row) -- It may have an earlier fault.
        return refuse_row(page, row)
    elseif not page.first and not page.frame then
        page.frame = frames.under_row(page, row)
        if page.frame then
            return
        end
    end
    local word = row:word(row.first)
    local is_string = row.quoted and row.alone and (grammar.bare:match(word) or 1) <= #word
    is_string = is_string and not spelling.is_number(word, row.setting)
    for _, each in ipairs(is_string and row:in_string(grammar) or { row }) do
        page:add(each)
    end
end

---@param page gridwit.text.Page
---@param place gridwit.text.Place
---@param text string
local function count_title(page, place, text)
    page.passed.titles = page.passed.titles + 1
    if page.passed.titles > MOST_TITLES or #text > Row.LONGEST_WORD - 4 then -- A longer one was cut at a character.
        local template = "found %s, expected a board after at most %d lines of title, of %d characters each"
        error(refusals.limit(place, template, errors.show(text), MOST_TITLES, Row.LONGEST_WORD))
    end
end

---@param page gridwit.text.Page
---@param title gridwit.text.Title
local function add_title(page, title)
    count_title(page, title.place, title.text)
    page.source:take(page.grammar.line)
    page.sample = nil
    if not page.first then -- Blank rows above a title are no part of the board.
        page.titles[#page.titles + 1], page.bands = title, {}
        page.frame = frames.under_title(page, title)
    elseif header.is_all_so_far(page) then
        page.titles[#page.titles + 1], title.under_header = title, true
        page.interruption = page.interruption or title.as_row
    else -- After a ragged board, it ends that as an empty line does.
        page.bands[#page.bands + 1] = blank_band(title.place, 0, " ")
    end
end

---@param page gridwit.text.Page
---@param is_above boolean whether the board is yet to begin
---@return "list"|"title"? # what has been read, if the line is no row
local function read_opening(page, is_above)
    local source, place = page.source, page.source:place()
    if page.grammar.only_digits:match(source.text, source.at) then
        return nil
    end
    local stop = math.min(source.text:find("\n", source.at, true) or #source.text + 1, source.at + Row.LONGEST_WORD + 1)
    local line = source.text:sub(source.at, utf8.offset(source.text, 0, stop) - 1)
    local start = is_above and page.grammar.list_start:match(line:sub(1, LONGEST_LEAD))
    if start then
        local lead = line:sub(1, start - 1)
        calls.check_lead(place, lead, line:sub(start, start + 20))
        page.interruption = page.interruption or page.first and refusals.found(place, line:match("%S+"), "a cell")
        page.declared, page.frame, page.sample, source.at = calls.declared_size(lead), nil, nil, source.at + start - 1
        read_list(page, lead:find("(", 1, true) ~= nil)
        return "list"
    end
    local title = titles.judge(page.format, line, place)
    if title and (is_above or not next(title.widths)) then
        add_title(page, title)
        return "title"
    end
end

---Passes what stands between rows, and the rows that C can take.
---@param page gridwit.text.Page
---@return boolean more
local function go_to_line(page)
    local source, grammar = page.source, page.grammar
    while page.sample and page.sample.row.goes_on do
        if page:add_alike() and source:take(grammar.row_end) then
            page.bands[#page.bands].goes_on, page.sample = nil, nil
        else
            read_row(page)
        end
    end
    local parted = select(2, source:take(grammar.between_rows)) or page.parted
    page.parted = parted
    if page:add_alike() then
        page.parted = select(2, source:take(grammar.between_rows)) or parted
    end
    return source.at <= #source.text
end

---Reads the whole source. It raises a refusal for broken syntax.
---@param page gridwit.text.Page
return function(page)
    local source, grammar = page.source, page.grammar
    while go_to_line(page) do
        local is_above = not page.first or header.is_all_so_far(page)
        local is_fenced = source:take(grammar.opening_fence)
        if is_fenced and not is_above then -- It closes the board. Were it passed over, two could run together.
            source:take(grammar.after_fence)
            return source.at <= #source.text and page:refuse_next()
        elseif is_fenced then
            count_title(page, source:place(), "```")
        end
        local opening = (is_above or page.format.ragged) and read_opening(page, is_above)
        if opening == "list" then
            return
        elseif not opening then
            local is_blank, text = source:take(grammar.blank_row)
            if is_blank then
                add_blank_rows(page, text)
            else
                read_row(page)
            end
        end
    end
end
