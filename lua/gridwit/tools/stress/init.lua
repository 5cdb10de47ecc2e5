-- gridwit.stress: hunts for an input on which a program is wrong, shrinks it, and names the likely mistake.
local cases = require("gridwit.cases")
local contestant = require("gridwit.tools.stress.contestant")
local core = require("gridwit.core")
local diagnose = require("gridwit.tools.stress.diagnose")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local hacks = require("gridwit.tools.stress.hacks")
local hints = require("gridwit.tools.stress.hints")
local hunt = require("gridwit.cases.hunt")
local limits = require("gridwit.tools.stress.limits")
local objections = require("gridwit.tools.stress.objections")
local programs = require("gridwit.support.program")
local sampler = require("gridwit.cases.sampler")
local schema = require("gridwit.support.schema")
local shrink = require("gridwit.cases.shrink")
local streams = require("gridwit.cases.streams")
local submission = require("gridwit.tools.stress.submission")
local summary = require("gridwit.tools.stress.summary")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

local now = core.system.wall_seconds

local stress = {}

local DEFAULTS = { seed = 1, budget = 30 }
local LEAST_SHRINK_SECONDS, DIAGNOSIS_SHARE, REPORT_SECONDS = 10, 0.25, 0.3
local LEAST_SOLVE_SECONDS, SOLVE_SHARE = 0.5, 0.05
local TLE_MARGIN = 1.5 -- A TLE is shrunk against a longer limit, or it would end on the border and pass when run again.

local result_type = { __name = "gridwit.stress", __tostring = summary.render }

local check_options = tool.options({
    command = function(value, name)
        return type(value) == "function" and value or programs.check_argv(value, name)
    end,
    source = tool.check_path,
    seed = schema.integer(),
    budget = schema.positive,
    run_time = schema.positive,
    run_memory = schema.positive,
    out = tool.check_path,
    jobs = schema.integer(1, 256),
    progress = schema.callback,
}, {}, DEFAULTS)

---@class gridwit.StressRun
---@field options gridwit.StressOptions with defaults filled in
---@field limits gridwit.JudgeLimits
---@field source? gridwit.Submission
---@field space gridwit.Cases
---@field program gridwit.Contestant
---@field stage_began number
---@field deadline number of the stage
local Run = {}
Run.__index = Run

---@param options gridwit.StressOptions
---@param game gridwit.Game
---@param language? string of the source
---@return gridwit.JudgeLimits
local function run_limits(options, game, language)
    local usual = language and limits.of(game, language) or limits.DEFAULT
    if options.run_time and options.run_memory then
        usual = tables.overlay(usual, { about = "the limits that you gave", guessed = false })
    elseif options.run_time or options.run_memory then
        usual = tables.overlay(usual, { about = usual.about .. ", as you changed them" })
    end
    return tables.overlay(usual, { seconds = options.run_time, megabytes = options.run_memory })
end

---@param options gridwit.StressOptions
---@param game gridwit.Game
---@param allowed gridwit.JudgeLimits
---@param source? gridwit.Submission
---@return gridwit.Contestant
local function new_contestant(options, game, allowed, source)
    local megabytes = allowed.megabytes + (source and source.language.runtime_megabytes or 0)
    local program = contestant.new(
        assert(source and source.command or options.command),
        { time_limit = allowed.seconds, memory_limit = megabytes * 2 ^ 20, folder = source and source.folder },
        options.jobs or math.min(256, core.system.cores())
    )
    program.out_of_memory = source and source.language.out_of_memory
    local prints_for_itself = type(program.command) == "table" and not (source and source.function_name)
    if limits.site(game).minds_layout and prints_for_itself then
        program.layout = source and "judged" or "noted"
    end
    return program
end

