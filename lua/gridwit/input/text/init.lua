-- The one reader and writer of boards and packed lists. Clean judge text goes straight to C, and all else to `pasted`.
local description = require("gridwit.input.text.description")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local lazy = require("gridwit.support.lazy")
local read_clean = require("gridwit.input.text.clean")
local refusals = require("gridwit.input.text.refusals")
local several = require("gridwit.input.several")
local tables = require("gridwit.support.tables")

local text = { check = description.check, complete = description.complete, write = lazy("gridwit.input.text.write") }

---@alias gridwit.Admit fun(instance: gridwit.Instance): true?, string?, gridwit.Detail?

---@alias gridwit.text.Options gridwit.ReadOptions|gridwit.text.PieceOptions

---@class gridwit.text.PieceOptions: gridwit.ReadOptions
---@field size? integer[] `{ rows, cols }`, if something outside the text has given them.
---@field line? integer The number of the first line, if the text is a piece of another.

local read_pasted = lazy("gridwit.input.text.pasted", "read")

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

---@param format gridwit.Text
---@param admit gridwit.Admit
---@param warnings table<gridwit.Instance, string> takes those of the pieces
---@return gridwit.text.ReadPiece
local function piece_reader(format, admit, warnings)
    return function(piece, line, header)
        local instance, remark = read_one(format, piece, nil, admit, { header = header, line = line })
        if not instance then
            return several.entry(refusals.failure(remark --[[@as gridwit.text.Refusal]]))
        end
        warnings[instance] = remark --[[@as string?]]
        return instance
    end
end

---If a text was refused because it holds several instances, says so.
---@param format gridwit.Text
---@param head string
---@param admit gridwit.Admit
---@param refusal gridwit.text.Refusal
---@return gridwit.text.Refusal
local function mention_several(format, head, admit, refusal)
    local decoded = not refusal.message:find(refusals.SEVERAL, 1, true) and text.decode(head:sub(1, PIECE), format)
    local line = decoded
        and require("gridwit.input.text.collection").find_second(format, decoded, piece_reader(format, admit, {}))
    local hint = "; if line %d starts another instance, use --all or parse_all"
    return line and tables.overlay(refusal, { message = refusal.message .. hint:format(line) }) or refusal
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
    if not instance then
        ---@cast remark gridwit.text.Refusal
        local may_be_several = remark.code == "input" and not options.size
        return refusals.failure(may_be_several and mention_several(format, head, admit, remark) or remark)
    elseif remark and options.warn then
        options.warn(remark --[[@as string]])
    end
    return instance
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
    local warnings = {}
    local read = piece_reader(format, admit, warnings)
    local entries = require("gridwit.input.text.collection").split(format, decoded, read, options.header)
    local fragments = tables.filter(entries, function(entry)
        return several.is_bad(entry) or grid.size(entry) == 1
    end)
    if #fragments == #entries then -- It may be one instance, with blank lines in it.
        local whole = read(decoded, 1, options.header)
        if not entries[1] and several.is_bad(whole) then
            return nil, whole.message, whole.detail
        end
        entries = (several.is_bad(whole) or warnings[whole] and entries[1]) and entries or { whole }
    end
    for _, entry in ipairs(options.warn and entries or {}) do
        if warnings[entry] then
            options.warn(warnings[entry])
        end
    end
    return entries
end

---A whole text as UTF-8 with LF line ends, and with ASCII for the characters that pass for it.
---@param source string|file*
---@param format? gridwit.Text whose symbols are left as they are
---@param head? string what has been read of the file
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.decode(source, format, head)
    local file, symbols, decoded =
        type(source) ~= "string" and source or nil, format and description.alphabet(format).values, nil
    local window =
        require("gridwit.input.text.source").new(type(source) == "string" and source or head or "", file, symbols or {})
    local refusal = refusals.catch(function()
        decoded = window:rest(MOST_DECODED)
    end)
    if refusal then
        return refusals.failure(refusal)
    end
    return decoded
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
