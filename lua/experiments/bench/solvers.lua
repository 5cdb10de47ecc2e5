-- Each fast path against the project's plain C and plain Lua.
local measure = require("bench.measure")
local show = require("bench.show")
local workloads = require("bench.workloads")

---@param settings bench.Settings
return function(settings)
    show.heading(
        "Solvers: processor time for one input. The slower sides solve as many of the inputs as they have time for.",
        "input",
        "fast",
        "plain C",
        "plain Lua",
        "C / fast",
        "Lua / fast"
    )
    for _, workload in ipairs(workloads.standard(settings)) do
        local batch = workloads.make(settings, workload)
        local fast, plain, lua = measure.every_side(settings, batch, workload.heavy)
        show.row(
            batch.name,
            show.time(fast),
            show.time(plain),
            lua and show.time(lua) or "-",
            show.times(plain / fast),
            lua and show.times(lua / fast) or "-"
        )
    end
end
