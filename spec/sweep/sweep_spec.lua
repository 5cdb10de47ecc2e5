local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local function field(rows, name)
    return tables.map(rows, function(row)
        return row[name] or false
    end)
end

describe("a sweep", function()
    it("has a row for every combination, and each row remakes its instance", function()
        local sweep = helpers.sweep({
            size = { 3, { 2, 4 } },
            vary = { max_moves = { 1, math.huge }, weights = { { 1 / 3, 1, 1 }, { 5, 1, 1 } } },
            values = { 0, 2, 4 },
            method = { "fast", "plain" },
            jobs = 2,
        })
        assert.equal(16, #tables.keys(tables.positions(helpers.facts(sweep.rows))))
        for _, row in ipairs(sweep.rows) do
            local depth = row.rules.max_moves == "inf" and math.huge or row.rules.max_moves
            local puzzle = gridwit.puzzle("2048"):with({ max_moves = depth })
            local result = puzzle:solve(assert(puzzle:generate(row.generate)), { method = row.contender })
            assert.same({ "solved", result.answer, result.stats.states }, { row.status, row.answer, row.states })
            assert.equal(1, row.generate.generator)
            assert.is_true(row.wall_seconds > 0 and row.cpu_seconds >= 0)
        end
        assert.same({}, sweep.disagreements)
    end)

    it("seeds an instance by the seed and the sample alone, within 14 digits", function()
        local rows = helpers.sweep({ seed = math.maxinteger, samples = 2, vary = { max_moves = { 1, 2 } } }).rows
        local other = helpers.sweep({ seed = math.maxinteger, samples = 2, size = 4, method = "plain" })
        assert.equal(rows[1].generate.seed, rows[2].generate.seed)
        assert.equal(rows[3].generate.seed, other.rows[2].generate.seed)
        assert.not_equal(rows[1].generate.seed, rows[3].generate.seed)
        assert.is_true(rows[1].generate.seed < 1e14)
        assert.equal("9223372036854775807", other.header.sweep.seed)
    end)

    it("gives the same rows however it is split", function()
        local options = { size = { 2, 3 }, samples = 2, method = { "fast", "plain" } }
        local rows = {}
        for index = 1, 3 do
            local part = helpers.sweep(tables.overlay(options, { shard = index .. "/3" })).rows
            assert.equal(index == 1 and 4 or 2, #part)
            table.move(part, 1, #part, #rows + 1, rows)
        end
        assert.same(helpers.facts(helpers.sweep(options).rows), helpers.facts(rows))
    end)

    it("varies functions, tables, false and the default", function()
        local function never() end
        local rows = helpers.sweep({
            puzzle = gridwit.puzzle("2048"):with({ max_moves = 1 }),
            values = { 2 },
            vary = { merge = { never, gridwit.DEFAULT }, directions = { { "left" } }, chain = false },
        }).rows
        assert.same({ merge = "function 1", directions = { "left" }, chain = false }, rows[1].rules)
        assert.equal("default", rows[2].rules.merge)
        assert.same({ 2, 4 }, field(rows, "answer"))
    end)

    it("orders instances by their answers", function()
        local rows = helpers.sweep({ puzzle = "robot", size = 6, vary = { answer = { 9, { 10, math.huge } } } }).rows
        assert.same({ 9, 9 }, { rows[1].generate.answer, rows[1].answer })
        assert.is_true(rows[2].answer >= 10)
        assert.equal(8, helpers.sweep({ answer = 8 }).rows[1].answer)
    end)

    it("runs each kind of puzzle at its own default size", function()
        for _, name in ipairs({ "jump", "domino", "robot", "sliding" }) do
            local row = assert(gridwit.sweep({ puzzle = name, samples = 1, min_time = 0 })).rows[1]
            local puzzle = gridwit.puzzle(name)
            assert.is_not_nil(row.generate.size)
            assert.equal(tostring(puzzle:solve(puzzle:generate(row.generate))):gsub("\n", " "), row.output)
        end
    end)

    it("warms a quick solve up and repeats it, each time on a fresh board", function()
        local function spoil(board)
            local corner = board:get(1, 1)
            board:set(1, 1, 4)
            return assert(corner == 2 and corner)
        end
        local row = helpers.sweep({ values = { 2 }, method = spoil, min_time = 0.04 }).rows[1]
        assert.same({ "solved", 2 }, { row.status, row.answer })
        assert.is_true(row.repeats > 1)
    end)

    it("reports its progress", function()
        local calls = {}
        helpers.sweep({
            samples = 2,
            progress = function(done, total, row)
                calls[#calls + 1] = { done, total, row and row.sample }
            end,
        })
        assert.same({ { 0, 2 }, { 1, 2, 1 }, { 2, 2, 2 } }, calls)
    end)

    it("compares whole outputs where it has them, and otherwise answers", function()
        local function contenders(tiles_off)
            return {
                "fast",
                score = function(blocks, puzzle)
                    return puzzle:solve(blocks).answer
                end,
                text = function(blocks, puzzle)
                    local result = puzzle:solve(blocks)
                    return ("%d\r\n %d\n"):format(result.answer, result.tiles + tiles_off)
                end,
                whole = function(blocks, puzzle)
                    return puzzle:solve(blocks)
                end,
            }
        end
        assert.same({}, helpers.sweep({ puzzle = "domino", size = 30, method = contenders(0) }).disagreements)
        local found = helpers.sweep({ puzzle = "domino", size = 30, method = contenders(1) }).disagreements
        assert.equal(1, #found)
        assert.equal(found[1].answers.fast, found[1].answers.whole)
        assert.not_equal(found[1].answers.fast, found[1].answers.text)
    end)

    it("takes an outside program as a contender", function()
        local sweep = helpers.sweep({
            values = { 2 },
            rule = { max_moves = 0 },
            method = { "fast", broken = { command = { "sh", "-c", "echo oops >&2; exit 3" } } },
            command = { "sh", "-c", "read size; echo $size" },
        })
        assert.same({ "solved", "crashed", "solved" }, field(sweep.rows, "status"))
        assert.matches("code 3: oops", sweep.rows[2].message)
        assert.same({ fast = "2", ["sh -c read size; echo $size"] = "3" }, sweep.disagreements[1].answers)
    end)

    it("makes a row of each sample that is past its limit", function()
        local rows = helpers.sweep({
            size = 20,
            rule = { max_moves = 14 },
            time_limit = 0.02,
            method = {
                "plain",
                function()
                    os.execute("sleep 100")
                end,
                { command = { "sleep", "100" } },
            },
            jobs = 3,
        }).rows
        for _, row in ipairs(rows) do
            assert.same({ "stopped", "time" }, { row.status, row.reason })
            assert.is_nil(row.answer)
        end
    end)

    it("makes a row of each error and crash, and goes on", function()
        local rows = helpers.sweep({
            method = {
                function()
                    error("bad\n\255", 0)
                end,
                function()
                    return 1.5
                end,
                function()
                    os.exit(0, true)
                end,
                function()
                    os.execute("kill -KILL $PPID")
                end,
                function()
                    coroutine.yield()
                end,
                "fast",
            },
        }).rows
        assert.same({ "error", "error", "error", "crashed", "error", "solved" }, field(rows, "status"))
        assert.same({ "lua", "lua-2", "lua-3", "lua-4", "lua-5", "fast" }, field(rows, "contender"))
        assert.equal("bad ?", rows[1].message)
        assert.matches("signal 9", rows[4].message)
    end)

    it("passes on an error in the puzzle's own rules", function()
        local broken = gridwit.puzzle("2048"):with({
            merge = function()
                error("boom")
            end,
        })
        assert.error_matches(function()
            gridwit.sweep({ puzzle = broken, size = 4, samples = 1 })
        end, "boom")
    end)

    it("stores only UTF-8", function()
        assert.equal("a?", helpers.sweep({ method = { ["a\255"] = "fast" }, samples = 1 }).rows[1].contender)
        assert.equal('["a?"]', require("gridwit.support.json").encode({ "a\255" }))
    end)

    it("makes a row of an instance that cannot be made, or not in time", function()
        local puzzle = gridwit.define({
            name = "unmakeable",
            start = function()
                return 0
            end,
            moves = function() end,
            goal = function() end,
            generate = function()
                os.execute("sleep 100")
            end,
        })
        local late = helpers.sweep({ puzzle = puzzle, generate_limit = 0.02 }).rows[1]
        assert.same({ "unmet", "the generator ran past its limit of 0.02 s" }, { late.status, late.message })
        assert.equal("unmet", helpers.sweep({ values = { 3 } }).rows[1].status)
    end)

    it("refuses bad options before it makes its file", function()
        local folder <close> = shell.scratch()
        local out = folder.path .. "/out.jsonl"
        for message, changes in pairs({
            ["unknown key 'sizes'"] = { sizes = 3 },
            ["unknown key 'depth' in vary.*max_moves"] = { vary = { depth = { 1 } } },
            ["max_moves must be"] = { vary = { max_moves = { 1, -1 } } },
            ["size is both given and varied"] = { vary = { size = { 4 } } },
            ["size%[2%] must be"] = { size = { 3, 0 } },
            ["size must have at least 1"] = { size = {} },
            ["style must be one of"] = { style = "nope" },
            ["shard must be I/N"] = { shard = "0/2" },
            ["method%[2%] must be fast, plain"] = { method = { "fast", "quick" } },
            ["cannot open .*absent.lua"] = { puzzle = folder.path .. "/absent.lua" },
            ["samples must be"] = { samples = 0 },
        }) do
            assert.error_matches(function()
                helpers.sweep(tables.overlay(changes, { out = out }))
            end, message)
        end
        for _, case in ipairs({
            { "limit", { size = 65 } },
            { "limit", { samples = math.maxinteger } },
            { "input", { method = folder.write("no.lua", "return 1") } },
        }) do
            assert.equal(
                case[1],
                select(3, gridwit.sweep(helpers.options(tables.overlay(case[2], { out = out })))).code
            )
        end
        assert.is_nil(io.open(out))
    end)

    it("fails if a program cannot start, before it makes its file", function()
        local folder <close> = shell.scratch()
        local out = folder.path .. "/out.jsonl"
        local _, message = gridwit.sweep(helpers.options({ command = { "./no-such-program" }, out = out }))
        assert.matches("cannot start", message)
        assert.is_nil(io.open(out))
    end)
end)
