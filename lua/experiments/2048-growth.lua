-- How the time to solve 2048 grows with the board's side and the number of moves, with a fit and a plot.
-- Usage: gridwit run 2048-growth [NAME]
--
-- It writes NAME.jsonl, NAME.csv and NAME.svg. If it is interrupted, running it again resumes.
local gridwit = require("gridwit")

local name = arg[1] or "2048-growth"

io.stderr:write("Timing both solvers; this takes some seconds.\n")
local sweep, problem = gridwit.sweep({
    puzzle = "2048",
    size = { 4, 6, 8, 12, 16, 24, 32 },
    vary = { max_moves = { 3, 4, 5, 6, 7 } },
    method = { "fast", "plain" },
    samples = 5,
    seed = 1,
    out = name .. ".jsonl",
})
if not sweep then
    error(problem, 0)
end

-- CPU time is steadier than wall time on a machine that has other work.
local report = assert(gridwit.report({ files = sweep, metric = "cpu", csv = name .. ".csv" }))
print(report.text)
print("The plain search makes 4 moves from each board, and a move reads every cell: about size^2 * 4^max_moves.")
for _, warning in ipairs(report.warnings) do
    print("Warning: " .. warning)
end

local drawn, why_not = gridwit.report({ files = sweep, metric = "cpu", plot = { name .. ".svg", "-" } })
print(drawn and drawn.plot or "No plot: " .. why_not)
print(("The samples are in %s.jsonl, and the table is in %s.csv."):format(name, name))
if sweep.resumed > 0 then
    print(("%d samples were already there; remove the file to time them afresh."):format(sweep.resumed))
end
if drawn then
    print(("The plot is in %s.svg."):format(name))
end
