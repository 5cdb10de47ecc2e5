-- The words that the grammar finds, and the cells that they stand for.
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")

---@class gridwit.text.Word
---@field text string Without its quotes.
---@field place gridwit.text.Place Of that text.
---@field separator string Of its row: a mark, a tab or a space.
---@field blanks integer The blank cells just before it.
---@field alone? any Whether its row has no other.
---@field quoted? boolean
---@field in_code? boolean
---@field before? string The text since the word before, or since its row began.

local words = { LONGEST = 32000 }

---Raises a refusal of whatever comes next.
---@param reader gridwit.text.Reader
---@param expected string
function words.refuse_next(reader, expected)
    local place = reader.source:place()
    error(refusals.found(place, select(2, reader.source:take(reader.grammar.next_token)), expected))
end

---Raises a refusal if a quote comes next, where the grammar has found no word.
---@param reader gridwit.text.Reader
function words.refuse_unclosed(reader)
    if reader.source:take(reader.grammar.unclosed) then
        words.refuse_next(reader, "a closing quote")
    end
end

---@param reader gridwit.text.Reader
---@param written string with any quotes, or numpy's `np.int64(...)`
---@param at integer where it starts in the source
---@return gridwit.text.Word
function words.new(reader, written, at)
    local source, start, text, quoted = reader.source, 1, written, false
    if #written > words.LONGEST and utf8.len(written) > words.LONGEST then
        local refusal = refusals.found(source:place(at), written, "a word of at most 32000 characters")
        refusal.code = "limit"
        error(refusal)
    elseif #written > 1 and not written:find("^%d") then
        start, text = written:match("^np%.[%w_.]*%(()(.*)%)$")
        start, text = start or 1, text or written
        quoted = reader.grammar.quote:match(text) ~= nil
    end
    if quoted then
        local indent, inner = text:match(reader.format.symbols[" "] and "^.()(.*).$" or "^.%s*()(.-)%s*.$")
        start, text = start + indent - 1, inner
    end
    -- A float's tail is left to the text between the words, so that rows of floats are all laid out alike.
    local whole = #text > 1 and (text:match("^(%d+)%.0*$") or text:match("^(%d)%.0*e%+00$")) or text
    local first = at + start - 1
    local before = source.mark >= 1 and source.text:sub(source.mark, first - 1) or nil
    source.mark, source.idle = first + #whole, 0
    return { text = text, place = source:place(first), quoted = quoted, before = before, separator = " ", blanks = 0 }
end

---@param word gridwit.text.Word
---@return gridwit.text.Setting?
function words.setting(word)
    -- Between semicolons, a comma is a decimal point rather than a sign of thousands.
    return word.in_code and "code" or word.quoted and word.separator == "," and "quoted" or nil
end

---@param format gridwit.Text
---@param text string
---@return integer count of the characters at its start that are cells
---@return string? stray the one after them
function words.run(format, text)
    local after = grammar_of(format).run:match(text)
    return assert(utf8.len(text, 1, after - 1)), text:match(utf8.charpattern, after)
end

---@param format gridwit.Text
---@param word gridwit.text.Word
---@return integer? value
---@return gridwit.text.Refusal? refusal
function words.cell(format, word)
    local value, expected, fault = spelling.cell(format, word.text, words.setting(word))
    if value then
        return value
    end
    local count, stray = words.run(format, word.text)
    local is_number = fault == "fraction" or count == 0 and spelling.number(word.text)
    if format.narrow and word.alone and stray and not is_number and word.text ~= "..." then
        return nil, refusals.found(word.place + count, stray, spelling.describe(format))
    end
    local refusal = refusals.found(word.place, word.text == "" and '""' or word.text, expected --[[@as string]])
    refusal.code = fault == "too large" and format.numbers and "limit" or "input"
    return nil, refusal
end

---Takes a quoted string as a row, or as several if it has escaped line ends.
---@param reader gridwit.text.Reader
---@param string gridwit.text.Word
function words.take_string(reader, string)
    local text, at = string.text, 1
    local line = reader.format.symbols[" "] and reader.grammar.verbatim_line or reader.grammar.string_line
    while at <= #text do
        local pieces, after = line:match(text, at)
        local from, place = at, refusals.advance(string.place, text, 1, at)
        for index, piece in ipairs(pieces) do
            local word = { text = piece[2], alone = #pieces == 1, separator = " ", blanks = 0 }
            local previous = pieces[index - 1]
            from, place = piece[1], refusals.advance(place, text, from, piece[1])
            word.place = place
            word.before = previous and text:sub(previous[1] + #previous[2], from - 1)
                or from == 1 and after > #text and string.before
                or nil
            reader:word(word)
        end
        local last = pieces[#pieces]
        if last and last[1] + #last[2] <= #text then
            reader.sample.before = nil -- The string does not end with its last cell.
        end
        reader:end_row(0, last and place + utf8.len(last[2]) or place)
        at = after
    end
end

return words
