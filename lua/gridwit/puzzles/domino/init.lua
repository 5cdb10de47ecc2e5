-- The domino family: each block drops into two wells, where full lines vanish.
local callbacks = require("gridwit.support.callbacks")
local domino = require("gridwit.core").domino
local errors = require("gridwit.support.errors")
local generation = require("gridwit.puzzles.domino.generate")
local lazy = require("gridwit.support.lazy")
local play = require("gridwit.puzzles.domino.play")
local schema = require("gridwit.support.schema")
local shapes = require("gridwit.puzzles.domino.shapes")

---The rules in force, and what is worked out from them once.
---@class gridwit.domino.Setup
---@field rules gridwit.core.DominoDescription
---@field solver gridwit.Solver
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
    return { rules = rules, solver = domino.solver(rules), rooms = rooms }
end

---@param rooms gridwit.domino.Room[]
---@return boolean # whether every field of every legal block is
local function are_single_digits(rooms)
    for _, room in ipairs(rooms) do
        if math.min(room.x[1], room.y[1]) < 0 or math.max(room.type, room.x[2], room.y[2]) > 9 then
            return false
        end
    end
    return true
end

---@param rules table<string, any>
---@return gridwit.Game
local function compile(rules)
    local setup = set_up(rules)
    local function bound(verb)
        return function(...)
            return verb(setup, ...)
        end
    end
    return {
        text = { header = "count", columns = { "t", "x", "y" }, narrow = are_single_digits(setup.rooms) },
        limits = { rows = { 1, 10000 } },
        solver = setup.solver,
        output = play.output,
        forced = true,
        start = bound(play.start),
        is_state = bound(play.is_state),
        moves = play.moves,
        step = bound(play.step),
        referee = play.referee,
        check = function(blocks)
            return setup.solver:solve(blocks, { method = "plain" })
        end,
        draw = lazy("gridwit.puzzles.domino.draw", nil, setup),
        size = { 100, 3 },
        styles = generation.styles(setup),
        target_answer = lazy("gridwit.puzzles.domino.target_answer", nil, setup),
        mutate = bound(generation.mutate),
        effort = bound(generation.effort),
        edge_cases = lazy("gridwit.puzzles.domino.edge_cases", nil, setup),
        shrink = lazy("gridwit.puzzles.domino.shrink", nil, setup),
        mistakes = lazy("gridwit.puzzles.domino.mistakes", nil, setup),
    }
end

return require("gridwit.puzzle").new({ name = "domino", keys = KEYS, compile = compile }, { name = "domino" })
