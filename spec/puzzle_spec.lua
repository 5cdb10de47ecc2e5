local gridwit = require("gridwit")
local raises = require("spec.support.raises")
local shell = require("spec.support.shell")

describe("the registry", function()
    it("knows the judges' aliases", function()
        for alias, name in pairs({ boj12094 = "2048-hard", BOJ1103 = "jump", leetcode1210 = "snake" }) do
            assert.equal(gridwit.puzzle(name), gridwit.puzzle(alias))
        end
        raises("puzzle_spec.lua:%d+: unknown puzzle 'chess'.*robot", function()
            gridwit.puzzle("chess")
        end)
    end)

    it("loads a file that returns a puzzle, and calls it after the file", function()
        local folder <close> = shell.scratch()
        local path = folder.write("short.lua", 'return require("gridwit").puzzle("2048"):with({ max_moves = 1 })')
        local puzzle = assert(gridwit.load(path))
        assert.same({ "short", 4 }, { puzzle.name, puzzle:solve({ { 2, 2, 2, 2 } }).answer })
        assert.equal("2048", gridwit.puzzle("2048").name)
        assert.equal("io", select(3, gridwit.load(folder.path .. "/none.lua")).code)
        assert.equal("input", select(3, gridwit.load(folder.write("number.lua", "return 1"))).code)
        assert.matches("broken.lua:1:", select(2, gridwit.load(folder.write("broken.lua", "return ("))))
    end)
end)

describe("a puzzle", function()
    local game = gridwit.puzzle("2048-hard")

    it("copies the rules that it is given and that it gives", function()
        local directions = { "left" }
        local variant = game:with({ directions = directions })
        directions[1] = "up"
        variant:rules().directions[1] = "down"
        assert.same({ "left" }, variant:rules().directions)
        assert.equal(10, variant:rules().max_moves)
        assert.equal(5, variant:with({ max_moves = gridwit.DEFAULT }):rules().max_moves)
        assert.equal(4, #game:rules().directions)
    end)

    it("raises on misuse", function()
        for pattern, call in pairs({
            ["unknown key 'soluton'.*solution"] = { game.solve, game, { { 2 } }, { soluton = true } },
            ["time_limit must be a number"] = { game.solve, game, { { 2 } }, { time_limit = 0 / 0 } },
            ["instance must be a board"] = { game.solve, game, "2 2" },
            ["puzzle:verb"] = { game.solve, { { 2 } } },
            ["text must be a string"] = { game.parse, game, 7 },
            ["file must be an open file"] = { game.read, game, "board.txt" },
            ["state must be"] = { game.moves, game, 7 },
            ["frame must be"] = { game.render, game, {} },
            ["style must be one of"] = { game.generate, game, { style = "baroque" } },
            ["one for each weight"] = { game.generate, game, { values = { 2 }, weights = { 1, 2 } } },
        }) do
            raises(pattern, table.unpack(call))
        end
    end)

    it("gives frames that are independent", function()
        local seen = {}
        for _, frame in game:steps({ { 2, 2, 4 } }, { "left", "left" }) do
            seen[#seen + 1] = tostring(frame.state)
            frame.state:set(1, 1, 64)
        end
        assert.same({ "2 2 4", "4 4 0", "8 0 0" }, seen)
    end)

    it("makes an unsolvable or endless instance when the answer ordered is -1", function()
        for name, status in pairs({ jump = "endless", robot = "unsolvable", keys = "unsolvable" }) do
            local puzzle = gridwit.puzzle(name)
            assert.equal(status, puzzle:solve(assert(puzzle:generate({ size = 8, answer = -1 }))).status)
        end
    end)

    it("takes -1 for a number like any other under rules that always have an answer", function()
        local reach = game:with({ goal = "reach", target = 64 })
        assert.equal("unsolvable", reach:solve(assert(reach:generate({ answer = -1 }))).status)
        local detail = select(3, game:generate({ answer = -1 }))
        assert.same({ "unmet", 2 }, { detail.code, detail.closest })
        local penalties = gridwit.puzzle("domino"):with({
            score = function(lines)
                return -lines
            end,
        })
        assert.equal(-1, penalties:solve(assert(penalties:generate({ size = 8, answer = -1 }))).answer)
    end)

    it("keeps the parent's format and limits where a variant changes only some of them", function()
        local log = gridwit.puzzle("log"):with({ text = { entry = "carry" }, limits = { rows = { 4, 5 } } })
        assert(log:validate("4\nBBB0\n1111\n0000\nEEE0\n"))
        local ways = gridwit.puzzle("jump-count"):with({ limits = { rows = { 4, 6 } } })
        assert.matches("must be 0", select(2, ways:validate("4\n" .. ("1 1 1 1\n"):rep(4))))
        assert.is_nil(ways:with({ limits = gridwit.DEFAULT }):rules().limits)
    end)

    it("keeps its default size within the judge's limits", function()
        local small = gridwit.puzzle("log"):with({ limits = { rows = { 4, 5 }, cols = { 4, 5 } } })
        assert.same({ 5, 5 }, { small:generate():size() })
        assert.equal(7, #gridwit.puzzle("domino"):with({ limits = { rows = { 1, 7 } } }):generate())
    end)

    it("refuses a header or limits that belong to the other kind of instance", function()
        raises("limits.values is for a board", function()
            gridwit.puzzle("domino"):with({ limits = { values = { 1 } } })
        end)
        for name, header in pairs({ domino = "none", jump = "count" }) do
            raises("text.header must be 'count' for", function()
                gridwit.puzzle(name):with({ text = { header = header } })
            end)
        end
    end)

    it("works in every tool with a format that cannot hold every board", function()
        local fixed = gridwit.puzzle("robot"):with({ text = { size = { 6, 6 } } })
        assert.same({ 6, 6 }, { fixed:generate():size() })
        assert.equal(6, assert(gridwit.sweep({ puzzle = fixed, samples = 1 })).rows[1].generate.size)
        assert.equal("6x6", assert(gridwit.stress({ puzzle = fixed, budget = 1, command = string.len })).size)
        local digits = game:with({ text = { spaced = false } })
        local _, message, detail = gridwit.levels({ puzzle = digits, style = "high" })
        assert.same({ "string", "input" }, { type(message), detail.code })
    end)

    it("says why when its limits or an order's size leave no instance", function()
        raises("limits allow no size: 2..4 rows, 5..100 columns, only squares", function()
            gridwit.stress({ puzzle = "robot", rule = { limits = { rows = { 2, 4 } } }, command = string.len })
        end)
        assert.matches("do not fit", select(2, gridwit.puzzle("log"):generate({ size = 2, answer = 3 })))
    end)

    it("refuses to generate past its limits, and says what came closest to an order", function()
        assert.equal("limit", select(3, game:generate({ size = 65 })).code)
        local instance, message, detail = game:generate({ size = 2, answer = 100, time_limit = 0.05 })
        assert.same({ false, "unmet" }, { instance ~= nil, detail.code })
        assert.is_string(message)
    end)
end)
