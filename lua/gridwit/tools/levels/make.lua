-- Makes a pack's levels. The first has the pack's own seed, and the seeds of the rest are drawn from it, so a longer
-- pack begins as a shorter one does, and packs of neighbouring seeds have nothing in common.
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local generation = require("gridwit.cases.generate")
local surveys = require("gridwit.puzzle.survey")
local tables = require("gridwit.support.tables")

local SEED_STREAM = 1 -- Instances are drawn from stream 0.
local LARGEST_SEED = (1 << 31) - 1
local MOST_MISSES = 2 -- In a row, of an answer that has been met before.
local SURVEY_MICROSECONDS = 1e6

---@class gridwit.levels.Maker
---@field puzzle gridwit.Puzzle
---@field options gridwit.LevelsOptions
---@field seed integer The next to try.
---@field seeds gridwit.Random
---@field seen table<string, true> The judge text of each level.
---@field deadline number

---@param maker gridwit.levels.Maker
---@return number?
local function seconds_left(maker)
    return maker.options.time_limit and math.max(0, maker.deadline - core.system.wall_seconds())
end

---@param maker gridwit.levels.Maker
---@param answer? integer[]|"max"
---@return gridwit.GenerateOptions
local function next_recipe(maker, answer)
    local recipe = {}
    for key in pairs(generation.OPTIONS) do
        recipe[key] = tables.copy(maker.options[key])
    end
    recipe.time_limit, recipe.generator = nil, recipe.generator or generation.VERSION
    if type(answer) ~= "table" then
        recipe.answer = answer
    else
        local least, most = answer[1], answer[2]
        recipe.answer = least == most and least or { least, most == math.maxinteger and math.huge or most }
    end
    recipe.seed, maker.seed = maker.seed, maker.seeds:integer(0, LARGEST_SEED)
    return recipe
end

---With n found and one more to be had, a fair draw finds it about once in n + 1 tries. An order costs far more than a
---draw, so it gets fewer.
---@param found integer
---@param ordered boolean
---@return integer
local function most_repeats(found, ordered)
    return ordered and 20 + 5 * found or 200 + 20 * found
end

---@param maker gridwit.levels.Maker
---@param answer? integer[]|"max"
---@param found integer levels made for this answer so far
---@return { instance: gridwit.Instance, generate: gridwit.GenerateOptions, proven: boolean? }? fresh
---@return string? message
---@return gridwit.Detail? detail
local function find_fresh(maker, answer, found)
    local puzzle, misses = maker.puzzle, 0
    for _ = 0, most_repeats(found, answer ~= nil) do
        local recipe = next_recipe(maker, answer)
        local instance, message, detail = puzzle:generate(tables.overlay(recipe, { time_limit = seconds_left(maker) }))
        local text, proven = nil, instance and detail and detail.proven
        if instance then
            text, message, detail = puzzle:format(instance)
        end
        misses = text and 0 or misses + 1
        if text and not maker.seen[text] then
            maker.seen[text] = true
            return { instance = instance, generate = recipe, proven = proven }
        elseif not text and (found == 0 or misses > MOST_MISSES or seconds_left(maker) == 0) then
            return nil, message, detail
        end
    end
    return errors.failure("unmet", "every further instance repeats an earlier one, so only %d could be made", found)
end

---Where the positions are too many, the solutions alone may still be counted.
---@param maker gridwit.levels.Maker
---@param level gridwit.Level
---@return table? # the fields that are the same on every machine
local function survey_of(maker, level)
    local take = games.of(maker.puzzle).survey
    if not take then
        return nil
    end
    local function attempt(known_answer)
        local plan =
            { time_limit = seconds_left(maker), microseconds = SURVEY_MICROSECONDS, known_answer = known_answer }
        return errors.unless_out_of_memory(assert(take(level.instance, plan)))
    end
    local survey, kept = attempt(), {}
    for _, field in ipairs(surveys.FIELDS) do
        kept[field] = survey[field]
    end
    kept.answer, kept.solutions = level.answer, survey.solutions or level.answer and attempt(level.answer).solutions
    return kept
end

---@param maker gridwit.levels.Maker
---@param answer? integer[]|"max"
---@param found integer
---@return gridwit.Level? level
---@return string? message
---@return gridwit.Detail? detail
local function make_level(maker, answer, found)
    local fresh, message, detail = find_fresh(maker, answer, found)
    if not fresh then
        return nil, message, detail
    end
    local result, refusal, fault =
        maker.puzzle:solve(fresh.instance, { solution = true, time_limit = seconds_left(maker) })
    if not result then
        return nil, refusal, fault
    elseif result.status == "stopped" then
        return errors.failure("unmet", "solving it ran out of %s", result.reason)
    end
    local level = tables.overlay(result, fresh)
    level.output, level.stats, level.path = tostring(result), nil, nil
    level.survey = survey_of(maker, level)
    if level.survey and seconds_left(maker) == 0 then
        return errors.failure("unmet", "surveying it ran out of time")
    end
    return level
end

---@param puzzle gridwit.Puzzle
---@param options gridwit.LevelsOptions checked, so that each answer is a range or "max"
---@return gridwit.Level[]? levels
---@return string? message
---@return gridwit.Detail? detail
return function(puzzle, options)
    local seed, count, answers = options.seed or 1, options.count or 1, options.answers or { options.answer }
    ---@type gridwit.levels.Maker
    local maker = {
        puzzle = puzzle,
        options = options,
        seed = seed,
        seeds = core.random.new(seed, SEED_STREAM),
        seen = {},
        deadline = core.system.wall_seconds() + (options.time_limit or 0),
    }
    local levels, total = {}, count * math.max(1, #answers)
    for index = 0, total - 1 do
        local answer = answers[index // count + 1] --[[@as integer[]|"max"|nil]]
        local level, message, detail = make_level(maker, answer, index % count)
        if not level then
            if seconds_left(maker) == 0 then
                local closest = detail and detail.closest and "; the closest was " .. detail.closest or ""
                message = ("the time limit of %g s ran out%s"):format(options.time_limit, closest)
            end
            return nil, total > 1 and ("level %d of %d: %s"):format(index + 1, total, message) or message, detail
        end
        levels[index + 1] = level
        if options.progress then
            options.progress(index + 1, total)
        end
    end
    return levels
end
