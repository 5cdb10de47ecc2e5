-- One sample from start to end: its instance is made, solved and measured.
local games = require("gridwit.puzzle.game")
local labels = require("gridwit.tools.sweep_file.labels")
local measures = require("gridwit.tools.sweep.measures")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")
local timing = require("gridwit.tools.sweep.timing")

---@class gridwit.sweep.Sample
---@field puzzle gridwit.Puzzle
---@field rules table<string, any> Those varied, as stored.
---@field generate gridwit.GenerateOptions
---@field contender gridwit.sweep.Contender
---@field measures gridwit.sweep.Measure[]
---@field settings gridwit.SweepSettings

---What has become of a sample: its outcome, or else a reason why the whole sweep cannot go on.
---@class gridwit.sweep.Ending
---@field outcome? gridwit.SweepOutcome
---@field raised? string An error for the sweep to raise.
---@field failure? string A message for it to return, with `code`.
---@field code? string

---Is told as each stage begins, with the time that it may take. A stage above 0 is the measure in that place.
---@alias gridwit.sweep.Announce fun(stage: integer, seconds: number)

local sample = { GENERATING = -1, SOLVING = 0 }

local LONGEST_MESSAGE = 400
-- A measure may take as long as a solve, but a limit meant to cut solves short should not fail it for a hiccup.
local LEAST_MEASURE_SECONDS = 1

---@param job gridwit.sweep.Sample
---@param instance any
---@param result gridwit.Result
---@param announce gridwit.sweep.Announce
---@return table<string, number|boolean>
local function take_measures(job, instance, result, announce)
    local values = {}
    for place, measure in ipairs(job.measures) do
        announce(place, math.max(job.settings.time_limit, LEAST_MEASURE_SECONDS))
        values[measure.name] = measures.take(measure, games.of(job.puzzle).input:copy(instance), result, job.puzzle)
    end
    return values
end

---@param job gridwit.sweep.Sample
---@param announce gridwit.sweep.Announce
---@return gridwit.SweepOutcome
local function go_through(job, announce)
    local settings = job.settings
    announce(sample.GENERATING, settings.generate_limit)
    -- Users' code then draws the same numbers for a sample, whatever ran before it.
    math.randomseed(job.generate.seed)
    local instance, message = job.puzzle:generate(job.generate)
    if not instance then
        return { status = "unmet", message = message }
    end
    local trial, result_of = job.contender.prepare(job.puzzle, instance, settings)
    local allowed = settings.time_limit + job.contender.grace
    announce(sample.SOLVING, allowed)
    local outcome = timing.measure(trial, settings, function()
        announce(sample.SOLVING, settings.min_time + timing.FEWEST_BATCHES * allowed)
    end)
    if #job.measures > 0 and shape.FINISHED[outcome.status] then
        outcome.measures = take_measures(job, instance, result_of(outcome), announce)
    end
    return outcome
end

---@param job gridwit.sweep.Sample
---@param stage integer a measure's
---@param problem string
---@return gridwit.sweep.Ending
function sample.failed_measure(job, stage, problem)
    local parameters = tables.overlay(job.generate, job.rules)
    parameters.generator = nil
    return { raised = measures.blame(job.measures[stage], problem, labels.parameters(parameters)) }
end

---A contender's own error is its row. One in the puzzle's rules or in a measure ends the sweep.
---@param job gridwit.sweep.Sample
---@param stage integer
---@param problem any
---@return gridwit.sweep.Ending
local function ending_of_error(job, stage, problem)
    if stage > sample.SOLVING then
        return sample.failed_measure(job, stage, tostring(problem))
    elseif type(problem) == "table" and problem.failure then
        return { failure = problem.failure, code = "io" }
    elseif problem == "not enough memory" then
        return { outcome = { status = "stopped", reason = "memory" } }
    elseif stage == sample.GENERATING or not job.contender.digest then
        return { raised = tostring(problem) }
    end
    return { outcome = { status = "error", message = tostring(problem) } }
end

---@param job gridwit.sweep.Sample
---@param announce gridwit.sweep.Announce
---@return gridwit.sweep.Ending
function sample.run(job, announce)
    local reached = sample.GENERATING
    local ok, outcome = pcall(go_through, job, function(stage, seconds)
        reached = stage
        announce(stage, seconds)
    end)
    local ending = ok and { outcome = outcome } or ending_of_error(job, reached, outcome)
    if ending.outcome and ending.outcome.message then
        ending.outcome.message = labels.printable(ending.outcome.message, LONGEST_MESSAGE)
    end
    return ending
end

return sample
