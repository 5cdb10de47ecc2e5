-- The value that one word stands for. Numbers are read exactly, as programs and spreadsheets write them.
local description = require("gridwit.input.text.description")
local grammar_of = require("gridwit.input.text.grammar")
local refusals = require("gridwit.input.text.refusals")
local tables = require("gridwit.support.tables")

local spelling = {}

---Where a word stands: in a list, where `2L` is a number and -1 a wall; or quoted among commas, as `"1,024"` is.
---@alias gridwit.text.Setting "code"|"quoted"

---@alias gridwit.text.NumberFault "fraction"|"too large"|"zero-led"|"rounded"

local EXPECTED = {
    fraction = "a whole number, with no fraction or thousands separator",
    ["too large"] = "a number that fits in 64 bits: this is too large",
    ["zero-led"] = "a number with no leading zero or thousands separator", -- 024 may be part of 1,024, or octal.
    rounded = "a number with all its digits: this may have been rounded", -- 1.07e+09
}

local MOST_DIGITS = 19

---@param word string
---@param setting? gridwit.text.Setting
---@return string
local function without_extras(word, setting)
    if setting == "code" then
        return word:match("^([^LlUuf]+)[LlUuf]+$") or word
    end
    local first, groups, rest = word:match("^([+-]?%d%d?%d?)(,[%d,]*)(.*)$")
    if setting == "quoted" and first and groups:gsub(",%d%d%d", "") == "" then
        return first .. groups:gsub(",", "") .. rest
    end
    return word
end

---Reads `2`, `+2`, `2.`, `2.0` and `1.024e+03`.
---@param word string
---@param setting? gridwit.text.Setting
---@return integer? value
---@return gridwit.text.NumberFault? fault neither, if the word is no number at all
function spelling.number(word, setting)
    if #word < MOST_DIGITS and word:find("^[1-9]%d*$") then
        return tonumber(word, 10)
    end
    local sign, whole, decimals, exponent = without_extras(word, setting):match("^([+-]?)(%d*)%.?(%d*)(.*)$")
    local power = exponent == "" and 0 or tonumber(exponent:match("^[eE]([+-]?%d+)$") or "")
    if not power or whole .. decimals == "" then
        return nil
    elseif whole:find("^0%d") then
        return nil, "zero-led"
    end
    local digits, zeros = (whole .. decimals):match("^0*(.*)"):match("^(.*[1-9])(0*)$")
    if not digits then
        return 0
    end
    local shift = power + 0.0 - #decimals
    if #zeros + shift < 0 then
        return nil, "fraction"
    end
    local fits = #digits + #zeros + shift <= MOST_DIGITS
    local written = fits and (sign == "-" and "-" or "") .. digits .. ("0"):rep(#zeros + shift --[[@as integer]])
    local value = written and math.tointeger(tonumber(written))
    if not value or tostring(value) ~= written then
        return nil, "too large"
    elseif decimals ~= "" and shift > 0 then
        return nil, "rounded"
    end
    return value
end

---@param word string
---@param setting? gridwit.text.Setting
---@return boolean # whether it is written as a number, even one that cannot be read
function spelling.is_number(word, setting)
    local value, fault = spelling.number(word, setting)
    return (value or fault) ~= nil
end

---Such as "a digit or H", or "one of # . B O R".
---@param format gridwit.Text
---@return string
function spelling.describe(format)
    local symbols = tables.map(tables.keys(format.symbols), function(symbol)
        return symbol == " " and "(space)" or symbol
    end)
    local kinds = { format.numbers and (format.narrow and "a digit" or "a whole number") or nil }
    kinds[#kinds + 1] = symbols[1] and (symbols[2] and "one of " or "") .. table.concat(symbols, " ")
    return table.concat(kinds, " or ")
end

---@param format gridwit.Text
---@param word string
---@param setting? gridwit.text.Setting
---@return integer? value
---@return string? expected what should have stood there
---@return gridwit.text.NumberFault? fault
function spelling.cell(format, word, setting)
    local alphabet = description.alphabet(format)
    if alphabet.values[word] then
        return alphabet.values[word]
    end
    local value, fault = spelling.number(word, setting)
    if not value or not format.numbers then
        local is_telling = format.numbers and (not format.narrow or fault == "fraction" or fault == "too large")
        return nil, is_telling and EXPECTED[fault] or spelling.describe(format), fault
    end
    local symbol, is_digit = alphabet.written[value], value >= 0 and value <= 9
    if symbol and value < 0 and setting ~= "code" then -- Outside a list, -1 is more likely a slip than a wall.
        return nil, spelling.describe(format) .. ", and nothing negative"
    elseif not symbol and (is_digit and format.symbols[tostring(value)] or not is_digit and format.narrow) then
        return nil, spelling.describe(format)
    end
    return value
end

---@param format gridwit.Text
---@param word string
---@return integer count of the characters at its start that are cells
---@return string? stray the one after them
function spelling.run(format, word)
    local after = grammar_of(format).run:match(word)
    return assert(utf8.len(word, 1, after - 1)), word:match(utf8.charpattern, after)
end

---@param format gridwit.Text
---@param word string which is no cell
---@param place gridwit.text.Place
---@param row { setting: gridwit.text.Setting?, alone: any } If it is alone, it may be an unspaced row.
---@return gridwit.text.Refusal
function spelling.refusal(format, word, place, row)
    local _, expected, fault = spelling.cell(format, word, row.setting)
    local count, stray = spelling.run(format, word)
    local is_number = fault == "fraction" or count == 0 and spelling.number(word)
    if format.narrow and row.alone and stray and not is_number and word ~= "..." then
        return refusals.found(place + count, stray, spelling.describe(format))
    end
    local refusal = refusals.found(place, word, expected --[[@as string]])
    refusal.code = fault == "too large" and format.numbers and "limit" or "input"
    return refusal
end

return spelling
