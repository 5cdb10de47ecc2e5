-- What the 2048 family gives the tools: tiles, styles, boards to order, mistakes and simpler boards.
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local judge = require("gridwit.puzzle.judge")
local tables = require("gridwit.support.tables")

local standard = gridwit.puzzle("2048")

local function flat(board)
    return table.concat(
        tables.map(board:totable(), function(cells)
            return table.concat(cells, " ")
        end),
        " / "
    )
end

local function count(board, value)
    return select(2, (" " .. flat(board) .. " "):gsub("%f[%d]" .. value .. "%f[%D]", ""))
end

describe("the tiles of a 2048 variant", function()
    local function values(puzzle)
        return table.concat(games.of(puzzle).input.limits.values, " ")
    end
    local function under(merge)
        return values(standard:with({ merge = merge }))
    end

    it("suit its merge", function()
        assert.equal("0 2 4 8 16 32 64 128 256 512 1024", values(standard))
        assert.equal("0 1 2 3 5 8 13 21 34 55 89 144 233 377 610 987", values(gridwit.puzzle("2048-fibonacci")))
        assert.equal("0 1 2 3 6 12 24 48 96 192 384 768", values(gridwit.puzzle("2048-threes")))
        assert.equal("0 3 9 27 81 243 729", values(gridwit.puzzle("2048-triple")))
        local function fives(first, second)
            return first == second and first % 5 == 0 and first * 3
        end
        assert.equal("0 5 15 45 135 405", under(fives))
    end)

    it("are the standard ones if it doubles, or if nothing merges", function()
        local function doubling(first, second)
            return first == second and first * 2
        end
        assert.equal(values(standard), under(doubling))
        assert.equal(values(standard), under(function() end))
    end)

    it("follow the limits that it gives", function()
        local puzzle = standard:with({ limits = { rows = { 7, 9 }, values = { 0, 64, 128 } } })
        for _, style in ipairs(games.of(puzzle).styles) do
            assert(puzzle:validate(puzzle:format(puzzle:generate({ style = style.name }))))
        end
    end)
end)

describe("2048 styles", function()
    it("keep their seeds", function()
        local made = {}
        for _, style in ipairs(games.of(standard).styles) do
            made[style.name] = flat(standard:generate({ seed = 7, size = { 2, 4 }, style = style.name }))
        end
        made.ordered = flat(standard:generate({ seed = 7, size = { 2, 4 }, answer = 256 }))
        made.climbed = flat(standard:generate({ seed = 7, size = { 2, 4 }, answer = 256, style = "full" }))
        made.threes = flat(gridwit.puzzle("2048-threes"):generate({ seed = 7, size = { 2, 4 } }))
        assert.same({
            mixed = "0 4 0 0 / 0 0 2 2",
            sparse = "0 0 0 0 / 0 0 4 8",
            full = "8 4 16 16 / 16 16 2 2",
            wide = "256 16 1024 0 / 0 1024 2 4",
            high = "1024 512 1024 0 / 0 1024 512 512",
            stairs = "32 512 64 8 / 128 8 256 16",
            frozen = "8 256 2 1024 / 64 32 4 32",
            ordered = "0 16 16 128 / 32 64 16 16",
            climbed = "16 8 128 32 / 32 32 256 4",
            threes = "0 2 0 0 / 0 0 1 1",
        }, made)
    end)

    it("are legal at the judge's least and greatest sizes, in every variant", function()
        for _, name in ipairs({ "2048", "2048-fibonacci", "2048-threes", "2048-triple" }) do
            local puzzle = gridwit.puzzle(name)
            for _, style in ipairs(games.of(puzzle).styles) do
                for seed, size in ipairs({ 1, 1, 1, 2, 3, 20 }) do
                    local board = puzzle:generate({ seed = seed, size = size, style = style.name })
                    assert(judge.allows(games.of(puzzle), board))
                end
            end
            assert.same({}, puzzle:moves(puzzle:generate({ size = 8, style = "frozen" })))
        end
    end)

    it("follow values and weights", function()
        local options = { size = 50, values = { 0, 2, 4, 8 }, weights = { 6, 3, 1, 0 } }
        local function made(style)
            return standard:generate(tables.overlay(options, { style = style }))
        end
        assert.near(1500, count(made(), 0), 100)
        assert.near(2000, count(made("sparse"), 0), 100)
        assert.near(1875, count(made("full"), 2), 100)
        assert.equal(0, count(made("full"), 0) + count(made("full"), 8))
        assert.equal("unmet", select(3, standard:generate({ style = "full", values = { 0 } })).code)
    end)
end)

