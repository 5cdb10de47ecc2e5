local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")

---@param args table
---@return gridwit.StressResult? result
---@return string? message
---@return table? detail
local function run_with_bar(args)
    local bar <close> = require("gridwit.cli.progress").bar()
    return require("gridwit.tools.stress").run({
        puzzle = args.puzzle,
        rule = arguments.rules(args),
        command = assert(arguments.command(args)),
        seed = args.seed,
        budget = args.budget,
        run_time = args.run_time,
        run_memory = args.run_memory,
        out = args.out or "test",
        jobs = args.jobs,
        progress = function(stage, seconds, allowed, runs)
            bar:show(seconds, allowed, ("%s, %d runs"):format(stage, runs))
        end,
    })
end

---@type gridwit.Command
return {
    summary = "Find a small input on which your own program is wrong.",
    description = "The command follows --, is run without a shell, and reads the judge's input on stdin. "
        .. "It is not sandboxed: run only programs that you trust.",
    examples = {
        "gridwit stress 2048 -- ./my-solution",
        "gridwit stress jump --budget 10 -- python3 jump.py",
        "gridwit stress robot --seed 7 --out hacks -- java -Xmx256m -cp classes Main",
    },
    passes_on = arguments.find_dashes,
    configure = function(parser)
        parser:usage("Usage: gridwit stress <puzzle> [OPTION...] -- COMMAND [ARGUMENT...]")
        arguments.add_puzzle(parser)
        arguments.add_integer(parser, "--seed S", "Chooses the inputs (default: 1).")
        arguments.add_amount(
            parser,
            "--budget SECONDS",
            "Hunt for this long (default: 30). Shrinking may take as long again, or 10 s."
        )
        arguments.add_amount(parser, "--run-time S", "The time limit of one run (default: 2).")
        arguments.add_amount(parser, "--run-memory MB", "The memory limit of one run (default: 512).")
        parser:option("--out", "Where failures are saved, and tried again from (default: test)."):argname("DIR")
        arguments.add_integer(parser, "--jobs J", "Runs at once (default: all cores).", 1)
    end,
    run = function(args)
        if #args.rest < 2 then
            errors.misuse("give the program to test after --, as in: gridwit stress %s -- ./my-solution", args.puzzle)
        end
        local result, message, detail = run_with_bar(args)
        local shown = result or detail and detail.result
        if shown then
            for _, path in ipairs(shown.unusable) do
                console.note(("%s was not tried: it is not legal input for this puzzle"):format(path))
            end
            console.print(require("gridwit.tools.stress.summary").render(shown, console.render_options()))
        end
        return console.need(result, message, detail).verdict ~= "AC" and console.WRONG or nil
    end,
}
