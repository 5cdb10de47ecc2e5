local shell = require("spec.support.shell")

local function run(...)
    local outcome = shell.gridwit({ "run", ... })
    assert.equal(0, outcome.code, outcome.stderr)
    return outcome.stdout
end

describe("the experiment", function()
    for name, conclusion in pairs({
        ["robot-density"] = "At 100x100 the solvable share first falls below half at %d+%% walls",
        ["jump-rarity"] = "A built board lasts %d%d%d+,",
        ["domino-gravity"] = "loose gravity scores %d+%% more than shift",
        ["2048-variants"] = "Tiles grow most under '",
        ["2048-odds"] = "The chance of each tile under best play",
        ["level-pack"] = "\n +2 +21 .*Every stored solution",
    }) do
        it(name .. " reaches its conclusion, and refuses a bad count", function()
            assert.matches(conclusion, run(name, 2))
            local refused = shell.gridwit({ "run", name, "many" })
            assert.equal(2, refused.code)
            assert.matches("usage: gridwit run " .. name, refused.stderr, 1, true)
        end)
    end
end)

describe("an experiment that sweeps", function()
    it("ends in a plot, in the terminal or in a file", function()
        local folder <close> = shell.scratch()
        assert.matches("%(7%) triples\n", run("2048-variants", 2))
        run("robot-density", 2, folder.path .. "/a.svg")
        assert.matches("% walls", folder.read("a.svg"), 1, true)
    end)
end)

describe("the benchmark", function()
    it("runs every section in quick mode", function()
        local output = run("benchmark", "--quick")
        for title in ("Solvers Variants Worst Play Reader Threads Solutions Scale Search"):gmatch("%S+") do
            assert.matches("\n" .. title .. ": ", output)
        end
        assert.matches("\nBest play: ", output)
        assert.matches("20160 states and a greatest distance of 36", output)
        assert.matches("Every side gave the same answers", output)
    end)

    it("times a user's program, and stops if that gives another answer", function()
        local right =
            run("benchmark", "--quick", "--puzzle", "domino", "--", "sh", "-c", shell.gridwit_line .. " solve domino")
        assert.matches("\nchains +[%d.]+ .s +[%d.]+ .?s", right)
        local wrong = shell.gridwit({ "run", "benchmark", "--quick", "--puzzle", "domino", "--", "echo", "0 0" })
        assert.not_equal(0, wrong.code)
        assert.matches("against your program: the answers differ", wrong.stderr)
    end)
end)
