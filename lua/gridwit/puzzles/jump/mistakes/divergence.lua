-- Pictures of the step at which a wrong solver leaves the true rules.
local draw = require("gridwit.puzzles.jump.draw")
local play = require("gridwit.puzzles.jump.play")
local search = require("gridwit.puzzles.jump.mistakes.search")

local divergence = {}

---Plays the moves, stopping early at the first that `is_it` picks.
---@param graph gridwit.jump.Graph
---@param moves string[]
---@param is_it? fun(state: gridwit.jump.State): boolean
---@return gridwit.Frame? # nil if it picks none
local function play_out(graph, moves, is_it)
    local frame = { state = play.start(graph), events = {} }
    for _, move in ipairs(moves) do
        frame = { state = assert(play.step(frame.state, move)), move = move, events = {} }
        if is_it and is_it(frame.state) then
            return frame
        end
    end
    return not is_it and frame or nil
end

---@param graph gridwit.jump.Graph
---@param moves? string[]
---@param about string
---@param is_it? fun(state: gridwit.jump.State): boolean picks the move; the last unless given
---@return gridwit.Divergence?
function divergence.along(graph, moves, about, is_it)
    local frame = moves and play_out(graph, moves, is_it)
    return frame and { step = frame.state.moves, about = about, pictures = draw.frame(frame) }
end

---Shows the first two ways that a search finds to one cell.
---@param graph gridwit.jump.Graph
---@param about string
---@return gridwit.Divergence?
function divergence.at_second_visit(graph, about)
    local ways = search.depth_first(graph, {}).again
    if not ways then
        return nil
    end
    local first, second =
        assert(divergence.along(graph, ways[1], about)), assert(divergence.along(graph, ways[2], about))
    first.pictures[1].caption = "One way. " .. first.pictures[1].caption
    second.pictures[1].caption = "Another way. " .. second.pictures[1].caption
    table.insert(second.pictures, 1, first.pictures[1])
    return second
end

---@type gridwit.jump.Wrong
divergence.NO_MEMO = {
    name = "no-memo",
    about = "It follows every path afresh, and there are exponentially many. Remember each cell's result.",
    run = search.without_memo,
    first_divergence = function(case)
        return divergence.at_second_visit(case.graph, "The program searches on from this cell a second time.")
    end,
}

return divergence