---@param options gridwit.StressOptions
---@param puzzle gridwit.Puzzle
---@param allowed gridwit.JudgeLimits
---@param source? gridwit.Submission
---@return gridwit.StressRun
local function new_run(options, puzzle, allowed, source)
    local program = new_contestant(options, games.of(puzzle), allowed, source)
    local run = setmetatable({ options = options, program = program, limits = allowed, source = source }, Run)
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
    self.program.limits.time_limit = self.limits.seconds * (margin or 1)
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
    local source = sampler.new(self.space, core.random.new(self.options.seed))
    for _, case in ipairs(earlier) do
        source:adopt(case)
    end
    local program = self.program
    local failure = program:first(streams.of(earlier), fails, math.huge)
    if failure then
        return failure
    end
    local stream = hunt.stream(source, program)
    failure = program:first(stream, fails, self.deadline)
    if program.runs == 0 then -- The budget was too short for even one.
        failure = program:first(streams.limit(10, stream), fails, now() + 1)
    end
    return failure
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
    local source, unread = self.source, self.program:fails_unread(failure.run)
    local best, finished, diagnosis = failure, true, nil
    -- A command may be anything, such as `echo 2`, so only its crash is put down to not reading.
    local is_blameless = unread and (source or failure.verdict == "RE")
    if not is_blameless then
        local shrinker
        shrinker, diagnosis = self:investigate(failure)
        best, finished = shrinker.best, shrinker.finished
    end
    local case, hint = best.case, hints.of(best.run, source ~= nil and source.function_name ~= nil)
    local solved = assert(space.puzzle:solve(case.instance, { solution = true }))
    local reasons = {
        TLE = ("ran past the limit of %g s"):format(self.limits.seconds),
        MLE = ("held more than the limit of %g MB"):format(self.limits.megabytes),
        WA = best.layout_fault and "has the right words, but " .. best.layout_fault,
    }
    return tables.overlay(best.run, {
        verdict = failure.verdict,
        reason = reasons[failure.verdict],
        stderr = source and source:translate(best.run.stderr),
        hint = hint,
        unread = is_blameless and true or nil,
        has_read = not unread,
        input = case.input,
        instance = case.instance,
        size = space:describe(case),
        expected = case.expected,
        solution = not solved.values and solved.solution or nil,
        values = solved.values,
        found = { input = first.input, size = space:describe(first), origin = first.origin, run = failure.number },
        finished = finished,
        mistake = diagnosis or hints.diagnosis(hint, space.game.mistakes()),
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

---Adds how the program was run, and what its judge would make of that.
---@param result gridwit.StressResult
function Run:annotate(result)
    local source, game, program = self.source, self.space.game, self.program
    result.limits, result.notes = self.limits, {}
    if source then
        result.source = { path = source.path, language = source.language.title, entry = source.function_name }
        if source.objection and game.judge.site == "baekjoon" then
            result.notes[1] = "Baekjoon would refuse it: " .. source.objection
        end
    elseif type(program.command) == "table" then
        result.notes = objections.to_command(result, game, program)
    end
    result.coverage = result.verdict == "AC" and program.tally:sum_up(self.space, program) or nil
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
    self:annotate(setmetatable(result, result_type))
    if failure and options.out and not result.unread then
        return save(options.out, result)
    end
    return result
end

---@param options gridwit.StressOptions
---@param puzzle gridwit.Puzzle
---@return gridwit.StressResult? result
---@return string? message
---@return gridwit.Detail? detail
local function judge_source(options, puzzle)
    local language, message, detail = submission.language(options.source)
    if not language then
        return nil, message, detail
    end
    local game, source <close> = games.of(puzzle), submission.new()
    local allowed = run_limits(options, game, language)
    local ok, problem, why = source:load(options.source, language, game, allowed.megabytes)
    if not ok then
        return nil, problem, why
    end
    return new_run(options, puzzle, allowed, source):complete()
end

---Fails if the source does not compile, if the command cannot be started, or if a failure cannot be saved;
---`detail.result` then still describes it.
---@param options gridwit.StressOptions
---@return gridwit.StressResult? result
---@return string? message
---@return gridwit.Detail? detail
function stress.run(options)
    local checked, puzzle = check_options(options)
    if (checked.source == nil) == (checked.command == nil) then
        errors.misuse("either options.source or options.command is required, and not both")
    end
    local obstacle = checked.out and hacks.obstacle(checked.out)
    if obstacle then
        return errors.failure("io", "cannot save into %s: %s is not a folder", checked.out, obstacle)
    elseif checked.source then
        return judge_source(checked, puzzle)
    end
    return new_run(checked, puzzle, run_limits(checked, games.of(puzzle))):complete()
end

return stress
