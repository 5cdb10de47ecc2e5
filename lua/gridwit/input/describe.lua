-- A declaration in words, a sentence for each line of the input.
local faults = require("gridwit.input.faults")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")

---@param field gridwit.Field
---@param bound gridwit.Length
---@param side 1|2 which end to give, if it is not a number or a name
---@return string
local function bound_words(field, bound, side)
    if type(bound) ~= "function" then
        return tostring(bound)
    end
    local which = side == 1 and "least" or "most"
    local extreme, names = layouts.extreme(field.home, bound, which)
    return ("a bound that depends on %s and is at %s %d"):format(table.concat(names, " and "), which, extreme)
end

---@param field gridwit.Field
---@param length gridwit.Length
---@return string
local function length_words(field, length)
    local range = (type(length) == "table" or type(length) == "function") and layouts.range(field.home, length)
    return range and ("%d to %d"):format(range[1], range[2]) or tostring(length)
end

---@param field gridwit.Field that the item stands in, or the item itself
---@param item gridwit.Field
---@return string
local function item_words(field, item)
    if item.kind == "word" then
        return ("%s (%s)"):format(item.name, table.concat(item.choices, " or "))
    elseif item.kind == "cell" then
        return ("the row and column of %s (from %d)"):format(item.name, item.from or 1)
    end
    return ("%s (%s to %s)"):format(item.name, bound_words(field, item.least, 1), bound_words(field, item.most, 2))
end

---@param field gridwit.Field
---@return string
local function grid_words(field)
    local function spell(value)
        return faults.spell(field.text, value)
    end
    local template = "%s lines follow, each of %s cells with %s between them. A cell is one of: %s."
    local rows, cols = length_words(field, field.rows), length_words(field, field.cols)
    local words =
        { template:format(rows, cols, field.text.spaced and "spaces" or "nothing", field.domain:describe(spell)) }
    words[#words + 1] = field.rim and ("Every cell of the border is %s."):format(spell(field.rim))
    for _, count in ipairs(field.counts) do
        local least = bound_words(field, count.least, 1)
        local range = count.exact and least or count.most and least .. " to " .. bound_words(field, count.most, 2)
        local sentence = count.piece and "The cells that hold %s make %s." or "The number of cells that hold %s is %s."
        local promise = count.piece and faults.piece_words(count.piece) or range or "at least " .. least
        words[#words + 1] = sentence:format(count.domain:describe(spell), promise)
    end
    return table.concat(words, " ")
end

---@param field gridwit.Field a list
---@return string
local function list_words(field)
    local item = table.concat(
        tables.map(field.items, function(each)
            return item_words(field, each)
        end),
        ", "
    )
    local promise = type(field.distinct) == "table" and ", no two alike in " .. table.concat(field.distinct, " or in ")
        or field.distinct and ", all different"
        or field.rising and ", in rising order of " .. field.rising.name
        or ""
    return (field.inline and "%s items: %s%s" or "%s lines follow, each with %s%s."):format(
        length_words(field, field.count),
        item,
        promise
    )
end

---@param layout gridwit.Layout
---@return string[]
local function describe(layout)
    local sentences, line = {}, {}
    for _, field in ipairs(layout.fields) do
        if field.layout then
            sentences[#sentences + 1] = length_words(field, field.count) .. " cases follow, each like this."
            table.move(describe(field.layout), 1, #field.layout.fields, #sentences + 1, sentences)
            sentences[#sentences + 1] = field.ending and ("The line %s follows the last case."):format(field.ending)
        elseif field.kind == "grid" or field.items and not field.inline then
            sentences[#sentences + 1] = field.items and list_words(field) or grid_words(field)
        else
            line[#line + 1] = field.items and list_words(field) or item_words(field, field)
        end
        if field.ends_line and line[1] then
            sentences[#sentences + 1], line = ("A line holds %s."):format(table.concat(line, ", then ")), {}
        end
    end
    return sentences
end

return describe
