-- A replay as the data that a page plays:
--
--   looks    [text, role, tint, piece]                         every different cell
--   shapes   {title, note, colour, below, top, left, rows, cols, allRows, allCols}  every different window on a panel
--   slides   [heading, caption, [panel...], step, main, arrow, sketch]              one for each picture
--   a panel  [shape, focus, gap, look, gap, look, ...]         only the cells that differ from the slide before
--   legend   [about, [look...]]
--
-- Looks, shapes, panels and cells count from 0; a gap is the number of unchanged cells passed over; a focus of -1 is
-- none. The main panel is the largest. The arrow is its own, and the sketch is a coarse copy of it, if the window does
-- not hold it all. What is absent is false, or left off the end.
local characters = require("gridwit.support.characters")
local panels = require("gridwit.puzzle.panel")
local scenes = require("gridwit.tools.explain.scenes")
local tables = require("gridwit.support.tables")

local decks = {}

local MOST_SIDE, SKETCH_SIDE = 100, 50
local MOST_STEPS, MOST_CELLS_READ = 20000, 20000000

---@class gridwit.explain.Deck
---@field looks table[]
---@field look_numbers table<string, table<any, table<string, integer>>> By role, tint, and text with any piece.
---@field shapes table[]
---@field shape_numbers table<string, integer>
---@field slots table<integer|"sketch", gridwit.explain.Slot> By position in a picture.

---What a panel last held.
---@class gridwit.explain.Slot
---@field cells integer[] Their looks.
---@field panel? gridwit.Panel
---@field rows? gridwit.panel.Span
---@field cols? gridwit.panel.Span

