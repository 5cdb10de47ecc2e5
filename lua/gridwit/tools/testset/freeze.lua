-- Writes Lua that remakes a value in another process, functions and puzzles included.
--
-- What belongs to Lua or to gridwit is named. Other functions are stored as bytecode, with their upvalues and the
-- globals that they mention. What cannot be stored, such as an open file, becomes nil.
local games = require("gridwit.puzzle.game")
local grid = require("gridwit.core").grid
local puzzles = require("gridwit.puzzle")
local tables = require("gridwit.support.tables")

---@class gridwit.Freezer
---@field lines string[]
---@field late string[] Lines that mention a puzzle whose own making they are part of.
---@field names table<any, string> An expression for each value met so far.
---@field unmade table<string, true> The names of puzzles under way.
---@field upvalues table<lightuserdata, string> Where each was first met, as arguments for upvaluejoin.
---@field count integer
local Freezer = {}
Freezer.__index = Freezer

local SCALARS = tables.positions({ "nil", "boolean", "number", "string" })
local LIBRARIES = tables.positions({ "coroutine", "debug", "io", "math", "os", "package", "string", "table", "utf8" })
local NOT_USERS = tables.positions({ "_G", "_VERSION", "arg", "print" })
local MODULE_DEPTH = 2

---@param value any
---@return boolean
local function is_native(value)
    return type(value) == "function" and debug.getinfo(value, "S").what == "C"
end

---@param map table
---@return any[] # in an order that is the same in every process, as far as the keys are scalars
local function sorted_keys(map)
    local keys = {}
    for key in next, map do
        keys[#keys + 1] = key
    end
    table.sort(keys, function(first, second)
        if type(first) ~= type(second) then
            return type(first) < type(second)
        elseif type(first) == "number" then
            return first < second
        end
        return tostring(first) < tostring(second)
    end)
    return keys
end

---@return table<any, string> # an expression for each thing that the other process has as well
local function shared_names()
    local names, level = { [_G] = "_G" }, {}
    local function name(value, expression, into)
        if not SCALARS[type(value)] and not names[value] then
            names[value], into[#into + 1] = expression, type(value) == "table" and value or nil
        end
    end
    for _, key in ipairs(sorted_keys(_G)) do
        local value = rawget(_G, key)
        if type(key) == "string" and is_native(value) then
            name(value, ("_G[%q]"):format(key), {})
        end
    end
    for _, module in ipairs(tables.keys(package.loaded)) do
        if LIBRARIES[module] or (module:find("^gridwit%f[.\0]") and not module:find("^gridwit%.cli")) then
            name(package.loaded[module], ("(require(%q))"):format(module), module ~= "package" and level or {})
        end
    end
    for _ = 1, MODULE_DEPTH do
        local parents = level
        level = {}
        for _, parent in ipairs(parents) do
            for _, key in ipairs(sorted_keys(parent)) do
                if type(key) == "string" then
                    name(parent[key], ("%s[%q]"):format(names[parent], key), level)
                end
            end
        end
    end
    return names
end

---Adds a line. Each %s stands for a value.
---@param template string
---@param ... any
function Freezer:say(template, ...)
    local expressions, list = table.pack(...), self.lines
    for index = 1, expressions.n do
        expressions[index] = self:expression(expressions[index])
        list = self.unmade[expressions[index]] and self.late or list
    end
    list[#list + 1] = template:format(table.unpack(expressions))
end

---@param value table
---@param name string
function Freezer:add_table(value, name)
    self:say(name .. " = {}")
    for _, key in ipairs(sorted_keys(value)) do
        self:say(name .. "[%s] = %s", key, rawget(value, key))
    end
    if type(getmetatable(value)) == "table" then
        self:say("setmetatable(" .. name .. ", %s)", getmetatable(value))
    end
end

---A function's code holds the name of each global that it uses.
---@param code string
---@param globals table
function Freezer:add_globals(code, globals)
    for _, key in ipairs(sorted_keys(globals)) do
        local value = rawget(globals, key)
        local is_users = type(key) == "string" and not NOT_USERS[key] and not LIBRARIES[key] and not is_native(value)
        if is_users and code:find(key, 1, true) then
            self:say("_G[%s] = %s", key, value)
        end
    end
end

---@param value function
---@param name string
function Freezer:add_function(value, name)
    local code = string.dump(value, true)
    local escaped = code:gsub('[\0-\31"\\\127-\255]', function(byte)
        return ("\\%03d"):format(byte:byte())
    end)
    self.lines[#self.lines + 1] = ('%s = load("%s")'):format(name, escaped)
    for index = 1, debug.getinfo(value, "u").nups do
        local label, upvalue = debug.getupvalue(value, index)
        local place, identity = name .. ", " .. index, debug.upvalueid(value, index)
        if label == "_ENV" then
            self:say(("debug.setupvalue(%s, _G)"):format(place))
            self:add_globals(code, upvalue)
        elseif self.upvalues[identity] then
            self:say(("debug.upvaluejoin(%s, %s)"):format(place, self.upvalues[identity]))
        else
            self.upvalues[identity] = place
            self:say("debug.setupvalue(" .. place .. ", %s)", upvalue)
        end
    end
end

---@param puzzle gridwit.Puzzle
---@param name string
function Freezer:add_puzzle(puzzle, name)
    self.unmade[name] = true
    local rules = tables.overlay(puzzles.all_rules(puzzle), { name = puzzle.name })
    self:say(name .. ' = require("gridwit.puzzle").new(%s, %s)', puzzles.family(puzzle), rules)
    self.unmade[name] = nil
end

---@param value any
---@return string
function Freezer:expression(value)
    if SCALARS[type(value)] then
        return ("%q"):format(value)
    elseif self.names[value] then
        return self.names[value]
    end
    self.count = self.count + 1
    local name = ("values[%d]"):format(self.count)
    self.names[value] = name
    if games.is_puzzle(value) then
        self:add_puzzle(value, name)
    elseif type(value) == "table" then
        self:add_table(value, name)
    elseif grid.kind(value) then
        local _, cols = grid.size(value)
        self:say(name .. ' = require("gridwit.core").grid.from(%s, %s, %s)', value:totable(), grid.kind(value), cols)
    elseif type(value) == "function" and not is_native(value) then
        self:add_function(value, name)
    end
    return name
end

---A chunk that returns an expression. Each %s in the template stands for a value.
---@param template string
---@param ... any
---@return string
return function(template, ...)
    local freezer = setmetatable(
        { lines = { "local values = {}" }, late = {}, names = shared_names(), unmade = {}, upvalues = {}, count = 0 },
        Freezer
    )
    freezer:say("local result = " .. template, ...)
    local lines = tables.append(freezer.lines, freezer.late)
    return table.concat(lines, "\n") .. "\nreturn result\n"
end
