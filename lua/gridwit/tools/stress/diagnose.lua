-- Names the known mistake that a program has, if it has one.
--
-- A mistake is a suspect only while it predicts what the program did on every input tried, but for a special case that
-- the program gets right. Suspects are then put to tests that they could fail: all the edge cases, and fresh inputs on
-- which they go wrong or differ from each other.
local cases = require("gridwit.cases")
local characters = require("gridwit.support.characters")
local contestant = require("gridwit.tools.stress.contestant")
local core = require("gridwit.core")
local divergence = require("gridwit.cases.divergence")
local errors = require("gridwit.support.errors")
local predictions = require("gridwit.cases.predictions")
local sampler = require("gridwit.cases.sampler")
local streams = require("gridwit.cases.streams")
local tables = require("gridwit.support.tables")

local now = core.system.wall_seconds

---@class gridwit.Diagnosis
---@field name string
---@field about string
---@field matched integer The number of inputs on which the program did what this mistake does; 0 if stderr told.
---@field except? string The special case, if there is one, in which the program is right and this mistake is not.
---@field alike string[] Other mistakes that no input told from it.
---@field parting? gridwit.Divergence
---@field input? string What the parting is shown on, if not the failure itself.

---@class gridwit.Suspect
---@field mistake gridwit.Mistake
---@field wrong gridwit.Case[] Where it predicted a failure of the kind to be explained.
---@field matched integer How often it predicted what the program did.
---@field passed gridwit.Case[] Where it predicted a failure, and the program was right.
---@field outputs table<string, true>

---@class gridwit.Inquiry
---@field program gridwit.Contestant
---@field space gridwit.Cases
---@field verdict gridwit.Verdict Of the failure to be explained.
---@field suspects gridwit.Suspect[]
---@field weighed integer How much of the program's history has been weighed.
local Inquiry = {}
Inquiry.__index = Inquiry

local LEAST_WRONG, LEAST_OUTPUTS = 3, 2 -- Two outputs, so that a program which prints a constant matches nothing.
local TRIES, EXPOSING_PROBES, PLAIN_PROBES, COSTLY_PROBES = 1500, 60, 40, 4
local SPLITTING_PROBES = 200
local LEAST_WRONG_WITH_EXCEPTION, WRONG_PER_EXCEPTION = 8, 10
local RANDOM_STREAM = -1
local CRASHES = { TLE = true, MLE = true, RE = true }

---Whether a trial is for a suspect, against it, or says nothing.
---@param mistake gridwit.Mistake
---@param trial gridwit.Trial
---@return boolean?
function Inquiry:agrees(mistake, trial)
    local observed, expected = trial.tokens or trial.verdict, characters.tokens(trial.case.expected)
    local predicted = predictions.output(mistake, trial.case)
    if not predicted then
        return nil
    elseif predicted:sub(1, contestant.TOKEN_BYTES) == observed or (predicted == "TLE" and observed == "MLE") then
        return true
    elseif
        trial.output
        and not CRASHES[predicted]
        and predictions.allows(self.space, mistake, trial.case, trial.output)
    then
        return true
    elseif not CRASHES[predicted] and not CRASHES[observed] then
        return false
    end
    -- Just where a program runs out of time or stack depends on its language, and shrinking seeks out that very border.
    local borderline = trial.stage == "shrinking" and (predicted == expected or observed == expected)
    if borderline or (observed == "TLE" and predicted ~= expected and not CRASHES[predicted]) then
        return nil
    end
    return false
end

---What sets the inputs that the program got right, against the suspect's prediction, apart from those that it failed.
---@param suspect gridwit.Suspect
---@return string? # nothing if they are no special case
function Inquiry:special_case(suspect)
    local largest, answer = suspect.passed[1], suspect.passed[1].expected ---@type gridwit.Case, string?
    for _, case in ipairs(suspect.passed) do
        largest = cases.cells(case) > cases.cells(largest) and case or largest
        answer = case.expected == answer and answer or nil
    end
    if
        not tables.find(suspect.wrong, function(case)
            return cases.cells(case) <= cases.cells(largest)
        end)
    then
        return ("the smallest, up to %s"):format(self.space:describe(largest))
    elseif answer and not tables.find(suspect.wrong, function(case)
        return case.expected == answer
    end) then
        return ("those whose answer is %s"):format(errors.show(answer))
    end
    return #suspect.passed * WRONG_PER_EXCEPTION <= #suspect.wrong and ("%d more"):format(#suspect.passed) or nil
end

