-- Tools on a defined puzzle whose larger boards no search can finish.
local gridwit = require("gridwit")
local lights = require("spec.support.lights")
local shell = require("spec.support.shell")

describe("Lights Out", function()
    it("gives up an order by itself", function()
        assert.equal("unmet", select(3, lights:generate({ size = 8, answer = 99 })).code)
    end)

    it("has a test set of the sizes that can be solved", function()
        local folder <close> = shell.scratch()
        local result = assert(gridwit.testset({ puzzle = lights, out = folder.path .. "/lights" }))
        assert.equal("4x4", result.secret[#result.secret].size)
    end)
end)
