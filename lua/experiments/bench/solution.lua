-- What it costs to ask for the moves as well as the answer.
local measure = require("bench.measure")
local show = require("bench.show")
local workloads = require("bench.workloads")

---@param settings bench.Settings
return function(settings)
    show.heading("Solutions: processor time for one input.", "input", "answer", "with moves", "ratio")
    for _, workload in ipairs(workloads.standard(settings)) do
        local batch = workloads.make(settings, workload)
        local answering, answers = measure.solving(batch)
        local proving, proofs = measure.solving(batch, { solution = true })
        local without, with = measure.race(settings, { answering, proving })
        measure.all_agree(answers, proofs, batch.name)
        local replayed = assert(batch.puzzle:check(batch.instances[1], proofs[1].solution))
        measure.agree(tostring(answers[1]), tostring(replayed), batch.name .. ", against its own moves")
        show.row(batch.name, show.time(without / #answers), show.time(with / #answers), show.times(with / without))
    end
end
