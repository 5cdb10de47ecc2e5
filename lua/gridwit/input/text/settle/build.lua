-- Makes an instance of a board's cells, and gives the rules' refusal of it a place in the text.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")
local refusals = require("gridwit.input.text.refusals")
local tables = require("gridwit.support.tables")
local titles = require("gridwit.input.text.titles")

local build = {}

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@return integer[] columns of the text, for each of the board's
---@return boolean in_order whether they are the first, and not shuffled
local function columns_of(page, board)
    local order, columns, in_order = titles.order(page.titles, page.format) or {}, {}, true
    for col = 1, board.cols do
        columns[col] = board.left + (order[col] or col)
        in_order = in_order and columns[col] == col
    end
    return columns, in_order
end

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@param is_only boolean whether the page's cells may be used up, which spares a copy
---@return gridwit.Instance
function build.instance(page, board, is_only)
    local format, first = page.format, board.bands[1]
    local kind, columns, is_as_stored = format.header == "count" and "list" or "board", columns_of(page, board)
    for _, band in ipairs(board.bands) do
        is_as_stored = is_as_stored and band.at ~= nil and band.width == board.cols
    end
    if is_only and is_as_stored and first and #page.cells - first.at == board.rows * board.cols then
        return page.cells:instance(kind, board.cols, first.at)
    end
    local cells, fill = core.cells(), format.ragged and format.fill or format.blank or 0
    cells:add(fill, board.above * board.cols)
    for _, band in ipairs(board.bands) do
        if band.at then
            cells:copy(page.cells, band.at, band.count, band.width, columns, fill)
        else
            cells:add(fill, band.count * board.cols)
        end
    end
    cells:add(fill, board.rows * board.cols - #cells)
    return cells:instance(kind, board.cols)
end

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@param row integer
---@param col integer
---@return gridwit.text.Place? place nothing for a cell that was added
---@return boolean? exact
local function locate(page, board, row, col)
    local skipped, column = row - 1 - board.above, columns_of(page, board)[math.min(math.max(col, 1), board.cols)]
    for _, band in ipairs(skipped >= 0 and board.bands or {}) do
        if skipped < band.count and band.at and column <= band.width then
            return page:locate(band.at + skipped * band.width + column - 1)
        elseif skipped < band.count then
            return band.start, false
        end
        skipped = skipped - band.count
    end
end

---@param page gridwit.text.Page
---@param board gridwit.text.Board
---@param message string?
---@param detail any
---@return gridwit.text.Refusal
function build.refusal(page, board, message, detail)
    local place, top = detail.place, page.bands[page.first]
    local exact = true ---@type boolean?
    if not place and detail.row and detail.row >= 1 and detail.row <= board.rows then
        place, exact = locate(page, board, detail.row, detail.col or 1)
    end
    local where = exact and ""
        or ("further on, at %s: "):format(description.cell_name(page.format, detail.row, detail.col))
    place = place or top and page:locate(top.at + top.left) or refusals.place(page.options.line or 1)
    return tables.overlay(detail, { message = where .. message, place = place })
end

return build
