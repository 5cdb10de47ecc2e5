-- Holds a judge's problem to its naive solver, on generated inputs.
local assert = require("luassert")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local judge = require("gridwit.puzzle.judge")
local tables = require("gridwit.support.tables")

local agreement = {}

agreement.NAIVE = tables.overlay(require("spec.problems.searches"), require("spec.problems.simulations"))

-- The sides at which the naive solver is quick, where they are not 3 to 6.
local SIDES = {
    lab = { 3, 4 },
    chicken = { 2, 5 },
    vacuum = { 5, 8 },
    tetromino = { 4, 5 },
    cameras = { 1, 3 },
    dust = { 6, 7 },
    ["2048-move"] = { 4, 4 },
    ["marbles-possible"] = { 5, 7 },
    ["marbles-route"] = { 5, 7 },
    ["marbles-unlimited"] = { 5, 7 },
}

local function assert_on(name, instance)
    local puzzle = gridwit.puzzle(name)
    local text, result = puzzle:format(instance), assert(puzzle:solve(instance))
    assert(puzzle:validate(text))
    local expected = tostring(agreement.NAIVE[name](text))
    assert(judge.accepts(puzzle, instance, result, expected), ("%sgives %s, not %s"):format(text, result, expected))
    return tostring(result)
end

-- Calls `visit` with each instance and its output. Most are in the default style.
function agreement.run(name, count, visit)
    local puzzle, sides = gridwit.puzzle(name), SIDES[name] or { 3, 6 }
    local game, span = games.of(puzzle), sides[2] - sides[1] + 1
    for seed = 1, count do
        local rows, cols = sides[1] + seed % span, sides[1] + seed // span % span
        local style = game.styles[seed % 5 == 0 and #game.styles or 1].name
        local size = { rows, game.input.limits.square and rows or cols }
        local instance = assert(puzzle:generate({ seed = seed, size = size, style = style }))
        visit(instance, assert_on(name, instance))
    end
end

return agreement
