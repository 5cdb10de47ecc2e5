local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")

local jump = gridwit.puzzle("jump")

local function one_line(name, options)
    local puzzle = gridwit.puzzle(name)
    return (puzzle:format(assert(puzzle:generate(options))):gsub("\n", "/"))
end

describe("jump boards", function()
    it("are pinned by their seeds", function()
        assert.equal("5 5/33342/H3322/3H864/45541/14235/", one_line("jump", { seed = 1, size = 5 }))
        assert.equal("5 5/39412/42HH3/H21H3/132H1/342HH/", one_line("jump", { seed = 2, size = 5, style = "long" }))
        assert.equal("5 5/367H9/46848/96152/H9116/18151/", one_line("jump", { seed = 3, size = 5, style = "decoys" }))
        assert.equal("5 5/22443/42261/33H92/46621/13336/", one_line("jump", { seed = 4, size = 5, style = "cycle" }))
        assert.equal("5 5/23343/43422/H2243/44434/22143/", one_line("jump", { seed = 5, size = 5, style = "uniform" }))
        assert.equal("5 5/1HH22/11HHH/33HHH/2H2H2/H211H/", one_line("jump", { seed = 6, size = 5, style = "sparse" }))
        assert.equal("5 5/24321/4H336/31H1H/4H223/122H4/", one_line("jump", { seed = 7, size = 5, answer = 20 }))
        assert.equal("5 5/23325/46833/48833/49126/31240/", one_line("jump-shortest", { seed = 8, size = 5 }))
        assert.equal("4/2 9 1 1/8 8 2 1/3 6 6 1/8 5 1 0/", one_line("jump-count", { seed = 9, size = 4 }))
    end)

    it("are legal and have an answer by default, at every size", function()
        for name, least in pairs({ jump = 1, ["jump-shortest"] = 2, ["jump-count"] = 4 }) do
            local puzzle = gridwit.puzzle(name)
            for side = least, 50, 3 do
                local board = assert(puzzle:generate({ seed = side, size = side }))
                assert(puzzle:validate(puzzle:format(board)))
                assert.is_true(
                    assert(puzzle:solve(board).answer, name .. side) > (name == "jump" and side * side // 5 or 0)
                )
            end
        end
    end)

    it("are made to an exact answer, under other rules too", function()
        local knight = jump:with({ directions = { { 1, 2 }, { -2, 1 }, { -1, -2 }, { 2, -1 } }, start = { 9, 9 } })
        for _, puzzle in ipairs({
            jump,
            knight,
            jump:with({ wrap = true }),
            jump:with({ goal = "shortest", wrap = true }),
        }) do
            for _, answer in ipairs({ 4, 5, 23, 40 }) do
                assert.equal(answer, puzzle:solve(assert(puzzle:generate({ size = 20, answer = answer }))).answer)
            end
        end
        for name, answer in pairs({ ["jump-shortest"] = 50, ["jump-count"] = 100 }) do
            local puzzle = gridwit.puzzle(name)
            assert.equal(answer, puzzle:solve(assert(puzzle:generate({ size = 10, answer = answer }))).answer)
        end
    end)

    it("reach 1,500 moves at 50x50", function()
        for seed = 1, 5 do
            local board = assert(jump:generate({ seed = seed, size = 50, answer = { 1500, math.maxinteger } }))
            assert.is_true(jump:solve(board).answer >= 1500)
        end
    end)

    it("come with the closest answer when an order cannot be met", function()
        local board, _, detail = jump:generate({ size = 3, answer = 10 })
        assert.same({ nil, "unmet" }, { board, detail.code })
        assert.equal(detail.closest, jump:solve(detail.instance).answer)
        assert.equal("unmet", select(3, jump:generate({ size = 300, answer = 90000, time_limit = 0 })).code)
        assert.matches("at least 5x1", select(2, jump:with({ start = { 5, 1 } }):generate({ size = 3 })))
    end)
end)

describe("jump's known mistakes", function()
    it("give what such programs print", function()
        local outputs = {}
        for _, mistake in ipairs(games.of(jump).mistakes()) do
            local finite, endless = jump:parse("1 4\n2312\n"), jump:parse("1 4\n3221\n")
            outputs[mistake.name] = mistake.run(finite) .. " " .. mistake.run(endless)
        end
        assert.same({
            ["revisit-is-cycle"] = "-1 -1",
            ["breadth-first"] = "3 3",
            ["breadth-first-depth"] = "3 -1",
            ["two-cell-cycles"] = "4 3",
            ["two-cell-cycles-crash"] = "4 RE",
            ["no-memo"] = "4 -1",
            ["last-move-uncounted"] = "3 -1",
            ["holes-block"] = "4 -1",
            ["unreachable-cycle"] = "4 -1",
            ["deep-recursion"] = "4 -1",
        }, outputs)
    end)

    it("foretell too deep a recursion only where the order of directions cannot matter", function()
        local known = games.of(jump).mistakes()
        local deep = known[#known]
        local forced = jump:parse((require("gridwit.puzzles.jump.mistakes.forced")))
        assert.same(
            { 1082, "RE", 999 },
            { jump:solve(forced).answer, deep.run(forced), deep.first_divergence(forced).step }
        )
        assert.is_nil(deep.run(jump:generate({ size = 50, answer = { 1200, 2500 } })))
    end)

    it("can be shrunk by closing up a line that the coin jumps over", function()
        local H, found = gridwit.HOLE, {}
        for rows in games.of(jump).shrink({ { 3, 7, H, 3 } }) do
            found[tostring(gridwit.board(rows))] = true
        end
        assert.is_true(found["2 H 2"] and found["3 H H 3"])
    end)
end)
