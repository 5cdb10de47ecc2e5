local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")

---@type gridwit.Command
return {
    summary = "Write a problem package whose tests every known mistake fails.",
    description = "It has the Kattis legacy layout, and is the same for the same seed.",
    examples = {
        "gridwit testset robot --seed 1 --out robot",
        "gridwit testset 2048 --rule max_moves=7 --seed 1 --out sevenmoves",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        arguments.add_integer(parser, "--seed S", "Chooses the tests (default: 1).")
        parser:option("--out", "A folder that is new or empty."):argname("DIR"):count(1)
        arguments.add_amount(parser, "--time-limit S", "Give up if solving one test takes longer (default: 20).")
    end,
    run = function(args)
        local result = console.need(require("gridwit.tools.testset").run({
            puzzle = args.puzzle,
            rule = arguments.rules(args),
            seed = args.seed,
            out = args.out,
            time_limit = args.time_limit,
        }))
        console.print(("Wrote %d sample and %d secret tests to %s.\n"):format(#result.sample, #result.secret, args.out))
        console.print(tostring(result))
        for _, mistake in ipairs(result.mistakes) do
            if not mistake.test then
                console.note(("warning: no input within the limits was found that '%s' fails"):format(mistake.name))
            end
        end
    end,
}
