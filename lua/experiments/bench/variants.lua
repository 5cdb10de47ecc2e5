-- What custom rules cost.
local measure = require("bench.measure")
local show = require("bench.show")
local workloads = require("bench.workloads")

local KNIGHT = { { 1, 2 }, { 2, 1 }, { 1, -2 }, { 2, -1 } }
local TETROMINOES = {
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 } },
    { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } },
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 1, 1 } },
    { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 } },
    { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 } },
}

local function doubling(first, second)
    return first == second and 2 * first or nil
end

local function combo(lines, chain)
    return lines * lines * chain
end

---For each family: the standard workload, the same rules spelled another way, and variants as changes to that workload.
---@type { standard: bench.Workload, respelled: table, variants: table[] }[]
local FAMILIES = {
    {
        standard = { puzzle = "2048", generate = { size = 10 }, count = 50, quick = 3 },
        respelled = { directions = { "right", "left", "down", "up" }, group = 2, chain = false },
        variants = {
            { puzzle = "2048-fibonacci" },
            { puzzle = "2048-threes" },
            { puzzle = "2048-triple" },
            { name = "chain", rules = { chain = true } },
            { name = "score", rules = { goal = "score" } },
            { name = "merge in Lua", rules = { merge = doubling } },
        },
    },
    {
        standard = { puzzle = "jump", generate = { size = 100 }, count = 20, quick = 15 },
        respelled = { directions = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } } },
        variants = {
            { puzzle = "jump-shortest" },
            { puzzle = "jump-count" },
            { name = "knight moves", rules = { directions = KNIGHT } },
            { name = "wrap, shortest", rules = { wrap = true, goal = "shortest" } },
        },
    },
    {
        standard = { puzzle = "domino", generate = { size = 5000 }, count = 20, quick = 200 },
        respelled = { shapes = { { { 0, 0 } }, { { 0, 1 }, { 0, 0 } }, { { 1, 0 }, { 0, 0 } } } },
        variants = {
            { name = "sticky", rules = { gravity = "sticky" } },
            { name = "loose, 6x8", rules = { gravity = "loose", width = 6, depth = 8 } },
            { name = "score in Lua", rules = { score = combo } },
            { name = "tetrominoes, 10x20", rules = { shapes = TETROMINOES, width = 10, depth = 20, buffer = 4 } },
        },
    },
    {
        standard = {
            puzzle = "robot",
            generate = workloads.walls(60, 10),
            count = 20,
            quick = 15,
            solvable = true,
        },
        respelled = { slides = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }, pivots = { 1, 2 }, costs = { turn = 1 } },
        variants = {
            { puzzle = "snake", generate = workloads.walls(60, 5) },
            { puzzle = "log", generate = { size = 50 } },
            { name = "L shape", rules = { shape = { { 0, 0 }, { 0, 1 }, { 1, 1 } } } },
            { name = "turns cost 3", rules = { costs = { turn = 3 } } },
        },
    },
}

---@param settings bench.Settings
---@param family table
local function compare_variants(settings, family)
    local standard = workloads.make(settings, family.standard)
    local plain = measure.plain(settings, standard, measure.fast(settings, standard))
    for _, variant in ipairs(family.variants) do
        local batch = workloads.make(settings, setmetatable(variant, { __index = family.standard }))
        local fast = measure.fast(settings, batch)
        local per_state, standard_per_state = fast.seconds / fast.states, plain.seconds / plain.states
        local lua = measure.lua(settings, batch, fast)
        show.row(
            batch.name,
            show.time(per_state),
            show.time(standard_per_state),
            show.times(per_state / standard_per_state),
            show.times(lua.seconds / fast.seconds)
        )
    end
end

---@param settings bench.Settings
---@param family table
local function compare_respelled(settings, family)
    local batch = workloads.make(settings, family.standard)
    local built_in, expected = measure.solving(batch)
    batch.puzzle = batch.puzzle:with(family.respelled)
    local respelled, results = measure.solving(batch)
    local first, second = measure.race(settings, { built_in, respelled })
    measure.all_agree(expected, results, batch.name .. ", respelled")
    show.row(batch.name, show.time(first / #results), show.time(second / #results), show.times(second / first))
end

---@param settings bench.Settings
return function(settings)
    show.heading(
        "Variants: time for one state, against the standard rules' plain C; and speed against plain Lua.",
        "input",
        "variant",
        "plain C",
        "variant / C",
        "Lua / fast"
    )
    for _, family in ipairs(FAMILIES) do
        compare_variants(settings, family)
    end
    show.heading("The standard rules, spelled another way through `with`.", "input", "built in", "respelled", "ratio")
    for _, family in ipairs(FAMILIES) do
        compare_respelled(settings, family)
    end
end
