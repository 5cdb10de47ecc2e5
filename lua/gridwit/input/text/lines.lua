-- Walks a text line by line: titles and fences, and then rows, or a list.
local calls = require("gridwit.input.text.calls")
local lpeg = require("lpeg")
local read_lists = require("gridwit.input.text.lists")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")
local titles = require("gridwit.input.text.titles")
local words = require("gridwit.input.text.words")

---What stands between two words.
---@class gridwit.text.Gap
---@field marks integer
---@field tabs integer
---@field separator string Its last mark; or else a tab or a space.
---@field mixed boolean It has marks of two kinds.

local LONGEST_LEAD = 1000
local MIXED = "found both '%s' and '%s' between cells, expected one kind of separator, and no thousands separator "
    .. "or decimal comma"

---@type table<string, gridwit.text.Gap>
local gaps = setmetatable({}, {
    __mode = "v",
    __index = function(known, text)
        local marks, tabs = text:gsub("[^,;|]+", ""), #text:gsub("[^\t]+", "")
        local separator = marks ~= "" and marks:sub(-1) or tabs > 0 and "\t" or " "
        local gap = { marks = #marks, tabs = tabs, separator = separator, mixed = marks:find("[^" .. separator .. "]") }
        known[text] = gap
        return gap
    end,
})

---The blank cells in a gap at a row's edge. A drawn table has a bar there that separates nothing.
---@param gap gridwit.text.Gap
---@param separator string
---@return integer
local function blanks_at_edge(gap, separator)
    if separator == "\t" then
        return gap.tabs
    end
    return gap.marks > 0 and gap.separator == separator and gap.marks - (separator == "|" and 1 or 0) or 0
end

---With two kinds of separator, as in `2 1,024` or `2,0;4,0`, one of them is inside the numbers.
---@param gap gridwit.text.Gap
---@param separator string
---@param place gridwit.text.Place
---@return integer
local function blanks_between(gap, separator, place)
    local is_marked = separator ~= " " and separator ~= "\t"
    if gap.mixed or gap.separator ~= separator and (is_marked or gap.marks > 0) then
        error(refusals.new(place, MIXED, is_marked and separator or " ", gap.marks > 0 and gap.separator or " "))
    end
    return math.max(0, (is_marked and gap.marks or separator == "\t" and gap.tabs or 0) - 1)
end

---@param reader gridwit.text.Reader
---@return gridwit.text.Word word
---@return gridwit.text.Gap after
---@return boolean ends the row
---@return gridwit.text.Place place after the word
local function take_word(reader)
    local source = reader.source
    local found, written, gap, ends = source:take(reader.grammar.row_word)
    if not found then
        words.refuse_unclosed(reader)
        words.refuse_next(reader, "a cell")
    end
    local after = source.at - #gap
    return words.new(reader, written, after - #written), gaps[gap], ends, source:place(after)
end

---Takes a row of blank cells, and all those just like it that follow.
---@param reader gridwit.text.Reader
---@param text string
local function take_blank_rows(reader, text)
    local source, gap = reader.source, gaps[text]
    local width = blanks_at_edge(gap, gap.separator) + (gap.separator == "|" and 0 or 1)
    local place, start = source:place(source.at - #text), source.at
    if reader.blank_rows > 100 and #text < 1000 then
        source.at = ((lpeg.P("\n" .. text) * #lpeg.P("\n")) ^ 0):match(source.text, start)
    end
    local count = 1 + (source.at - start) // (#text + 1)
    reader:blank_row(gap.separator == " " and 0 or width, gap.separator, place, count)
end

---@param reader gridwit.text.Reader
local function read_row(reader)
    local _, indent, is_blank = reader.source:take(reader.grammar.row_start)
    if is_blank then
        return indent ~= "" and take_blank_rows(reader, indent)
    end
    local before = gaps[indent]
    local word, gap, ends, after = take_word(reader)
    local separator = (ends and (before.marks > 0 or gap.separator == " ") and before or gap).separator
    word.alone, word.separator, word.blanks = ends, separator, blanks_at_edge(before, separator)
    local is_one_word = (reader.grammar.bare:match(word.text) or 1) > #word.text
    if word.quoted and ends and not is_one_word and not spelling.is_number(word.text, words.setting(word)) then
        return words.take_string(reader, word)
    end
    reader:word(word)
    while not ends do
        local blanks = blanks_between(gap, separator, after)
        word, gap, ends, after = take_word(reader)
        word.separator, word.blanks = separator, blanks
        reader:word(word)
        if not ends and reader:hurry_cells() then
            after = reader.source:place()
            _, indent, ends = reader.source:take(reader.grammar.row_start)
            gap = gaps[indent]
        end
    end
    local blanks = blanks_at_edge(gap, separator)
    reader:end_row(blanks, after + blanks)
end

---Takes text that has just been passed, as a row in which every character is a cell.
---@param reader gridwit.text.Reader
---@param text string
---@param at integer
local function take_characters(reader, text, at)
    local place = reader.source:place(at)
    if text == "" or text:find("^ *$") and reader.format.ragged then
        return reader:blank_row(#text, " ", place, 1)
    end
    reader.source.mark, reader.source.idle = at + #text, 0
    reader:word({ text = text, place = place, alone = true, before = "", separator = " ", blanks = 0 })
    reader:end_row(0, place + utf8.len(text))
end

---@param reader gridwit.text.Reader
local function read_cells(reader)
    local source, grammar = reader.source, reader.grammar
    local is_listed, lead, board = source:take(grammar.listed_board)
    if is_listed then
        return take_characters(reader, board, source.mark + #lead)
    end
    local may_be_header = reader.rows == 0 and reader.format.header ~= "none" and reader.options.header ~= false
    local is_empty = reader.format.ragged and source.text:find("^\n", source.at)
    if
        is_empty
        or reader.format.symbols[" "] and not (may_be_header and grammar.header_line:match(source.text, source.at))
    then
        local _, line = source:take(grammar.line)
        return take_characters(reader, line, source.at - #line)
    end
    read_row(reader)
end

---@param reader gridwit.text.Reader
---@return "list"|"title"? # what has been read, if the line is no row
local function read_opening(reader)
    local source, place = reader.source, reader.source:place()
    local stop = math.min(source.text:find("\n", source.at, true) or math.maxinteger, source.at + words.LONGEST + 1)
    local line = source.text:sub(source.at, utf8.offset(source.text, 0, math.min(stop, #source.text + 1)) - 1)
    if reader.grammar.only_digits:match(line) then
        return nil
    end
    local start = reader:is_before_body() and reader.grammar.list_start:match(line:sub(1, LONGEST_LEAD))
    if start then
        local lead = line:sub(1, start - 1)
        calls.check_lead(place, lead, line:sub(start, start + 20))
        reader:begin_list(refusals.found(place, line:match("%S+"), "a cell"), calls.declared_size(lead))
        source.at = source.at + start - 1
        read_lists(reader, lead:find("(", 1, true) ~= nil)
        return "list"
    end
    local title = titles.judge(reader.format, line, place)
    if title and (reader:is_before_body() or not next(title.widths)) then
        reader:pass_title(title)
        source:take(reader.grammar.line)
        return "title"
    end
end

---Passes what stands between rows, and notes whether it parts them into paragraphs.
---@param reader gridwit.text.Reader
---@return boolean parted
local function pass_filler(reader)
    local source, grammar, parted = reader.source, reader.grammar, false
    while source.at <= #source.text or not source.ended do
        if source:take(grammar.notes) or not reader.format.ragged and source:take(grammar.blank_lines) then
            parted = true
        elseif not source:take(grammar.rules) then
            break
        end
    end
    return parted
end

---A fence after the first row closes the board. Were it passed over, two boards could run together.
---@param reader gridwit.text.Reader
local function read_after_fence(reader)
    reader.source:take(reader.grammar.after_fence)
    if reader.source.at <= #reader.source.text then
        words.refuse_next(reader, "the end of the text, and no extra data after the board" .. refusals.SEVERAL)
    end
end

---Gives the reader all of its source. It raises a refusal for broken syntax.
---@param reader gridwit.text.Reader
return function(reader)
    local source, grammar = reader.source, reader.grammar
    while true do
        reader:hurry_rows(pass_filler(reader))
        if pass_filler(reader) then
            reader.paragraph = 0
        end
        source:since()
        if source.at > #source.text then
            return
        elseif source:take(grammar.opening_fence) then
            if not reader:is_before_body() then
                return read_after_fence(reader)
            end
            reader:count_title(source:place(), "```")
        end
        local opening = (reader:is_before_body() or reader.format.ragged) and read_opening(reader)
        if opening == "list" then
            return
        elseif not opening then
            read_cells(reader)
        end
        source:take(grammar.row_end)
    end
end
