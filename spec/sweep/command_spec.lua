local helpers = require("spec.sweep.helpers")
local lists = require("gridwit.cli.lists")
local shell = require("spec.support.shell")

local function run(folder, line)
    return shell.run(shell.gridwit_line .. " " .. line, { cwd = folder.path })
end

describe("a LIST", function()
    it("reads a fine CPU clock even under a limit on CPU time", function()
        local script = "local now = require('gridwit.core').system.cpu_seconds "
            .. "for _ = 1, 20 do local began = now() for _ = 1, 1000 do end assert(now() > began) end"
        assert.equal(0, shell.run(("ulimit -t 100; %s run -"):format(shell.gridwit_line), { stdin = script }).code)
    end)

    it("has ranges, steps, and JSON with commas inside", function()
        assert.same({ "1", "2", "3", "10", "15", "-2", "x" }, lists.values("--f", "1..3, 10..19:5,-2..-2,x", tostring))
        assert.same({ '["a,]\\"",[1,2]]', '{"b":1,"c":2}' }, lists.split("--f", '["a,]\\"",[1,2]],{"b":1,"c":2}'))
    end)

    it("is refused if it has a gap or a bad range", function()
        for _, list in ipairs({ "", "1,,2", "1,", "5..1", "1..", "..3", "1..x", "1..5:0", "1..999999" }) do
            assert.error_matches(function()
                lists.values("--f", list, tostring)
            end, "%-%-f ")
        end
    end)
end)

describe("the commands sweep and report", function()
    it("take every kind of value and contender, and flag a disagreement", function()
        local folder <close> = shell.scratch()
        folder.write("mine.lua", "return function(board, puzzle) return puzzle:solve(board).answer end")
        local swept = run(
            folder,
            [[sweep 2048 --size 2x3 --vary 'directions=["up"],["up","left"]' --vary max_moves=inf --values 2 ]]
                .. "--rule goal=score --samples 1 --seed=-3 --min-time 1e-9 "
                .. "--method plain,mine.lua --out out -- echo 12"
        )
        assert.same({ 0, "" }, { swept.code, swept.stdout })
        assert.matches("disagree on 1 instance:\n.*echo 12 says 12, mine says 20, plain says 20", swept.stderr)
        local row = helpers.lines(folder.path .. "/out")[2]
        assert.same({ { directions = { "up" }, max_moves = "inf" }, { 2, 3 } }, { row.rules, row.generate.size })
        local reported = run(folder, "report out --strict")
        assert.equal(1, reported.code)
        assert.matches('^2048 %(goal=score%).*2x3 +%["up","left"%] +inf +plain +1/1 [^\n]*DISAGREE', reported.stdout)
    end)

    it("exit 2 on bad usage, with no traceback", function()
        local folder <close> = shell.scratch()
        for line, message in pairs({
            ["sweep 2048 --size 3"] = "%-%-out",
            ["sweep 2048 --out out --shard 3/2"] = "shard must be",
            ["sweep 2048 --out out --vary max_moves"] = "KEY=VALUE",
            ["sweep 2048 --out out --vary chain=true --vary chain=false"] = "twice",
            ["sweep 2048 --out no/out"] = "cannot write no/out",
            ["report out"] = "cannot read out",
            ["report out --plot out.gif"] = "%.svg",
        }) do
            local ran = run(folder, line)
            assert.equal(2, ran.code, line)
            assert.matches(message, ran.stderr)
            assert.not_matches("traceback", ran.stderr)
        end
    end)

    it("still give the table when gnuplot is missing, and say what to install", function()
        local line = "sh -c 'PATH=/nonexistent; exec \"$@\"' sh %s report spec/sweep/format-1.jsonl --plot -"
        local lua = shell.run("command -v " .. shell.quote(shell.lua)).stdout:gsub("\n", "")
        local preload = shell.sanitized and "/usr/bin/env LD_PRELOAD=" .. shell.quote(os.getenv("LD_PRELOAD")) or ""
        local ran = shell.run(line:format(preload .. " " .. shell.quote(lua) .. " lua/bin/gridwit"))
        assert.equal(3, ran.code)
        assert.matches("median", ran.stdout)
        assert.matches("plots need gnuplot: install", ran.stderr)
    end)
end)
