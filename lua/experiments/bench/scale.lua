-- What ten times the cells or blocks costs.
local measure = require("bench.measure")
local show = require("bench.show")
local workloads = require("bench.workloads")

---`sizes` and `quick_sizes` are each a small size and one with ten times its cells.
local PAIRS = {
    { puzzle = "2048", generate = workloads.tiles(0, 16, 60), count = 50, sizes = { 20, 63 }, quick_sizes = { 6, 19 } },
    { puzzle = "jump", generate = {}, count = 1, sizes = { 632, 2000 }, quick_sizes = { 19, 60 } },
    { puzzle = "domino", generate = {}, count = 1, sizes = { 1000000, 10000000 }, quick_sizes = { 1000, 10000 } },
    {
        puzzle = "robot",
        name = "15% walls",
        generate = workloads.walls(0, 15),
        count = 3,
        solvable = true,
        sizes = { 632, 2000 },
        quick_sizes = { 19, 60 },
    },
    {
        puzzle = "robot",
        name = "maze",
        generate = { style = "maze" },
        count = 8,
        sizes = { 632, 2000 },
        quick_sizes = { 19, 60 },
    },
}

---@param settings bench.Settings
return function(settings)
    show.heading(
        "Scale: processor time for one input, and for one a tenth its size.",
        "input",
        "tenth",
        "whole",
        "ratio"
    )
    for _, pair in ipairs(PAIRS) do
        local works, batch = {}, nil
        for index, size in ipairs(settings.quick and pair.quick_sizes or pair.sizes) do
            pair.generate.size = size
            batch = workloads.make(settings, pair)
            works[index] = measure.solving(batch)
        end
        local small, large = measure.race(settings, works)
        local count = #batch.instances
        show.row(batch.name, show.time(small / count), show.time(large / count), show.times(large / small))
    end
end
