-- Finds and draws the first block after which a mistake shows.
local best = require("gridwit.puzzles.domino.best")
local counted = require("gridwit.support.counted")
local draw = require("gridwit.puzzles.domino.draw")
local play = require("gridwit.puzzles.domino.play")
local scene = require("gridwit.puzzles.domino.scene")
local tables = require("gridwit.support.tables")

local divergence = {}

---@param state gridwit.domino.State
---@param other gridwit.domino.State
---@return string? # how the two differ
local function difference(state, other)
    local sides = tables.filter(play.SIDES, function(side)
        return scene.outline(state.wells[side]) ~= scene.outline(other.wells[side])
    end)
    if state.score ~= other.score then
        return ("the score should be %d, but is %d"):format(state.score, other.score)
    elseif #sides > 0 then
        return #sides == 1 and ("the %s well is wrong"):format(sides[1]) or "both wells are wrong"
    end
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State
---@param caption string
---@return gridwit.Picture
function divergence.outcome(setup, state, caption)
    local views = { green = { cells = state.wells.green }, blue = { cells = state.wells.blue } }
    return {
        caption = ("%s: score %d, %s"):format(caption, state.score, counted(state.tiles, "tile")),
        panels = scene.panels(setup.rules, state, views),
    }
end

---The higher of the two best scores rests on moves that go otherwise under the other rules.
---@param setup gridwit.domino.Setup
---@param mistaken gridwit.domino.Setup
---@param blocks gridwit.List
---@return string[]?
local function better_moves(setup, mistaken, blocks)
    local truth = assert(best.solver(setup):solve(blocks, best.BRIEFLY))
    local claim = assert(mistaken.solver:solve(blocks, best.BRIEFLY))
    return (claim.answer and claim.answer > (truth.answer or 0) and claim or truth).solution
end

---@param setup gridwit.domino.Setup
---@param mistaken gridwit.domino.Setup
---@param blocks gridwit.List
---@return gridwit.Divergence?
function divergence.of_rules(setup, mistaken, blocks)
    local right, wrong = play.start(setup, blocks), play.start(mistaken, blocks)
    local moves = setup.free_hand and better_moves(setup, mistaken, blocks) or {}
    for number = 1, #blocks do
        local move = moves[number] or play.moves(setup, right)[1]
        local next_right, next_wrong = play.step(setup, right, move), play.step(mistaken, wrong, move)
        if not (next_right and next_wrong) then
            return nil
        end
        right, wrong = next_right, next_wrong
        local about = difference(right, wrong)
        if about then
            return {
                step = number,
                about = ("after block %d %s"):format(number, about),
                pictures = {
                    draw(setup, { state = right, events = {} })[1],
                    divergence.outcome(setup, right, "by the rules"),
                    divergence.outcome(setup, wrong, "with the mistake"),
                },
            }
        end
    end
end

return divergence
