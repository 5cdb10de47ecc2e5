-- A puzzle's input: how its instances are held, read, written and checked. Tools work through this and so never need to
-- know whether an instance is a board, a packed list or a record.
local counted = require("gridwit.support.counted")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local lazy = require("gridwit.support.lazy")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local text = require("gridwit.input.text")

---@class gridwit.Size
---@field rows integer For a list, its length.
---@field cols integer For a list, its columns.

---@class gridwit.Input
---@field kind "board"|"list"|"record" For the verbs alone.
---@field text gridwit.Text Of a record, only the fields about the output mean anything.
---@field limits gridwit.Limits Sizes and values are those of the principal field.
---@field layout? gridwit.Layout If it was declared in fields: see `fields`.
---@field principal? gridwit.Field The field whose size is the instance's.
---@field noun? string What a size counts, if it is one number: "block".
---@field usual_size integer[] The `{ rows, cols }` to make if the format and limits allow.
---@field has_default_sizes? boolean True if nobody chose the limits on sizes, so that the largest may be too hard.
---@field promises? gridwit.Field What is required of a board that was not declared in fields.
local Input = {}
Input.__index = Input

local inputs = {}

local domain_of = lazy("gridwit.input.domain", "of")
local USUAL_SIDE, USUAL_LENGTH = 6, 20

---@param described { text: gridwit.Text?, limits: gridwit.Limits?, size: integer[]? }
---@param rules { text: gridwit.Text?, limits: gridwit.Limits? } changes to those
---@param declared? gridwit.Declared
---@return gridwit.Input
function inputs.new(described, rules, declared)
    local input = setmetatable(tables.overlay(declared), Input)
    input.kind = input.kind or "board"
    input.text = text.complete(tables.overlay(tables.overlay(input.text, described.text), rules.text))
    local limits = tables.overlay(tables.overlay(input.limits, described.limits), rules.limits)
    input.limits = setmetatable(limits, getmetatable(described.limits))
    input.usual_size = described.size or { input.noun and USUAL_LENGTH or USUAL_SIDE, USUAL_SIDE }
    if (input.text.header == "count") ~= (input.kind == "list") then
        errors.misuse("text.header must be 'count' for lists of %ss, and cannot be for boards", input.noun or "block")
    elseif input.noun and limits.values then
        errors.misuse("limits.values is for a board's cells; the rules say which %ss there are", input.noun)
    elseif declared then
        require("gridwit.input.declared").follow_limits(input)
    end
    return input
end

---The declaration, which for a board given by `text` and `limits` is worked out from those.
---@return gridwit.Layout
function Input:fields()
    return self.layout or require("gridwit.input.declared").of_plain_board(self)
end

---@return gridwit.Domain? # of the principal grid's cells, as far as the judge goes
function Input:domain()
    local values = self.limits.values
    return values and domain_of(values) or self.principal and self.principal.domain
end

---@return table<string, integer> # the symbols of the principal grid
function Input:symbols()
    return (self.principal and self.principal.text or self.text).symbols
end

---The sizes that both the limits and the format allow. With no limit, a judge goes up to the usual size.
---@return gridwit.Size least
---@return gridwit.Size most
function Input:sizes()
    local limits, only, longest = self.limits, self.text.size, self.text.max_side
    local rows = limits.rows or { 1, (only or self.usual_size)[1] }
    if self.noun then
        local width = #require("gridwit.input.items").columns(self.principal)
        return { rows = rows[1], cols = width }, { rows = rows[2], cols = width }
    end
    local cols = limits.cols or limits.square and rows or { 1, (only or self.usual_size)[2] }
    local low, high = only or { 1, 1 }, only or { longest, longest }
    local least = { rows = math.max(rows[1], low[1]), cols = math.max(cols[1], low[2]) }
    local most = { rows = math.min(rows[2], high[1]), cols = math.min(cols[2], high[2]) }
    if limits.square then
        local shortest_side, longest_side = math.max(least.rows, least.cols), math.min(most.rows, most.cols)
        least, most = { rows = shortest_side, cols = shortest_side }, { rows = longest_side, cols = longest_side }
    end
    if least.rows > most.rows or least.cols > most.cols then
        local format = only and ("only %dx%d"):format(only[1], only[2]) or "sides up to " .. longest
        local template = "limits allow no size: %d..%d rows, %d..%d columns%s; and the format takes %s"
        errors.misuse(template, rows[1], rows[2], cols[1], cols[2], limits.square and ", only squares" or "", format)
    end
    return least, most
end

---The format's only size; or the usual one, brought within the judge's limits.
---@return gridwit.Size
function Input:default_size()
    local only, usual = self.text.size, self.usual_size
    if only then
        return { rows = only[1], cols = only[2] }
    end
    local least, most = self:sizes()
    return {
        rows = math.min(math.max(usual[1], least.rows), most.rows),
        cols = math.min(math.max(usual[2], least.cols), most.cols),
    }
