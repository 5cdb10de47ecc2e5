-- Describes the rules to the C solver.
local core = require("gridwit.core")
local directions = require("gridwit.support.directions")
local tables = require("gridwit.support.tables")

local solvers = {}

---@alias gridwit.jump.Solve fun(board: gridwit.Board, options?: gridwit.SolveOptions): gridwit.Result?, string?, table?

local WORDS = tables.positions(directions.NAMES)

---@param direction string|integer[]
---@return integer[]
local function describe_direction(direction)
    local offset = directions.offset(direction)
    return { offset[1], offset[2], WORDS[direction] or 0 }
end

---@param rules gridwit.jump.Rules
---@param oracle? fun(row?: integer, col?: integer): integer
---@return gridwit.Solver # which without an oracle knows nothing of `landings`
function solvers.new(rules, oracle)
    local target = rules.target or { 0, 0 }
    return core.jump.solver({
        goal = rules.goal,
        wrap = rules.wrap,
        start_row = rules.start[1],
        start_col = rules.start[2],
        target_row = target[1],
        target_col = target[2],
        offsets = tables.map(rules.directions, describe_direction),
        names = tables.map(rules.directions, directions.move_name),
        oracle = oracle,
    })
end

---@param ask fun(row: integer, col: integer): integer[]
---@return fun(row?: integer, col?: integer): integer # as csrc/families/jump/jump.h describes
local function oracle_over(ask)
    local listed, told = {}, 0
    return function(row, col)
        if row and col then
            listed, told = ask(row, col), 0
            return #listed // 2
        end
        told = told + 2
        return (listed[told - 1] << 32) + listed[told]
    end
end

---Each has an oracle of its own, since `landings` may itself solve a board.
---@param rules gridwit.jump.Rules
---@param board gridwit.Board
---@return gridwit.Solver
function solvers.for_board(rules, board)
    return solvers.new(
        rules,
        rules.landings and oracle_over(require("gridwit.puzzles.jump.landings").asker(rules, board))
    )
end

---@param rules gridwit.jump.Rules
---@return gridwit.jump.Solve
function solvers.solve_function(rules)
    local shared = not rules.landings and solvers.new(rules)
    return function(board, options)
        return (shared or solvers.for_board(rules, board)):solve(board, options)
    end
end

return solvers
