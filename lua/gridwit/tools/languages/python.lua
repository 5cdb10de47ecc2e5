local code = require("gridwit.tools.languages.code")
local script = require("gridwit.tools.languages.script")
local tables = require("gridwit.support.tables")

local ITEMS = { text = "str", number = "int", row = "stub_row" }
local CHECK = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
    .. "print(sys.executable)"

---@type gridwit.ScriptSyntax
local STRING = code.quoted('"""') + code.quoted("'''") + code.quoted('"', true) + code.quoted("'", true)
local SYNTAX = {
    definitions = {
        "^def%s+([%w_]+)",
        "^class%s(%s*)",
        "^([%w_]+)%s*=%s*lambda%f[^%w_]",
        "^import%s(%s*)",
        "^from%s(%s*)",
    },
    drivers = { "^if%s+__name__" },
}

---@class gridwit.languages.python: gridwit.Language
local python = {
    title = "Python",
    endings = { "py" },
    prose = code.to_line_end("#") + STRING,
    reads = { "%f[%w_.]input%s*%(", code.word("stdin"), "%f[%w_.]open%s*%(", "fileinput", "os%.read" },
    forms = {
        declare = "%s = %s",
        print = [[stub_print(%s)]],
        open_loop = "for stub_case in range(1, %s + 1):",
        close_loop = "",
        label = [[stub_print("#" + str(stub_case))]],
    },
    interpreters = { "^python", "^pypy" },
    allowance = { seconds = { 3, 2 }, megabytes = { 2, 32 } },
}

function python.find(source, name)
    local found, lines = {}, "\n" .. source.bare
    for position, indent, list in code.located(lines, "\n([ \t]*)def%s+" .. name .. "%s*(%b())") do
        local owner = indent ~= "" and lines:sub(1, position):match(".*\n([%a_][^\n]*)") or nil
        owner = owner and owner:match("^class%s+([%w_]+)")
        if owner or indent == "" then
            found[#found + 1] = { name = name, owner = owner, parameters = code.parameters(list:sub(2, -2)) }
        end
    end
    for list in lines:gmatch("\n" .. name .. "%s*=%s*lambda([^:]*):") do
        found[#found + 1] = { name = name, parameters = code.parameters(list) }
    end
    return found
end

function python.fill(wrapping)
    local blanks = { FUTURE = "", SOLUTION = "", NAME = wrapping.class or wrapping.method }
    if wrapping.source then
        local source, futures = wrapping.source:replace("from __future__ import[^\n]*")
        blanks.FUTURE = futures[1] and table.concat(futures, "\n") .. "\n" or ""
        blanks.SOLUTION = script.without_tests(source, python, SYNTAX, wrapping.method)
    end
    local arguments = tables.map(wrapping.arguments, function(argument)
        local form = argument.is_single and "%s(%s[0])" or "list(map(%s, %s))"
        return form:format(ITEMS[argument.item], argument.variable)
    end)
    blanks.IMPORTS = wrapping.imports and "stub_import()\n" or ""
    blanks.CALL = ("%s%s(%s)"):format(
        wrapping.class and wrapping.class .. "()." or "",
        wrapping.method,
        table.concat(arguments, ", ")
    )
    return blanks
end

---The interpreter is asked where it is: a version manager's wrapper takes longer to start than most programs run.
function python.build(workspace)
    local checked, message, detail = workspace.run({ "python3", "-W", "ignore", "-c", CHECK, workspace.file })
    return checked and { checked.stdout:match("[^\n]+") or "python3", "-W", "ignore", workspace.file }, message, detail
end

return python
