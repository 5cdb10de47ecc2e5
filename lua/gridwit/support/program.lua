-- Runs other people's programs under a judge's limits, with no shell. It is not a sandbox.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local native = require("gridwit.core").program
local schema = require("gridwit.support.schema")

---@class gridwit.RunLimits
---@field time_limit? number Seconds spent computing or asleep. Waiting for a busy machine's cores is not counted.
---@field memory_limit? number Bytes resident, over the program and its children.
---@field folder? string Where it runs and keeps its temporary files. Default: as gridwit itself.

---@class gridwit.Run
---@field verdict "OK"|"TLE"|"MLE"|"RE"
---@field reason? string Unless OK: what happened, in words.
---@field stdout string
---@field stderr string Past 64 KiB, only its two ends.
---@field wall_seconds number
---@field cpu_seconds number
---@field memory_bytes? integer The peak.
---@field has_read? boolean Whether it read any of its input.
---@field exit_code? integer
---@field signal? integer

local program = {}

local UNLIMITED = 1 << 60
local check_words = schema.list(schema.string, 1)
local check_limits =
    schema.options({ time_limit = schema.number(0), memory_limit = schema.number(0), folder = schema.string })

---A program and its arguments, or one word for a program that takes none.
---@type gridwit.Check
function program.check_argv(value, name)
    local argv = check_words(type(value) == "string" and { value } or value, name)
    if argv[1] == "" or table.concat(argv):find("\0", 1, true) then
        errors.misuse("%s must name a program, and hold no zero byte", name)
    end
    return argv
end

---@param amount number?
---@param scale integer
---@return integer
local function whole(amount, scale)
    return math.floor(math.min((amount or math.huge) * 1.0 * scale, UNLIMITED))
end

---@param name string
---@return string
local function advice(name)
    if name:find("%s") and not files.exists(name) then
        return "; no shell is used, so give the program and each argument as separate words"
    elseif not name:find("/") and files.exists(name) then
        return ("; for the file in this folder, write ./%s"):format(name)
    elseif files.exists(name) and not files.is_folder(name) then
        return "; compile it, or put its interpreter in front"
    end
    return ""
end

---@param report gridwit.core.Report
---@return string verdict
---@return string? reason
local function judge(report)
    if report.ending == "time" then
        return "TLE", "ran out of time"
    elseif report.ending == "memory" then
        return "MLE", "ran out of memory"
    elseif report.ending == "flooded" then
        return "RE", ("was stopped for flooding %s"):format(report.code == 1 and "stdout" or "stderr")
    elseif report.ending == "signalled" then
        return "RE", ("was killed by signal %d (%s)"):format(report.code, report.meaning)
    elseif report.code ~= 0 then
        return "RE", ("exited with code %d"):format(report.code)
    end
    return "OK"
end

---Starts a program and returns at once. Hold the result in a to-be-closed variable.
---@param argv string[] already checked
---@param input string
---@param limits gridwit.RunLimits
---@return gridwit.core.Run? started
---@return string? message
---@return gridwit.Detail? detail
function program.start(argv, input, limits)
    local microseconds, bytes = whole(limits.time_limit, 1000000), whole(limits.memory_limit, 1)
    local started, problem = native.start(argv, input, microseconds, bytes, limits.folder)
    if not started then
        local message = ("cannot start %s through %s"):format(errors.show(argv[1]), problem)
        return nil, message, { code = "io", midway = true }
    end
    return started
end

program.await = native.await

---What a program did, once `await` has said that it ended.
---@param started gridwit.core.Run
---@param argv string[] for messages
---@return gridwit.Run? run
---@return string? message
---@return gridwit.Detail? detail
function program.finish(started, argv)
    local report = started:finish()
    if report.ending == "unstarted" then
        return errors.failure("io", "cannot start %s: %s%s", errors.show(argv[1]), report.meaning, advice(argv[1]))
    elseif report.ending == "abandoned" then
        return errors.failure("io", "the process that watched over %s was killed", errors.show(argv[1]))
    end
    local verdict, reason = judge(report)
    return {
        verdict = verdict,
        reason = reason,
        stdout = report.stdout,
        stderr = report.stderr,
        wall_seconds = report.wall_seconds,
        cpu_seconds = report.cpu_seconds,
        memory_bytes = report.memory_bytes,
        has_read = report.has_read,
        exit_code = report.ending == "exited" and report.code or nil,
        signal = report.ending == "signalled" and report.code or nil,
    }
end

---Runs a program to its end. However this returns or raises, nothing that the program started is left running.
---@param argv string[]
---@param input string its stdin
---@param limits? gridwit.RunLimits none by default
---@return gridwit.Run? run
---@return string? message
---@return gridwit.Detail? detail
function program.run(argv, input, limits)
    argv = program.check_argv(argv, "command")
    local started <close>, message, detail = program.start(argv, schema.string(input, "input"), check_limits(limits))
    if not started then
        return nil, message, detail
    end
    program.await({ started }, math.huge)
    return program.finish(started, argv)
end

---A new private folder. It is removed when `keeper` is closed or collected, or if gridwit is killed.
---@param parent? string the usual place for temporary files by default
---@return gridwit.core.Run? keeper
---@return string path or why there is none
---@return gridwit.Detail? detail
function program.temporary_folder(parent)
    local keeper, path = native.make_temporary_folder(parent or (os.getenv("TMPDIR") or ""):match(".+") or "/tmp")
    if not keeper then
        return errors.failure("io", "cannot make a temporary folder: %s", path)
    end
    return keeper, path
end

return program
