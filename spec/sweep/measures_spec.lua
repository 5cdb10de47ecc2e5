local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local function untimed(changes)
    return helpers.sweep(tables.overlay({ untimed = true, samples = 40 }, changes))
end

local function field(rows, name)
    return tables.map(rows, function(row)
        return row[name] or false
    end)
end

-- Tells the board of one sample from the others.
local function board_of(sample)
    local wanted = gridwit.puzzle("2048"):generate(untimed().rows[sample].generate)
    return function(board)
        return board == wanted
    end
end

describe("an untimed sweep", function()
    it("has the samples of a timed one, however it is split or resumed", function()
        local folder <close> = shell.scratch()
        local options = { size = { 2, 3 }, samples = 9, method = { "fast", "plain" } }
        local expected, rows = helpers.facts(helpers.sweep(options).rows), {}
        for index = 1, 2 do
            local part = untimed(tables.overlay(options, { shard = { index, 2 }, jobs = 3 })).rows
            table.move(part, 1, #part, #rows + 1, rows)
        end
        assert.same(expected, helpers.facts(rows))
        options.out = folder.path .. "/out"
        local whole = untimed(options).rows
        folder.write("out", folder.read("out"):sub(1, 3000))
        assert.same(whole, untimed(options).rows)
        assert.same(expected, helpers.facts_in(options.out))
        assert.matches("differs in: untimed", select(2, gridwit.sweep(helpers.options(options))))
    end)

    it("solves each sample once", function()
        local folder <close> = shell.scratch()
        local function tally()
            local file <close> = assert(io.open(folder.path .. "/calls", "a"))
            return file:write("x") and 1
        end
        local row = untimed({ method = tally, min_time = 1 }).rows[1]
        assert.equal(40, #folder.read("calls"))
        assert.same({ 0, 0, nil }, { row.wall_seconds, row.cpu_seconds, row.repeats })
    end)

    it("blames a hang or a crash on its own sample, and keeps the rest of the batch", function()
        local hangs, crashes = board_of(21), board_of(30)
        local function contender(board)
            return (hangs(board) and os.execute("sleep 100") or crashes(board) and os.execute("kill -ABRT $PPID")) or 1
        end
        local expected = field(untimed().rows, "status")
        expected[21], expected[30] = "stopped", "crashed"
        assert.same(expected, field(untimed({ method = contender, time_limit = 0.3 }).rows, "status"))
    end)
end)

describe("a measure", function()
    local measure = {
        corner = function(board)
            local corner = board:get(1, 1)
            board:set(1, 1, 1024)
            return corner
        end,
        even = function(board)
            return board:get(1, 1) == 2
        end,
        n = function(board, result, puzzle)
            return puzzle:check(board, result.solution).answer / 8
        end,
        nothing = function() end,
    }

    it("is stored in each row, timed or not, and cannot spoil the board for the next", function()
        local puzzle = gridwit.puzzle("2048")
        for _, sweep in ipairs({ untimed({ measure = measure }), helpers.sweep({ measure = measure }) }) do
            for _, row in ipairs(sweep.rows) do
                local corner = puzzle:generate(row.generate):get(1, 1)
                assert.same({ corner = corner, even = corner == 2, n = row.answer / 8 }, row.measures)
            end
        end
    end)

    it("is written as an object, whatever its name and value", function()
        local folder <close> = shell.scratch()
        for name, expected in pairs({ n = '"measures":{"n":[%d.]+}', nothing = '"measures":{}' }) do
            untimed({ samples = 1, measure = { [name] = measure[name] }, out = folder.path .. "/" .. name })
            assert.matches(expected, folder.read(name))
        end
    end)

    it("gets a result from every kind of contender, and from an unsolvable board", function()
        local rows = untimed({
            puzzle = "robot",
            size = 4,
            answer = -1,
            samples = 1,
            method = { "fast", load("return 7"), { command = { "echo", "8 9" } }, load("error('no')") },
            measure = {
                said = function(_, result)
                    return #(result.status .. tostring(result)) + (result.answer or 0) / 10
                end,
            },
        }).rows
        assert.same({ { said = 12 }, { said = 7.7 }, { said = 9.8 }, false }, field(rows, "measures"))
    end)

    it("draws random numbers that depend on the sample alone", function()
        local luck = { luck = load("return math.random()") }
        local whole, part = untimed({ measure = luck }).rows, untimed({ measure = luck, shard = "2/2" }).rows
        assert.same(whole[40], part[20])
        assert.not_same(whole[39].measures, whole[40].measures)
    end)

    it("that fails ends the sweep with its line and its sample, and loses no row", function()
        local is_chosen = board_of(25)
        for expected, body in pairs({
            [":3: attempt to index"] = "return result.none.field",
            [":1: bare"] = "error('bare', 0)",
            [":1: a measure must return a finite number, a boolean or nil, not 'many'"] = "return 'many'",
            [":1: .*not nan"] = "return 0 / 0",
            [":1: .*not inf"] = "return 1 / 0",
            [":1: the measure was ended by signal"] = "os.execute('kill -ABRT $PPID')",
            [":1: the measure ran past its limit of 1 s"] = "while true do end",
        }) do
            local folder <close> = shell.scratch()
            local source = "local is_chosen = ... return function(board, result)\nif is_chosen(board) then\n%s end end"
            local odd, out = load(source:format(body), "@mine.lua")(is_chosen), folder.path .. "/out"
            local _, problem = pcall(untimed, { measure = { odd = odd }, out = out, time_limit = 1 })
            assert.matches("^mine.lua" .. expected .. ".* %(in the measure 'odd', on seed=%d+ size=3%)$", problem)
            assert.equal(1 + 24, #helpers.lines(out))
        end
    end)

    it("that is edited makes another sweep, unless no row was written", function()
        local folder <close> = shell.scratch()
        for name, version in pairs({
            file = function(number)
                return folder.write("m.lua", ("Gain = %s return { m = function() return 1 + Gain end }"):format(number))
            end,
            captured = function(number)
                return { m = load("local gain = ... return function() return 1 + gain end")(number) }
            end,
        }) do
            local out = folder.path .. "/" .. name
            assert.is_false((pcall(untimed, { out = out, measure = version(nil) })))
            assert.equal(0, untimed({ out = out, measure = version(1) }).resumed)
            assert.equal(40, untimed({ out = out, measure = version(1) }).resumed)
            assert.error_matches(function()
                untimed({ out = out, measure = version(2) })
            end, "different sweep %(it differs in: measures%)")
            assert.equal(41, #helpers.lines(out))
        end
    end)

    it("must be a function, with a name of its own", function()
        for expected, given in pairs({
            ["options.measure must be a table"] = print,
            ["each key of options.measure must be"] = { print },
            ["the measure 'a' must be a function"] = { a = 1 },
            ["'answer', which names a built%-in metric"] = { answer = print },
            ["cannot read absent.lua"] = "absent.lua",
        }) do
            assert.error_matches(function()
                untimed({ measure = given })
            end, expected)
        end
    end)
end)

describe("presets", function()
    local function games(moves)
        return {
            { "still", max_moves = moves },
            { "triple", puzzle = "2048-triple", values = { 3 }, max_moves = 1 },
            { "usual" },
        }
    end

    it("set rules, generator options and the puzzle under one label", function()
        local folder <close> = shell.scratch()
        local options = { samples = 1, values = { 2 }, vary = { game = games(0) }, out = folder.path .. "/out" }
        local rows = untimed(options).rows
        assert.same({ 2, 9, 8 }, field(rows, "answer"))
        assert.same({ { game = "triple" }, { 3 } }, { rows[2].rules, rows[2].generate.values })
        local report = assert(gridwit.report({ files = options.out }))
        assert.same({ { "size", "game" }, {} }, { report.keys, report.warnings })
        assert.equal(3, untimed(options).resumed)
        assert.error_matches(function()
            untimed(tables.overlay(options, { vary = { game = games(1) } }))
        end, "different sweep")
    end)

    it("refuse a repeated label, a key that is varied, and an unknown one", function()
        for expected, vary in pairs({
            ["vary.game%[2%]%[1%] must be a label"] = { game = { { "a" }, { "a" } } },
            ["cannot set chain"] = { game = { { "a", chain = true } }, chain = { true } },
            ["'chains'"] = { game = { { "a", chains = true } } },
        }) do
            assert.error_matches(function()
                untimed({ vary = vary })
            end, expected)
        end
    end)
end)
