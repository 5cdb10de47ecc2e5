-- What custom rules cost.
local gridwit = require("gridwit")
local measure = require("bench.measure")
local show = require("bench.show")
local tables = require("gridwit.support.tables")
local workloads = require("bench.workloads")

local KNIGHT = { { 1, 2 }, { 2, 1 }, { 1, -2 }, { 2, -1 } }
local TETROMINOES = {
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 } },
    { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } },
    { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 1, 1 } },
    { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 } },
    { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 } },
}

---This is recognised as the standard rule, and takes the standard search. The next two cannot.
local function doubling(first, second)
    return first == second and 2 * first or nil
end

local function twice_and_one(first, second)
    return first == second and 2 * first + 1 or nil
end

---It makes more tiles than the vector kernel's tables hold.
local function sum_of_threes(first, second)
    return (first + second) % 3 == 0 and first + second or nil
end

---@param size integer
---@return table[]
local function merge_variants(size)
    return {
        {
            name = "walls",
            generate = { size = size, values = { gridwit.WALL, 0, 2, 4, 8, 16 }, weights = { 1, 9, 10, 10, 10, 10 } },
        },
        { puzzle = "2048-fibonacci" },
        { puzzle = "2048-threes" },
        { puzzle = "2048-triple" },
        { name = "chain", rules = { chain = true } },
        { name = "score", rules = { goal = "score" } },
        {
            name = "2a + 1 in Lua",
            rules = { merge = twice_and_one },
            generate = { size = size, values = { 0, 1, 3, 7, 15 } },
        },
        {
            name = "many tiles",
            rules = { merge = sum_of_threes },
            generate = { size = size, values = { 0, 1, 2, 3, 5 } },
        },
    }
end

local function combo(lines, chain)
    return lines * lines * chain
end

---For each family: the standard workload, the same rules spelled another way, and variants as changes to that workload.
---@type { standard: bench.Workload, respelled?: table, variants: table[] }[]
local FAMILIES = {
    {
        standard = { puzzle = "2048", generate = { size = 10 }, count = 50, quick = 3 },
        respelled = { directions = { "right", "left", "down", "up" }, merge = doubling },
        variants = merge_variants(10),
    },
    {
        standard = { puzzle = "2048", rules = { max_moves = 8 }, generate = { size = 20 }, count = 3, heavy = true },
        variants = merge_variants(20),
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
    local standard = measure.fast(settings, workloads.make(settings, family.standard))
    for _, variant in ipairs(family.variants) do
        local workload = tables.overlay(family.standard, variant)
        workload.rules = tables.overlay(family.standard.rules, variant.rules)
        local batch = workloads.make(settings, workload)
        local fast, plain, lua = measure.every_side(settings, batch, workload.heavy)
        show.row(
            batch.name,
            show.time(fast),
            show.time(standard.seconds),
            show.times(fast / standard.seconds),
            show.times(plain / fast),
            lua and show.times(lua / fast) or "-"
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
        "Variants: processor time for one input, and for one of its size under the standard rules' tuned path."
            .. "\nThe 20x20 boards of 2048 have eight moves.",
        "input",
        "variant",
        "standard",
        "ratio",
        "C / fast",
        "Lua / fast"
    )
    for _, family in ipairs(FAMILIES) do
        if not (family.standard.heavy and settings.quick) then
            compare_variants(settings, family)
        end
    end
    show.heading("The standard rules, spelled another way through `with`.", "input", "built in", "respelled", "ratio")
    for _, family in ipairs(FAMILIES) do
        if family.respelled then
            compare_respelled(settings, family)
        end
    end
end
