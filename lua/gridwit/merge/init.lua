-- The 2048 family: tiles slide and merge.
local core = require("gridwit.core")
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.merge.play")
local schema = require("gridwit.support.schema")
local styles = require("gridwit.merge.styles")
local variants = require("gridwit.merge.variant")

local WALL = -1

---@type gridwit.Key[]
local KEYS = {
    {
        name = "max_moves",
        about = "the most moves, or math.huge",
        check = schema.or_infinite(schema.integer(0)),
        default = 5,
    },
    {
        name = "directions",
        about = "the moves allowed, out of up, down, left and right",
        check = schema.list(directions.check_name),
        default = directions.NAMES,
    },
    { name = "merge", about = "a function from neighbouring tiles to the new one, or nil", check = schema.callback },
    { name = "group", about = "how many tiles merge at once: 2 or 3", check = schema.integer(2, 3), default = 2 },
    { name = "chain", about = "whether a new tile may merge again at once", check = schema.boolean, default = false },
    { name = "slide", about = "far, or one step as in Threes", check = schema.choice("far", "step"), default = "far" },
    {
        name = "goal",
        about = "the largest tile, the best score, or the fewest moves to reach the target",
        check = schema.choice("largest", "score", "reach"),
        default = "largest",
    },
    { name = "target", about = "the tile to reach", check = schema.integer(1), default = 2048 },
}

---@param rules gridwit.merge.Rules
---@return gridwit.Game
local function compile(rules)
    if rules.chain and rules.slide == "step" then
        errors.misuse("chain cannot be true with slide = 'step': a step makes at most one merge in each line")
    end
    local variant = variants.new(rules)
    local size = styles.nearest_size(variant, 2 * rules.group)
    return {
        text = { header = "side", symbols = { ["#"] = WALL }, blank = 0, max_side = core.merge.MAX_SIDE },
        limits = variant.limits,
        solver = variant.solver,
        start = function(board)
            return board:copy()
        end,
        admit_state = function(board)
            return core.merge.admit_state(variant.solver, board)
        end,
        is_state = function(value)
            return core.grid.kind(value) == "board"
        end,
        moves = lazy("gridwit.merge.play", "moves", variant),
        step = lazy("gridwit.merge.play", "step", variant),
        referee = function()
            return play.referee(rules)
        end,
        draw = lazy("gridwit.merge.draw", "frame", rules),
        size = { size.rows, size.cols },
        styles = styles.list(variant),
        order = lazy("gridwit.merge.order", "build", variant),
        mutate = lazy("gridwit.merge.order", "mutate", variant),
        edges = lazy("gridwit.merge.edges", "list", variant),
        simpler = lazy("gridwit.merge.simpler", "candidates", variant),
        mistakes = lazy("gridwit.merge.mistakes", "list", variant),
    }
end

---@type gridwit.Family
return { name = "merge", keys = KEYS, compile = compile }
