-- Calls users' functions.
local errors = require("gridwit.support.errors")
local sealed_call = require("gridwit.core").system.sealed_call

local callbacks = {}

---Raises misuse that names a callback and the line that defines it.
---@param key string
---@param callback function
---@param template string
---@param ... any
function callbacks.blame(key, callback, template, ...)
    local defined = debug.getinfo(callback, "S")
    local place = defined.what == "C" and "" or ("%s:%d: "):format(defined.short_src, defined.linedefined)
    error(("%s%s %s"):format(place, key, template:format(...)), 0)
end

---Raises a caught error again as it was, unless it is Lua's complaint about a yield, which names no line.
---@param problem any
---@param key? string
---@param callback? function the one that raised it
function callbacks.pass_on(problem, key, callback)
    if key and callback and type(problem) == "string" and problem:find("attempt to yield", 1, true) then
        callbacks.blame(key, callback, "must not yield")
    end
    error(problem, 0)
end

---Wraps a callback so that it cannot yield. Its own errors pass through as they are.
---@param key string what the user calls it
---@param callback function
---@return function
function callbacks.guard(key, callback)
    local function finish(ok, ...)
        if ok then
            return ...
        end
        callbacks.pass_on(..., key, callback)
    end
    return function(...)
        return finish(sealed_call(callback, ...))
    end
end

---Raises misuse about what a callback returned.
---@param key string
---@param callback function?
---@param value any
---@param expected string
---@return any # never, so that it can end an expression
function callbacks.refuse(key, callback, value, expected)
    callbacks.blame(key, assert(callback), "must return %s, not %s", expected, errors.show(value))
end

return callbacks
