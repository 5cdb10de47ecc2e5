-- The program under test: runs it on several cases at once, and remembers what it did.
local characters = require("gridwit.support.characters")
local coverage = require("gridwit.tools.stress.coverage")
local objections = require("gridwit.tools.stress.objections")
local program = require("gridwit.support.program")
local standin = require("gridwit.tools.stress.standin")
local tables = require("gridwit.support.tables")

local now = require("gridwit.core").system.wall_seconds

---@alias gridwit.Verdict "AC"|"WA"|"TLE"|"MLE"|"RE"
---@alias gridwit.Stage "hunting"|"shrinking"|"diagnosing"

---@class gridwit.Trial
---@field case gridwit.Case
---@field verdict gridwit.Verdict
---@field tokens? string The start of its output, if it ran to its end.
---@field output? string As it was written, if it is short.
---@field stage gridwit.Stage
---@field layout_fault? string
---@field number integer Of the run.
---@field run? gridwit.Run Kept only on what `first` returns.

---@class gridwit.Contestant
---@field command string[]|function
---@field limits gridwit.RunLimits
---@field jobs integer
---@field layout? "noted"|"judged" What becomes of the right words, spaced as the judge would not have them.
---@field layout_fault? string The first such fault.
---@field out_of_memory? string What on stderr makes a crash an MLE.
---@field tally gridwit.Tally
---@field stage gridwit.Stage
---@field cutoff number When even the runs under way are dropped.
---@field tick fun() Called often.
---@field runs integer
---@field peak { wall_seconds: number, cpu_seconds: number, memory_bytes: integer? }
---@field quickest number The least processor time of any run.
---@field history gridwit.Trial[]
---@field forgot boolean Whether the history lacks some trials.
---@field broken? { message: string, detail: gridwit.Detail } Why it could not be started. Nothing runs after.
---@field private known table<string, gridwit.Trial> By input.
---@field private remembered integer
local Contestant = {}
Contestant.__index = Contestant

local contestant = {}

contestant.TOKEN_BYTES = 4096

local HISTORY_BYTES, TRIAL_BYTES = 128 << 20, 600
local TICK_SECONDS = 0.1

---@param command string[]|function
---@param limits gridwit.RunLimits
---@param jobs integer
---@return gridwit.Contestant
function contestant.new(command, limits, jobs)
    return setmetatable({
        command = command,
        limits = limits,
        jobs = jobs,
        stage = "hunting",
        cutoff = math.huge,
        tick = function() end,
        runs = 0,
        peak = { wall_seconds = 0, cpu_seconds = 0 },
        quickest = math.huge,
        tally = coverage.tally(),
        history = {},
        forgot = false,
        known = {},
        remembered = 0,
    }, Contestant)
end

