-- Play by hand, for worlds.
local errors = require("gridwit.support.errors")
local picture = require("gridwit.puzzle.picture")
local positions = require("gridwit.puzzle.search.positions")
local tables = require("gridwit.support.tables")
local words = require("gridwit.puzzle.world.words")

---What a world's `start` and `apply` return.
---@class gridwit.world.Position
---@field value table<string, any> By name: each variable's value, and where each piece is. Public.
---@field stage gridwit.world.Stage
---@field instance gridwit.Instance
---@field state string
---@field cost integer So far.
---@field labels? table<integer, integer>[] By kind and spot: where the piece there began, once any has moved.
---@field move? gridwit.core.Move The last,
---@field before? gridwit.world.Position and what it was made from, less these two fields.

local playing = {}

---@param first gridwit.core.Move
---@param second gridwit.core.Move
---@return boolean
local function in_order(first, second)
    return first[2] < second[2] or first[2] == second[2] and first.place < second.place
end

---@param stage gridwit.world.Stage
---@param state string
---@return gridwit.core.Move[] # as C lists them, with their names
local function named_moves(stage, state)
    local moves, by_name = stage.world:moves(state), {}
    for place, move in ipairs(moves) do
        move.name, move.place = words.name(stage.described, move), place
        local namesake = by_name[move.name] or move
        if namesake.state ~= move.state or namesake.cost ~= move.cost then
            errors.misuse("world gives two moves the name %s: give one rule a name of its own", errors.show(move.name))
        end
        by_name[move.name] = move
    end
    return moves
end

---@param stage gridwit.world.Stage
---@param choices integer[] each move's place in its list
---@return string[]
function playing.name_choices(stage, choices)
    local names, state = {}, stage.start
    for step, choice in ipairs(choices) do
        local move = named_moves(stage, state)[choice]
        names[step], state = move.name, move.state
    end
    return names
end

---Alike pieces may be drawn differently, so play follows which is which, though a state does not.
---@param position gridwit.world.Position
---@param move gridwit.core.Move
---@return table<integer, integer>[]
local function labels_after(position, move)
    local before, after = position.labels or {}, tables.overlay(position.labels)
    for index = 4, #move, 3 do
        local kind, from, to = move[index] + 1, move[index + 1], move[index + 2]
        after[kind] = after[kind] == before[kind] and tables.overlay(before[kind]) or after[kind]
        after[kind][to] = before[kind] and before[kind][from] or from
    end
    return after
end

---@param model gridwit.Model
---@param begin fun(instance: any): gridwit.world.Stage
---@param draw fun(frame: gridwit.Frame): gridwit.Picture[]
---@return gridwit.Play
function playing.new(model, begin, draw)
    local position_type, play = {}, {}

    function position_type.__index(position, key)
        return key == "value" and words.value(position.stage, position.state) or nil
    end

    function position_type.__eq(first, second)
        return first.state == second.state and first.instance == second.instance
    end

    function position_type.__tostring(position)
        return picture.of_state(draw, tables.overlay(position, { before = false, move = false }))
    end

    function play.start(instance)
        local stage = begin(instance)
        stage.world:weigh()
        local position = { stage = stage, instance = model.input:copy(instance), state = stage.start, cost = 0 }
        return setmetatable(position, position_type)
    end

    play.title = words.title

    function play.is_state(value)
        return getmetatable(value) == position_type
    end

    function play.moves(position)
        local moves = named_moves(position.stage, position.state)
        table.sort(moves, in_order)
        return tables.names(moves)
    end

    function play.step(position, name)
        local moves = named_moves(position.stage, position.state)
        local move = tables.named(moves, name)
        local refusal = positions.refusal(play, position, move)
        if not move or refusal then
            return nil, refusal
        end
        local before = { stage = position.stage, state = position.state, labels = position.labels }
        local after = { state = move.state, cost = position.cost + move.cost, move = move, before = before }
        after.stage, after.instance, after.labels = position.stage, position.instance, labels_after(position, move)
        return setmetatable(after, position_type), { { kind = "move", cost = move.cost } }
    end

    play.referee = positions.referee(model, playing.is_solved)
    return play
end

---@param position gridwit.world.Position
---@return boolean
function playing.is_solved(position)
    return position.stage.world:holds(position.state)
end

return playing
