-- A main program around a judge's function, for judges that take a function and not a program.
local code = require("gridwit.tools.languages.code")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local languages = require("gridwit.tools.languages")
local schema = require("gridwit.support.schema")
local tool = require("gridwit.tools.options")

---@class gridwit.StubOptions: gridwit.ToolOptions
---@field language "c"|"cpp"|"java"|"javascript"|"lua"|"python"|"rust"
---@field solution? string Source code to put inside. Without it, the result goes after your code.

local stub = {}

local check_options = tool.options({
    language = schema.choice(table.unpack(languages.NAMES)),
    solution = schema.string,
}, { "language" })

---Fails if the solution's function takes other arguments than the puzzle has.
---@param options gridwit.StubOptions
---@return string? source
---@return string? message
---@return gridwit.Detail? detail
function stub.run(options)
    local checked, puzzle = check_options(options)
    local source = checked.solution and code.new(checked.solution, languages.named(checked.language).prose)
    local program, problem = languages.wrap(checked.language, games.of(puzzle), source, true)
    if not program then
        return errors.failure("input", "cannot wrap the solution: %s", problem)
    end
    return program
end

return stub
