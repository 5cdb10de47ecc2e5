-- Boards that are rich in turns and choices. Walls are moved until the best way is costly where turns cost extra; those
-- that do not add to that cost are knocked down, which opens other ways; and floor that is out of reach is walled off.
local layout = require("gridwit.puzzles.robot.layout")
local models = require("gridwit.puzzles.robot.model")
local robot = require("gridwit.core").robot
local tables = require("gridwit.support.tables")

local twisty = {}

twisty.NAME = "twisty"

local TURN_COST = 4
local COST_A_LINE = 3.5 -- The aim, for each row and each column.
local WALL_PERCENT = 27 -- About the most that leaves a large board's floor in one piece.
local STEPS_A_CELL = 60
local MICROSECONDS = 1e5 -- For moving walls, and again for knocking them down, by the family's fixed guess.

---@param model gridwit.robot.Model
---@return gridwit.robot.Model
local function with_costly_turns(model)
    return models.changed(model, {
        moves = tables.map(model.moves, function(move)
            return tables.overlay(move, { cost = models.is_slide(move) and 1 or TURN_COST })
        end),
    })
end

---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@param board gridwit.Board
---@param tries integer
local function knock_down_needless_walls(model, random, request, board, tries)
    local cost, walls = layout.answer(model, board, request), tries > 0 and random:shuffle(board:cells(1)) or {}
    for index = 1, math.min(#walls, tries) do
        local row, col = table.unpack(walls[index])
        board:set(row, col, 0)
        if layout.answer(model, board, request) ~= cost then
            board:set(row, col, 1)
        end
    end
end

---Walls off the floor that is out of reach, which changes no answer. A board with no solution is left alone.
---@param model gridwit.robot.Model
---@param request gridwit.Request
---@param board gridwit.Board
---@return gridwit.Board board
function twisty.tidy(model, request, board)
    if layout.answer(model, board, request) then
        robot.wall_off(model.solver, board, request.seconds_left())
    end
    return board
end

---One wall raised or knocked down, so that a climb keeps to the style.
---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param board gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board? # nothing under another style
function twisty.mutate(model, random, board, request)
    if request.style.name ~= twisty.NAME then
        return nil
    end
    local changed, rows, cols = board:copy(), board:size()
    local row, col = random:integer(1, rows), random:integer(1, cols)
    local value = board:get(row, col)
    changed:set(row, col, value <= 1 and 1 - value or value)
    return twisty.tidy(model, request, changed)
end

---@type gridwit.robot.Maker
function twisty.make(model, random, request)
    local board, reason = layout.solvable(model, random, request, layout.scatter(random, request, WALL_PERCENT), 2)
    if not (board and layout.answer(model, board, request)) then
        return board, reason
    end
    local costly, cells = with_costly_turns(model), request.rows * request.cols
    local solves, aim =
        math.floor(MICROSECONDS / models.effort(costly, cells)), math.ceil(COST_A_LINE * (request.rows + request.cols))
    local climb, range =
        { steps = math.min(solves, STEPS_A_CELL * cells), linger = 0 },
        { least = aim, most = math.maxinteger, unit = 1 }
    robot.climb_to_answer(costly.solver, board, random, climb, request.seconds_left(), range)
    knock_down_needless_walls(costly, random, request, board, solves)
    request.charge(climb.steps * models.effort(costly, cells))
    return twisty.tidy(model, request, board)
end

return twisty
