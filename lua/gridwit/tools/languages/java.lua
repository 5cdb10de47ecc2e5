local code = require("gridwit.tools.languages.code")
local tables = require("gridwit.support.tables")

local PACKAGE = code.word("package") .. "%s+[%w_.\128-\255]+%s*;"
local IMPORTS = { "import java.util.*;", "import java.util.function.*;", "import java.util.stream.*;" }
local OWN_PAIR = { "class%s+Pair%f[^%w_]", "record%s+Pair%f[^%w_]" }
local PAIR = [[
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
]]

---@class gridwit.languages.java: gridwit.Language
local java = {
    title = "Java",
    endings = { "java" },
    prose = code.C_PROSE,
    find = code.typed_functions,
    reads = { "System%s*%.%s*in%f[^%w_]", "FileReader", "FileInputStream", "new%s+File%s*%(" },
    main = "void%s+main%s*%(",
    forms = {
        declare = "java.util.List<String> %s = %s;",
        print = [[output.println(shown(%s, "\n"));]],
        open_loop = "for (int stub_case = 1; stub_case <= %s; stub_case++) {",
        close_loop = "}",
        label = [[output.println("#" + stub_case);]],
    },
    interpreters = { "^java$" },
    allowance = { seconds = { 2, 1 }, megabytes = { 2, 16 } },
    runtime_megabytes = 64,
    out_of_memory = "java.lang.OutOfMemoryError",
}

---A file of any name may hold classes that are not public.
---@param source gridwit.Code
---@return gridwit.Code
local function without_public_classes(source)
    for position in code.located(source.bare, code.word("public")) do
        if #source:blocks_around(position) == 0 then
            source = source:blank(position, position + #"public" - 1)
        end
    end
    return source
end

---Imports must come first, and `java Main.java` runs the first class.
function java.fill(wrapping)
    local source, imports = wrapping.source, {}
    if source then
        source, imports = without_public_classes(source)
            :replace(PACKAGE)
            :replace(code.word("Main"), "YourMain")
            :replace(code.word("import") .. "%s[^;]*;")
        table.move(IMPORTS, 1, wrapping.imports and #IMPORTS or 0, #imports + 1, imports)
    end
    local bare = source and source.bare or ""
    local needs_pair = wrapping.imports and bare:find("%f[%w_.]Pair%s*<")
    local arguments = tables.map(wrapping.arguments, function(argument)
        return ("new Argument(%s, %s)"):format(argument.variable, not argument.is_unspaced)
    end)
    local class = (wrapping.class or "Solution"):gsub("^Main%f[$\0]", "YourMain"):gsub("%$", ".")
    return {
        IMPORTS = imports[1] and table.concat(imports, "\n"):gsub("import javafx%.util%.Pair;", "") .. "\n\n" or "",
        SOLUTION = source and source.text or "",
        PAIR = needs_pair and not code.has_any(bare, OWN_PAIR) and PAIR or "",
        CALL = ('call(%s.class, "%s", %s)'):format(class, wrapping.method, table.concat(arguments, ", ")),
    }
end

---@param source gridwit.Code
---@return string # the class whose main method is run: Main if it has one, or else the first that does
local function main_class(source)
    local classes = {}
    for position in code.located(source.bare, java.main) do
        classes[#classes + 1] = table.concat(source:blocks_around(position), "$")
    end
    local package = (source.bare:match(PACKAGE) or ""):match("%s([^%s;]+)")
    return (package and package .. "." or "") .. (tables.positions(classes).Main and "Main" or classes[1] or "Main")
end

function java.prepare(source)
    local class = main_class(source)
    local objection = "it runs a class named Main, with no package line, and yours is " .. class .. "."
    return without_public_classes(source).text, class ~= "Main" and objection or nil
end

---The stack and collector are Baekjoon's. The heap is the allowance, so that garbage is collected before it counts; and
---most of it is for old objects, so that one large array fits.
function java.build(workspace)
    local quick = { "-XX:-UsePerfData", "-XX:+UseSerialGC" }
    local built, message, detail = workspace.run({
        "javac",
        "-J" .. quick[1],
        "-J" .. quick[2],
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        ".",
        "-d",
        ".",
        workspace.file,
    })
    local heap = math.max(8, math.ceil(workspace.megabytes))
    local argv = { "java", "-Xss512m", ("-Xmx%dm"):format(heap), ("-Xmn%dm"):format(heap // 8), table.unpack(quick) }
    table.move(
        { "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp", ".", main_class(workspace.source) },
        1,
        5,
        #argv + 1,
        argv
    )
    return built and argv, message, detail
end

return java
