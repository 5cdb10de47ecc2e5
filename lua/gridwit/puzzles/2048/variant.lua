-- One set of rules, with what the family's parts work out from it.
local core = require("gridwit.core")
local oracles = require("gridwit.puzzles.2048.oracle")
local play = require("gridwit.puzzles.2048.play")
local tables = require("gridwit.support.tables")

local variants = {}

local JUDGES_SIDE = 20

---@class gridwit.merge.Variant
---@field rules gridwit.merge.Rules
---@field oracle? gridwit.merge.Oracle
---@field solver gridwit.Solver
---@field direct gridwit.DirectPlay
---@field limits gridwit.Limits The `limits` key is already laid over these.
---@field tiles fun(): integer[] Those that the limits allow, in rising order; never empty.

---@param board gridwit.Board
---@return string?
local function lacks_a_tile(board)
    return board:max() <= 0 and "the judge's boards hold at least one tile" or nil
end

---The side up to which a game with chance takes well under a second.
---@param rules gridwit.merge.Rules
---@return integer
function variants.easy_side(rules)
    return rules.max_moves <= 5 and 4 or rules.max_moves <= 15 and 3 or 2
end

---@param rules gridwit.merge.Rules
---@return gridwit.merge.Variant
function variants.new(rules)
    local oracle = rules.merge and oracles.new(rules.merge)
    local given = rules.limits or {}
    local side = rules.spawn and not (given.rows or given.cols) and variants.easy_side(rules) or JUDGES_SIDE
    local limits = { rows = { 1, side }, cols = { 1, side }, square = true }
    limits.check = not rules.spawn and lacks_a_tile or nil
    local function suitable_tiles()
        return require("gridwit.puzzles.2048.tiles").find(rules.group, oracle)
    end
    -- Finding tiles calls the user's merge, so it waits until they are wanted.
    limits = setmetatable(tables.overlay(limits, rules.limits), {
        __index = function(self, key)
            if key == "values" then
                self.values = { 0, table.unpack(suitable_tiles()) }
                return self.values
            end
        end,
    })
    local solver, tiles = play.solver(rules, oracle), nil
    return {
        rules = rules,
        oracle = oracle,
        solver = solver,
        direct = core.merge.direct(solver),
        limits = limits,
        tiles = function()
            tiles = tiles or require("gridwit.puzzles.2048.tiles").among(limits.values)
            return #tiles > 0 and tiles or suitable_tiles()
        end,
    }
end

return variants
