local console = require("gridwit.cli.console")

---@type gridwit.Command
return {
    summary = "Summarise a sweep, fit its growth, and plot it.",
    description = "The files may be shards of one sweep: they are merged, and whatever is missing is named.",
    examples = {
        "gridwit report growth.jsonl --plot -",
        "gridwit report shard-*.jsonl --csv growth.csv --plot growth.svg",
        "gridwit report growth.jsonl --metric states --x max_moves --plot states.png",
        "gridwit report tiles.jsonl --metric answer --plot mean.svg --histogram -",
    },
    configure = function(parser)
        parser:argument("file", "A file that 'gridwit sweep' wrote."):args("+")
        parser:option("--csv", "Write the points as CSV; - prints that in place of the table."):argname("FILE")
        parser:option("--plot", "Draw a .svg, .png or .txt through gnuplot; - prints text."):argname("FILE"):count("*")
        parser:option("--histogram", "Draw the metric's distribution, likewise."):argname("FILE"):count("*")
        parser
            :option("--metric", "wall (the default, if timed), cpu, states, answer, solved, or a measure.")
            :argname("NAME")
        parser:option("--x", "The size or varied key to plot along."):argname("KEY")
        parser:option("--title", "In place of the puzzle's name."):argname("TEXT")
        parser:flag("--strict", "Exit 1 if a sample is missing or contenders disagree.")
    end,
    run = function(args)
        local made, message, detail = require("gridwit.tools.report").run({
            files = args.file,
            csv = args.csv,
            plot = args.plot,
            histogram = args.histogram,
            metric = args.metric,
            x = args.x,
            title = args.title,
        })
        local report = console.need(made or (detail or {}).report, message, detail)
        console.write(report.csv or report.text, report.plot or "", report.histogram or "")
        for _, warning in ipairs(report.warnings) do
            console.note("warning: " .. warning)
        end
        console.need(made, message, detail)
        return args.strict and #report.missing_samples + #report.disagreements > 0 and console.WRONG or 0
    end,
}
