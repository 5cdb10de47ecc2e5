-- Timing. Work is repeated and its fastest run is kept, since other work on the machine can only add time.
local system = require("gridwit.core").system
local tokens = require("gridwit.support.characters").tokens

local measure = {}

local LEAST_ROUNDS = 3
local PATIENCE = 5 -- How many times the allowance may be spent on getting that many rounds.

---@param settings bench.Settings
---@return number # seconds to spend on one figure
local function allowance(settings)
    return settings.quick and 0.002 or 0.15
end

---Times several pieces of work turn about, so that a busy spell falls on all alike.
---@param settings bench.Settings
---@param works function[]
---@param by_wall? boolean in place of processor time; it is less steady, so it gets more rounds
---@return number ... the seconds of each
function measure.race(settings, works, by_wall)
    local clock = by_wall and system.wall_seconds or system.cpu_seconds
    local allowed = allowance(settings) * (by_wall and PATIENCE or 1)
    collectgarbage()
    local best, rounds, started = {}, 0, system.wall_seconds()
    repeat
        for index, work in ipairs(works) do
            local began = clock()
            work()
            best[index] = math.min(best[index] or math.huge, math.max(clock() - began, 1e-9))
        end
        rounds = rounds + 1
        local spent = (system.wall_seconds() - started) / #works
    until spent > allowed * (rounds < LEAST_ROUNDS and PATIENCE or 1)
    return table.unpack(best)
end

---@param first string
---@param second string
---@param what string
function measure.agree(first, second, what)
    if tokens(first) ~= tokens(second) then
        error(("%s: the answers differ: '%.60s' and '%.60s'"):format(what, tokens(first), tokens(second)), 0)
    end
end

---Work that solves each instance, and the list that it puts the results in.
---@param batch bench.Batch
---@param options? gridwit.SolveOptions
---@return function work
---@return gridwit.Result[] results
function measure.solving(batch, options)
    local puzzle, instances, results = batch.puzzle, batch.instances, {}
    return function()
        for index = 1, #instances do
            results[index] = assert(puzzle:solve(instances[index], options))
        end
    end,
        results
end

---@param results gridwit.Result[]
---@param others gridwit.Result[]
---@param what string
function measure.all_agree(results, others, what)
    for index, result in ipairs(results) do
        measure.agree(tostring(result), tostring(others[index]), ("%s, input %d"):format(what, index))
    end
end

---@class bench.Timing
---@field seconds number For each instance.
---@field states number For each instance.
---@field results gridwit.Result[]

---The fast path, on the whole batch.
---@param settings bench.Settings
---@param batch bench.Batch
---@return bench.Timing
function measure.fast(settings, batch)
    local work, results = measure.solving(batch)
    local seconds, states = measure.race(settings, { work }), 0
    for _, result in ipairs(results) do
        states = states + result.stats.states
    end
    return { seconds = seconds / #results, states = states / #results, results = results }
end

---A slower side, on as many instances as it gets through in its time, which is at least one.
---@param settings bench.Settings
---@param batch bench.Batch
---@param fast bench.Timing
---@param side string
---@param solve fun(instance: gridwit.Instance): string, number, integer? its output, seconds and states
---@return { seconds: number, states: number }
function measure.slow(settings, batch, fast, side, solve)
    local done, seconds, states = 0, 0, 0
    repeat
        done = done + 1
        local output, taken, visited = solve(batch.instances[done])
        measure.agree(tostring(fast.results[done]), output, ("%s, input %d, against %s"):format(batch.name, done, side))
        seconds, states = seconds + taken, states + (visited or 0)
    until done == #batch.instances or seconds > allowance(settings)
    return { seconds = seconds / done, states = states / done }
end

---@param settings bench.Settings
---@param batch bench.Batch
---@param fast bench.Timing
---@return { seconds: number, states: number }
function measure.plain(settings, batch, fast)
    local options = { method = "plain" }
    return measure.slow(settings, batch, fast, "plain C", function(instance)
        local began = system.cpu_seconds()
        local result = assert(batch.puzzle:solve(instance, options))
        local taken = system.cpu_seconds() - began
        return tostring(result), taken, result.stats.states
    end)
end

---@param settings bench.Settings
---@param batch bench.Batch
---@param fast bench.Timing
---@return { seconds: number }
function measure.lua(settings, batch, fast)
    local naive = require("naive." .. require("gridwit.puzzle").family(batch.puzzle).name)
    local rules = batch.puzzle:rules()
    return measure.slow(settings, batch, fast, "plain Lua", function(instance)
        local rows = instance:totable()
        local began = system.cpu_seconds()
        local output = naive.solve(rows, rules)
        return output, system.cpu_seconds() - began
    end)
end

---@param settings bench.Settings
---@param batch bench.Batch
---@param heavy? boolean whether it is too much for plain Lua
---@return number fast seconds for each instance, like the others
---@return number plain
---@return number? lua
function measure.every_side(settings, batch, heavy)
    local fast = measure.fast(settings, batch)
    local plain = measure.plain(settings, batch, fast)
    return fast.seconds, plain.seconds, not heavy and measure.lua(settings, batch, fast).seconds or nil
end

return measure
