-- A package's validators. A puzzle's limits and checker can be any Lua, and may need its solver, so a validator carries
-- a copy of gridwit: it needs only Lua, and its verdicts do not change when gridwit does.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local freeze = require("gridwit.tools.testset.freeze")
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

---@class gridwit.ValidatorKind
---@field folder string
---@field main string Lua that ends with `ok` and `message` set.
---@field trial fun(data: string, test: gridwit.Test): string[], string Arguments and stdin that must be accepted.

local validator = {}

-- The command line, the tools and the types play no part in judging.
local LEFT_OUT = tables.positions({ "cli", "experiments", "meta", "tools" })
local VALID, NO_INTERPRETER = 42, 127

local BUILD = [[
#!/bin/sh
# There is nothing to compile.
exit 0
]]

local RUN = [[
#!/bin/sh
# Exits with 42 if what it reads on stdin is right, and with 43 and the reason if it is not.
for path; do
    case $path in /*) set -- "$@" "$path" ;; *) set -- "$@" "$PWD/$path" ;; esac
    shift
done
case $0 in */*) cd "${0%/*}/" || exit 1 ;; esac
for lua in luaMAJOR.MINOR luaMAJORMINOR lua-MAJOR.MINOR lua; do
    "$lua" -E -e 'assert(_VERSION == "Lua MAJOR.MINOR")' </dev/null >/dev/null 2>&1 || continue
    "$lua" -E validate.lua "$@"
    status=$?
    [ "$status" -eq 127 ] || exit "$status"
done
if command -v gridwit >/dev/null 2>&1; then
    exec gridwit run validate.lua "$@"
fi
echo "this validator needs Lua MAJOR.MINOR on the kind of machine that made it, or gridwit on any other" >&2
exit 127
]]

local VALIDATE = [[
-- Under `gridwit run` the installed gridwit is already loaded. Otherwise the copy in this folder is used.
if not package.loaded["gridwit.core"] then
    package.preload["gridwit.core"] = package.loadlib("./core.so", "luaopen_gridwit_core") or os.exit(127)
    for name, source in pairs(dofile("modules.lua")) do
        package.preload[name:gsub("/init%%.lua$", ""):gsub("%%.lua$", ""):gsub("/", ".")] = function(...)
            return assert(load(source, "@" .. name))(...)
        end
    end
end

local puzzle, given = dofile("puzzle.lua"), io.read("a") or ""
%s
if not ok then
    io.stderr:write(message, "\n")
end
os.exit(ok and 42 or 43)
]]

---@type gridwit.ValidatorKind
validator.OF_INPUT = {
    folder = "input_validators/validate/",
    main = "local ok, message = puzzle:validate(given)",
    trial = function(_, test)
        return {}, test.input
    end,
}

---@type gridwit.ValidatorKind
validator.OF_OUTPUT = {
    folder = "output_validators/check/",
    main = [[
local files = require("gridwit.support.files")
local input, _, feedback = ...
assert(feedback, "usage: run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT")
local instance = assert(puzzle:parse(assert(files.read(input))))
local result = assert(puzzle:solve(instance))
local ok, message = require("gridwit.puzzle.judge").accepts(puzzle, instance, result, given)
if not ok then
    message = message or "the checker refuses this output"
    files.write(feedback .. "/judgemessage.txt", message .. "\n")
end]],
    trial = function(data, test)
        return { data .. test.name .. ".in", data .. test.name .. ".ans", data }, test.expected .. "\n"
    end,
}

---@param folder string within the module's
---@param entries string[] gains one for each source file
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function gather_modules(folder, entries)
    for _, name in ipairs(files.list(errors.root .. folder)) do
        local path = folder .. name
        local source, message, detail
        if name:find("%.lua$") then
            source, message, detail = files.read(errors.root .. path)
            entries[#entries + 1] = ("[%q] = %q,\n"):format("gridwit/" .. path, source)
        elseif not LEFT_OUT[path] then
            message, detail = select(2, gather_modules(path .. "/", entries))
        end
        if message then
            return nil, message, detail
        end
    end
    return true
end

---The ways to remake the puzzle, the most readable first. A file is copied as it is, which will not do if it needs
---other files; the puzzle itself can always be frozen.
---@param options gridwit.ToolOptions
---@param puzzle gridwit.Puzzle before it is played with, which may fill its functions' caches
---@return table<string, string>[] # the files of each
function validator.recipes(options, puzzle)
    local given, recipes = options.puzzle, {}
    if type(given) == "string" then
        local source = tool.source(options)
        local call = 'require("gridwit").puzzle(%s):with(%s)'
        recipes[1] = {
            ["puzzle.lua"] = freeze(call, source and "source.lua" or given, options.rule or {}),
            ["source.lua"] = source,
        }
    end
    recipes[#recipes + 1] = { ["puzzle.lua"] = freeze("%s", puzzle) }
    return recipes
end

---Runs the validator as a judge would. On a machine with no Lua command it cannot be tried, and is taken on trust.
---@param folder gridwit.PackageFolder
---@param kind gridwit.ValidatorKind
---@param test gridwit.Test
---@return string? complaint
local function try(folder, kind, test)
    local arguments, stdin = kind.trial(folder:path("data/"), test)
    local run, message = program.run({ "/bin/sh", folder:path(kind.folder .. "run"), table.unpack(arguments) }, stdin)
    if run and run.exit_code ~= VALID and run.exit_code ~= NO_INTERPRETER then
        return run.stderr:match("[^\n]+") or run.reason
    end
    return message
end

---@param folder gridwit.PackageFolder
---@param recipes table<string, string>[]
---@param kind gridwit.ValidatorKind
---@param test gridwit.Test that is written already, to try the validator on
function validator.write(folder, recipes, kind, test)
    local major, minor = _VERSION:match("(%d+)%.(%d+)")
    local modules, core_path = {}, package.searchpath("gridwit.core", package.cpath)
    folder:need(gather_modules("", modules))
    folder:write(kind.folder .. "core.so", folder:need(files.read(core_path or "gridwit/core.so")) or "")
    folder:write(
        kind.folder .. "modules.lua",
        ("-- gridwit's Lua sources.\nreturn {\n%s}\n"):format(table.concat(modules))
    )
    folder:write(kind.folder .. "validate.lua", VALIDATE:format(kind.main))
    folder:write(kind.folder .. "build", BUILD, true)
    folder:write(kind.folder .. "run", RUN:gsub("MAJOR", major):gsub("MINOR", minor), true)
    local complaint
    for _, recipe in ipairs(recipes) do
        os.remove(folder:path(kind.folder .. "source.lua"))
        for name, content in pairs(recipe) do
            folder:write(kind.folder .. name, content)
        end
        complaint = not folder.failure and try(folder, kind, test)
        if not complaint then
            return
        end
    end
    folder:need(errors.failure("unmet", "this puzzle cannot be carried into a validator: %s", complaint))
end

return validator
