-- One panel as a block of text: aligned cells under their column numbers, or a window of them if not all fit.
local characters = require("gridwit.support.characters")
local colours = require("gridwit.puzzle.colours")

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
---@field tint? gridwit.Tint

---One row of a window.
---@class gridwit.panel.Line
---@field cells gridwit.panel.Cell[] By column.
---@field widest integer
---@field narrowest number
---@field padded boolean Whether some cell brings its own space.
---@field bare boolean Whether some cell begins with a letter or digit.
---@field drawn table<string, string> Its text, by layout.

local FAINT, paint = colours.FAINT, colours.paint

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

---@param marked_panels gridwit.Panel[]
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@return table<integer, gridwit.panel.Span> # by row: the least stretch that holds their marks within a window
function panels.marked_stretches(marked_panels, rows, cols)
    local stretches, min, max = {}, math.min, math.max
    for _, panel in ipairs(marked_panels) do
        for _, box in ipairs(panel.marked) do
            local first, last = max(box[2], cols.first), min(box[2] + box[4] - 1, cols.last)
            for row = max(box[1], rows.first), first <= last and min(box[1] + box[3] - 1, rows.last) or 0 do
                local stretch = stretches[row] or { first = first, last = last }
                stretches[row], stretch.first, stretch.last =
                    stretch, min(first, stretch.first), max(last, stretch.last)
            end
        end
    end
    return stretches
end

---@param given string
---@param role gridwit.Role
---@param tint? gridwit.Tint
---@param room integer the columns that one cell may take
---@return gridwit.panel.Cell
local function new_cell(given, role, tint, room)
    local text = characters.clean(given)
    if #text > room and characters.width(text) > room then
        text = characters.split(text, room - 1) .. "~"
    end
    return { text = text, width = characters.width(text), role = role, tint = tint }
end

---@param panel gridwit.Panel
---@param row integer
---@param cols gridwit.panel.Span
---@param room integer
---@return gridwit.panel.Line
local function read_line(panel, row, cols, room)
    local line = { cells = {}, widest = 1, narrowest = math.huge, padded = false, bare = false, drawn = {} }
    local read, cells, known = panel.cell, line.cells, {}
    for col = cols.first, cols.last do
        local given, role, tint = read(row, col)
        local cell = known[given]
        if not cell or cell.role ~= role or cell.tint ~= tint then
            cell = new_cell(given, role, tint, room)
            known[given] = cell
            line.widest, line.narrowest = math.max(line.widest, cell.width), math.min(line.narrowest, cell.width)
            line.padded, line.bare =
                line.padded or cell.text:find("^ .") ~= nil, line.bare or cell.text:find("^%w") ~= nil
        end
        cells[col] = cell
    end
    return line
end

---By backdrop: the unmarked lines of the last panel, which serve the next if its window has the same columns.
---@type table<any, { window: string, lines: gridwit.panel.Line[] }>
local unmarked = setmetatable({}, { __mode = "k" })

---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@param room integer
---@return gridwit.panel.Line[] # by row
local function read_lines(panel, rows, cols, room)
    local marked = panel.backdrop and panels.marked_stretches({ panel }, rows, cols) or {}
    local last, kept = unmarked[panel.backdrop], { window = cols.first .. " " .. room, lines = {} }
    local lines, earlier = {}, last and last.window == kept.window and last.lines or {}
    for row = rows.first, rows.last do
        lines[row] = not marked[row] and earlier[row] or read_line(panel, row, cols, room)
        kept.lines[row] = marked[row] and earlier[row] or not marked[row] and lines[row] or nil
    end
    if panel.backdrop then
        unmarked[panel.backdrop] = kept
    end
    return lines
end

---@param lines gridwit.panel.Line[]
---@return integer width of the widest cell
---@return integer gap 0 if the cells bring their own space, as when marks stand either side of a digit
local function spacing(lines)
    local widest, narrowest, padded, bare = 1, math.huge, false, false
    for _, line in pairs(lines) do
        widest, narrowest = math.max(widest, line.widest), math.min(narrowest, line.narrowest)
        padded, bare = padded or line.padded, bare or line.bare
    end
    return widest, padded and not bare and widest == narrowest and 0 or 1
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
---@field lines gridwit.panel.Line[] By row.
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
    local lines = read_lines(panel, rows, panels.span(panel.cols, room, focus[2]), room - 1)
    local width, gap = spacing(lines)
    if width == 1 and 2 * panel.cols > room then
        gap = 0 -- Single characters stay legible side by side, and twice as many fit.
    end
    local cols = panels.span(panel.cols, room // (width + gap), focus[2])
    return { rows = rows, cols = cols, lines = lines, gutter = gutter, gap = gap, pitch = width + gap }
end

---@param layout gridwit.panel.Layout
---@param row integer
---@param colour? boolean
---@return string
local function draw_row(layout, row, colour)
    local label = tostring(row)
    local parts = { (" "):rep(layout.gutter - 1 - #label), paint(label, colour and FAINT or nil), " " }
    local cells, texts, offset = layout.lines[row].cells, {}, #parts + 1 - layout.cols.first
    for col = layout.cols.first, layout.cols.last do
        local cell = cells[col]
        local text = texts[cell]
        if not text then
            local attributes = colour and colours.of(cell.role, cell.tint) or nil
            text = (" "):rep(layout.pitch - cell.width) .. paint(cell.text, attributes)
            texts[cell] = text
        end
        parts[offset + col] = text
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
        add(line, panel.colour and colours.BOLD .. ";" .. colours.NAMED[panel.colour] or colours.BOLD)
    end
    local inset = layout.gap == 0 and layout.pitch > 2 and 1 or 0
    add((" "):rep(layout.gutter) .. ruler(layout.cols, layout.pitch, inset), FAINT)
    local style = ("%d %d %d %s"):format(layout.gutter, layout.cols.first, layout.pitch, options.colour)
    for row = layout.rows.first, layout.rows.last do
        local drawn = layout.lines[row].drawn
        drawn[style] = drawn[style] or draw_row(layout, row, options.colour)
        lines[#lines + 1] = drawn[style]
        widths[#lines] = layout.gutter + (layout.cols.last - layout.cols.first + 1) * layout.pitch
    end
    for _, line in ipairs(characters.wrap(panels.note(panel, layout.rows, layout.cols) or "", options.width)) do
        add(line, FAINT)
    end
    local width = math.max(table.unpack(widths))
    for index, line in ipairs(lines) do
        lines[index] = widths[index] == width and line or line .. (" "):rep(width - widths[index])
    end
    return { lines = lines, width = width }
end

return panels
