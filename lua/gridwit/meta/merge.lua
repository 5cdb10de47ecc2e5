---@meta _

---@class gridwit.merge.Rules
---@field max_moves number An integer, or math.huge.
---@field directions string[]
---@field merge? fun(...: integer): integer?
---@field group integer
---@field chain boolean
---@field slide string "far" or "step".
---@field goal "largest"|"score"|"reach"
---@field target integer
---@field spawn? gridwit.merge.Spawn[]
---@field limits? gridwit.Limits

---@class gridwit.core.MergeDescription
---@field max_moves integer
---@field target integer
---@field group integer
---@field slide string "far", "chain" or "step".
---@field goal string
---@field oracle? fun(...: integer): integer See gw_merge_rules.
---@field [string] any True under the name of each direction allowed.

---What has been worked out about a game with chance. It serves one set of rules.
---@class gridwit.core.Policy
---@field forget fun(self: gridwit.core.Policy)

---@class gridwit.core.Question
---@field moves_left integer
---@field largest integer The largest tile that the game has had.
---@field due integer How many tiles are to appear before the next move.
---@field keep? boolean Whether the policy keeps the worth of the positions that follow.

---@class gridwit.core.Merge
---@field policy fun(): gridwit.core.Policy
---@field moves_made fun(board: gridwit.Board, count?: integer): integer Those that led to it; it can set them.
---@field MAX_SIDE integer
---@field solver fun(description: gridwit.core.MergeDescription): gridwit.Solver
---@field mistaken_solver fun(description: gridwit.core.MergeDescription, mistake: string): gridwit.Solver
---@field mistaken_move fun(solver: gridwit.Solver, board: gridwit.Board, direction: string): gridwit.Board?
---@field direct fun(solver: gridwit.Solver): gridwit.DirectPlay
---@field admit_state fun(solver: gridwit.Solver, board: gridwit.Board): true?, string?, gridwit.Detail?
local merge = {}

---One move by the plain rules; or nil, a message and a detail. Cells are numbered from 1, row by row.
---@param solver gridwit.Solver
---@param board gridwit.Board
---@param direction string
---@param traced? boolean
---@return gridwit.Board? after
---@return any landings If traced: for each cell that held a tile, the cell that it went to.
---@return any points If traced: for each cell with a new tile, what making it scored; math.huge past 2^63 - 1.
function merge.move(solver, board, direction, traced) end

---The worth of a position with chance, and of each move from it; or nil, a message and a detail.
---@param solver gridwit.Solver
---@param policy gridwit.core.Policy
---@param spawns gridwit.merge.Spawn[] with their chances
---@param board gridwit.Board
---@param question gridwit.core.Question
---@param options gridwit.SolveOptions|gridwit.core.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function merge.ask(solver, policy, spawns, board, question, options) end

---@class gridwit.core
---@field merge gridwit.core.Merge
