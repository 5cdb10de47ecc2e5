-- Turns what a contender gave into the fields of a row.
local characters = require("gridwit.support.characters")
local errors = require("gridwit.support.errors")
local fingerprint = require("gridwit.tools.sweep.fingerprint")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")

local outcome = {}

local LONGEST_OUTPUT = 200

---@param value any
---@return integer?
local function whole(value)
    return type(value) == "number" and math.tointeger(value) or nil
end

---@param value any
---@return number?
local function finite(value)
    return type(value) == "number" and math.abs(value) < math.huge and value or nil
end

---A long output keeps its start and a digest of the whole.
---@param text string
---@return string
local function words(text)
    local joined = characters.tokens(text)
    return labels.printable(joined, LONGEST_OUTPUT) .. (#joined > LONGEST_OUTPUT and fingerprint.text(joined) or "")
end

---@param text string a judge's output
---@return gridwit.SweepOutcome
function outcome.of_text(text)
    local output = words(text)
    local first = output:match("^%-?%d+%f[ \0]")
    local number = first and tonumber(first)
    local real = finite(tonumber(output:match("^%-?%d+%.%d+%f[ \0]") or ""))
    return { status = "solved", output = output, answer = math.type(number) == "integer" and number or real }
end

---@param game gridwit.Game
---@param result table
---@return gridwit.SweepOutcome
local function of_result(game, result)
    local states = whole(type(result.stats) == "table" and result.stats.states or result.states)
    local is_puzzles_own = getmetatable(result) == game.result_type
    local fields = { status = result.status or "solved", states = states and math.max(0, states) }
    if fields.status == "stopped" then
        fields.reason, fields.best = result.reason == "memory" and "memory" or "time", whole(result.best)
        return fields
    elseif not shape.FINISHED[fields.status] then
        return { status = "error", message = "the contender gave the status " .. errors.show(fields.status) }
    elseif fields.status == "solved" then
        fields.answer = whole(result.answer) or finite(result.answer)
        fields.digits = type(result.digits) == "string" and result.digits or nil
        if not (fields.answer or fields.digits or is_puzzles_own) then
            return { status = "error", message = "the contender gave a result with no number for an answer" }
        end
    end
    -- A user's table may lack a field that the judge's output needs, and is then compared by its answer alone.
    local written, text =
        pcall(game.result_type.__tostring, is_puzzles_own and result or tables.overlay(result, fields))
    fields.output = written and words(text) or nil
    return fields
end

---@param game gridwit.Game
---@param value any an answer, the judge's output, a result, or nil
---@param message any why it is nil
---@return gridwit.SweepOutcome
function outcome.of_return(game, value, message)
    if type(value) == "table" then
        return of_result(game, value)
    elseif type(value) == "string" then
        return outcome.of_text(value)
    elseif whole(value) or game.judge.tolerance and finite(value) then
        return { status = "solved", answer = whole(value) or value }
    elseif not value and type(message) == "string" then
        return { status = "error", message = message }
    end
    local template = "the contender must return an integer, the judge's output or a result, not %s"
    return { status = "error", message = template:format(errors.show(value)) }
end

---@param run gridwit.Run
---@return gridwit.SweepOutcome
function outcome.of_run(run)
    if run.verdict == "OK" then
        return outcome.of_text(run.stdout)
    elseif run.verdict == "RE" then
        local said = run.stderr:find("%S") and ": " .. words(run.stderr:sub(-LONGEST_OUTPUT)) or ""
        return { status = "crashed", message = "the program " .. run.reason .. said }
    end
    return { status = "stopped", reason = run.verdict == "TLE" and "time" or "memory" }
end

return outcome
