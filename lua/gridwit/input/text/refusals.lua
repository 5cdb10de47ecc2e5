-- Why a text cannot be read, and where.
local core = require("gridwit.core").text
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

---A line and a column in one integer, so that `place + 1` is the next column and places compare in order.
---@alias gridwit.text.Place integer

---@class gridwit.text.Refusal: gridwit.Detail
---@field message string Without the place.
---@field place gridwit.text.Place

local refusals = { SEVERAL = "; for a file of several, use --all or parse_all" }

local LINE = 1 << 32
local CUT_SHORT = "every cell: the printout was cut short (in numpy, print tolist() instead)"

---@param line integer
---@param column? integer
---@return gridwit.text.Place
function refusals.place(line, column)
    return line * LINE + (column or 1)
end

---@param place gridwit.text.Place
---@return integer line
---@return integer column
function refusals.line(place)
    return place // LINE, place % LINE
end

---@param place gridwit.text.Place of the byte `from`
---@param text string
---@param from integer
---@param to integer
---@return gridwit.text.Place # of the byte `to`
function refusals.advance(place, text, from, to)
    local lines, characters = core.measure(text, from, to)
    return (lines == 0 and place or (place // LINE + lines) * LINE + 1) + characters
end

---@param place gridwit.text.Place
---@param template string
---@param ... any
---@return gridwit.text.Refusal
function refusals.new(place, template, ...)
    return { code = "input", place = place, message = template:format(...) }
end

---@param place gridwit.text.Place
---@param template string
---@param ... any
---@return gridwit.text.Refusal
function refusals.limit(place, template, ...)
    return { code = "limit", place = place, message = template:format(...) }
end

---@param place gridwit.text.Place
---@param word string
---@param expected string
---@return gridwit.text.Refusal
function refusals.found(place, word, expected)
    local found = word == "" and "the end of the text" or word == "\n" and "the end of the line" or errors.show(word)
    local is_ellipsis = word == "..." or word == "…"
    return refusals.new(place, "found %s, expected %s", found, is_ellipsis and CUT_SHORT or expected)
end

---@param refusal gridwit.text.Refusal
---@return nil
---@return string message
---@return gridwit.Detail detail
function refusals.failure(refusal)
    local detail = tables.overlay(refusal)
    detail.message, detail.place = nil, nil
    if not refusal.place then
        return nil, refusal.message, detail
    end
    detail.line, detail.column = refusals.line(refusal.place)
    return nil, ("line %d, column %d: %s"):format(detail.line, detail.column, refusal.message), detail
end

---Calls a function that may raise a refusal. Other errors go through.
---@param callback function
---@param ... any
---@return gridwit.text.Refusal?
---@return any result if it raised none
function refusals.catch(callback, ...)
    local ok, result = pcall(callback, ...)
    if ok then
        return nil, result
    end
    return type(result) == "table" and result or error(result, 0)
end

return refusals
