-- The options by which stress and testset are told their puzzle.
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local registry = require("gridwit.registry")
local schema = require("gridwit.support.schema")

---@class gridwit.SubjectOptions
---@field puzzle gridwit.Puzzle|string A puzzle, its name or alias, or a `.lua` file.
---@field rule? table<string, any> Changes to its rules, as for `with`.

local subject = {}

---@type gridwit.Check
function subject.check_puzzle(value, name)
    if type(value) ~= "string" and not games.is_puzzle(value) then
        schema.refuse(value, name, "a puzzle or its name")
    end
    return value
end

---@type gridwit.Check
function subject.check_folder(value, name)
    if schema.string(value, name) == "" or value:find("\0", 1, true) then
        errors.misuse("%s must name a folder", name)
    end
    return value
end

---@param options gridwit.SubjectOptions
---@return gridwit.Puzzle? puzzle
---@return string? message
---@return gridwit.Detail? detail
function subject.resolve(options)
    local puzzle = options.puzzle ---@type gridwit.Puzzle|string|nil
    local message, detail
    if type(puzzle) == "string" then
        puzzle, message, detail = registry.resolve(puzzle)
    end
    if not puzzle then
        return nil, message, detail
    end
    ---@cast puzzle gridwit.Puzzle
    return next(options.rule or {}) and puzzle:with(options.rule) or puzzle
end

return subject
