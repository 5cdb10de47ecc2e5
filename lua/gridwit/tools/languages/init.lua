-- The languages that solutions are written in: what stress compiles, and what it and stub wrap.
local call = require("gridwit.tools.languages.call")
local code = require("gridwit.tools.languages.code")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local tables = require("gridwit.support.tables")

---Each is the file of its name, with a template of that name.
---@class gridwit.Language
---@field title string
---@field endings string[] Of its files. The first is the usual one.
---@field prose any The LPeg pattern of its comments and strings.
---@field reads string[] Patterns of code that reads input.
---@field main? string The pattern of a main function, if a program needs one.
---@field find fun(source: gridwit.Code, name: string): gridwit.Signature[]
---@field takes? fun(signature: gridwit.Signature, count: integer): boolean Unless each parameter is one argument.
---@field forms gridwit.Forms
---@field fill fun(wrapping: gridwit.Wrapping): table<string, string>?, string? The blanks and the CALL, or why not.
---@field prepare? fun(source: gridwit.Code): string, string? The program to build, and Baekjoon's objection.
---@field build fun(workspace: gridwit.Workspace): string[]?, string?, gridwit.Detail? Gives the command that runs it.
---@field interpreters? string[] Patterns of the names of commands that run it.
---@field allowance { seconds: number[], megabytes: number[], guessed: boolean? } Baekjoon's: a factor and an extra.
---@field runtime_megabytes? integer What its runtime holds here beyond what a judge counts.
---@field out_of_memory? string What it writes to stderr when the heap that it was given is full.

---@class gridwit.Wrapping
---@field source? gridwit.Code
---@field signature? gridwit.Signature Of the function in it, if that was found.
---@field class? string
---@field method string
---@field arguments gridwit.Argument[]
---@field imports boolean Whether to add what LeetCode adds unasked.
---@field site? string

---Where a source file is built.
---@class gridwit.Workspace
---@field file string Its name in the folder.
---@field source gridwit.Code What the file holds.
---@field megabytes number That the program may use.
---@field defines string[] Compiler flags for the macros that the judge defines.
---@field run fun(...: string[]): gridwit.Run?, string?, gridwit.Detail? Tries commands there, until one succeeds.

local languages = {}

languages.NAMES = { "c", "cpp", "java", "javascript", "lua", "python", "rust" }

local BANNER = "Reads judge text, calls "

---@param name string
---@return gridwit.Language
function languages.named(name)
    return (require("gridwit.tools.languages." .. name))
end

---@param path string
---@return string? name
function languages.of_file(path)
    local ending = (path:match("%.([^./]+)$") or ""):lower()
    return tables.find(languages.NAMES, function(name)
        return tables.positions(languages.named(name).endings)[ending]
    end)
end

---@param argv string[]
---@return string? name if the command begins with a known interpreter
function languages.of_command(argv)
    return tables.find(languages.NAMES, function(name)
        return code.has_any(argv[1]:match("[^/]*$"), languages.named(name).interpreters or {})
    end)
end

---Parameters with defaults may be left out, and `*rest` or `...rest` takes any number.
---@param signature gridwit.Signature
---@param count integer
---@return boolean
local function takes(signature, count)
    local least, most = 0, #signature.parameters * 1.0
    for _, parameter in ipairs(signature.parameters) do
        if parameter:find("^[*.]") then
            most = math.huge
        elseif not parameter:find("=") then
            least = least + 1
        end
    end
    return least <= count and count <= most
end

---The judge's function in a source file. It may take the sizes too.
---@param name string of the language
---@param game gridwit.Game
---@param source gridwit.Code
---@return gridwit.Signature? signature
---@return gridwit.Argument[]? arguments unless it takes some other number of them
function languages.find_function(name, game, source)
    local language, plan, misfit = languages.named(name), call.of(game), nil
    for _, method in ipairs({ plan.method, plan.method:gsub("%u", "_%0"):lower(), "solution" }) do
        local signatures = language.find(source, method)
        for _, arguments in ipairs({ plan.arguments, plan.fields }) do
            for _, signature in ipairs(signatures) do
                if (language.takes or takes)(signature, #arguments) then
                    return signature, arguments
                end
            end
        end
        misfit = misfit or signatures[1]
    end
    return misfit
end

---@param game gridwit.Game
---@return string # such as "solution(board)"
function languages.describe_function(game)
    local plan = call.of(game)
    return ("%s(%s)"):format(plan.method, table.concat(tables.names(plan.arguments), ", "))
end

---@param source gridwit.Code
---@return boolean
function languages.is_wrapped(source)
    return source.text:find(BANNER, 1, true) ~= nil
end

---A main program around a judge's function, which discards what the function prints and prints what it returns.
---@param name string of the language
---@param game gridwit.Game
---@param source gridwit.Code? without it, the program goes after the function or beside it
---@param imports boolean whether to add what LeetCode adds unasked
---@return string? program
---@return any lines_before the source's first; or why it cannot be wrapped
function languages.wrap(name, game, source, imports)
    local language, plan = languages.named(name), call.of(game)
    ---@type gridwit.Wrapping
    local wrapping = { class = plan.class, method = plan.method, arguments = plan.arguments, imports = imports }
    wrapping.source, wrapping.site = source, game.judge.site
    local signature, arguments
    if source then
        signature, arguments = languages.find_function(name, game, source)
    end
    if plan.obstacle then
        return nil, plan.obstacle
    elseif signature and not arguments then
        local written = ("%s(%s)"):format(signature.name, table.concat(signature.parameters, ", "))
        return nil, ("it defines %s, but this puzzle calls %s"):format(written, languages.describe_function(game))
    elseif signature and arguments then
        wrapping.signature, wrapping.arguments = signature, arguments
        wrapping.class, wrapping.method = signature.owner, signature.name
    end
    local blanks, problem = language.fill(wrapping)
    if not blanks then
        return nil, problem
    end
    local template = assert(files.read(("%stools/languages/%s.template"):format(errors.root, name)))
    blanks.BODY = call.body(plan, language.forms, blanks.CALL):gsub("\n", template:match("(\n *)@BODY@"))
    blanks.BANNER = BANNER .. wrapping.method .. ", and prints what it returns."
    local head = template:match("^(.*)@SOLUTION@"):gsub("@([%u_]+)@", blanks)
    return template:gsub("@([%u_]+)@", blanks), select(2, head:gsub("\n", ""))
end

return languages
