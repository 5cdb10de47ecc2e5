local console = require("gridwit.cli.console")
local errors = require("gridwit.support.errors")
local experiments = require("gridwit.cli.experiments")
local files = require("gridwit.support.files")
local tables = require("gridwit.support.tables")

---@param script string
---@return string? path nil for stdin
local function locate(script)
    if script == "-" then
        return nil
    elseif files.exists(script) and not files.is_folder(script) then
        return script
    end
    local shipped = experiments.list()
    local names = tables.names(shipped)
    local position = tables.positions(names)[script:gsub("%.lua$", "")]
    if not position then
        errors.misuse("there is no file or experiment '%s'; the experiments are %s", script, table.concat(names, ", "))
    end
    return shipped[position].path
end

---As the standard print, except that a failed write is an error.
---@param ... any
local function checked_print(...)
    local words = table.pack(...)
    for index = 1, words.n do
        words[index] = tostring(words[index])
    end
    console.print(table.concat(words, "\t"))
    console.flush()
end

---@type gridwit.Command
return {
    summary = "Run a Lua script, or a shipped experiment by name.",
    description = "The script can require gridwit, and the modules in its own folder. Its arguments are in arg.",
    examples = { "gridwit run my-script.lua 20", "gridwit run benchmark" },
    passes_on = function(words)
        return 2 + (words[1] == "--" and 1 or 0)
    end,
    configure = function(parser)
        parser:usage("Usage: gridwit run [-h] <script> [<argument>] ...")
        parser:argument("script", "A file, - for stdin, or an experiment from 'gridwit list'.")
    end,
    run = function(args)
        local path = locate(args.script)
        local chunk, problem = loadfile(path, "t")
        if not chunk then
            console.exit(console.BAD_INPUT, problem)
        end
        package.path = ("%s;%s?.lua"):format(package.path, path and path:match("^(.*/)") or "./")
        rawset(_G, "arg", tables.overlay(args.rest, { [0] = path or "-" }))
        rawset(_G, "print", checked_print)
        assert(chunk)(table.unpack(args.rest))
    end,
}
