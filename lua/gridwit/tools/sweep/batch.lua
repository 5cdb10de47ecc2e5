-- Runs samples in a process of their own, so that they can be killed and leave no trace on the next batch.
local channel = require("gridwit.tools.sweep.channel")
local core = require("gridwit.core")
local replies = require("gridwit.tools.sweep.reply")
local sample = require("gridwit.tools.sweep.sample")

---What the child is doing. It keeps this in a shared note, since a message would cost more than a small sample.
---@class gridwit.sweep.Progress
---@field place integer In the batch.
---@field stage integer
---@field seconds number How long the stage may take.
---@field wall number The clocks as it began.
---@field cpu number

local batch = {}

local wall_seconds, cpu_seconds = core.system.wall_seconds, core.system.cpu_seconds

local PROGRESS = "jjddd"
-- No sample is begun this late into a batch, so rows reach the file soon and a crash undoes little.
local BATCH_SECONDS = 0.1
local WATCH_SECONDS = 0.02

---@param jobs integer[]
---@param sample_of fun(job: integer): gridwit.sweep.Sample
---@param note gridwit.SharedNote
---@return gridwit.sweep.Reply
local function run_child(jobs, sample_of, note)
    -- The real one could close the Lua state, and so run the finalizers of the process that this is a copy of.
    rawset(os, "exit", function()
        error("os.exit was called", 0)
    end)
    local outcomes, deadline = {}, wall_seconds() + BATCH_SECONDS
    local function announce(stage, seconds)
        -- Only untimed samples come second in a batch, and reading the CPU clock would slow them.
        local cpu = #outcomes == 0 and cpu_seconds() or 0
        note:write(PROGRESS:pack(#outcomes + 1, stage, seconds, wall_seconds(), cpu))
    end
    local ending
    repeat
        ending = sample.run(sample_of(jobs[#outcomes + 1]), announce)
        outcomes[#outcomes + 1] = ending.outcome
    until not ending.outcome or #outcomes == #jobs or wall_seconds() > deadline
    announce(sample.SOLVING, math.huge)
    return { outcomes = outcomes, raised = ending.raised, failure = ending.failure, code = ending.code }
end

---@param note gridwit.SharedNote
---@return gridwit.sweep.Progress
local function progress_in(note)
    local place, stage, seconds, wall, cpu = PROGRESS:unpack(note:read())
    return { place = place, stage = stage, seconds = seconds, wall = wall, cpu = cpu }
end

---@param child gridwit.sweep.Channel
---@param note gridwit.SharedNote
---@return string? reply
---@return gridwit.sweep.Progress? stuck_at
---@return boolean? late false if the child died by itself
local function watch(child, note)
    while true do
        local reply, why_not = child:receive(WATCH_SECONDS)
        local now = wall_seconds()
        local progress = progress_in(note)
        if reply then
            return reply
        elseif why_not == "gone" or now > progress.wall + progress.seconds then
            return nil, progress, why_not == "late"
        end
    end
end

---@param job gridwit.sweep.Sample
---@param progress gridwit.sweep.Progress
---@param late? boolean
---@param ending gridwit.WorkerEnding
---@return gridwit.sweep.Reply
local function cut_short(job, progress, late, ending)
    local why = late and ("ran past its limit of %g s"):format(progress.seconds) or ending.how
    if progress.stage > sample.SOLVING then
        return sample.failed_measure(job, progress.stage, "the measure " .. why) --[[@as gridwit.sweep.Reply]]
    end
    local outcome = { status = late and "unmet" or "crashed", message = "the generator " .. why }
    if progress.stage == sample.SOLVING then
        local is_timed = not job.settings.untimed
        outcome = {
            status = late and "stopped" or "crashed",
            reason = late and "time" or nil,
            message = not late and "the contender " .. why or nil,
            wall_seconds = is_timed and wall_seconds() - progress.wall or nil,
            cpu_seconds = is_timed and math.max(0, ending.cpu_seconds - progress.cpu) or nil,
        }
    end
    return { outcomes = { outcome } }
end

---@param jobs integer[]
---@param sample_of fun(job: integer): gridwit.sweep.Sample
---@return string reply
---@return boolean? killed by someone else
local function attempt(jobs, sample_of)
    local note <close>, shortage = core.shared_note.new()
    if not note then
        return replies.encode({ failure = "cannot start a worker process: " .. shortage, code = "unmet" })
    end
    note:write(PROGRESS:pack(1, sample.GENERATING, math.huge, 0, 0))
    local child <close>, problem = channel.start(function(parent)
        parent:send(replies.encode(run_child(jobs, sample_of, note)))
    end)
    if not child then
        return replies.encode({ failure = problem, code = "unmet" })
    end
    local reply, progress, late = watch(child, note)
    if not progress then
        return assert(reply)
    end
    local ending = child.link:stop()
    progress.place = math.min(progress.place, #jobs)
    local cut = cut_short(sample_of(jobs[progress.place]), progress, late, ending)
    if cut.raised and progress.place > 1 then -- The rows before it are saved first, and it comes up again.
        return attempt({ table.unpack(jobs, 1, progress.place - 1) }, sample_of)
    end
    return replies.encode(cut, progress.place), not late and ending.killed
end

---A scheduler that ends a job signals its processes in no set order. So a child that was killed from outside gets a
---second try, lest the end of the job be recorded as the contender's crash.
---@param jobs integer[] at least one
---@param sample_of fun(job: integer): gridwit.sweep.Sample
---@return string # an encoded reply
function batch.run(jobs, sample_of)
    local reply, killed = attempt(jobs, sample_of)
    return killed and attempt(jobs, sample_of) or reply
end

return batch
