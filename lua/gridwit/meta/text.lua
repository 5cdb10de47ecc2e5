---@meta _
-- The C reader and writer. Internal: use gridwit.text.

---@class gridwit.core.Format

---Where an instance's cells stood in its text.
---@class gridwit.core.Places

---@class gridwit.core.Refusal: gridwit.Detail
---@field message string Without the place.
---@field line integer
---@field column integer

---@class gridwit.core.Doubts
---@field rival? gridwit.Instance The same text read with no header.
---@field displaced? boolean The header has blank cells above it or to its left.
---@field ambiguity? gridwit.core.Refusal Why the rival's cells, even if they are legal, are no board.
---@field not_a_header? gridwit.core.Refusal Why the first cells, which look like a header, are not one.
---@field warning? string

---@class gridwit.core.Text
local text = {}

---@param fields table those of gridwit.Text, with `rows` and `cols` for `size`, and `has_blank`
---@param codes integer[] the symbols' code points
---@param values integer[] and their values
---@param columns string[]
---@return gridwit.core.Format
function text.format(fields, codes, values, columns) end

---@param format gridwit.core.Format
---@param source string|file*
---@param header? boolean
---@return gridwit.Instance? instance
---@return any places gridwit.core.Places; with no instance, a gridwit.core.Refusal or the system's error message
---@return gridwit.core.Doubts? doubts
function text.read(format, source, header) end

---Where a cell stood; with no such cell, where the instance began.
---@param format gridwit.core.Format
---@param places gridwit.core.Places
---@param instance gridwit.Instance
---@param row? integer
---@param col? integer
---@return integer line
---@return integer column
---@return boolean exact If not, the cell comes later.
function text.locate(format, places, instance, row, col) end

---@param format gridwit.core.Format
---@param instance gridwit.Instance
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.write(format, instance) end

---@param bytes string
---@param encoding "UTF-8"|"UTF-16LE"|"UTF-16BE"
---@return string # valid UTF-8
function text.convert(bytes, encoding) end

---@class gridwit.core
---@field text gridwit.core.Text
