-- The shipped experiment, on real clocks. It fits CPU time, which other work on the machine hardly moves.
local gridwit = require("gridwit")
local shell = require("spec.support.shell")

describe("the experiment 2048-growth", function()
    it("finds about size^2 * 4^max_moves for the plain search, and plots it", function()
        local folder <close> = shell.scratch()
        local ran = shell.gridwit({ "run", "2048-growth" }, { cwd = folder.path })
        assert.equal(0, ran.code, ran.stderr)
        assert.matches("</svg>", folder.read("2048-growth.svg"))
        local report = assert(gridwit.report({ files = folder.path .. "/2048-growth.jsonl", metric = "cpu" }))
        assert.same({}, report.warnings)
        local plain = report.fits[2]
        assert.equal("plain", plain.contender)
        assert.near(2, plain.growth.size.exponent, 0.6)
        assert.near(4, plain.growth.max_moves.base, 0.6)
    end)
end)
