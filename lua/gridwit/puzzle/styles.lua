-- How a defined puzzle's instances are made and changed: by its own functions, or else from its input alone.
local callbacks = require("gridwit.support.callbacks")
local grid = require("gridwit.core").grid
local judge = require("gridwit.puzzle.judge")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local ATTEMPTS = 60
local PROBE_MICROSECONDS = 12000 -- How far a board is searched to see whether it is worth keeping.

---Mostly the simplest value. Unless the user chose the values, each of the others is by turns common, or stands just
---once: nothing says which is a wall and which the player, so every reading gets tried.
---@param model gridwit.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board
local function scatter(model, random, request)
    local allowed = model.input.limits.values --[[@as integer[] ]]
    local once = tables.map(model.input.promises.counts, function(count)
        return count.value
    end)
    local values, weights = request.values, request.weights
    if not values then
        local is_unique = tables.positions(once)
        values, weights = {}, {}
        for _, value in ipairs(allowed) do
            if #values > 0 and not is_unique[value] and #allowed <= 8 and random:chance(0.4) then
                once[#once + 1] = value
            elseif not is_unique[value] then
                values[#values + 1], weights[#weights + 1] = value, 1
            end
        end
        values[1], weights[1] = values[1] or once[1], #values > 8 and 1 or 2 * #values + 1
    end
    local board, taken = random:board(request.rows, request.cols, values, weights), {}
    for index = 1, math.min(#once, request.rows * request.cols) do
        local cell
        repeat
            cell = random:integer(0, request.rows * request.cols - 1)
        until not taken[cell]
        taken[cell] = true
        board:set(cell // request.cols + 1, cell % request.cols + 1, once[index])
    end
    return board
end

---@param model gridwit.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance
local function draw(model, random, request)
    local input = model.input
    return not input.layout and scatter(model, random, request)
        or assert(input:instance(require("gridwit.input.draw").instance(input, random, request)))
end

---Whether a goal lies some moves away, or a short search cannot tell.
---@param game gridwit.Game
---@param instance gridwit.Instance
---@param request gridwit.Request
---@return boolean
local function is_interesting(game, instance, request)
    local result, microseconds = game.trial(instance, nil, PROBE_MICROSECONDS)
    request.charge(microseconds)
    return result ~= nil and result.status ~= "unsolvable" and result.stats.moves ~= 0
end

---Whether a declared input keeps the judge's further promises, which may be more than random cells can.
---@param game gridwit.Game
---@param instance gridwit.Instance
---@return boolean
local function keeps_to_limits(game, instance)
    local check = game.input.layout and game.input.limits.check
    return not check or not judge.checked(check)(instance)
end

---@param game gridwit.Game
---@param model gridwit.Model
---@param method gridwit.Method
---@return gridwit.Style[]
local function default_styles(game, model, method)
    local function first_that_is(wanted)
        return function(random, request)
            local legal, reason
            for _ = 1, ATTEMPTS do
                local instance = draw(model, random, request)
                reason = select(2, game.admit(instance)) or method.unplayable and method.unplayable(instance)
                request.charge(game.effort(request.rows, request.cols))
                legal = not reason and instance or legal
                local is_wanted = not reason and keeps_to_limits(game, instance) and wanted(game, instance, request)
                if is_wanted or request.seconds_left() == 0 then
                    break
                end
            end
            return legal, ("no random input was legal (%s); give the puzzle a generate function"):format(reason)
        end
    end
    local takes_values = model.input:domain() ~= nil
    local uniform = { name = "uniform", about = "random cells", takes_values = takes_values }
    uniform.make = first_that_is(function()
        return true
    end)
    if game.play.proof and not model.input.limits.solvable then
        return { tables.overlay(uniform, { name = "random", about = "anything that the input allows" }) }
    end
    local scattered = first_that_is(is_interesting)
    local solvable = {
        name = "solvable",
        about = "a solved board scrambled, or random cells; solvable if a few tries find that",
        takes_values = takes_values,
        make = function(random, request)
            local board = method.scrambled and not request.values and method.scrambled(random, request)
            if board and is_interesting(game, board, request) then
                return board
            end
            return scattered(random, request)
        end,
    }
    return { solvable, uniform }
end

---@param key string
---@param callback function
---@param made any
---@param reason? string
---@return any
---@return string?
local function instance_from(key, callback, made, reason)
    if made == nil and reason or type(made) == "table" or grid.kind(made) then
        return made, reason
    end
    return callbacks.refuse(key, callback, made, "a board, a list of rows or a table of fields")
end

---@param model gridwit.Model
---@param usual gridwit.Style[]
---@return gridwit.Style[]
local function own_styles(model, usual)
    local given = model.definition.generate
    local listed = type(given) == "function" and { { name = "default", takes_values = true, make = given } } or given
    return tables.map(listed --[[@as table[] ]], function(style)
        if type(style) == "string" then
            return schema.pick(usual, style, "a style's name")
        end
        local make = model.bind("generate", style.make)
        return tables.overlay(style, {
            about = style.about or "the puzzle's own",
            make = function(random, request)
                local asked = tables.copy({ values = request.values, weights = request.weights })
                asked.rows, asked.cols, asked.least, asked.most =
                    request.rows, request.cols, request.least, request.most
                function asked.draw(changes)
                    return draw(model, random, tables.overlay(tables.overlay(request, asked), changes))
                end
                return instance_from("generate", style.make, make(random, asked))
            end,
        })
    end)
end

---@param model gridwit.Model
---@return fun(plain: table): fun(): table?
local function own_shrink(model)
    return function(plain)
        local candidates, index = model.call.shrink(tables.copy(plain)), 0
        if type(candidates) ~= "table" then
            callbacks.refuse("shrink", model.definition.shrink, candidates, "a list of instances")
        end
        return function()
            index = index + 1
            return candidates[index]
        end
    end
end

---Fills in the fields of a game that concern making instances.
---@param game gridwit.Game
---@param model gridwit.Model
---@param method gridwit.Method
return function(game, model, method)
    local definition, mutate = model.definition, model.call.mutate
    game.effort = game.effort or function(rows, cols)
        return 40 + rows * cols / 2
    end
    game.styles = default_styles(game, model, method)
    game.styles = definition.generate and own_styles(model, game.styles) or game.styles
    game.shrink = definition.shrink and own_shrink(model)
    game.mutate = method.mutate
    if mutate then
        function game.mutate(random, instance)
            return instance_from("mutate", definition.mutate, mutate(random, model.input:copy(instance))) or false
        end
    end
end
