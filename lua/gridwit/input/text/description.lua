-- Checks the description of a format, fills in its defaults, and compiles it for the C reader and writer.
local characters = require("gridwit.support.characters")
local core = require("gridwit.core").text
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local description = { MAX_SIDE = 10000 }

local MAX_SIDE, MAX_LIST_ROWS, MAX_SYMBOLS = description.MAX_SIDE, 100000000, 120

-- Controls, unusual spaces and the byte-order mark: editors and browsers add and drop these at will.
local UNSEEN =
    { { 0, 0x20 }, { 0x7F, 0xA0 }, { 0x2000, 0x200F }, { 0x2028, 0x202F }, { 0x3000, 0x3000 }, { 0xFEFF, 0xFEFF } }

---@param symbol any
---@return boolean
local function is_visible_character(symbol)
    if type(symbol) ~= "string" or utf8.len(symbol) ~= 1 then
        return false
    end
    return symbol == " " or not characters.is_among(utf8.codepoint(symbol), UNSEEN)
end

---@param value any
---@param name string
---@return table<string, integer>
local function check_symbols(value, name)
    local symbols, count = {}, 0
    for symbol, cell in pairs(schema.table(value, name)) do
        if not is_visible_character(symbol) then
            schema.refuse(symbol, "each key of " .. name, "a space, or a string of one visible character")
        end
        symbols[symbol] = schema.integer()(cell, ("%s[%q]"):format(name, symbol))
        count = count + 1
    end
    if count > MAX_SYMBOLS then
        errors.misuse("%s may have at most %d symbols, not %d", name, MAX_SYMBOLS, count)
    end
    return symbols
end

local check_header_name = schema.choice("side", "size", "cols-rows", "count", "none")

---@param value any
---@param name string
---@return string
local function check_header(value, name)
    if type(value) == "boolean" then
        return value and "size" or "none"
    end
    return check_header_name(value, name)
end

---@type gridwit.Check
description.check = schema.record({
    header = check_header,
    size = schema.pair(1, MAX_SIDE),
    columns = schema.list(schema.string, 1, MAX_SIDE),
    spaced = schema.boolean,
    symbols = check_symbols,
    aliases = check_symbols,
    ragged = schema.boolean,
    fill = schema.integer(),
    one_line = schema.boolean,
    numbers = schema.boolean,
    narrow = schema.boolean,
    blank = schema.integer(),
    max_side = schema.integer(1, MAX_SIDE),
    unsolvable = schema.string,
    endless = schema.string,
    entry = schema.string,
})

---Raises misuse for fields that are each fine, but mean nothing together.
---@param format gridwit.Text complete
local function check_together(format)
    if not format.numbers and not next(format.symbols) then
        errors.misuse("text.numbers is false, so text.symbols must name at least one symbol")
    elseif format.spaced and description.alphabet(format).values[" "] then
        errors.misuse("a space is a cell, so text.spaced must be false")
    elseif format.ragged and not format.fill then
        errors.misuse("text.ragged needs text.fill: the value of the cells that a short row leaves out")
    elseif format.size and format.header == "count" then
        errors.misuse('text.size is the size of a board, so it cannot go with text.header "count"')
    elseif format.size and math.max(format.size[1], format.size[2]) > format.max_side then
        errors.misuse("text.size has a side longer than text.max_side, which is %d", format.max_side)
    end
end

---@param format gridwit.Text
---@return gridwit.Text # with every default filled in
function description.complete(format)
    local complete = tables.overlay({
        header = "size",
        spaced = not (format.symbols or {})[" "],
        symbols = {},
        numbers = true,
        max_side = MAX_SIDE,
        unsolvable = "-1",
        endless = "-1",
        entry = "solution",
    }, format)
    complete.narrow = complete.narrow or not complete.spaced or not complete.numbers
    complete.fill = complete.fill or complete.symbols[" "]
    check_together(complete)
    return complete
end

---@class gridwit.text.Alphabet
---@field values table<string, integer> Every character that is a cell: digits, symbols, aliases and stand-ins.
---@field written table<integer, string> The symbol that is written for a value.

---@type table<gridwit.Text, gridwit.text.Alphabet>
local alphabets = setmetatable({}, { __mode = "k" })

---@param format gridwit.Text
---@return gridwit.text.Alphabet
local function new_alphabet(format)
    local values, written = tables.overlay(format.aliases, format.symbols), {}
    -- Where case carries meaning, a key that the format lacks must not be read as its door.
    if not table.concat(tables.keys(values)):find("[a-z]") then
        for symbol, value in pairs(tables.overlay(values)) do
            values[symbol:lower()] = value
        end
    end
    for digit = 0, format.numbers and 9 or -1 do
        values[tostring(digit)] = values[tostring(digit)] or digit
    end
    for _, mark in ipairs({ ".", "_" }) do -- As pictures draw an empty cell.
        values[mark] = values[mark] or format.blank
    end
    for _, symbol in ipairs(tables.keys(format.symbols)) do
        written[format.symbols[symbol]] = written[format.symbols[symbol]] or symbol
    end
    return { values = values, written = written }
end

---@param format gridwit.Text complete, and never changed afterwards
---@return gridwit.text.Alphabet
function description.alphabet(format)
    alphabets[format] = alphabets[format] or new_alphabet(format)
    return alphabets[format]
end

---@type table<gridwit.Text, gridwit.core.Format>
local compiled = setmetatable({}, { __mode = "k" })

---@param format gridwit.Text complete, and never changed afterwards
---@return gridwit.core.Format
function description.compile(format)
    if not compiled[format] then
        local alphabet = description.alphabet(format)
        compiled[format] = core.format(tables.overlay({ blank = 0 }, format), alphabet.values, alphabet.written)
    end
    return compiled[format]
end

---@param format gridwit.Text
---@return integer? # the length of every row, if the format is a list's
function description.list_width(format)
    return format.header == "count" and (format.columns and #format.columns or 3) or nil
end

---@param format gridwit.Text
---@return string # what messages call a row
function description.row_name(format)
    return format.header == "count" and (format.item or "block") or "row"
end

---@param format gridwit.Text
---@param row integer
---@param col? integer
---@return string
function description.cell_name(format, row, col)
    return description.row_name(format) .. " " .. row .. (col and format.header ~= "count" and ", column " .. col or "")
end

---@param format gridwit.Text
---@return integer
function description.most_rows(format)
    return format.header == "count" and MAX_LIST_ROWS or format.max_side or MAX_SIDE
end

return description
