local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local explain = require("gridwit.tools.explain")
local system = require("gridwit.core").system

local CLEAR_SCREEN = "\27[H\27[2J"
local ROWS_WHILE_PLAYING = 18 -- With its words and numbers, a step then fits a terminal of 24 lines.

---@param word string
---@return integer[]|"all"
local function parse_steps(word)
    local first, last = word:match("^(%d+)%.%.(%d*)$")
    local range = { math.tointeger(first or word), last == "" and math.maxinteger or math.tointeger(last or word) }
    if word ~= "all" and not (range[1] and range[2] and 0 <= range[1] and range[1] <= range[2]) then
        errors.misuse("--steps takes a step, a range such as 10..20 or 10.., or all; not %s", errors.show(word))
    end
    return word == "all" and "all" or range
end

---Move names hold no spaces, but may hold commas between digits.
---@param text string
---@return string[]
local function parse_moves(text)
    local moves = {}
    for move in text:gsub(",(%a)", " %1"):gmatch("%S+") do
        moves[#moves + 1] = move:match("^(.-),?$")
    end
    return moves
end

---@param step gridwit.ExplainedStep
local function print_step(step)
    console.write(step.text, "\n\n")
end

---@param delay number
---@return fun(step: gridwit.ExplainedStep)
local function player(delay)
    local is_first = true
    return function(step)
        -- Lua cannot sleep. Unlike os.execute, popen leaves Ctrl-C to reach this process too.
        local sleeper = not is_first and io.popen(("exec sleep %.3f"):format(math.min(delay, 3600)))
        if sleeper then
            sleeper:close()
        end
        is_first = false
        console.write(CLEAR_SCREEN, step.text, "\n\n")
        console.flush()
    end
end

---@param args table
---@return gridwit.ExplainOptions
local function options_of(args)
    local puzzle, screen = arguments.puzzle(args), console.render_options()
    local playing = args.play and system.terminal_width(io.stdout) ~= nil
    return arguments.with_limits(args, {
        puzzle = puzzle,
        instance = console.need(arguments.instance(puzzle, args.file, args)),
        moves = args.moves and parse_moves(args.moves),
        steps = args.steps or args.play and "all" or nil,
        seed = args.seed,
        html = args.html == "-" or args.html,
        on_step = playing and player(args.delay or 0.6) or print_step,
        width = args.width or screen.width,
        height = args.height or playing and ROWS_WHILE_PLAYING or nil,
        colour = screen.colour,
    })
end

---@type gridwit.Command
return {
    summary = "Show the solution step by step, in the terminal or as a page.",
    examples = {
        "gridwit explain 2048 board.txt",
        "gridwit explain robot board.txt --html replay.html",
        "gridwit explain jump board.txt --play",
        "gridwit explain 2048 board.txt --moves 'left up up'",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser:argument("file", "The input; - or none for stdin."):args("?")
        parser:mutex(
            parser:option("--html", "Write one self-contained page; - for stdout."):argname("FILE"),
            parser:flag("--play", "On a terminal, draw each step in place of the last.")
        )
        arguments.add_amount(parser, "--delay S", "Seconds between steps, with --play (default: 0.6).")
        parser:option("--moves", "Replay these moves, parted by spaces, in place of a solution."):argname("MOVES")
        arguments.add_parsed(
            parser,
            "--steps A..B",
            "Show these steps, or all. A long game otherwise loses its middle.",
            parse_steps
        )
        arguments.add_integer(parser, "--width N", "Columns of text (default: the terminal's, or 200).", 20)
        arguments.add_integer(parser, "--height N", "The most board rows to show (default: 100).", 1)
        arguments.add_integer(parser, "--seed S", "In a game of chance, chooses the game shown (default: 1).")
        arguments.add_limits(parser, "the solve")
        arguments.add_level(parser)
        arguments.add_header(parser)
    end,
    run = function(args)
        local options, bar <close> = options_of(args), require("gridwit.cli.progress").bar()
        options.progress = bar:of_solve()
        local explanation = console.need(explain.run(options))
        console.write(args.html == "-" and explanation.html or explanation.text .. "\n")
        if args.html and args.html ~= "-" then
            console.note("wrote " .. args.html)
        end
        if not explanation.whole and not args.steps then
            console.note("some steps were left out; --steps all shows every one")
        end
        return explanation.result.status == "stopped" and console.NOT_DONE or 0
    end,
}
