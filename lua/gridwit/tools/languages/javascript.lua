local code = require("gridwit.tools.languages.code")
local script = require("gridwit.tools.languages.script")
local tables = require("gridwit.support.tables")

local ITEMS = { text = "String", number = "Number", row = "stub_row" }

---@type gridwit.ScriptSyntax
local SYNTAX = {
    definitions = {
        "^function[%s*]+([%w_]+)",
        "^class%s(%s*)",
        "^[%l%s]-([%w_]+)%s*=%s*function%f[^%w_]",
        "^[%l%s]-([%w_]+)%s*=%s*%b()%s*=>",
        "^[%l%s]-([%w_]+)%s*=%s*[%w_]+%s*=>",
    },
    drivers = { "require%.main" },
}

---@class gridwit.languages.javascript: gridwit.Language
local javascript = {
    title = "JavaScript",
    endings = { "js", "cjs" },
    prose = code.SLASH_COMMENTS + code.quoted("`") + code.quoted('"', true) + code.quoted("'", true),
    reads = { "readFile", "readSync", "createInterface", "process%.stdin" },
    forms = {
        declare = "const %s = %s;",
        print = [[stub_print(%s);]],
        open_loop = "for (let stub_case = 1; stub_case <= %s; stub_case++) {",
        close_loop = "}",
        label = [[stub_print("#" + stub_case);]],
    },
    interpreters = { "^node" },
    allowance = { seconds = { 3, 2 }, megabytes = { 2, 0 } },
    runtime_megabytes = 40,
    out_of_memory = "heap out of memory",
}

function javascript.find(source, name)
    local found, word = {}, code.word(name)
    for _, pattern in ipairs({
        "function%s+" .. word .. "%s*(%b())",
        word .. "%s*=%s*function[%w_%s]*(%b())",
        word .. "%s*=%s*(%b())%s*=>",
        word .. "%s*=%s*([%w_]+)%s*=>",
    }) do
        for position, list in code.located(source.bare, pattern) do
            local signature = { name = name, parameters = code.parameters(list:match("^%((.*)%)$") or list) }
            found[#found + 1] = #source:blocks_around(position) == 0 and signature or nil
        end
    end
    return found
end

function javascript.fill(wrapping)
    local arguments = tables.map(wrapping.arguments, function(argument)
        local form = argument.is_single and "%s.map(%s)[0]" or "%s.map(%s)"
        return form:format(argument.variable, ITEMS[argument.item])
    end)
    local source = wrapping.source
    source = source and source:replace("%f[%w_.]export%s+default%s+"):replace("%f[%w_.]export%s+")
    return {
        SOLUTION = source and script.without_tests(source, javascript, SYNTAX, wrapping.method) or "",
        CALL = ("%s(%s)"):format(wrapping.method, table.concat(arguments, ", ")),
    }
end

---The stack is Baekjoon's. The heap is bounded so that garbage is collected before it counts against the limit.
function javascript.build(workspace)
    local checked, message, detail = workspace.run({ "node", "--check", workspace.file })
    local heap = ("--max-old-space-size=%d"):format(math.ceil(workspace.megabytes))
    local nursery = ("--max-semi-space-size=%d"):format(math.min(16, math.ceil(workspace.megabytes / 32)))
    return checked and { "node", "--stack-size=65536", heap, nursery, workspace.file }, message, detail
end

return javascript
