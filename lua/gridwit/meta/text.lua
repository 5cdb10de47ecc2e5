---@meta _
-- The C reader and writer. Internal: use gridwit.input.text.

---@class gridwit.core.Format

---A row is `before`, then its cells with `between` between them, then `after`. Each is empty by default.
---@class gridwit.core.RowLayout
---@field format gridwit.core.Format
---@field before? string
---@field between? string
---@field wrap? string It may stand for `between`.
---@field after? string
---@field cols integer
---@field blanks? boolean Whether cells may be left out, though not all of a row's.

---A growing list of cells, packed. `#` counts them.
---@class gridwit.core.Cells
local Cells = {}

---Adds rows for as long as they have this layout and plainly spelled cells.
---@param layout gridwit.core.RowLayout
---@param text string
---@param from integer
---@param most integer
---@return integer rows
---@return integer after the byte after them
---@return integer left no cell was written in this many columns at the left,
---@return integer right nor after this one
---@return integer blanks the cells that were left out
function Cells:take_rows(layout, text, from, most) end

---The same, for rows that are laid out as the writer's are, but perhaps for CRLF, commas, semicolons or tabs.
---@param format gridwit.core.Format
---@param cols integer
---@param text string
---@param from integer
---@param most integer
---@return integer rows
---@return integer after
function Cells:take_clean(format, cols, text, from, most) end

function Cells:clear() end

---@param value integer
---@param count? integer by default 1
function Cells:add(value, count) end

---Adds these columns of some rows of another list.
---@param other gridwit.core.Cells
---@param skipped integer cells before them
---@param rows integer
---@param cols integer
---@param columns integer[]
---@param fill integer for columns that those rows lack
function Cells:copy(other, skipped, rows, cols, columns, fill) end

---Moves the cells into an instance.
---@param kind "board"|"list"
---@param cols integer
---@param skipped? integer cells at the start that are left out
---@return gridwit.Instance
function Cells:instance(kind, cols, skipped) end

---@class gridwit.core.Text
local text = {}

---@param fields { spaced: boolean, numbers: boolean, narrow: boolean, blank: integer }
---@param values table<string, integer> every character that is a cell
---@param written table<integer, string>
---@return gridwit.core.Format
function text.format(fields, values, written) end

---@return gridwit.core.Cells
function text.cells() end

---@param format gridwit.core.Format
---@param instance gridwit.Instance
---@param header string
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.write(format, instance, header) end

---The one or two numbers on a text's first line, if that is as the writer's headers are.
---@param bytes string
---@return integer? first
---@return integer? second
---@return integer after
function text.header(bytes) end

---@param bytes string
---@param encoding "UTF-8"|"UTF-16LE"|"UTF-16BE"
---@param more? boolean whether the last character may be finished by bytes to come
---@return string text valid UTF-8
---@return string unfinished
function text.convert(bytes, encoding, more) end

---@param bytes string
---@return string text with LF for every line end
---@return boolean is_plain whether it has only those, tabs and printable ASCII
function text.end_lines(bytes) end

---@param bytes string UTF-8
---@param replacements table<string, string> for characters beyond ASCII
---@return string
function text.replace(bytes, replacements) end

---@param bytes string UTF-8
---@param from integer
---@param to integer the byte after the last
---@return integer line_ends
---@return integer characters after the last of those
function text.measure(bytes, from, to) end

---@class gridwit.core
---@field text gridwit.core.Text
