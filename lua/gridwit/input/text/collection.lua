-- Finds the instances in a text of several: it cuts the text at lines, and has each piece read as a text of its own.
local grammar_of = require("gridwit.input.text.grammar")
local grid = require("gridwit.core").grid
local refusals = require("gridwit.input.text.refusals")
local several = require("gridwit.input.several")
local tables = require("gridwit.support.tables")
local titles = require("gridwit.input.text.titles")

---@class gridwit.text.Line
---@field text string
---@field is_data boolean False for blank lines, notes and titles.
---@field is_title? boolean
---@field header? integer[] The numbers of a line that could be a header.
---@field list_end? integer The line on which a list of rows ends, that starts on this one.

---@alias gridwit.text.ReadPiece fun(text: string, line: integer, header?: boolean): gridwit.Instance?, any

---@class gridwit.text.Collection
---@field format gridwit.Text
---@field lines gridwit.text.Line[]
---@field read gridwit.text.ReadPiece
---@field header? boolean
---@field warnings table<gridwit.Instance, string>

---@param format gridwit.Text
---@param text string a line
---@return boolean # whether it is long enough to be a whole board with no header
local function may_be_board(format, text)
    local size, cells =
        format.size, math.max(select(2, text:gsub("[^%s,;|]+", "")), format.narrow and #text:gsub("[%s,;|]", "") or 0)
    return text:find(" / ", 1, true) ~= nil
        or cells >= (size and size[1] * size[2] or format.one_line and 9 or math.huge)
end

---@param format gridwit.Text
---@param title gridwit.text.Title
---@param above? gridwit.text.Line
---@return boolean # whether it is rather a row with a slip in it
local function is_spoiled_row(format, title, above)
    if not next(title.widths) then
        return false
    elseif not (above and above.is_data) then
        return may_be_board(format, title.text)
    end
    local words = grammar_of(format).words:match(above.text)
    return format.ragged
        or above.header ~= nil
        or may_be_board(format, title.text)
        or title.widths[#words]
        or #words == 1 and title.widths[utf8.len(words[1][2])]
end

---@param lines gridwit.text.Line[]
---@param first integer
---@param start integer the byte at which a list opens
---@return integer last
---@return boolean holds_rows
local function find_list_end(lines, first, start)
    local depth, opened = 0, 0
    for index = first, #lines do
        local text = lines[index].text:sub(index == first and start or 1)
        local opening = #text:gsub("[^%[{(]", "")
        depth, opened = depth + opening - #text:gsub("[^%]})]", ""), opened + opening
        if depth <= 0 or text:find("^%s*$") or index > first and text:find("^[%w_ ]*=? *[%[{][%[{]") then
            return depth <= 0 and index or index - 1, opened > 1 or index > first or text:find("[\"'][^,]+,") ~= nil
        end
    end
    return #lines, true
end

---@param format gridwit.Text
---@param text string
---@return gridwit.text.Line[]
local function classify(format, text)
    local grammar, lines, list_end = grammar_of(format), {}, 0
    for line in text:gmatch("([^\n]*)\n?") do
        lines[#lines + 1] = { text = line, is_data = true }
    end
    for index, line in ipairs(lines) do
        local is_plain = grammar.only_digits:match(line.text) or grammar.listed_row:match(line.text)
        local start = index > list_end and not is_plain and grammar.list_start:match(line.text:sub(1, 1000))
        if index <= list_end then
            line.is_data = true
        elseif line.text:find("^ *$") or grammar.note:match(line.text) or grammar.opening_fence:match(line.text) then
            line.is_data = false
        elseif start and line.text:find("^%s*[#/]") then
            line.is_data = false
        elseif start then
            local holds_rows
            list_end, holds_rows = find_list_end(lines, index, start)
            line.list_end = holds_rows and list_end or nil
        elseif is_plain then
            local header = { grammar.header_line:match(line.text) }
            line.header = header[1] and { tonumber(header[1]), tonumber(header[2]) }
        elseif not grammar.rule:match(line.text) then
            local title = titles.judge(format, line.text, refusals.place(index))
            line.is_title = title and not is_spoiled_row(format, title, lines[index - 1])
            line.is_data = not line.is_title
        end
    end
    return lines
end

---@param lines gridwit.text.Line[]
---@param first integer
---@return integer? # the first line of data from there on
local function next_data(lines, first)
    while lines[first] and not lines[first].is_data do
        first = first + 1
    end
    return lines[first] and first
end

---@param lines gridwit.text.Line[]
---@param first integer
---@param stops? fun(index: integer): any
---@return integer # the last of the lines of data that follow each other from there
local function block_end(lines, first, stops)
    local after = first + 1
    while lines[after] and lines[after].is_data and not lines[after].list_end and not (stops and stops(after)) do
        after = after + 1
    end
    return after - 1
end

---The title just above goes with a piece: it may name its columns, or be a spoiled row.
---@param self gridwit.text.Collection
---@param first integer
---@param last integer
---@param header? boolean
---@return table entry
local function read_piece(self, first, last, header)
    local texts = {}
    first = first > 1 and self.lines[first - 1].is_title and first - 1 or first
    for index = first, last do
        texts[#texts + 1] = self.lines[index].text .. "\n"
    end
    local instance, remark = self.read(table.concat(texts), first, header or self.header)
    if instance then
        self.warnings[instance] = remark
    end
    return instance or several.entry(refusals.failure(remark))
end

---@param self gridwit.text.Collection
---@param first integer a line that could be a header
---@return integer? # the last line of the rows that it announces
local function headed_end(self, first)
    local lines, header = self.lines, assert(self.lines[first].header)
    local body, rows = next_data(lines, first + 1), self.format.header == "cols-rows" and header[#header] or header[1]
    if not body or lines[body].list_end or rows > #lines then
        return body and lines[body].list_end
    end
    local last = body + rows - 1
    for index = body, last do
        if not (lines[index] and lines[index].is_data) then
            return nil
        end
    end
    local after = lines[last + 1]
    return (not after or not after.is_data or after.header) and last or nil
end

---A bad instance with a header goes on until the next header that has its rows.
---@param self gridwit.text.Collection
---@param first integer
---@return integer
local function bad_headed_end(self, first)
    local lines, body = self.lines, next_data(self.lines, first + 1)
    return block_end(lines, body and body > first + 1 and not lines[body].header and body or first, function(index)
        local header = lines[index].header
        return header and #header == #lines[first].header and index > first + 1 and headed_end(self, index)
    end)
end

---The lines on which the instance that starts at `first` may end, the likeliest first. If it is bad, the last stands.
---@param self gridwit.text.Collection
---@param first integer
---@return { last: integer?, header: boolean? }[]
local function possible_ends(self, first)
    local format, lines, line = self.format, self.lines, self.lines[first]
    local opens_block = first == 1 or not lines[first - 1].is_data
    local block = opens_block and block_end(lines, first) or nil
    if line.list_end then
        return { { last = line.list_end } }
    elseif line.header and self.header ~= false and format.header ~= "none" then
        return {
            { last = headed_end(self, first), header = true },
            { last = block },
            { last = bad_headed_end(self, first) },
        }
    elseif may_be_board(format, line.text) then
        return { { last = block }, { last = first } }
    end
    local rows = format.size and format.size[1]
    local sized = rows and block_end(lines, first, function(index)
        return index >= first + rows
    end)
    local is_even = sized and (not block or (block - first + 1) % rows == 0)
    return {
        { last = block },
        { last = sized },
        { last = format.header ~= "none" and first or nil, header = true },
        { last = is_even and sized or block or block_end(lines, first) },
    }
end

---@param self gridwit.text.Collection
---@param from integer
---@return table[] entries
---@return integer? second the line on which that starts
local function split(self, from)
    local entries, first, second = {}, next_data(self.lines, from), nil
    while first do
        local entry, last
        for _, try in ipairs(possible_ends(self, first)) do
            if try.last and (not entry or several.is_bad(entry)) then
                entry, last = read_piece(self, first, try.last, try.header), try.last
            end
        end
        entries[#entries + 1], first = entry, next_data(self.lines, last + 1)
        second = second or first
    end
    return entries, second
end

---A lone number at the top may be a count of cases, unless it is the first of some unspaced rows.
---@param self gridwit.text.Collection
---@return table[] entries none if the text has no line of data
local function split_counted(self)
    local lines, first, entries, second = self.lines, next_data(self.lines, 1), split(self, 1)
    local stated, below = first and self.header ~= false and lines[first].header, first and lines[first + 1]
    if not (first and stated and below) or stated[2] then
        return entries
    elseif
        below.is_data
        and #below.text == #lines[first].text
        and not (below.header and headed_end(self, first + 1))
    then
        return entries
    end
    local is_one_cell = second and (stated[1] == 1 or second == next_data(lines, first + 1))
    return several.choose(entries, is_one_cell and self.format.header ~= "count", stated[1], first, function()
        return (split(self, first + 1))
    end)
end

---@param format gridwit.Text
---@param text string decoded
---@param options gridwit.ReadOptions
---@param read gridwit.text.ReadPiece which gives an instance and any warning, or nothing and a refusal
---@return table[]? entries
---@return string? message
---@return gridwit.Detail? detail
return function(format, text, options, read)
    local self =
        { format = format, lines = classify(format, text), read = read, header = options.header, warnings = {} }
    local entries = split_counted(self)
    local fragments = tables.filter(entries, function(entry)
        return several.is_bad(entry) or grid.size(entry) == 1
    end)
    if #fragments == #entries then -- It may be one instance, with blank lines in it.
        local whole, remark = read(text, 1, options.header)
        if not (whole or entries[1]) then
            return refusals.failure(remark)
        elseif whole and not (remark and entries[1]) then
            entries, self.warnings[whole] = { whole }, remark
        end
    end
    for _, entry in ipairs(entries) do
        if options.warn and self.warnings[entry] then
            options.warn(self.warnings[entry])
        end
    end
    return entries
end
