-- Short digests of code and data, by which a sweep's file tells that the puzzle or a contender has been edited.
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

local fingerprint = {}

local FNV_BASIS, FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3

---@param text string
---@return string
function fingerprint.text(text)
    local hash = FNV_BASIS
    for index = 1, #text do
        hash = (hash ~ text:byte(index)) * FNV_PRIME
    end
    return ("%016x"):format(hash)
end

---@param callback function
---@return boolean
function fingerprint.is_users(callback)
    local defined = debug.getinfo(callback, "S")
    return defined.what ~= "C" and not errors.is_ours(defined.source)
end

---The module's own functions go by their file's name, so that a sweep still resumes after an upgrade.
---@param callback function
---@return string
local function code_of(callback)
    return fingerprint.is_users(callback) and string.dump(callback, true)
        or debug.getinfo(callback, "S").source:match("[^/]*$")
end

---Of a function's code alone, whatever it has captured.
---@param callback function
---@return string
function fingerprint.code(callback)
    return fingerprint.text(code_of(callback))
end

---@param callback function
---@return any[]
local function code_and_captures(callback)
    local parts = { code_of(callback) }
    for index = 1, fingerprint.is_users(callback) and debug.getinfo(callback, "u").nups or 0 do
        parts[index + 1] = select(2, debug.getupvalue(callback, index))
    end
    return parts
end

---@param value any
---@param known table<any, string> digests so far, which also cut cycles short
---@return string
local function digest(value, known)
    local kind = type(value)
    if kind == "string" or kind == "number" or kind == "boolean" then
        return ("%q"):format(value)
    elseif kind ~= "table" and kind ~= "function" then
        return kind
    elseif not known[value] then
        known[value] = "cycle"
        local items = {}
        for key, item in next, kind == "table" and value or code_and_captures(value) do
            local is_object = type(key) == "table" or type(key) == "function"
            items[is_object and "object" or digest(key, known)] = is_object or item
        end
        -- In sorted order, since where a cycle is cut depends on the order of the walk.
        local fields = tables.map(tables.keys(items), function(key)
            return key .. "=" .. digest(items[key], known)
        end)
        known[value] = fingerprint.text(table.concat(fields, ","))
    end
    return known[value]
end

---Of a table's contents, with the code of its functions and all that they have captured, less globals and modules.
---@param value table
---@return string
function fingerprint.contents(value)
    local known = {}
    for _, module in pairs(package.loaded) do
        known[module] = "module"
    end
    return digest(value, known)
end

return fingerprint
