local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")

describe("the robot's pictures", function()
    it("say what a turn did in words", function()
        local explanation =
            gridwit.explain({ puzzle = "robot", instance = { { 0, 0 }, { 0, 0 } }, moves = { "cw:1,1" } })
        assert.equal(
            "Step 1 of 1: turn clockwise (cw:1,1)\n"
                .. "Turn clockwise about row 1, column 1, through the free space marked +. Moves so far: 1.\n"
                .. "   1 2\n1  O o\n2  @ *",
            explanation.steps[2].text
        )
    end)

    it("state the goal under the rules in force", function()
        local costly = gridwit.puzzle("snake"):with({ target = { 2, 3 }, costs = { turn = 2 } })
        assert.matches("row 2, column 3 in the pose 'flat', at the least cost", games.of(costly).about)
    end)

    it("are the same whether or not unmarked cells are read again", function()
        for name, size in pairs({ robot = { 12, 130 }, log = { 9, 9 } }) do
            local puzzle, plain = gridwit.puzzle(name), gridwit.puzzle(name):with({})
            local draw = games.of(plain).draw
            games.of(plain).draw = function(frame)
                local pictures = draw(frame)
                pictures[1].panels[1].backdrop = nil
                return pictures
            end
            local board = puzzle:generate({ seed = 4, size = size })
            for _, options in ipairs({ { html = true }, { width = 60, height = 5, colour = true }, { width = 300 } }) do
                options.instance, options.puzzle = board, puzzle
                local quick = gridwit.explain(options)
                options.puzzle = plain
                local slow = gridwit.explain(options)
                assert.is_true((quick.html or quick.text) == (slow.html or slow.text))
            end
        end
    end)
end)
