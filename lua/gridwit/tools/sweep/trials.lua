-- How each kind of contender solves an instance on the clock.
local core = require("gridwit.core")
local games = require("gridwit.puzzle.game")
local outcome = require("gridwit.tools.sweep.outcome")
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")

---@alias gridwit.sweep.Prepare
---| fun(puzzle: gridwit.Puzzle, instance: any, settings: gridwit.SweepSettings): gridwit.sweep.Trial

local trials = {}

local wall_seconds, cpu_seconds = core.system.wall_seconds, core.system.cpu_seconds

-- These bound a batch, so that its inputs stay in the cache.
local MOST_REPEATS, MOST_COPIED_CELLS = 4096, 1 << 16

---@param game gridwit.FullGame
---@param solve function
---@param inputs any[]
---@param extra any its second argument
---@return gridwit.SweepOutcome
local function clock(game, solve, inputs, extra)
    local value, message
    local cpu_start, wall_start = cpu_seconds(), wall_seconds()
    for index = 1, #inputs do
        value, message = solve(inputs[index], extra)
    end
    local wall_end, cpu_end = wall_seconds(), cpu_seconds()
    local times = { wall_seconds = wall_end - wall_start, cpu_seconds = cpu_end - cpu_start, repeats = #inputs }
    return tables.overlay(outcome.of_return(game, value, message), times)
end

---@param instance any
---@param count integer
---@param copied boolean
---@return any[]
local function batch_of(instance, count, copied)
    local rows, cols = core.grid.size(instance)
    local inputs = {}
    for index = 1, math.min(count, copied and 1 + MOST_COPIED_CELLS // (rows * cols) or count, MOST_REPEATS) do
        inputs[index] = copied and instance:copy() or instance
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
        return function(count)
            return clock(game, game.solve, batch_of(instance, count, false), options)
        end
    end
end

---Each call gets a board of its own, which it may change.
---@param solve function
---@return gridwit.sweep.Prepare
function trials.of_function(solve)
    return function(puzzle, instance)
        local game = games.of(puzzle)
        return function(count)
            return clock(game, solve, batch_of(instance, count, game.kind == "board"), puzzle)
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
        return function()
            local run, message = program.run(argv, input, limits)
            if not run then
                error({ failure = message })
            end
            return tables.overlay(outcome.of_run(run), {
                wall_seconds = run.wall_seconds,
                cpu_seconds = run.cpu_seconds,
                memory_bytes = run.memory_bytes,
                repeats = 1,
            })
        end
    end
end

return trials
