-- The one reader and writer, for every puzzle.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local text = {}

---@type gridwit.Check
text.check = schema.record({
    header = schema.choice("side", "size", "count", "none"),
    size = schema.pair(1, 10000),
    columns = schema.list(schema.string, 3, 3),
    spaced = schema.boolean,
    symbols = function(value, name)
        return tables.copy(schema.table(value, name))
    end,
    numbers = schema.boolean,
    narrow = schema.boolean,
    blank = schema.integer(),
    max_side = schema.integer(1, 10000),
    unsolvable = schema.string,
    endless = schema.string,
    entry = schema.string,
})

---@param format gridwit.Text
---@return gridwit.Text # with every default filled in
function text.complete(format)
    return tables.overlay({
        header = "size",
        spaced = true,
        symbols = {},
        numbers = true,
        narrow = format.spaced == false,
        max_side = 10000,
        unsolvable = "-1",
        endless = "-1",
        entry = "solution",
    }, format)
end

---@alias gridwit.Admit fun(instance: gridwit.Instance): true?, string?, gridwit.Detail?

---Reads anything that people paste. A refusal's message starts with its line and column, those of `admit` too.
---@param format gridwit.Text
---@param source string|file*
---@param admit gridwit.Admit
---@param _options gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function text.read(format, source, admit, _options)
    local rows = {}
    for line in (type(source) == "string" and source or source:read("a")):gmatch("[^\n]+") do
        local cells = {}
        for token in line:gmatch(format.narrow and "%S" or "%S+") do
            cells[#cells + 1] = format.symbols[token] or math.tointeger(token) or token
        end
        rows[#rows + 1] = cells
    end
    if format.header ~= "none" then
        table.remove(rows, 1)
    end
    local instance, message, detail = grid.from(rows, format.header == "count" and "blocks" or "board")
    if instance then
        local ok
        ok, message, detail = admit(instance)
        if ok then
            return instance
        end
    end
    return nil, message, detail
end

---Is this exactly what `write` gives, for an instance that `admit` allows? If not, names the line, column and rule.
---@param format gridwit.Text
---@param source string
---@param admit gridwit.Admit
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function text.validate(format, source, admit)
    local instance, message, detail = text.read(format, source, admit, {})
    if not instance then
        return nil, message, detail
    elseif text.write(format, instance) ~= source then
        return errors.failure("input", "not exactly judge text")
    end
    return true
end

---Clean judge text, with its final newline.
---@param format gridwit.Text
---@param instance gridwit.Instance
---@return string
function text.write(format, instance)
    local written, rows, cols = {}, grid.size(instance)
    for symbol, value in pairs(format.symbols) do
        written[value] = symbol
    end
    local lines = tables.map(instance:totable(), function(cells)
        return table.concat(
            tables.map(cells, function(value)
                return written[value] or value
            end),
            format.spaced and " " or ""
        )
    end)
    if format.header ~= "none" then
        local one = format.header == "count" or format.header == "side" and rows == cols
        table.insert(lines, 1, one and tostring(rows) or rows .. " " .. cols)
    end
    return table.concat(lines, "\n") .. "\n"
end

return text
