-- Tells a title from a row. A row with a slip in it must not pass for one: the board would silently lose it.
local description = require("gridwit.input.text.description")
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local spelling = require("gridwit.input.text.spelling")
local tables = require("gridwit.support.tables")

---@class gridwit.text.Title
---@field text string
---@field place gridwit.text.Place
---@field words string[]
---@field fields integer As a spreadsheet would count them.
---@field filled integer Those of them that are not blank.
---@field widths table<integer, true> It may well be a spoiled row of a board that has one of these widths.
---@field half_row? integer Above rows of this width there is doubt, as there is of `Case 2` above two columns.
---@field lone_word? integer Its length, where that could be an unspaced row's.
---@field as_row gridwit.text.Refusal What is wrong with it as one.
---@field under_header? boolean

---@class gridwit.text.Census
---@field cells integer
---@field numbers integer
---@field unspaced? integer The length of a word of cells that opens the line or follows a label.
---@field prose? boolean Some word is clearly one of a language.
---@field stray? integer The first word that is no cell.

local titles = {}

-- What programs and spreadsheets leave in a cell that has no number.
local FAILED_VALUES = " nan inf infinity null none nil na n/a true false #n/a #ref! #div/0! #value! #name? #num! "

---@param word string
---@return boolean
local function is_prose(word)
    local letters, digits = #word:gsub("[^%a\194-\244]", ""), #word:gsub("%D", "")
    return letters >= (digits > 0 and 3 or 2) and letters > digits
end

---@param format gridwit.Text
---@param word string
---@return integer? # its length, if it is all cells. `Level` is not, merely because lower case may stand for upper.
local function run_length(format, word)
    local count, stray = spelling.run(format, word)
    local lower = word:match("^%u(%l)%l+$")
    return not stray and (format.narrow or count == 1) and (not lower or format.symbols[lower]) and count or nil
end

---@param format gridwit.Text
---@param list string[]
---@return gridwit.text.Census
local function take_census(format, list)
    local census = { cells = 0, numbers = 0 }
    for index, word in ipairs(list) do
        local is_number, run = spelling.is_number(word), run_length(format, word)
        if format.narrow then
            local may_be_row = index == 1 or list[index - 1]:find("[:=]$")
            local labelled = word:match("^.*[:=](.+)$") -- Such as `Input:0011`.
            census.unspaced = may_be_row and run or census.unspaced or labelled and run_length(format, labelled)
        end
        census.numbers = census.numbers + (is_number and 1 or 0)
        if is_number or run or FAILED_VALUES:find(" " .. word:lower() .. " ", 1, true) then
            census.cells = census.cells + 1
        elseif word ~= "/" then
            census.stray, census.prose = census.stray or index, census.prose or is_prose(word)
        end
    end
    if census.prose and list[1] == "#" and format.symbols["#"] then
        census.cells = census.cells - 1 -- A heading or a comment.
    end
    return census
end

---Whether these are like cells in another alphabet, as `OOO` is. A title's words and column names differ more.
---@param pieces string[]
---@return boolean
local function is_patterned(pieces)
    local kinds, text = #tables.keys(tables.positions(pieces)), table.concat(pieces)
    local is_underline = text:find("^[-=*~#]+$") and kinds == 1 and not text:find("#")
    return utf8.len(text) == #pieces and not is_underline and (kinds < math.min(3, #pieces) or not text:find("[^OoIl]"))
end

---@param format gridwit.Text
---@param line string
---@param place gridwit.text.Place
---@return gridwit.text.Title? # nothing if the line is to be read as cells
function titles.judge(format, line, place)
    local found = grammar_of(format).words:match(line)
    local list = tables.map(found, function(word)
        return word[2]
    end)
    local census = take_census(format, list)
    if not census.stray or list[1]:find("^%d") and not census.prose then
        return nil
    end
    local title = { text = line, place = place, words = list, fields = 1 + #line:gsub("[^,;|\t]", ""), widths = {} }
    title.filled = #line:gsub('[ "]', ""):gsub("[^,;|\t]+", "x"):gsub("[^x]", "")
    local pieces, cells, numbers = list, census.cells, census.numbers
    if #list == 1 and format.narrow then -- It may be an unspaced row, whose cells are its characters.
        local values, is_word = description.alphabet(format).values, not list[1]:find("[^%l]", 2) and #list[1] > 2
        pieces, numbers = {}, #list[1]:gsub("%D", "")
        for character in list[1]:gmatch(utf8.charpattern) do
            local is_cell = values[character] and (not is_word or format.symbols[character])
            pieces[#pieces + 1], cells = character, cells + (is_cell and 1 or 0)
        end
        title.lone_word = census.prose and #pieces or nil
    end
    if 2 * cells > #pieces or numbers > 0 and not census.prose or is_patterned(pieces) then
        title.widths[#pieces], title.widths[math.max(#pieces, pieces == list and title.fields or 0)] = true, true
    end
    for _, width in ipairs({ census.cells, census.unspaced or 0 }) do
        title.widths[width] = width > 1 or title.widths[width]
    end
    title.half_row = 2 * cells == #pieces and #pieces or nil
    local stray = refusals.advance(place, line, 1, found[census.stray][1])
    title.as_row = spelling.refusal(format, list[census.stray], stray, { alone = pieces ~= list })
    return title
end

---If a title names a list's columns, the position that each of them has in the text.
---@param title gridwit.text.Title
---@param columns string[]
---@return integer[]? order
---@return boolean? guessed whether the names leave that open
local function order_in(title, columns)
    local names, wanted = tables.map(title.words, string.lower), tables.positions(tables.map(columns, string.lower))
    local exact = tables.filter(names, function(name)
        return wanted[name]
    end)
    names = #exact == #columns and exact or names
    if #names ~= #columns or #exact < #columns - 1 and title.filled ~= #columns then
        return nil
    end
    local order, free = {}, {}
    for position, name in ipairs(names) do
        local column = wanted[name] or wanted[name:sub(1, 1)] -- `type` for `t`
        if column and not order[column] and (wanted[name] or not tables.positions(names)[name:sub(1, 1)]) then
            order[column] = position
        else
            free[#free + 1] = position
        end
    end
    local guessed = #free > 1
    for column = 1, #columns do
        order[column] = order[column] or table.remove(free, 1)
    end
    return order, guessed
end

---@param list gridwit.text.Title[]
---@param format gridwit.Text
---@return integer[]? order by the last of them that names its columns
---@return gridwit.text.Title? guessed that title, if it is the very last and leaves the order open
function titles.order(list, format)
    for index = format.header == "count" and format.columns and #list or 0, 1, -1 do
        local order, guessed = order_in(list[index], format.columns)
        if order then
            return order, guessed and index == #list and list[index] or nil
        end
    end
end

---@param list gridwit.text.Title[]
---@return gridwit.text.Title?
function titles.most_like_row(list)
    local found = list[1]
    for _, title in ipairs(list) do
        found = (next(title.widths) or title.under_header and not found.under_header) and title or found
    end
    return found
end

return titles
