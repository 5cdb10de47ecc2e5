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
        source = args.source,
        command = arguments.command(args),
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
    description = "SOURCE is a program or a judge's function in C, C++, Java, JavaScript, Lua, Python or Rust. It is "
        .. "built and run under the judge's limits. A COMMAND is run without a shell, and reads the judge's input on "
        .. "stdin. Neither is sandboxed: run only programs that you trust.",
    examples = {
        "gridwit stress 12100 main.cpp",
        "gridwit stress robot solution.py --budget 10",
        "gridwit stress jump --seed 7 --out hacks -- pypy3 jump.py",
    },
    passes_on = arguments.find_dashes,
    configure = function(parser)
        parser:usage(
            "Usage: gridwit stress <puzzle> SOURCE [OPTION...]\n"
                .. "       gridwit stress <puzzle> [OPTION...] -- COMMAND [ARGUMENT...]"
        )
        arguments.add_puzzle(parser)
        parser:argument("source", "Your source file. If its name begins with a dash, put ./ in front."):args("?")
        arguments.add_integer(parser, "--seed S", "Chooses the inputs (default: 1).")
        arguments.add_amount(
            parser,
            "--budget SECONDS",
            "Hunt for this long (default: 30). Shrinking may take as long again, or 10 s."
        )
        arguments.add_amount(
            parser,
            "--run-time S",
            "The time limit of one run (default: the judge's; for a command, 2)."
        )
        arguments.add_amount(
            parser,
            "--run-memory MB",
            "The memory limit of one run (default: the judge's; for a command, 512)."
        )
        parser:option("--out", "Where failures are saved, and tried again from (default: test)."):argname("DIR")
        arguments.add_integer(parser, "--jobs J", "Runs at once (default: all cores).", 1)
    end,
    run = function(args)
        if args.source and args.rest[1] then
            errors.misuse("give either the source file %s or a command after --, not both", errors.show(args.source))
        elseif not args.source and #args.rest < 2 then
            errors.misuse(
                "give your source file, or a command after --, as in: gridwit stress %s main.cpp",
                args.puzzle
            )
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
