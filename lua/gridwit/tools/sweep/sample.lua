-- Runs one sample in a process of its own, so that it can be killed and leaves no trace on the next.
local channel = require("gridwit.tools.sweep.channel")
local labels = require("gridwit.tools.sweep.labels")
local system = require("gridwit.core").system
local timing = require("gridwit.tools.sweep.timing")

---@class gridwit.sweep.Sample
---@field puzzle gridwit.Puzzle
---@field generate gridwit.GenerateOptions
---@field contender gridwit.sweep.Contender
---@field settings gridwit.SweepSettings

---The child announces each stage, with the time that it may take.
---@class gridwit.sweep.Stage
---@field name "generating"|"solving"
---@field seconds? number Absent if there is no limit.
---@field wall number The clocks as it began.
---@field cpu number

local sample = {}

local LONGEST_MESSAGE = 400

---@param job gridwit.sweep.Sample
---@param announce fun(name: string, seconds: number)
---@return gridwit.SweepOutcome
local function generate_and_time(job, announce)
    local settings = job.settings
    announce("generating", settings.generate_limit)
    local instance, message = job.puzzle:generate(job.generate)
    if not instance then
        return { status = "unmet", message = message }
    end
    local trial = job.contender.prepare(job.puzzle, instance, settings)
    local allowed = settings.time_limit + job.contender.grace
    announce("solving", allowed)
    return timing.measure(trial, settings, function()
        announce("solving", settings.min_time + timing.FEWEST_BATCHES * allowed)
    end)
end

---A contender's own error is its row. One in the puzzle's rules ends the sweep.
---@param problem any
---@param is_contenders boolean
---@return gridwit.sweep.Reply
local function reply_to_error(problem, is_contenders)
    if type(problem) == "table" and problem.failure then
        return { failure = problem.failure, code = "io" }
    elseif problem == "not enough memory" then
        return { outcome = { status = "stopped", reason = "memory" } }
    elseif not is_contenders then
        return { raised = tostring(problem) }
    end
    return { outcome = { status = "error", message = tostring(problem) } }
end

---@param job gridwit.sweep.Sample
---@param parent gridwit.sweep.Channel
local function run_child(job, parent)
    -- The real one could close the Lua state, and so run the finalizers of the process that this is a copy of.
    rawset(os, "exit", function()
        error("os.exit was called", 2)
    end)
    local is_contenders = false
    local ok, outcome = pcall(generate_and_time, job, function(name, seconds)
        is_contenders = name == "solving" and job.contender.digest ~= nil
        local limit = seconds < math.huge and seconds or nil
        parent:send({
            stage = { name = name, seconds = limit, wall = system.wall_seconds(), cpu = system.cpu_seconds() },
        })
    end)
    local reply = ok and { outcome = outcome } or reply_to_error(outcome, is_contenders)
    if reply.outcome and reply.outcome.message then
        reply.outcome.message = labels.printable(reply.outcome.message, LONGEST_MESSAGE)
    end
    parent:send(reply)
end

---@param stage gridwit.sweep.Stage
---@param late boolean false if the child died by itself
---@param ending gridwit.WorkerEnding
---@return gridwit.SweepOutcome
local function cut_short(stage, late, ending)
    if stage.name == "generating" then
        local why = late and ("ran past its limit of %g s"):format(stage.seconds) or ending.how
        return { status = late and "unmet" or "crashed", message = "the generator " .. why }
    end
    return {
        status = late and "stopped" or "crashed",
        reason = late and "time" or nil,
        message = not late and "the contender " .. ending.how or nil,
        wall_seconds = system.wall_seconds() - stage.wall,
        cpu_seconds = math.max(0, ending.cpu_seconds - stage.cpu),
    }
end

---@param job gridwit.sweep.Sample
---@return gridwit.sweep.Reply reply
---@return boolean? killed by someone else
local function attempt(job)
    local child <close>, problem = channel.start(function(parent)
        run_child(job, parent)
    end)
    if not child then
        return { failure = problem, code = "unmet" }
    end
    local stage = { name = "generating", wall = 0, cpu = 0 }
    local message, why_not = child:receive()
    while message and message.stage do
        stage = message.stage
        message, why_not = child:receive(stage.seconds)
    end
    if message then
        return message
    end
    local ending = child.link:stop()
    return { outcome = cut_short(stage, why_not == "late", ending) }, why_not == "gone" and ending.killed
end

---A scheduler that ends a job signals its processes in no set order. So a child that was killed from outside gets a
---second try, lest the end of the job be recorded as the contender's crash.
---@param job gridwit.sweep.Sample
---@return gridwit.sweep.Reply
function sample.run(job)
    local reply, killed = attempt(job)
    return killed and attempt(job) or reply
end

return sample