end

---@param instance gridwit.Instance
---@return integer rows
---@return integer cols
function Input:size(instance)
    if self.kind == "record" then
        return require("gridwit.input.declared").size(self, instance)
    end
    return grid.size(instance)
end

---@param size gridwit.Size
---@return string # such as "3x3" or "5 blocks"
function Input:describe(size)
    return self.noun and counted(size.rows, self.noun) or ("%dx%d"):format(size.rows, size.cols)
end

---@param size gridwit.Size
---@return integer|integer[] # as `generate` takes it
function Input:size_option(size)
    return self.noun and size.rows or { size.rows, size.cols }
end

---Where a fault is in an instance, in words.
---@param detail gridwit.Detail
---@return string # ending in ": ", or empty
function Input:place(detail)
    local field = detail.field ~= "" and detail.field or nil
    local declared = field and self.layout.named[field:match("[%w_]*$")] or self.principal or {}
    local words = { field }
    if detail.row and declared.kind == "list" then
        words[#words + 1] = ("%s %d"):format(declared.noun or "item", detail.row)
    elseif detail.row and (declared.kind == "grid" or not field) then
        words[#words + 1] = "row " .. detail.row .. (detail.col and ", column " .. detail.col or "")
    end
    return words[1] and table.concat(words, ", ") .. ": " or ""
end

---The instance that a verb's argument stands for. It is not yet admitted, and a message leaves out the place.
---@param value any
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function Input:instance(value)
    local kind = self.kind
    if grid.kind(value) == kind then
        return value
    elseif type(value) ~= "table" then
        local wanted = { board = "a board or a list of rows", list = ("a list of %ss"):format(self.noun) }
        schema.refuse(value, "instance", wanted[kind] or "a table of the input's fields")
    elseif value.status == "invalid" and value.detail then -- From parse_all.
        return nil, value.message, value.detail
    elseif kind == "record" then
        return require("gridwit.input.record").adopt(self.layout, value)
    end
    return grid.from(
        value,
        kind --[[@as "board"|"list"]],
        self.principal and self.principal.items and #self.principal.items
    )
end

---@param instance gridwit.Instance
---@return gridwit.Instance # that a callback may change
function Input:copy(instance)
    return self.kind == "list" and instance or instance:copy()
end

---@param instance gridwit.Instance
---@return gridwit.Record # which shares its grids with the instance
function Input:wrap(instance)
    return self.kind == "record" and instance --[[@as gridwit.Record]]
        or require("gridwit.input.declared").wrap(self, instance)
end

---@param record gridwit.Record
---@return gridwit.Instance
function Input:unwrap(record)
    return self.kind == "record" and record or record[self.principal.name]
end

---What the declaration refuses. With `strict`, what only the judge would refuse too.
---@param instance gridwit.Instance
---@param strict? boolean
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Input:admit(instance, strict)
    return require("gridwit.input.declared").admit(self, instance, strict)
end

---Reads anything that people paste. A refusal's message starts with its line and column, those of `admit` too.
---@param source string|file*
---@param admit gridwit.Admit
---@param options gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function Input:read(source, admit, options)
    if self.kind == "record" then
        return require("gridwit.input.read").one(self, source, admit)
    end
    return text.read(self.text, source, admit, options)
end

---@param source string|file*
---@param admit gridwit.Admit
---@param options gridwit.ReadOptions
---@return table[]? entries each an instance, or `{ status = "invalid", message, detail }`
---@return string? message
---@return gridwit.Detail? detail
function Input:read_all(source, admit, options)
    if self.kind == "record" then
        return require("gridwit.input.read").all(self, source, admit)
    end
    return text.read_all(self.text, source, admit, options)
end

---Clean judge text, with its final newline.
---@param instance gridwit.Instance
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function Input:write(instance)
    if self.kind == "record" then
        return require("gridwit.input.write")(self.layout, self:wrap(instance))
    end
    return text.write(self.text, instance)
end

---Is this exactly what `write` gives, for an instance that `admit` allows? If not, names the line, column and rule.
---@param source string
---@param admit gridwit.Admit
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Input:validate(source, admit)
    if self.kind ~= "record" then
        return text.validate(self.text, source, admit)
    end
    local record, message, detail = self:read(source, admit, {})
    local clean = record and assert(self:write(record))
    if clean and clean ~= source then
        detail = require("gridwit.input.text.difference").find(source, clean)
        message, detail.message = ("line %d, column %d: %s"):format(detail.line, detail.column, detail.message), nil
    end
    if detail then
        return nil, message, detail
    end
    return true
end

return inputs
