-- Runs a user's function within limits of time, memory and work, by looking in on it every so many instructions.
local errors = require("gridwit.support.errors")
local system = require("gridwit.core").system

---@class gridwit.CallLimits
---@field seconds? number
---@field clock? fun(): number What the seconds are counted on. By default the wall clock.
---@field bytes? number More than Lua held before.
---@field instructions? number

---@class gridwit.LimitedCall
---@field stopped? "time"|"memory" Too many instructions count as time.
---@field instructions integer Rounded down.
---@field ok boolean If not, and it was not stopped, the first value is its error.
---@field [integer] any The first two values that it returned.

local CHECK_EVERY = 1000
local MAIN_THREAD = debug.getregistry()[_VERSION == "Lua 5.4" and 1 or 3]

---@param limits gridwit.CallLimits
---@param callback function which cannot yield
---@param ... any
---@return gridwit.LimitedCall
return function(limits, callback, ...)
    local clock, call = limits.clock or system.wall_seconds, { instructions = 0 }
    local deadline = limits.seconds and clock() + limits.seconds
    local kilobytes = limits.bytes and collectgarbage("count") + limits.bytes / 1024
    local thread, standing = coroutine.create(system.sealed_call), debug.gethook(MAIN_THREAD)
    local function stop()
        error("stopped", 0)
    end
    debug.sethook(thread, function()
        call.instructions = call.instructions + CHECK_EVERY
        if call.instructions > (limits.instructions or math.huge) or deadline and clock() > deadline then
            call.stopped = "time"
        elseif
            kilobytes
            and collectgarbage("count") > kilobytes
            and collectgarbage()
            and collectgarbage("count") > kilobytes
        then
            call.stopped = "memory"
        end
        -- Ctrl-C sets a hook on the main thread, which would not reach this one. It fires once that goes on.
        if call.stopped or debug.gethook(MAIN_THREAD) ~= standing then
            debug.sethook(thread, stop, "", 1) -- At every instruction from now on, so that no pcall can hold out.
        end
    end, "", CHECK_EVERY)
    local resumed
    resumed, call.ok, call[1], call[2] = coroutine.resume(thread, callback, ...)
    if not resumed then
        call.ok, call[1] = false, call.ok
    elseif not call.ok and errors.is_interrupt(call[1]) then
        error(call[1], 0)
    end
    return call
end
