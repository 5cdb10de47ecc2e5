-- gridwit.sweep: times or measures every combination of sizes, rules, generator options and contenders.
--
--   this process ── a worker for each job ── a process for each timed sample, or batch of untimed ones
--
-- Only this process writes the file. Workers are forked once, so each sample starts from the same state, and at the
-- same cost, however many rows have piled up here.
local agreement = require("gridwit.tools.sweep_file.agreement")
local batch = require("gridwit.tools.sweep.batch")
local check_options = require("gridwit.tools.sweep.options").check
local design = require("gridwit.tools.sweep_file.design")
local errors = require("gridwit.support.errors")
local format = require("gridwit.tools.sweep_file.format")
local games = require("gridwit.puzzle.game")
local journal = require("gridwit.tools.sweep.journal")
local machine = require("gridwit.tools.sweep_file.machine")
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
---@field rows table<integer, gridwit.SweepRow> By their task's place in the plan.

local sweep = {}

local LARGEST_BATCH = 4096

---@param run gridwit.SweepRun
---@param place integer
---@param outcome gridwit.SweepOutcome
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function record(run, place, outcome)
    local task = run.plan.task(place)
    local row = {
        rules = tables.copy(task.point.rules),
        generate = tables.copy(task.point.generate),
        contender = task.contender,
        sample = task.sample,
        status = outcome.status,
        answer = outcome.answer,
        wall_seconds = 0,
        cpu_seconds = 0,
        machine = tables.copy(run.machine),
    }
    row.generate.seed = design.sample_seed(run.options.seed, task.sample)
    for field, value in pairs(outcome) do
        row[field] = value
    end
    run.rows[place] = row
    if run.file then
        return run.file:append(format.row_line(row))
    end
    return true
end

---@param run gridwit.SweepRun
---@param places integer[] of the tasks still to do
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function carry_out(run, places)
    local total, progress = run.plan.count, run.options.progress or function() end
    local function sample_at(place)
        return run.plan.sample(run.plan.task(place))
    end
    local workers <close> = pool.new(
        places,
        run.options.jobs,
        run.options.untimed and LARGEST_BATCH or 1,
        function(jobs)
            return batch.run(jobs, sample_at)
        end
    )
    local done = total - #places
    progress(done, total)
    while done < total do
        local jobs, reply = workers:next()
        for index, place in ipairs(jobs) do
            local ok, message, detail = record(run, place, reply.outcomes[index])
            if not ok then
                return nil, message, detail
            end
            done = done + 1
            progress(done, total, run.rows[place])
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
    local held, remaining = design.row_index(), {}
    for _, row in ipairs(run.file and run.file.rows or {}) do
        held:add(row)
    end
    for place = 1, run.plan.count do
        run.rows[place] = held:find(run.plan.task(place))
        remaining[#remaining + 1] = not run.rows[place] and place or nil
    end
    local ok, message, detail = carry_out(run, remaining)
    if not ok then
        return nil, message, detail
    end
    local rows = run.rows
    local disagreements = agreement.find(rows, header.tolerance)
    return { header = header, rows = rows, resumed = #rows - #remaining, disagreements = disagreements }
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
        tolerance = games.of(puzzle).judge.tolerance,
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
