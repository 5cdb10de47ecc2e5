-- Where a puzzle's state is just its board, as in Lights Out, a move leads from one instance to another. Few random
-- boards of such puzzles can be solved, so generators use the moves.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local playing = require("gridwit.puzzle.search.play")

local scramble = {}

local MOST_MOVES, MOST_VALUES = 200, 10000
local MOVED_SHARE = 0.8 -- Of mutations.

---@param model gridwit.Model
---@param begin function gives the first state
---@param board gridwit.Board
---@return boolean
local function is_own_state(model, begin, board)
    return model.well_formed(board) and select(2, errors.attempt(begin, board)) == board or false
end

---@param model gridwit.Model
---@param begin function gives the first state
---@param random gridwit.Random
---@param board gridwit.Board
---@return gridwit.Board? # nothing if no move leads to another instance of its size
local function move_once(model, begin, random, board)
    local moves = is_own_state(model, begin, board) and playing.moves(model, board, board:copy()) or {}
    local after = #moves > 0 and random:pick(moves).value
    if grid.kind(after) ~= "board" then
        return nil
    end
    ---@cast after gridwit.Board
    local rows, cols = board:size()
    local new_rows, new_cols = after:size()
    return rows == new_rows and cols == new_cols and is_own_state(model, begin, after) and after or nil
end

---@class gridwit.Walker
---@field is_solved fun(board: gridwit.Board): any
---@field move fun(board: gridwit.Board): gridwit.Board? A random move, if one leads to another instance.

---A board some random moves away from a solved one whose cells are all alike. If moves can be undone, it is solvable.
---@param model gridwit.Model
---@param walker gridwit.Walker
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board? # nothing if there is no such board, or the puzzle's functions were not written for one
function scramble.from_a_plain_goal(model, walker, random, request)
    local ok, scrambled = errors.attempt(function()
        local domain = assert(model.input:domain())
        for _, value in ipairs(domain.count <= MOST_VALUES and domain:list() or {}) do
            local board = random:board(request.rows, request.cols, { value })
            if walker.is_solved(board) then
                for _ = 1, random:integer(1, math.min(MOST_MOVES, request.rows * request.cols)) do
                    board = walker.move(board) or board
                end
                return board
            end
        end
    end)
    return ok and scrambled or nil
end

---@param model gridwit.Model
---@param begin function gives the first state
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
function scramble.solved(model, begin, random, request)
    local walker = {}
    function walker.is_solved(board)
        return is_own_state(model, begin, board) and model.call.goal(board:copy(), board:copy())
    end
    function walker.move(board)
        return move_once(model, begin, random, board)
    end
    return scramble.from_a_plain_goal(model, walker, random, request)
end

---@param model gridwit.Model
---@param begin function gives the first state
---@param random gridwit.Random
---@param board gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board? # nothing to leave it to the usual changes
function scramble.mutate(model, begin, random, board, request)
    local moved = not request.styled and move_once(model, begin, random, board)
    return moved and random:chance(MOVED_SHARE) and moved or nil
end

return scramble
