-- A replay as one page that needs nothing else. page.js reads the data that is written here:
--
--   looks    [text, role, tint]                                  every different cell
--   shapes   [title, note, first row, first column, rows, cols]  every different panel
--   slides   [heading, caption, [panel...]]                      one for each picture
--   a panel  [shape, focus, gap, look, gap, look, ...]           only the cells that differ from the slide before
--
-- Looks, shapes and cells count from 0; a gap is the number of unchanged cells passed over; a focus of -1 is none.
local characters = require("gridwit.support.characters")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local json = require("gridwit.support.json")
local panels = require("gridwit.puzzle.panel")
local scenes = require("gridwit.tools.explain.scenes")
local tables = require("gridwit.support.tables")

local page = {}

local MOST_SIDE = 100
local MOST_STEPS, MOST_CELLS_READ = 20000, 20000000
local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@class gridwit.explain.Reel
---@field looks table[]
---@field look_numbers table<string, table<any, table<string, integer>>> By role, tint and text.
---@field shapes table[]
---@field shape_numbers table<string, integer>
---@field slots gridwit.explain.Slot[] By position in a picture.

---What a panel last held.
---@class gridwit.explain.Slot
---@field cells integer[] Their looks.
---@field panel? gridwit.Panel
---@field rows? gridwit.panel.Span
---@field cols? gridwit.panel.Span

---How many steps a page shows unless told, going by the size of the first.
---@param pictures gridwit.Picture[]
---@return integer
function page.most_steps(pictures)
    local cells = 1
    for _, panel in ipairs(pictures[1].panels) do
        cells = cells + math.min(panel.rows, MOST_SIDE) * math.min(panel.cols, MOST_SIDE)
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

---@param reel gridwit.explain.Reel
---@param text string
---@param role gridwit.Role
---@param tint? integer
---@return integer
local function number_look(reel, text, role, tint)
    local of_role = reel.look_numbers[role] or {}
    local of_tint = of_role[tint or false] or {}
    reel.look_numbers[role], of_role[tint or false], of_tint[text] = of_role, of_tint, #reel.looks
    reel.looks[#reel.looks + 1] = { characters.clean(text), role, tint }
    return of_tint[text]
end

---@param reel gridwit.explain.Reel
---@param panel gridwit.Panel
---@param rows gridwit.panel.Span
---@param cols gridwit.panel.Span
---@return integer
local function number_shape(reel, panel, rows, cols)
    local title, note = characters.clean(panel.title or ""), panels.note(panel, rows, cols) or ""
    local shape = { title, note, rows.first, cols.first, rows.last - rows.first + 1, cols.last - cols.first + 1 }
    local key = table.concat(shape, "\n")
    if not reel.shape_numbers[key] then
        reel.shape_numbers[key], reel.shapes[#reel.shapes + 1] = #reel.shapes, shape
    end
    return reel.shape_numbers[key]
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

---@param reel gridwit.explain.Reel
---@param position integer among the picture's panels
---@param panel gridwit.Panel
---@return integer[]
local function record_panel(reel, position, panel)
    local slot, focus = reel.slots[position] or { cells = {} }, panel.focus or {}
    local rows, cols = follow(slot.rows, panel.rows, focus[1]), follow(slot.cols, panel.cols, focus[2])
    local width, unread, stretches = cols.last - cols.first + 1, to_read(slot, panel, rows, cols)
    reel.slots[position], slot.panel, slot.rows, slot.cols = slot, panel, rows, cols
    local focused = panel.focus and (focus[1] - rows.first) * width + focus[2] - cols.first
    local record = { number_shape(reel, panel, rows, cols), focused or -1 }
    local read, numbers, cells, changed = panel.cell, reel.look_numbers, slot.cells, 0
    for _, row in ipairs(unread) do
        local stretch, origin = stretches and stretches[row] or cols, (row - rows.first) * width - cols.first + 1
        for col = stretch.first, stretch.last do
            local text, role, tint = read(row, col)
            local known, index = numbers[role] and numbers[role][tint or false], origin + col
            local look = known and known[text] or number_look(reel, text, role, tint)
            if cells[index] ~= look then
                record[#record + 1], record[#record + 2] = index - changed - 1, look
                cells[index], changed = look, index
            end
        end
    end
    return record
end

---@param puzzle gridwit.Puzzle
---@param film gridwit.explain.Film
---@return table
local function record(puzzle, film)
    local reel, slides = { looks = {}, look_numbers = {}, shapes = {}, shape_numbers = {}, slots = {} }, {}
    for _, scene in ipairs(film.scenes) do
        local heading = scenes.heading(film, scene) .. (scene.skipped > 0 and " " .. scenes.gap(scene) or "")
        for _, shown in ipairs(games.of(puzzle).draw(scene.frame)) do
            local recorded = {}
            for position, panel in ipairs(shown.panels) do
                recorded[position] = record_panel(reel, position, panel)
            end
            slides[#slides + 1] = { characters.clean(heading), characters.clean(shown.caption), recorded }
        end
    end
    return { looks = reel.looks, shapes = reel.shapes, slides = slides }
end

---@param name string
---@return string
local function asset(name)
    return (assert(files.read(errors.root .. "tools/explain/" .. name)))
end

---@param text string
---@return string
local function as_html(text)
    return (characters.clean(text):gsub('[&<>"]', ENTITIES))
end

---@param puzzle gridwit.Puzzle
---@param film gridwit.explain.Film
---@param summary string
---@return string
function page.make(puzzle, film, summary)
    -- One pass fills every blank, so a user's text that looks like a blank is left alone. And with no "<" in the data,
    -- nothing in it can end its element or open a comment.
    return (
        asset("page.html"):gsub("{{(%l+)}}", {
            name = as_html(puzzle.name),
            opening = as_html(require("gridwit.tools.explain.summary").opening(games.of(puzzle))),
            summary = as_html(summary),
            style = asset("page.css"),
            script = asset("page.js"),
            data = json.encode(record(puzzle, film)):gsub("<", "\\u003c"),
        })
    )
end

return page
