-- Solving by a Lua function that returns the answer.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local limited = require("gridwit.support.limited")
local replay = require("gridwit.puzzle.answer.replay")
local tables = require("gridwit.support.tables")

local INSTRUCTIONS_A_MICROSECOND = 100 -- A fixed guess.
local FORMS = "a number, text, a list of lines, a board, or false if there is no answer (or nil and a reason)"

---@param value any
---@return string? # a number or a word as it is printed
local function word_of(value)
    if type(value) == "number" then
        local whole = math.tointeger(value)
        return whole and tostring(whole) or math.abs(value) < math.huge and ("%.6f"):format(value) or nil
    end
    return type(value) == "string" and value or nil
end

---@param model gridwit.Model
---@param value any
---@param depth integer of lists around it
---@return string? # nothing if it cannot be printed
local function output_of(model, value, depth)
    if grid.kind(value) == "board" then
        local input = model.input
        local format = tables.overlay(input.principal and input.principal.text or input.text, { header = "none" })
        format.size = nil
        local written = require("gridwit.input.text").write(format, value)
        return written and written:sub(1, -2) or output_of(model, value:totable(), 0)
    elseif type(value) ~= "table" or depth > 1 or #value == 0 and next(value) then
        return word_of(value)
    end
    local parts = {}
    for index, item in ipairs(value) do
        parts[index] = output_of(model, item, depth + 1)
        if not parts[index] then
            return nil
        end
    end
    return table.concat(parts, depth == 0 and "\n" or " ")
end

---@param model gridwit.Model
---@param value any
---@param reason any
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
local function result_of(model, value, reason)
    if not value and reason then
        return errors.failure("input", "%s", reason)
    elseif value == false or value == math.huge then
        return { status = value and "endless" or "unsolvable", stats = { states = 1 } }
    end
    local output = output_of(model, value, 0) or callbacks.refuse("answer", model.definition.answer, value, FORMS)
    if type(value) == "number" then
        return { status = "solved", answer = math.tointeger(value) or value, stats = { states = 1 } }
    end
    return { status = "solved", output = (output:gsub("\n$", "")), stats = { states = 1 } }
end

---@param model gridwit.Model
---@param instance gridwit.Instance
---@param show gridwit.Show
---@param limits? gridwit.CallLimits
---@return gridwit.Result? result
---@return any message_or_instructions
---@return gridwit.Detail? detail
local function run(model, instance, show, limits)
    local answer, context, message, detail = assert(model.definition.answer), model.prepared(instance)
    if not context then
        return nil, message, detail
    elseif not limits then -- Looking in on a function slows it by half.
        return result_of(model, callbacks.guard("answer", answer)(context, model.rules, show))
    end
    local call = limited(limits, answer, context, model.rules, show)
    if call.stopped then
        return { status = "stopped", reason = call.stopped, stats = { states = 1 } }, call.instructions
    elseif not call.ok then
        callbacks.pass_on(call[1], "answer", answer)
    end
    local result, refusal, fault = result_of(model, call[1], call[2])
    return result, refusal or call.instructions, fault
end

---@param model gridwit.Model
---@return gridwit.Method
return function(model)
    local method = replay.new(model, function(instance, show)
        return run(model, instance, show)
    end)

    function method.solve(instance, options)
        local seconds, bytes = options and options.time_limit, options and options.memory_limit
        local limits = (seconds or bytes) and { seconds = seconds, bytes = bytes }
        local result, message, detail = run(model, instance, replay.ignore, limits)
        if not result then
            return nil, message, detail
        end
        return result
    end

    function method.trial(instance, options, microseconds)
        local limits = { seconds = options and options.time_limit }
        limits.instructions = microseconds * INSTRUCTIONS_A_MICROSECOND
        local result, instructions = run(model, instance, replay.ignore, limits)
        return result, result and instructions / INSTRUCTIONS_A_MICROSECOND or 0
    end

    return method
end
