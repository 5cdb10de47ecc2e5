---@meta _

---@class gridwit.core.Search
local search = {}

---Whatever follows `settings` is passed on to every callback.
---@param start gridwit.State
---@param moves function
---@param goal? function
---@param estimate? function
---@param settings gridwit.SolveOptions|{ max_cost: integer, max_moves: integer }
---@param ... any
---@return gridwit.Result? result nil if something raised
---@return any overflowed_or_error
---@return string? callback the name of the one that raised
function search.run(start, moves, goal, estimate, settings, ...) end

---@class gridwit.core
---@field search gridwit.core.Search
