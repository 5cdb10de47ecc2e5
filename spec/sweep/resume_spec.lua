local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local FIXTURE = "spec/sweep/format-1.jsonl"

local function assert_refused(changes, expected)
    local before = shell.read(changes.out)
    local sweep, message, detail = gridwit.sweep(helpers.options(changes))
    assert.is_nil(sweep)
    assert.matches(expected, message)
    assert.equal("input", detail.code)
    assert.equal(before, shell.read(changes.out))
end

describe("a sweep's file", function()
    it("has a header, and the promised fields in each row", function()
        local folder <close> = shell.scratch()
        helpers.sweep({ out = folder.path .. "/out", values = { 3 } })
        local header = helpers.lines(folder.path .. "/out")[1]
        assert.same({ 1, gridwit.VERSION }, { header.format, header.version })
        assert.equal(shell.run("uname -srm").stdout, header.kernel .. "\n")
        assert.matches("%a", header.cpu)
        local row = '\n{"rules":{},"generate":%b{},"contender":"fast","sample":1,"status":"unmet","answer":null,'
        assert.matches(row .. '"wall_seconds":0,"cpu_seconds":0', folder.read("out"))
    end)

    it("resumes from any cut, keeping every whole row and repeating none", function()
        local folder <close> = shell.scratch()
        local options = { size = { 2, 3 }, out = folder.path .. "/out" }
        local expected, whole = helpers.facts(helpers.sweep(options).rows), folder.read("out")
        local first, second = whole:match("()\n.-()\n")
        local cuts = { [0] = 0, [5] = 0, [first - 9] = 0, [first - 1] = 0, [first] = 0, [second - 2] = 0 }
        for cut, kept in pairs(tables.overlay(cuts, { [second - 1] = 1, [second + 7] = 1, [#whole] = 2 })) do
            folder.write("out", whole:sub(1, cut))
            assert.equal(kept, helpers.sweep(tables.overlay(options, { jobs = 1 + cut % 2 })).resumed)
            assert.same(expected, helpers.facts_in(options.out))
            assert.is_true(kept == 0 or folder.read("out"):sub(1, second) == whole:sub(1, second))
        end
    end)

    it("is refused, untouched, by any other sweep", function()
        local folder <close> = shell.scratch()
        local out = folder.path .. "/out"
        helpers.sweep({ out = out })
        folder.write("out", folder.read("out") .. '{"rules":')
        for difference, changes in pairs({
            puzzle = { puzzle = "2048-hard" },
            rules = { rule = { max_moves = 2 } },
            sizes = { size = 4 },
            ["varied values"] = { vary = { max_moves = 5 } },
            ["generator options"] = { values = { 2 } },
            contenders = { method = "plain" },
            samples = { samples = 2 },
            seed = { seed = 2 },
            time_limit = { time_limit = 1 },
            shard = { shard = { 1, 2 } },
        }) do
            assert_refused(tables.overlay(changes, { out = out }), "different sweep.*" .. difference)
        end
        assert.equal(1, helpers.sweep({ out = out, puzzle = "boj12100", rule = { max_moves = 5 } }).resumed)
    end)

    it("notices an edit to a variant, a definition or a contender", function()
        local folder <close> = shell.scratch()
        local function defined(cost)
            local function start()
                return 0
            end
            local function moves(_, emit)
                emit(1, "go", cost)
            end
            return gridwit.define({ name = "mine", start = start, moves = moves, goal = function() end })
        end
        for name, version in pairs({
            file = function(number)
                local source =
                    "Gain = %d; return require('gridwit').puzzle('2048'):with({ merge = function() return Gain end })"
                return {
                    puzzle = folder.write(
                        "mine.lua",
                        ("local _ENV = { require = require }; " .. source):format(number)
                    ),
                }
            end,
            captured = function(number)
                local function merge()
                    return number
                end
                return { vary = { merge = merge } }
            end,
            definition = function(number)
                return { puzzle = defined(number) }
            end,
            contender = function(number)
                return { method = load("return " .. number) }
            end,
        }) do
            local out = { out = folder.path .. "/" .. name }
            helpers.sweep(tables.overlay(version(1), out))
            assert.equal(1, helpers.sweep(tables.overlay(version(1), out)).resumed)
            assert_refused(tables.overlay(version(2), out), "different sweep")
        end
    end)

    it("is not confused with a foreign, newer or damaged file", function()
        local folder <close> = shell.scratch()
        for _, content in ipairs({ "notes", "\n", '{"a":1}', '{"a":', '{"a":1}\n{"b', "\0\0\0" }) do
            assert_refused({ out = folder.write("out", content) }, "not a sweep file")
        end
        assert_refused({ out = folder.write("out", '{"format":1}\n') }, "different sweep")
        assert_refused({ out = folder.write("out", '{"format":2}\n') }, "format 2")
        helpers.sweep({ out = folder.write("out", "") })
        assert_refused(
            { out = folder.write("out", (folder.read("out"):gsub("\n", "\nnoise\n", 1))) },
            "damaged.*line 2"
        )
    end)

    it("resumes as Windows saves it, and is not taken for a torn line if it has lost its line feeds", function()
        local folder <close> = shell.scratch()
        local options = { samples = 2, out = folder.path .. "/out" }
        local expected = helpers.facts(helpers.sweep(options).rows)
        local whole = folder.read("out")
        folder.write("out", "\u{FEFF}" .. whole:sub(1, -9):gsub("\n", "\r\n"))
        assert.equal(1, helpers.sweep(options).resumed)
        assert.same(expected, helpers.facts(gridwit.report({ files = options.out }).rows))
        folder.write("out", (whole:gsub("\n", "\r")))
        assert_refused(options, "carriage return")
    end)

    it("is locked against a second sweep, even after the first has read it", function()
        local folder <close> = shell.scratch()
        local out, refusal = folder.path .. "/out", nil
        helpers.sweep({
            out = out,
            progress = function(done)
                shell.read(out)
                refusal = refusal or done == 0 and select(2, gridwit.sweep(helpers.options({ out = out })))
            end,
        })
        assert.matches("another sweep is writing", refusal)
        assert.equal(2, #helpers.lines(out))
    end)

    it("says when the disk is full, keeps whole lines, and resumes", function()
        local folder <close> = shell.scratch()
        local line = shell.gridwit_line .. " sweep 2048 --size 3 --samples 6 --min-time 1e-9 --out out"
        local cramped = shell.run("trap '' XFSZ; ulimit -f 2; " .. line, { cwd = folder.path })
        assert.equal(3, cramped.code)
        assert.matches("cannot write out: .*the same command resumes", cramped.stderr)
        local kept = #helpers.lines(folder.path .. "/out") - 1
        assert.matches(
            ("6 samples, %d of them from before"):format(kept),
            shell.run(line, { cwd = folder.path }).stderr
        )
        assert.equal(7, #helpers.lines(folder.path .. "/out"))
    end)

    it("of format 1 still reports, remakes its instances, and resumes", function()
        local folder <close> = shell.scratch()
        local options = {
            size = { 3, { 2, 5 } },
            vary = { max_moves = { 2, math.huge } },
            method = { "fast", "plain" },
            seed = 7,
            min_time = 0.01,
        }
        local report = assert(gridwit.report({ files = FIXTURE }))
        assert.same({ 8, 0 }, { #report.points, #report.warnings })
        assert.equal(32, gridwit.report({ files = FIXTURE, metric = "answer" }).points[8].answer.mean)
        options.out = folder.write("old", (shell.read(FIXTURE):gsub("[^\n]*\n$", ""):gsub('"cpu":"', "%0old ")))
        assert.equal(7, helpers.sweep(options).resumed)
        assert.same(helpers.facts_in(FIXTURE), helpers.facts_in(options.out))
        assert.matches("different machines", assert(gridwit.report({ files = options.out })).warnings[1])
        for _, row in ipairs(report.rows) do
            local puzzle = gridwit.puzzle("2048"):with({ max_moves = tonumber(row.rules.max_moves) or math.huge })
            assert.equal(row.answer, puzzle:solve(puzzle:generate(row.generate)).answer)
        end
    end)
end)
