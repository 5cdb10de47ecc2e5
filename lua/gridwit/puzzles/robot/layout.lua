-- What every way of making a board needs: walls in some pattern, room for the ends, and a route between them.
local boards = require("gridwit.support.boards")
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local geometry = require("gridwit.puzzles.robot.geometry")
local models = require("gridwit.puzzles.robot.model")
local tables = require("gridwit.support.tables")

local layout = {}

local PLACING_TRIES = 200

---The side of the least square that holds every pose: corridors this wide let the robot turn.
---@param model gridwit.robot.Model
---@return integer
function layout.reach(model)
    local reach = 1
    for _, pose in ipairs(model.poses) do
        reach = math.max(reach, pose.rows, pose.cols)
    end
    return reach
end

---@param random gridwit.Random
---@param request gridwit.Request
---@param percent integer of walls
---@return gridwit.Board
function layout.scatter(random, request, percent)
    return random:board(request.rows, request.cols, { 0, 1 }, { 100 - percent, percent })
end

---@param random gridwit.Random
---@param request gridwit.Request
---@param room integer
---@param door integer
---@param extra_doors number the chance of one, for each room
---@return gridwit.Board
function layout.maze(random, request, room, door, extra_doors)
    local board = core.grid.new(request.rows, request.cols)
    core.robot.maze(board, random, room, door, extra_doors, request.seconds_left())
    return board
end

---Walls from the left and the right in turn, each leaving a gap at its end.
---@param request gridwit.Request
---@param corridor integer the rows between walls
---@param gap integer
---@param length? integer the most wall cells to lay; the answer never falls as this grows
---@return gridwit.Board
function layout.serpentine(request, corridor, gap, length)
    local board, from_left = core.grid.new(request.rows, request.cols), true
    length = length or math.maxinteger
    for row = corridor + 1, request.rows - corridor, corridor + 1 do
        local cols = math.min(request.cols - gap, length)
        if cols > 0 then
            core.robot.fill(board, row, from_left and 1 or request.cols - cols + 1, 1, cols)
            length, from_left = length - cols, not from_left
        end
    end
    return board
end

---A board from rows of `.` free, `#` wall, `B` start and `E` goal, with spaces between them.
---@param model gridwit.robot.Model
---@param sketch string
---@return gridwit.Board
function layout.sketched(model, sketch)
    return boards.make(sketch:gsub(" ", "\n"), { ["."] = 0, ["#"] = 1, B = model.start_mark, E = model.goal_mark })
end

---@param board gridwit.Board
---@param cells integer[][]
---@return boolean
local function holds(board, cells)
    local box, rows, cols = geometry.bounds(cells), board:size()
    return box[1] >= 1 and box[2] >= 1 and box[1] + box[3] - 1 <= rows and box[2] + box[4] - 1 <= cols
end

---The cells of one of these poses, somewhere at random.
---@param random gridwit.Random
---@param board gridwit.Board
---@param poses gridwit.robot.Pose[]
---@param bias fun(first: integer, second: integer): integer chooses between two rows, or two columns
---@return integer[][]
local function anywhere(random, board, poses, bias)
    local pose, rows, cols = random:pick(poses), board:size()
    local function draw(most)
        return bias(random:integer(1, math.max(most, 1)), random:integer(1, math.max(most, 1)))
    end
    return geometry.moved(pose.cells, { draw(rows - pose.rows + 1), draw(cols - pose.cols + 1) })
end

---@param first integer[][]
---@param second integer[][]
---@return boolean
local function overlap(first, second)
    local taken = tables.positions(tables.map(first, geometry.key))
    return tables.find(second, function(cell)
        return taken[geometry.key(cell)]
    end) ~= nil
end

---@param model gridwit.robot.Model
---@return boolean
function layout.is_marked(model)
    return model.start_mark ~= 0 or model.goal_mark ~= 0
end

