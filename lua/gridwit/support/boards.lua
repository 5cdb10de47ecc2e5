-- gridwit.board: a board from a script's own tables or strings. Judges' text and pasted forms are read under input/.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local boards = {}

local USUAL_SYMBOLS = { ["."] = 0, ["#"] = -1, H = -2 }

local check_side, check_value = schema.integer(1, 10000), schema.integer()
local check_lines = schema.list(schema.string)

---@param symbols any
---@return table<string, integer> # with the digits, unless they are given other values
local function check_symbols(symbols)
    local values = {}
    for digit = 0, 9 do
        values[tostring(digit)] = digit
    end
    for symbol, value in pairs(symbols == nil and USUAL_SYMBOLS or schema.table(symbols, "symbols")) do
        if type(symbol) ~= "string" or utf8.len(symbol) ~= 1 then
            schema.refuse(symbol, "each key of symbols", "a string of one character")
        end
        values[symbol] = check_value(value, ("symbols[%q]"):format(symbol))
    end
    return values
end

---The lines of a string, less those that pad it above and below.
---@param text string
---@param padding string a pattern for a first or last line that is no row
---@return string[]
local function split_lines(text, padding)
    local lines = {}
    for line in (text .. "\n"):gmatch("(.-)\r?\n") do
        if #lines > 0 or not line:find(padding) then
            lines[#lines + 1] = line
        end
    end
    while #lines > 0 and lines[#lines]:find(padding) do
        lines[#lines] = nil
    end
    return lines
end

---A cell is one character; or, where spaces part the cells, a symbol or an integer.
---@param text string|string[]
---@param symbols any
---@return integer[][]
local function rows_from_strings(text, symbols)
    local values = check_symbols(symbols)
    local has_space = values[" "] ~= nil
    local lines = type(text) == "string" and split_lines(text, has_space and "^$" or "^%s*$")
        or check_lines(text, "rows")
    local is_spaced = not has_space
        and tables.find(lines, function(line)
            return line:find("%S[ \t]+%S")
        end) ~= nil
    local cell = is_spaced and "%S+" or has_space and ".[\128-\191]*" or "%S[\128-\191]*"
    local rows = {}
    for row, line in ipairs(lines) do
        local cells, col = {}, 0
        for word in line:gmatch(cell) do
            col = col + 1
            cells[col] = values[word]
                or word:find("^%-?%d+$") and math.type(tonumber(word)) == "integer" and tonumber(word)
                or errors.misuse("rows[%d][%d]: found %s, which is not among the symbols", row, col, errors.show(word))
        end
        rows[row] = cells
    end
    return rows
end

---@param rows table
---@return gridwit.Board
local function from_rows(rows)
    local board, message, detail = grid.from(rows)
    if detail then
        local place = (detail.row and "[" .. detail.row .. "]" or "") .. (detail.col and "[" .. detail.col .. "]" or "")
        errors.misuse("rows%s: %s", place, message)
    end
    return board
end

---@param rows integer[][]|string[]|string|integer the rows, or their count
---@param cols? table<string, integer>|integer the symbols of strings, or the count of columns
---@param value? integer of every cell of a board made from counts; 0 unless given
---@return gridwit.Board
function boards.make(rows, cols, value)
    if type(rows) == "string" or type(rows) == "table" and type(rows[1]) == "string" then
        return from_rows(rows_from_strings(rows --[[@as string|string[] ]], cols))
    elseif type(rows) == "table" then
        return from_rows(rows)
    elseif type(rows) ~= "number" then
        schema.refuse(rows, "rows", "a list of rows, a string or a row count")
    end
    local board = grid.new(check_side(rows, "row_count"), check_side(cols, "col_count"))
    return value == nil and board or board:fill(check_value(value, "value"))
end

return boards
