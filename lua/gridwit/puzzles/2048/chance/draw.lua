-- Pictures of a game with chance, with the worth of each move beside them.
local best = require("gridwit.puzzles.2048.chance.best")
local plain = require("gridwit.puzzles.2048.draw")
local play = require("gridwit.puzzles.2048.chance.play")
local tables = require("gridwit.support.tables")

local draw = {}

---A game that was just solved costs no states. Of any other, a picture may work out only so many.
local BRIEFLY = { max_states = 100000, memory_limit = math.huge }
local MEASURES = { score = "Mean score to come", largest = "Mean largest tile", reach = "Chance of the target" }

---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@return string # what lies ahead of a player who is to move
local function prospects(chance, state)
    local goal, moves = chance.variant.rules.goal, play.moves(chance, state)
    if play.is_won(chance, state) then
        return "The target is reached."
    elseif #moves == 0 then
        return goal == "score" and ("The game is over, with a score of %.15g."):format(state.score)
            or ("The game is over, and its largest tile was %d."):format(state.largest)
    end
    local values = (best.worth(chance, state, BRIEFLY) or {}).values
    if not values then
        return "The rest of the game is too large to give each move's worth."
    end
    local listed = tables.map(moves, function(move)
        return ("%s %.6f"):format(move, values[move])
    end)
    return ("%s: %s."):format(MEASURES[goal], table.concat(listed, ", "))
end

---@param chance gridwit.merge.Chance
---@param frame gridwit.Frame of a move
---@return string
local function worth_of_move(chance, frame)
    local worth = (best.worth(chance, frame.state, BRIEFLY) or {}).answer
    for _, event in ipairs(worth and chance.variant.rules.goal == "score" and frame.events or {}) do
        worth = worth + (event.points or 0)
    end
    return worth and (" The move is worth %.6f."):format(worth) or ""
end

---@param chance gridwit.merge.Chance
---@param frame gridwit.Frame
---@return gridwit.Picture[]
function draw.frame(chance, frame)
    local state, event = play.state_of(chance, frame.state), frame.events[1]
    if event and event.kind ~= "spawn" then
        local pictures = plain.frame(chance.variant.rules, tables.overlay(frame, { state = state.board }))
        pictures[#pictures].caption = pictures[#pictures].caption .. worth_of_move(chance, frame)
        return pictures
    end
    local words = { event and ("A %d appears."):format(event.value) or state.due > 1 and "A new game begins." or nil }
    words[#words + 1] = state.due == 0 and prospects(chance, state) or nil
    return { { caption = table.concat(words, " "), panels = { plain.panel(state.board, frame.events, "fresh") } } }
end

return draw
