-- Where a world's picture is itself a board of the puzzle, as in Lights Out, a move leads to another instance.
local drawing = require("gridwit.puzzle.world.draw")
local playing = require("gridwit.puzzle.world.play")
local scramble = require("gridwit.puzzle.search.scramble")

---@param position gridwit.world.Position
---@return gridwit.Board
local function as_board(position)
    local view = drawing.view(position)
    return position.instance:map(function(_, row, col)
        return view.get(row, col)
    end)
end

---@param model gridwit.Model
---@param play gridwit.Play
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
return function(model, play, random, request)
    local walker = {}
    function walker.is_solved(board)
        return model.well_formed(board) and playing.is_solved(play.start(board))
    end
    function walker.move(board)
        local position = play.start(board)
        local moves = play.moves(position)
        local after = #moves > 0 and as_board((play.step(position, random:pick(moves))))
        return after and model.well_formed(after) and after or nil
    end
    return scramble.from_a_plain_goal(model, walker, random, request)
end
