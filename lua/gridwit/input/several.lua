-- What `parse_all` does alike for boards and for records: its bad entries, and a count of cases at the top.
local counted = require("gridwit.support.counted")
local tables = require("gridwit.support.tables")

local several = {}

---@param instance? gridwit.Instance
---@param message? string
---@param detail? gridwit.Detail
---@return table # the instance, or what stands in a bad one's place
function several.entry(instance, message, detail)
    return instance or { status = "invalid", message = message, detail = detail }
end

---@param entry any
---@return boolean
function several.is_bad(entry)
    return type(entry) == "table" and entry.status == "invalid" and entry.detail ~= nil
end

---A text starts with a lone number. It is a count of cases if the text reads better so.
---@param entries table[] with that number as the start of the first
---@param is_doubtful? boolean whether the first of those is one cell, which counts as half a failure
---@param stated number
---@param line integer
---@param read_cases fun(): table[] the entries after it
---@return table[]
function several.choose(entries, is_doubtful, stated, line, read_cases)
    local failures = #tables.filter(entries, several.is_bad) + (is_doubtful and 0.5 or 0)
    local cases = failures > 0 and read_cases() or {}
    local bad = #tables.filter(cases, several.is_bad)
    if #cases == stated and bad <= failures and (bad < #cases or #entries > 1) then
        return cases[1] and cases or entries
    elseif #cases < 2 or bad >= failures then
        return entries
    end
    local message = ("line %d, column 1: found %s, expected %.0f as this line says"):format(
        line,
        counted(#cases, "case"),
        stated
    )
    cases[#cases + 1] = several.entry(nil, message, { code = "input", line = line, column = 1 })
    return cases
end

return several
