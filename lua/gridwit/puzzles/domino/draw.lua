-- A block's turn as pictures. The wells go through it in step: landing, then each clear and fall, then the buffer.
local counted = require("gridwit.support.counted")
local domino = require("gridwit.core").domino
local play = require("gridwit.puzzles.domino.play")
local scene = require("gridwit.puzzles.domino.scene")

local FALLS = {
    cascade = "pieces fall",
    shift = "the lines behind move on",
    sticky = "touching tiles fall together",
    loose = "each tile falls",
}

---@class gridwit.domino.Turn
---@field setup gridwit.domino.Setup
---@field state gridwit.domino.State After the turn.
---@field phases table<string, gridwit.core.DominoPhase[]> By side: those not yet shown.
---@field score integer As far as shown.
---@field pictures gridwit.Picture[]

---@param turn gridwit.domino.Turn
---@param side string
---@param phase gridwit.core.DominoPhase
---@return string
local function describe(turn, side, phase)
    if phase.kind == "fall" then
        return ("%s: %s"):format(
            side,
            scene.has_marks(phase.cells) and FALLS[turn.setup.rules.gravity] or "nothing falls"
        )
    elseif phase.kind == "overflow" then
        local farthest = phase.lines == 1 and "line (~) goes" or phase.lines .. " lines (~) go"
        return ("%s: tiles in %s, so the farthest %s"):format(side, counted(phase.lines, "buffer line"), farthest)
    end
    local points = play.points(turn.setup, phase)
    turn.score = turn.score + points
    local lines, chain = counted(phase.lines, "full line"), phase.chain > 1 and ", a chain reaction" or ""
    return ("%s: %s (*) for %s%s"):format(side, lines, counted(points, "point"), chain)
end

---@param turn gridwit.domino.Turn
---@param caption string
---@param views table<string, gridwit.domino.View> the wells that are busy
local function add(turn, caption, views)
    for _, side in ipairs(play.SIDES) do
        local waiting = turn.phases[side][1] -- An overflow, which shows the well as it is until then.
        views[side] = views[side] or { cells = waiting and waiting.cells or turn.state.wells[side] }
    end
    local panels = scene.panels(turn.setup.rules, turn.state, views)
    caption = ("%s. Score: %d."):format(caption:gsub("^%l", string.upper), turn.score)
    turn.pictures[#turn.pictures + 1] = { caption = caption, panels = panels }
end

---Draws the next phase of each well whose next phase is of this kind.
---@param turn gridwit.domino.Turn
---@param kind string
---@return boolean # whether there was one
local function show(turn, kind)
    local views, notes = {}, {}
    for _, side in ipairs(play.SIDES) do
        local phase = turn.phases[side][1]
        if phase and phase.kind == kind then
            views[side] = table.remove(turn.phases[side], 1)
            notes[#notes + 1] = describe(turn, side, phase)
        end
    end
    if #notes > 0 then
        add(turn, table.concat(notes, "; "), views)
    end
    return #notes > 0
end

---@param setup gridwit.domino.Setup
---@param frame gridwit.Frame
---@return gridwit.Picture[]
return function(setup, frame)
    local state = frame.state ---@type gridwit.domino.State
    ---@type gridwit.domino.Turn
    local turn = {
        setup = setup,
        state = state,
        phases = { green = {}, blue = {} },
        score = (state.before or state).score,
        pictures = {},
    }
    if not state.before then
        add(turn, counted(#state.blocks - state.played, "block") .. " to drop", {})
        return turn.pictures
    end
    local landings = {}
    for _, side in ipairs(play.SIDES) do
        local _, phases =
            domino.drop(setup.solver, side, state.before.wells[side], state.blocks, state.played, true, state.block)
        turn.phases[side], landings[side] = phases, table.remove(phases, 1)
    end
    local type, x, y = table.unpack(state.block)
    local put = ("block %d is put on row %d, column %d"):format(state.played, x + 1, y + 1)
    local written = ("t=%d x=%d y=%d, counted from 0"):format(type, x, y)
    add(turn, ("%s (%s), and lands as %s"):format(put, written, scene.letter(state.played):upper()), landings)
    while show(turn, "clear") do
        show(turn, "fall")
    end
    if show(turn, "overflow") then
        add(turn, "the rest move on, and nothing falls", {})
    end
    local last = turn.pictures[#turn.pictures]
    last.caption = ("%s Tiles: %d."):format(last.caption, state.tiles)
    return turn.pictures
end
