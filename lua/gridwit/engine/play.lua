-- Play by hand, for defined puzzles.
local callbacks = require("gridwit.support.callbacks")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local instances = require("gridwit.engine.instances")
local tables = require("gridwit.support.tables")

---What a defined puzzle's `start` and `apply` return.
---@class gridwit.engine.Position
---@field value gridwit.State The definition's own state.
---@field instance gridwit.Board
---@field cost integer So far.
---@field before? gridwit.State The value one move ago.

local playing = {}

---Callbacks may change a board that they are handed, so each gets its own.
---@param value gridwit.State
---@return gridwit.State
function playing.own(value)
    if type(value) == "userdata" then
        ---@cast value gridwit.Board
        return value:copy()
    end
    return type(value) == "number" and math.tointeger(value) or value
end

---@param model gridwit.engine.Model
---@param state gridwit.State
---@param instance gridwit.Board
---@return { name: string, value: gridwit.State, cost: integer }[]
function playing.moves(model, state, instance)
    local moves = {}
    local function emit(value, name, cost)
        local price = cost == nil and 1 or type(cost) == "number" and math.tointeger(cost)
        if not engine.is_state(value) then
            errors.misuse("moves: a state must be %s, not %s", engine.STATE, errors.show(value))
        elseif not price or price < 0 then
            errors.misuse("moves: a cost must be an integer from 0, not %s", errors.show(cost))
        end
        moves[#moves + 1] = { name = tostring(name or #moves + 1), value = playing.own(value), cost = price }
    end
    model.call.moves(playing.own(state), emit, instance)
    return moves
end

---@param model gridwit.engine.Model
---@param position gridwit.engine.Position
---@param name string
---@return { value: gridwit.State, cost: integer }?
local function find_move(model, position, name)
    local found
    for _, move in ipairs(playing.moves(model, position.value, position.instance)) do
        if move.name == name and found and not tables.same(found, move) then
            callbacks.blame("moves", model.definition.moves, "gives two moves the name %s", errors.show(name))
        elseif move.name == name then
            found = move
        end
    end
    return found
end

---@param model gridwit.engine.Model
---@return table # the fields of gridwit.Game that concern play
function playing.new(model)
    local position_type = {
        __tostring = function(position)
            return tostring(position.value)
        end,
    }
    local game = {}

    function game.start(instance)
        local board = instance:copy()
        local value = playing.own(assert(instances.first_state(model, board)))
        return setmetatable({ value = value, instance = board, cost = 0 }, position_type)
    end

    function game.is_state(value)
        return getmetatable(value) == position_type
    end

    function game.moves(position)
        return tables.names(playing.moves(model, position.value, position.instance))
    end

    function game.step(position, name)
        local move = find_move(model, position, name)
        if not move then
            local names = table.concat(game.moves(position), " ")
            return nil, names == "" and "no move can be made here" or "the moves here are " .. names
        elseif move.cost > math.maxinteger - position.cost then
            return nil, "the costs add up to more than 2^63 - 1"
        end
        local after = tables.overlay(position, { value = move.value, before = position.value })
        after.cost = position.cost + move.cost
        return setmetatable(after, position_type), { { kind = "move", cost = move.cost } }
    end

    function game.referee()
        return function(frame)
            local position = frame.state
            if position.cost > model.max_cost then
                return nil, ("the limit is %d"):format(model.max_cost)
            elseif model.call.goal(playing.own(position.value), position.instance) then
                return { status = "solved", answer = position.cost }
            end
            return { status = "incomplete" }
        end
    end

    return game
end

return playing
