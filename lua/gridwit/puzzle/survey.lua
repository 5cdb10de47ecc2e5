-- The verb survey, for any way of solving that gives its states as a space.
local core = require("gridwit.core")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---`tostring` gives a line for each field that is known.
---@class gridwit.Survey
---@field status "solved"|"unsolvable"|"endless"|"stopped" Endless if a best solution can loop at no cost.
---@field answer? integer When stopped, this and `solutions` are there only if they were settled.
---@field solutions? integer|string Best move sequences. Past 2^63 - 1, a string of digits; or "endless".
---@field states? integer Positions that can be reached from the start, itself included.
---@field dead_ends? integer Those from which no goal can be reached.
---@field reason? "time"|"memory" When stopped.
---@field stats? gridwit.Stats

---@class gridwit.SurveyOptions
---@field time_limit? number Seconds.
---@field memory_limit? number Bytes. Default 4 GiB.

---What generators add, so that a survey's effort is counted alike on every machine.
---@class gridwit.SurveyPlan: gridwit.SurveyOptions
---@field known_answer? integer With it, only the solutions are counted, which is far less work.
---@field microseconds? number By a fixed guess. Past these it stops, as if out of time.

local surveys = {}

surveys.FIELDS = { "status", "answer", "solutions", "states", "dead_ends" }

local MOVES_A_MICROSECOND = { callbacks = 1, compiled = 5 }

local check_options = schema.options({ time_limit = schema.number(0), memory_limit = schema.number(0) })

local survey_type = {
    __name = "gridwit.survey",
    __tostring = function(survey)
        local lines = {}
        for _, field in ipairs(surveys.FIELDS) do
            lines[#lines + 1] = survey[field] and ("%-9s  %s"):format(field:gsub("_", " "), survey[field])
        end
        return table.concat(lines, "\n")
    end,
}

---A game's `survey`.
---@param method gridwit.Method
---@param instance gridwit.Instance
---@param plan gridwit.SurveyPlan
---@return gridwit.Survey? survey
---@return string|number message or the microseconds that it took, by the fixed guess
---@return gridwit.Detail? detail
function surveys.take(method, instance, plan)
    local space = method.space(method.play.start(instance))
    local pace = space.moves and MOVES_A_MICROSECOND.callbacks or MOVES_A_MICROSECOND.compiled
    local survey, overflowed = engine.explore(
        core.survey.run,
        tables.overlay(space, { max_cost = plan.known_answer }),
        tables.overlay(plan, {
            only_counts = plan.known_answer ~= nil,
            max_moves = plan.microseconds and math.floor(plan.microseconds * pace),
        })
    )
    if overflowed then
        return errors.failure("limit", "the total cost passes the limit of 2^63 - 1")
    end
    return survey, survey.stats.moves / pace
end

---@param game gridwit.Game
---@param value any
---@param options? gridwit.SurveyOptions
---@return gridwit.Survey? survey
---@return string? message
---@return gridwit.Detail? detail
function surveys.survey(game, value, options)
    options = check_options(options)
    if not game.survey then
        errors.misuse("survey needs a puzzle that asks for the fewest moves or the least cost")
    end
    local instance, message, detail = games.admitted(game, value)
    if not instance then
        return nil, message, detail
    end
    local survey, refusal, fault = game.survey(instance, options)
    if not survey then
        return nil, tostring(refusal), fault
    end
    return (setmetatable(survey, survey_type))
end

return surveys
