local gridwit = require("gridwit")
local packages = require("spec.support.packages")
local shell = require("spec.support.shell")

describe("the package at a judge's full limits", function()
    for _, name in ipairs({ "2048", "2048-fibonacci", "jump", "jump-count", "domino", "robot", "log", "keys" }) do
        it("is sound for #" .. name .. ", and every known mistake fails it", function()
            local folder <close> = shell.scratch()
            local result = assert(gridwit.testset({ puzzle = name, seed = 2, out = folder.path }))
            packages.assert_sound(folder.path, gridwit.puzzle(name))
            for _, mistake in ipairs(result.mistakes) do
                assert(mistake.test, mistake.name .. " fails no test")
            end
        end)
    end
end)

describe("the package of a puzzle that sets no limit on sizes", function()
    it("passes over a small board whose search has no end", function()
        local vast = gridwit.board({ { 7, 7 }, { 7, 1 } })
        local counting = gridwit.define({
            name = "counting",
            edge_cases = { vast },
            start = function()
                return 0
            end,
            moves = function(number, emit)
                emit(number + 1, "count")
            end,
            goal = function(number, board)
                return number == board[1][1] and board ~= vast
            end,
        })
        local folder <close> = shell.scratch()
        local result = assert(gridwit.testset({ puzzle = counting, out = folder.path }))
        assert.is_true(#result.secret >= 20)
        assert.is_nil(require("gridwit.support.tables").find(result.secret, function(test)
            return test.input == counting:format(vast)
        end))
    end)
end)
