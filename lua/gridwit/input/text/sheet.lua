-- Gathers cells into rows. Those from the first that holds something to the last are stored, `stride` cells each.
-- Blank rows above and below them are only counted, until the end shows whether they are part of the board.
local core = require("gridwit.core").text
local counted = require("gridwit.support.counted")
local description = require("gridwit.input.text.description")
local places = require("gridwit.input.text.places")
local refusals = require("gridwit.input.text.refusals")

---@alias gridwit.text.BlankRows { count: integer, width: integer, separator: string?, place: gridwit.text.Place? }

---A method that returns a refusal leaves the sheet of no further use.
---@class gridwit.text.Sheet
---@field format gridwit.Text
---@field wanted_rows? integer What a header, or the format, says.
---@field wanted_cols? integer
---@field why string Who says so, for messages.
---@field margin integer Blank columns left of the header,
---@field margin_binds? boolean and whether the board's margin must be no wider.
---@field one_line? boolean The whole board must come as one row. Any board of a known size may.
---@field square? boolean That row is to be cut into a square.
---@field cells gridwit.core.Cells
---@field places gridwit.text.Places
---@field start? gridwit.text.Place
---@field separator? string
---@field rows integer
---@field stride integer
---@field col integer Cells so far in this row, blank ones included.
---@field left integer No row has anything outside the columns after this one,
---@field right integer up to this one.
---@field values integer Cells that were not left blank.
---@field spells_blank? boolean Some cell holds what a blank stands for.
---@field narrowest integer The width of the narrowest row.
---@field narrowest_end gridwit.text.Place
---@field first_width integer With its blanks.
---@field uneven? gridwit.text.Refusal About the first row of another width.
---@field excess? gridwit.text.Place This row's first cell beyond the board.
---@field indent integer In a format with no blank cell: those that every row starts with.
---@field above gridwit.text.BlankRows
---@field waiting gridwit.text.BlankRows Those since the last row.
local Sheet = {}
Sheet.__index = Sheet

local LONGEST_ROW = 20000 -- With its margins.

---@param format gridwit.Text
---@param size? integer[]
---@return gridwit.text.Sheet
function Sheet.new(format, size)
    local cols = description.list_width(format) or size and size[2]
    return setmetatable({
        format = format,
        wanted_rows = size and size[1],
        wanted_cols = cols,
        why = cols and "" or " as in the rows above",
        margin = 0,
        cells = core.cells(),
        places = places.new(),
        rows = 0,
        stride = 0,
        col = 0,
        left = LONGEST_ROW,
        right = 0,
        values = 0,
        narrowest = math.maxinteger,
        indent = 0,
        above = { count = 0, width = 0 },
        waiting = { count = 0, width = 0 },
    }, Sheet)
end

---@return integer # how many more rows there may be
function Sheet:room()
    return (self.wanted_rows or description.most_rows(self.format)) - self.rows
end

---@return integer # the blank rows that are waiting; but elsewhere than in a sheet of tabs, tabs are just space
function Sheet:waiting_rows()
    local waiting = self.waiting
    local is_space = waiting.separator == "\t" and self.separator
    return is_space and (self.separator ~= "\t" or waiting.width < self.right) and 0 or waiting.count
end

---@param place gridwit.text.Place
---@param found string
---@return gridwit.text.Refusal
function Sheet:refuse_extra(place, found)
    local name = description.row_name(self.format)
    if not self.wanted_rows then
        return refusals.limit(place, "found another %s, expected at most %d %ss", name, self:room() + self.rows, name)
    end
    local template = "found %s, expected no extra data after %s%s%s"
    return refusals.new(place, template, found, counted(self.wanted_rows, name), self.why, refusals.SEVERAL)
end

---@param place gridwit.text.Place
---@param found integer
---@param expected? integer
---@return gridwit.text.Refusal
function Sheet:refuse_width(place, found, expected)
    local is_list = self.format.header == "count"
    local cells = found > LONGEST_ROW and "more than " .. LONGEST_ROW .. " cells"
        or counted(found, is_list and "number" or "cell")
    expected = expected or self.wanted_cols or self.stride
    return refusals.new(place, "found %s in this row, expected %d%s", cells, expected, is_list and "" or self.why)
end

---@param place gridwit.text.Place
---@param found integer
---@return gridwit.text.Refusal
function Sheet:refuse_end(place, found)
    local rows = counted(found, description.row_name(self.format))
    return refusals.new(place, "found the end of the text after %s, expected %d%s", rows, self.wanted_rows, self.why)
end

