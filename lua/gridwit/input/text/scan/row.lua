-- A row of words as the grammar found it, in a line, a list or a string.
local refusals = require("gridwit.input.text.refusals")

---@class gridwit.text.Row: gridwit.text.Match
---@field text string
---@field offset integer Bytes before that text, in the one that was matched.
---@field start gridwit.text.Place
---@field is_even boolean Its text is one line of ASCII.
---@field words integer With blank ones.
---@field first integer The first word that is not blank,
---@field last integer the last,
---@field blanks integer and how many are.
---@field alone any Whether it is one word, whose characters may be cells.
---@field setting? gridwit.text.Setting
---@field goes_on? boolean It is only a piece of a row.
---@field slips integer[] Once it is stored: the words that are not cells as they stand,
---@field lengths table<integer, integer> and by word, those that became several cells.
---@field lead? string What stands before its text, if the next row may be laid out like it,
---@field tail? string and after.
local Row = { MOST_WORDS = 20000, LONGEST_WORD = 32000 }
Row.__index = Row

local LONGEST_ROW = 4 << 20 -- Bytes.

---@param match gridwit.text.Match
---@param text string
---@param offset integer
---@param start gridwit.text.Place of the text
---@return gridwit.text.Row
local function new(match, text, offset, start)
    local row = setmetatable(match, Row) --[[@as gridwit.text.Row]]
    local first, last, blanks = nil, 0, 0
    row.text, row.offset, row.start, row.words = text, offset, start, #row // 2
    row.is_even = refusals.advance(start, text, 1, #text + 1) == start + #text
    for index = 1, row.words do
        local word = row[2 * index]
        if word == "" then
            blanks = blanks + 1
        elseif #word > Row.LONGEST_WORD and utf8.len(word) > Row.LONGEST_WORD then
            error(refusals.limit(row:place(index), "found a longer word, expected at most 32000 characters"))
        else
            first, last = first or index, index
        end
    end
    row.first, row.last, row.blanks, row.alone = first or 1, last, blanks, first == last
    -- Between semicolons, a comma is a decimal point rather than a sign of thousands.
    row.setting = row.separator == "," and "quoted" or nil
    return row
end

---@param match? gridwit.text.Match
---@param source gridwit.text.Source
---@return boolean
local function is_overlong(match, source)
    local words = match and #match // 2 or 0
    return words > Row.MOST_WORDS + 1 or words > 3 and #source.text - source.at > LONGEST_ROW
end

---Takes the next row. One that is too long for any but a board on one line comes in pieces.
---@param source gridwit.text.Source
---@param pattern any
---@return gridwit.text.Row?
function Row.take(source, pattern)
    local match = pattern:match(source.text, source.at)
    while not source:is_settled(match and match.after or source.at) and not is_overlong(match, source) do
        source:extend()
        match = pattern:match(source.text, source.at)
    end
    if not match then
        return nil
    end
    match.lead, match.goes_on = "", not source:is_settled(match.after) or nil
    if match.goes_on then -- The window may have cut its last word short, so that starts the next piece.
        match.after, match.lead = match.last_item, source.text:sub(match.last_item, match[#match - 1] - 1)
        match[#match], match[#match - 1] = nil, nil
    end
    local row = new(match, source.text:sub(source.at, match.after - 1), source.at - 1, source:place())
    source.at, source.mark, source.idle = row.after, row.after, 0
    return row
end

---@param index integer
---@return string # without its quotes; empty if it is blank, or past the last
function Row:word(index)
    return self[2 * index] or ""
end

---@param index integer of a word
---@return integer # where it starts in the text; past the last, where the row ends
function Row:byte(index)
    return (self[2 * index - 1] or self.after) - self.offset
end

---@param index integer of a word
---@return gridwit.text.Place
function Row:place(index)
    local byte = self:byte(index)
    return self.is_even and self.start + byte - 1 or refusals.advance(self.start, self.text, 1, byte)
end

---@return boolean # whether it is 0, 1, 2..., as pandas labels columns that have no names
function Row:counts_from_0()
    for index = self.first, self.last do
        if self:word(index) ~= tostring(index - self.first) then
            return false
        end
    end
    return self.last > self.first
end

---@return gridwit.text.Row # of all its words but the first
function Row:without_first()
    table.remove(self, 1)
    table.remove(self, 1)
    local row = new(self, self.text, self.offset, self.start)
    row.alone, row.lead = false, nil
    return row
end

---@param grammar gridwit.text.Grammar
---@return gridwit.text.Row[] # within its one word, a string: several if that has escaped line ends
function Row:in_string(grammar)
    local rows, text, at, byte = {}, self:word(self.first), 1, self:byte(self.first)
    while at <= #text do
        local match, after = grammar.string_row:match(text, at)
        if match[1] then
            match.after, match.tail = match[#match - 1] + #match[#match], self.text:sub(byte + #text)
            match.lead = at == 1 and after > #text and self.text:sub(1, byte - 1) or nil
            rows[#rows + 1] = new(match, text, 0, self:place(self.first))
        end
        at = after
    end
    return rows
end

---What follows a word. A float's tail counts, so that rows of floats are all laid out alike.
---@param index integer
---@param stop? integer by default, just before the next word
---@return string
function Row:text_after(index, stop)
    local word = self:word(index)
    local whole = word:match("^(%d+)%.0*$") or word:match("^(%d)%.0*e%+00$") or word
    return self.text:sub(self:byte(index) + #whole, stop or self:byte(index + 1) - 1)
end

return Row
