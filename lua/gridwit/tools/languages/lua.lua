local code = require("gridwit.tools.languages.code")
local lpeg = require("lpeg")
local script = require("gridwit.tools.languages.script")
local tables = require("gridwit.support.tables")

local ITEMS = { text = "tostring", number = "tonumber", row = "stub_row" }
local INTERPRETERS = { "lua" .. _VERSION:match("%d.*"), "lua" }

---@type gridwit.ScriptSyntax
local SYNTAX = {
    definitions = { "^%l*%s*function%s+([%w_]+)", "^[%l%s]-([%w_]+)%s*=%s*function%f[^%w_]" },
    drivers = { "^return%f[^%w_]" },
    nesting = { ["function"] = 1, ["do"] = 1, ["if"] = 1, ["repeat"] = 1, ["end"] = -1, ["until"] = -1 },
}

local LONG_STRING = "["
    * lpeg.P(function(text, position)
        local level = text:match("^(=*)%[", position)
        local last = level and select(2, text:find("]" .. level .. "]", position, true))
        return last and last + 1 or false
    end)

---@class gridwit.languages.lua: gridwit.Language
local lua = {
    title = "Lua",
    endings = { "lua" },
    prose = lpeg.P("--") ^ -1 * LONG_STRING + code.to_line_end("--") + code.quoted('"', true) + code.quoted("'", true),
    reads = { "io%.read", "io%.lines", "io%.stdin", "io%.input", "io%.open" },
    forms = {
        declare = "local %s = %s",
        print = [[stub_print(%s)]],
        open_loop = "for stub_case = 1, %s do",
        close_loop = "end",
        label = [[stub_print("#" .. stub_case)]],
    },
    interpreters = { "^lua" },
    allowance = { seconds = { 3, 2 }, megabytes = { 2, 32 }, guessed = true },
}

function lua.find(source, name)
    local found = {}
    for _, pattern in ipairs({ "function%s+" .. name, "%f[%w_.]" .. name .. "%s*=%s*function" }) do
        for list in source.bare:gmatch(pattern .. "%s*%((.-)%)") do
            found[#found + 1] = { name = name, parameters = code.parameters(list) }
        end
    end
    return found
end

function lua.fill(wrapping)
    local arguments = tables.map(wrapping.arguments, function(argument)
        return ("stub_map(%s, %s)%s"):format(
            argument.variable,
            ITEMS[argument.item],
            argument.is_single and "[1]" or ""
        )
    end)
    return {
        SOLUTION = wrapping.source and script.without_tests(wrapping.source, lua, SYNTAX, wrapping.method) or "",
        CALL = ("%s(%s)"):format(wrapping.method, table.concat(arguments, ", ")),
    }
end

function lua.build(workspace)
    local check = "local _, fault = loadfile(%q) io.stderr:write(fault or '') io.write(arg[0]) os.exit(not fault)"
    local checked, message, detail = workspace.run(table.unpack(tables.map(INTERPRETERS, function(interpreter)
        return { interpreter, "-e", check:format(workspace.file) }
    end)))
    return checked and { checked.stdout, workspace.file }, message, detail
end

return lua
