-- Works out a sweep from its options. All that can be refused is refused here, before any file is touched.
local axes = require("gridwit.tools.sweep.axes")
local contenders = require("gridwit.tools.sweep.contenders")
local design = require("gridwit.tools.sweep_file.design")
local errors = require("gridwit.support.errors")
local fingerprint = require("gridwit.tools.sweep.fingerprint")
local games = require("gridwit.puzzle.game")
local generation = require("gridwit.cases.generate")
local json = require("gridwit.support.json")
local labels = require("gridwit.tools.sweep_file.labels")
local measures = require("gridwit.tools.sweep.measures")
local puzzles = require("gridwit.puzzle")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local tool = require("gridwit.tools.options")

---@class gridwit.SweepSettings
---@field time_limit number
---@field generate_limit number
---@field min_time number
---@field memory_limit? number
---@field threads? integer
---@field untimed? true

---@class gridwit.SweepPlan
---@field description gridwit.SweepDescription
---@field count integer Of this shard's tasks.
---@field task fun(place: integer): gridwit.SweepTask
---@field sample fun(task: gridwit.SweepTask): gridwit.sweep.Sample

local plan = {}

local GREATEST_EXACT_DOUBLE = 1 << 53
local check_generate = schema.options(generation.OPTIONS)

---@param options gridwit.SweepOptions
---@return gridwit.SweepSettings
local function settings_of(options)
    return {
        time_limit = options.time_limit,
        generate_limit = options.generate_limit,
        min_time = options.min_time,
        memory_limit = options.memory_limit,
        threads = options.threads,
        untimed = options.untimed or nil,
    }
end

---Leaving defaults out lets a file resume after a release that adds a rule key.
---@param puzzle gridwit.Puzzle
---@return table<string, any>
local function changed_rules(puzzle)
    local changed = puzzle:rules()
    for key, default in pairs(rules.defaults(puzzles.family(puzzle))) do
        if tables.same(changed[key], default) then
            changed[key] = nil
        end
    end
    return changed
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions
---@param varied gridwit.GivenAxis[]
---@return string
local function puzzle_digest(puzzle, options, varied)
    local family, source = puzzles.family(puzzle), tool.source(options)
    local definition = family.definition
    local solving = assert(definition.moves or definition.world or definition.answer or family.for_rules)
    local code = fingerprint.is_users(solving) and { definition, family.for_rules } or {}
    for _, axis in ipairs(varied) do
        -- Values that are stored whole speak for themselves.
        code[axis.key] = not tables.same(axis.given, axis.values) and axis.of == "rules" and axis.given or nil
        for pick, preset in ipairs(axis.generate and axis.given or {}) do
            code[axis.key .. pick] = preset.puzzle and puzzle_digest(preset.puzzle, { puzzle = preset.named }, {})
        end
    end
    return fingerprint.contents({ family.name, source, changed_rules(puzzle), code })
end

---@param options gridwit.SweepOptions
---@return table<string, any>
local function shared_generator_options(options)
    local shared = { generator = options.generator }
    for _, key in ipairs(axes.GENERATOR_KEYS) do
        shared[key] = options[key] and axes.generator_option(key, options[key], key)
    end
    return shared
end

---@param item gridwit.sweep.Contender|gridwit.sweep.Measure
---@return table
local function name_and_digest(item)
    return { name = item.name, digest = item.digest }
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions
---@param varied gridwit.GivenAxis[]
---@param competing gridwit.sweep.Contender[]
---@param taken gridwit.sweep.Measure[]
---@return gridwit.SweepDescription
local function describe(puzzle, options, varied, competing, taken)
    local seed = options.seed
    return labels.stored(tables.overlay(settings_of(options), {
        puzzle = puzzle.name,
        rules = changed_rules(puzzle),
        puzzle_digest = puzzle_digest(puzzle, options, varied),
        vary = tables.map(varied, function(axis)
            return { key = axis.key, of = axis.of, values = axis.values, generate = axis.generate }
        end),
        generate = shared_generator_options(options),
        contenders = tables.map(competing, name_and_digest),
        measures = #taken > 0 and tables.map(taken, name_and_digest) or nil,
        samples = options.samples,
        seed = -GREATEST_EXACT_DOUBLE <= seed and seed <= GREATEST_EXACT_DOUBLE and seed or tostring(seed),
    }))
end

---@param puzzle gridwit.Puzzle
---@param varied gridwit.GivenAxis[]
---@param point gridwit.SweepPoint
---@return gridwit.Puzzle
local function variant_at(puzzle, varied, point)
    local changes = {}
    for place, axis in ipairs(varied) do
        local given = axis.given[point.picks[place]]
        if axis.generate then
            puzzle, changes = given.puzzle or puzzle, tables.overlay(changes, given.rules)
        elseif axis.of == "rules" then
            changes[axis.key] = given
        end
    end
    return next(changes) and puzzle:with(changes) or puzzle
end

---The puzzle at each point. Points with the same rules share one.
---@param puzzle gridwit.Puzzle
---@param varied gridwit.GivenAxis[]
---@param points gridwit.SweepPoint[]
---@return table<gridwit.SweepPoint, gridwit.Puzzle>? variants
---@return string? message
---@return gridwit.Detail? detail
local function compile_variants(puzzle, varied, points)
    local variants, by_rules = {}, {}
    for _, point in ipairs(points) do
        local key = json.encode(point.rules)
        by_rules[key] = by_rules[key] or variant_at(puzzle, varied, point)
        variants[point] = by_rules[key]
        local ok, message, detail = generation.request(games.of(variants[point]), check_generate(point.generate))
        if not ok then
            return nil, message, detail
        end
    end
    return variants
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions
---@param competing gridwit.sweep.Contender[]
---@param taken gridwit.sweep.Measure[]
---@return gridwit.SweepPlan? plan
---@return string? message
---@return gridwit.Detail? detail
local function lay_out(puzzle, options, competing, taken)
    local varied = axes.gather(puzzle, options)
    local description = describe(puzzle, options, varied, competing, taken)
    local count = design.row_count(description)
    if count > design.MOST_ROWS then
        return errors.failure("limit", "this sweep has %.0f samples, past the limit of %d", count, design.MOST_ROWS)
    end
    local points = design.points(description)
    local variants, message, detail = compile_variants(puzzle, varied, points)
    if not variants then
        return nil, message, detail
    end
    local places, settings = tables.positions(tables.names(competing)), settings_of(options)
    local numbers, total, task_at = {}, design.tasks(description, points, options.shard[2])
    for number = 1, total do
        numbers[#numbers + 1] = task_at(number).shard == options.shard[1] and number or nil
    end
    return {
        description = description,
        count = #numbers,
        task = function(place)
            return task_at(numbers[place])
        end,
        sample = function(task)
            return {
                puzzle = variants[task.point],
                rules = task.point.rules,
                generate = tables.overlay(
                    task.point.generate,
                    { seed = design.sample_seed(options.seed, task.sample) }
                ),
                contender = competing[places[task.contender]],
                measures = taken,
                settings = settings,
            }
        end,
    }
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.SweepOptions checked, with defaults filled in
---@return gridwit.SweepPlan? plan
---@return string? message
---@return gridwit.Detail? detail
function plan.make(puzzle, options)
    local competing, message, detail = contenders.gather(options)
    if not competing then
        return nil, message, detail
    end
    local taken, refusal, why = measures.gather(options.measure)
    if not taken then
        return nil, refusal, why
    end
    return lay_out(puzzle, options, competing, taken)
end

return plan