---The most steps to show unless told, going by the size of the first.
---@param pictures gridwit.Picture[]
---@return integer
function decks.most_steps(pictures)
    local cells = 1
    for _, panel in ipairs(pictures[1].panels) do
        local side = panel.costly and math.maxinteger or MOST_SIDE
        cells = cells + math.min(panel.rows, side) * math.min(panel.cols, side)
    end
    return math.min(MOST_STEPS, MOST_CELLS_READ // cells)
end

---A window stays put until the focus nears its edge, since moving it changes every cell.
---@param before? gridwit.panel.Span
---@param total integer
---@param focus? integer
---@return gridwit.panel.Span
local function follow(before, total, focus)
    local near = panels.span(total, 20, focus)
    local serves = before and total > MOST_SIDE and before.last - before.first + 1 == MOST_SIDE and before.last <= total
    if before and serves and near.first >= before.first and near.last <= before.last then
        return before
    end
    return panels.span(total, MOST_SIDE, focus)
end

---@param deck gridwit.explain.Deck
---@param text string
---@param role gridwit.Role
---@param tint? gridwit.Tint
---@param piece? integer|string
---@return integer
local function number_look(deck, text, role, tint, piece)
    local of_role, key = deck.look_numbers[role] or {}, piece and text .. "\0" .. piece or text
    local of_tint = of_role[tint or false] or {}
    if not of_tint[key] then
        deck.look_numbers[role], of_role[tint or false], of_tint[key] = of_role, of_tint, #deck.looks
        piece = type(piece) == "string" and characters.clean(piece) or piece
        deck.looks[#deck.looks + 1] = { characters.clean(text), role, tint or false, piece }
    end
    return of_tint[key]
end

---@param deck gridwit.explain.Deck
---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@return integer
local function number_shape(deck, panel, rows, cols)
    local title = characters.clean(panel.title or "")
    local key = table.concat({ title, panel.colour or "", rows.first, cols.first, panel.rows, panel.cols }, "\n")
    if not deck.shape_numbers[key] then
        deck.shape_numbers[key] = #deck.shapes
        deck.shapes[#deck.shapes + 1] = {
            title = title,
            note = panels.note(panel, rows, cols),
            colour = panel.colour,
            below = panel.below,
            top = rows.first,
            left = cols.first,
            rows = rows.last - rows.first + 1,
            cols = cols.last - cols.first + 1,
            allRows = panel.rows,
            allCols = panel.cols,
        }
    end
    return deck.shape_numbers[key]
end

---The stretches of a window that may differ from what the slot holds.
---@param slot gridwit.explain.Slot
---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@return integer[] numbers of their rows, in order
---@return table<integer, gridwit.panel.Span>? stretches by row, if they are not whole rows
local function to_read(slot, panel, rows, cols)
    local before = slot.panel
    if
        before
        and panel.backdrop
        and rawequal(before.backdrop, panel.backdrop)
        and slot.rows.first == rows.first
        and slot.cols.first == cols.first
    then
        local stretches = panels.marked_stretches({ before, panel }, rows, cols)
        return tables.keys(stretches), stretches
    end
    local numbers = {}
    for row = rows.first, rows.last do
        numbers[#numbers + 1] = row
    end
    return numbers
end

---@param deck gridwit.explain.Deck
---@param position integer|"sketch" among the picture's panels
---@param panel gridwit.Panel
---@return integer[]
local function record_panel(deck, position, panel)
    local slot, focus = deck.slots[position] or { cells = {} }, panel.focus or {}
    local rows, cols = follow(slot.rows, panel.rows, focus[1]), follow(slot.cols, panel.cols, focus[2])
    local width, unread, stretches = cols.last - cols.first + 1, to_read(slot, panel, rows, cols)
    deck.slots[position], slot.panel, slot.rows, slot.cols = slot, panel, rows, cols
    local focused = panel.focus and (focus[1] - rows.first) * width + focus[2] - cols.first
    local record = { number_shape(deck, panel, rows, cols), focused or -1 }
    local read, numbers, cells, changed = panel.cell, deck.look_numbers, slot.cells, 0
    for _, row in ipairs(unread) do
        local stretch, origin = stretches and stretches[row] or cols, (row - rows.first) * width - cols.first + 1
        for col = stretch.first, stretch.last do
            local text, role, tint, piece = read(row, col)
            local known, index = numbers[role] and numbers[role][tint or false], origin + col
            local look = not piece and known and known[text] or number_look(deck, text, role, tint, piece)
            if cells[index] ~= look then
                record[#record + 1], record[#record + 2] = index - changed - 1, look
                cells[index], changed = look, index
            end
        end
    end
    return record
end

---@param panel gridwit.Panel
---@return gridwit.Panel # one cell from each block of it
local function sketch_of(panel)
    local down, across = -(-panel.rows // SKETCH_SIDE), -(-panel.cols // SKETCH_SIDE)
    return {
        rows = -(-panel.rows // down),
        cols = -(-panel.cols // across),
        cell = function(row, col)
            -- Uneven, or it might fall in step with a maze and miss every wall.
            local offset = row * col + row * row // 3
            local top, left = (row - 1) * down + offset % down, (col - 1) * across + offset // down % across
            return panel.cell(math.min(top + 1, panel.rows), math.min(left + 1, panel.cols))
        end,
        backdrop = panel.backdrop,
        marked = panel.marked and tables.map(panel.marked, function(box)
            return { (box[1] - 1) // down + 1, (box[2] - 1) // across + 1, box[3] // down + 2, box[4] // across + 2 }
        end),
    }
end

---@param deck gridwit.explain.Deck
---@param shown gridwit.Picture
---@param heading string
---@param step integer
---@return table
local function record_slide(deck, shown, heading, step)
    local recorded, main = {}, 1
    for position, panel in ipairs(shown.panels) do
        recorded[position] = record_panel(deck, position, panel)
        main = panel.rows * panel.cols > shown.panels[main].rows * shown.panels[main].cols and position or main
    end
    local panel = shown.panels[main]
    local sketch = math.max(panel.rows, panel.cols) > MOST_SIDE and record_panel(deck, "sketch", sketch_of(panel))
        or nil
    return { heading, characters.clean(shown.caption), recorded, step, main - 1, panel.arrow or false, sketch }
end

---@param game gridwit.Game
---@param excerpt gridwit.explain.Excerpt
---@param opening gridwit.explain.Opening
---@return table
function decks.record(game, excerpt, opening)
    local deck, slides = { looks = {}, look_numbers = {}, shapes = {}, shape_numbers = {}, slots = {} }, {}
    for _, scene in ipairs(excerpt.scenes) do
        local heading = scenes.heading(excerpt, scene) .. (scene.skipped > 0 and " " .. scenes.gap(scene) or "")
        for _, shown in ipairs(game.draw(scene.frame)) do
            slides[#slides + 1] = record_slide(deck, shown, characters.clean(heading), scene.index)
        end
    end
    local legend = tables.map(opening.legend, function(entry)
        local looks = tables.map(entry.marks, function(mark)
            return number_look(deck, mark.text, mark.role, mark.tint)
        end)
        return { characters.clean(entry.about), looks }
    end)
    return { looks = deck.looks, shapes = deck.shapes, slides = slides, legend = legend }
end

return decks
