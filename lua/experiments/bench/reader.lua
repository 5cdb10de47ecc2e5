-- How fast large, clean judge text is read.
local measure = require("bench.measure")
local show = require("bench.show")
local workloads = require("bench.workloads")

---@type bench.Workload[]
local WORKLOADS = {
    { puzzle = "2048", generate = workloads.tiles(64, 1024, 20), count = 1 },
    { puzzle = "jump", generate = { size = 3000, style = "uniform" }, count = 1, quick = 200 },
    { puzzle = "domino", generate = { size = 2000000 }, count = 1, quick = 10000 },
    { puzzle = "robot", generate = workloads.walls(2000, 15), count = 1, quick = 200 },
}

---@param settings bench.Settings
return function(settings)
    show.heading("Reader: clean judge text, checked against the rules.", "input", "MB", "parse MB/s", "read MB/s")
    for _, workload in ipairs(WORKLOADS) do
        local batch = workloads.make(settings, workload)
        local puzzle, instance = batch.puzzle, batch.instances[1]
        local text, parsed, streamed = assert(puzzle:format(instance)), nil, nil
        local file <close> = assert(io.tmpfile())
        assert(file:write(text))
        local parsing, reading = measure.race(settings, {
            function()
                parsed = puzzle:parse(text)
            end,
            function()
                assert(file:seek("set"))
                streamed = puzzle:read(file)
            end,
        })
        assert(parsed == instance and streamed == instance, batch.name .. ": what was read is not what was written")
        local megabytes = #text / 1e6
        show.row(batch.name, show.number(megabytes), show.number(megabytes / parsing), show.number(megabytes / reading))
    end
end
