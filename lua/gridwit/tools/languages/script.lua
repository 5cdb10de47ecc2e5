-- Takes the author's own tests out of a script that defines a judge's function. Other languages keep those in `main`.
local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

---@class gridwit.ScriptSyntax
---@field definitions string[] Patterns of the statements that run nothing. Each captures the name that it defines.
---@field drivers string[] Patterns that only a main program has.
---@field nesting? table<string, integer> What keywords add to the depth, as brackets do.

local script = {}

local BRACKETS = { ["("] = 1, ["["] = 1, ["{"] = 1, [")"] = -1, ["]"] = -1, ["}"] = -1 }
local CONTINUING = { ["else"] = true, elif = true, except = true, finally = true, catch = true }

---The top-level statements. One begins at the margin, outside all brackets.
---@param source gridwit.Code
---@param nesting table<string, integer>
---@return { text: string, bare: string }[]
local function statements(source, nesting)
    local found, depth, goes_on = { { text = "", bare = "" } }, 0, false
    for first, line in code.located(source.bare, "([^\n]*\n)") do
        if depth <= 0 and not goes_on and line:find("^[%a_$(@]") and not CONTINUING[line:match("^[%w_]+")] then
            found[#found + 1] = { text = "", bare = "" }
        end
        local last = found[#found]
        last.text, last.bare = last.text .. source.text:sub(first, first + #line - 1), last.bare .. line
        for word, mark in line:gmatch("([%w_]*)(.)") do
            depth = depth + (nesting[word] or 0) + (BRACKETS[mark] or 0)
        end
        goes_on = line:find("\\\n") or line:find("=>%s*$")
    end
    return found
end

---@param bare string
---@param definitions string[]
---@return string?
local function defined_name(bare, definitions)
    for _, pattern in ipairs(definitions) do
        local name = bare:match(pattern)
        if name then
            return name
        end
    end
end

---Blanks each statement that calls the function or reads input, and each that uses what such a statement made.
---@param source gridwit.Code
---@param language gridwit.Language
---@param syntax gridwit.ScriptSyntax
---@param name string of the function
---@return string
function script.without_tests(source, language, syntax, name)
    local unwanted, kept = { code.word(name), table.unpack(syntax.drivers) }, {}
    tables.append(unwanted, language.reads)
    for index, statement in ipairs(statements(source, syntax.nesting or {})) do
        kept[index] = statement.text
        if code.has_any(statement.bare, unwanted) then
            local defined = defined_name(statement.bare, syntax.definitions)
            local made = defined or statement.bare:match("^([%w_%s,%[%]]+)=") or ""
            for word in made:gsub("^%l+%s+%f[%a_[]", ""):gmatch("[%w_]+") do
                unwanted[#unwanted + 1] = code.word(word)
            end
            kept[index] = defined and statement.text or statement.text:gsub("[^\n]", "")
        end
    end
    return table.concat(kept)
end

return script
