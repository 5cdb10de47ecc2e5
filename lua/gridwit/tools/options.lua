-- The options that the tools share.
local errors = require("gridwit.support.errors")
local files = require("gridwit.support.files")
local overwrite = require("gridwit.support.overwrite")
local registry = require("gridwit.registry")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@class gridwit.ToolOptions
---@field puzzle gridwit.Puzzle|string A puzzle, its name or alias, or a `.lua` file.
---@field rule? table<string, any> Changes to its rules, as for `with`.

local tool = {}

---@type gridwit.Check
function tool.check_path(value, name)
    if schema.string(value, name) == "" or value:find("\0", 1, true) then
        errors.misuse("%s must name a file or folder", name)
    end
    return value
end

---@param given gridwit.Puzzle|string
---@param changes? table<string, any>
---@return gridwit.Puzzle
function tool.puzzle(given, changes)
    local puzzle = registry.check(given, "puzzle")
    return next(changes or {}) and puzzle:with(changes --[[@as table]]) or puzzle
end

---The check of a tool's one table, which has `puzzle` and `rule` beside its own fields. It gives the options with
---their defaults filled in and `puzzle` as it was given, and then the puzzle that those two keys make.
---@param fields table<string, gridwit.Check>
---@param required? string[]
---@param defaults? table
---@return fun(options: any): table, gridwit.Puzzle
function tool.options(fields, required, defaults)
    local check = schema.record(
        tables.overlay(fields, { puzzle = registry.check, rule = schema.table }),
        { "puzzle", table.unpack(required or {}) }
    )
    return function(given)
        local options = tables.overlay(defaults, check(given, "options"))
        local puzzle = tool.puzzle(options.puzzle, options.rule)
        options.puzzle = given.puzzle
        overwrite.refuse(options)
        return options, puzzle
    end
end

---@param options gridwit.ToolOptions
---@return string? # the text of the puzzle's file, if it was named by one
function tool.source(options)
    local name = options.puzzle
    return type(name) == "string" and name:find("%.lua$") and files.read(name) or nil
end

return tool
