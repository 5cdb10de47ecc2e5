-- gridwit.input: the fields that an input is declared in. Each is plain data, which gridwit.input.layout ties together.
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---A number, the name of an earlier integer field, or a function of the fields so far.
---@alias gridwit.Bound integer|string|fun(fields: table): integer

---A bound; or `{ least, most }` for a length that the text does not state, which runs to a blank line or the end.
---@alias gridwit.Length gridwit.Bound|integer[]

---One field, or a list of those that share a line.
---@alias gridwit.Line gridwit.Field|gridwit.Field[]

---@class gridwit.Field
---@field kind "integer"|"word"|"cell"|"grid"|"list"|"cases"
---@field name string
---@field [string] any What else it holds depends on its kind: see the function that makes it.

---Values may be given as the symbols that stand for them.
---@class gridwit.GridOptions
---@field values? (integer|integer[])[] Numbers and `{ least, most }` ranges, the simplest first.
---@field least? integer With `most`, short for one such range.
---@field most? integer
---@field symbols? table<string, integer> Characters that stand for values. With no `values`, they are all there is.
---@field aliases? table<string, integer> Characters that are read but never written.
---@field spaced? boolean Default true, unless every cell is a symbol.
---@field ragged? boolean Whether rows may stop short. The rest of such a row holds `fill`.
---@field fill? integer
---@field blank? integer What a blank spreadsheet cell means.
---@field weights? number[] How often each of `values` is drawn. By default this varies from grid to grid.
---@field counts? table<integer|string|integer[], gridwit.Bound|gridwit.CountRange> How many cells hold a value, or
---any of a `{ least, most }` range.
---@field pieces? table<integer|string, gridwit.GridPiece> Values that stand once, as a solid rectangle.
---@field rim? integer|string What every cell of the border holds.
---@field fixed? (integer|string)[][] Each `{ row, col, value }`; -1 is the last row or column.
---@field soft? boolean Whether `values`, and counts that are ranges, bind only the judge.

---`{ least, most }`, or `{ least }`.
---@class gridwit.CountRange
---@field [integer] gridwit.Bound
---@field soft? boolean Whether it binds only the judge.

---@class gridwit.GridPiece
---@field size integer[] `{ rows, cols }`
---@field within? integer[][] The first and last `{ row, col }` of where it may lie; -1 is the last row or column.

---@class gridwit.CellOptions
---@field from? integer What the text calls the first row and column. Default 1. In Lua they count from 1.
---@field holds? integer|string What the grid holds there.
---@field except? integer[][] Cells that it may not be.

---@class gridwit.ListOptions
---@field inline? boolean Whether all the items share one line.
---@field spaced? boolean False if an inline list's items are single characters with nothing between them.
---@field distinct? boolean|string[] Whether the items must all differ; or the fields of an item that each must.
---@field rising? string|true The number, of those in an item, that must be greater than in the item before.

local fields = {}

local LARGEST = 1 << 61 -- So that the length of any range is an integer.
local RESERVED = tables.positions({ "copy", "totable" })

local check_number = schema.integer(-LARGEST, LARGEST)

---@type gridwit.Check
local function check_name(value, name)
    if not schema.string(value, name):find("^[%a_][%w_]*$") or RESERVED[value] then
        schema.refuse(value, name, "a Lua name other than copy and totable")
    end
    return value
end

---@type gridwit.Check
local function check_bound(value, name)
    if type(value) == "string" or type(value) == "function" then
        return value
    elseif type(value) ~= "number" then
        schema.refuse(value, name, "an integer, the name of an earlier field or a function")
    end
    return check_number(value, name)
end

local check_length = schema.either(schema.range(0, 100000000), check_bound)

---@type gridwit.Check
local function check_value(value, name)
    return type(value) == "string" and value or check_number(value, name)
end

---@param check_key gridwit.Check
---@param check gridwit.Check
---@return gridwit.Check
local function map_of(check_key, check)
    return function(value, name)
        local checked = {}
        for key, entry in pairs(schema.table(value, name)) do
            checked[check_key(key, "each key of " .. name)] = check(entry, ("%s[%s]"):format(name, errors.show(key)))
        end
        return checked
    end
end

local check_values = schema.either(schema.range(-LARGEST, LARGEST), check_value)
local check_count_range = schema.record({ check_bound, check_bound, soft = schema.boolean }, { 1 })
local check_piece = schema.record({ size = schema.pair(1), within = schema.list(schema.pair(), 2, 2) }, { "size" })

local check_grid_options = schema.options({
    values = schema.list(check_values, 1),
    least = check_number,
    most = check_number,
    symbols = schema.table,
    aliases = schema.table,
    spaced = schema.boolean,
    ragged = schema.boolean,
    fill = check_value,
    blank = check_value,
    weights = schema.list(schema.number(0, 1e15), 1),
    counts = map_of(check_values, schema.either(check_count_range, check_bound)),
    pieces = map_of(check_value, check_piece),
    rim = check_value,
    fixed = schema.list(schema.list(check_value, 3, 3)),
    soft = schema.boolean,
})

---@param value any
---@return boolean
function fields.is_field(value)
    return type(value) == "table" and type(value.kind) == "string"
end

---@param kind string
---@param name any
---@param ... table
---@return gridwit.Field
local function make(kind, name, ...)
    local field = { kind = kind, name = check_name(name, "name") }
    for _, more in ipairs({ ... }) do
        field = tables.overlay(more, field)
    end
    return field
