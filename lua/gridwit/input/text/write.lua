-- An instance as clean judge text.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid

---@param format gridwit.Text
---@param rows integer
---@param cols integer
---@return string
local function header_of(format, rows, cols)
    local header = format.header
    if header == "count" or header == "side" and rows == cols then
        return rows .. "\n"
    end
    return header == "none" and ""
        or header == "cols-rows" and cols .. " " .. rows .. "\n"
        or rows .. " " .. cols .. "\n"
end

---Ragged rows lose the spaces at their ends, unless the board's width would be lost with them.
---@param format gridwit.Text
---@param text string
---@return string
local function trimmed(format, text)
    local keeps_width = format.header ~= "none" or text:find("[^ \n]\n")
    return keeps_width and text:gsub("([^ \n]) +\n", "%1\n") or text
end

---@param format gridwit.Text
---@param instance gridwit.Instance
---@return string? text with its final newline; nothing for an instance that would not read back as it is
---@return string? message
---@return gridwit.Detail? detail
return function(format, instance)
    local size, rows, cols = format.size, grid.size(instance)
    if format.header ~= "count" and math.max(rows, cols) > format.max_side then
        return errors.failure("limit", "found a %dx%d board, expected sides of at most %d", rows, cols, format.max_side)
    elseif size and (rows ~= size[1] or cols ~= size[2]) then
        return errors.failure("input", "found a %dx%d board, expected %dx%d", rows, cols, size[1], size[2])
    end
    local text, message, detail = core.write(description.compile(format), instance, header_of(format, rows, cols))
    if detail then
        return nil, ("%s: %s"):format(description.cell_name(format, detail.row, detail.col), message), detail
    end
    return format.ragged and format.symbols[" "] == format.fill and text and trimmed(format, text) or text
end
