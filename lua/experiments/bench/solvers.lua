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
        local fast = measure.fast(settings, batch)
        local plain = measure.plain(settings, batch, fast)
        local lua = not workload.heavy and measure.lua(settings, batch, fast)
        show.row(
            batch.name,
            show.time(fast.seconds),
            show.time(plain.seconds),
            lua and show.time(lua.seconds) or "-",
            show.times(plain.seconds / fast.seconds),
            lua and show.times(lua.seconds / fast.seconds) or "-"
        )
    end
end
