-- The jump family: a coin leaps as far as the digit under it.
local directions = require("gridwit.support.directions")
local graphs = require("gridwit.puzzles.jump.graph")
local gridwit = require("gridwit")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.puzzles.jump.play")
local schema = require("gridwit.support.schema")
local solvers = require("gridwit.puzzles.jump.solvers")
local styles = require("gridwit.puzzles.jump.styles")
local tables = require("gridwit.support.tables")
local words = require("gridwit.puzzles.jump.words")

---@class gridwit.jump.Rules
---@field directions (string|integer[])[]
---@field wrap boolean
---@field landings? fun(board: gridwit.Board, row: integer, col: integer): integer[][]
---@field start integer[]
---@field goal "longest"|"shortest"|"count"
---@field target? integer[]
---@field limits? gridwit.Limits

local check_cell = schema.pair(1, 1000000000)

---@type gridwit.Key[]
local KEYS = {
    {
        name = "directions",
        about = "direction names or offsets, each multiplied by the digit",
        check = schema.list(directions.check, 1, 1000),
        default = directions.NAMES,
    },
    { name = "wrap", about = "whether the board is a torus", check = schema.boolean, default = false },
    {
        name = "landings",
        about = "function(board, row, col) giving a list of {row, col}; replaces directions",
        check = schema.callback,
    },
    { name = "start", about = "the coin's first cell", check = check_cell, default = { 1, 1 } },
    {
        name = "goal",
        about = "longest, shortest or count",
        check = schema.choice("longest", "shortest", "count"),
        default = "longest",
    },
    { name = "target", about = "the cell to reach; the bottom right unless given", check = check_cell },
}

---@param rules gridwit.jump.Rules
---@return gridwit.Limits
local function limits_of(rules)
    local values = { graphs.HOLE, 1, 2, 3, 4, 5, 6, 7, 8, 9 }
    if rules.goal ~= "longest" then
        table.insert(values, 1, 0)
    end
    return {
        rows = { 1, 50 },
        cols = { 1, 50 },
        values = values,
        check = function(board)
            if board:get(rules.start[1], rules.start[2]) == graphs.HOLE then
                return "the coin must not start in a hole", rules.start[1], rules.start[2]
            end
        end,
    }
end

---@param rules gridwit.jump.Rules
---@return table # the rest of the definition
local function for_rules(rules)
    local solver, solve = solvers.new(rules), solvers.solve_function(rules)
    local maker, limits = styles.maker(rules, solver, solve), limits_of(rules)
    return {
        about = words.about(rules),
        outcome = words.OUTCOMES[rules.goal],
        legend = words.legend(rules),
        text = { header = "size", spaced = false, narrow = true, symbols = { H = graphs.HOLE } },
        limits = limits,
        generate = styles.list(maker),
        edge_cases = lazy("gridwit.puzzles.jump.edge_cases", "list", maker, tables.overlay(limits, rules.limits)),
        shrink = lazy("gridwit.puzzles.jump.shrink", "candidates", rules),
        mistakes = lazy("gridwit.puzzles.jump.mistakes", "list", rules, solve),
        solver = {
            core = solver,
            solve = rules.landings and solve or nil,
            hint = play.hint,
            space = rules.goal == "shortest" and play.space or nil,
            draw = lazy("gridwit.puzzles.jump.draw", "frame"),
            size = { math.max(10, maker.least_rows), math.max(10, maker.least_cols) },
            target_answer = function(random, request)
                return styles.target_answer(maker, random, request)
            end,
            effort = function(rows, cols)
                return 2 + rows * cols * (rules.landings and 2 or #rules.directions / 200)
            end,
            play = {
                proof = rules.goal == "count" and "none" or nil,
                start = function(board)
                    return play.start(graphs.new(rules, board))
                end,
                is_state = play.is_state,
                moves = play.moves,
                step = play.step,
                referee = play.referee,
            },
        },
    }
end

return gridwit.define(
    { name = "jump", judge = { site = "baekjoon", seconds = 2, megabytes = 512 }, rules = KEYS },
    for_rules
)
