-- The manual's recipe for GNU parallel, with one shard killed part of the way through.
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")

-- Stands in for gridwit on the PATH. The first run of shard 2 is killed once it has written a row.
local GRIDWIT = [[
#!/bin/sh
echo "$*" >>runs
case $* in *--shard\ 2/*)
    if mkdir killed 2>/dev/null; then
        %s "$@" --min-time 0.03 &
        until [ "$(cat part-2.jsonl 2>/dev/null | wc -l)" -ge 2 ]; do kill -0 $! || exit 1; sleep 0.01; done
        kill -KILL $!
        wait $!
        cp part-2.jsonl killed/
        exit 137
    fi
esac
[ "$1" = report ] || set -- "$@" --min-time 0.03
exec %s "$@"
]]

local function recipe()
    local block = shell.read("docs/experiments.md"):match("```text\n(parallel %-%-retries.-)```")
    return assert(block, "the manual has lost its recipe")
end

describe("the recipe for GNU parallel", function()
    it("retries a killed shard, and ends with the rows of a sweep on one core", function()
        local folder <close> = shell.scratch()
        folder.write("gridwit", GRIDWIT:format(shell.gridwit_line, shell.gridwit_line))
        local function run(line)
            local setting = "set -e; chmod +x gridwit; export PATH=$PWD:$PATH PARALLEL_HOME=$PWD\n"
            local ran = shell.run(setting .. line, { cwd = folder.path })
            assert.equal(0, ran.code, ran.stderr)
            return ran
        end
        assert.not_matches("warning", run(recipe()).stderr)
        assert.equal(2, select(2, folder.read("runs"):gsub("%-%-shard 2/", "")))

        local before, after = folder.read("killed/part-2.jsonl"), folder.read("part-2.jsonl")
        assert.is_true(#before < #after)
        assert.equal(before, after:sub(1, #before))

        local rows = {}
        for name in run("ls part-*.jsonl").stdout:gmatch("%S+") do
            local lines = helpers.lines(folder.path .. "/" .. name)
            table.move(lines, 2, #lines, #rows + 1, rows)
        end
        local whole = folder.read("runs"):match("^(sweep .-) %-%-shard")
        run(("%s %s --min-time 1e-9 --out whole"):format(shell.gridwit_line, whole))
        assert.same(helpers.facts_in(folder.path .. "/whole"), helpers.facts(rows))
    end)
end)
