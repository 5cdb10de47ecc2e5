-- A package's input validator. A puzzle's limits can be any Lua, and may need its solver, so the validator carries a
-- copy of gridwit: it needs only Lua 5.4, and its verdicts do not change when gridwit does.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local freeze = require("gridwit.tools.testset.freeze")
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

local validator = {}

local FOLDER = "input_validators/validate/"
-- The command line, the tools and the types play no part in judging an input.
local LEFT_OUT = tables.positions({ "cli", "experiments", "meta", "tools" })
local VALID, NO_INTERPRETER = 42, 127

local BUILD = [[
#!/bin/sh
# There is nothing to compile.
exit 0
]]

local RUN = [[
#!/bin/sh
# Reads an input on stdin. Exits with 42 if it is legal, and with 43 and the reason if it is not.
case $0 in */*) cd "${0%/*}/" || exit 1 ;; esac
for lua in lua5.4 lua54 lua-5.4 lua; do
    command -v "$lua" >/dev/null 2>&1 || continue
    "$lua" -E validate.lua
    status=$?
    [ "$status" -eq 127 ] || exit "$status"
done
if command -v gridwit >/dev/null 2>&1; then
    exec gridwit run validate.lua
fi
echo "this validator needs Lua 5.4 on the kind of machine that made it, or gridwit on any other" >&2
exit 127
]]

local VALIDATE = [[
-- Under `gridwit run` the installed gridwit is already loaded. Otherwise the copy in this folder is used.
if not package.loaded["gridwit.core"] then
    package.preload["gridwit.core"] = _VERSION == "Lua 5.4" and package.loadlib("./core.so", "luaopen_gridwit_core")
    if not package.preload["gridwit.core"] then
        os.exit(127)
    end
    for name, source in pairs(dofile("modules.lua")) do
        package.preload[name:gsub("/init%.lua$", ""):gsub("%.lua$", ""):gsub("/", ".")] = function(...)
            return assert(load(source, "@" .. name))(...)
        end
    end
end

local ok, message = dofile("puzzle.lua"):validate(io.read("a") or "")
if not ok then
    io.stderr:write(message, "\n")
end
os.exit(ok and 42 or 43)
]]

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
---@param input string that is legal
---@return string? complaint
local function try(folder, input)
    local run, message = program.run({ "/bin/sh", folder:path(FOLDER .. "run") }, input)
    if run and run.exit_code ~= VALID and run.exit_code ~= NO_INTERPRETER then
        return run.stderr:match("[^\n]+") or run.reason
    end
    return message
end

---@param folder gridwit.PackageFolder
---@param recipes table<string, string>[]
---@param input string that is legal, to try the validator on
function validator.write(folder, recipes, input)
    local modules, core_path = {}, package.searchpath("gridwit.core", package.cpath)
    folder:need(gather_modules("", modules))
    folder:write(FOLDER .. "core.so", folder:need(files.read(core_path or "gridwit/core.so")) or "")
    folder:write(FOLDER .. "modules.lua", ("-- gridwit's Lua sources.\nreturn {\n%s}\n"):format(table.concat(modules)))
    folder:write(FOLDER .. "validate.lua", VALIDATE)
    folder:write(FOLDER .. "build", BUILD, true)
    folder:write(FOLDER .. "run", RUN, true)
    local complaint
    for _, recipe in ipairs(recipes) do
        os.remove(folder:path(FOLDER .. "source.lua"))
        for name, content in pairs(recipe) do
            folder:write(FOLDER .. name, content)
        end
        complaint = not folder.failure and try(folder, input)
        if not complaint then
            return
        end
    end
    folder:need(errors.failure("unmet", "this puzzle cannot be carried into a validator: %s", complaint))
end

return validator
