-- What more cores give: to many inputs at once, and to one deep search.
local measure = require("bench.measure")
local show = require("bench.show")
local system = require("gridwit.core").system
local workloads = require("bench.workloads")

local DEEPEST = 30

---@type bench.Workload[]
local BATCHES = {
    { name = "solve_all", puzzle = "2048-hard", generate = workloads.tiles(20, 16, 0), count = 64, quick = 6 },
    { name = "solve_all", puzzle = "jump", generate = { size = 200 }, count = 64, quick = 20 },
    { name = "solve_all", puzzle = "domino", generate = { size = 500000 }, count = 64, quick = 10000 },
    { name = "solve_all", puzzle = "robot", generate = { size = 500, style = "maze" }, count = 64, quick = 20 },
}

---@type bench.Workload
local DEEP = { puzzle = "2048-hard", generate = workloads.tiles(20, 16, 0), count = 1, quick = 8 }

---@param settings bench.Settings
---@param name string
---@param threads integer
---@param solve fun(threads: integer): gridwit.Result[]
local function compare(settings, name, threads, solve)
    local alone, together
    local one, many = measure.race(settings, {
        function()
            alone = solve(1)
        end,
        function()
            together = solve(threads)
        end,
    }, true)
    measure.all_agree(alone, together, name)
    measure.agree(table.concat(alone[1].solution or {}, " "), table.concat(together[1].solution or {}, " "), name)
    show.row(name, show.time(one), show.time(many), show.times(one / many))
end

---Allows more moves until the search is long enough to be worth sharing.
---@param settings bench.Settings
---@param batch bench.Batch
---@return gridwit.Puzzle
local function deepened(settings, batch)
    local puzzle = batch.puzzle
    for moves = puzzle:rules().max_moves, DEEPEST do
        puzzle = puzzle:with({ max_moves = moves })
        local result = assert(puzzle:solve(batch.instances[1], { time_limit = settings.quick and 0.001 or 0.15 }))
        if result.status == "stopped" then
            break
        end
    end
    return puzzle
end

---@param settings bench.Settings
return function(settings)
    local threads = math.max(2, system.cores())
    show.heading("Threads: wall time.", "input", "1 thread", threads .. " threads", "speed-up")
    for _, workload in ipairs(BATCHES) do
        local batch = workloads.make(settings, workload)
        compare(settings, batch.name, threads, function(count)
            return batch.puzzle:solve_all(batch.instances, { threads = count })
        end)
    end
    local batch = workloads.make(settings, DEEP)
    local puzzle = deepened(settings, batch)
    compare(settings, ("%s, one of %d moves"):format(batch.name, puzzle:rules().max_moves), threads, function(count)
        return { (assert(puzzle:solve(batch.instances[1], { threads = count, solution = true }))) }
    end)
end
