-- A source file made ready to run as its judge would: wrapped if it is a function, and built in a temporary folder.
local code = require("gridwit.tools.languages.code")
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local languages = require("gridwit.tools.languages")
local limits = require("gridwit.tools.stress.limits")
local plain = require("gridwit.support.plain")
local program = require("gridwit.support.program")
local tables = require("gridwit.support.tables")

---Hold it in a to-be-closed variable.
---@class gridwit.Submission
---@field path string
---@field language gridwit.Language
---@field function_name? string Unless it is a program.
---@field objection? string Why Baekjoon would refuse it as it stands.
---@field command? string[]
---@field folder string
---@field private file string
---@field private text string What is built.
---@field private lines integer[] The first and last of the text that are the user's.
---@field private keeper? gridwit.core.Run
local Submission = {}
Submission.__index = Submission

local submission = {}

local BUILD_SECONDS, MESSAGE_LINES, MESSAGE_WIDTH = 120, 40, 200

-- The frames of a stack trace that are the wrapper's or the runtime's own.
local OTHERS_FRAMES = {
    "\n +at [^\n]*node:[^\n{]*",
    "\n\tat java%.base/[^\n]*reflect[^\n]*",
    "\n\t[^\n]*gridwit's wrapper[^\n]*",
    "\n +at [^\n]*gridwit's wrapper[^\n]*",
    '\n  File "%(gridwit\'s wrapper%)"[^\n]*\n[^\n]*\n +[~^]+',
    '\n  File "%(gridwit\'s wrapper%)"[^\n]*\n[^\n]*',
}

function Submission:__close()
    if self.keeper then
        self.keeper:close()
    end
end

---Makes a compiler's or a runtime's message speak of the user's own file and lines.
---@param message string
---@return string
function Submission:translate(message)
    local first, last = table.unpack(self.lines)
    local function own(number)
        number = tonumber(number)
        return number >= first and number <= last and number - first + 1 or nil
    end
    -- Main.c:12, or in Python "Main.py", line 12.
    local place = code.word((self.file:gsub("%p", "%%%0"))) .. '("?,? ?l?i?n?e?:? ?)(%d*)'
    message = message:gsub((self.folder .. "/"):gsub("%p", "%%%0"), "")
    message = message:gsub(place, function(between, number)
        if number ~= "" and not own(number) then
            return "(gridwit's wrapper)" .. between .. number
        end
        return self.path .. between .. (number ~= "" and own(number) or "")
    end)
    message = message:gsub("\n( *%d+) |", function(margin)
        return own(margin) and ("\n%s%d |"):format((" "):rep(#margin - #tostring(own(margin))), own(margin))
    end)
    for _, frame in ipairs(OTHERS_FRAMES) do
        message = message:gsub(frame, "")
    end
    return message
end

---Runs commands in turn until one succeeds. The first one's message is the one to show.
---@private
---@param ... string[]
---@return gridwit.Run? run
---@return string? message
---@return gridwit.Detail? detail
function Submission:try(...)
    local refused, unstarted
    for _, argv in ipairs({ ... }) do
        local run, message = program.run(argv, "", { time_limit = BUILD_SECONDS, folder = self.folder })
        if run and run.verdict == "OK" then
            return run
        end
        refused, unstarted = refused or run, unstarted or message
    end
    if not refused then
        return errors.failure("io", "%s needs %s installed: %s", self.path, self.language.title, unstarted)
    end
    local said = refused.stderr:find("%S") and self:translate(refused.stderr) or "the compiler " .. refused.reason
    local shown = table.concat(plain.excerpt(said, MESSAGE_LINES, MESSAGE_WIDTH), "\n")
    return errors.failure("input", "%s does not compile:\n%s", self.path, (shown:gsub("%s+$", "")))
end

---On a site that takes functions, a file that has the function is one, whatever tests come with it. Elsewhere a
---function is often a part of a program, so a file that reads input is a program.
---@param name string of the language
---@param game gridwit.Game
---@param source gridwit.Code
---@return gridwit.Signature?
local function judged_function(name, game, source)
    local language = languages.named(name)
    local signature, arguments = languages.find_function(name, game, source)
    local runs = not language.main or source.bare:find(language.main)
    local is_callable = signature and arguments and not (signature.returns or ""):find("void%s*$")
    local is_program = runs and code.has_any(source.bare, language.reads)
    if languages.is_wrapped(source) or is_program and not (limits.site(game).takes_functions and is_callable) then
        return nil
    end
    return signature
end

---@private
---@param name string of the language
---@param game gridwit.Game
---@param source gridwit.Code
---@return string? problem
function Submission:compose(name, game, source)
    local language, signature = self.language, judged_function(name, game, source)
    local before = 0
    if signature then
        local text, lines_before = languages.wrap(name, game, source, limits.site(game).adds_imports == true)
        if not text then
            return lines_before
        end
        self.text, self.function_name, before = text, signature.name, lines_before
    elseif not source.bare:find(language.main or "%S") then
        return ("it has neither a main program nor the function %s"):format(languages.describe_function(game))
    elseif language.prepare then
        self.text, self.objection = language.prepare(source)
    else
        self.text = source.text
    end
    self.lines = { before + 1, before + select(2, source.text:gsub("\n", "")) }
end

---@private
---@param game gridwit.Game
---@param source gridwit.Code
---@param megabytes number
---@return string[]? command
---@return string? message
---@return gridwit.Detail? detail
function Submission:build(game, source, megabytes)
    local ok, message, detail = files.write(self.folder .. "/" .. self.file, self.text)
    if not ok then
        return nil, message, detail
    end
    return self.language.build({
        file = self.file,
        source = self.function_name and code.new(self.text, self.language.prose) or source,
        megabytes = megabytes,
        defines = tables.map({ "ONLINE_JUDGE", limits.site(game).define }, function(macro)
            return "-D" .. macro
        end),
        run = function(...)
            return self:try(...)
        end,
    })
end

---@param path string
---@return string? name of its language
---@return string? message
---@return gridwit.Detail? detail
function submission.language(path)
    local name = languages.of_file(path)
    if name then
        return name
    end
    local endings = tables.map(languages.NAMES, function(known)
        return "." .. languages.named(known).endings[1]
    end)
    local template = "%s is not a source file (%s); to run it or any other command, put that after --"
    return errors.failure("input", template, errors.show(path), table.concat(endings, " "))
end

---An empty submission, which `load` fills. It is made first so that it can be held before anything needs removing.
---@return gridwit.Submission
function submission.new()
    return setmetatable({}, Submission)
end

---@param path string
---@param name string of its language
---@param game gridwit.Game
---@param megabytes number that it may use
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Submission:load(path, name, game, megabytes)
    local bytes, message, detail = files.read(path)
    if not bytes then
        return nil, message, detail
    elseif bytes:find("\0", 1, true) then
        return errors.failure("input", "%s holds zero bytes, as UTF-16 does: save it as UTF-8", path)
    end
    self.path, self.language = path, languages.named(name)
    self.file = "Main." .. self.language.endings[1]
    local source = code.new(bytes, self.language.prose)
    local problem = self:compose(name, game, source)
    if problem then
        return errors.failure("input", "cannot judge %s: %s", path, problem)
    end
    self.keeper, self.folder, detail = program.temporary_folder()
    if not self.keeper then
        return nil, self.folder, detail
    end
    self.command, message, detail = self:build(game, source, megabytes)
    return self.command and true, message, detail
end

return submission
