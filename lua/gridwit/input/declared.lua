-- Between a declaration in fields and the `text` and `limits` that describe a plain board: each gives the other.
local errors = require("gridwit.support.errors")
local faults = require("gridwit.input.faults")
local fields = require("gridwit.input.fields")
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local records = require("gridwit.input.record")
local tables = require("gridwit.support.tables")

---What a declaration settles of a gridwit.Input.
---@class gridwit.Declared
---@field kind "board"|"list"|"record"
---@field layout gridwit.Layout
---@field principal? gridwit.Field
---@field noun? string
---@field text gridwit.Text
---@field limits gridwit.Limits

local declared = {}

---@param layout gridwit.Layout
---@param whole gridwit.Field
---@return string # its header, as the `text` key names it
local function header_of(layout, whole)
    local before = table.concat(tables.names(layout.fields), " ", 1, #layout.fields - 1)
    local rows, cols = tostring(whole.rows), tostring(whole.cols)
    local headers = { [rows .. " " .. cols] = "size", [cols .. " " .. rows] = "cols-rows", [""] = "none" }
    headers[rows] = rows == cols and "side" or nil
    local header = whole.items and (before == whole.count and "count") or not whole.items and headers[before]
    if not header or whole ~= layout.fields[#layout.fields] or #layout.fields == 3 and layout.fields[1].ends_line then
        errors.misuse("input: only its sizes, on one line, may stand with a board or packed list; use a grid or a list")
    end
    return header --[[@as string]]
end

---@param lines gridwit.Line[]
---@return gridwit.Declared
function declared.new(lines)
    local layout = layouts.new(lines)
    local principal, home = layouts.principal(layout)
    local input = { kind = "record", layout = layout, principal = principal, text = {} }
    local whole = tables.find(layout.fields, function(field)
        return field.whole
    end)
    if whole then
        input.kind = whole.items and "list" or "board"
        input.text = whole.format or { columns = tables.names(whole.items), item = whole.noun }
        input.text.header = header_of(layout, whole)
    end
    if not principal then
        input.limits, input.text.size = {}, { 1, 1 }
    elseif principal.items then
        input.limits, input.noun = { rows = layouts.range(home, principal.count) }, principal.noun or "item"
    else
        local rows, cols = principal.rows, principal.cols
        local square = type(rows) == "string" and rows == cols
        input.limits = { rows = layouts.range(home, rows), square = square }
        input.limits.cols = not square and layouts.range(home, cols) or nil -- A square's columns follow its rows.
        input.text.size = type(rows) == "number" and type(cols) == "number" and { rows, cols } or nil
    end
    return input
end

---Makes the declared ranges of the sizes those of `limits`, where a variant has changed them.
---@param input gridwit.Input
function declared.follow_limits(input)
    local principal, home = layouts.principal(input.layout)
    if not principal then
        return
    end
    for key, side in pairs({ rows = "rows", count = "rows", cols = "cols" }) do
        local length, range = principal[key], input.limits[input.limits.square and "rows" or side]
        if type(length) == "string" and not tables.same(range, layouts.range(home, length)) then
            home.named[length].least, home.named[length].most = range[1], range[2]
        elseif type(length) == "table" then
            principal[key] = range
        end
    end
    if input.kind == "board" then
        principal.text = input.text
    end
end

---@param input gridwit.Input which has no declaration
---@return gridwit.Layout
function declared.of_plain_board(input)
    local format, least, most = input.text, input:sizes()
    local rows, cols = fields.integer("rows", least.rows, most.rows), fields.integer("cols", least.cols, most.cols)
    local header, sides = { rows, cols }, { "rows", "cols" }
    if format.header == "none" then
        header, sides = {}, format.size or { { least.rows, most.rows }, { least.cols, most.cols } }
    elseif format.header == "side" and input.limits.square then
        header, sides = { rows }, { "rows", "rows" }
    elseif format.header == "cols-rows" then
        header = { cols, rows }
    end
    local board = { kind = "grid", name = "board", rows = sides[1], cols = sides[2], whole = true }
    board.values, board.symbols, board.spaced = input.limits.values or { { 0, 9 } }, format.symbols, format.spaced
    return layouts.new(header[1] and { header, board } or { board })
end

---What is required of a board that is described by `text`: known symbols, and each of `unique` once.
---@param format gridwit.Text
---@param unique string[]
---@return gridwit.Field
function declared.promises(format, unique)
    local values = {}
    for _, value in pairs(format.symbols) do
        values[value] = true
    end
    local counts = tables.map(unique, function(symbol)
        local value = format.symbols[symbol]
            or errors.misuse("definition.unique names %s, which is not in text.symbols", errors.show(symbol))
        return layouts.count(value, 1)
    end)
    local domain = not format.numbers and require("gridwit.input.domain").of(tables.keys(values)) or nil
    return { kind = "grid", name = "board", text = format, domain = domain, counts = counts, fixed = {} }
end

---@param input gridwit.Input
---@param instance gridwit.Instance a board or a packed list
---@return gridwit.Record
function declared.wrap(input, instance)
    local whole, rows, cols = assert(input.principal), input:size(instance)
    local record = { [whole.name] = instance }
    for _, field in ipairs(input.layout.fields) do
        record[field.name] = record[field.name] or (field.name == whole.rows or whole.items) and rows or cols
    end
    return records.new(record)
end

---Where the principal field stands in several cases, the largest counts.
---@param input gridwit.Input
---@param record gridwit.Instance
---@return integer rows
---@return integer cols
function declared.size(input, record)
    local principal, size = input.principal, nil
    layouts.walk(input.layout, record --[[@as table]], function(field, owner, scope)
        local own
        if field == principal and field.kind ~= "cell" then
            local rows, cols = records.size(field, owner[field.name])
            own = { rows = rows, cols = cols or #items.columns(field) }
        elseif field == principal or tables.positions(field.items or {})[principal or false] then
            own = items.area(principal --[[@as gridwit.Field]], scope)
        end
        size = own and (not size or own.rows * own.cols > size.rows * size.cols) and own or size
    end)
    size = size or input:sizes()
    return size.rows, size.cols
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@param strict? boolean
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function declared.admit(input, instance, strict)
    local format, message, detail = input.text, nil, nil
    if input.kind == "board" then
        local rows, cols = instance:size()
        if format.size and (rows ~= format.size[1] or cols ~= format.size[2]) then
            return errors.failure("input", "the board is %dx%d, not %dx%d", rows, cols, format.size[1], format.size[2])
        elseif math.max(rows, cols) > format.max_side then
            return errors.failure("limit", "a side is longer than %d", format.max_side)
        end
    end
    if input.promises then
        local fault, row, col = faults.of_grid(input.promises, instance, {})
        message, detail = fault, { code = "input", row = row, col = col }
    elseif input.layout then
        message, detail = faults.of_record(input.layout, input:wrap(instance), strict)
    end
    if not message or not detail then
        return true
    elseif detail.field and input.kind ~= "record" then
        local is_cell = detail.field == input.principal.name
        detail = { code = "input", row = is_cell and detail.row or nil, col = is_cell and detail.col or nil }
    end
    return nil, message, detail
end

return declared
