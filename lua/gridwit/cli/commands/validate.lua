local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")

local FIRST_PIECE = 1 << 20

---Reads twice as much each time, and stops at a fault that the extra text leaves unchanged, so endless input ends.
---@param puzzle gridwit.Puzzle
---@param file file*
---@param name string
---@return string? message
local function find_fault(puzzle, file, name)
    local source, earlier = "", nil
    while true do
        local wanted = math.max(FIRST_PIECE, #source)
        local piece, problem = file:read(wanted)
        if problem then
            console.exit(console.BAD_INPUT, ("cannot read %s: %s"):format(name, problem))
        end
        source = source .. (piece or "")
        local _, message = puzzle:validate(source)
        if not piece or #piece < wanted or (message and message == earlier) then
            return message
        end
        earlier = message
    end
end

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
        local message = find_fault(puzzle, file, name)
        if message then
            console.exit(console.WRONG, name .. ": " .. message)
        end
        console.print("valid")
    end,
}
