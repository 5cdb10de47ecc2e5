-- The worst inputs known, against ordinary ones of their size.
local inputs = require("bench.worst_inputs")
local measure = require("bench.measure")
local show = require("bench.show")
local tables = require("gridwit.support.tables")
local workloads = require("bench.workloads")

local USUAL_COUNT = 8

---No plain solver would end on these, so the answer is checked by playing its moves.
---@param settings bench.Settings
---@param input bench.WorstInput
local function compare(settings, input)
    local usual = workloads.make(
        settings,
        { puzzle = input.puzzle, rules = input.rules, name = input.name, generate = input.usual, count = USUAL_COUNT }
    )
    local puzzle = usual.puzzle
    local instance = input.text and assert(puzzle:parse(input.text))
        or assert(puzzle:generate(tables.overlay(input.usual, { seed = input.seed, style = input.style })))
    local work, results = measure.solving(
        { name = usual.name, puzzle = puzzle, instances = { instance } },
        { solution = true }
    )
    local seconds = measure.race(settings, { work })
    local usual_seconds = measure.race(settings, { (measure.solving(usual, { solution = true })) }) / #usual.instances
    local replayed = assert(puzzle:check(instance, results[1].solution))
    measure.agree(tostring(results[1]), tostring(replayed), usual.name .. ", against its own moves")
    show.row(usual.name, show.time(seconds), show.time(usual_seconds), show.times(seconds / usual_seconds))
end

---@param settings bench.Settings
return function(settings)
    show.heading("Worst: processor time for one input, with its moves.", "input", "worst", "usual", "ratio")
    for _, input in ipairs(inputs) do
        if not (input.heavy and settings.quick) then
            compare(settings, input)
        end
    end
end