---@param value integer
---@param place gridwit.text.Place of the first; the others are taken to stand a character apart
---@param count integer
function Sheet:store(value, place, count)
    if count > 0 then
        self.places:note(#self.cells, place, count)
        self.cells:add(value, count)
    end
end

---@param separator string
---@param place gridwit.text.Place
---@return gridwit.text.Refusal?
function Sheet:begin_row(separator, place)
    self.start, self.separator = self.start or place, self.separator == "\t" and "\t" or separator
    local waiting, between = self.waiting, self:waiting_rows()
    self.waiting = waiting.count > 0 and { count = 0, width = 0 } or waiting
    if self.rows == 0 then
        self.above, between = { count = between, width = 0, place = waiting.place }, 0
    elseif between >= self:room() then
        return self:refuse_extra(place, "another row")
    end
    for index = 1, between do
        self:store(self.format.blank, refusals.place(refusals.line(waiting.place) + index - 1), self.stride)
    end
    self.rows = self.rows + between
end

---Where the format has no blank cell, blanks can only be a margin, which is the same for every row.
---@param blanks integer
---@param separator string
---@param place gridwit.text.Place
---@return gridwit.text.Refusal?
function Sheet:check_margin(blanks, separator, place)
    local is_first = self.col == 0
    if is_first and self.rows == 0 and not self.one_line then
        self.indent = self.margin_binds and self.margin or blanks
    end
    local count_will_tell = separator == "\t" and self.wanted_cols and not self.one_line
    if blanks ~= (is_first and self.indent or 0) and not count_will_tell and not (is_first and separator == " ") then
        local blank = is_first and blanks < self.indent and refusals.place((refusals.line(self.start))) or place - 1
        return refusals.new(blank, "found a blank cell, expected a value: no cell of this puzzle is empty")
    end
end

---@return integer # the cells of a whole board on one line, or 0
function Sheet:wanted_cells()
    return self.rows == 0 and self.wanted_rows and self.wanted_rows * self.wanted_cols or 0
end

---@return integer # how many cells may follow in this row with nothing for `put` to notice
function Sheet:room_in_row()
    local longest = self.excess and LONGEST_ROW + self:wanted_cells()
        or math.min(
            self.rows > 0 and self.stride or LONGEST_ROW,
            self.left + (self.wanted_cols or self.format.max_side)
        )
    return self.format.ragged and 0 or math.max(0, longest - self.col)
end

---Adds blank cells, and then one that holds a value.
---@param blanks integer
---@param separator string
---@param value integer
---@param place gridwit.text.Place
---@return gridwit.text.Refusal?
function Sheet:put(blanks, separator, value, place)
    local format, refusal = self.format, self.col == 0 and self:begin_row(separator, place) or nil
    if not refusal and not format.blank and (blanks > 0 or self.col == 0) then
        refusal, blanks = self:check_margin(blanks, separator, place), 0
    end
    if refusal then
        return refusal
    end
    local left, col, wanted = math.min(self.left, self.col + blanks), self.col + blanks + 1, self.wanted_cols
    self.left, self.col, self.values = left, col, self.values + 1
    self.spells_blank = self.spells_blank or value == format.blank
    if self.rows > 0 and col > self.stride or wanted and math.max(col, self.right) - left > wanted then
        self.excess = self.excess or place -- The row is counted to its end, for the message.
    end
    if self.rows == 0 and not wanted and (col > LONGEST_ROW or col - left > format.max_side and not self.square) then
        return refusals.limit(place, "found another cell, expected at most %d in a row", format.max_side)
    elseif col > LONGEST_ROW and col > LONGEST_ROW + self:wanted_cells() then
        return self:refuse_width(self.excess or place, col)
    end
    self:store(format.blank, place - blanks, blanks)
    self:store(value, place, 1)
end

---Takes the first row as the whole board.
---@param width integer
---@param place gridwit.text.Place
---@return gridwit.text.Refusal?
function Sheet:fold(width, place)
    if self.square then
        local side = math.max(2, math.floor(math.sqrt(width)))
        self.wanted_rows, self.wanted_cols = side, side
        self.col = self.col - (side > 2 and self.format.spaced and self.col == side * side + 1 and 1 or 0)
    end
    local wanted, found = self:wanted_cells(), self.col
    if found > wanted or width < wanted then
        return self.one_line
                and refusals.new(place, "found %s after the header, expected %d", counted(found, "value"), wanted)
            or self:refuse_width(self.excess, found)
    end
    self.rows, self.col, self.left, self.excess = self.wanted_rows, 0, 0, nil
    self.stride, self.right, self.narrowest = self.wanted_cols, self.wanted_cols, self.wanted_cols
    self:store(self.format.blank, place + 1 - (wanted - found), wanted - found)
end

---Ends a row that holds something.
---@param blanks integer after its last cell
---@param place gridwit.text.Place after those
---@return gridwit.text.Refusal?
function Sheet:end_row(blanks, place)
    local col = self.col
    local width = col + (self.format.blank and blanks or 0)
    if self.rows == 0 and (self.one_line or self.excess) then
        return self:fold(width, place)
    elseif self.excess then
        return self:refuse_width(self.excess, col)
    elseif self.rows == 0 then
        self.stride = math.min(width, self.left + (self.wanted_cols or self.format.max_side + 1))
        self.first_width = width
    elseif width ~= self.first_width and not self.uneven then
        local template = "found %s in this row, blank ones included, expected %d as in the first"
        self.uneven = refusals.new(place, template, counted(width, "cell"), self.first_width)
    end
    if math.min(width, self.stride) < self.narrowest then
        self.narrowest, self.narrowest_end = math.min(width, self.stride), place
    end
    self.right, self.rows, self.col = math.max(self.right, col), self.rows + 1, 0
    local least = math.max(self.right, self.wanted_cols or 0)
    if self.narrowest < least then
        return self:refuse_width(self.narrowest_end, self.narrowest, least)
    end
    self:store(self.format.blank, place + 1 - math.max(1, width - col), self.stride - col)
end

---@param width integer
---@param separator string
---@param place gridwit.text.Place
---@param count integer
function Sheet:blank_row(width, separator, place, count)
    local waiting = self.waiting
    if self.format.blank and width > 0 then
        waiting.separator, waiting.place = waiting.separator or separator, waiting.place or place
        waiting.width, waiting.count = math.max(waiting.width, width), waiting.count + count
    end
end

return Sheet
