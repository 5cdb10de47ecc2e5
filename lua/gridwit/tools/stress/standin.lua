-- Runs a Lua function as if it were a program.
local errors = require("gridwit.support.errors")
local system = require("gridwit.core").system

local standin = {}

local CHECK_EVERY = 20000 -- instructions
local MAIN_THREAD = debug.getregistry()[1]

---Stops a coroutine at the deadline, and on Ctrl-C, whose hook is set on the main thread and would not reach it.
---@param thread thread
---@param deadline number on the processor's clock
local function watch(thread, deadline)
    local standing = debug.gethook(MAIN_THREAD)
    local function stop()
        error("stopped", 0)
    end
    debug.sethook(thread, function()
        if system.cpu_seconds() > deadline or debug.gethook(MAIN_THREAD) ~= standing then
            -- At every instruction from now on, so that no pcall can hold out.
            debug.sethook(thread, stop, "", 1)
        end
    end, "", CHECK_EVERY)
end

---An error is the verdict RE. Memory is neither measured nor limited.
---@param solver fun(input: string, instance: gridwit.Instance): any
---@param case gridwit.Case
---@param time_limit number
---@return gridwit.Run
function standin.run(solver, case, time_limit)
    local instance = case.instance --[[@as gridwit.Board]]
    local wall, cpu = system.wall_seconds(), system.cpu_seconds()
    local thread = coroutine.create(system.sealed_call)
    watch(thread, cpu + time_limit)
    local _, ok, output = coroutine.resume(thread, solver, case.input, instance.copy and instance:copy() or instance)
    if not ok and errors.is_interrupt(output) then
        error(output, 0)
    end
    ---@type gridwit.Run
    local run = {
        verdict = "OK",
        stdout = ok and output ~= nil and tostring(output) or "",
        stderr = "",
        wall_seconds = system.wall_seconds() - wall,
        cpu_seconds = system.cpu_seconds() - cpu,
    }
    if run.cpu_seconds > time_limit then
        run.verdict, run.reason = "TLE", "ran out of time"
    elseif not ok then
        run.verdict, run.reason, run.stderr = "RE", "raised an error", tostring(output)
    end
    return run
end

return standin
