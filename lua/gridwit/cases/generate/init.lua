-- The verb generate. An instance depends only on the rules, the options and VERSION.
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@class gridwit.GenerateOptions
---@field seed? integer Default 1.
---@field size? integer|integer[] A side, `{ rows, cols }`, or the length of a list.
---@field style? string See `gridwit list`.
---@field values? integer[] What to draw cells from.
---@field weights? number[] One for each value.
---@field answer? integer|number[]|"max" A number, `{ least, most }`, or the greatest that a fixed effort finds.
---@field accept? fun(instance: any, result: gridwit.Result): any Only an instance that it passes.
---@field unique? boolean Only an instance with one best solution.
---@field time_limit? number Seconds. It only aborts.
---@field generator? integer The version of the generator, as files record it.

local generation = {}

generation.VERSION = 1

local MAX_ITEMS = 100000000
local check_side = schema.integer(1)
local check_range, check_reals = schema.range(), schema.list(schema.number(0), 2, 2)

---@param value any
---@return boolean
local function has_fraction(value)
    return type(value) == "number" and value % 1 > 0
end

---@type gridwit.Check
local function check_real_range(value, name)
    local range = check_reals(value, name)
    return range[1] < range[2] and range or errors.misuse("%s must rise, unlike %s..%s", name, range[1], range[2])
end

---The checks of generate's options, for tools that pass them on.
---@type table<string, gridwit.Check>
generation.OPTIONS = {
    seed = schema.integer(),
    size = schema.either(schema.pair(1), check_side),
    style = schema.string,
    values = schema.list(schema.integer(), 1),
    weights = schema.list(schema.number(0, 1e15), 1),
    answer = function(value, name)
        if type(value) == "string" then
            return value == "max" and value or schema.refuse(value, name, 'an integer, { least, most } or "max"')
        elseif type(value) == "table" and value[2] == math.huge then
            value = tables.overlay(value, { [2] = math.maxinteger })
        end
        local is_real = type(value) == "table" and (has_fraction(value[1]) or has_fraction(value[2]))
        return (is_real and check_real_range or check_range)(value, name)
    end,
    accept = schema.callback,
    unique = schema.boolean,
    time_limit = schema.number(0),
    generator = schema.integer(1, generation.VERSION),
}
local check_options = schema.options(generation.OPTIONS)

---@param game gridwit.Game
---@param options gridwit.GenerateOptions
---@return gridwit.Style
local function choose_style(game, options)
    local styles = options.style and { schema.pick(game.styles, options.style, "style") } or game.styles
    local function fits(style)
        return style.takes_values or not options.values
    end
    local style = tables.find(styles, fits)
    if not style then
        local others = table.concat(tables.names(tables.filter(game.styles, fits)), ", ")
        errors.misuse(
            "the style '%s' takes no values%s",
            styles[1].name,
            others ~= "" and "; these do: " .. others or ""
        )
    end
    return style --[[@as gridwit.Style]]
end

---@param options gridwit.GenerateOptions
local function check_weights(options)
    local weights = options.weights
    if weights and #weights ~= #(options.values or {}) then
        errors.misuse("weights needs values, one for each weight")
    elseif weights and not tables.find(weights, function(weight)
        return weight > 0
    end) then
        errors.misuse("weights must not all be 0")
    end
end

---@param game gridwit.Game
---@param size integer|integer[]|nil
---@return integer rows
---@return integer cols
local function choose_size(game, size)
    local input = game.input
    if not size or input.noun then
        local usual = input:default_size()
        return size and check_side(size, "size") or usual.rows, usual.cols
    elseif type(size) == "number" then
        return size, size
    end
    return size[1], size[2]
end

---@param game gridwit.Game
---@param rows integer
---@param cols integer
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
local function check_size(game, rows, cols)
    local input, only = game.input, game.input.text.size
    if input.noun and rows > MAX_ITEMS then
        return errors.failure("limit", "size %d is past the limit of %d %ss", rows, MAX_ITEMS, input.noun)
    elseif not input.noun and math.max(rows, cols) > input.text.max_side then
        return errors.failure("limit", "size %dx%d is past the limit of %d a side", rows, cols, input.text.max_side)
    elseif only and (rows ~= only[1] or cols ~= only[2]) then
        return errors.failure("input", "this puzzle's boards are %dx%d, not %dx%d", only[1], only[2], rows, cols)
    elseif input.layout and input.limits.square and rows ~= cols then
        return errors.failure("input", "this puzzle's boards are square, not %dx%d", rows, cols)
    end
    return true
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function generation.make(game, random, request)
    local made, reason = request.style.make(random, request)
    if not made then
        return errors.failure("unmet", "the style '%s' cannot be made: %s", request.style.name, reason)
    elseif request.style.climbs then
        made = require("gridwit.cases.generate.harden")(game, random, request, made)
    end
    return games.admitted(game, made)
end

---Checks the options against the game, and makes nothing.
---@param game gridwit.Game
---@param options gridwit.GenerateOptions already through OPTIONS
---@return gridwit.Request? request
---@return string? message
---@return gridwit.Detail? detail
function generation.request(game, options)
    check_weights(options)
    if options.unique and not game.survey then
        errors.misuse("unique needs a puzzle that asks for the fewest moves or the least cost")
    end
    local rows, cols = choose_size(game, options.size)
    local ok, message, detail = check_size(game, rows, cols)
    if not ok then
        return nil, message, detail
    end
    local deadline = core.system.wall_seconds() + (options.time_limit or math.huge)
    local answer = options.answer ~= "max" and options.answer or {} --[[@as integer[] ]]
    if not game.judge.tolerance and (has_fraction(answer[1]) or has_fraction(answer[2])) then
        errors.misuse("answer must be in whole numbers, since this puzzle's judge has no tolerance for real ones")
    end
    return {
        rows = rows,
        cols = cols,
        values = options.values,
        weights = options.weights,
        style = choose_style(game, options),
        styled = options.style ~= nil or options.values ~= nil,
        least = answer[1],
        most = answer[2],
        wants_no_answer = answer[1] == -1 and answer[2] == -1,
        wants_most = options.answer == "max",
        accept = options.accept,
        unique = options.unique,
        charge = function() end,
        seconds_left = function()
            return math.max(0, deadline - core.system.wall_seconds())
        end,
    }
end

---@param game gridwit.Game
---@param options? gridwit.GenerateOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function generation.generate(game, options)
    options = check_options(options)
    local request, message, detail = generation.request(game, options)
    if not request then
        return nil, message, detail
    end
    local random = core.random.new(options.seed or 1)
    local instance
    if not options.answer then
        instance, message, detail = generation.make(game, random, request)
    end
    if options.answer or instance and (options.accept or options.unique) then
        instance, message, detail = require("gridwit.cases.generate.target_answer")(game, random, request, instance)
    end
    if not instance and options.answer and not (detail or {}).closest and request.seconds_left() > 0 then
        -- If nothing at all can be made, that says more.
        local made, reason, why = generation.make(game, random, request)
        message, detail = made and message or reason, made and detail or why
    end
    -- Whatever was made after the clock cut in may differ from run to run, so it is not handed out.
    if request.seconds_left() == 0 then
        message, detail = ("nothing was made within the time limit of %g s"):format(options.time_limit), detail or {}
        local closest = detail.closest and "; the closest was " .. detail.closest or ""
        return nil, message .. closest, { code = "unmet", closest = detail.closest }
    elseif not instance or request.wants_most then
        return instance, message, detail
    end
    return instance
end

return generation
