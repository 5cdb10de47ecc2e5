-- A game block by block, on the plain rules.
local counted = require("gridwit.support.counted")
local domino = require("gridwit.core").domino
local lazy = require("gridwit.support.lazy")
local picture = require("gridwit.puzzle.picture")
local shapes = require("gridwit.puzzles.domino.shapes")
local tables = require("gridwit.support.tables")

---Never changed once made.
---@class gridwit.domino.State
---@field played integer How many blocks have been dropped.
---@field score integer
---@field tiles integer In both wells.
---@field blocks gridwit.List
---@field wells table<string, string> By side.
---@field block? integer[] The last, as it was placed.
---@field before? { wells: table<string, string>, score: integer } As they were before the last block, for drawing it.

local play = {}

play.SIDES = { "green", "blue" }

local MOVE = "drop"

---@type table<gridwit.domino.State, gridwit.domino.Setup>
local made_under = setmetatable({}, { __mode = "k" })

local state_type = { __name = "gridwit.puzzles.domino.state" }

function state_type.__eq(first, second)
    return first.played == second.played
        and first.score == second.score
        and first.blocks == second.blocks
        and tables.same(first.wells, second.wells)
end

function state_type.__tostring(state)
    local alone = tables.overlay(state)
    alone.before = nil
    return picture.of_state(lazy("gridwit.puzzles.domino.draw", nil, made_under[state]), alone)
end

---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@return gridwit.domino.State
function play.start(setup, blocks)
    local state = { played = 0, score = 0, tiles = 0, blocks = blocks, wells = { green = "", blue = "" } }
    made_under[state] = setup
    return setmetatable(state, state_type)
end

---@param setup gridwit.domino.Setup
---@param value any
---@return boolean
function play.is_state(setup, value)
    return made_under[value] == setup
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State with a block to come
---@return gridwit.domino.Room
local function next_room(setup, state)
    local type = state.blocks:get(state.played + 1)[1]
    return (assert(tables.find(setup.rooms, function(room)
        return room.type == type
    end)))
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State
---@return string[]
function play.moves(setup, state)
    if state.played == #state.blocks or not setup.free_hand then
        return { state.played < #state.blocks and MOVE or nil }
    end
    local room, moves = next_room(setup, state), {}
    for place = 1, room.places do
        moves[place] = ("at:%d,%d"):format(table.unpack(shapes.block(room, place - 1), 2))
    end
    return moves
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State
---@param move string
---@return integer[]? block as the move places it
---@return string? why_not
local function placed_by(setup, state, move)
    if state.played == #state.blocks then
        return nil, "every block has been dropped"
    elseif not setup.free_hand then
        return move == MOVE and state.blocks:get(state.played + 1) or nil, "the only move is 'drop'"
    end
    local room, x, y = next_room(setup, state), move:match("^at:(%-?%d+),(%-?%d+)$")
    x, y = tonumber(x or ""), tonumber(y or "")
    if x and y and x >= room.x[1] and x <= room.x[2] and y >= room.y[1] and y <= room.y[2] then
        return { room.type, x, y }
    end
    return nil,
        ("a block of t = %d takes at:x,y with x in %d..%d and y in %d..%d"):format(
            room.type,
            room.x[1],
            room.x[2],
            room.y[1],
            room.y[2]
        )
end

---@param setup gridwit.domino.Setup
---@param phase gridwit.core.DominoPhase
---@return integer
function play.points(setup, phase)
    local oracle = setup.rules.oracle
    return phase.kind ~= "clear" and 0 or oracle and oracle(phase.lines, phase.chain) or phase.lines --[[@as integer]]
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State
---@param move string
---@return gridwit.domino.State? state
---@return gridwit.Event[]|string events or why not
function play.step(setup, state, move)
    local block, why_not = placed_by(setup, state, move)
    if not block then
        return nil, why_not --[[@as string]]
    end
    local after, events = play.start(setup, state.blocks), {}
    after.played, after.score, after.block = state.played + 1, state.score, block
    after.before = { wells = state.wells, score = state.score }
    for _, side in ipairs(play.SIDES) do
        local well, phases, tiles = (setup.drop or domino.drop)(
            setup.solver,
            side,
            state.wells[side],
            state.blocks,
            after.played,
            false,
            block
        )
        after.wells[side], after.tiles = well, after.tiles + tiles
        for _, phase in ipairs(phases) do
            local points = play.points(setup, phase)
            if (after.score + points < after.score) ~= (points < 0) then
                return nil, "the score does not fit a 64-bit integer"
            end
            after.score = after.score + points
            events[#events + 1] = {
                kind = phase.kind,
                well = side,
                block = phase.kind == "land" and { table.unpack(block) } or nil,
                lines = phase.lines,
                chain = phase.chain,
                points = phase.kind == "clear" and points or nil,
            }
        end
    end
    return after, events
end

---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@return gridwit.Referee
function play.referee(setup, blocks)
    return function(frame)
        local state = frame.state
        if state.played < #blocks then
            return { status = "incomplete" }
        end
        return { status = "solved", answer = state.score, tiles = not setup.free_hand and state.tiles or nil }
    end
end

---@param result gridwit.Result
---@return string
function play.output(result)
    return ("%d\n%d"):format(result.answer, result.tiles)
end

---@param result gridwit.Result
---@return string
function play.outcome(result)
    local left = result.tiles and (", with %s left in the wells"):format(counted(result.tiles, "tile"))
    return ("The score is %d%s."):format(result.answer, left or "")
end

return play
