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
