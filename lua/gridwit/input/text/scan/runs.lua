-- Large boards at the speed of C. The grammar reads one row, whatever its separators, quotes and brackets; then C takes
-- the run of rows that differ from it only in their cells, and leaves the first that does not to the grammar again.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")
local tables = require("gridwit.support.tables")

---@class gridwit.text.Run: gridwit.text.Band
---@field layout gridwit.core.RowLayout
---@field rows integer That C took. Others may have been joined to them.
---@field text? string
---@field cell? string Any of its cells, if all are one byte and evenly spaced: its text can then be made up.

local runs = {}

local MOST_KEPT = 16 << 20 -- Bytes of text, for finding a cell again.
local FEWEST_WITH_BLANKS = 4096 -- Cells. Until then the grammar reads such rows, since C does not tell a blank from 0.

---@param row gridwit.text.Row
---@return string? # the first gap between its words in which a line ends
local function find_wrap(row)
    for index = 1, row.text:find("\n", 1, true) and row.words - 1 or 0 do
        if row:text_after(index):find("\n", 1, true) then
            return row:text_after(index)
        end
    end
end

---@param gap string
---@return string # without the spaces that align a number, which C passes over
local function unaligned(gap)
    return (gap:gsub("  +$", " "))
end

---How the rows, or the words of a row that goes on, are laid out if they are like the last.
---@param page gridwit.text.Page
---@param row gridwit.text.Row
---@param band gridwit.text.Band
---@return gridwit.core.RowLayout?
function runs.layout(page, row, band)
    local source, has_blanks = page.source, band.filled < band.width and not row.goes_on
    if not row.lead or source.mark < 1 or has_blanks and #page.cells < FEWEST_WITH_BLANKS then
        return nil
    end
    local first, last = has_blanks and 1 or row.first, has_blanks and row.words or row.last
    local layout = { format = description.compile(page.format), blanks = has_blanks, before = row.lead, between = "" }
    if row.goes_on then
        last, layout.cols = row.words, row.lengths[row.words] or 1
    elseif row.slips[1] or page.format.symbols[" "] and not band.unspaced then
        return nil
    else
        layout.before, layout.cols = row.lead .. row.text:sub(1, row:byte(first) - 1), band.width
        layout.between, layout.wrap = first < last and row:text_after(first) or "", find_wrap(row)
    end
    layout.after = row:text_after(last, -1) .. (row.tail or "") .. source.text:sub(source.mark, source.at - 1)
    if not page.format.narrow then
        layout.before, layout.between = unaligned(layout.before), unaligned(layout.between)
        layout.wrap, layout.after = layout.wrap and unaligned(layout.wrap), unaligned(layout.after)
    end
    local parts_cells = not has_blanks or layout.between:find(row.separator, 1, true)
    return parts_cells and layout.cols <= description.MAX_SIDE and layout or nil
end

---Takes as many rows of a layout as the source's window has.
---@param page gridwit.text.Page
---@param layout gridwit.core.RowLayout
---@param like gridwit.text.Band
---@return gridwit.text.Run?
function runs.take(page, layout, like)
    local source, at, cols = page.source, #page.cells, layout.cols
    local count, after, left, right, blanks = page.cells:take_rows(layout, source.text, source.at, math.maxinteger)
    if count == 0 then
        return nil
    end
    local run = { layout = layout, start = source:place(), at = at, count = count, rows = count, width = cols }
    run.left, run.right, run.filled, run.finish = left, right, count * cols - blanks, run.start
    run.separator, run.unspaced, run.margin, run.goes_on = like.separator, like.unspaced, like.margin, like.goes_on
    local shortest = #layout.before + (cols - 1) * (#layout.between + 1) + 1 + #layout.after
    if after - source.at == count * shortest and not (layout.blanks or layout.wrap) then
        run.cell = source.text:sub(source.at + #layout.before, source.at + #layout.before)
    end
    if page.kept < (run.cell and MOST_KEPT >> 10 or MOST_KEPT) then
        run.text, page.kept = source.text:sub(source.at, after - 1), page.kept + after - source.at
    end
    source.at, source.mark, source.idle = after, 0, 0
    return run
end

---Has C read a run again, as far as one of its cells.
---@param run gridwit.text.Run
---@param index integer from 0
---@return gridwit.text.Place? place
---@return string? word
function runs.locate(run, index)
    local layout = run.layout
    local text = run.text
        or run.cell and (layout.before .. run.cell:rep(run.width, layout.between) .. layout.after):rep(run.rows)
    if not text or index >= run.rows * run.width then
        return nil
    end
    local cells <close> = core.cells()
    local _, start = cells:take_rows(layout, text, 1, index // run.width)
    local up_to_cell = tables.overlay(layout, { cols = index % run.width + 1, after = "" })
    local _, after = cells:take_rows(up_to_cell, text, start, 1)
    local read = text:sub(start, after - 1)
    local word = not run.cell and layout.between ~= "" and read:match("%-?%d+$")
        or read:match(utf8.charpattern .. "$")
        or ""
    return refusals.advance(run.start, text, 1, after - #word), run.text and word
end

return runs
