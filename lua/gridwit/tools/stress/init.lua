-- gridwit.stress: hunts for an input on which a program is wrong, shrinks it, and names the likely mistake.
local cases = require("gridwit.cases")
local contestant = require("gridwit.tools.stress.contestant")
local core = require("gridwit.core")
local diagnose = require("gridwit.tools.stress.diagnose")
local errors = require("gridwit.support.errors")
local fresh = require("gridwit.cases.fresh")
local hacks = require("gridwit.tools.stress.hacks")
local hunt = require("gridwit.cases.hunt")
local programs = require("gridwit.support.program")
local schema = require("gridwit.support.schema")
local shrink = require("gridwit.cases.shrink")
local streams = require("gridwit.cases.streams")
local summary = require("gridwit.tools.stress.summary")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

local now = core.system.wall_seconds

---@class gridwit.StressOptions: gridwit.ToolOptions
---@field command string[]|fun(input: string, instance: gridwit.Instance): any A program's words, or its stand-in.
---@field seed? integer Default 1.
---@field budget? number Seconds to hunt for. Default 30. What follows may take as long again, or 10 s.
---@field run_time? number Seconds that one run may take. Default 2.
---@field run_memory? number Megabytes that one run may hold. Default 512.
---@field out? string The folder of earlier failures, where a new one is saved. Without it no file is touched.
---@field jobs? integer Runs at once. Default: all cores.
---@field progress? fun(stage: gridwit.Stage, seconds: number, allowed: number, runs: integer) Called often.

---`tostring` gives the report that the command prints. The fields from `input` on are absent for AC.
---@class gridwit.StressResult
---@field verdict gridwit.Verdict
---@field seed integer
---@field runs integer Of the program, in all stages.
---@field seconds number
---@field skipped integer Inputs left out because the reference solver took too long.
---@field unusable string[] Files in `out` that are not legal input for this puzzle.
---@field wall_seconds number Of the failing run; for AC, the most of any run. So too the next two.
---@field cpu_seconds number
---@field memory_bytes? integer Not known for a function.
---@field input string
---@field instance gridwit.Instance
---@field size string Such as "3x3" or "5 blocks".
---@field expected string
---@field solution? string[] Moves that reach the expected answer.
---@field stdout string
---@field stderr string
---@field reason? string Unless WA: what happened, in words.
---@field found { input: string, size: string, origin: string, run: integer } The failure before it was shrunk.
---@field finished boolean Whether shrinking went on until no row, column, block or tile could go.
---@field mistake? gridwit.Diagnosis
---@field saved? { input: string, output: string } Paths.

local stress = {}

local DEFAULTS = { seed = 1, budget = 30, run_time = 2, run_memory = 512 }
local LEAST_SHRINK_SECONDS, DIAGNOSIS_SHARE, REPORT_SECONDS = 10, 0.25, 0.3
local LEAST_SOLVE_SECONDS, SOLVE_SHARE = 0.5, 0.05
local TLE_MARGIN = 1.5 -- A TLE is shrunk against a longer limit, or it would end on the border and pass when run again.

local result_type = { __name = "gridwit.stress", __tostring = summary.render }

---@type gridwit.Check
local function check_amount(value, name)
    if schema.number(0)(value, name) == 0 then
        schema.refuse(value, name, "above 0")
    end
    return value
end

local check_options = tool.options({
    command = function(value, name)
        return type(value) == "function" and value or programs.check_argv(value, name)
    end,
    seed = schema.integer(),
    budget = check_amount,
    run_time = check_amount,
    run_memory = check_amount,
    out = tool.check_path,
    jobs = schema.integer(1, 256),
    progress = schema.callback,
}, { "command" }, DEFAULTS)

---@class gridwit.StressRun
---@field options gridwit.StressOptions with defaults filled in
---@field space gridwit.Cases
---@field program gridwit.Contestant
---@field stage_began number
---@field deadline number of the stage
local Run = {}
Run.__index = Run

---@param options gridwit.StressOptions
---@param puzzle gridwit.Puzzle
---@return gridwit.StressRun
local function new_run(options, puzzle)
    local limits = { time_limit = options.run_time, memory_limit = options.run_memory * 2 ^ 20 }
    local program = contestant.new(options.command, limits, options.jobs or math.min(256, core.system.cores()))
    local run = setmetatable({ options = options, program = program }, Run)
    run.space = cases.new(puzzle, function()
        return math.max(LEAST_SOLVE_SECONDS, math.min(SOLVE_SHARE * options.budget, run.deadline - now()))
    end)
    function program.tick()
        if options.progress then
            options.progress(program.stage, now() - run.stage_began, run.deadline - run.stage_began, program.runs)
        end
    end
    return run
end

