-- The input of a defined puzzle that describes its board by `text`, `limits` and `unique`, with no fields.
local declared = require("gridwit.input.declared")
local errors = require("gridwit.support.errors")
local inputs = require("gridwit.input")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

local plain_board = {}

local DEFAULT_SIDES = { 2, 8 }

---@param format gridwit.Text
---@return gridwit.Limits
local function default_limits(format)
    local allowed = {}
    for _, value in pairs(format.symbols) do
        allowed[value] = true
    end
    for digit = 0, format.numbers and 9 or -1 do
        allowed[digit] = not format.symbols[tostring(digit)] or allowed[digit]
    end
    local size = format.size
    return {
        rows = size and { size[1], size[1] } or DEFAULT_SIDES,
        cols = size and { size[2], size[2] } or DEFAULT_SIDES,
        square = format.header == "side",
        values = layouts.simplest_first(tables.keys(allowed)),
    }
end

---@param described { text: gridwit.Text?, limits: gridwit.Limits? }
---@param rules table<string, any>
---@param unique string[]
---@return gridwit.Input
function plain_board.new(described, rules, unique)
    local format = tables.overlay(described.text)
    for _, value in pairs(format.symbols or {}) do -- Where a symbol stands for 0, the board is all symbols.
        if value == 0 and format.numbers == nil then
            format.numbers = false
        end
    end
    local complete = text.complete(tables.overlay(format, rules.text))
    if complete.header == "count" then
        errors.misuse("text.header cannot be 'count': declare a list in definition.input")
    end
    local input =
        inputs.new({ text = format, limits = tables.overlay(default_limits(complete), described.limits) }, rules)
    input.has_default_sizes = input.limits.rows == DEFAULT_SIDES and input.limits.cols == DEFAULT_SIDES
    input.promises = declared.promises(input.text, unique)
    return input
end

return plain_board
