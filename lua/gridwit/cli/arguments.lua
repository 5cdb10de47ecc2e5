-- Arguments that several commands share.
local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local several = require("gridwit.input.several")
local system = require("gridwit.core").system
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

local arguments = {}

---@param word string?
---@return integer?
function arguments.whole(word)
    local value = word and word:find("^%-?%d+$") and tonumber(word)
    return math.type(value) == "integer" and value --[[@as integer]] or nil
end

---An option whose value is converted as the command line is read.
---@param parser table
---@param usage string such as "--size N"
---@param about string
---@param parse fun(word: string, flag: string): any It raises misuse for a bad word.
function arguments.add_parsed(parser, usage, about, parse)
    local flag, name = usage:match("(%S+) (%S+)")
    parser:option(flag, about):argname(name):convert(function(word)
        -- argparse would add a traceback to an error that passed through it.
        local ok, value = errors.attempt(parse, word, flag)
        if ok then
            return value
        end
        return nil, value
    end)
end

---@param parser table
---@param usage string such as "--jobs J"
---@param about string
---@param least? integer
function arguments.add_integer(parser, usage, about, least)
    arguments.add_parsed(parser, usage, about, function(word, flag)
        local value = arguments.whole(word)
        if not value or value < (least or value) then
            errors.misuse("%s takes an integer%s, not %s", flag, least and " from " .. least or "", errors.show(word))
        end
        return value
    end)
end

---An option for one of some words. argparse has this itself only from 0.7.
---@param parser table
---@param flag string
---@param about string
---@param choices string[]
function arguments.add_choice(parser, flag, about, choices)
    arguments.add_parsed(
        parser,
        ("%s {%s}"):format(flag, table.concat(choices, ",")),
        about,
        schema.choice(table.unpack(choices))
    )
end

---An option for a number above 0.
---@param parser table
---@param usage string such as "--time-limit S"
---@param about string
function arguments.add_amount(parser, usage, about)
    arguments.add_parsed(parser, usage, about, function(word, flag)
        local value = tonumber(word)
        if not value or value <= 0 then
            errors.misuse("%s takes a number above 0, not %s", flag, errors.show(word))
        end
        return value
    end)
end

---The `passes_on` of a command that takes a program after `--`.
---@param words string[]
---@return integer?
function arguments.find_dashes(words)
    for index, word in ipairs(words) do
        if word == "--" then
            return index
        end
    end
end

