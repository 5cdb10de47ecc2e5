-- 2048 with chance: what the `spawn` key changes in the family's definition.
local best = require("gridwit.puzzles.2048.chance.best")
local core = require("gridwit.core")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.puzzles.2048.chance.play")
local spawns = require("gridwit.puzzles.2048.chance.spawns")
local styles = require("gridwit.puzzles.2048.styles")
local tables = require("gridwit.support.tables")
local variants = require("gridwit.puzzles.2048.variant")

---@class gridwit.merge.Chance
---@field variant gridwit.merge.Variant
---@field spawns gridwit.merge.Spawn[] With their chances.
---@field policy gridwit.core.Policy Keeps the last game that a hint or a solution was wanted for.

local TOLERANCE = 2e-6 -- Two right answers may round to six decimals in opposite directions.
local SOLVE_MICROSECONDS = 200 -- A fixed guess, for one with next to no states.

---@type gridwit.Style
local NEW_GAME = {
    name = "new",
    about = "no tiles: a new game",
    make = function(_, request)
        return core.grid.new(request.rows, request.cols)
    end,
}

---@param variant gridwit.merge.Variant
---@param plain table the definition without chance
---@return table
return function(variant, plain)
    local chance = { variant = variant, spawns = spawns.chances(variant.rules), policy = core.merge.policy() }
    local function bound(action)
        return function(...)
            return action(chance, ...)
        end
    end
    local side = variants.easy_side(variant.rules)
    local size = styles.nearest_size(variant, side)
    table.insert(plain.generate, NEW_GAME)
    return tables.overlay(plain, {
        judge = { tolerance = TOLERANCE },
        edge_cases = lazy("gridwit.puzzles.2048.chance.cases", "edge_cases", chance, side),
        mistakes = lazy("gridwit.puzzles.2048.chance.cases", "mistakes", chance),
        solver = {
            core = variant.solver,
            solve = bound(best.solve),
            trial = bound(best.trial),
            hint = bound(best.hint),
            effort = function()
                return SOLVE_MICROSECONDS
            end,
            draw = lazy("gridwit.puzzles.2048.chance.draw", "frame", chance),
            size = { size.rows, size.cols },
            play = {
                start = bound(play.start),
                admit_state = plain.solver.play.admit_state,
                is_state = play.is_state,
                moves = bound(play.moves),
                step = bound(play.step),
                title = play.title,
                referee = bound(play.referee),
            },
        },
    })
end
