---@meta _

---A space as C takes it: Lua's callbacks, a compiled world, or a family's solver with a board.
---@class gridwit.CoreSpace
---@field start? gridwit.State In a world, one of its strings.
---@field solver? gridwit.Solver
---@field board? gridwit.Board
---@field max_cost? number
---@field moves? function
---@field goal? function
---@field estimate? function|false
---@field extras? any[] Passed on to every callback.
---@field world? gridwit.core.World

---@class gridwit.core.Search
local search = {}

---@param space gridwit.CoreSpace
---@param settings gridwit.SolveOptions|{ max_cost: integer, max_moves: integer }
---@return gridwit.Result? result nil if something raised
---@return any overflowed_or_error
---@return string? callback the name of the one that raised
function search.run(space, settings) end

---@class gridwit.core.Survey
local survey = {}

---@param space gridwit.CoreSpace
---@param settings gridwit.SurveyOptions|{ max_cost: integer, max_moves: integer, only_counts: boolean }
---@return gridwit.Survey? survey nil if something raised
---@return any overflowed_or_error
---@return string? callback the name of the one that raised
function survey.run(space, settings) end

---@class gridwit.core
---@field survey gridwit.core.Survey
---@field search gridwit.core.Search
