-- Runs a Lua function as if it were a program.
local limited = require("gridwit.support.limited")
local system = require("gridwit.core").system

local standin = {}

---An error is the verdict RE. Memory is neither measured nor limited.
---@param solver fun(input: string, instance: gridwit.Instance): any
---@param case gridwit.Case
---@param time_limit number
---@return gridwit.Run
function standin.run(solver, case, time_limit)
    local instance = case.instance --[[@as gridwit.Board]]
    local wall, cpu = system.wall_seconds(), system.cpu_seconds()
    local limits = { seconds = time_limit, clock = system.cpu_seconds }
    local call = limited(limits, solver, case.input, instance.copy and instance:copy() or instance)
    local ok, output = call.ok, call[1]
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