describe("2048 boards to order", function()
    it("have the answer asked for, within the judge's limits", function()
        local orders = {
            { standard, 20, 2 },
            { standard, 20, 32768 },
            { standard, 4, 2048 },
            { gridwit.puzzle("2048-fibonacci"), 5, 233 },
            { standard:with({ goal = "score" }), 4, 1000 },
            { standard:with({ goal = "reach", target = 64, max_moves = 12 }), 4, 7 },
            { standard:with({ goal = "reach", target = 64 }), 4, 0 },
        }
        for _, order in ipairs(orders) do
            local puzzle, size, answer = table.unpack(order)
            local board = assert(puzzle:generate({ size = size, answer = answer }))
            assert.equal(answer, puzzle:solve(board).answer)
            assert(judge.allows(games.of(puzzle), board))
        end
    end)

    it("say what came closest when no tile is in the range", function()
        local board, _, detail = standard:generate({ answer = 100 })
        assert.is_nil(board)
        assert.same({ "unmet", 128 }, { detail.code, detail.closest })
    end)

    it("rely on searches that stop soon after a number of states", function()
        local heavy = {
            standard:with({ max_moves = 16 }),
            gridwit.puzzle("2048-threes"):with({ max_moves = math.huge }),
        }
        for _, puzzle in ipairs(heavy) do
            local result = games.of(puzzle).solve(puzzle:generate({ size = 20 }), { max_states = 5000 })
            assert.equal("stopped", result.status)
            assert(result.stats.states > 5000 and result.stats.states < 20000, result.stats.states)
        end
    end)
end)

describe("2048 mistakes", function()
    local function by_name(puzzle)
        local mistakes = {}
        for _, mistake in ipairs(games.of(puzzle).mistakes()) do
            mistakes[mistake.name] = mistake
        end
        return mistakes
    end

    it("slide as wrong programs do", function()
        local mistakes = by_name(standard:with({ max_moves = 1, directions = { "left" }, goal = "score" }))
        local scores = { -- Of 2 2 4, 4 2 2, 2 2 4 4, 2 2 2 2 and 2 0 2.
            ["merges-again"] = "12 12 12 16 4",
            ["merges-again-behind"] = "12 4 12 8 4",
            ["merges-again-ahead"] = "4 12 12 8 4",
            ["merges-again-in-passes"] = "12 12 12 16 4",
            ["no-merge-across-gap"] = "4 4 12 8 0",
        }
        for name, expected in pairs(scores) do
            local lines = { { 2, 2, 4 }, { 4, 2, 2 }, { 2, 2, 4, 4 }, { 2, 2, 2, 2 }, { 2, 0, 2 } }
            local outputs = tables.map(lines, function(line)
                return mistakes[name].run(gridwit.board({ line }))
            end)
            assert.equal(expected, table.concat(outputs, " "), name)
        end
    end)

    it("are all exposed by an edge case of 3x3 at most", function()
        local game = games.of(standard)
        assert.equal(10, #game.mistakes())
        for _, mistake in ipairs(game.mistakes()) do
            local exposing = tables.filter(game.edge_cases(), function(rows)
                return #rows <= 3 and mistake.run(gridwit.board(rows)) ~= tostring(standard:solve(rows))
            end)
            assert(#exposing > 0, mistake.name)
        end
    end)

    it("show the first move that differs", function()
        local board, mistake =
            gridwit.board({ { 2, 4, 2 }, { 0, 8, 0 }, { 0, 0, 0 } }), by_name(standard)["merges-again"]
        assert.same({ 8, "16" }, { standard:solve(board).answer, mistake.run(board) })
        local parting = mistake.first_divergence(gridwit.board({ { 2, 2, 4 } }))
        local panels = parting.pictures[1].panels
        assert.same({ 1, "[4]", "[8]" }, { parting.step, panels[2].cell(1, 1), (panels[3].cell(1, 1)) })
    end)

    it("are only those that the rules leave room for", function()
        local expected = { "one-move-too-few", "one-move-too-many", "only-at-full-depth" }
        assert.same(expected, tables.keys(by_name(gridwit.puzzle("2048-threes"))))
        assert.is_nil(by_name(gridwit.puzzle("2048-unlimited"))["one-move-too-few"])
    end)
end)

describe("simpler 2048 boards", function()
    it("lower whole values, close gaps between them, and play moves", function()
        local offered = {}
        for rows in games.of(standard).shrink({ { 64, 64 }, { 0, 1024 } }) do
            offered[flat(gridwit.board(rows))] = true
        end
        for _, expected in ipairs({ "2 2 / 0 32", "64 64 / 0 128", "0 0 / 0 1024", "128 0 / 1024 0" }) do
            assert(offered[expected], expected)
        end
    end)
end)
