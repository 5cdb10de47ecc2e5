-- Looks into source code without parsing it. Patterns are matched against its `bare` form, in which comments and the
-- insides of strings are spaces, so that positions are the same in both.
local lpeg = require("lpeg")

local P, S = lpeg.P, lpeg.S

---@class gridwit.Code
---@field text string
---@field bare string
local Code = {}
Code.__index = Code

---A function's definition.
---@class gridwit.Signature
---@field name string
---@field owner? string Its class.
---@field parameters string[] As written, less `self`.
---@field returns? string Its type, in the languages that put it in front.

local code = {}

---@param open string
---@param close string
---@return any pattern
function code.between(open, close)
    return P(open) * (1 - P(close)) ^ 0 * P(close) ^ -1
end

---@param open string
---@return any pattern
function code.to_line_end(open)
    return P(open) * (1 - P("\n")) ^ 0
end

---@param quote string
---@param one_line? boolean
---@return any pattern
function code.quoted(quote, one_line)
    local ending = one_line and P(quote) + "\n" or P(quote)
    return P(quote) * ("\\" * P(1) + (1 - ending)) ^ 0 * quote
end

code.SLASH_COMMENTS = code.to_line_end("//") + code.between("/*", "*/")

---Only one character stands in single quotes, which leaves Rust's lifetimes and the 1'000 of C++ alone.
code.C_PROSE = code.SLASH_COMMENTS + code.quoted('"') + "'" * ("\\" * P(1) + (1 - S("'\\"))) * "'"

---@param text string
---@return string
local function spaces(text)
    return (text:gsub("[^\n]", " "))
end

---Text that is not UTF-8, such as CP949, has such bytes only in comments, debug prints and names. Spelled out, they
---are still that, and every compiler takes them.
---@param bytes string
---@param prose any the pattern of the language's comments and strings
---@return gridwit.Code
function code.new(bytes, prose)
    local text = bytes:gsub("^\u{feff}", ""):gsub("\r\n?", "\n"):gsub("^#![ /][^\n]*", "") .. "\n"
    if not utf8.len(text) then
        text = text:gsub("[\128-\255]", function(byte)
            return ("_%02X"):format(byte:byte())
        end)
    end
    return setmetatable({ text = text, bare = lpeg.Cs((prose / spaces + 1) ^ 0):match(text) }, Code)
end

---@param name string
---@return string # the pattern of it as a whole word
function code.word(name)
    return "%f[%w_]" .. name .. "%f[^%w_]"
end

---@param text string
---@param pattern string
---@return fun(): integer, any ... # each match's position, and then the pattern's captures
function code.located(text, pattern)
    return text:gmatch("()" .. pattern) --[[@as function]]
end

---@param bare string
---@param patterns string[]
---@return boolean
function code.has_any(bare, patterns)
    for _, pattern in ipairs(patterns) do
        if bare:find(pattern) then
            return true
        end
    end
    return false
end

---Replaces each match outside comments and strings. Lines keep their numbers.
---@param pattern string with no captures
---@param replacement? string by default the match is blanked
---@return gridwit.Code changed
---@return string[] matches
function Code:replace(pattern, replacement)
    local text, bare, matches, done = {}, {}, {}, 0
    for first, after in code.located(self.bare, pattern .. "()") do
        matches[#matches + 1] = self.text:sub(first, after - 1)
        local put = replacement or matches[#matches]:gsub("[^\n]", "")
        text[#text + 1] = self.text:sub(done + 1, first - 1) .. put
        bare[#bare + 1] = self.bare:sub(done + 1, first - 1) .. put
        done = after - 1
    end
    text[#text + 1], bare[#bare + 1] = self.text:sub(done + 1), self.bare:sub(done + 1)
    return setmetatable({ text = table.concat(text), bare = table.concat(bare) }, Code), matches
end

---@param first integer
---@param last integer on the same line
---@return gridwit.Code # with spaces there
function Code:blank(first, last)
    local function blanked(text)
        return text:sub(1, first - 1) .. (" "):rep(last - first + 1) .. text:sub(last + 1)
    end
    return setmetatable({ text = blanked(self.text), bare = blanked(self.bare) }, Code)
end

---@param list string without its brackets
---@return string[]
function code.parameters(list)
    local flat = list:gsub("%b()", "()"):gsub("%b{}", "{}")
    for _, brackets in ipairs({ "%b<>", "%b[]" }) do
        flat = flat:gsub(brackets, function(inside)
            return (inside:gsub(",", ";"))
        end)
    end
    local parameters = {}
    for parameter in flat:gmatch("[^,%s][^,]*") do
        local is_none = parameter:find("^&?%a*%s*self%f[^%w_]") or parameter:find("^void%s*$")
        parameters[#parameters + 1] = not is_none and parameter:gsub("%s+$", "") or nil
    end
    return parameters
end

---The names of the classes around a position, outermost first. Any other block is "".
---@param position integer
---@return string[]
function Code:blocks_around(position)
    local open = {}
    for heading, mark in self.bare:sub(1, position):gmatch("([^{};]*)([{};])") do
        if mark == "{" then
            local name
            for _, keyword in ipairs({ "class", "struct", "impl", "interface", "enum" }) do
                name = name or heading:match(code.word(keyword) .. "%s+([%w_]+)")
            end
            open[#open + 1] = name or ""
        elseif mark == "}" then
            open[#open] = nil
        end
    end
    return open
end

---The functions of a name that are written as C, C++ and Java write them.
---@param source gridwit.Code
---@param name string
---@return gridwit.Signature[]
function code.typed_functions(source, name)
    local found = {}
    for position, list in code.located(source.bare, code.word(name) .. "%s*(%b())[%w_%s,.]*{") do
        local before = source.bare:sub(math.max(1, position - 200), position - 1):gsub("#[^\n]*", "")
        local blocks = source:blocks_around(position)
        found[#found + 1] = {
            name = name,
            owner = before:match("([%w_]+)::$") or (blocks[#blocks] or ""):match(".+") and table.concat(blocks, "$"),
            parameters = code.parameters(list:sub(2, -2)),
            returns = before:match("[^;{}]*$"),
        }
    end
    return found
end

return code