---@param stage gridwit.Stage
---@param seconds number
---@param margin? number what the time limit of a run is multiplied by
function Run:begin(stage, seconds, margin)
    self.program.limits.time_limit = self.options.run_time * (margin or 1)
    self.program.stage, self.stage_began, self.deadline = stage, now(), now() + seconds
    -- The hunt lets its last runs end, or a budget shorter than the time limit could never show a TLE.
    self.program.cutoff = stage == "hunting" and math.huge or self.deadline
end

---@param trial gridwit.Trial
---@return boolean
local function fails(trial)
    return trial.verdict ~= "AC"
end

---Earlier failures are all tried, whatever the budget: a verdict that ignored one would mislead.
---@param earlier gridwit.Case[]
---@return gridwit.Trial?
function Run:hunt(earlier)
    local source = fresh.new(self.space, core.random.new(self.options.seed))
    for _, case in ipairs(earlier) do
        source:adopt(case)
    end
    local program = self.program
    local failure = program:first(streams.of(earlier), fails, math.huge)
    if failure then
        return failure
    end
    local stream = hunt.stream(source, program)
    return program:first(stream, fails, self.deadline)
        or program.runs == 0 and program:first(streams.limit(10, stream), fails, now() + 1)
        or nil
end

---@param failure gridwit.Trial
---@return gridwit.Shrinker shrinker
---@return gridwit.Diagnosis? diagnosis
function Run:investigate(failure)
    local options, program = self.options, self.program
    local seconds = math.max(options.budget, LEAST_SHRINK_SECONDS) - REPORT_SECONDS
    local over, shrinker = now() + seconds, shrink(self.space, program, failure, options.seed)
    local margin = failure.verdict == "TLE" and TLE_MARGIN or 1
    self:begin("shrinking", seconds * (1 - DIAGNOSIS_SHARE), margin)
    shrinker:run(self.deadline)
    self:begin("diagnosing", math.min(over - now(), shrinker.finished and seconds or seconds * DIAGNOSIS_SHARE))
    local diagnosis = diagnose(self.space, program, shrinker.best, options.seed, self.deadline)
    if not shrinker.finished and not diagnosis then
        self:begin("shrinking", over - now(), margin)
        shrinker:settle(self.deadline)
    end
    return shrinker, diagnosis
end

---@param failure gridwit.Trial
---@return table # the fields of the result
function Run:describe(failure)
    local space, first = self.space, failure.case
    local shrinker, diagnosis = self:investigate(failure)
    local case = shrinker.best.case
    local reasons = {
        TLE = ("ran past the limit of %g s"):format(self.options.run_time),
        MLE = ("held more than the limit of %g MB"):format(self.options.run_memory),
    }
    return tables.overlay(shrinker.best.run, {
        verdict = failure.verdict,
        reason = reasons[failure.verdict],
        input = case.input,
        instance = case.instance,
        size = space:describe(case),
        expected = case.expected,
        solution = assert(space.puzzle:solve(case.instance, { solution = true })).solution,
        found = { input = first.input, size = space:describe(first), origin = first.origin, run = failure.number },
        finished = shrinker.finished,
        mistake = diagnosis,
    })
end

---@param folder string
---@param result gridwit.StressResult
---@return gridwit.StressResult? result
---@return string? message
---@return gridwit.Detail? detail
local function save(folder, result)
    local stem, message, detail = hacks.save(folder, result.input, result.expected .. "\n")
    if not stem then
        return nil, message, tables.overlay(detail, { result = result })
    end
    result.saved = { input = stem .. ".in", output = stem .. ".out" }
    return result
end

---@return gridwit.StressResult? result
---@return string? message
---@return gridwit.Detail? detail
function Run:complete()
    local options, program, began = self.options, self.program, now()
    self:begin("hunting", options.budget)
    local earlier, unusable = {}, {}
    if options.out then
        earlier, unusable = hacks.load(options.out, self.space)
    end
    local failure = self:hunt(earlier)
    if not failure and program.broken then
        return nil, program.broken.message, program.broken.detail
    elseif program.runs == 0 then
        return errors.failure("unmet", "no input within the judge's limits could be made and solved in time")
    end
    local result = failure and self:describe(failure) or tables.overlay(program.peak, { verdict = "AC" })
    result.seed, result.runs, result.seconds = options.seed, program.runs, now() - began
    result.skipped, result.unusable = self.space.too_slow.count, unusable
    setmetatable(result, result_type)
    if failure and options.out then
        return save(options.out, result)
    end
    return result
end

---Fails if the command cannot be started, or if a failure cannot be saved; `detail.result` then still describes it.
---@param options gridwit.StressOptions
---@return gridwit.StressResult? result
---@return string? message
---@return gridwit.Detail? detail
function stress.run(options)
    local checked, puzzle = check_options(options)
    local obstacle = checked.out and hacks.obstacle(checked.out)
    if obstacle then
        return errors.failure("io", "cannot save into %s: %s is not a folder", checked.out, obstacle)
    end
    return new_run(checked, puzzle):complete()
end

return stress
