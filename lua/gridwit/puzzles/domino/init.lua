-- The domino family: each block drops into two wells, where full lines vanish.
local best = require("gridwit.puzzles.domino.best")
local callbacks = require("gridwit.support.callbacks")
local domino = require("gridwit.core").domino
local errors = require("gridwit.support.errors")
local generation = require("gridwit.puzzles.domino.generate")
local gridwit = require("gridwit")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.puzzles.domino.play")
local schema = require("gridwit.support.schema")
local shapes = require("gridwit.puzzles.domino.shapes")
local tables = require("gridwit.support.tables")

local input = gridwit.input

---The rules in force, and what is worked out from them once.
---@class gridwit.domino.Setup
---@field rules gridwit.core.DominoDescription
---@field solver gridwit.Solver It plays blocks where they are listed, whatever the goal.
---@field drop? function In place of core.domino.drop, for a mistaken solver.
---@field free_hand boolean Whether the player chooses the places.
---@field rooms gridwit.domino.Room[]

---@type gridwit.Key[]
local KEYS = {
    {
        name = "gravity",
        about = "what falls after a clear: cascade, shift, sticky or loose",
        check = schema.choice("cascade", "shift", "sticky", "loose"),
        default = "cascade",
    },
    {
        name = "width",
        about = "the side of the placing area, and the width of both wells",
        check = schema.integer(1, domino.most.width),
        default = 4,
    },
    { name = "depth", about = "lines beyond the buffer", check = schema.integer(1, domino.most.lines), default = 4 },
    { name = "buffer", about = "lines in the buffer", check = schema.integer(1, domino.most.lines), default = 2 },
    {
        name = "shapes",
        about = "for each t, a list of offsets from (x, y)",
        check = shapes.check,
        default = { { { 0, 0 } }, { { 0, 0 }, { 0, 1 } }, { { 0, 0 }, { 1, 0 } } },
    },
    { name = "score", about = "function(lines, chain): the points for one clear", check = schema.callback },
    {
        name = "goal",
        about = "play: each block goes where it is listed; best: the player places it, for the highest score",
        check = schema.choice("play", "best"),
        default = "play",
    },
}

local GOALS = {
    play = "Drop the blocks into both wells, where full lines vanish; give the score and the tiles that are left.",
    best = "Knowing all the blocks, choose where to put each, so that full lines in the two wells score the most.",
}

local LEGEND = {
    resting = { "a", "a tile, with the letter of its block", role = "tile" },
    moved = { "A", "a tile that has just moved", role = "fresh" },
    buffer = { ":", "the buffer", role = "margin" },
    cleared = { "*", "a full line", role = "gone" },
    lost = { "~", "a line pushed out", role = "gone" },
}

---@param score function
---@return fun(lines: integer, chain: integer): integer # that asks `score` about each pair at most once
local function remembering(score)
    local guarded, known = callbacks.guard("score", score), {}
    return function(lines, chain)
        local key = chain << 32 | lines
        if not known[key] then
            local points = guarded(lines, chain)
            known[key] = type(points) == "number" and math.tointeger(points)
                or callbacks.refuse("score", score, points, "an integer")
        end
        return known[key]
    end
end

---@param rules table<string, any>
local function check_mix(rules)
    for type, shape in ipairs(rules.shapes) do
        local span = shapes.span(shape)
        if span > rules.buffer then
            errors.misuse("buffer is %d, but must be at least %d, the length of shapes[%d]", rules.buffer, span, type)
        end
    end
    local cells = rules.width * (rules.depth + rules.buffer)
    if cells > domino.most.cells then
        errors.misuse("width * (depth + buffer) is %d cells, past the limit of %d", cells, domino.most.cells)
    end
end

---@param rules table<string, any>
---@return gridwit.domino.Setup
local function set_up(rules)
    check_mix(rules)
    local rooms = shapes.rooms(rules.shapes, rules.width)
    if #rooms == 0 then
        errors.misuse("none of the shapes fits a width of %d", rules.width)
    end
    rules.oracle = rules.score and remembering(rules.score)
    return { rules = rules, solver = domino.solver(rules), rooms = rooms, free_hand = rules.goal == "best" }
end

---@param rooms gridwit.domino.Room[]
---@return gridwit.Field[] columns
---@return boolean narrow whether every field of every legal block is one digit
local function block_columns(rooms)
    local x, y = { table.unpack(rooms[1].x) }, { table.unpack(rooms[1].y) }
    for _, room in ipairs(rooms) do
        x = { math.min(x[1], room.x[1]), math.max(x[2], room.x[2]) }
        y = { math.min(y[1], room.y[1]), math.max(y[2], room.y[2]) }
    end
    local first, last = rooms[1].type, rooms[#rooms].type
    return { input.integer("t", first, last), input.integer("x", x[1], x[2]), input.integer("y", y[1], y[2]) },
        math.min(x[1], y[1]) >= 0 and math.max(last, x[2], y[2]) <= 9
end

---@param rules table<string, any>
---@return table # the rest of the definition
local function for_rules(rules)
    local setup = set_up(rules)
    local columns, narrow = block_columns(setup.rooms)
    local function bound(verb)
        return function(...)
            return verb(setup, ...)
        end
    end
    ---@type table
    local solving = setup.free_hand and best.method(setup)
        or {
            core = setup.solver,
            target_answer = lazy("gridwit.puzzles.domino.target_answer", nil, setup),
            effort = bound(generation.effort),
        }
    local output = not setup.free_hand and play.output or nil
    return {
        about = GOALS[rules.goal],
        outcome = play.outcome,
        input = { input.integer("count", 1, 10000), input.packed("block", "count", columns) },
        text = { narrow = narrow },
        limits = setup.free_hand and { check = bound(best.outside_area) } or nil,
        judge = { site = "baekjoon", seconds = 2, megabytes = 512, guessed = true, output = output },
        generate = generation.styles(setup),
        mutate = bound(generation.mutate),
        edge_cases = lazy("gridwit.puzzles.domino.edge_cases", nil, setup),
        shrink = not setup.free_hand and lazy("gridwit.puzzles.domino.shrink", nil, setup) or nil,
        mistakes = lazy("gridwit.puzzles.domino.mistakes", nil, setup),
        solver = tables.overlay(solving, {
            draw = lazy("gridwit.puzzles.domino.draw", nil, setup),
            size = { 100, 3 },
            play = {
                proof = not setup.free_hand and "replay" or nil,
                start = bound(play.start),
                is_state = bound(play.is_state),
                moves = bound(play.moves),
                step = bound(play.step),
                referee = bound(play.referee),
            },
        }),
    }
end

return gridwit.define({ name = "domino", legend = LEGEND, rules = KEYS }, for_rules)
