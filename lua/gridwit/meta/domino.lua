---@meta _
-- The domino family's part of the C module.

---The rules as C takes them.
---@class gridwit.core.DominoDescription
---@field gravity "cascade"|"shift"|"sticky"|"loose"
---@field width integer
---@field depth integer
---@field buffer integer
---@field shapes integer[][][]
---@field best? boolean Whether to search for the best places. Such a solver only solves.
---@field green? string The wells that the search begins with; by default, empty.
---@field blue? string
---@field oracle? fun(lines: integer, chain: integer): integer The points for a clear, if not one a line.

---One step of a block's turn in one well.
---@class gridwit.core.DominoPhase
---@field kind "land"|"clear"|"fall"|"overflow"
---@field lines? integer How many vanish.
---@field chain? integer
---@field cells? string The well as it stands, with the tiles concerned marked.

---@class gridwit.core.DominoRecipe
---@field count integer
---@field aim "uniform"|"clears"|"chains"|"overflows"|"mixed"|"lines"
---@field lines? integer How many to clear, for the aim "lines".
---@field time_limit? number

---A well is a string: its cells as families/domino/well.h lays them out, line by line from the far end. "" is empty.
---@class gridwit.core.Domino
---@field most { width: integer, lines: integer, cells: integer, shapes: integer, span: integer }
local domino = {}

---@param description gridwit.core.DominoDescription
---@return gridwit.Solver
function domino.solver(description) end

---Plays one block in one well, by the plain rules.
---@param solver gridwit.Solver
---@param side "green"|"blue"
---@param well string
---@param blocks gridwit.List
---@param number integer which block
---@param pictured? boolean whether the phases get `cells`
---@param placed? integer[] the block as `{ t, x, y }`, if not as it is listed
---@return string well
---@return gridwit.core.DominoPhase[] phases
---@return integer tiles
function domino.drop(solver, side, well, blocks, number, pictured, placed) end

---@param description gridwit.core.DominoDescription with errors of families/domino/mistakes.c set to true, by name
---@return gridwit.Solver
function domino.mistaken_solver(description) end

---As `drop`, for a mistaken solver.
domino.mistaken_drop = domino.drop

---@param solver gridwit.Solver
---@param random gridwit.Random
---@param weights table<integer, number> by shape
---@param recipe gridwit.core.DominoRecipe
---@return gridwit.List? # nothing if time ran out
function domino.generate(solver, random, weights, recipe) end

---A copy with one block drawn afresh.
---@param solver gridwit.Solver
---@param random gridwit.Random
---@param weights table<integer, number> by shape
---@param blocks gridwit.List
---@return gridwit.List
function domino.redraw(solver, random, weights, blocks) end

---@class gridwit.core
---@field domino gridwit.core.Domino
