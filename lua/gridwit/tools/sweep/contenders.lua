-- The contenders that a sweep's `method` and `command` keys name.
local errors = require("gridwit.support.errors")
local fingerprint = require("gridwit.tools.sweep.fingerprint")
local labels = require("gridwit.tools.sweep_file.labels")
local lfs = require("lfs")
local program = require("gridwit.support.program")
local schema = require("gridwit.support.schema")
local script = require("gridwit.tools.sweep.script")
local tables = require("gridwit.support.tables")
local trials = require("gridwit.tools.sweep.trials")

---@class gridwit.sweep.Contender
---@field name string
---@field digest? string Of its code, unless it is built in.
---@field grace number Seconds past the time limit before it is killed: enough to stop by itself, if it can.
---@field prepare gridwit.sweep.Prepare

local contenders = {}

local GRACE = { method = 1, lua = 0.05, program = 2 }
local EXPECTED = "fast, plain, a .lua file, a function, or a table with solve or command"
local LONGEST_NAME = 60

---@param name string
---@param solve function
---@return gridwit.sweep.Contender
local function of_function(name, solve)
    return { name = name, digest = fingerprint.code(solve), grace = GRACE.lua, prepare = trials.of_function(solve) }
end

---@param name string
---@return boolean
local function is_executable(name)
    for folder in (name:find("/") and ":" or (os.getenv("PATH") or "") .. ":"):gmatch("(.-):") do
        local found = lfs.attributes(folder == "" and name or folder .. "/" .. name)
        if found and found.mode == "file" and found.permissions:find("x") then
            return true
        end
    end
    return false
end

---@param command any
---@param key string
---@return gridwit.sweep.Contender? contender
---@return string? message
---@return gridwit.Detail? detail
local function of_command(command, key)
    local argv = program.check_argv(command, key)
    -- A mistyped name should fail before the file is begun. Only trying it gives the system's own reason.
    if not is_executable(argv[1]) then
        local started, message, detail = program.run(argv, "", { time_limit = 0 })
        if not started then
            return nil, message, detail
        end
    end
    return {
        name = labels.printable(table.concat(argv, " "):gsub("%S*/", ""), LONGEST_NAME),
        digest = fingerprint.contents(argv),
        grace = GRACE.program,
        prepare = trials.of_program(argv),
    }
end

---@param path string
---@return gridwit.sweep.Contender? contender
---@return string? message
---@return gridwit.Detail? detail
local function of_file(path)
    local loaded, message, detail = script.run(path)
    if not loaded then
        return nil, message, detail
    elseif type(loaded.value) ~= "function" then
        return errors.failure("input", "%s must return a function, not %s", path, errors.show(loaded.value))
    end
    local name = path:match("([^/]*)%.lua$")
    return tables.overlay(of_function(name, loaded.value), { digest = fingerprint.text(loaded.source) })
end

local check_record = schema.record({ name = schema.string, solve = schema.callback, command = program.check_argv })

---@param value any
---@param key string
---@return gridwit.sweep.Contender? contender
---@return string? message
---@return gridwit.Detail? detail
local function of_value(value, key)
    if value == "fast" or value == "plain" then
        return { name = value, grace = GRACE.method, prepare = trials.of_method(value) }
    elseif type(value) == "function" then
        return of_function("lua", value)
    elseif type(value) == "string" and value:find("%.lua$") then
        return of_file(value)
    elseif type(value) ~= "table" or (value.solve == nil) == (value.command == nil) then
        schema.refuse(value, key, EXPECTED)
    end
    local record = check_record(value, key)
    if record.solve then
        return of_function("lua", record.solve)
    end
    return of_command(record.command, key .. ".command")
end

---@param method any one contender, or a table of them, in which a string key is a name
---@return { value: any, key: string, name: string? }[]
local function entries(method)
    if type(method) ~= "table" or type(method.solve) == "function" or method.command then
        return { { value = method, key = "method" } }
    end
    local listed, named = {}, {}
    for key, value in pairs(method) do
        (type(key) == "string" and named or listed)[key] = value
    end
    local found = schema.list(function(value, key)
        return { value = value, key = key }
    end)(listed, "method")
    for _, name in ipairs(tables.keys(named)) do
        found[#found + 1] = { value = named[name], key = "method." .. name, name = name }
    end
    return found
end

---Rows are told apart by name, so a second "solver" becomes "solver-2".
---@param list gridwit.sweep.Contender[]
---@param contender gridwit.sweep.Contender
---@param wanted string
local function enlist(list, contender, wanted)
    wanted = utf8.len(wanted) and wanted or labels.printable(wanted)
    local taken, name, number = tables.positions(tables.names(list)), wanted, 1
    while taken[name] do
        number = number + 1
        name = wanted .. "-" .. number
    end
    list[#list + 1] = tables.overlay(contender, { name = name })
end

---@param options gridwit.SweepOptions
---@return gridwit.sweep.Contender[]? contenders
---@return string? message
---@return gridwit.Detail? detail
function contenders.gather(options)
    local list, wanted = {}, entries(options.method == nil and "fast" or options.method)
    wanted[#wanted + 1] = options.command and { value = { command = options.command }, key = "options" }
    if #wanted == 0 then
        errors.misuse("method must name at least one contender")
    end
    for _, entry in ipairs(wanted) do
        local contender, message, detail = of_value(entry.value, entry.key)
        if not contender then
            return nil, message, detail
        end
        enlist(list, contender, entry.name or type(entry.value) == "table" and entry.value.name or contender.name)
    end
    return list
end

return contenders
