-- Play by hand, for searched puzzles.
local callbacks = require("gridwit.support.callbacks")
local engine = require("gridwit.engine.search")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local picture = require("gridwit.puzzle.picture")
local positions = require("gridwit.puzzle.search.positions")
local tables = require("gridwit.support.tables")

---What a defined puzzle's `start` and `apply` return.
---@class gridwit.search.Position
---@field value gridwit.State The definition's own state.
---@field instance gridwit.Instance
---@field context any What the callbacks get for the instance.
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

---@param model gridwit.Model
---@param state gridwit.State
---@param context any
---@return { name: string, value: gridwit.State, cost: integer }[]
function playing.moves(model, state, context)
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
    model.call.moves(playing.own(state), emit, context)
    return moves
end

---@param model gridwit.Model
---@param position gridwit.search.Position
---@param name string
---@return { value: gridwit.State, cost: integer }?
local function find_move(model, position, name)
    local found
    for _, move in ipairs(playing.moves(model, position.value, position.context)) do
        if move.name == name and found and not tables.same(found, move) then
            callbacks.blame("moves", model.definition.moves, "gives two moves the name %s", errors.show(name))
        elseif move.name == name then
            found = move
        end
    end
    return found
end

---@param model gridwit.Model
---@param begin fun(instance: any): gridwit.State?, any gives the first state and the context
---@param draw fun(frame: gridwit.Frame): gridwit.Picture[]
---@return gridwit.Play
function playing.new(model, begin, draw)
    local position_type, play = {}, {}

    function position_type.__eq(first, second)
        return first.value == second.value and first.instance == second.instance
    end

    function position_type.__tostring(position)
        if not model.call.render and not grid.kind(position.value) then
            return tostring(position.value) -- No picture would show it.
        end
        return picture.of_state(draw, tables.overlay(position, { before = position.value }))
    end

    function play.start(instance)
        local value, context = assert(begin(instance))
        local position =
            { value = playing.own(value), instance = model.input:copy(instance), context = context, cost = 0 }
        return setmetatable(position, position_type)
    end

    function play.is_state(value)
        return getmetatable(value) == position_type
    end

    function play.moves(position)
        return tables.names(playing.moves(model, position.value, position.context))
    end

    function play.step(position, name)
        local move = find_move(model, position, name)
        local refusal = positions.refusal(play, position, move)
        if not move or refusal then
            return nil, refusal
        end
        local after = tables.overlay(position, { value = move.value, before = position.value })
        after.cost = position.cost + move.cost
        return setmetatable(after, position_type), { { kind = "move", cost = move.cost } }
    end

    play.referee = positions.referee(model, function(position)
        return model.call.goal(playing.own(position.value), position.context)
    end)
    return play
end

return playing
