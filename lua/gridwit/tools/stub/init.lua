-- A main program around a judge's function, for judges that take a function and not a program.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

---@class gridwit.StubOptions: gridwit.ToolOptions
---@field language "cpp"|"java"|"python"
---@field solution? string Source code to put inside. Without it, the result goes after your code.

local stub = {}

stub.LANGUAGES = { "cpp", "java", "python" }

local check_options = tool.options({
    language = schema.choice(table.unpack(stub.LANGUAGES)),
    solution = schema.string,
}, { "language" })

---Rows are lists of numbers where the judge writes spaced numbers, and otherwise strings.
---@param game gridwit.FullGame
---@return "int"|"long"|"text"
local function row_kind(game)
    local allowed, kind = tables.positions(game.limits.values or {}), "int"
    for value in pairs(allowed) do
        kind = math.abs(value) >= 1 << 31 and "long" or kind
    end
    for _, value in pairs(game.text.symbols) do
        kind = allowed[value] and "text" or kind
    end
    return game.text.spaced and kind or "text"
end

---@param entry string
---@return string? class
---@return string method
local function split_entry(entry)
    local class, method = entry:match("^([%a_][%w_]*)%.([%a_][%w_]*)$")
    if not class and not entry:find("^[%a_][%w_]*$") then
        errors.misuse("text.entry must be a name or Class.method, not %s", errors.show(entry))
    end
    return class, method or entry
end

---Imports must come first, and the class that `java Main.java` runs must be the first and the only public one.
---@param solution string
---@return string imports
---@return string classes
local function split_java(solution)
    local imports = { "import java.util.*;" }
    local classes = ("\n" .. solution):gsub("\n%s*(import%s[^;\n]*;)", function(line)
        imports[#imports + 1] = line
        return "\n"
    end)
    classes = classes:gsub("\n%s*package%s[^;\n]*;", "\n"):gsub("\npublic%s+([%a ]*class%s)", "\n%1")
    return table.concat(imports, "\n") .. "\n\n", classes
end

---What each language's template is filled in with.
---@type table<string, fun(kind: string, class: string?, method: string, solution: string?): table<string, string>>
local BLANKS = {
    cpp = function(kind, class, method, solution)
        local rows = { int = "vector<int>", long = "vector<long long>", text = "string" }
        return { ROW = rows[kind], CALL = class and class .. "()." .. method or method, SOLUTION = solution or "" }
    end,
    java = function(kind, class, method, solution)
        local numbers = 'java.util.Arrays.stream(line.split("\\\\s+"))'
        local rows = {
            int = { "int[]", numbers .. ".mapToInt(Integer::parseInt).toArray()" },
            long = { "long[]", numbers .. ".mapToLong(Long::parseLong).toArray()" },
            text = { "String", "line" },
        }
        local blanks = { ROW = rows[kind][1], PARSE = rows[kind][2], IMPORTS = "", SOLUTION = "" }
        blanks.CALL = ("new %s().%s"):format(class or "Solution", method)
        if solution then
            blanks.IMPORTS, blanks.SOLUTION = split_java(solution)
        end
        return blanks
    end,
    python = function(kind, class, method, solution)
        return {
            PARSE = kind == "text" and "line" or "[int(word) for word in line.split()]",
            NAME = class or method,
            CALL = class and class .. "()." .. method or method,
            SOLUTION = solution or "",
        }
    end,
}

---@param options gridwit.StubOptions
---@return string source
function stub.run(options)
    local puzzle
    options, puzzle = check_options(options)
    local game = games.of(puzzle)
    local class, method = split_entry(game.text.entry)
    local solution = options.solution and options.solution:gsub("^\u{feff}", ""):gsub("\r\n", "\n") .. "\n"
    local blanks = BLANKS[options.language](row_kind(game), class, method, solution)
    blanks.HEADER_LINES = game.text.header == "none" and "0" or "1"
    local template = assert(files.read(errors.root .. "tools/stub/" .. options.language .. ".template"))
    return (template:gsub("@([%u_]+)@", blanks))
end

return stub
