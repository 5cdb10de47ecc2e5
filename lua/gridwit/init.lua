-- gridwit: exact solvers for grid puzzles.
--
-- This table, and the puzzles, boards and results that come from it, are the whole public interface. The modules
-- under `gridwit.` are internal.
local directions = require("gridwit.support.directions")
local registry = require("gridwit.registry")
local solving = require("gridwit.puzzle.solve")
local tables = require("gridwit.support.tables")

local gridwit = {
    VERSION = require("gridwit.version"),
    ---A fixed wall, written `#`. (In the robot family a wall is 1, as in its text.)
    WALL = -1,
    ---A hole, written `H`.
    HOLE = -2,
    ---The names of the four directions: up, down, left, right.
    DIRECTIONS = tables.copy(directions.NAMES),
    ---Each direction's `{ rows_down, columns_right }`, by its name.
    OFFSETS = tables.copy(directions.OFFSETS),
    ---Given to `with` as a key's value, restores its default.
    DEFAULT = require("gridwit.puzzle.rules").DEFAULT,
}

---A board from a list of rows, from strings with their symbols, or from a row count, a column count and a value.
gridwit.board = require("gridwit.support.boards").make

---The puzzle with this name or judge's alias, or the one that a `.lua` file returns.
---@param name string
---@return gridwit.Puzzle
function gridwit.puzzle(name)
    return registry.check(name, "name")
end

---The names of the built-in puzzles.
---@return string[]
function gridwit.names()
    return tables.names(registry.ENTRIES)
end

---Runs a Lua file that returns a puzzle.
---@param path string
---@return gridwit.Puzzle? puzzle
---@return string? message
---@return gridwit.Detail? detail
function gridwit.load(path)
    return registry.load(path)
end

-- The rest load on first use, so that solving a board pays for none of them.

---Searches a space of states that Lua functions describe.
---@param space gridwit.Space
---@param options? gridwit.SolveOptions
---@return gridwit.Result
function gridwit.search(space, options)
    return require("gridwit.engine.search").search(space, solving.check_options(options))
end

---Makes a full puzzle, which every tool accepts.
---@param definition gridwit.Definition
---@param for_rules? fun(rules: table<string, any>): table gives the fields that depend on the rules in force
---@return gridwit.Puzzle
function gridwit.define(definition, for_rules)
    return require("gridwit.puzzle.define").define(definition, for_rules)
end

local fields = require("gridwit.input.fields")

---The fields that a definition's `input` is declared in.
gridwit.input = {
    integer = fields.integer,
    word = fields.word,
    cell = fields.cell,
    grid = fields.grid,
    list = fields.list,
    cases = fields.cases,
    board = fields.board,
    packed = fields.packed,
}

---Makes instances with their solutions, and exports them.
---@param options gridwit.LevelsOptions
function gridwit.levels(options)
    return require("gridwit.tools.levels").run(options)
end

---Times every combination of sizes, rules and contenders.
---@param options gridwit.SweepOptions
function gridwit.sweep(options)
    return require("gridwit.tools.sweep").run(options)
end

---Summarises, fits and plots sweeps.
---@param options gridwit.ReportOptions
function gridwit.report(options)
    return require("gridwit.tools.report").run(options)
end

---Hunts for a small input on which a program is wrong, and names the likely mistake.
---@param options gridwit.StressOptions
function gridwit.stress(options)
    return require("gridwit.tools.stress").run(options)
end

---Writes a problem package whose tests every known mistake fails.
---@param options gridwit.TestsetOptions
function gridwit.testset(options)
    return require("gridwit.tools.testset").run(options)
end

---A main program around a judge's `solution` function.
---@param options gridwit.StubOptions
function gridwit.stub(options)
    return require("gridwit.tools.stub").run(options)
end

---An instance's solution, step by step, as text or as a page.
---@param options gridwit.ExplainOptions
function gridwit.explain(options)
    return require("gridwit.tools.explain").run(options)
end

return gridwit
