local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local generation = require("gridwit.cli.generation")
local lists = require("gridwit.cli.lists")
local tables = require("gridwit.support.tables")

---@param words string[] each KEY=LIST
---@return table<string, any[]>
local function parse_vary(words)
    local vary = {}
    for _, word in ipairs(words) do
        local key, list = arguments.assignment("--vary", word)
        if vary[key] then
            errors.misuse("--vary names %s twice", key)
        end
        vary[key] = lists.values("--vary " .. key, list, key == "size" and generation.size or function(item)
            return arguments.rule_value(key, item)
        end)
    end
    return vary
end

---@param args table
---@return gridwit.SweepOptions
local function sweep_options(args)
    local generating = generation.options(args, args.values and arguments.puzzle(args))
    return tables.overlay(arguments.with_limits(args, generating), {
        puzzle = args.puzzle,
        rule = arguments.rules(args),
        size = args.size and lists.values("--size", args.size, generation.size),
        vary = parse_vary(args.vary),
        method = args.method and lists.split("--method", args.method),
        command = arguments.command(args),
        shard = args.shard,
        out = args.out,
        samples = args.samples,
        seed = args.seed,
        jobs = args.jobs,
        threads = args.threads,
        generate_limit = args.generate_limit,
        min_time = args.min_time,
        untimed = args.untimed,
        measure = args.measure,
    })
end

---@param options gridwit.SweepOptions
---@return gridwit.Sweep
local function run_with_bar(options)
    local bar <close> = require("gridwit.cli.progress").bar()
    function options.progress(done, total)
        bar:show(done, total, ("%d/%d samples"):format(done, total))
    end
    return (console.need(require("gridwit.tools.sweep").run(options)))
end

---@type gridwit.Command
return {
    summary = "Time or measure every combination of sizes, rules and contenders.",
    description = "A LIST is like 4..20, 4..20:4 or 10,100,1000. Rows are appended as they finish, and the same "
        .. "command resumes a sweep that was cut short. A command after -- is one more contender.",
    examples = {
        "gridwit sweep 2048 --size 4..12 --vary max_moves=2..6 --method fast,plain --out growth.jsonl",
        "gridwit sweep robot --size 10,100,1000 --style maze --samples 20 --jobs 4 --out robot.jsonl",
        "gridwit sweep jump --size 10,50 --method fast,mine.lua --out race.jsonl -- ./my-solution",
        "gridwit sweep 2048 --size 3..6 --untimed --samples 10000 --measure mine.lua --out tiles.jsonl",
        "gridwit sweep domino --size 1000 --vary gravity=cascade,loose --shard 2/8 --out part-2.jsonl",
    },
    passes_on = arguments.find_dashes,
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser:option("--out", "The file to write, or to resume."):argname("FILE.jsonl"):count(1)
        parser:option("--size", "Sides, RxC rectangles or block counts."):argname("LIST")
        parser:option("--vary", "Values for a rule key or a generator option."):argname("KEY=LIST"):count("*")
        parser:option("--method", "fast (the default), plain, or .lua files that return a function."):argname("LIST")
        parser
            :option("--measure", "A file that returns { NAME = function(instance, result, puzzle) }.")
            :argname("FILE.lua")
        parser:flag("--untimed", "Solve each sample once and do not time it: far quicker.")
        parser:option("--shard", "Do only part I of N, counting from 1."):argname("I/N")
        arguments.add_integer(parser, "--samples N", "Instances for each point (default: 5).", 1)
        arguments.add_integer(parser, "--seed S", "Chooses the instances (default: 1).")
        arguments.add_integer(parser, "--jobs J", "Samples to run at once (default: 1).", 1)
        arguments.add_integer(parser, "--threads N", "For each solve of a built-in solver (default: 1).", 1)
        arguments.add_amount(parser, "--time-limit S", "A longer solve is recorded as stopped (default: 60).")
        arguments.add_amount(parser, "--generate-limit S", "For making one instance (default: 60).")
        arguments.add_amount(parser, "--memory-limit MB", "For the built-in solvers and outside programs.")
        arguments.add_amount(parser, "--min-time S", "Repeat a quick solve for this long (default: 0.01).")
        generation.add_flags(parser)
    end,
    run = function(args)
        local sweep = run_with_bar(sweep_options(args))
        for _, line in ipairs(require("gridwit.tools.sweep.recap").lines(sweep, args.out)) do
            console.note(line)
        end
    end,
}
