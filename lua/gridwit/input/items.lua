-- Integers, words and cells, alone or in lists, seen as rows of integers. A word is its position among the choices,
-- and a cell is two columns. Checking, writing, drawing, mutating and shrinking all work on that view.
local domains = require("gridwit.input.domain")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")

---@class gridwit.Column
---@field item gridwit.Field
---@field name string
---@field side? "rows"|"cols" Of a cell.
---@field is_distinct? boolean Whether it is the last of a field in which a list's items all differ.

local items = {}

---@type table<gridwit.Field, gridwit.Column[]>
local known = setmetatable({}, { __mode = "k" })

---@param field gridwit.Field an integer, a word, a cell or a list
---@return gridwit.Column[]
function items.columns(field)
    if not known[field] then
        local columns, distinct = {}, tables.positions(type(field.distinct) == "table" and field.distinct or {})
        for _, item in ipairs(field.items or { field }) do
            if item.kind == "cell" then
                columns[#columns + 1] = { item = item, name = "the row of " .. item.name, side = "rows" }
                columns[#columns + 1] = { item = item, name = "the column of " .. item.name, side = "cols" }
            else
                columns[#columns + 1] = { item = item, name = item.name }
            end
            columns[#columns].is_distinct = distinct[item.name] ~= nil
        end
        known[field] = columns
    end
    return known[field]
end

---What no two items of a list may share.
---@param field gridwit.Field
---@param row integer[]
---@return string[] # one for the whole item, or for each of its distinct fields
function items.distinct_keys(field, row)
    if type(field.distinct) ~= "table" then
        return { field.distinct and table.concat(row, " ") or nil }
    end
    local columns, keys = items.columns(field), {}
    for at = 1, #columns do
        local column = columns[at]
        if column.is_distinct then
            local name = column.item.name
            keys[#keys + 1] = column.side and ("%s %d %d"):format(name, row[at - 1], row[at]) or name .. " " .. row[at]
        end
    end
    return keys
end

---@param cell gridwit.Field
---@param scope gridwit.Scope
---@return gridwit.Size # of the area that it lies in
function items.area(cell, scope)
    if cell.grid then
        local rows, cols = scope[cell.grid]:size()
        return { rows = rows, cols = cols }
    end
    return { rows = layouts.value(cell.rows, scope), cols = layouts.value(cell.cols, scope) }
end

---@param field gridwit.Field
---@param scope gridwit.Scope
---@return gridwit.Domain[] # one for each column
function items.domains(field, scope)
    return tables.map(items.columns(field), function(column)
        local item = column.item
        if item.kind == "integer" then
            return domains.of({ { layouts.value(item.least, scope), layouts.value(item.most, scope) } })
        end
        return domains.between(1, item.choices and #item.choices or items.area(item, scope)[column.side])
    end)
end

---@param field gridwit.Field
---@param value any of that field, and of the right types
---@return integer[][]
function items.to_rows(field, value)
    if field.whole then
        return value:totable()
    end
    local columns, is_named = items.columns(field), field.items and not field.single
    return tables.map(field.items and value or { value }, function(entry)
        local row = {}
        for at = 1, #columns do
            local item, side = columns[at].item, columns[at].side
            local own = is_named and entry[item.name] or entry
            row[at] = side and own[side == "rows" and 1 or 2] or item.ranks and item.ranks[own] or own
        end
        return row
    end)
end

---@param field gridwit.Field
---@param rows integer[][]
---@return any value
function items.from_rows(field, rows)
    if field.whole then
        return rows
    end
    local entries = tables.map(rows, function(row)
        local entry, at = {}, 1
        for _, item in ipairs(field.items or { field }) do
            if item.kind == "cell" then
                entry[item.name], at = { row[at], row[at + 1] }, at + 2
            else
                entry[item.name], at = item.choices and item.choices[row[at]] or row[at], at + 1
            end
        end
        local lone = not field.items and field or field.single and field.items[1]
        return lone and entry[lone.name] or entry
    end)
    return field.items and entries or entries[1]
end

---@param column gridwit.Column
---@param number integer
---@return string # as the text has it
function items.spell(column, number)
    local item = column.item
    return item.choices and item.choices[number] or tostring(column.side and number - 1 + (item.from or 1) or number)
end

---@param column gridwit.Column
---@param domain gridwit.Domain
---@return string # what the column may hold, as the text has it
function items.describe(column, domain)
    return column.item.choices and table.concat(column.item.choices, " ")
        or domain:describe(function(number)
            return items.spell(column, number)
        end)
end

return items