---@param args table
---@return string[]? # the words after `--`
function arguments.command(args)
    return args.rest[1] and table.move(args.rest, 2, #args.rest, 1, {})
end

---A rule's value: JSON, a bare word, or `inf`.
---@param name string
---@param word string
---@return any
function arguments.rule_value(name, word)
    if word == "inf" or word == '"inf"' then
        return math.huge
    end
    local value, problem = require("gridwit.support.json").decode(word)
    if value ~= nil then
        return value
    elseif word:find('^%s*[%[{"]') then
        errors.misuse("the value of %s is not valid JSON: %s", name, problem)
    end
    return word
end

---@param flag string
---@param word string
---@return string key
---@return string value
function arguments.assignment(flag, word)
    local key, value = word:match("^([^=]+)=(.*)$")
    if not key then
        errors.misuse("%s takes KEY=VALUE, not %s", flag, errors.show(word))
    end
    return key, value
end

---@param parser table
function arguments.add_puzzle(parser)
    parser:argument("puzzle", "A name or alias from 'gridwit list', or a .lua file that returns a puzzle.")
    parser:option("--rule", "Change a rule. VALUE is JSON, a bare word, or inf."):argname("KEY=VALUE"):count("*")
end

---@param args table
---@return table<string, any> # the changes that --rule asks for
function arguments.rules(args)
    local changes = {}
    for _, word in ipairs(args.rule) do
        local key, value = arguments.assignment("--rule", word)
        changes[key] = arguments.rule_value(key, value)
    end
    return changes
end

---@param args table
---@return gridwit.Puzzle
function arguments.puzzle(args)
    return tool.puzzle(args.puzzle, arguments.rules(args))
end

---@param parser table
function arguments.add_header(parser)
    parser:mutex(
        parser:flag("--no-header", "The first line is part of the board, not its size."),
        parser:flag("--header", "The first line is the size, and it is an error if not.")
    )
end

---The flags that bound a solve.
---@param parser table
---@param what string such as "each solve"
function arguments.add_limits(parser, what)
    arguments.add_amount(parser, "--time-limit S", ("Stop %s after this long."):format(what))
    arguments.add_amount(parser, "--memory-limit MB", ("Stop %s at this much memory (default: 4096)."):format(what))
end

---Some options, with `time_limit` and `memory_limit` as the flags give them.
---@param args table
---@param options? table
---@return table
function arguments.with_limits(args, options)
    local bytes = args.memory_limit and args.memory_limit * 2 ^ 20
    return tables.overlay(options, { time_limit = args.time_limit, memory_limit = bytes })
end

---Lets a command that reads one input pick it from a file of several. `arguments.instance` obeys it.
---@param parser table
function arguments.add_level(parser)
    arguments.add_integer(parser, "--level N", "Take this instance, from 1, of a file that holds several.", 1)
end

---@param path? string stdin if absent or "-"
---@return file*? file
---@return string name for messages; or why it cannot be opened
---@return gridwit.Detail? detail
function arguments.open(path)
    if path and path ~= "-" then
        local file, message, detail = require("gridwit.support.files").open(path)
        return file, message or path, detail
    elseif system.terminal_width(io.stdin) then
        console.note("type or paste the input, then press Ctrl-D on a line of its own")
    end
    return io.stdin, "stdin"
end

---@param puzzle gridwit.Puzzle
---@param verb "read"|"parse_all"
---@param path? string
---@param args table
---@return any found
---@return string? message which names the file
---@return gridwit.Detail? detail
local function read(puzzle, verb, path, args)
    local file, name, problem = arguments.open(path)
    if not file then
        return nil, name, problem
    end
    local _ <close> = file ~= io.stdin and file or nil
    local options = {
        header = args.header,
        warn = function(message)
            local hint = message:find("size header", 1, true) and "; pass --no-header if it is part of the board" or ""
            console.note(("%s: warning: %s%s"):format(name, message, hint))
        end,
    }
    if args.no_header then
        options.header = false
    end
    local found, message, detail = puzzle[verb](puzzle, file, options)
    return found, message and name .. ": " .. message, detail
end

---Reads every input in a file, as `parse_all` does.
---@param puzzle gridwit.Puzzle
---@param path? string stdin if absent or "-"
---@param args table with the flags of add_header
---@return table[]? entries
---@return string? message
---@return gridwit.Detail? detail
function arguments.instances(puzzle, path, args)
    return read(puzzle, "parse_all", path, args)
end

---Reads one input. Messages name it.
---@param puzzle gridwit.Puzzle
---@param path? string stdin if absent or "-"
---@param args table with the flags of add_header, and perhaps add_level
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function arguments.instance(puzzle, path, args)
    if not args.level then
        local instance, message, detail = read(puzzle, "read", path, args)
        return instance, message and (message:gsub("%-%-all or parse_all", "solve --all, or --level N")), detail
    end
    local entries, message, detail = arguments.instances(puzzle, path, args)
    local entry, name = entries and entries[args.level], path ~= "-" and path or "stdin"
    if not entries then
        return nil, message, detail
    elseif not entry then
        return errors.failure("input", "%s: there is no level %d; the last is %d", name, args.level, #entries)
    elseif several.is_bad(entry) then
        return nil, ("%s: level %d: %s"):format(name, args.level, entry.message), entry.detail
    end
    return entry
end

return arguments
