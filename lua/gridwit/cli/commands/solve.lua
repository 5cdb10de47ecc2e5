local arguments = require("gridwit.cli.arguments")
local console = require("gridwit.cli.console")
local games = require("gridwit.puzzle.game")
local several = require("gridwit.input.several")
local tables = require("gridwit.support.tables")

local JSON_ORDER = { "file", "level", "status", "answer", "digits", "tiles", "values", "reason", "best", "message" }
local MOVES_AT_ONCE = 4096
local BATCH_CELLS = 1 << 22 -- Inputs are solved together until they hold this many cells, which bounds the memory.

---@class gridwit.cli.Job
---@field path? string
---@field level? integer Its position in a file of several.
---@field instance? gridwit.Instance
---@field result? table

---@param job gridwit.cli.Job
---@return string
local function name_of(job)
    return (job.path or "stdin") .. (job.level and ": level " .. job.level or "")
end

---@param puzzle gridwit.Puzzle
---@param path? string
---@param args table
---@return gridwit.cli.Job[]
local function read_jobs(puzzle, path, args)
    local found, message, detail = (args.all and arguments.instances or arguments.instance)(puzzle, path, args)
    if not found then
        return { { path = path, result = tables.overlay(detail, { status = "invalid", message = message }) } }
    end
    local jobs = {}
    for level, entry in ipairs(args.all and found or { found }) do
        local job = { path = path, level = args.all and level or args.level }
        if several.is_bad(entry) then
            job.result =
                tables.overlay(entry.detail, { status = "invalid", message = name_of(job) .. ": " .. entry.message })
        end
        jobs[level], job.instance = job, not job.result and entry or nil
    end
    return jobs
end

---The solution goes last and in pieces, since it may have millions of moves.
---@param record table
local function print_json(record)
    local encode, solution = require("gridwit.support.json").encode, record.solution
    record.solution = nil
    local line = encode(record, JSON_ORDER)
    if not solution then
        return console.print(line)
    end
    console.write(line:sub(1, -2), ',"solution":[')
    for first = 1, #solution, MOVES_AT_ONCE do
        local last = math.min(#solution, first + MOVES_AT_ONCE - 1)
        local needs_no_escapes = table.concat(solution, "", first, last):find("^[%w:,-]*$")
        local piece = needs_no_escapes and '"' .. table.concat(solution, '","', first, last) .. '"'
            or encode(table.move(solution, first, last, 1, {})):sub(2, -2)
        console.write(first > 1 and "," or "", piece)
    end
    console.print("]}")
end

---@param job gridwit.cli.Job
---@param args table
---@return integer code
local function report(job, args)
    local result = assert(job.result)
    if args.json then
        print_json(tables.overlay(result, { file = job.path, level = job.level }))
    elseif result.status ~= "invalid" then
        console.print(tostring(result))
    end
    if result.status == "invalid" then
        console.note(result.message)
        return result.code == "unmet" and console.NOT_DONE or console.BAD_INPUT
    elseif result.status == "stopped" then
        local best = result.best and ("; the best so far, which may not be the answer, was " .. result.best) or ""
        best = result.lower_bound and "; the answer, if there is one, is at least " .. result.lower_bound or best
        local advice = result.message and "; " .. result.message or ""
        console.note(("%s: stopped: out of %s%s%s"):format(name_of(job), result.reason, best, advice))
        return console.NOT_DONE
    end
    return 0
end

---@param puzzle gridwit.Puzzle
---@param jobs gridwit.cli.Job[]
---@param args table
local function solve_batch(puzzle, jobs, args)
    local bar <close> = require("gridwit.cli.progress").bar()
    local options = arguments.with_limits(args, {
        solution = args.json,
        threads = args.threads,
        method = args.method,
        progress = bar:of_solve(),
    })
    local waiting = tables.filter(jobs, function(job)
        return job.instance
    end)
    local instances = tables.map(waiting, function(job)
        return job.instance
    end)
    local results = #instances > 1 and puzzle:solve_all(instances, options)
    for index, job in ipairs(waiting) do
        local result, message
        if results then
            result = results[index]
        else
            result, message = puzzle:solve(job.instance, options)
        end
        job.result = result or { status = "invalid", message = message }
        if job.result.status == "invalid" then
            job.result.message = name_of(job) .. ": " .. job.result.message
        end
    end
end

---@type gridwit.Command
return {
    summary = "Print the judge's output for each file, or for stdin.",
    examples = {
        "gridwit solve 2048 board.txt",
        "echo '[[2,2,2],[4,4,4],[8,8,8]]' | gridwit solve 2048 --json",
        "gridwit solve 2048 boards.txt --all",
        "gridwit solve 2048 --rule max_moves=12 --time-limit 10 --threads 4 board.txt",
    },
    configure = function(parser)
        arguments.add_puzzle(parser)
        parser:argument("file", "An input; - or none for stdin."):args("*")
        parser:flag("--all", "Solve every instance in each file, in order. A bad one does not stop the others.")
        arguments.add_level(parser)
        parser:flag("--json", "Print one object a line, with the status, answer and solution.")
        arguments.add_limits(parser, "each solve")
        arguments.add_integer(parser, "--threads N", "Threads for one search, or to share several files.", 1)
        arguments.add_choice(parser, "--method", "plain is the textbook algorithm.", { "fast", "plain" })
        arguments.add_header(parser)
    end,
    run = function(args)
        local puzzle = arguments.puzzle(args)
        local jobs, cells, worst = {}, 0, 0
        if args.all and args.level then
            console.exit(console.BAD_INPUT, "--all and --level cannot go together")
        end
        local function finish_batch()
            solve_batch(puzzle, jobs, args)
            for _, done in ipairs(jobs) do
                worst = math.max(worst, report(done, args))
            end
            console.flush()
            jobs, cells = {}, 0
        end
        for index = 1, math.max(1, #args.file) do
            for _, job in ipairs(read_jobs(puzzle, args.file[index], args)) do
                jobs[#jobs + 1] = job
                if job.instance then
                    local rows, cols = games.of(puzzle).input:size(job.instance)
                    cells = cells + rows * cols
                end
                if cells >= BATCH_CELLS or (args.threads or 1) == 1 then
                    finish_batch()
                end
            end
        end
        finish_batch()
        return worst
    end,
}
