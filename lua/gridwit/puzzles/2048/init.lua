-- The 2048 family: tiles slide and merge.
local about = require("gridwit.puzzles.2048.about")
local core = require("gridwit.core")
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local gridwit = require("gridwit")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.puzzles.2048.play")
local schema = require("gridwit.support.schema")
local styles = require("gridwit.puzzles.2048.styles")
local variants = require("gridwit.puzzles.2048.variant")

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
    {
        name = "spawn",
        about = "the tiles that appear after each move, as a list of { tile, weight }",
        check = lazy("gridwit.puzzles.2048.chance.spawns", "check"),
    },
}

---@param rules gridwit.merge.Rules
---@return table # the rest of the definition
local function for_rules(rules)
    if rules.chain and rules.slide == "step" then
        errors.misuse("chain cannot be true with slide = 'step': a step makes at most one merge in each line")
    end
    local variant = variants.new(rules)
    local size = styles.nearest_size(variant, 2 * rules.group)
    local definition = {
        about = about.game(rules),
        outcome = about.outcome(rules),
        text = { header = "side", symbols = { ["#"] = WALL }, blank = 0, max_side = core.merge.MAX_SIDE },
        limits = variant.limits,
        generate = styles.list(variant),
        mutate = lazy("gridwit.puzzles.2048.target_answer", "mutate", variant),
        edge_cases = lazy("gridwit.puzzles.2048.edge_cases", "list", variant),
        shrink = lazy("gridwit.puzzles.2048.shrink", "candidates", variant),
        mistakes = lazy("gridwit.puzzles.2048.mistakes", "list", variant),
        solver = {
            core = variant.solver,
            draw = lazy("gridwit.puzzles.2048.draw", "frame", rules),
            size = { size.rows, size.cols },
            hint = lazy("gridwit.puzzles.2048.play", "hint", variant),
            target_answer = lazy("gridwit.puzzles.2048.target_answer", "build", variant),
            play = {
                start = play.start,
                admit_state = function(board)
                    return core.merge.admit_state(variant.solver, board)
                end,
                is_state = function(value)
                    return core.grid.kind(value) == "board"
                end,
                direct = variant.direct,
                moves = lazy("gridwit.puzzles.2048.play", "moves", variant),
                step = lazy("gridwit.puzzles.2048.play", "step", variant),
                referee = function()
                    return play.referee(rules)
                end,
            },
        },
    }
    return rules.spawn and require("gridwit.puzzles.2048.chance")(variant, definition) or definition
end

local DEFINITION = {
    name = "merge",
    rules = KEYS,
    judge = { site = "baekjoon", seconds = 1, megabytes = 512 },
    legend = {
        [0] = { ".", "empty" },
        [WALL] = { "#", "a wall, which stops tiles" },
        ["(4)"] = { "(4)", "a tile that is about to merge", role = "gone" },
        ["[8]"] = { "[8]", "a tile that was just made", role = "fresh" },
    },
}

return gridwit.define(DEFINITION, for_rules):with({ name = "2048" })
