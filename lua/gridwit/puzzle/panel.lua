-- One panel as a block of text: aligned cells under their column numbers, or a window of them if not all fit.
local characters = require("gridwit.support.characters")

local panels = {}

---@class gridwit.panel.Block
---@field lines string[] Each exactly `width` columns wide.
---@field width integer

---A stretch of rows or columns.
---@class gridwit.panel.Span
---@field first integer
---@field last integer

---@class gridwit.panel.Cell
---@field text string
---@field width integer
---@field role gridwit.Role
---@field tint? integer

-- Terminal attributes. Only the basic colours are used, so that they follow the user's theme.
local FAINT = "2"
local ATTRIBUTES = {
    empty = FAINT,
    wall = "2;7",
    hole = FAINT,
    fresh = "1;7",
    gone = "1;31",
    actor = "1;7;33",
    trail = "36",
    goal = "1;32",
    margin = "2;33",
}
local TINTS = { "36", "32", "33", "35", "34", "31" }

---At most `count` of `total` rows or columns, with `focus` as near their middle as may be.
---@param total integer
---@param count integer
---@param focus? integer
---@return gridwit.panel.Span
function panels.span(total, count, focus)
    count = math.max(1, math.min(total, count))
    local first = math.max(1, math.min((focus or 1) - count // 2, total - count + 1))
    return { first = first, last = math.min(total, first + count - 1) }
end

---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@return string? # what a window leaves out, if anything
function panels.note(panel, rows, cols)
    local cut = {}
    if rows.last - rows.first + 1 < panel.rows then
        cut[1] = ("rows %d-%d of %d"):format(rows.first, rows.last, panel.rows)
    end
    if cols.last - cols.first + 1 < panel.cols then
        cut[#cut + 1] = ("columns %d-%d of %d"):format(cols.first, cols.last, panel.cols)
    end
    return cut[1] and "(" .. table.concat(cut, ", ") .. ")"
end

---@param text string
---@param attributes? string
---@return string
local function paint(text, attributes)
    return attributes and "\27[" .. attributes .. "m" .. text .. "\27[0m" or text
end

---@param cell gridwit.panel.Cell
---@return string?
local function attributes_of(cell)
    local own = ATTRIBUTES[cell.role]
    local tint = cell.tint and (cell.role == "tile" or cell.role == "fresh") and TINTS[(cell.tint - 1) % #TINTS + 1]
    return tint and (own and own .. ";" .. tint or tint) or own
end

---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@param room integer the columns that one cell may take
---@return gridwit.panel.Cell[][] cells
---@return integer width of the widest
---@return integer gap 0 if the cells bring their own space, as when marks stand either side of a digit
local function read_cells(panel, rows, cols, room)
    local cells, texts, widest, narrowest, padded, bare = {}, {}, 1, math.huge, false, false
    for row = rows.first, rows.last do
        cells[row] = {}
        for col = cols.first, cols.last do
            local given, role, tint = panel.cell(row, col)
            local text = texts[given] or characters.clean(given)
            if #text > room and characters.width(text) > room then
                text = characters.split(text, room - 1) .. "~"
            end
            local width = characters.width(text)
            texts[given], cells[row][col] = text, { text = text, width = width, role = role, tint = tint }
            widest, narrowest = math.max(widest, width), math.min(narrowest, width)
            padded, bare = padded or text:find("^ .") ~= nil, bare or text:find("^%w") ~= nil
        end
    end
    return cells, widest, padded and not bare and widest == narrowest and 0 or 1
end

---Column numbers: all of them if they fit, or else every fifth.
---@param cols gridwit.panel.Span
---@param pitch integer
---@param inset integer how far short of a cell's right edge its number ends
---@return string
local function ruler(cols, pitch, inset)
    local every, line = #tostring(cols.last) < pitch and 1 or 5, ""
    for col = cols.first, cols.last do
        local label = tostring(col)
        local space = (col - cols.first + 1) * pitch - inset - #label - #line
        if (col % every == 0 or col == cols.first) and space >= (line == "" and 0 or 1) then
            line = line .. (" "):rep(space) .. label
        end
    end
    return line
end

---@class gridwit.panel.Layout
---@field rows gridwit.panel.Span
---@field cols gridwit.panel.Span
---@field cells gridwit.panel.Cell[][]
---@field gutter integer The width of the row numbers.
---@field gap integer
---@field pitch integer A cell and the gap before it.

---@param panel gridwit.Panel
---@param options { width: integer, height: integer }
---@return gridwit.panel.Layout
local function lay_out(panel, options)
    local focus = panel.focus or {}
    local rows = panels.span(panel.rows, options.height, focus[1])
    local gutter = #tostring(rows.last) + 1
    local room = options.width - gutter
    local cells, width, gap = read_cells(panel, rows, panels.span(panel.cols, room, focus[2]), room - 1)
    if width == 1 and 2 * panel.cols > room then
        gap = 0 -- Single characters stay legible side by side, and twice as many fit.
    end
    local cols = panels.span(panel.cols, room // (width + gap), focus[2])
    return { rows = rows, cols = cols, cells = cells, gutter = gutter, gap = gap, pitch = width + gap }
end

---@param layout gridwit.panel.Layout
---@param row integer
---@param colour? boolean
---@return string
local function draw_row(layout, row, colour)
    local label = tostring(row)
    local parts = { (" "):rep(layout.gutter - 1 - #label), paint(label, colour and FAINT or nil), " " }
    for col = layout.cols.first, layout.cols.last do
        local cell = layout.cells[row][col]
        local text = colour and paint(cell.text, attributes_of(cell)) or cell.text
        parts[#parts + 1] = (" "):rep(layout.pitch - cell.width) .. text
    end
    return table.concat(parts)
end

---@param panel gridwit.Panel
---@param options { width: integer, height: integer, colour: boolean? }
---@return gridwit.panel.Block
function panels.draw(panel, options)
    local layout, lines, widths = lay_out(panel, options), {}, {}
    local function add(text, attributes)
        lines[#lines + 1] = paint(text, options.colour and attributes or nil)
        widths[#lines] = characters.width(text)
    end
    for _, line in ipairs(characters.wrap(panel.title or "", options.width)) do
        add(line, "1")
    end
    local inset = layout.gap == 0 and layout.pitch > 2 and 1 or 0
    add((" "):rep(layout.gutter) .. ruler(layout.cols, layout.pitch, inset), FAINT)
    for row = layout.rows.first, layout.rows.last do
        lines[#lines + 1] = draw_row(layout, row, options.colour)
        widths[#lines] = layout.gutter + (layout.cols.last - layout.cols.first + 1) * layout.pitch
    end
    for _, line in ipairs(characters.wrap(panels.note(panel, layout.rows, layout.cols) or "", options.width)) do
        add(line, FAINT)
    end
    local width = math.max(table.unpack(widths))
    for index, line in ipairs(lines) do
        lines[index] = line .. (" "):rep(width - widths[index])
    end
    return { lines = lines, width = width }
end

return panels
