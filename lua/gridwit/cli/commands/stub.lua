local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local files = require("gridwit.support.files")
local stub = require("gridwit.tools.stub")

---@type gridwit.Command
return {
    summary = "Print a main program around a judge's solution function.",
    description = "Programmers and LeetCode take a function, and stress needs a program. This joins the two.",
    examples = {
        "gridwit stub robot --language python solution.py > main.py",
        "gridwit stub snake --language cpp solution.cpp > main.cpp",
        "gridwit stub robot --language java > Main.java && javac Main.java Solution.java",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser
            :argument("file", "Your function, to be put inside. Without it, the output goes after your code.")
            :args("?")
        parser:option("--language", "The language of your function."):choices(stub.LANGUAGES):count(1)
    end,
    run = function(args)
        local solution = args.file and console.need(files.read(args.file))
        console.write(stub.run({ puzzle = arguments.puzzle(args), language = args.language, solution = solution }))
    end,
}
