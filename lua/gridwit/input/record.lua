-- An instance that has several fields: a table by field name, with boards for its grids.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

---@class gridwit.Record
---@field [string] any
local Record = {}

local records = {}

local record_type = { __name = "gridwit.record", __index = Record }

---@param value any
---@param convert fun(board: gridwit.Board): any
---@return any
local function rebuild(value, convert)
    if type(value) ~= "table" then
        return type(value) == "userdata" and convert(value --[[@as gridwit.Board]]) or value
    end
    local copy = {}
    for key, item in pairs(value) do
        copy[key] = rebuild(item, convert)
    end
    return copy
end

---@param fields table
---@return gridwit.Record
function records.new(fields)
    return setmetatable(fields, record_type)
end

---@return gridwit.Record
function Record:copy()
    return records.new(rebuild(self, function(board)
        return grid.kind(board) == "board" and board:copy() or board -- A packed list never changes.
    end))
end

---@return table # plain data, with a list of rows for each grid
function Record:totable()
    return rebuild(self, function(board)
        return board:totable()
    end)
end

function record_type.__eq(first, second)
    return getmetatable(first) == getmetatable(second) and tables.same(tables.overlay(first), tables.overlay(second))
end

function record_type.__tostring(record)
    return require("gridwit.support.json").encode(record:totable())
end

---Ends the conversion of a table.
---@param path string
---@param template string
---@param ... any
local function reject(path, template, ...)
    error({ message = template:format(...), detail = { code = "input", field = path } })
end

---@param value any
---@param path string
---@param convert fun(entry: any, index: integer): any
---@return any[]
local function adopt_list(value, path, convert)
    if type(value) ~= "table" then
        reject(path, "found %s, expected a list", errors.show(value))
    end
    local list, count = {}, 0
    for _ in pairs(value) do
        count = count + 1
        if value[count] == nil then
            reject(path, "expected a list that starts at 1, with no gaps and no named fields")
        end
        list[count] = convert(value[count], count)
    end
    return list
end

---@type table<string, fun(field: gridwit.Field, value: any, path: string): any>
local ADOPT = {}

---@param fields gridwit.Field[]
---@param value any
---@param prefix string
---@param known? table<string, integer> the fields' names, which a list works out once
---@return table
local function adopt_fields(fields, value, prefix, known)
    local function refuse(template, shown)
        reject(prefix:sub(1, -2), template, errors.show(shown), table.concat(tables.names(fields), ", "))
    end
    if type(value) ~= "table" then
        refuse("found %s, expected a table of %s", value)
    end
    known = known or tables.positions(tables.names(fields))
    for key in pairs(value) do
        if not known[key] then
            refuse("found the key %s, expected only %s", key)
        end
    end
    local record = {}
    for _, field in ipairs(fields) do
        if value[field.name] ~= nil or not field.sizes then
            record[field.name] = ADOPT[field.kind](field, value[field.name], prefix .. field.name)
        end
    end
    -- A size that was left out is that of what it measures.
    for _, field in ipairs(fields) do
        local measured = field.sizes and not record[field.name] and record[field.sizes.name]
        if measured then
            local rows, cols = records.size(field.sizes, measured)
            record[field.name] = field.sizes.cols == field.name and cols or rows
        end
        record[field.name] = record[field.name] or reject(prefix .. field.name, "found nil, expected an integer")
    end
    return record
end

function ADOPT.integer(_, value, path)
    return math.type(value) and math.tointeger(value)
        or reject(path, "found %s, expected an integer", errors.show(value))
end

function ADOPT.word(field, value, path)
    return field.ranks[value] and value
        or reject(path, "found %s, expected one of %s", errors.show(value), table.concat(field.choices, " "))
end

function ADOPT.cell(field, value, path)
    local cell = adopt_list(value, path, function(number)
        return ADOPT.integer(field, number, path)
    end)
    return #cell == 2 and cell or reject(path, "found %d numbers, expected a row and a column", #cell)
end

function ADOPT.grid(_, value, path)
    if grid.kind(value) == "board" then
        return value:copy()
    elseif type(value) ~= "table" then
        reject(path, "found %s, expected a board or a list of rows", errors.show(value))
    end
    local board, message, detail = grid.from(value)
    return board or error({ message = message, detail = tables.overlay(detail, { field = path }) })
end

function ADOPT.list(field, value, path)
    local item, known = field.items[1], tables.positions(tables.names(field.items))
    return adopt_list(value, path, function(entry, index)
        local place = ("%s[%d]"):format(path, index)
        return field.single and ADOPT[item.kind](item, entry, place)
            or adopt_fields(field.items, entry, place .. ".", known)
    end)
end

function ADOPT.cases(field, value, path)
    return adopt_list(value, path, function(entry, index)
        return adopt_fields(field.layout.fields, entry, ("%s[%d]."):format(path, index))
    end)
end

---@param field gridwit.Field a grid, a list or cases
---@param value any
---@return integer rows or items
---@return integer? cols
function records.size(field, value)
    if field.kind == "grid" then
        return value:size()
    end
    return #value
end

---A new record with a table's contents, if they are of the declared types. Their ranges are not checked.
---@param layout gridwit.Layout
---@param value table
---@return gridwit.Record? record
---@return string? message
---@return gridwit.Detail? detail
function records.adopt(layout, value)
    local ok, made = pcall(adopt_fields, layout.fields, value, "")
    if ok then
        return (records.new(made))
    elseif type(made) ~= "table" then
        error(made, 0)
    end
    return nil, made.message, made.detail
end

return records
