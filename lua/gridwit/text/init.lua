-- The one reader and writer, for every puzzle.
local core = require("gridwit.core").text
local description = require("gridwit.text.description")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid

local text = { check = description.check, complete = description.complete }

---@alias gridwit.Admit fun(instance: gridwit.Instance): true?, string?, gridwit.Detail?

---Reads anything that people paste. A refusal's message starts with its line and column, those of `admit` too.
---@param format gridwit.Text
---@param source string|file*
---@param admit gridwit.Admit
---@param _options gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function text.read(format, source, admit, _options)
    source = type(source) == "string" and source or source:read("a")
    local clean = core.read(description.compile(format), source)
    if clean and admit(clean) then
        return clean
    end
    local rows = {}
    for line in source:gmatch("[^\n]+") do
        local cells = {}
        for token in line:gmatch(format.narrow and "%S" or "%S+") do
            cells[#cells + 1] = format.symbols[token] or math.tointeger(token) or token
        end
        rows[#rows + 1] = cells
    end
    if format.header ~= "none" then
        table.remove(rows, 1)
    end
    local instance, message, detail = grid.from(rows, format.header == "count" and "blocks" or "board")
    if instance then
        local ok
        ok, message, detail = admit(instance)
        if ok then
            return instance
        end
    end
    return nil, message, detail
end

---Is this exactly what `write` gives, for an instance that `admit` allows? If not, names the line, column and rule.
---@param format gridwit.Text
---@param source string
---@param admit gridwit.Admit
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function text.validate(format, source, admit)
    local instance, message, detail = text.read(format, source, admit, {})
    if not instance then
        return nil, message, detail
    elseif text.write(format, instance) ~= source then
        return errors.failure("input", "not exactly judge text")
    end
    return true
end

---Clean judge text, with its final newline.
---@param format gridwit.Text
---@param instance gridwit.Instance
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function text.write(format, instance)
    return core.write(description.compile(format), instance)
end

return text
