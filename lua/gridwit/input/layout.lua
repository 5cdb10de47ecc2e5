-- A declaration with its names resolved, and the sizes and ranges that it gives for an instance's values.
local callbacks = require("gridwit.support.callbacks")
local domains = require("gridwit.input.domain")
local errors = require("gridwit.support.errors")
local is_field = require("gridwit.input.fields").is_field
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---The fields in the order of the text. They are copies of the declared ones, and gain:
---
---* `ends_line`, and `home`, this layout;
---* on an integer that is a size, `sizes`: the grid or list that it measures, or for cells on no grid `area`;
---* on a grid, `domain`, `format` and with its defaults `text`; its symbols become their values, and its `counts` and
---  `pieces` one list of gridwit.Count;
---* on cases, `layout`.
---@class gridwit.Layout
---@field fields gridwit.Field[]
---@field named table<string, gridwit.Field> These fields, and those of the layouts around.

---The values of the fields by name: a record's own, and through `__index` those of the records around it.
---@alias gridwit.Scope table<string, any>

local layouts = {}

local TEXT_KEYS = { "symbols", "aliases", "spaced", "ragged", "fill", "blank" }

---@param values integer[]
---@return integer[] # 0, 1, -1, 2, -2...
function layouts.simplest_first(values)
    table.sort(values, function(first, second)
        return math.abs(first - 0.25) < math.abs(second - 0.25)
    end)
    return values
end

---@param grid gridwit.Field
---@param value any
---@return any # the value, or what it stands for if it is a symbol
local function meaning(grid, value)
    if type(value) ~= "string" then
        return value
    end
    return (grid.symbols or {})[value]
        or errors.misuse("input: %s is not one of the symbols of %s", errors.show(value), grid.name)
end

---@param grid gridwit.Field
---@return gridwit.Text
local function text_of(grid)
    local given, symbol_values = { header = "none" }, {}
    for _, key in ipairs(TEXT_KEYS) do
        given[key] = grid[key]
    end
    local format = text.check(given, "input." .. grid.name)
    for _, value in pairs(format.symbols or {}) do
        symbol_values[value] = true
    end
    grid.values = grid.values or layouts.simplest_first(tables.keys(symbol_values))
    grid.domain = domains.of(grid.values)
    local numbers = grid.domain.count > 200 and { 10 }
        or tables.filter(grid.domain:list(), function(value)
            return not symbol_values[value]
        end)
    format.numbers = #numbers > 0
    format.narrow = not grid.soft
        and math.min(0, table.unpack(numbers)) == 0
        and math.max(9, table.unpack(numbers)) == 9
    format.spaced = format.spaced or format.spaced == nil and format.numbers
    return format
end

---A promise of how many cells hold some values.
---@class gridwit.Count
---@field value integer The simplest of those values.
---@field domain gridwit.Domain All of them.
---@field among gridwit.Values The same, as a board takes it.
---@field least gridwit.Bound
---@field most? gridwit.Bound
---@field exact boolean
---@field soft? boolean
---@field piece? gridwit.GridPiece The shape that the cells make.

---@param values integer|integer[] a value or a range
---@param count gridwit.Bound|gridwit.CountRange
---@param soft? boolean whether a range is soft, unless it says
---@return gridwit.Count
function layouts.count(values, count, soft)
    local domain, range = domains.of({ values }), type(count) == "table" and count or { count, count, soft = false }
    local function is_among(value)
        return domain:rank(value)
    end
    return {
        value = domain:at(1),
        domain = domain,
        among = type(values) == "table" and is_among or values,
        least = range[1],
        most = range[2],
        exact = range ~= count,
        soft = range.soft or range.soft == nil and soft,
    }
end

