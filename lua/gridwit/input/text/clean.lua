-- Reads judge text in C, with no grammar, whatever its separator and line ends. It gives nothing for any other text.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")

local PIECE = 1 << 16

---@type gridwit.core.Cells?
local spare -- To make a new store would take as long as to read a small board.

---@param format gridwit.Text
---@param text string
---@param options gridwit.text.Options
---@return integer? rows nothing unless the text starts as the judge's do
---@return integer cols
---@return integer start
local function read_size(format, text, options)
    local header, size = format.header, options.size or format.size
    if header == "none" or options.header == false then
        return size and not options.header and size[1] or nil, size and size[2] or 0, 1
    end
    local first, second, start = core.header(text)
    if not first or (second and header == "count" or not second and header ~= "side" and header ~= "count") then
        return nil, 0, 1
    end
    local rows, cols = first, description.list_width(format) or second or first
    if header == "cols-rows" then
        rows, cols = cols, rows
    end
    local fits = rows <= description.most_rows(format) and cols <= format.max_side
    local may_be_row = cols == 1 or cols == 2 and (format.spaced and second or header == "count")
    return fits and not may_be_row and (not size or rows == size[1] and cols == size[2]) and rows or nil, cols, start
end

---@param format gridwit.Text
---@param head string the text, or what has been read of the file
---@param file? file* which can seek
---@param options gridwit.text.Options
---@return gridwit.Instance?
return function(format, head, file, options)
    local rows, cols, at = read_size(format, head, options)
    if not rows then
        return nil
    end
    local cells, compiled, taken, after = spare or core.cells(), description.compile(format), 0, at
    spare = nil
    repeat
        if file and taken > 0 then -- The next piece starts with the row that the last one cut short.
            file:seek("cur", after - #head - 1)
            head, at = file:read(math.max(PIECE, 4 * (after - at) // taken)) or "", 1
        end
        taken, after = cells:take_clean(compiled, cols, head, at, rows)
        rows = rows - taken
    until not file or taken == 0
    local instance = rows == 0
        and after > #head
        and cells:instance(format.header == "count" and "list" or "board", cols)
    spare = instance and cells or cells:clear()
    return instance or nil
end
