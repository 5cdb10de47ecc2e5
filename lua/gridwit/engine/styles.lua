-- Generating and shrinking a defined puzzle's boards.
local callbacks = require("gridwit.support.callbacks")
local grid = require("gridwit.core").grid
local instances = require("gridwit.engine.instances")
local orders = require("gridwit.puzzle.order")
local scramble = require("gridwit.engine.scramble")
local solving = require("gridwit.engine.solve")
local tables = require("gridwit.support.tables")

local styles = {}

local DEFAULT_SIDE = 6
local ATTEMPTS = 60
local MOVED_SHARE = 0.8 -- Of mutations, where a move leads to another instance.
local PROBE_MICROSECONDS = 12000 -- How far a board is searched to see whether it is worth keeping.

---Mostly the simplest value. Unless the user chose the values, each of the others is by turns common, or stands just
---once: nothing says which is a wall and which the player, so every reading gets tried.
---@param model gridwit.engine.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board
local function scatter(model, random, request)
    local once = tables.map(model.definition.unique or {}, function(symbol)
        return model.text.symbols[symbol]
    end)
    local values, weights = request.values, request.weights
    if not values then
        local is_unique = tables.positions(once)
        values, weights = {}, {}
        for _, value in ipairs(model.limits.values) do
            if #values > 0 and not is_unique[value] and #model.limits.values <= 8 and random:chance(0.4) then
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

---@param rows integer
---@param cols integer
---@return number # the microseconds that checking a board and beginning its search take
local function effort(rows, cols)
    return 40 + rows * cols / 2
end

---Whether a goal lies some moves away, or a short search cannot tell.
---@param model gridwit.engine.Model
---@param board gridwit.Board
---@param request gridwit.Request
---@return boolean
local function is_interesting(model, board, request)
    local result, microseconds = solving.within(model, board, PROBE_MICROSECONDS)
    request.charge(microseconds)
    return result ~= nil and result.status ~= "unsolvable" and result.stats.moves > 0
end

---@param model gridwit.engine.Model
---@param wanted fun(model: gridwit.engine.Model, board: gridwit.Board, request: gridwit.Request): boolean
---@return fun(random: gridwit.Random, request: gridwit.Request): gridwit.Board?, string?
local function first_that_is(model, wanted)
    return function(random, request)
        local legal, reason
        for _ = 1, ATTEMPTS do
            local board = scatter(model, random, request)
            reason = select(2, instances.admit(model, board)) or instances.start_fault(model, board)
            request.charge(effort(request.rows, request.cols))
            legal = not reason and board or legal
            if not reason and wanted(model, board, request) or request.seconds_left() == 0 then
                break
            end
        end
        return legal, ("no random board was legal (%s); give the puzzle a generate function"):format(reason)
    end
end

---@param model gridwit.engine.Model
---@return gridwit.Style[]
local function default_styles(model)
    local function anything()
        return true
    end
    local scattered = first_that_is(model, is_interesting)
    return {
        {
            name = "solvable",
            about = "a solved board scrambled, or random cells; solvable if a few tries find that",
            takes_values = true,
            make = function(random, request)
                local board = not request.values and scramble.solved(model, random, request)
                if board and is_interesting(model, board, request) then
                    return board
                end
                return scattered(random, request)
            end,
        },
        { name = "uniform", about = "random cells", takes_values = true, make = first_that_is(model, anything) },
    }
end

---@param key string
---@param callback function
---@param made any
---@param reason? string
---@return any
---@return string?
local function board_from(key, callback, made, reason)
    if made == nil and reason or type(made) == "table" or grid.kind(made) == "board" then
        return made, reason
    end
    return callbacks.refuse(key, callback, made, "a board or a list of rows")
end

---@param model gridwit.engine.Model
---@return gridwit.Style[]
local function own_styles(model)
    local given = model.definition.generate
    local listed = type(given) == "function" and { { name = "default", takes_values = true, make = given } } or given
    return tables.map(listed --[[@as table[] ]], function(style)
        local make = model.bind("generate", style.make)
        return tables.overlay(style, {
            about = style.about or "the puzzle's own",
            make = function(random, request)
                local asked =
                    { rows = request.rows, cols = request.cols, values = request.values, weights = request.weights }
                return board_from("generate", style.make, make(random, tables.copy(asked)))
            end,
        })
    end)
end

---@param model gridwit.engine.Model
---@return table # the fields of gridwit.Game that concern making boards
function styles.new(model)
    local definition, call = model.definition, model.call
    return {
        size = { DEFAULT_SIDE, DEFAULT_SIDE },
        styles = definition.generate and own_styles(model) or default_styles(model),
        effort = effort,
        mutate = function(random, instance, request)
            if call.mutate then
                return (board_from("mutate", definition.mutate, call.mutate(random, instance:copy())))
            end
            local moved = not request.styled and scramble.once(model, random, instance)
            return moved and random:chance(MOVED_SHARE) and moved
                or orders.mutate_cells(model.limits, random, instance, request)
        end,
        shrink = call.shrink and function(rows)
            local candidates, index = call.shrink(tables.copy(rows)), 0
            if type(candidates) ~= "table" then
                callbacks.refuse("shrink", definition.shrink, candidates, "a list of boards")
            end
            return function()
                index = index + 1
                return grid.kind(candidates[index]) and candidates[index]:totable() or candidates[index]
            end
        end,
    }
end

return styles
