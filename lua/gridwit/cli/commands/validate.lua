local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")

---@type gridwit.Command
return {
    summary = "Check that a file is exactly legal judge input.",
    description = "Unlike solve, this forgives nothing: every space, line end and limit counts.",
    examples = { "gridwit validate robot 01.in", "gridwit gen jump --seed 1 --size 50 | gridwit validate jump" },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser:argument("file", "The input; - or none for stdin."):args("?")
    end,
    run = function(args)
        local puzzle = arguments.puzzle(args)
        local opened, name, detail = arguments.open(args.file)
        local file <close> = console.need(opened, name, detail)
        local source, problem = file:read("a")
        if not source then
            console.exit(console.BAD_INPUT, ("cannot read %s: %s"):format(name, problem))
        end
        local ok, message = puzzle:validate(source)
        if not ok then
            console.exit(console.WRONG, name .. ": " .. message)
        end
        console.print("valid")
    end,
}
