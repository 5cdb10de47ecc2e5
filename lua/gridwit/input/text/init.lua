-- The one reader and writer of boards and packed lists. Judge text goes to `clean`, and all else to `pasted`.
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local lazy = require("gridwit.support.lazy")
local read_clean = require("gridwit.input.text.clean")
local refusals = require("gridwit.input.text.refusals")
local several = require("gridwit.input.several")

local text = { check = description.check, complete = description.complete, write = lazy("gridwit.input.text.write") }

---@alias gridwit.Admit fun(instance: gridwit.Instance): true?, string?, gridwit.Detail?

---@alias gridwit.text.Options gridwit.ReadOptions|gridwit.text.PieceOptions

---@class gridwit.text.PieceOptions: gridwit.ReadOptions
---@field size? integer[] `{ rows, cols }`, if something outside the text has given them.
---@field line? integer The number of the first line, if the text is a piece of another.

local read_pasted = lazy("gridwit.input.text.pasted")
local read_collection = lazy("gridwit.input.text.collection")

local WHOLE_FILE, PIECE, MOST_DECODED = 1 << 20, 1 << 16, 512 << 20

---@param format gridwit.Text
---@param head string the text, or what has been read of the file
---@param file? file*
---@param admit gridwit.Admit
---@param options gridwit.text.Options
---@return gridwit.Instance? instance
---@return gridwit.text.Refusal|string|nil # a refusal, or a warning
local function read_one(format, head, file, admit, options)
    local position = file and file:seek()
    local instance = (position or not file) and read_clean(format, head, file, options)
    if instance and admit(instance) then
        return instance
    elseif file and position then
        file:seek("set", position)
    end
    return read_pasted(format, head, file, admit, options)
end

---Reads anything that people paste. A refusal's message starts with its line and column, those of `admit` too.
---@param format gridwit.Text
---@param source string|file*
---@param admit gridwit.Admit
---@param options gridwit.text.Options
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function text.read(format, source, admit, options)
    local head, file, problem = source, nil, nil
    if type(source) ~= "string" then
        head, problem = source:read(WHOLE_FILE)
        head, file = head or "", head and #head == WHOLE_FILE and source or nil
    end
    if problem then
        return errors.failure("io", "cannot read the file: %s", problem)
    end
    ---@cast head string
    local instance, remark = read_one(format, head, file, admit, options)
    if instance then
        if remark and options.warn then
            options.warn(remark --[[@as string]])
        end
        return instance
    end
    ---@cast remark gridwit.text.Refusal
    local may_be_several = remark.code == "input" and not options.size and not remark.message:find("--all", 1, true)
    local entries = may_be_several and text.read_all(format, head:sub(1, PIECE), admit, {}) or {}
    if entries[2] and not several.is_bad(entries[1]) and not several.is_bad(entries[2]) then
        remark.message = remark.message .. refusals.SEVERAL
    end
    return refusals.failure(remark)
end

---Every instance in a text, with `{ status = "invalid", message, detail }` in place of a bad one.
---@param format gridwit.Text
---@param source string|file*
---@param admit gridwit.Admit
---@param options gridwit.ReadOptions
---@return table[]? entries
---@return string? message
---@return gridwit.Detail? detail
function text.read_all(format, source, admit, options)
    local decoded, message, detail = text.decode(source, format)
    if not decoded then
        return nil, message, detail
    end
    return read_collection(format, decoded, options, function(piece, line, header)
        return read_one(format, piece, nil, admit, { header = header, line = line })
    end)
end

---A whole text as UTF-8 with LF line ends, and with ASCII for the characters that pass for it.
---@param source string|file*
---@param format? gridwit.Text whose symbols are left as they are
---@param head? string what has been read of the file
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.decode(source, format, head)
    local file, symbols = type(source) ~= "string" and source or nil, format and description.alphabet(format).values
    local start = type(source) == "string" and source or head or ""
    local window = require("gridwit.input.text.source").new(start, file, symbols or {})
    local refusal = refusals.catch(window.fill, window, MOST_DECODED)
    if refusal then
        return refusals.failure(refusal)
    end
    return window.text
end

---Whether a line is a title, and not a row of this format, even a spoiled one.
---@param format gridwit.Text complete
---@param line string
---@return boolean
function text.is_title(format, line)
    local title = line:find("[^%d%s]") and require("gridwit.input.text.titles").judge(format, line, refusals.place(1))
    return title and not next(title.widths) or false
end

---@param format gridwit.Text complete
---@param line string
---@return boolean # whether it is a rule of a drawn table
function text.is_rule(format, line)
    return line:find("^ *[-=|+]") ~= nil and require("gridwit.input.text.grammar")(format).rule:match(line) ~= nil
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
    local code = fault == "too large" and "limit" or "input"
    return errors.failure(code, "found %s, expected %s", errors.show(word), expected)
end

---Is this exactly what `write` gives, for an instance that `admit` allows? If not, names the line, column and rule.
---@param format gridwit.Text
---@param source string
---@param admit gridwit.Admit
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function text.validate(format, source, admit)
    local header = format.header ~= "none" and (source:find("^%d") and true) -- Any other start is itself the fault.
    local instance, refusal = read_one(format, source, nil, function(candidate)
        local clean, message, detail = text.write(format, candidate)
        if clean == source then
            return admit(candidate)
        elseif clean then
            local found = require("gridwit.input.text.difference").find(source, clean)
            return nil, found.message, { code = found.code, place = refusals.place(found.line, found.column) }
        end
        return nil, message, detail
    end, { header = header })
    if not instance then
        return refusals.failure(refusal --[[@as gridwit.text.Refusal]])
    end
    return true
end

return text
