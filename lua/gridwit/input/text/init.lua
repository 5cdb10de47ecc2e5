-- The one reader and writer, for every puzzle. C finds the shapes that a text can have; the rules choose among them.
local core = require("gridwit.core").text
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local text = { check = description.check, complete = description.complete }

---@alias gridwit.Admit fun(instance: gridwit.Instance): true?, string?, gridwit.Detail?

---@param refusal gridwit.core.Refusal|string a string is the system's reason that a file cannot be read
---@return nil
---@return string message
---@return gridwit.Detail detail
local function refuse(refusal)
    if type(refusal) == "string" then
        return errors.failure("io", "cannot read the file: %s", refusal)
    end
    local detail = tables.overlay(refusal)
    detail.message = nil
    return nil, ("line %d, column %d: %s"):format(refusal.line, refusal.column, refusal.message), detail
end

---@param format gridwit.Text
---@param row integer
---@param col? integer
---@return string
local function cell_name(format, row, col)
    if format.header == "count" then
        return "block " .. row
    end
    return "row " .. row .. (col and ", column " .. col or "")
end

---Gives a fault of the instance its place in the text.
---@param format gridwit.Text
---@param places gridwit.core.Places
---@param instance gridwit.Instance
---@param message string?
---@param detail gridwit.Detail?
---@return gridwit.core.Refusal
local function placed(format, places, instance, message, detail)
    assert(message and detail)
    local compiled, row = description.compile(format), detail.row
    local line, column, exact = core.locate(compiled, places, instance, row, detail.col)
    if not exact and format.header == "count" then -- A block of a new kind has at least its last field noted.
        line, column, exact = core.locate(compiled, places, instance, row, 3)
    end
    if row and not exact then
        message = ("further on, at %s: %s"):format(cell_name(format, row, detail.col), message)
    end
    return tables.overlay(detail, { message = message, line = line, column = column })
end

---@param instance gridwit.Instance
---@return string
local function size_name(instance)
    local rows, cols = grid.size(instance)
    return grid.kind(instance) == "list" and rows .. " blocks" or ("a %dx%d board"):format(rows, cols)
end

---Cells that the rules refuse may have been meant for a header, so the user also hears why they are not one.
---@param refusal gridwit.core.Refusal
---@param header gridwit.core.Refusal
local function add_header_fault(refusal, header)
    refusal.message = ("%s; nor is it a header: %s"):format(refusal.message, header.message)
    if header.code == "limit" then
        refusal.code = header.code
    end
end

local BOTH_LEGAL = "line %d can be read as a size header or as cells; taking it as the header gives %s"
local ONLY_CELLS_LEGAL = "line %d fits as a size header, but the rules refuse what follows; taking it as cells gives %s"
local DISPLACED = "line %d fits as a size header, but does not start in the first column; taking it as cells gives %s"

local NO_DOUBTS = {}

---Reads anything that people paste. A refusal's message starts with its line and column, those of `admit` too.
---@param format gridwit.Text
---@param source string|file*
---@param admit gridwit.Admit
---@param options gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function text.read(format, source, admit, options)
    local compiled = description.compile(format)
    local instance, places, doubts = core.read(compiled, source, options.header)
    if not instance then
        return refuse(places)
    end
    doubts = doubts or NO_DOUBTS
    local warning, ok, message, detail = doubts.warning, admit(instance)
    if doubts.rival and admit(doubts.rival) then
        local line, header_wins = core.locate(compiled, places, instance), ok and not doubts.displaced
        if doubts.ambiguity and not header_wins then
            return refuse(doubts.ambiguity)
        end
        instance = header_wins and instance or doubts.rival --[[@as gridwit.Instance]]
        warning = (header_wins and BOTH_LEGAL or ok and DISPLACED or ONLY_CELLS_LEGAL):format(line, size_name(instance))
    elseif not ok then
        local refusal = placed(format, places, instance, message, detail)
        local at_start = (refusal.row or 1) == 1 and (format.narrow or (refusal.col or 1) <= 2)
        if doubts.not_a_header and at_start then
            add_header_fault(refusal, doubts.not_a_header)
        end
        return refuse(refusal)
    end
    if warning and options.warn then
        options.warn(warning)
    end
    return instance
end

local MOST_DECODED = 512 << 20

---A whole text as UTF-8 with LF line ends, and with ASCII for the characters that pass for it.
---@param source string|file*
---@param format? gridwit.Text whose symbols are left as they are
---@param most? integer bytes; by default 512 MiB
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.decode(source, format, most)
    most = most or MOST_DECODED
    local pieces, length = {}, 0
    while type(source) ~= "string" and length <= most do
        local piece, problem = source:read(1 << 18)
        if problem then
            return refuse(problem)
        elseif not piece then
            break
        end
        pieces[#pieces + 1], length = piece, length + #piece
    end
    if (type(source) == "string" and #source or length) > most then
        return errors.failure("limit", "found more than %d MiB of text, expected its end", most >> 20)
    end
    local bytes = type(source) == "string" and source or table.concat(pieces)
    return require("gridwit.input.text.decode")(bytes, format and description.alphabet(format).values)
end

---The value of one word, in any spelling that the reader takes.
---@param format gridwit.Text complete
---@param word string
---@return integer? value
---@return string? why "found ..., expected ..."
---@return gridwit.Detail? detail
function text.cell(format, word)
    local value, expected, fault = require("gridwit.input.text.spelling").cell(format, word)
    if value then
        return value
    end
    return errors.failure(
        fault == "too large" and "limit" or "input",
        "found %s, expected %s",
        errors.show(word),
        expected
    )
end

---Is this exactly what `write` gives, for an instance that `admit` allows? If not, names the line, column and rule.
---@param format gridwit.Text
---@param source string
---@param admit gridwit.Admit
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function text.validate(format, source, admit)
    local compiled = description.compile(format)
    local header = format.header ~= "none" and (source:find("^%d") and true) -- Any other start is itself the fault.
    local instance, places = core.read(compiled, source, header)
    if not instance then
        return refuse(places)
    end
    local clean, message, detail = core.write(compiled, instance)
    if clean == source then
        local ok
        ok, message, detail = admit(instance)
        if ok then
            return true
        end
    elseif clean then
        return refuse(require("gridwit.input.text.difference").find(source, clean))
    end
    return refuse(placed(format, places, instance, message, detail))
end

---Clean judge text, with its final newline; or a failure, for an instance that would not read back as it is.
---@param format gridwit.Text
---@param instance gridwit.Instance
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.write(format, instance)
    local written, message, detail = core.write(description.compile(format), instance)
    if written then
        return written
    elseif detail and detail.row then
        message = ("%s: %s"):format(cell_name(format, detail.row, detail.col), message)
    end
    return nil, message, detail
end

return text
