local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

-- Judges offer several standards, and a program may need one: a global `visit` is fine only before C++17.
local STANDARDS = { "gnu++17", "gnu++20", "gnu++14" }
local HEADERS = "algorithm array bitset cassert climits cmath cstdint cstring deque functional iostream list map "
    .. "memory numeric queue set sstream stack tuple unordered_map unordered_set utility"

---@class gridwit.languages.cpp: gridwit.Language
local cpp = {
    title = "C++",
    endings = { "cpp", "cc", "cxx", "c++" },
    prose = code.C_PROSE,
    find = code.typed_functions,
    reads = {
        code.word("cin"),
        "scanf",
        code.word("stdin"),
        "getchar",
        "%f[%w_]gets%s*%(",
        "ifstream",
        "read%s*%(%s*0",
    },
    main = code.word("main") .. "%s*%(",
    forms = {
        declare = "auto %s = %s;",
        print = [[stub::print(%s);]],
        open_loop = "for (long stub_case = 1; stub_case <= %s; stub_case++) {",
        close_loop = "}",
        label = [[stub::print("#" + std::to_string(stub_case));]],
    },
    allowance = { seconds = { 1, 0 }, megabytes = { 1, 0 } },
}

function cpp.fill(wrapping)
    local arguments = tables.map(wrapping.arguments, function(argument)
        return ("stub::Argument{%s, %s}"):format(argument.variable, not argument.is_unspaced)
    end)
    local object = wrapping.class and ("(new %s())->"):format(wrapping.class:gsub("%$", "::"):gsub("^::", "")) or ""
    return {
        IMPORTS = wrapping.imports and HEADERS:gsub("(%S+) ?", "#include <%1>\n") .. "using namespace std;\n" or "",
        SOLUTION = wrapping.source and wrapping.source:replace(cpp.main, "your_main(").text or "",
        CALL = ("%s%s(%s)"):format(object, wrapping.method, table.concat(arguments, ", ")),
    }
end

function cpp.build(workspace)
    local built, message, detail = workspace.run(table.unpack(tables.map(STANDARDS, function(standard)
        return tables.append(
            { "c++", "-std=" .. standard, "-O2", "-w", "-o", "Main", workspace.file },
            workspace.defines
        )
    end)))
    return built and { "./Main" }, message, detail
end

return cpp