---@private
---@param trial gridwit.Trial
function Contestant:remember(trial)
    self.remembered = self.remembered + 2 * #trial.case.input + TRIAL_BYTES
    if self.remembered > HISTORY_BYTES then
        self.history, self.known, self.remembered, self.forgot = {}, {}, 0, true
    end
    self.history[#self.history + 1], self.known[trial.case.input] = trial, trial
end

---@private
---@param trial gridwit.Trial whose words are right
---@param output string
function Contestant:check_layout(trial, output)
    local fault = self.layout and objections.layout(output, trial.case.expected)
    self.layout_fault = self.layout_fault or fault
    if fault and self.layout == "judged" then
        trial.verdict, trial.layout_fault = "WA", fault
    end
end

---@private
---@param case gridwit.Case
---@param run gridwit.Run
---@return gridwit.Trial
function Contestant:record(case, run)
    if run.verdict == "RE" and self.out_of_memory and run.stderr:find(self.out_of_memory, 1, true) then
        run.verdict = "MLE"
    end
    local trial = { case = case, verdict = run.verdict, stage = self.stage, number = self.runs + 1 }
    if run.verdict == "OK" then
        local right, why = case.accepts(run.stdout)
        trial.verdict, run.reason = right and "AC" or "WA", why and "was refused by the checker: " .. why
        trial.tokens = characters.tokens(right and case.expected or run.stdout):sub(1, contestant.TOKEN_BYTES)
        trial.output = #run.stdout <= contestant.TOKEN_BYTES and run.stdout or nil
    end
    if trial.verdict == "AC" then
        self:check_layout(trial, run.stdout)
    end
    self.tally:add(case)
    self.runs, self.quickest = self.runs + 1, math.min(self.quickest, run.cpu_seconds)
    for _, measure in ipairs({ "wall_seconds", "cpu_seconds", "memory_bytes" }) do
        self.peak[measure] = run[measure] and math.max(self.peak[measure] or 0, run[measure])
    end
    self:remember(trial)
    return tables.overlay(trial, { run = run })
end

---The runs under way for one call of `first`, oldest first.
---@class gridwit.Running
---@field runs gridwit.core.Run[]
---@field cases gridwit.Case[]
local Running = {}
Running.__index = Running

---@param first integer
function Running:drop_from(first)
    for index = #self.runs, first, -1 do
        table.remove(self.runs, index):close()
        table.remove(self.cases, index)
    end
end

function Running:__close()
    self:drop_from(1)
end

---@private
---@param running gridwit.Running
---@param case gridwit.Case
---@return gridwit.Trial? # if it is over already
function Contestant:start_run(running, case)
    local command = self.command
    if type(command) == "function" then
        return self:record(case, standin.run(command, case, self.limits.time_limit))
    end
    local started, message, detail = program.start(command, case.input, self.limits)
    running.runs[#running.runs + 1], running.cases[#running.runs + 1] = started, case
    self.broken = not started and { message = message, detail = detail } or nil
end

---@private
---@param running gridwit.Running
---@return gridwit.Trial? trial
---@return integer? position that it had among those running
function Contestant:await_run(running)
    local position = program.await(running.runs, math.min(TICK_SECONDS, self.cutoff - now()))
    if not position then
        return nil
    end
    local run, message, detail = program.finish(running.runs[position], self.command --[[@as string[] ]])
    table.remove(running.runs, position)
    local case = table.remove(running.cases, position)
    self.broken = not run and { message = message, detail = detail } or nil
    return run and self:record(case, run), position
end

---The first case of a stream on which the program does what is wanted. It is the first in the stream's order, not
---the first to end, so the result does not depend on the number of cores.
---@param stream gridwit.Stream
---@param wanted fun(trial: gridwit.Trial): any
---@param deadline number after which no run is started
---@return gridwit.Trial? trial
---@return boolean exhausted true if there is none, and every case was tried
function Contestant:first(stream, wanted, deadline)
    local running <close> = setmetatable({ runs = {}, cases = {} }, Running)
    local found, ended = nil, false
    while not self.broken and now() < self.cutoff do
        self.tick()
        local trial, position
        if not found and not ended and #running.runs < self.jobs and now() < deadline then
            local case = stream()
            local known = case and self.known[case.input]
            ended = case == nil
            trial = case and (not known or wanted(known)) and self:start_run(running, case)
        elseif #running.runs > 0 then
            trial, position = self:await_run(running)
        else
            return found, ended and not found
        end
        if trial and wanted(trial) then
            found = trial
            running:drop_from(position or 1)
        end
    end
    return found, false
end

---Whether a run failed without reading its input. Not every way of reading shows, so it must also fail with no input.
---@param run gridwit.Run
---@return boolean
function Contestant:fails_unread(run)
    if run.has_read ~= false or run.verdict == "TLE" then
        return run.has_read == false
    end
    local again = program.run(self.command --[[@as string[] ]], "", self.limits)
    return again ~= nil and again.signal == run.signal and again.stderr:gsub("%d+", "") == run.stderr:gsub("%d+", "")
end

return contestant