---@param grid gridwit.Field
local function complete_grid(grid)
    local function resolve(value)
        return meaning(grid, value)
    end
    grid.values = grid.values and tables.map(grid.values, resolve)
    grid.rim, grid.fill, grid.blank = resolve(grid.rim), resolve(grid.fill), resolve(grid.blank)
    grid.fixed = tables.map(grid.fixed or {}, function(cell)
        return tables.map(cell, resolve)
    end)
    grid.format = text_of(grid)
    grid.text = text.complete(grid.format)
    local counts = {}
    for key, count in pairs(grid.counts or {}) do
        counts[#counts + 1] = layouts.count(resolve(key), count, grid.soft)
    end
    for key, piece in pairs(grid.pieces or {}) do
        counts[#counts + 1] = layouts.count(resolve(key), piece.size[1] * piece.size[2])
        counts[#counts].piece = tables.overlay({ within = { { 1, 1 }, { -1, -1 } } }, piece)
    end
    table.sort(counts, function(first, second)
        return first.value < second.value or first.value == second.value and first.domain.count < second.domain.count
    end)
    grid.counts = counts
end

---@param layout gridwit.Layout
---@param field gridwit.Field
---@param bound any
---@return gridwit.Field? # the field that it names
local function named_by(layout, field, bound)
    local found = type(bound) == "string" and layout.named[bound] or nil
    if type(bound) == "string" and (not found or found.kind ~= "integer") then
        errors.misuse("input: %s needs %s, which is not an earlier integer field", field.name, errors.show(bound))
    end
    return found
end

---@param layout gridwit.Layout
---@param field gridwit.Field
local function link(layout, field)
    named_by(layout, field, field.least)
    named_by(layout, field, field.most)
    for _, count in ipairs(field.counts or {}) do
        named_by(layout, field, count.least)
        named_by(layout, field, count.most)
    end
    for _, key in ipairs({ "rows", "cols", "count" }) do
        local size = named_by(layout, field, field[key])
        if size then
            size[field.kind == "cell" and "area" or "sizes"], size.soft = field, size.soft ~= false
        end
    end
    for _, item in ipairs(field.items or {}) do
        link(layout, item)
    end
end

---A cell may name a grid that comes after it, so this waits until all the fields are known.
---@param layout gridwit.Layout
---@param field gridwit.Field
local function link_cell(layout, field)
    local grid = field.grid and layout.named[field.grid]
    if field.grid and (not grid or grid.kind ~= "grid") then
        errors.misuse("input: %s is on %s, which is not a grid", field.name, errors.show(field.grid))
    end
    field.holds = grid and meaning(grid, field.holds)
    for _, item in ipairs(field.items or {}) do
        link_cell(layout, item)
    end
end

---@param list gridwit.Field
local function complete_list(list)
    list.items = tables.map(list.items, tables.overlay)
    local rising = list.rising == true and 1 or tables.positions(tables.names(list.items))[list.rising]
    if list.rising and (not rising or list.items[rising].kind ~= "integer") then
        errors.misuse("input: %s cannot rise by %s, which is not one of its integers", list.name, list.rising)
    end
    for _, name in ipairs(type(list.distinct) == "table" and list.distinct or {}) do
        if not tables.named(list.items, name) then
            errors.misuse("input: %s cannot be distinct in %s, which is not one of its fields", list.name, name)
        end
    end
    list.rising, list.inline = list.rising and list.items[rising], list.inline or list.spaced == false
end

---@param lines gridwit.Line[]
---@param outer? gridwit.Layout
---@return gridwit.Layout
function layouts.new(lines, outer)
    local layout = { fields = {}, named = tables.overlay(outer and outer.named) }
    for number, line in ipairs(is_field(lines) and { lines } or lines) do
        local members = type(line) == "table" and not is_field(line) and line[1] and line or { line }
        for position, given in ipairs(members) do
            if not is_field(given) then
                errors.misuse("input[%d] must be a field from gridwit.input, or a list of them", number)
            elseif layout.named[given.name] then
                errors.misuse("input: two fields are called %s", given.name)
            end
            local field = tables.overlay(given, { ends_line = position == #members, home = layout })
            if field.kind == "grid" then
                complete_grid(field)
            elseif field.kind == "list" then
                complete_list(field)
            end
            if #members > 1 and (field.kind == "grid" or field.count and not field.inline) then
                errors.misuse("input: %s takes lines of its own, and cannot share one", field.name)
            end
            if field.lines and type(field.count) == "table" and (outer or lines[number + 1]) then
                errors.misuse("input: nothing can follow %s, since the text does not count them", field.name)
            end
            link(layout, field)
            field.layout = field.lines and layouts.new(field.lines, layout)
            layout.fields[#layout.fields + 1], layout.named[field.name] = field, field
        end
    end
    for _, field in ipairs(layout.fields) do
        link_cell(layout, field)
    end
    return layout.fields[1] and layout or errors.misuse("input must have at least one field")
end

---@param record table
---@param outer? gridwit.Scope
---@return gridwit.Scope
function layouts.scope(record, outer)
    if not outer then
        return record
    end
    return setmetatable({}, {
        __index = function(_, name)
            return record[name] or outer[name]
        end,
    })
end

---@param bound gridwit.Length?
---@param scope gridwit.Scope
---@return integer? # nothing for a length that is not stated
function layouts.value(bound, scope)
    if type(bound) == "function" then
        local value = callbacks.guard("a bound", bound)(scope)
        return math.type(value) and math.tointeger(value) or callbacks.refuse("a bound", bound, value, "an integer")
    end
    return type(bound) == "string" and scope[bound] or math.type(bound) and bound --[[@as integer]] or nil
end

---The least or the most that a bound can be, as far as that can be told with no instance.
---@param layout gridwit.Layout
---@param bound gridwit.Bound
---@param side "least"|"most"
---@return integer?
---@return string[] names of the integers that it depends on
function layouts.extreme(layout, bound, side)
    local used = {}
    local function look_up(_, name)
        local field = layout.named[name]
        used[name] = field and field.kind == "integer" or nil
        return used[name] and (layouts.extreme(layout, field[side], side))
    end
    local value = layouts.value(bound, setmetatable({}, { __index = look_up }))
    return value, tables.keys(used)
end

---The widest range that a length can have.
---@param layout gridwit.Layout
---@param length gridwit.Length
---@return integer[]
function layouts.range(layout, length)
    if type(length) == "table" then
        return length
    end
    return { layouts.extreme(layout, length, "least"), (layouts.extreme(layout, length, "most")) }
end

---The field whose size is the instance's: the first grid, or else the first area that cells lie in, or the first list.
---@param layout gridwit.Layout
---@return gridwit.Field? field
---@return gridwit.Layout layout that it stands in
function layouts.principal(layout)
    local best, best_rank, home = nil, 0, layout
    local function consider(field, within)
        local rank = field.kind == "grid" and 3 or field.rows and 2 or field.kind == "list" and 1 or 0
        if rank > best_rank then
            best, best_rank, home = field, rank, within
        end
        for _, inner in ipairs(field.items or field.layout and field.layout.fields or {}) do
            consider(inner, field.layout or within)
        end
    end
    for _, field in ipairs(layout.fields) do
        consider(field, layout)
    end
    return best, home
end

---Calls `visit` with each field of a record, and of the cases within it.
---@param layout gridwit.Layout
---@param record table
---@param visit fun(field: gridwit.Field, record: table, scope: gridwit.Scope, path: string): any true to stop
---@param outer? gridwit.Scope
---@param prefix? string
---@return any # what `visit` stopped with
function layouts.walk(layout, record, visit, outer, prefix)
    local scope = layouts.scope(record, outer)
    for _, field in ipairs(layout.fields) do
        local path = (prefix or "") .. field.name
        local stop = visit(field, record, scope, path)
        for index, inner in ipairs(field.layout and record[field.name] or {}) do
            stop = stop or layouts.walk(field.layout, inner, visit, scope, ("%s[%d]."):format(path, index))
        end
        if stop then
            return stop
        end
    end
end

return layouts
