-- A game block by block, on the plain rules.
local domino = require("gridwit.core").domino
local lazy = require("gridwit.support.lazy")
local picture = require("gridwit.puzzle.picture")
local tables = require("gridwit.support.tables")

---Never changed once made.
---@class gridwit.domino.State
---@field played integer How many blocks have been dropped.
---@field score integer
---@field tiles integer In both wells.
---@field blocks gridwit.List
---@field wells table<string, string> By side.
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

---@param state gridwit.domino.State
---@return string[]
function play.moves(state)
    return { state.played < #state.blocks and MOVE or nil }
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
    if state.played == #state.blocks then
        return nil, "every block has been dropped"
    elseif move ~= MOVE then
        return nil, ("the only move is '%s'"):format(MOVE)
    end
    local after, events = play.start(setup, state.blocks), {}
    after.played, after.score = state.played + 1, state.score
    after.before = { wells = state.wells, score = state.score }
    for _, side in ipairs(play.SIDES) do
        local well, phases, tiles = (setup.drop or domino.drop)(
            setup.solver,
            side,
            state.wells[side],
            state.blocks,
            after.played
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
                block = phase.kind == "land" and state.blocks:get(after.played) or nil,
                lines = phase.lines,
                chain = phase.chain,
                points = phase.kind == "clear" and points or nil,
            }
        end
    end
    return after, events
end

---@param blocks gridwit.List
---@return gridwit.Referee
function play.referee(blocks)
    return function(frame)
        local state = frame.state
        if state.played < #blocks then
            return { status = "incomplete" }
        end
        return { status = "solved", answer = state.score, tiles = state.tiles }
    end
end

---@param result gridwit.Result
---@return string
function play.output(result)
    return ("%d\n%d"):format(result.answer, result.tiles)
end

return play
