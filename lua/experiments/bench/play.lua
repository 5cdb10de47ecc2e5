-- What a script pays to make moves of its own.
local measure = require("bench.measure")
local show = require("bench.show")
local tables = require("gridwit.support.tables")
local workloads = require("bench.workloads")

---@type bench.Workload[]
local GAMES = {
    { puzzle = "2048", generate = { size = 4 }, count = 500 },
    { puzzle = "2048-fibonacci", generate = { size = 4 }, count = 500 },
    { puzzle = "robot", generate = { size = 10 }, count = 500 },
}

---@param settings bench.Settings
return function(settings)
    show.heading("Play: processor time for one call, from the start.", "input", "moves", "apply")
    for _, game in ipairs(GAMES) do
        local batch = workloads.make(settings, game)
        local puzzle, moves, count = batch.puzzle, {}, 0
        local states = tables.map(batch.instances, function(instance)
            return assert(puzzle:start(instance))
        end)
        local function list_moves()
            for index, state in ipairs(states) do
                moves[index] = assert(puzzle:moves(state))
            end
        end
        local function apply_moves()
            count = 0
            for index, state in ipairs(states) do
                for _, move in ipairs(moves[index]) do
                    assert(puzzle:apply(state, move))
                    count = count + 1
                end
            end
        end
        local listing, applying = measure.race(settings, { list_moves, apply_moves })
        show.row(batch.name, show.time(listing / #states), show.time(applying / count))
    end
end
