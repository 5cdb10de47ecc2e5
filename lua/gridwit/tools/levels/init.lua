-- The tool behind gridwit.levels and gen: distinct instances with their solutions, and their export.
local errors = require("gridwit.support.errors")
local export = require("gridwit.tools.levels.export")
local generation = require("gridwit.cases.generate")
local make = require("gridwit.tools.levels.make")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

---`time_limit` is for the whole pack, solving included.
---@class gridwit.LevelsOptions: gridwit.GenerateOptions, gridwit.ToolOptions
---@field count? integer How many levels; with `answers`, how many for each. Default 1.
---@field answers? (integer|integer[]|"max")[] In place of `answer`: one for each stage of the pack, in order.
---@field format? "text"|"json"|"lua" How to export. Default "text".
---@field out? string A folder to export to. Without it, "json" and "lua" go to the pack's `text`.
---@field progress? fun(done: integer, total: integer) Called after each level.

---The fields of the level's result, less `stats`, and these.
---@class gridwit.Level: gridwit.Result
---@field instance gridwit.Instance
---@field output string The judge's.
---@field generate gridwit.GenerateOptions What remakes the instance.
---@field survey? gridwit.Survey If the puzzle has one. It gets a fixed effort, so a vast level's is stopped.
---@field proven? boolean For the answer "max": whether no instance has a greater one.

---@class gridwit.Pack
---@field levels gridwit.Level[]
---@field text? string The export, if it was not written to a folder.
---@field files? string[] The paths written.

local levels = {}

local MOST_LEVELS = 1000000

local check_options = tool.options(tables.overlay(generation.OPTIONS, {
    count = schema.integer(1, MOST_LEVELS),
    answers = schema.list(generation.OPTIONS.answer, 1),
    format = schema.choice("text", "json", "lua"),
    out = tool.check_path,
    progress = schema.callback,
}))

---@param options gridwit.LevelsOptions
---@return gridwit.Pack? pack
---@return string? message
---@return gridwit.Detail? detail
function levels.run(options)
    local puzzle
    options, puzzle = check_options(options)
    if options.answer and options.answers then
        errors.misuse("give answer or answers, not both")
    end
    local made, message, detail = make(puzzle, options)
    if not made then
        return nil, message, detail
    end
    local format = options.format or "text"
    if not options.out then
        return { levels = made, text = format ~= "text" and export.document(puzzle, made, format) or nil }
    end
    local paths, problem, why = export.to_folder(puzzle, made, format, options.out)
    if not paths then
        return nil, problem, why
    end
    return { levels = made, files = paths }
end

return levels
