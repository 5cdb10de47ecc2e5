-- Makes a full sheet an instance: decides which of its blank edge rows and columns belong to the board.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")

---What a reading makes of a text.
---@class gridwit.text.Cut
---@field instance gridwit.Instance
---@field rows integer
---@field cols integer
---@field index fun(row: integer, col: integer): integer Of a cell among those stored, from 0.
---@field is_as_stored? boolean No cell was added, dropped or moved.
---@field blank_column? "empty cells of"|"space beside" What became of one, if that may have been the wrong choice.
---@field ambiguity? gridwit.text.Refusal Nothing settles a blank edge: the cells may be judged, but are no board.

local AMBIGUOUS = "found a wholly blank %s at the edge, which is ambiguous: expected a size header in the first cell "
    .. "to say whether it is part of the board, or %d in one of its cells"

---Blank rows make up a wanted number, those next to the header first.
---@param sheet gridwit.text.Sheet
---@param cut table
---@param finish gridwit.text.Place
---@return gridwit.text.Refusal?
local function settle_rows(sheet, cut, finish)
    local above, below = sheet.above.count, sheet:waiting_rows()
    if sheet.wanted_rows then
        cut.above, cut.rows = math.min(above, sheet:room()), sheet.wanted_rows
        return above + below < sheet:room() and sheet:refuse_end(finish, sheet.rows + above + below) or nil
    elseif above + below > 0 then
        local place = (above > 0 and sheet.above or sheet.waiting).place --[[@as integer]]
        cut.ambiguity = refusals.new(place, AMBIGUOUS, "row", sheet.format.blank)
    end
    local wanted = sheet.format.header == "count" and description.row_name(sheet.format) .. "s" or "a board"
    return sheet.rows == 0 and (cut.ambiguity or refusals.new(finish, "found an empty text, expected %s", wanted))
        or nil
end

---The board starts under its header, as nearly as its cells allow.
---@param sheet gridwit.text.Sheet
---@param cut table
---@return gridwit.text.Refusal?
local function settle_wanted_cols(sheet, cut)
    local most = math.min(sheet.narrowest - cut.cols, sheet.left)
    cut.left = math.min(math.max(sheet.margin, sheet.right - cut.cols), most)
    if sheet.margin_binds and cut.left > sheet.margin then
        return sheet:refuse_width(sheet.narrowest_end, sheet.right - sheet.margin)
    end
end

---Blank cells are cells. But in a sheet that has them only at its edges, they may be indentation, or a separator after
---every cell. Tabs are taken for that if the rest is square or spells its empty cells out; marks are too doubtful.
---@param sheet gridwit.text.Sheet
---@param cut table
---@param reader gridwit.text.Reader
local function settle_free_cols(sheet, cut, reader)
    local filled, tabs_are_cells = sheet.right - sheet.left, reader.options.header == false
    local only_at_edges = filled ~= cut.cols and sheet.values == sheet.rows * filled
    local square_without, spelled_out = only_at_edges and sheet.rows == filled, only_at_edges and sheet.spells_blank
    if filled > 1 and only_at_edges and reader.last_title and reader.last_title.filled == filled then
        cut.left, cut.cols = sheet.left, filled -- Just these columns have names.
        return
    elseif sheet.separator == "\t" and (spelled_out or square_without and not tabs_are_cells) then
        cut.left, cut.cols, cut.blank_column = sheet.left, filled, not spelled_out and "space beside" or nil
        return
    elseif filled ~= cut.cols and (sheet.rows ~= cut.cols or spelled_out) then
        cut.blank_column = "empty cells of"
    end
    if square_without and not cut.ambiguity then
        local place = sheet.left > 0 and refusals.place((refusals.line(sheet.start))) or sheet.narrowest_end
        cut.ambiguity = refusals.new(place, AMBIGUOUS, "column", sheet.format.blank)
    end
end

---@param sheet gridwit.text.Sheet
---@param cut table
---@param order? integer[] the column that each of a list's fields is in
local function crop(sheet, cut, order)
    local cells, columns, blank = sheet.cells, {}, sheet.format.blank or 0
    local is_as_stored = cut.rows == sheet.rows and #cells == cut.rows * cut.cols
    for col = 1, cut.cols do
        columns[col] = cut.left + (order and order[col] or col)
        is_as_stored = is_as_stored and columns[col] == col
    end
    cut.is_as_stored = is_as_stored
    if not is_as_stored then
        cells = core.cells()
        cells:add(blank, cut.above * cut.cols)
        cells:copy(sheet.cells, 0, sheet.rows, math.max(1, sheet.stride), columns)
        cells:add(blank, cut.rows * cut.cols - #cells)
    end
    cut.instance = cells:instance(sheet.format.header == "count" and "list" or "board", cut.cols)
    function cut.index(row, col)
        return (row - 1 - cut.above) * sheet.stride + columns[col] - 1
    end
end

---@param sheet gridwit.text.Sheet
---@param finish gridwit.text.Place the end of the text
---@param reader gridwit.text.Reader
---@return gridwit.text.Cut?
---@return gridwit.text.Refusal?
return function(sheet, finish, reader)
    local cut = { above = 0, left = 0, rows = sheet.rows, cols = sheet.wanted_cols or sheet.narrowest }
    local refusal = settle_rows(sheet, cut, finish)
    if not refusal and not sheet.wanted_cols then
        settle_free_cols(sheet, cut, reader)
    elseif not refusal and sheet.rows > 0 then
        refusal = settle_wanted_cols(sheet, cut)
    end
    -- Spare separators after a row are harmless, unless blanks are cells: then one may have pushed a cell along.
    refusal = refusal or sheet.uneven and sheet.values ~= sheet.rows * cut.cols and sheet.uneven or nil
    if not refusal and cut.cols > sheet.format.max_side then
        local template = "found %d cells in a row, expected at most %d"
        refusal = refusals.limit(sheet.narrowest_end or sheet.start, template, cut.cols, sheet.format.max_side)
    end
    if refusal then
        return nil, refusal
    end
    crop(sheet, cut, reader.order)
    return cut
end
