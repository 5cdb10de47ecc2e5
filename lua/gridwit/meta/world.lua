---@meta _
-- Worlds in C. Rules, ways, kinds and conditions are numbered from 0, and a spot is pose * cells + the anchor's cell.

---The rule, the way's place in its list and the distance, each -1 if there is none. Then a kind, the spot before and
---the spot after, or -1 off the board, for each piece that took part, the rule's own first.
---@class gridwit.core.Move
---@field [integer] integer
---@field state string
---@field cost integer
---@field name string Added by play, as is the next.
---@field place integer

---Closing it frees its memory at once.
---@class gridwit.core.World
local World = {}

---@param state string
---@return gridwit.core.Move[]
function World:moves(state) end

---@param state string
---@return integer[] values each counted from its variable's least
---@return integer[][] spots by kind
function World:read(state) end

---@param state string
---@param condition? integer the goal unless given
---@return boolean
function World:holds(state, condition) end

---For a world that will not be closed: tells the collector of its memory.
function World:weigh() end

function World:close() end

---@class gridwit.core.Compiler
local compiler = {}

---@param description string
---@param options? gridwit.SolveOptions
---@return gridwit.core.World|false|nil world false if a limit stopped it
---@return string? start or the message, or that limit: "time" or "memory"
---@return gridwit.Detail? detail
function compiler.compile(description, options) end

---@class gridwit.core.Writing
local writing = {}

---As 32-bit integers: a boolean or nil is 1 or 0, and a string is so packed already. A table is its length and then its
---items, of which a table stands for its `number`.
---@param ... any
---@return string
function writing.pack(...) end

---@param board gridwit.Board
---@param where gridwit.Where
---@param name string
---@return string list packed, with no cell twice
---@return integer count
function writing.cells(board, where, name) end

---@param board gridwit.Board
---@param where gridwit.Where
---@param name string
---@return string? offsets from the first cell, packed; nothing if there are no cells
---@return integer? first
function writing.shape(board, where, name) end

---@class gridwit.core.Worlds
local worlds = {}

---@return userdata # where bounds are kept between solves
function worlds.cache() end

---@param spaces gridwit.CoreSpace[]
---@param options gridwit.SolveOptions|{ max_moves: integer? }
---@param cache? userdata
---@return table[] # results, whose solutions are places in the lists that `moves` gives
function worlds.solve(spaces, options, cache) end

---@class gridwit.core
---@field world gridwit.core.Compiler
---@field writing gridwit.core.Writing
---@field worlds gridwit.core.Worlds
