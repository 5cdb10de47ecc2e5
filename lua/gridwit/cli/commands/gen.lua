local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local counted = require("gridwit.support.counted")
local errors = require("gridwit.support.errors")
local generation = require("gridwit.cli.generation")
local tables = require("gridwit.support.tables")

---@param greatest { answer: number, proven: boolean? }
---@param prefix string
local function note_greatest(greatest, prefix)
    if greatest.proven ~= nil then
        local claim = greatest.proven and "proven the greatest" or "the greatest found; a greater one may exist"
        console.note(("%sthe answer %s is %s"):format(prefix, greatest.answer, claim))
    end
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.GenerateOptions
---@param args table
local function export_levels(puzzle, options, args)
    local bar <close> = require("gridwit.cli.progress").bar()
    local pack = console.need(require("gridwit.tools.levels").run(tables.overlay(options, {
        puzzle = puzzle,
        count = args.count,
        answers = args.answers,
        format = args.format,
        out = args.out,
        progress = function(done, total)
            bar:show(done, total, ("%d of %d levels"):format(done, total))
        end,
    })))
    bar:wipe()
    for number, level in ipairs(pack.levels) do
        note_greatest(level, ("level %d: "):format(number))
    end
    if args.out then
        console.note(("wrote %s to %s"):format(counted(#pack.levels, "level"), args.out))
    else
        console.write(pack.text)
    end
end

---@type gridwit.Command
return {
    summary = "Make random instances, or levels with a chosen answer.",
    description = "The same flags give the same instances on every machine. "
        .. "With --out, each gets a .in and a .out file, and no file that holds something else is replaced.",
    examples = {
        "gridwit gen jump --seed 1 --size 8x12",
        "gridwit gen 2048 --seed 7 --size 6 --values 0,2,4,8,16 --weights 60,10,10,10,10",
        "gridwit gen robot --seed 1 --size 10 --answer 40 --count 20 --unique --out levels",
        "gridwit gen robot --size 6 --answer max",
        "gridwit gen robot --seed 1 --size 10 --answers 20,25,30..35 --format lua > levels.lua",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        arguments.add_integer(parser, "--seed S", "Any integer (default: 1).")
        arguments.add_parsed(parser, "--size N", "A side, RxC, or a number of blocks.", generation.size)
        generation.add_flags(parser)
        arguments.add_parsed(
            parser,
            "--answers LIST",
            "An answer or range for each stage; 10..50:10 is five stages.",
            generation.answers
        )
        arguments.add_integer(
            parser,
            "--count C",
            "Make this many, all different; with --answers, this many for each.",
            1
        )
        parser:flag("--unique", "Make only instances with one best solution.")
        parser:option("--out", "Write to this folder, with the answers."):argname("DIR")
        arguments.add_choice(
            parser,
            "--format",
            "json and lua hold every level with its solution.",
            { "text", "json", "lua" }
        )
        arguments.add_amount(parser, "--time-limit S", "Give up after this long. It never changes what is made.")
        arguments.add_integer(
            parser,
            "--generator V",
            "The generator's version, as files record it (default: the newest).",
            1
        )
    end,
    run = function(args)
        local puzzle = arguments.puzzle(args)
        local options = tables.overlay(generation.options(args, puzzle), {
            seed = args.seed,
            size = args.size,
            time_limit = args.time_limit,
            generator = args.generator,
            unique = args.unique,
        })
        if args.out or (args.format or "text") ~= "text" then
            export_levels(puzzle, options, args)
        elseif args.answers or (args.count or 1) > 1 then
            errors.misuse("several levels need --out DIR, or --format json or lua")
        else
            local instance, message, detail = puzzle:generate(options)
            console.write(console.need(puzzle:format(console.need(instance, message, detail))))
            note_greatest(detail or {}, "")
        end
    end,
}
