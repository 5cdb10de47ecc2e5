-- A sheet whose rows may stop short, as Sokoban's do. It is padded with the format's `fill`.
local Sheet = require("gridwit.input.text.sheet")
local core = require("gridwit.core").text
local refusals = require("gridwit.input.text.refusals")

---@class gridwit.text.RaggedSheet: gridwit.text.Sheet
---@field lines { first: integer, width: integer, place: gridwit.text.Place, spaces: integer? }[] Blank ones included.
local Ragged = setmetatable({}, Sheet)
Ragged.__index = Ragged

---@param format gridwit.Text
---@param size? integer[]
---@return gridwit.text.RaggedSheet
function Ragged.new(format, size)
    local sheet = setmetatable(Sheet.new(format, size), Ragged) --[[@as gridwit.text.RaggedSheet]]
    sheet.lines = {}
    return sheet
end

function Ragged:put(_, _, value, place)
    self.start, self.col = self.start or place, self.col + 1
    if self.col > (self.wanted_cols or self.format.max_side) then
        local template = "found another cell, expected at most %d in a row%s"
        return self.wanted_cols and refusals.new(place, template, self.wanted_cols, self.why)
            or refusals.limit(place, template, self.format.max_side, "")
    end
    self:store(value, place, 1)
end

function Ragged:end_row(_, place)
    self.lines[#self.lines + 1] = { first = #self.cells - self.col, width = self.col, place = place - self.col }
    self.right, self.rows, self.col = math.max(self.right, self.col), self.rows + 1, 0
end

function Ragged:blank_row(spaces, _, place)
    if #self.lines <= 2 * self.format.max_side then
        self.lines[#self.lines + 1] = { first = 0, width = 0, place = place, spaces = spaces }
    end
end

---A blank line is a row if the wanted number needs it. With no such number, it must have a space for every column.
---@param sheet gridwit.text.RaggedSheet
---@param cols integer
---@return table[] rows
---@return gridwit.text.Refusal?
local function choose_rows(sheet, cols)
    local rows, spare, gap = {}, sheet.wanted_rows and sheet:room(), nil
    for _, line in ipairs(sheet.lines) do
        if not line.spaces and gap then
            return rows, refusals.new(line.place, "found a second board, expected only one%s", refusals.SEVERAL)
        elseif not line.spaces or (spare or 0) > 0 or not spare and not gap and line.spaces == cols then
            rows[#rows + 1], spare = line, spare and spare - (line.spaces and 1 or 0)
        else
            gap = not spare and rows[1]
        end
    end
    return rows
end

---@param finish gridwit.text.Place
---@return gridwit.text.Cut?
---@return gridwit.text.Refusal?
function Ragged:cut(finish)
    local cols = self.wanted_cols or self.rows == 0 and self.lines[1] and self.lines[1].spaces or self.right
    local rows, refusal = choose_rows(self, cols)
    if refusal or #rows < (self.wanted_rows or 0) then
        return nil, refusal or self:refuse_end(finish, #rows)
    elseif #rows * cols == 0 or math.max(#rows, cols) > self.format.max_side then
        return nil, refusals.new(finish, "found an empty text, expected a board")
    end
    local cells = core.cells()
    for _, row in ipairs(rows) do
        cells:copy(self.cells, row.first, row.width, 1)
        cells:add(self.format.fill, cols - row.width)
    end
    local function index(row, col)
        return col <= rows[row].width and rows[row].first + col - 1 or -1
    end
    self.start = self.start or rows[1].place
    return { instance = cells:instance("board", cols), rows = #rows, cols = cols, index = index }
end

return Ragged
