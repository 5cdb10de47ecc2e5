-- Checks for arguments, options and rule keys.
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

---Returns the value to keep (a copy, if it is a table), or raises misuse that names it.
---@alias gridwit.Check fun(value: any, name: string): any

local schema = {}

---@param value any
---@param name string
---@param expected string
---@return any # never, so that it can end an expression
function schema.refuse(value, name, expected)
    errors.misuse("%s must be %s, not %s", name, expected, errors.show(value))
end

---@param least? number
---@param most? number
---@return string
local function bounds(least, most)
    return most and (" in %s..%s"):format(least, most) or least and (" from %s"):format(least) or ""
end

---@param kind type
---@return gridwit.Check
local function of_type(kind)
    return function(value, name)
        if type(value) ~= kind then
            schema.refuse(value, name, "a " .. kind)
        end
        return value
    end
end

schema.boolean = of_type("boolean")
schema.string = of_type("string")
schema.table = of_type("table")
schema.callback = of_type("function")

---For a field that is checked where it is used.
---@type gridwit.Check
function schema.any(value)
    return value
end

---Whole floats become integers.
---@param least? integer
---@param most? integer
---@return gridwit.Check
function schema.integer(least, most)
    return function(value, name)
        local whole = type(value) == "number" and math.tointeger(value)
        if not whole or whole < (least or whole) or whole > (most or whole) then
            schema.refuse(value, name, "an integer" .. bounds(least, most))
        end
        return whole
    end
end

---@param least number
---@param most? number
---@return gridwit.Check
function schema.number(least, most)
    return function(value, name)
        if type(value) ~= "number" or value ~= value or value < least or value > (most or value) then
            schema.refuse(value, name, "a number" .. bounds(least, most))
        end
        return value
    end
end

---@type gridwit.Check
function schema.positive(value, name)
    if schema.number(0)(value, name) == 0 then
        schema.refuse(value, name, "above 0")
    end
    return value
end

---@param check gridwit.Check
---@return gridwit.Check # that also takes math.huge
function schema.or_infinite(check)
    return function(value, name)
        return value == math.huge and value or check(value, name)
    end
end

---@param ... string
---@return gridwit.Check
function schema.choice(...)
    local choices = { ... }
    local known = tables.positions(choices)
    return function(value, name)
        if not known[value] then
            schema.refuse(value, name, "one of " .. table.concat(choices, ", "))
        end
        return value
    end
end

---@param check gridwit.Check for each item
---@param least? integer items
---@param most? integer items
---@return gridwit.Check
function schema.list(check, least, most)
    return function(value, name)
        if type(value) ~= "table" then
            schema.refuse(value, name, "a list")
        end
        local count, list = 0, {}
        for _ in pairs(value) do
            count = count + 1
        end
        for index = 1, count do
            if value[index] == nil then
                errors.misuse("%s must be a list, with no gaps and no named fields", name)
            end
            list[index] = check(value[index], ("%s[%d]"):format(name, index))
        end
        if count < (least or 0) or count > (most or count) then
            local wanted = least == most and "" or count < (least or 0) and "at least " or "at most "
            errors.misuse(
                "%s must have %s%d items, not %d",
                name,
                wanted,
                count < (least or 0) and least or most,
                count
            )
        end
        return list
    end
end

---One check for a table, and another for anything else.
---@param if_table gridwit.Check
---@param otherwise gridwit.Check
---@return gridwit.Check
function schema.either(if_table, otherwise)
    return function(value, name)
        return (type(value) == "table" and if_table or otherwise)(value, name)
    end
end

---The item of a list that a name picks. Raises misuse if there is none.
---@generic T
---@param list T[]
---@param value any
---@param name string
---@return T
function schema.pick(list, value, name)
    return tables.named(list, schema.choice(table.unpack(tables.names(list)))(value, name))
end

---Two integers: a cell, an offset or a size.
---@param least? integer
---@param most? integer
---@return gridwit.Check
function schema.pair(least, most)
    return schema.list(schema.integer(least, most), 2, 2)
end

---`{ least, most }`, or one integer for both.
---@param least? integer
---@param most? integer
---@return gridwit.Check
function schema.range(least, most)
    local one, two = schema.integer(least, most), schema.pair(least, most)
    return function(value, name)
        local range = type(value) == "table" and two(value, name) or { one(value, name), one(value, name) }
        if range[1] > range[2] then
            errors.misuse("%s is the empty range %d..%d", name, range[1], range[2])
        end
        return range
    end
end

---As a range, but its end may be math.huge, which becomes the greatest integer.
---@param least? integer
---@return gridwit.Check
function schema.open_range(least)
    local check = schema.range(least)
    return function(value, name)
        local is_open = type(value) == "table" and value[2] == math.huge
        return check(is_open and tables.overlay(value, { [2] = math.maxinteger }) or value, name)
    end
end

---A table whose fields are all known, and optional unless listed as required.
---@param fields table<string|integer, gridwit.Check>
---@param required? (string|integer)[]
---@return gridwit.Check
function schema.record(fields, required)
    required = required or {}
    return function(value, name)
        schema.table(value, name)
        local record = {}
        for key, item in pairs(value) do
            if not fields[key] then
                local known = table.concat(tables.keys(fields), ", ")
                errors.misuse("unknown key %s in %s; the known keys are %s", errors.show(key), name, known)
            end
            record[key] = fields[key](item, name .. "." .. key)
        end
        for index = 1, #required do
            if record[required[index]] == nil then
                errors.misuse("%s.%s is required", name, required[index])
            end
        end
        return record
    end
end

---A verb's optional last argument.
---@param fields table<string, gridwit.Check>
---@return fun(options: any): table
function schema.options(fields)
    local check = schema.record(fields)
    return function(options)
        return options == nil and {} or check(options, "options")
    end
end

return schema
