-- Boards that trap a search which marks cells, not places, as visited.
--
-- Two fronts meet end to end in one line, so that both cells of the place between them are marked though the robot has
-- never been there; and the shortest way leads through that place. Few random boards have such a spot, so the style
-- starts from a known one and changes it at random for as long as it remains a trap.
local core = require("gridwit.core")
local layout = require("gridwit.puzzles.robot.layout")
local models = require("gridwit.puzzles.robot.model")
local sketches = require("gridwit.puzzles.robot.sketches")
local tables = require("gridwit.support.tables")

local traps = {}

---The mildest form of the mistake, and the same in any order of moves. A board that traps it traps the others.
---@type gridwit.robot.Marking
local MARKING = { cells = "all", by_pose = true, turns = "exact", late = true }

local LEAST_SIDE = 8 -- Of a board known to trap that form.
local DOORSTEP = 3 -- The rows and columns that a trap needs beyond it, to be set in a larger board.
local WANDER_STEPS, WANDER_CELLS = 400, 40000
local TRIES, TRIES_CELLS = 8, 200000

---Changes a trap at random, keeping only the changes that leave it one.
---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@param board gridwit.Board
local function wander(model, random, request, board)
    local rows, cols = board:size()
    local steps = math.min(WANDER_STEPS, WANDER_CELLS // (rows * cols))
    if steps > 0 and model.standard and model.solver:admit(board) then
        local marking = tables.overlay(MARKING, { late = math.min(rows, cols) >= LEAST_SIDE })
        local climb = { steps = steps, linger = steps }
        core.robot.climb_to_trap(model.solver, board, random, climb, request.seconds_left(), marking)
    end
end

---Copies a trap into the top left of a board. The only ways out lead straight on from its last cell, so a search that
---is late there is late beyond.
---@param trap gridwit.Board
---@param board gridwit.Board
local function set_in(trap, board)
    local side, rows, cols = trap:size(), board:size()
    for row = 1, math.min(rows, side + DOORSTEP) do
        for col = 1, math.min(cols, side + DOORSTEP) do
            local near, far = math.min(row, col), math.max(row, col)
            if far <= side then
                board:set(row, col, trap:get(row, col))
            elseif far == side + 1 or near >= side then
                board:set(row, col, far == side + 1 and near ~= side and 1 or 0)
            end
        end
    end
end

---A known trap that is just the board's size or leaves room for a doorstep; or failing that, one of the smallest.
---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board
local function choose_trap(model, random, request)
    local fitting = tables.filter(sketches.TRAPS, function(sketch)
        local side = #sketch:match("%S+")
        return side == request.rows and side == request.cols or side + DOORSTEP <= math.min(request.rows, request.cols)
    end)
    local sketch = random:pick(#fitting > 0 and fitting or sketches.SMALL_TRAPS)
    return layout.sketched(model, sketch)
end

---@param model gridwit.robot.Model
---@param board gridwit.Board
---@param request gridwit.Request
---@return boolean
local function is_trap(model, board, request)
    local answer = layout.answer(model, board, request)
    return answer ~= nil and core.robot.mistaken_moves(model.solver, board, MARKING) ~= answer
end

---@param model gridwit.robot.Model
---@return gridwit.robot.Model # in which the answer is the number of moves
local function counting(model)
    local moves = tables.map(model.moves, function(move)
        return tables.overlay(move, { cost = 1 })
    end)
    return tables.same(models.costs(model), { 1 }) and model or models.changed(model, { moves = moves })
end

---Under rules other than the standard ones it gives boards with the same tight spots, whether or not they trap.
---@type gridwit.robot.Maker
function traps.make(model, random, request)
    model = counting(model)
    local board, reason
    for tries = model.standard and math.min(TRIES, TRIES_CELLS // (request.rows * request.cols)) or 0, 0, -1 do
        local trap, walls = choose_trap(model, random, request), layout.scatter(random, request, random:integer(8, 25))
        wander(model, random, request, trap)
        set_in(trap, walls)
        board, reason = layout.solvable(model, random, request, walls)
        if not board or tries == 0 or math.min(board:size()) < LEAST_SIDE then
            break
        elseif is_trap(model, board, request) then
            wander(model, random, request, board)
            break
        end
    end
    return board, reason
end

return traps
