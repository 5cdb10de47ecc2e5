-- The benchmark's inputs, all from the project's own generator.
local gridwit = require("gridwit")

---@class bench.Workload
---@field name? string What sets it apart, besides its puzzle and size.
---@field puzzle string
---@field rules? table Laid over the puzzle's.
---@field generate gridwit.GenerateOptions
---@field count integer
---@field quick? integer The size in quick mode, where the full one takes more than a moment.
---@field solvable? boolean Whether to leave out instances with no solution, which mostly end at once.
---@field heavy? boolean Too much for plain Lua, and for quick mode.

---@class bench.Batch
---@field name string
---@field puzzle gridwit.Puzzle
---@field instances gridwit.Instance[]

local workloads = {}

local QUICK_COUNT = 2

---2048 boards with this percentage of gaps, and otherwise any tile up to `highest`.
---@param size integer
---@param highest integer
---@param gaps number
---@return gridwit.GenerateOptions
function workloads.tiles(size, highest, gaps)
    local values, weights = { 0 }, {}
    while 1 << #values <= highest do
        values[#values + 1] = 1 << #values
    end
    for index = 1, #values do
        weights[index] = index == 1 and gaps or (100 - gaps) / (#values - 1)
    end
    return { size = size, values = values, weights = weights }
end

---Robot boards with this percentage of walls.
---@param size integer
---@param percent number
---@return gridwit.GenerateOptions
function workloads.walls(size, percent)
    return { size = size, style = "scatter", values = { 0, 1 }, weights = { 100 - percent, percent } }
end

local tiles, walls = workloads.tiles, workloads.walls

---@type bench.Workload[]
local STANDARD = {
    { name = "60% gaps", puzzle = "2048", generate = tiles(20, 16, 60), count = 300, quick = 3 },
    { name = "2 to 16", puzzle = "2048-hard", generate = tiles(20, 16, 0), count = 10, heavy = true },
    { name = "2 to 1024", puzzle = "2048-hard", generate = tiles(20, 1024, 0), count = 10, heavy = true },
    { name = "60% gaps", puzzle = "2048-hard", generate = tiles(20, 16, 60), count = 10, heavy = true },
    { name = "20% gaps", puzzle = "2048-hard", generate = tiles(4, 16, 20), count = 500, heavy = true },
    { name = "finite", puzzle = "jump", generate = { size = 50 }, count = 100, quick = 20 },
    { name = "finite", puzzle = "jump", generate = { size = 500 }, count = 2, quick = 50 },
    { name = "uniform", puzzle = "domino", generate = { size = 10000 }, count = 200, quick = 500 },
    { name = "uniform", puzzle = "domino-shift", generate = { size = 10000 }, count = 200, quick = 500 },
    { name = "10% walls", puzzle = "robot", generate = walls(100, 10), count = 200, quick = 20, solvable = true },
    { name = "maze", puzzle = "robot", generate = { size = 98, style = "maze" }, count = 200, quick = 20 },
    { name = "serpentine", puzzle = "robot", generate = { size = 100, style = "serpentine" }, count = 50, quick = 20 },
    { name = "15% walls", puzzle = "robot", generate = walls(2000, 15), count = 1, solvable = true, heavy = true },
}

---Inputs for the judges' own rules.
---@param settings bench.Settings
---@return bench.Workload[]
function workloads.standard(settings)
    local chosen = {}
    for _, workload in ipairs(STANDARD) do
        chosen[#chosen + 1] = not (workload.heavy and settings.quick) and workload or nil
    end
    return chosen
end

---@param settings bench.Settings
---@param workload bench.Workload
---@return bench.Batch
function workloads.make(settings, workload)
    local puzzle, options, instances = gridwit.puzzle(workload.puzzle), {}, {}
    puzzle = workload.rules and puzzle:with(workload.rules) or puzzle
    for key, value in pairs(workload.generate) do
        options[key] = value
    end
    options.size, options.seed = settings.quick and workload.quick or options.size, settings.seed << 20
    while #instances < math.min(workload.count, settings.quick and QUICK_COUNT or math.huge) do
        options.seed = options.seed + 1
        local instance = assert(puzzle:generate(options))
        if not workload.solvable or assert(puzzle:solve(instance)).status == "solved" then
            instances[#instances + 1] = instance
        end
    end
    local size = instances[1].size and ("%dx%d"):format(instances[1]:size()) or #instances[1]
    local name = ("%s %s%s"):format(workload.puzzle, size, workload.name and ", " .. workload.name or "")
    return { name = name, puzzle = puzzle, instances = instances }
end

return workloads
