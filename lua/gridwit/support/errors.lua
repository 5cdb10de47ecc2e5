-- The two ways to fail: misuse raises, and bad data returns `nil, message, detail`.
local errors = {}

local ROOT = debug.getinfo(1, "S").source:match("^(.*)support[/\\]errors%.lua$") or "@gridwit/"

---The folder that the module's Lua files are in, with its final slash.
errors.root = ROOT:sub(2)

---@param source string as debug.getinfo gives it
---@param folder? string within the module
---@return boolean
local function is_within(source, folder)
    local prefix = ROOT .. (folder or "")
    return source:sub(1, #prefix) == prefix
end

---Whether a function's source is one of the module's own files. Shipped experiments count as users' scripts.
---@param source string
---@return boolean
function errors.is_ours(source)
    return is_within(source) and not is_within(source, "experiments/")
end

---@return string # "file:line: " of the user's nearest call, or "" when the command line made it
local function users_line()
    for level = 3, math.maxinteger do
        local frame = debug.getinfo(level, "Sl")
        if not frame or is_within(frame.source, "cli/") then
            break
        elseif frame.currentline > 0 and not errors.is_ours(frame.source) then
            return ("%s:%d: "):format(frame.short_src, frame.currentline)
        end
    end
    return ""
end

---Raises an error that points at the user's line, however deep in the module it was noticed.
---@param template string
---@param ... any
---@return any # never, so that it can end an expression
function errors.misuse(template, ...)
    error(users_line() .. template:format(...), 0)
end

---@param code "input"|"limit"|"unmet"|"io"
---@param template string
---@param ... any
---@return nil
---@return string message
---@return gridwit.Detail detail
function errors.failure(code, template, ...)
    return nil, template:format(...), { code = code }
end

---A fault of one cell, as `admit` reports it.
---@param row integer?
---@param col integer?
---@param template string
---@param ... any
---@return nil
---@return string message
---@return gridwit.Detail detail
function errors.at_cell(row, col, template, ...)
    return nil, template:format(...), { code = "input", row = row, col = col }
end

---For generators: to go on without the answer of a solve that ran out of memory would give the seed another instance.
---@param result gridwit.Result|gridwit.Survey?
---@return any result
function errors.unless_out_of_memory(result)
    if result and result.reason == "memory" then
        error("not enough memory", 0)
    end
    return result
end

---Code that catches errors must let this one through.
---@param problem any
---@return boolean
function errors.is_interrupt(problem)
    return type(problem) == "string" and problem:find("interrupted!%f[\n\0]") ~= nil
end

---@param ok boolean
---@param ... any
---@return boolean ok
---@return any ...
local function unless_interrupted(ok, ...)
    if not ok and errors.is_interrupt(...) then
        error(..., 0)
    end
    return ok, ...
end

---As pcall, except that Ctrl-C goes through.
---@param callback function
---@param ... any
---@return boolean ok
---@return any ...
function errors.attempt(callback, ...)
    return unless_interrupted(pcall(callback, ...))
end

---A value as a message shows it: short, and with no control characters.
---@param value any
---@return string
function errors.show(value)
    local kind = type(value)
    if kind == "string" then
        local shown = #value > 40 and value:sub(1, 37):gsub("[\194-\244][\128-\191]*$", "") .. "..." or value
        return "'" .. shown:gsub("%c", "?") .. "'"
    elseif kind == "number" or kind == "boolean" or kind == "nil" then
        return tostring(value)
    end
    return "a " .. kind
end

return errors
