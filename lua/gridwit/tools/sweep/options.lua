-- The options of gridwit.sweep.
local axes = require("gridwit.tools.sweep.axes")
local design = require("gridwit.tools.sweep_file.design")
local generation = require("gridwit.cases.generate")
local schema = require("gridwit.support.schema")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")
local worker = require("gridwit.core").worker

---Is given the instance and the puzzle. Returns the answer, the judge's output, or a result.
---@alias gridwit.SolveFunction fun(instance: any, puzzle: gridwit.Puzzle): integer|string|table|nil, string?

---"fast", "plain", a `.lua` file that returns a function, a function, or a named function or program.
---@alias gridwit.SweepMethod string|gridwit.SolveFunction|{ name: string?, solve: function?, command: string[]? }

---@class gridwit.SweepOptions: gridwit.ToolOptions
---@field size? integer|(integer|integer[])[] One size or a list. A rectangle goes inside the list: `{ { 3, 5 } }`.
---@field vary? table<string, any[]> Values for each rule key or generator option, or presets for a key of your own.
---@field style? string As for `generate`, like the next three.
---@field values? integer[]
---@field weights? number[]
---@field answer? integer|integer[]
---@field generator? integer
---@field method? gridwit.SweepMethod|table<integer|string, gridwit.SweepMethod> The contenders. Default "fast".
---@field command? string[] An outside program, as one more contender.
---@field samples? integer Instances for each point. Default 5.
---@field seed? integer Default 1.
---@field out? string The file to write, or to resume.
---@field jobs? integer Samples to run at once. Default 1.
---@field shard? string|integer[] "I/N" or `{ I, N }`: do only part I of N.
---@field time_limit? number Seconds for one solve. Default 60.
---@field generate_limit? number Seconds to make one instance. Default 60.
---@field memory_limit? number Bytes, for the built-in solvers and outside programs.
---@field threads? integer For each solve of a built-in solver.
---@field min_time? number Seconds for which a quick solve is repeated. Default 0.01.
---@field untimed? boolean Solve each sample once, and do not time it.
---@field measure? table<string, gridwit.MeasureFunction>|string By name; or a `.lua` file that returns that table.
---@field progress? fun(done: integer, total: integer, row?: gridwit.SweepRow) Called at the start and after each row.

local options = {}

local DEFAULTS = {
    samples = 5,
    seed = 1,
    jobs = 1,
    shard = { 1, 1 },
    time_limit = 60,
    generate_limit = 60,
    min_time = 0.01,
    generator = generation.VERSION,
}

---@type gridwit.Check
local function check_shard(value, name)
    local shard = type(value) == "string" and tables.map({ value:match("^(%d+)/(%d+)$") }, tonumber) or value
    if not shape.is_shard(shard) then
        schema.refuse(value, name, ("I/N, with I from 1 to N and N at most %d"):format(design.MOST_ROWS))
    end
    return { shard[1], shard[2] }
end

local FIELDS = {
    size = schema.any,
    vary = schema.table,
    method = schema.any,
    command = schema.any,
    samples = schema.integer(1),
    seed = schema.integer(),
    generator = generation.OPTIONS.generator,
    out = tool.check_path,
    jobs = schema.integer(1, worker.most),
    shard = check_shard,
    time_limit = schema.number(0),
    generate_limit = schema.number(0),
    memory_limit = schema.number(0),
    threads = schema.integer(1),
    min_time = schema.number(0, 3600),
    untimed = schema.boolean,
    measure = schema.any,
    progress = schema.callback,
}
for _, key in ipairs(axes.GENERATOR_KEYS) do
    FIELDS[key] = generation.OPTIONS[key]
end

options.check = tool.options(FIELDS, {}, DEFAULTS)

return options
