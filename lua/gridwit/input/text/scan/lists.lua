-- Walks nested lists. The innermost are the rows; in a flat list, its lines or its strings are.
local Row = require("gridwit.input.text.scan.row")
local calls = require("gridwit.input.text.scan.calls")
local refusals = require("gridwit.input.text.refusals")

local MOST_NESTED = 16
local CLOSERS = { ["["] = "]", ["{"] = "}", ["("] = ")" }

---@param page gridwit.text.Page
---@param closers string[] of the lists that are open, the outermost first
---@return boolean opened
local function open(page, closers)
    local source = page.source
    local found, maker, bracket = source:take(page.grammar.list_open)
    if found then
        local place = source:place(source.at - 1 - #maker)
        calls.check_maker(place, maker, source.text:sub(source.at - 1, source.at + 20))
        if #closers == MOST_NESTED then
            error(refusals.limit(place, "found another bracket, expected lists nested at most %d deep", MOST_NESTED))
        end
        closers[#closers + 1] = CLOSERS[bracket]
    end
    return found
end

---@param page gridwit.text.Page
---@param closers string[]
---@param otherwise string what is expected, unless a bracket or the end of the text comes
local function close(page, closers, otherwise)
    local source, closer = page.source, table.remove(closers)
    local character = source.text:sub(source.at, source.at)
    if character ~= closer then
        page:refuse_next((character == "" or page.grammar.close:match(character)) and "'" .. closer .. "'" or otherwise)
    end
    source.at = source.at + 1
end

---Goes in as far as the first cell, which shows how the lists are laid out.
---@param page gridwit.text.Page
---@param closers string[]
---@return table? style the grammar's, if there is only one list of cells
local function descend(page, closers)
    local source, grammar, keyed = page.source, page.grammar, {} -- A list with keys is a record that holds the board.
    while open(page, closers) do
        keyed[#closers] = source:take(grammar.list_key)
    end
    local depth = #closers
    local is_outermost = depth == 1 or keyed[depth - 1] or closers[depth - 1] == ")" and closers[depth] ~= ")"
    local is_flat = is_outermost and not grammar.sibling:match(source.text, source.at)
    if is_flat and source:take(grammar.first_string) then
        page.declared.cols = nil -- A string's room says nothing of its length.
        return grammar.strings
    elseif keyed[depth] then
        source:take(grammar.before_cell)
        page:refuse_next("a row in brackets")
    elseif is_flat then
        page.declared.is_flat = true
        return grammar.flat
    end
end

---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@param style table
local function add_row(page, row, style)
    if style == page.grammar.strings then
        for _, each in ipairs(row:in_string(page.grammar)) do
            page:add(each)
        end
        return
    end
    for index = 1, row.blanks > 0 and row.words or 0 do
        row[2 * index] = row:word(index) == "" and '""' or row:word(index) -- A list has no blank cells.
    end
    -- An unquoted word that shares its row with no other is a number all the same, unless it ends its line.
    row.alone = row.words == 1 and (row.quoted or page.source.text:find("^%s-\n", row.after))
    row.setting, row.first, row.last, row.blanks = "code", 1, row.words, 0
    page:add(row)
end

---Reads an innermost list, and its closing bracket.
---@param page gridwit.text.Page
---@param closers string[]
---@param style? table
local function read_innermost(page, closers, style)
    local source, grammar = page.source, page.grammar
    local line = refusals.line(source:place())
    source:take(grammar.before_cell)
    style = style or refusals.line(source:place()) == line and grammar.wrapped or grammar.nested
    if page:add_alike() then
        source:take(grammar.before_cell)
    end
    if grammar.close:match(source.text, source.at) then
        page:refuse_next("a cell: this list is empty")
    end
    local row = Row.take(source, style.row)
    while row do
        local _, expected = (row.goes_on and grammar.strings or style).odd_gap:match(source.text, source.at)
        row.goes_on = row.goes_on or expected ~= nil
        add_row(page, row, style)
        if expected then
            source:take(style.odd_gap)
            page:refuse_next(expected)
        end
        source:take(style.row_end)
        if not grammar.close:match(source.text, source.at) and page:add_alike() then
            source:take(grammar.before_cell)
        end
        row = Row.take(source, style.row)
    end
    if open(page, closers) then
        source.at = source.at - 1
        page:refuse_next("a cell, not a deeper list")
    end
    close(page, closers, "a cell")
end

---Reads from the opening bracket to the end of the text.
---@param page gridwit.text.Page
---@param in_call boolean whether a bracket was left open before it
return function(page, in_call)
    local source, grammar, closers = page.source, page.grammar, {}
    local flat_style = descend(page, closers)
    repeat
        read_innermost(page, closers, flat_style)
    until flat_style or not (source:take(grammar.after_row) and open(page, closers))
    local expected = "a closing bracket, and no extra data after the board" .. refusals.SEVERAL
    local rows_depth = not flat_style and #closers
    while source:take(grammar.after_list) and closers[1] do
        close(page, closers, #closers == rows_depth and "a row in brackets" or expected)
    end
    while in_call and source.text:find("^%)", source.at) do
        source.at = source.at + 1
        source:take(grammar.after_list)
    end
    return source.at <= #source.text and page:refuse_next()
end
