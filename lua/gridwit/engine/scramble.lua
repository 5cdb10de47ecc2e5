-- Where a puzzle's state is just its board, as in Lights Out, a move leads from one instance to another. Few random
-- boards of such puzzles can be solved, so generators use the moves.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local instances = require("gridwit.engine.instances")
local playing = require("gridwit.engine.play")

local scramble = {}

local MOST_MOVES = 200

---@param model gridwit.engine.Model
---@param board gridwit.Board
---@return boolean
local function is_own_state(model, board)
    return not instances.start_fault(model, board) and instances.first_state(model, board:copy()) == board
end

---@param model gridwit.engine.Model
---@param random gridwit.Random
---@param board gridwit.Board
---@return gridwit.Board? # nothing if no move leads to another instance of its size
function scramble.once(model, random, board)
    local moves = is_own_state(model, board) and playing.moves(model, board, board:copy()) or {}
    local after = #moves > 0 and random:pick(moves).value
    if grid.kind(after) ~= "board" then
        return nil
    end
    ---@cast after gridwit.Board
    local rows, cols = board:size()
    local new_rows, new_cols = after:size()
    return rows == new_rows and cols == new_cols and is_own_state(model, after) and after or nil
end

---@param model gridwit.engine.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
local function from_a_plain_goal(model, random, request)
    for _, value in ipairs(model.limits.values) do
        local board = random:board(request.rows, request.cols, { value })
        if is_own_state(model, board) and model.call.goal(board:copy(), board:copy()) then
            for _ = 1, random:integer(1, math.min(MOST_MOVES, request.rows * request.cols)) do
                board = scramble.once(model, random, board) or board
            end
            return board
        end
    end
end

---A board some random moves away from a solved one whose cells are all alike. If moves can be undone, it is solvable.
---@param model gridwit.engine.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board? # nothing if there is no such board, or the puzzle's functions were not written for one
function scramble.solved(model, random, request)
    local ok, board = errors.attempt(from_a_plain_goal, model, random, request)
    return ok and board or nil
end

return scramble