---@param trial gridwit.Trial
function Inquiry:weigh(trial)
    self.suspects = tables.filter(self.suspects, function(suspect)
        local predicted = predictions.output(suspect.mistake, trial.case)
        local agreed = self:agrees(suspect.mistake, trial)
        if predicted and agreed then
            suspect.matched, suspect.outputs[predicted] = suspect.matched + 1, true
            suspect.wrong[#suspect.wrong + 1] = trial.verdict == self.verdict and trial.case or nil
        elseif agreed == false and trial.verdict == "AC" and self.verdict == "WA" and not CRASHES[predicted] then
            table.insert(suspect.passed, trial.case)
            return #suspect.passed <= WRONG_PER_EXCEPTION or self:special_case(suspect) ~= nil
        end
        return agreed ~= false
    end)
end

---Weighs the trials that have not been weighed yet.
---@param deadline number
---@return boolean caught_up
function Inquiry:weigh_history(deadline)
    local history = self.program.history
    while self.weighed < #history and #self.suspects > 0 and now() < deadline do
        self.weighed = self.weighed + 1
        self:weigh(history[self.weighed])
    end
    return self.weighed == #history and not self.program.forgot
end

---@param case gridwit.Case
---@return boolean exposing whether a suspect fails it
---@return boolean splitting whether two suspects differ on it
---@return boolean costly whether a suspect runs out of time on it
function Inquiry:forecast(case)
    local exposing, costly, outputs = false, false, {}
    for _, suspect in ipairs(self.suspects) do
        local predicted = predictions.output(suspect.mistake, case)
        exposing, costly = exposing or predictions.exposes(suspect.mistake, case), costly or predicted == "TLE"
        outputs[predicted or ""] = predicted and true
    end
    return exposing, #tables.keys(outputs) > 1, costly
end

---The edge cases, and then fresh cases: most of them ones that put the suspects to a test.
---@param space gridwit.Cases
---@param seed integer
---@return gridwit.Stream
function Inquiry:probes(space, seed)
    local source = sampler.new(space, core.random.new(seed, RANDOM_STREAM))
    for _, suspect in ipairs(self.suspects) do
        for index = 1, math.min(#suspect.wrong, 10) do
            source:adopt(suspect.wrong[index])
        end
    end
    local left =
        { exposing = EXPOSING_PROBES, plain = PLAIN_PROBES, costly = COSTLY_PROBES, splitting = SPLITTING_PROBES }
    local function spend(kind)
        left[kind] = left[kind] - 1
        return left[kind] >= 0
    end
    local edge_cases = streams.filter(space:edge_cases(), function(case)
        return not select(3, self:forecast(case)) or spend("costly")
    end)
    local chosen = streams.filter(source:stream(), function(case)
        local exposing, splitting, costly = self:forecast(case)
        if costly then
            return spend("costly")
        end
        return splitting and spend("splitting") or spend(exposing and "exposing" or "plain")
    end)
    local all = streams.chain(edge_cases, streams.limit(TRIES, chosen))
    return function()
        self:weigh_history(math.huge)
        if #self.suspects == 0 or (#self.suspects == 1 and left.exposing <= 0 and left.plain <= 0) then
            return nil
        end
        return all()
    end
end

---Those that explain everything; or failing them, those that explain all but a special case.
---@return gridwit.Suspect[]
function Inquiry:proven()
    local exact, likely = {}, {}
    for _, suspect in ipairs(self.suspects) do
        local wrong = #tables.keys(suspect.outputs) >= LEAST_OUTPUTS and #suspect.wrong or 0
        if #suspect.passed == 0 then
            exact[#exact + 1] = wrong >= LEAST_WRONG and suspect or nil
        else
            likely[#likely + 1] = wrong >= LEAST_WRONG_WITH_EXCEPTION and self:special_case(suspect) and suspect or nil
        end
    end
    return exact[1] and exact or likely
end

---@param game gridwit.Game
---@param suspect gridwit.Suspect
---@param failure gridwit.Case
---@return gridwit.Divergence? parting
---@return string? input if it is not the failure
local function first_divergence(game, suspect, failure)
    local smallest = suspect.wrong[1]
    for _, case in ipairs(suspect.wrong) do
        if case.input == failure.input then
            return divergence.find(game, suspect.mistake, case.instance)
        end
        smallest = cases.cells(case) < cases.cells(smallest) and case or smallest
    end
    return divergence.find(game, suspect.mistake, smallest.instance), smallest.input
end

---@param suspects gridwit.Suspect[]
---@return string[]
local function distinct_names(suspects)
    local names = {}
    for _, suspect in ipairs(suspects) do
        local name = suspect.mistake.form_of or suspect.mistake.name
        names[#names + 1] = not tables.positions(names)[name] and name or nil
    end
    return names
end

---@param space gridwit.Cases
---@param program gridwit.Contestant
---@param failure gridwit.Trial the smallest
---@param seed integer
---@param deadline number
---@return gridwit.Diagnosis?
return function(space, program, failure, seed, deadline)
    local mistakes = space.game.mistakes()
    local inquiry = setmetatable(
        { program = program, space = space, verdict = failure.verdict, suspects = {}, weighed = 0 },
        Inquiry
    )
    for _, mistake in ipairs(mistakes) do
        -- Most are ruled out here, which spares running them on the whole history.
        if inquiry:agrees(mistake, failure) ~= false then
            table.insert(inquiry.suspects, { mistake = mistake, wrong = {}, passed = {}, matched = 0, outputs = {} })
        end
    end
    if not inquiry:weigh_history(deadline) or #inquiry.suspects == 0 then
        return nil
    end
    program:first(inquiry:probes(space, seed), function() end, deadline)
    local proven = inquiry:weigh_history(math.huge) and inquiry:proven() or {}
    -- Ties keep the order of the mistakes, in which the commoner come first.
    tables.sort_by(proven, function(suspect)
        return -#suspect.wrong
    end)
    local best, names = proven[1], distinct_names(proven)
    if not best then
        return nil
    end
    local parting, input = first_divergence(space.game, best, failure.case)
    return {
        name = table.remove(names, 1),
        about = best.mistake.about,
        matched = best.matched,
        except = best.passed[1] and inquiry:special_case(best),
        alike = names,
        parting = parting,
        input = input,
    }
end