---The ends where the rules fix them, as lists of cells.
---@param model gridwit.robot.Model
---@param rows integer
---@param cols integer
---@return integer[][] start
---@return integer[][] goal
function layout.fixed_ends(model, rows, cols)
    local corner = geometry.plus(model.start, model.start_corner)
    return geometry.moved(model.poses[1].cells, corner), { model.target or { rows, cols } }
end

---@param cells integer[][]
---@param other integer[][]
---@param most integer
---@return integer[][] # moved, if need be, to within about that distance of the others
local function drawn_near(cells, other, most)
    local way = geometry.minus(other[1], cells[1])
    local apart = math.abs(way[1]) + math.abs(way[2])
    local excess = math.max(0, apart - most)
    return excess == 0 and cells or geometry.moved(cells, { way[1] * excess // apart, way[2] * excess // apart })
end

---Where the ends may lie. Marked ones lean toward opposite sides, but no further apart than an ordered answer allows.
---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@param board gridwit.Board
---@return integer[][] start
---@return integer[][] goal
local function propose_ends(model, random, request, board)
    local start, goal = layout.fixed_ends(model, board:size())
    local most = math.max(1, (request.most or math.maxinteger) // models.unit(model))
    local swapped = model.start_mark ~= 0 and model.goal_mark ~= 0 and random:chance(0.3)
    if model.start_mark ~= 0 then
        start = anywhere(random, board, model.poses, swapped and math.max or math.min)
    end
    if model.goal_mark ~= 0 then
        local endings = tables.filter(model.poses, function(pose)
            return pose.may_end
        end)
        return start, drawn_near(anywhere(random, board, endings, swapped and math.min or math.max), start, most)
    end
    return model.start_mark ~= 0 and drawn_near(start, goal, most) or start, goal
end

---Frees the cells of both ends, or marks them if the rules do.
---@param model gridwit.robot.Model
---@param board gridwit.Board
---@param start integer[][]
---@param goal integer[][]
---@return boolean # false, with the board unchanged, if they do not fit
function layout.seat_ends(model, board, start, goal)
    if not (holds(board, start) and holds(board, goal)) or layout.is_marked(model) and overlap(start, goal) then
        return false
    end
    for _, cell in ipairs(goal) do
        board:set(cell[1], cell[2], model.goal_mark)
    end
    for _, cell in ipairs(start) do
        board:set(cell[1], cell[2], model.start_mark)
    end
    return true
end

---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@param board gridwit.Board
---@return gridwit.Board? board
---@return string? reason
function layout.place_ends(model, random, request, board)
    local rows, cols = board:size()
    local has_room = tables.find(model.poses, function(pose)
        return pose.rows <= rows and pose.cols <= cols
    end)
    for _ = 1, layout.is_marked(model) and has_room and PLACING_TRIES or 1 do
        if layout.seat_ends(model, board, propose_ends(model, random, request, board)) then
            return board
        end
    end
    return nil, ("the start and the goal do not fit on a %dx%d board"):format(rows, cols)
end

---@param model gridwit.robot.Model
---@param board gridwit.Board
---@param request gridwit.Request
---@return integer? # nothing if it is unsolvable, not admitted, or time ran out
function layout.answer(model, board, request)
    local result = errors.unless_out_of_memory(model.solver:solve(board, { time_limit = request.seconds_left() }))
    return result and result.answer
end

---Places the ends, and opens a route if there is none. Where even an empty board has none, it stays unsolvable.
---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@param walls gridwit.Board
---@param detours? integer random cells for the route to pass
---@return gridwit.Board? board
---@return string? reason
function layout.solvable(model, random, request, walls, detours)
    local board, reason
    for _ = 1, layout.is_marked(model) and 8 or 1 do
        board, reason = layout.place_ends(model, random, request, walls:copy())
        if
            not board
            or not model.solver:admit(board)
            or layout.answer(model, board, request)
            or core.robot.carve(model.solver, board, random, detours or 0, request.seconds_left())
        then
            break
        end
    end
    return board, reason
end

return layout
