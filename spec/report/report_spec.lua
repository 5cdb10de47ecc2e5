local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local function one_point(outcomes)
    local rows = {}
    for sample, outcome in ipairs(outcomes) do
        local row = { rules = {}, generate = { size = 4, seed = sample }, contender = "c", sample = sample }
        rows[sample] = tables.overlay(row, { status = outcome[1], wall_seconds = outcome[2], cpu_seconds = outcome[2] })
    end
    return assert(gridwit.report({ files = { header = { format = 1 }, rows = rows }, csv = "-" }))
end

describe("a report", function()
    it("has the statistics of the finished samples alone", function()
        local report =
            one_point({ { "solved", 7 }, { "stopped", 60 }, { "endless", 1 }, { "solved", 1 }, { "solved", 3 } })
        local point = report.points[1]
        assert.same({ median = 2, mean = 3, stddev = math.sqrt(8), min = 1, max = 7 }, point.wall)
        assert.same({ 5, 4, { stopped = 1 } }, { point.samples, point.timed, point.unfinished })
        assert.matches("4  c +4/5  2.00 s  3.00 s  2.83 s  1.00 s  7.00 s  1 stopped\n", report.text)
        assert.equal(
            "command,mean,stddev,median,min,max,cpu,states,samples,timed,disagree,parameter_size\n"
                .. "c,3.0,2.8284271247462,2.0,1,7,3.0,,5,4,0,4\n",
            report.csv
        )
    end)

    it("has no figures for a point where nothing finished", function()
        local report = one_point({ { "stopped", 60 }, { "crashed", 1 } })
        assert.is_nil(report.points[1].wall)
        assert.matches("\nc,,,,,,,,2,0,0,4\n", report.csv)
    end)

    it("shows times to three figures", function()
        local shown =
            tables.map({ 0, 9.996e-7, 1.234e-5, 0.09996, 4321 }, require("gridwit.tools.report.units").seconds)
        assert.same({ "0.00 ns", "1.00 us", "12.3 us", "100 ms", "4321 s" }, shown)
    end)

    it("keeps text in CSV from becoming a formula or another cell", function()
        for name, cell in pairs({
            ["=1+1"] = "'=1+1",
            ["\t@SUM(A1)"] = "' @SUM(A1)",
            ["-2"] = "'-2",
            ['+a,"b"\n=c'] = [["'+a,""b"" =c"]],
            ["a;=b"] = [["a;'=b"]],
        }) do
            local sweep = helpers.made_up({ 4 }, { -1, name }, math.abs, name)
            local csv = assert(gridwit.report({ files = sweep, csv = "-" })).csv
            assert.equal(
                ("%s,4.0,,4.0,4,4,,,1,1,0,4,-1\n%s,4.0,,4.0,4,4,,,1,1,0,4,%s\n"):format(cell, cell, cell),
                csv:match("\n(.*)")
            )
        end
    end)

    describe("of shards", function()
        local folder, paths
        setup(function()
            folder, paths = shell.scratch(), {}
            for index = 1, 3 do
                paths[index] = ("%s/%d.jsonl"):format(folder.path, index)
                helpers.sweep({ size = { 2, 3 }, samples = 3, shard = { index, 3 }, out = paths[index] })
            end
        end)
        teardown(function()
            local _ <close> = folder
        end)

        it("is the same in any order, with repeats, or with the files joined", function()
            local whole = assert(gridwit.report({ files = paths }))
            assert.same({ 6, {} }, { #whole.rows, whole.warnings })
            assert.equal(whole.text, gridwit.report({ file = { paths[3], paths[1], paths[2], paths[1] } }).text)
            local joined = folder.write("joined", table.concat(tables.map(paths, shell.read)))
            assert.equal(whole.text, gridwit.report({ files = joined }).text)
        end)

        it("names missing shards and samples, and torn files", function()
            local torn, unborn = folder.write("torn", shell.read(paths[3]):sub(1, -20)), folder.write("unborn", '{"for')
            local report = assert(gridwit.report({ files = { paths[1], torn, unborn } }))
            assert.same({ { 2 }, 3 }, { report.missing_shards, #report.missing_samples })
            assert.same({
                "missing shard 2/3",
                "shard 3/3 is missing 1 sample (size=3 fast sample 3); run it again to resume",
                torn .. " is cut short; its unfinished line was left out",
                unborn .. " is cut short; its unfinished line was left out",
            }, report.warnings)
        end)

        it("refuses other sweeps, newer formats and unsound lines", function()
            local text = shell.read(paths[2])
            for expected, edit in pairs({
                ["different sweeps.*seed"] = { '"seed":1,', '"seed":2,' },
                ["format 2.*upgrade"] = { '"format":1', '"format":2' },
                ["not a sweep file"] = { '"samples":3', '"samples":"3"' },
                ["damaged.*line 2"] = { '"wall_seconds":', '"wall_seconds":-' },
            }) do
                local other = folder.write("other", (text:gsub(edit[1], edit[2], 1)))
                local report, message, detail = gridwit.report({ files = { paths[1], other } })
                assert.same({ nil, "input" }, { report, detail.code })
                assert.matches(expected, message)
            end
        end)

        it("never writes over one", function()
            assert.error_matches(function()
                gridwit.report({ files = paths[2], csv = paths[1] })
            end, "will not be overwritten")
        end)
    end)
end)
