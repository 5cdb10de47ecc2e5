---@meta _
-- The robot family's part of the C module. Poses, moves, rows and columns count from 1.

---@class gridwit.core.Robot
local Robot = {}

---@param model gridwit.robot.Model
---@return gridwit.Solver solver
---@return boolean standard whether the moves are the two-cell robot's, all at one cost
function Robot.solver(model) end

---Like every function here that takes both a solver and a board but `allows`, it raises if the board is not admitted.
---@param solver gridwit.Solver
---@param board gridwit.Board
---@return gridwit.robot.Place start
---@return gridwit.robot.Place goal if marked, the outline to lie on; otherwise its row and col are the cell to cover
function Robot.ends(solver, board) end

---@param solver gridwit.Solver
---@param board gridwit.Board
---@param move integer
---@param row integer of the corner of the pose that it leaves
---@param col integer
---@return boolean
function Robot.allows(solver, board, move, row, col) end

---@param solver gridwit.Solver
---@param board gridwit.Board
---@param from gridwit.robot.Place
---@return integer[] # the numbers of the moves that can be made
function Robot.allowed(solver, board, from) end

---@param solver gridwit.Solver
---@param goal gridwit.robot.Place as `ends` gives it
---@param place gridwit.robot.Place
---@return boolean
function Robot.at_goal(solver, goal, place) end

---@param solver gridwit.Solver
---@param board gridwit.Board
---@param marking gridwit.robot.Marking
---@param place? gridwit.robot.Place
---@return integer? # the moves in which a search with that marking reaches the place, or else the goal, if it does
function Robot.mistaken_moves(solver, board, marking, place) end

-- The rest change the board that they are given. When their seconds run out they stop where they are.

---Fills a box with walls.
---@param board gridwit.Board
---@param top integer
---@param left integer
---@param rows integer
---@param cols integer
function Robot.fill(board, top, left, rows, cols) end

---@param board gridwit.Board of zeros
---@param random gridwit.Random
---@param room integer the side of a room
---@param door integer the width of a door
---@param extra_doors number the chance, for each room, of a door that is not needed
---@param seconds number
function Robot.maze(board, random, room, door, extra_doors, seconds) end

---Knocks down the walls along a wandering route from the start to the goal.
---@param solver gridwit.Solver
---@param board gridwit.Board
---@param random gridwit.Random
---@param detours integer
---@param seconds number
---@return boolean # false if even an empty board has no route
function Robot.carve(solver, board, random, detours, seconds) end

---Makes a wall of every free cell that the robot can neither lie on nor sweep.
---@param solver gridwit.Solver
---@param board gridwit.Board
---@param seconds number
function Robot.wall_off(solver, board, seconds) end

---@class gridwit.robot.Climb
---@field steps integer The most changes to try.
---@field linger integer How many more to try after success.

---@param solver gridwit.Solver
---@param board gridwit.Board
---@param random gridwit.Random
---@param climb gridwit.robot.Climb
---@param seconds number
---@param range { least: integer, most: integer, unit: integer }
---@return integer # the steps not used
function Robot.climb_to_answer(solver, board, random, climb, seconds, range) end

---@param solver gridwit.Solver whose moves cost 1
---@param board gridwit.Board
---@param random gridwit.Random
---@param climb gridwit.robot.Climb
---@param seconds number
---@param marking gridwit.robot.Marking that is to find a longer way than the shortest
---@return integer # the steps not used
function Robot.climb_to_trap(solver, board, random, climb, seconds, marking) end

---@class gridwit.core
---@field robot gridwit.core.Robot
