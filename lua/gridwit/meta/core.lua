---@meta gridwit.core
-- The C module. Lists are public, like the boards of board.lua; everything else here is internal.

---Rows of integers, all of one length, such as the domino family's blocks. It may be empty, and never changes.
---@class gridwit.List
---@field [integer] integer[] A copy of that row.
---@operator len: integer
local List = {}

---@param index integer
---@return integer[] row
function List:get(index) end

---@return integer[][]
function List:totable() end

---The same seed and stream give the same numbers on every machine.
---@class gridwit.Random
local Random = {}

---@param least integer
---@param most integer
---@return integer
function Random:integer(least, most) end

---@return number # from 0, below 1
function Random:fraction() end

---@param probability number
---@return boolean
function Random:chance(probability) end

---@generic T
---@param list T[]
---@return T
function Random:pick(list) end

---Shuffles in place.
---@generic T
---@param list T[]
---@return T[] list
function Random:shuffle(list) end

---A board whose cells are drawn one by one from `values`.
---@param rows integer
---@param cols integer
---@param values integer[]
---@param weights? number[]
---@return gridwit.Board
function Random:board(rows, cols, values, weights) end

---@class gridwit.core.SolveOptions: gridwit.SolveOptions
---@field max_states? integer See gw_request.

---A family's C solver under one set of rules.
---@class gridwit.Solver
local Solver = {}

---@param instance gridwit.Instance
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Solver:admit(instance) end

---@param instance gridwit.Instance
---@param options? gridwit.SolveOptions|gridwit.core.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function Solver:solve(instance, options) end

---@param instances gridwit.Instance[]
---@param options gridwit.SolveOptions
---@return table[] # for each instance a result, or `{ message, detail }`
function Solver:solve_all(instances, options) end

---@return boolean
function Solver:needs_lua() end

---@alias gridwit.InstanceKind "board"|"list"

---@class gridwit.core.Grid
---@field new fun(rows: integer, cols: integer): gridwit.Board
---@field from fun(rows: table, kind?: gridwit.InstanceKind, cols?: integer): any, string?, gridwit.Detail?
---@field kind fun(value: any): gridwit.InstanceKind?
---@field size fun(instance: gridwit.Instance): integer, integer
---@field board_methods table<string, function>
---@field find_outside fun(board: gridwit.Board, set: table): integer?, integer? The first cell that is not a key of it.

---@class gridwit.core.System
---@field wall_seconds fun(): number On a clock that never goes back.
---@field cpu_seconds fun(): number
---@field cores fun(): integer
---@field process_id fun(): integer
---@field kernel fun(): string
---@field terminal_width fun(file: file*): integer? Nothing unless the file is a terminal.
---@field fail_oversized_writes fun() From now on a write past `ulimit -f` fails, and does not kill the process.
---@field sealed_call fun(callback: function, ...): boolean, ... As pcall, but the callback cannot yield.

---Each family and tool declares its own part of this class in a file beside this one.
---@class gridwit.core
---@field grid gridwit.core.Grid
---@field random { new: fun(seed: integer, stream?: integer): gridwit.Random }
---@field system gridwit.core.System
---@field cpu fun(cap?: string): string The vector path in use, after capping it if asked.
---@field cpu_paths string[] The paths that this machine can run, lowest first.
local core = {}

return core
