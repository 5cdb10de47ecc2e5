local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local languages = require("gridwit.tools.languages")
local stub = require("gridwit.tools.stub")
local tables = require("gridwit.support.tables")

---@type gridwit.Command
return {
    summary = "Print a main program around a judge's solution function.",
    description = "Programmers and LeetCode take a function. This makes it a program that reads the judge's text, as "
        .. "stress does unasked.",
    examples = {
        "gridwit stub robot solution.py > main.py",
        "gridwit stub snake solution.cpp > main.cpp",
        "gridwit stub robot --language java > Main.java && javac Main.java Solution.java",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser
            :argument("file", "Your function, to be put inside. Without it, the output goes after your code.")
            :args("?")
        parser:option(
            "--language",
            "One of " .. table.concat(languages.NAMES, ", ") .. ". Default: by the file's name."
        )
    end,
    run = function(args)
        local language = args.language or args.file and languages.of_file(args.file) ---@type any
        if not tables.positions(languages.NAMES)[language] then
            errors.misuse("give --language, as one of %s", table.concat(languages.NAMES, ", "))
        end
        local solution = args.file and console.need(files.read(args.file))
        console.write(
            console.need(stub.run({ puzzle = arguments.puzzle(args), language = language, solution = solution }))
        )
    end,
}
