local gridwit = require("gridwit")
local shell = require("spec.support.shell")

describe("every tool", function()
    it("takes `puzzle` and `rule` alike", function()
        local folder <close> = shell.scratch()
        for name, options in pairs({
            explain = { instance = { { 2 } } },
            levels = {},
            stress = { command = "cat" },
            stub = { language = "cpp" },
            sweep = {},
            testset = { out = folder.path },
        }) do
            local function refuses(pattern, puzzle, rule)
                options.puzzle, options.rule = puzzle, rule
                assert.error_matches(function()
                    gridwit[name](options)
                end, pattern)
            end
            refuses("options.puzzle is required")
            refuses("cannot open", folder.path .. "/absent.lua")
            refuses("max_moves must be", "boj12100", { max_moves = -1 })
        end
        assert.equal(
            2,
            gridwit.explain({ puzzle = "2048", rule = { max_moves = 0 }, instance = { { 2, 2 } } }).result.answer
        )
    end)
end)
