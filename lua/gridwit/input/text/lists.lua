-- Walks nested lists. The innermost are the rows; in a flat list, its lines or its strings are.
local calls = require("gridwit.input.text.calls")
local refusals = require("gridwit.input.text.refusals")
local words = require("gridwit.input.text.words")

---@class gridwit.text.Nesting
---@field closers string[] Of the lists that are open, the outermost first.
---@field keyed table<integer, boolean> By depth: it is a record that holds the board, not a list of rows.
---@field line integer Of the last opening bracket.
---@field flat? boolean There is one list.
---@field strings? boolean It is flat, and its items are strings.

local MOST_NESTED = 16
local CLOSERS = { ["["] = "]", ["{"] = "}", ["("] = ")" }

---@param reader gridwit.text.Reader
---@param nesting gridwit.text.Nesting
---@return boolean opened
local function open(reader, nesting)
    local source = reader.source
    local found, maker, bracket = source:take(reader.grammar.list_open)
    if not found then
        return false
    end
    local place, depth = source:place(source.at - 1 - #maker), #nesting.closers + 1
    calls.check_maker(place, maker, source.text:sub(source.at - 1, source.at + 20))
    if depth > MOST_NESTED then
        error(refusals.limit(place, "found another bracket, expected lists nested at most %d deep", MOST_NESTED))
    end
    nesting.closers[depth], nesting.line = CLOSERS[bracket], refusals.line(place)
    return true
end

---@param reader gridwit.text.Reader
---@param nesting gridwit.text.Nesting
---@param otherwise string what is expected, unless a bracket or the end of the text comes
local function close(reader, nesting, otherwise)
    local source, closer = reader.source, table.remove(nesting.closers)
    local character = source.text:sub(source.at, source.at)
    if character ~= closer then
        local is_unclosed = character == "" or reader.grammar.close:match(character)
        words.refuse_next(reader, is_unclosed and "'" .. closer .. "'" or otherwise)
    end
    source.at = source.at + 1
end

---Goes in as far as the first cell, which shows how the lists are laid out.
---@param reader gridwit.text.Reader
---@return gridwit.text.Nesting
local function descend(reader)
    local source, grammar, nesting = reader.source, reader.grammar, { closers = {}, keyed = {} }
    while open(reader, nesting) do
        nesting.keyed[#nesting.closers] = source:take(grammar.list_key)
    end
    local closers, depth = nesting.closers, #nesting.closers
    local is_outermost = depth == 1 or nesting.keyed[depth - 1] or closers[depth - 1] == ")" and closers[depth] ~= ")"
    nesting.flat = is_outermost and not grammar.sibling:match(source.text, source.at)
    nesting.strings = nesting.flat and source:take(grammar.first_string)
    if nesting.strings then
        reader.declared.cols = nil -- A string's room says nothing of its length.
    elseif nesting.keyed[depth] then
        source:take(grammar.before_cell)
        words.refuse_next(reader, "a row in brackets")
    elseif nesting.flat then
        reader:cut_as_declared()
    end
    return nesting
end

---@param reader gridwit.text.Reader
---@param nesting gridwit.text.Nesting
---@param is_first boolean in its row
---@return gridwit.text.Place? # after the cell, if there is one
local function take_cell(reader, nesting, is_first)
    local source, grammar = reader.source, reader.grammar
    local found, written = source:take(grammar.list_cell)
    if not found then
        return nil
    end
    local word = words.new(reader, written, source.at - #written)
    word.in_code = true
    -- An unquoted word that shares its row with no other is a number all the same, unless it has a line to itself.
    word.alone = is_first and (word.quoted and grammar.row_over or grammar.line_over):match(source.text, source.at)
    if nesting.strings then
        words.take_string(reader, word)
    else
        reader:word(word)
    end
    return source:place()
end

---Says why an innermost list does not go on.
---@param reader gridwit.text.Reader
---@param nesting gridwit.text.Nesting
local function refuse_in_row(reader, nesting)
    if open(reader, nesting) then
        reader.source.at = reader.source.at - 1
        words.refuse_next(reader, "a cell, not a deeper list")
    end
    words.refuse_unclosed(reader)
end

---Reads an innermost list, and its closing bracket.
---@param reader gridwit.text.Reader
---@param nesting gridwit.text.Nesting
local function read_cells(reader, nesting)
    local source, grammar = reader.source, reader.grammar
    source:take(grammar.before_cell)
    if grammar.close:match(source.text, source.at) then
        words.refuse_next(reader, "a cell: this list is empty")
    end
    local wraps = refusals.line(source:place()) == nesting.line -- Then it may run over lines, as numpy's rows do.
    local last, count, commas = take_cell(reader, nesting, true), 1, nil
    while last do
        local _, mark = source:take(nesting.strings and grammar.strings_gap or grammar.list_gap)
        local line, column = refusals.line(source:place())
        local is_wrapped = not nesting.flat and (mark or wraps and column > 1)
        local goes_on = grammar.list_cell:match(source.text, source.at)
        if not goes_on or nesting.strings or mark == ";" or line > refusals.line(last) and not is_wrapped then
            count, wraps = 0, line == nesting.line
            reader:end_row(0, last)
        elseif count > 1 and commas ~= (mark ~= false) then
            words.refuse_next(reader, mark and "no comma before it, as in the rest of the row" or "a comma before it")
        end
        if goes_on and count == 0 then
            reader:hurry_rows()
            source:take(grammar.before_cell)
        end
        commas, count = mark ~= false, count + 1
        last = count > 2 and reader:hurry_cells() and source:place() or take_cell(reader, nesting, count == 1)
    end
    refuse_in_row(reader, nesting)
    close(reader, nesting, "a cell")
end

---Reads from the opening bracket to the end of the text.
---@param reader gridwit.text.Reader
---@param in_call boolean whether a bracket was left open before it
return function(reader, in_call)
    local source, grammar, nesting = reader.source, reader.grammar, descend(reader)
    read_cells(reader, nesting)
    while not nesting.flat and source:take(grammar.after_row) and open(reader, nesting) do
        reader:hurry_rows()
        nesting.line = refusals.line(source:place())
        read_cells(reader, nesting)
    end
    local extra = "no extra data after the board" .. refusals.SEVERAL
    local rows_depth = not nesting.flat and #nesting.closers
    while source:take(grammar.after_list) and nesting.closers[1] do
        close(
            reader,
            nesting,
            #nesting.closers == rows_depth and "a row in brackets" or ("a closing bracket, and " .. extra)
        )
    end
    while in_call and source.text:find("^%)", source.at) do
        source.at = source.at + 1
        source:take(grammar.after_list)
    end
    if source.at <= #source.text then
        words.refuse_next(reader, "the end of the text, and " .. extra)
    end
end
