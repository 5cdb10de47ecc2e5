local gridwit = require("gridwit")
local parts = require("gridwit.cases.parts")
local games = require("gridwit.puzzle.game")
local raises = require("spec.support.raises")
local input = gridwit.input

local TREES, HOUSE = { 1, 3 }, 9

local function park(more)
    return gridwit.define({
        name = "park",
        input = {
            { input.integer("rows", 4, 9), input.integer("cols", 3, 9) },
            input.board("rows", "cols", {
                values = { 0, TREES, HOUSE },
                counts = { [TREES] = { 1, 4, soft = true } },
                pieces = { [HOUSE] = { size = { 2, 2 }, within = { { 2, 1 }, { -2, -1 } } } },
            }),
        },
        answer = function(board)
            return board:sum()
        end,
        generate = more,
    })
end

describe("a grid's promises", function()
    local puzzle = park()

    it("count a range of values together, softly if asked", function()
        local crowded = "4 3\n1 2 3\n9 9 1\n9 9 2\n0 0 0\n"
        assert.matches(
            "line 4, column 5: found 5 cells holding 1..3, expected 1..4",
            select(2, puzzle:validate(crowded))
        )
        assert.equal(45, puzzle:solve(puzzle:parse(crowded)).answer)
        assert.matches("found 4, expected one of", select(2, puzzle:parse("4 3\n4 0 0\n9 9 0\n9 9 0\n0 0 0\n")))
    end)

    it("hold a piece whole, and in its place", function()
        for text, refusal in pairs({
            ["4 3\n1 0 0\n9 0 9\n9 0 9\n0 0 0\n"] = "line 3, column 3: found 0, expected 9 here, as part of one 2x2",
            ["4 3\n9 9 1\n9 9 0\n0 0 0\n0 0 0\n"] = "to the last row but 1, from column 1 to the last column",
            ["4 3\n1 0 0\n9 9 0\n9 9 0\n0 0 9\n"] = "found 5 cells holding 9, expected 4",
            ["3 3\n1 0 0\n9 9 0\n9 9 0\n"] = "no room for 9",
        }) do
            assert.matches(refusal, select(2, puzzle:parse(text)), 1, true)
        end
    end)

    it("are kept by the generator, with the piece in every place", function()
        local places = {}
        for seed = 1, 40 do
            local board = assert(puzzle:generate({ seed = seed, size = { 5, 3 } }))
            assert(puzzle:validate(puzzle:format(board)))
            places[table.concat({ board:find(HOUSE) }, " ")] = true
        end
        assert.same({ ["2 1"] = true, ["2 2"] = true, ["3 1"] = true, ["3 2"] = true }, places)
    end)

    it("are kept when the user's values include counted ones", function()
        for seed = 1, 10 do
            local board = assert(puzzle:generate({ seed = seed, size = 9, values = { 3, HOUSE } }))
            assert(puzzle:validate(puzzle:format(board)))
            assert.equal(0, board:count({ 1, 2 }))
        end
    end)

    it("are mended after an edit", function()
        local part = parts.of(games.of(puzzle).input, puzzle:generate({ seed = 1 }))[1]
        local mended = part.put({ { 9, 2, 2 }, { 0, 0, 2 }, { 0, 0, 2 }, { 2, 9, 0 } })
        assert.equal("4 3\n0 0 2\n9 9 2\n9 9 2\n2 0 0\n", puzzle:format(mended))
    end)
end)

describe("a square grid", function()
    it("takes a variant's limit on rows for its columns too", function()
        local large = gridwit.puzzle("shark"):with({ limits = { rows = { 2, 25 } } })
        assert(large:validate(large:format(large:generate({ size = 25 }))))
        assert.matches("2%.%.25", select(2, large:validate(large:format(large:generate({ size = 26 })))))
    end)
end)

describe("a definition's styles", function()
    local pines = {
        name = "pines",
        make = function(_, request)
            return request.draw({ values = { 0, 2 } })
        end,
    }

    it("may draw from other values, and name a default style", function()
        local puzzle = park({ pines, "random" })
        assert.equal(0, puzzle:generate({ seed = 1 }):count({ 1, 3 }))
        assert.equal(park():generate({ seed = 2 }), puzzle:generate({ seed = 2, style = "random" }))
        raises("a style's name.*random", function()
            park({ "chaos" }):generate()
        end)
    end)

    it("give the first of several cases the size asked for, and the others any up to that", function()
        local batch, sides = gridwit.puzzle("2048-batch"), {}
        for seed = 1, 8 do
            local tests = batch:generate({ seed = seed, size = 3 }).tests
            assert.equal(3, tests[1].side)
            for _, test in ipairs(tests) do
                sides[test.side] = true
            end
        end
        assert.same({ true, true, true }, sides)
    end)
end)

describe("an answer function", function()
    it("says that a game never ends, which of a mistake is a time-out", function()
        local vacuum = gridwit.puzzle("vacuum")
        local corridor = vacuum:parse("3 6\n1 2 1\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n")
        local shark = gridwit.puzzle("shark")
        local waits = games.of(shark).mistakes()[6]
        assert.equal("TLE", waits.run(shark:parse("2\n9 3\n3 1\n")))
        assert.equal("1", waits.run(shark:parse("2\n9 1\n3 3\n")))
        assert.equal("endless", vacuum:with({ turns_to_back = true }):solve(corridor).status)
    end)

    it("shows a picture beside a step's own", function()
        local dice = gridwit.puzzle("dice")
        local last
        for _, frame in dice:steps(dice:parse("1 2 0 0 1\n0 7\n1\n")) do
            last = dice:render(frame)
        end
        assert.matches("die.*%[0%].* 7", last)
    end)
end)

describe("a size that is a function of two fields", function()
    local function stacked(fields)
        return fields.rows * fields.layers
    end
    local boxes = gridwit.define({
        name = "boxes",
        input = {
            { input.integer("cols", 2, 20), input.integer("rows", 2, 20), input.integer("layers", 1, 5) },
            input.grid("cells", stacked, "cols", { least = 0, most = 1 }),
        },
        answer = stacked,
    })

    it("comes out at or just above the size asked for", function()
        local layers = {}
        for seed = 1, 20 do
            local record = boxes:generate({ seed = seed, size = { 12, 3 } })
            assert.is_true(stacked(record) >= 12 and stacked(record) - record.rows < 12)
            layers[record.layers] = true
        end
        assert.is_true(layers[1] and layers[2] and layers[3])
        assert.equal(100, stacked(boxes:generate({ size = { 100, 3 } })))
    end)

    it("is not filled out again once an edit has made the grid too wide", function()
        local grid = parts.main_grid(games.of(boxes).input, boxes:generate({ size = { 100, 3 } }))
        assert.is_nil(grid.put(grid.board:transposed():totable()))
        assert.equal(2, grid.put(grid.board:crop(1, 1, 3, 2):totable()).cols)
    end)
end)

describe("an ordered answer", function()
    it("keeps the size asked for, where that is a number with no grid", function()
        local walk = gridwit.define({
            name = "walk",
            input = { input.integer("side", 2, 300), input.cell("to", { "side", "side" }) },
            answer = function(record)
                return record.to[1] + record.to[2]
            end,
        })
        assert.same({ side = 4, to = { 4, 4 } }, walk:generate({ size = 4, answer = "max" }):totable())
        local made, _, detail = walk:generate({ size = 4, answer = 9 })
        assert.same({ nil, "unmet", 8 }, { made, detail.code, detail.closest })
    end)
end)
