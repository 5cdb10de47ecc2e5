-- How each kind of contender solves an instance on the clock.
local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local outcome = require("gridwit.tools.sweep.outcome")
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")

---The result of a finished trial, as measures are given it.
---@alias gridwit.sweep.ResultOf fun(finished: gridwit.SweepOutcome): gridwit.Result

---@alias gridwit.sweep.Prepare fun(puzzle: gridwit.Puzzle, instance: any, settings: gridwit.SweepSettings):
--- gridwit.sweep.Trial, gridwit.sweep.ResultOf

local trials = {}

local wall_seconds, cpu_seconds = core.system.wall_seconds, core.system.cpu_seconds

-- These bound a batch, so that its inputs stay in the cache.
local MOST_REPEATS, MOST_COPIED_CELLS = 4096, 1 << 16

---Reading the CPU clock takes as long as a small solve.
---@return number
local function no_seconds()
    return 0
end

---@param solve function
---@param inputs any[]
---@param extra any its second argument
---@param settings gridwit.SweepSettings
---@return { value: any, message: any, wall_seconds: number, cpu_seconds: number, repeats: integer } # the last call's
local function clock(solve, inputs, extra, settings)
    local value, message
    local read_cpu = settings.untimed and no_seconds or cpu_seconds
    local cpu_start, wall_start = read_cpu(), wall_seconds()
    for index = 1, #inputs do
        value, message = solve(inputs[index], extra)
    end
    local wall, cpu = wall_seconds() - wall_start, read_cpu() - cpu_start
    return { value = value, message = message, wall_seconds = wall, cpu_seconds = cpu, repeats = #inputs }
end

---@param fields gridwit.SweepOutcome
---@param times { wall_seconds: number, cpu_seconds: number, repeats: integer? }
---@return gridwit.SweepOutcome
local function with_times(fields, times)
    fields.wall_seconds, fields.cpu_seconds, fields.repeats = times.wall_seconds, times.cpu_seconds, times.repeats or 1
    return fields
end

---For a contender that gives only a number or text.
---@param finished gridwit.SweepOutcome
---@return gridwit.Result
local function bare_result(finished)
    return setmetatable({ status = finished.status, answer = finished.answer, digits = finished.digits }, {
        __tostring = function()
            return finished.output or tostring(finished.answer)
        end,
    })
end

---Moves cost time and memory, so they are worked out only for a measure that reads `solution`.
---@param result gridwit.Result
---@param solve_with_moves fun(): gridwit.Result?
---@return gridwit.Result
local function with_lazy_solution(result, solve_with_moves)
    local own_type = getmetatable(result)
    return setmetatable(result, {
        __name = own_type.__name,
        __tostring = own_type.__tostring,
        __index = function(_, key)
            if key == "solution" then
                result.solution = (solve_with_moves() or {}).solution
            end
            return rawget(result, key)
        end,
    })
end

---@param input gridwit.Input
---@param instance any
---@param count integer
---@param copied boolean
---@return any[]
local function batch_of(input, instance, count, copied)
    local rows, cols = input:size(instance)
    local inputs = {}
    for index = 1, math.min(count, copied and 1 + MOST_COPIED_CELLS // (1 + rows * cols) or count, MOST_REPEATS) do
        inputs[index] = copied and input:copy(instance) or instance
    end
    return inputs
end

---The game is called directly, since checking the options would take as long as a small solve.
---@param method "fast"|"plain"
---@return gridwit.sweep.Prepare
function trials.of_method(method)
    return function(puzzle, instance, settings)
        local game = games.of(puzzle)
        local options = {
            method = method,
            time_limit = settings.time_limit,
            memory_limit = settings.memory_limit,
            threads = settings.threads,
        }
        local result
        local function trial(count)
            local run = clock(game.solve, batch_of(game.input, instance, count, false), options, settings)
            result = run.value and setmetatable(run.value, game.result_type)
            return with_times(outcome.of_return(game, result, run.message), run)
        end
        return trial,
            function()
                return with_lazy_solution(result, function()
                    return (puzzle:solve(instance, tables.overlay(options, { solution = true })))
                end)
            end
    end
end

---Each call gets a board of its own, which it may change.
---@param solve function
---@return gridwit.sweep.Prepare
function trials.of_function(solve)
    return function(puzzle, instance, settings)
        local game, given = games.of(puzzle), nil
        local function trial(count)
            local run = clock(solve, batch_of(game.input, instance, count, true), puzzle, settings)
            given = run.value
            return with_times(outcome.of_return(game, given, run.message), run)
        end
        return trial,
            function(finished)
                return type(given) == "table" and given or bare_result(finished)
            end
    end
end

---A program is timed whole, start-up and reading included, as a judge times it.
---@param argv string[]
---@return gridwit.sweep.Prepare
function trials.of_program(argv)
    return function(puzzle, instance, settings)
        local input = assert(puzzle:format(instance))
        local limits = { time_limit = settings.time_limit, memory_limit = settings.memory_limit }
        local function trial()
            local run, message = program.run(argv, input, limits)
            if not run then
                error({ failure = message })
            end
            return with_times(tables.overlay(outcome.of_run(run), { memory_bytes = run.memory_bytes }), run)
        end
        return trial, bare_result
    end
end

return trials
