local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")

---@type gridwit.Command
return {
    summary = "Count the best solutions, the positions and the dead ends.",
    description = "For a puzzle that asks for the fewest moves or the least cost.",
    examples = {
        "gridwit survey robot board.txt",
        "gridwit gen marbles --seed 3 | gridwit survey marbles --json",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser:argument("file", "The input; - or none for stdin."):args("?")
        parser:flag("--json", "Print one object.")
        arguments.add_limits(parser, "the survey")
        arguments.add_level(parser)
        arguments.add_header(parser)
    end,
    run = function(args)
        local puzzle = arguments.puzzle(args)
        local instance = console.need(arguments.instance(puzzle, args.file, args))
        local survey = console.need(puzzle:survey(instance, arguments.with_limits(args)))
        local order = require("gridwit.puzzle.survey").FIELDS
        console.print(args.json and require("gridwit.support.json").encode(survey, order) or tostring(survey))
        if survey.status == "stopped" then
            console.note(("stopped: out of %s, after %d positions"):format(survey.reason, survey.stats.states))
            return console.NOT_DONE
        end
        return 0
    end,
}
