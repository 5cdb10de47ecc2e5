local gridwit = require("gridwit")
local json = require("gridwit.support.json")
local lfs = require("lfs")
local lua_source = require("gridwit.tools.levels.lua_source")
local shell = require("spec.support.shell")

local domino, robot = gridwit.puzzle("domino"), gridwit.puzzle("robot")

local function loaded(source)
    return assert(load(source, "export", "t", {}))()
end

describe("gridwit.levels", function()
    it("makes distinct levels that their own options remake and their solutions solve", function()
        for _, name in ipairs({ "2048", "jump", "domino", "robot", "marbles" }) do
            local puzzle, seen = gridwit.puzzle(name), {}
            local pack = assert(gridwit.levels({ puzzle = puzzle, count = 4, seed = 9, size = 6 }))
            assert.equal(4, #pack.levels)
            assert.equal(puzzle:generate({ seed = 9, size = 6 }), pack.levels[1].instance)
            for _, level in ipairs(pack.levels) do
                assert.equal(level.instance, puzzle:generate(level.generate))
                assert.equal(tostring(puzzle:solve(level.instance)), level.output)
                if level.status == "solved" then
                    assert.equal(level.answer, puzzle:check(level.instance, level.solution).answer)
                end
                assert.is_nil(seen[puzzle:format(level.instance)])
                seen[puzzle:format(level.instance)] = true
            end
        end
    end)

    it("keeps the meaning of its seeds", function()
        local levels = gridwit.levels({ puzzle = domino, count = 3 }).levels
        assert.same({ generator = 1, seed = 1 }, levels[1].generate)
        assert.same({ 1550765092, 14493310 }, { levels[2].generate.seed, levels[3].generate.seed })
    end)

    it("makes `count` levels for each of `answers`, and reports its progress", function()
        local answers, calls = {}, {}
        local pack = gridwit.levels({
            puzzle = domino,
            size = 20,
            count = 2,
            answers = { 3, { 9, 9 }, 12 },
            progress = function(done, total)
                calls[done] = total
            end,
        })
        for index, level in ipairs(pack.levels) do
            answers[index] = level.answer
        end
        assert.same({ 3, 3, 9, 9, 12, 12 }, answers)
        assert.same({ 6, 6, 6, 6, 6, 6 }, calls)
    end)

    it("finds every instance that there is, and says when there are no more", function()
        assert.equal(40, #gridwit.levels({ puzzle = domino, size = 1, count = 40 }).levels)
        local pack, message, detail = gridwit.levels({ puzzle = domino, size = 1, count = 41 })
        assert.is_nil(pack)
        assert.matches("level 41 of 41: .*only 40 could be made", message)
        assert.equal("unmet", detail.code)
    end)

    it("stops at its time limit", function()
        local _, message, detail = gridwit.levels({ puzzle = domino, time_limit = 0 })
        assert.matches("time limit of 0 s", message)
        assert.equal("unmet", detail.code)
    end)

    it("raises on misuse", function()
        for message, options in pairs({
            ["options.puzzle is required"] = {},
            ["options.count must be"] = { puzzle = domino, count = 0 },
            ["not both"] = { puzzle = domino, answer = 1, answers = { 2 } },
            ["options.format must be one of"] = { puzzle = domino, format = "xml" },
        }) do
            assert.error_matches(function()
                gridwit.levels(options)
            end, message, 1, true)
        end
    end)

    it("exports JSON and Lua that hold the same pack", function()
        local puzzle = gridwit.puzzle("2048-fibonacci"):with({ name = 'a "name"\n]] os.exit()', max_moves = 2 })
        local options = { puzzle = puzzle, count = 2, size = { 2, 3 }, values = { 1, 2 }, weights = { 0.25, 3 } }
        options.format = "json"
        local pack = gridwit.levels(options)
        options.format = "lua"
        local stored = loaded(gridwit.levels(options).text)
        assert.same(stored, json.decode(pack.text))
        assert.same({ 1, puzzle.name, "function" }, { stored.format, stored.puzzle, stored.rules.merge })
        assert.same(pack.levels[2].solution, stored.levels[2].solution)
        assert.same(puzzle:generate(stored.levels[2].generate):totable(), stored.levels[2].instance)
    end)

    it("exports a user's own rule keys, whatever they hold", function()
        local puzzle = gridwit.define({
            name = "still",
            text = { header = "size" },
            rules = { prices = { 5, [3] = 7, floor = -math.huge, map = gridwit.board(1, 1) } },
            start = function()
                return 0
            end,
            moves = function() end,
            goal = function()
                return true
            end,
        })
        local expected = { ["1"] = 5, ["3"] = 7, floor = "-inf", map = "userdata" }
        assert.same(expected, loaded(gridwit.levels({ puzzle = puzzle, format = "lua" }).text).rules.prices)
        assert.same(expected, json.decode(gridwit.levels({ puzzle = puzzle, format = "json" }).text).rules.prices)
    end)

    it("stores an open range so that it can be used again", function()
        local options = { puzzle = domino, size = 10, answer = { 2, math.huge }, format = "lua" }
        local level = loaded(gridwit.levels(options).text).levels[1]
        assert.same(domino:generate(level.generate):totable(), level.instance)
        options.format = "json"
        assert.matches('"answer":[2,"inf"]', gridwit.levels(options).text, 1, true)
    end)
end)

describe("a Lua export", function()
    local every_byte = ""
    for byte = 0, 255 do
        every_byte = every_byte .. string.char(byte) .. "7"
    end

    it("keeps any text, key and float, in printable ASCII", function()
        local value = { [every_byte] = every_byte, ["end"] = 0.1, ["goto"] = { 1 / 3, 1e300, math.huge }, empty = {} }
        local source = lua_source(value, {})
        assert.same(value, loaded(source))
        assert.is_nil(source:find("[^\n -~]"))
    end)

    it("writes as text the integers that a double cannot hold", function()
        local source = lua_source({ 1 << 53, (1 << 53) + 1, math.mininteger }, {})
        assert.same({ 1 << 53, "9007199254740993", "-9223372036854775808" }, loaded(source))
    end)

    it("loads alike on Lua 5.1", function()
        if shell.run("command -v lua5.1").code ~= 0 then
            return pending("lua5.1 is not installed")
        end
        local folder <close> = shell.scratch()
        folder.write("pack.lua", lua_source({ text = every_byte, seed = math.maxinteger, most = math.huge }, {}))
        local script = 'local pack = dofile("pack.lua") io.write(pack.text, pack.seed, pack.most)'
        local run = shell.run("lua5.1 -e " .. shell.quote(script), { cwd = folder.path })
        assert.equal(every_byte .. "9223372036854775807inf", run.stdout)
    end)

    it("splits lists that would give one function too many constants", function()
        local rows = {}
        for index = 1, 45000 do
            rows[index] = { index }
        end
        local source = lua_source({ levels = { { instance = rows } } }, {})
        assert.equal(3, select(2, source:gsub("function%(%) return", "")))
        local instance = loaded(source).levels[1].instance
        assert.same({ 45000, 20001, 45000 }, { #instance, instance[20001][1], instance[45000][1] })
    end)
end)

describe("gridwit gen", function()
    local function gen(...)
        return shell.gridwit({ "gen", ... })
    end

    it("prints just what generate makes", function()
        local jump = gridwit.puzzle("jump")
        local options = { seed = -4, size = { 3, 7 }, values = { 1, 2, 3, gridwit.HOLE }, weights = { 1, 2, 3, 0.5 } }
        local run = gen("jump", "--seed=-4", "--size", "3x7", "--values", "1..3,h", "--weights", "1,2,3,0.5")
        assert.same({ code = 0, stdout = jump:format(jump:generate(options)), stderr = "" }, run)
    end)

    it("writes a folder that can grow, and never replaces other content", function()
        local folder <close> = shell.scratch()
        local function into_folder(seed, count)
            return gen("robot", "--seed", seed, "--size", 6, "--count", count, "--out", folder.path .. "/new/pack")
        end
        assert.equal(0, into_folder(1, 2).code)
        assert.equal(0, into_folder(1, 3).code)
        local third = assert(robot:parse(folder.read("new/pack/003.in")))
        assert.equal(tostring(robot:solve(third)) .. "\n", folder.read("new/pack/003.out"))
        local entry = json.decode(folder.read("new/pack/index.jsonl"):match("([^\n]*)\n$"))
        assert.equal("003.in", entry.file)
        assert.equal(third, robot:generate(entry.generate))
        assert.equal(0, into_folder(1, 2).code)
        assert.matches("003.in", folder.read("new/pack/index.jsonl"))

        folder.write("new/pack/005.out", "mine")
        local refused = into_folder(1, 5)
        assert.equal(2, refused.code)
        assert.matches("005.out holds something else", refused.stderr)
        assert.equal("mine", folder.read("new/pack/005.out"))
        assert.is_nil(lfs.attributes(folder.path .. "/new/pack/004.in"))
        assert.equal(2, into_folder(2, 1).code)
    end)

    it("exits 3 with the closest answer when a request is not met", function()
        local run = gen("domino", "--size", 1, "--answer", "5..")
        assert.equal(3, run.code)
        assert.equal("", run.stdout)
        assert.matches("closest was 0", run.stderr)
    end)

    it("refuses bad flags", function()
        for message, words in pairs({
            ["--size takes N or RxC"] = { "--size", "3x" },
            ["--answer takes"] = { "--answer", "9..3" },
            ["--values takes"] = { "--values", "1,two" },
            ["--weights takes"] = { "--values", "1", "--weights", "x" },
            ["several levels need --out"] = { "--count", "2" },
        }) do
            local run = gen("domino", table.unpack(words))
            assert.equal(2, run.code)
            assert.matches(message, run.stderr, 1, true)
        end
    end)
end)
