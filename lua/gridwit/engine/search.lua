-- The general engine: the cheapest way through states that Lua functions describe.
local callbacks = require("gridwit.support.callbacks")
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---States are copied, and compared by value.
---@alias gridwit.State integer|string|gridwit.Board

---Reports one move. Its name is its ordinal unless given, and its cost is 1.
---@alias gridwit.Emit fun(next_state: gridwit.State, name?: string|integer, cost?: integer)

---@class gridwit.Space
---@field start gridwit.State
---@field moves fun(state: any, emit: gridwit.Emit, ...)
---@field goal? fun(state: any, ...): boolean Leave it out to map the whole space.
---@field estimate? fun(state: any, ...): number Never above the true remaining cost; `math.huge` at a dead end.
---@field max_cost? number Ways that cost more are not followed.

local engine = {}

---@param value any
---@return boolean
function engine.is_state(value)
    if type(value) == "number" then
        return math.tointeger(value) ~= nil
    end
    return type(value) == "string" or core.grid.kind(value) == "board"
end

engine.STATE = "an integer, a string or a board"
local check_space = schema.record({
    start = function(value, name)
        return engine.is_state(value) and value or schema.refuse(value, name, engine.STATE)
    end,
    moves = schema.callback,
    goal = schema.callback,
    estimate = schema.callback,
    max_cost = schema.or_infinite(schema.integer(0)),
}, { "start", "moves" })

---@param estimate function
---@return function
local function checked_estimate(estimate)
    return function(...)
        local rest = estimate(...)
        if type(rest) ~= "number" or rest ~= rest then
            callbacks.refuse("estimate", estimate, rest, "a number")
        end
        return rest
    end
end

---Runs one of the C functions that work on a space, such as `core.search.run`.
---@param work fun(space: gridwit.CoreSpace, settings: table): table?, any, string?
---@param space gridwit.CoreSpace
---@param options gridwit.SolveOptions|{ max_moves: integer? } past that many moves, it stops as if out of time
---@return table result
---@return any more whatever else `work` gave
function engine.explore(work, space, options)
    local settings = tables.overlay(options, {
        max_cost = math.tointeger(space.max_cost) or math.maxinteger,
        max_moves = options.max_moves or math.maxinteger,
    })
    local estimate = space.estimate and options.method ~= "plain" and checked_estimate(space.estimate)
    local result, problem, culprit = work(tables.overlay(space, { estimate = estimate or false }), settings)
    if not result then
        callbacks.pass_on(problem, culprit, space[culprit])
    end
    ---@cast result table
    return result, problem
end

---Searches a checked space.
---@param space gridwit.CoreSpace
---@param options gridwit.SolveOptions|{ max_moves: integer? }
---@return gridwit.Result
function engine.run(space, options)
    local result, overflowed = engine.explore(core.search.run, space, options)
    if overflowed then
        errors.misuse("moves: the costs add up to more than 2^63 - 1")
    end
    return result
end

local result_type = {
    __name = "gridwit.result",
    __tostring = function(result)
        return result.status == "stopped" and "stopped" or tostring(result.answer or -1)
    end,
}

---@param space gridwit.Space
---@param options gridwit.SolveOptions already checked
---@return gridwit.Result
function engine.search(space, options)
    return (setmetatable(engine.run(check_space(space, "space"), options), result_type))
end

return engine
