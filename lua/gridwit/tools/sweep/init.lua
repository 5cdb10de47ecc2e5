-- gridwit.sweep: times or measures every combination of sizes, rules, generator options and contenders.
--
--   this process ── a worker for each job ── a process for each timed sample, or batch of untimed ones
--
-- Only this process writes the file. Workers are forked once, so each sample starts from the same state, and at the
-- same cost, however many rows have piled up here.
local agreement = require("gridwit.tools.sweep.agreement")
local batch = require("gridwit.tools.sweep.batch")
local check_options = require("gridwit.tools.sweep.options").check
local errors = require("gridwit.support.errors")
local format = require("gridwit.tools.sweep.format")
local grid = require("gridwit.tools.sweep.grid")
local journal = require("gridwit.tools.sweep.journal")
local machine = require("gridwit.tools.sweep.machine")
local plans = require("gridwit.tools.sweep.plan")
local pool = require("gridwit.tools.sweep.pool")
local tables = require("gridwit.support.tables")

---@class gridwit.Sweep
---@field header gridwit.SweepHeader
---@field rows gridwit.SweepRow[] In the order planned, whichever run made them.
---@field resumed integer How many of them the file already held.
---@field disagreements gridwit.Disagreement[]

---@class gridwit.SweepRun
---@field options gridwit.SweepOptions
---@field plan gridwit.SweepPlan
---@field file? gridwit.sweep.Journal
---@field machine? gridwit.Machine If this is not the one that the header names.
---@field rows table<string, gridwit.SweepRow> By their task's key.

local sweep = {}

local LARGEST_BATCH = 4096

---@param run gridwit.SweepRun
---@param task gridwit.SweepTask
---@param outcome gridwit.SweepOutcome which becomes the row
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function record(run, task, outcome)
    local row, job = outcome --[[@as gridwit.SweepRow]], run.plan.sample(task)
    row.rules, row.generate, row.machine = tables.copy(job.rules), tables.copy(job.generate), tables.copy(run.machine)
    row.contender, row.sample = task.contender, task.sample
    row.wall_seconds, row.cpu_seconds = row.wall_seconds or 0, row.cpu_seconds or 0
    run.rows[task.key] = row
    if run.file then
        return run.file:append(format.row_line(row))
    end
    return true
end

---@param run gridwit.SweepRun
---@param tasks gridwit.SweepTask[] those still to do
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function carry_out(run, tasks)
    local total, progress = #run.plan.tasks, run.options.progress or function() end
    local workers <close> = pool.new(#tasks, run.options.jobs, run.options.untimed and LARGEST_BATCH or 1, function(jobs)
        return batch.run(jobs, function(job)
            return run.plan.sample(tasks[job])
        end)
    end)
    local done = total - #tasks
    progress(done, total)
    while done < total do
        local jobs, reply = workers:next()
        for place, job in ipairs(jobs) do
            local ok, message, detail = record(run, tasks[job], reply.outcomes[place])
            if not ok then
                return nil, message, detail
            end
            done = done + 1
            progress(done, total, run.rows[tasks[job].key])
        end
        if reply.raised then
            error(reply.raised, 0)
        elseif reply.failure then
            return errors.failure(reply.code, "%s", reply.failure)
        end
    end
    return true
end

---@param run gridwit.SweepRun
---@param header gridwit.SweepHeader
---@return gridwit.Sweep? sweep
---@return string? message
---@return gridwit.Detail? detail
local function complete(run, header)
    for _, row in ipairs(run.file and run.file.rows or {}) do
        local key = grid.row_key(row)
        run.rows[key] = run.rows[key] or row
    end
    local remaining = tables.filter(run.plan.tasks, function(task)
        return not run.rows[task.key]
    end)
    local ok, message, detail = carry_out(run, remaining)
    if not ok then
        return nil, message, detail
    end
    local rows = tables.map(run.plan.tasks, function(task)
        return run.rows[task.key]
    end)
    return { header = header, rows = rows, resumed = #rows - #remaining, disagreements = agreement.find(rows) }
end

---@param options gridwit.SweepOptions
---@return gridwit.Sweep? sweep
---@return string? message
---@return gridwit.Detail? detail
function sweep.run(options)
    local puzzle
    options, puzzle = check_options(options)
    local plan, message, detail = plans.make(puzzle, options)
    if not plan then
        return nil, message, detail
    end
    local here, run = machine.here(), { options = options, plan = plan, rows = {} }
    local header = tables.overlay(here, {
        format = format.VERSION,
        started = os.date("!%Y-%m-%dT%H:%M:%SZ"),
        shard = tables.copy(options.shard),
        sweep = plan.description,
    })
    if not options.out then
        return complete(run, header)
    end
    local file <close>, refusal, why = journal.open(options.out, header)
    if not file then
        return nil, refusal, why
    end
    run.file, run.machine = file, machine.describe(file.header) ~= machine.describe(here) and here or nil
    return complete(run, file.header)
end

return sweep
