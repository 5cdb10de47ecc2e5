-- Decides which of the blank rows and columns around a shape belong to its board.
local counted = require("gridwit.support.counted")
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")

---What a reading makes of a whole text.
---@class gridwit.text.Board
---@field shape gridwit.text.Shape
---@field bands gridwit.text.Band[] Blank rows come after them, to make up the number,
---@field above integer and this many before.
---@field rows integer
---@field cols integer
---@field left integer Columns that are left out.
---@field blank_column? "empty cells of"|"space beside" What became of one, if that may have been the wrong choice.
---@field ambiguity? gridwit.text.Refusal Nothing settles a blank edge: the cells may be judged, but are no board.
---@field instance? gridwit.Instance

local AMBIGUOUS = "found a wholly blank %s at the edge, which is ambiguous: expected a size header in the first cell "
    .. "to say whether it is part of the board, or %d in one of its cells"

---Blank rows make up a wanted number, those next to the header first.
---@param shape gridwit.text.Shape
---@param board gridwit.text.Board
---@return integer # how many rows there could be
local function settle_rows(shape, board)
    local above, edge = shape.above and shape.above.count or 0, shape.above or shape.below
    if shape.reading.rows then
        board.above = math.min(above, board.rows - shape.height)
    elseif edge then
        board.ambiguity = refusals.new(edge.start, AMBIGUOUS, "row", shape.page.format.blank)
    end
    return shape.height + above + (shape.below and shape.below.count or 0)
end

---A blank line is a row of a ragged board if the wanted number needs it. With no such number, it must have a space for
---every column.
---@param shape gridwit.text.Shape
---@param board gridwit.text.Board
---@return integer # how many rows there are
local function settle_ragged(shape, board)
    local bands, reading, gap = shape.page.bands, shape.reading, nil
    local spare, first = reading.rows and reading.rows - shape.height, bands[reading.from]
    board.cols = reading.cols or shape.height == 0 and first and first.width or shape.right
    board.bands, board.rows = {}, 0
    for _, band in ipairs(table.move(bands, reading.from, #bands, 1, {})) do
        if band.at and gap then
            error(refusals.new(band.start, "found a second board, expected only one%s", refusals.SEVERAL))
        elseif band.at or (spare or 0) > 0 or not spare and not gap and band.width == board.cols and board.cols > 0 then
            board.bands[#board.bands + 1], board.rows = band, board.rows + band.count
            spare = spare and spare - (band.at and 0 or 1)
        else
            gap = not spare and board.rows > 0
        end
    end
    return board.rows
end

---The board starts under its header, as nearly as its cells allow.
---@param shape gridwit.text.Shape
---@param board gridwit.text.Board
local function settle_wanted_cols(shape, board)
    local margin = shape.reading.margin
    board.left = math.min(math.max(margin, shape.right - board.cols), shape.narrowest.width - board.cols, shape.left)
    if shape.reading.padding > 0 and board.left > margin then
        shape:refuse_width(shape.narrowest.finish, shape.right - margin)
    end
end

---Blank cells are cells. But in a sheet that has them only at its edges, they may be indentation, or a separator after
---every cell. Tabs are taken for that if the rest is square or spells its empty cells out; marks are too doubtful.
---@param shape gridwit.text.Shape
---@param board gridwit.text.Board
local function settle_free_cols(shape, board)
    local page, cols, inner = shape.page, shape.narrowest.width, shape.right - shape.left
    local only_at_edges, title = inner ~= cols and shape.filled == shape.height * inner, page.titles[#page.titles]
    local square_without, spelled_out = only_at_edges and shape.height == inner, only_at_edges and page.spells_blank
    if inner > 1 and only_at_edges and title and title.filled == inner then -- Just these columns have names.
        board.left, board.cols = shape.left, inner
    elseif shape.separator == "\t" and (spelled_out or square_without and page.options.header ~= false) then
        board.left, board.cols, board.blank_column = shape.left, inner, not spelled_out and "space beside" or nil
    else
        local is_doubtful = inner ~= cols and (shape.height ~= cols or spelled_out)
        board.cols, board.blank_column = cols, is_doubtful and "empty cells of" or nil
        if square_without and not board.ambiguity then
            local place = shape.left > 0 and shape.bands[1].start or shape.narrowest.finish
            board.ambiguity = refusals.new(place, AMBIGUOUS, "column", page.format.blank)
        end
    end
end

---@param shape gridwit.text.Shape of a whole text
---@return gridwit.text.Board
return function(shape)
    local page, reading, format = shape.page, shape.reading, shape.page.format
    local board = { shape = shape, bands = shape.bands, above = 0, left = 0 }
    board.rows, board.cols = reading.rows or shape.height, reading.cols
    local found, name = (format.ragged and settle_ragged or settle_rows)(shape, board), description.row_name(format)
    local finish = page.first and page.source:place() or refusals.place(page.options.line or 1)
    if found < (reading.rows or 0) then
        local template = "found the end of the text after %s, expected %d%s"
        error(refusals.new(finish, template, counted(found, name), reading.rows, reading.why))
    elseif board.rows == 0 and not reading.rows then
        local wanted = format.header == "count" and name .. "s" or "a board"
        error(board.ambiguity or refusals.new(finish, "found an empty text, expected %s", wanted))
    elseif not format.ragged and shape.height > 0 then
        local settle_cols = reading.cols and settle_wanted_cols or settle_free_cols
        settle_cols(shape, board)
    end
    -- Spare separators after a row are harmless, unless blanks are cells: then one may have pushed a cell along.
    if shape.uneven and not format.ragged and shape.filled ~= shape.height * board.cols then
        local template = "found %s in this row, blank ones included, expected %d as in the first"
        error(refusals.new(shape.uneven.finish, template, counted(shape.uneven.width, "cell"), shape.bands[1].width))
    elseif board.cols > format.max_side or board.rows > description.most_rows(format) then
        local template = "found a %dx%d board, expected at most %d cells in a row or a column"
        error(refusals.limit(board.bands[1].start, template, board.rows, board.cols, format.max_side))
    end
    return board
end