end

local check_integer_options = schema.options({ soft = schema.boolean })

---A whole number. If `soft`, which is the default for the size of a grid or a list, its range binds only the judge.
---@param name string
---@param least gridwit.Bound
---@param most gridwit.Bound
---@param options? { soft: boolean }
---@return gridwit.Field
function fields.integer(name, least, most, options)
    least, most = check_bound(least, "least"), check_bound(most, "most")
    if type(least) == "number" and type(most) == "number" and least > most then
        errors.misuse("%s has the empty range %d..%d", errors.show(name), least, most)
    end
    return make("integer", name, { least = least, most = most }, check_integer_options(options))
end

---One of some words.
---@param name string
---@param choices string[] the simplest first
---@return gridwit.Field
function fields.word(name, choices)
    local check = schema.list(function(value, item)
        return schema.string(value, item):find("^%S+$") and value or schema.refuse(value, item, "one word")
    end, 1)
    choices = check(choices, "choices")
    return make("word", name, { choices = choices, ranks = tables.positions(choices) })
end

local check_cell_options =
    schema.options({ from = schema.integer(0, 1), holds = check_value, except = schema.list(schema.pair(1)) })

---A row and a column, which Lua gets as `{ row, col }`.
---@param name string
---@param on string|gridwit.Bound[] the name of a grid, even a later one; or `{ rows, cols }`
---@param options? gridwit.CellOptions
---@return gridwit.Field
function fields.cell(name, on, options)
    on, options = schema.either(schema.list(check_bound, 2, 2), schema.string)(on, "on"), check_cell_options(options)
    if type(on) == "string" then
        return make("cell", name, { grid = on }, options)
    elseif options.holds then
        errors.misuse("options.holds needs a cell that is on a grid")
    end
    return make("cell", name, { rows = on[1], cols = on[2] }, options)
end

---Rows of cells, which Lua gets as a board.
---@param name string
---@param rows gridwit.Length
---@param cols gridwit.Length
---@param options gridwit.GridOptions
---@return gridwit.Field
function fields.grid(name, rows, cols, options)
    options = check_grid_options(options)
    if (options.least ~= nil) ~= (options.most ~= nil) or options.least and options.values then
        errors.misuse("a grid takes values, or both least and most")
    elseif options.least then
        options.values = { schema.range()({ options.least, options.most }, "options.least..most") }
        options.least, options.most = nil, nil
    elseif not options.values and not options.symbols then
        errors.misuse("a grid needs values, least and most, or symbols")
    end
    if options.weights and #options.weights ~= #(options.values or {}) then
        errors.misuse("options.weights needs one weight for each of options.values")
    end
    return make("grid", name, { rows = check_length(rows, "rows"), cols = check_length(cols, "cols") }, options)
end

---A grid that is the whole instance, so that the instance is a plain board. Only its sizes may stand before it.
---@param rows gridwit.Length
---@param cols gridwit.Length
---@param options gridwit.GridOptions
---@return gridwit.Field
function fields.board(rows, cols, options)
    return tables.overlay(fields.grid("board", rows, cols, options), { whole = true })
end

local check_item = schema.list(function(value, name)
    if not fields.is_field(value) or value.kind == "grid" or value.kind == "list" or value.kind == "cases" then
        schema.refuse(value, name, "an integer, word or cell field (for anything else, use input.cases)")
    end
    return value
end, 1)

local check_list_options = schema.options({
    inline = schema.boolean,
    spaced = schema.boolean,
    distinct = schema.either(schema.list(schema.string, 1), schema.boolean),
    rising = function(value, name)
        return value == true or schema.string(value, name)
    end,
})

---Items, a line each. Lua gets a list of values, or of tables by field name if an item is a list of fields.
---@param name string
---@param count gridwit.Length
---@param item gridwit.Line
---@param options? gridwit.ListOptions
---@return gridwit.Field
function fields.list(name, count, item, options)
    local single = fields.is_field(item)
    local items = check_item(single and { item } or item, "item")
    local list = { count = check_length(count, "count"), items = items, single = single }
    return make("list", name, list, check_list_options(options))
end

---A list of integer rows that is the whole instance, as compact as a board. Only its count may stand before it.
---@param noun string what one row is called
---@param count string
---@param columns gridwit.Field[] integers with fixed ranges
---@return gridwit.Field
function fields.packed(noun, count, columns)
    local list = fields.list(check_name(noun, "noun") .. "s", schema.string(count, "count"), columns)
    for index, column in ipairs(list.items) do
        if type(column.least) ~= "number" or type(column.most) ~= "number" then
            errors.misuse("columns[%d] must be an integer field with a fixed range", index)
        end
    end
    return tables.overlay(list, { whole = true, noun = noun, single = false })
end

local check_cases_options = schema.options({ ending = schema.string })

---Several inputs in one, which Lua gets as a list of tables by field name.
---@param name string
---@param count gridwit.Length if the text does not state it, they run to its end or to the line `options.ending`
---@param lines gridwit.Line[] what each one is
---@param options? { ending: string }
---@return gridwit.Field
function fields.cases(name, count, lines, options)
    count, options = check_length(count, "count"), check_cases_options(options)
    if options.ending and (type(count) ~= "table" or not options.ending:find("^%S[^\n]*$")) then
        errors.misuse("options.ending must be one line, after cases whose count is { least, most }")
    end
    return make("cases", name, { count = count, lines = schema.table(lines, "lines") }, options)
end

return fields
