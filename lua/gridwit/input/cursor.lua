-- Steps through the words and lines of a decoded text, and knows where it is.
local cursors = {}

---@class gridwit.Place
---@field line integer
---@field column integer

---@class gridwit.Cursor
---@field lines { text: string, line: integer, offset: integer }[] A row that follows ` / ` counts as a line.
---@field index integer
---@field at integer The next byte of that line.
---@field private word_pattern string
local Cursor = {}
Cursor.__index = Cursor

local SEPARATORS = ",;|[]{}()\"'"

---@param source string
---@param meaningful string characters that are part of the format, and so separate nothing
---@return gridwit.Cursor
function cursors.new(source, meaningful)
    local lines, number, slashes = {}, 0, not meaningful:find("[/ ]")
    for line in source:gsub("\n$", ""):gmatch("[^\n]*") do
        local from = 1
        number = number + 1
        repeat
            local stop = slashes and line:find(" / ", from, true)
            local offset = utf8.len(line, 1, from - 1)
            lines[#lines + 1] = { text = line:sub(from, stop and stop - 1 or -1), line = number, offset = offset }
            from = (stop or 0) + 3
        until not stop
    end
    local separators = SEPARATORS:gsub(".", function(character)
        return meaningful:find(character, 1, true) and "" or "%" .. character
    end)
    return setmetatable({ lines = lines, index = 1, at = 1, word_pattern = "()([^%s" .. separators .. "]+)()" }, Cursor)
end

---@param at? integer a byte of the current line
---@return gridwit.Place
function Cursor:place(at)
    local line = self.lines[self.index]
    if not line then
        line = self.lines[#self.lines]
        return { line = line.line + (line.text == "" and 0 or 1), column = 1 }
    end
    return { line = line.line, column = line.offset + utf8.len(line.text, 1, (at or self.at) - 1) + 1 }
end

---The next word on the current line, which is not taken.
---@return string? word
---@return integer? start
---@return integer? after
function Cursor:peek()
    local line = self.lines[self.index]
    local start, word, after = (line and line.text or ""):match(self.word_pattern, self.at)
    return word,
        start, --[[@as integer]]
        after --[[@as integer]]
end

---@param index integer of a line
---@return integer
function Cursor:count_words(index)
    return select(2, self.lines[index].text:gsub(self.word_pattern, ""))
end

function Cursor:next_line()
    self.index, self.at = self.index + 1, 1
end

---Goes on to the first line that has a word left.
---@return string? # that word; nothing at the end of the text
function Cursor:skip_blanks()
    while self.lines[self.index] and not self:peek() do
        self:next_line()
    end
    return (self:peek())
end

---Takes the next word of the current line, or only its first character.
---@param one_character? boolean
---@return string? word
---@return gridwit.Place place
function Cursor:take(one_character)
    local word, start, after = self:peek()
    if not word then
        return nil, self:place()
    end
    word = one_character and word:match(utf8.charpattern) or word
    self.at = one_character and start + #word or after --[[@as integer]]
    return word, self:place(start)
end

return cursors
