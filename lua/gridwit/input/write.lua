-- A record as judge text.
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---@param field gridwit.Field an integer, a word, a cell or a list
---@param value any
---@return string
local function spelled(field, value)
    local columns, gap, lines = items.columns(field), field.spaced == false and "" or " ", {}
    for index, row in ipairs(items.to_rows(field, value)) do
        local words = {}
        for at, column in ipairs(columns) do
            words[at] = items.spell(column, row[at])
        end
        lines[index] = table.concat(words, gap)
    end
    return table.concat(lines, field.inline and gap or "\n")
end

---@param layout gridwit.Layout
---@param record gridwit.Record
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
return function(layout, record)
    local lines, line, message, detail = {}, {}, nil, nil
    local failed = layouts.walk(layout, record, function(field, owner, _, path)
        local value = owner[field.name]
        if field.kind == "grid" then
            lines[#lines + 1], message, detail = text.write(field.text, value)
            return message and path
        elseif field.kind ~= "cases" and (field.inline or not field.items or #value > 0) then
            local words = spelled(field, value)
            line[#line + 1] = words ~= "" and words or nil
            if field.ends_line then
                lines[#lines + 1], line = table.concat(line, " ") .. "\n", {}
            end
        end
    end)
    if failed then
        return nil, failed .. ": " .. message, tables.overlay(detail, { field = failed })
    end
    local ending = layout.fields[#layout.fields].ending
    return table.concat(lines) .. (ending and ending .. "\n" or "")
end
