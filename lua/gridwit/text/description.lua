-- Checks the description of a format, fills in its defaults, and compiles it for the C reader and writer.
local core = require("gridwit.core").text
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local description = {}

local MAX_SIDE, MAX_SYMBOLS = 10000, 256

---@param value any
---@param name string
---@return table<string, integer>
local function check_symbols(value, name)
    local symbols, count = {}, 0
    for symbol, cell in pairs(schema.table(value, name)) do
        if type(symbol) ~= "string" or utf8.len(symbol) ~= 1 or symbol:find("[%c ]") then
            schema.refuse(symbol, "each key of " .. name, "a string of one visible character")
        end
        symbols[symbol] = schema.integer()(cell, ("%s[%q]"):format(name, symbol))
        count = count + 1
    end
    if count > MAX_SYMBOLS then
        errors.misuse("%s may have at most %d symbols, not %d", name, MAX_SYMBOLS, count)
    end
    return symbols
end

---@type gridwit.Check
description.check = schema.record({
    header = schema.choice("side", "size", "count", "none"),
    size = schema.pair(1, MAX_SIDE),
    columns = schema.list(schema.string, 3, 3),
    spaced = schema.boolean,
    symbols = check_symbols,
    numbers = schema.boolean,
    narrow = schema.boolean,
    blank = schema.integer(),
    max_side = schema.integer(1, MAX_SIDE),
    unsolvable = schema.string,
    endless = schema.string,
    entry = schema.string,
})

---@param format gridwit.Text
---@return gridwit.Text # with every default filled in
function description.complete(format)
    local complete = tables.overlay({
        header = "size",
        spaced = true,
        symbols = {},
        numbers = true,
        max_side = MAX_SIDE,
        unsolvable = "-1",
        endless = "-1",
        entry = "solution",
    }, format)
    complete.narrow = complete.narrow or not complete.spaced or not complete.numbers
    return complete
end

---@type table<gridwit.Text, gridwit.core.Format>
local compiled = setmetatable({}, { __mode = "k" })

---@param format gridwit.Text complete, and never changed afterwards
---@return gridwit.core.Format
function description.compile(format)
    if not compiled[format] then
        local symbols, size = tables.keys(format.symbols), format.size or { 0, 0 }
        local fields = { rows = size[1], cols = size[2], has_blank = format.blank ~= nil, blank = format.blank or 0 }
        local codes, values = {}, {}
        for index, symbol in ipairs(symbols) do
            codes[index], values[index] = utf8.codepoint(symbol), format.symbols[symbol]
        end
        compiled[format] = core.format(tables.overlay(format, fields), codes, values)
    end
    return compiled[format]
end

return description
