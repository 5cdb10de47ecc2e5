local files = require("gridwit.support.files")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local packages = require("spec.support.packages")
local shell = require("spec.support.shell")

local SMALL = { rows = { 1, 5 }, cols = { 1, 5 } }

describe("testset", function()
    it("writes a package, at the limits, that every known mistake fails", function()
        local folder <close> = shell.scratch()
        local rule = { limits = SMALL, max_moves = 4 }
        local puzzle = gridwit.puzzle("2048"):with(rule)
        local result = assert(gridwit.testset({ puzzle = "boj12100", rule = rule, out = folder.path }))
        local contents = packages.assert_sound(folder.path, puzzle)
        assert.same({ "1x1", "5x5" }, { result.secret[1].size, result.secret[#result.secret].size })
        assert.is_true(#result.mistakes > 3)
        for index, mistake in ipairs(games.of(puzzle).mistakes()) do
            local stem = "data/" .. result.mistakes[index].test
            assert.not_equal(contents[stem .. ".ans"], mistake.run(puzzle:parse(contents[stem .. ".in"])) .. "\n")
        end
        assert.equal(tostring(result) .. "\n", contents["mistakes.txt"])
        assert.equal(43, packages.validate(folder.path, puzzle:format(puzzle:generate({ size = 6 }))))
    end)

    it("is the same, byte for byte, in another process and folder", function()
        local folder <close> = shell.scratch()
        local function write(seed, out)
            local words =
                { "testset", "jump", "--rule", 'limits={"rows":[1,5],"cols":[1,5]}', "--seed", seed, "--out", out }
            assert.equal(0, shell.gridwit(words, { cwd = folder.path }).code)
            return packages.contents(folder.path .. "/" .. out)
        end
        local first = write(3, "a")
        assert.same(first, write(3, "b/c"))
        assert.not_equal(first["data/sample/01.in"], write(4, "d")["data/sample/01.in"])
    end)

    it("carries a puzzle made of closures into the validator, and keeps its name text", function()
        local folder <close> = shell.scratch()
        local puzzle
        local banned = { corner = 1 }
        puzzle = gridwit.puzzle("marbles"):with({
            name = 'a "b": \\input{c} #1\nd',
            limits = {
                rows = { 3, 6 },
                cols = { 3, 6 },
                check = function(board)
                    return board:get(2, 2) == banned.corner and puzzle.name .. " has red in the corner" or nil
                end,
            },
        })
        assert(gridwit.testset({ puzzle = puzzle, out = folder.path }))
        local contents = packages.assert_sound(folder.path, puzzle)
        assert.equal(42, packages.validate(folder.path, "3 5\n#####\n#BRO#\n#####\n"))
        assert.equal(43, packages.validate(folder.path, "3 5\n#####\n#RBO#\n#####\n"))
        assert.matches('\nname: "a \\"b\\": \\\\input{c} #1 d"\n', contents["problem.yaml"], 1, true)
        assert.matches("\\textbackslash{}input\\{c\\} \\#1 d}", contents["problem_statement/problem.en.tex"], 1, true)
    end)

    it("copies a puzzle's file, or freezes the puzzle if the file needs another", function()
        local folder <close> = shell.scratch()
        folder.write(
            "base.lua",
            'return require("gridwit").puzzle("marbles"):with({ max_cost = 4, limits = { rows = 5, cols = { 3, 5 } } })'
        )
        folder.write("derived.lua", 'return require("gridwit").puzzle("base.lua"):with({ max_cost = 3 })')
        for name, copied in pairs({ base = true, derived = false }) do
            assert.equal(0, shell.gridwit({ "testset", name .. ".lua", "--out", name }, { cwd = folder.path }).code)
            local root = folder.path .. "/" .. name
            assert.equal(copied, files.exists(root .. "/input_validators/validate/source.lua"))
            assert.equal(42, packages.validate(root, "5 3\n###\n#R#\n#B#\n#O#\n###\n"))
            assert.equal(43, packages.validate(root, "3 5\n#####\n#BRO#\n#####\n"))
        end
    end)

    it("carries the judge's limits, and its checker as an output validator", function()
        local folder <close> = shell.scratch()
        local function checker(output, _, result)
            return tonumber(output) == -tonumber(tostring(result)), "only the sign is free"
        end
        local rule = { max_cost = 3, limits = { rows = { 3, 6 }, cols = { 3, 6 } } }
        rule.judge = { seconds = 1.5, megabytes = 32, checker = checker }
        assert(gridwit.testset({ puzzle = "marbles", rule = rule, out = folder.path }))
        local contents = packages.contents(folder.path)
        assert.equal("timelimit = 1.5\n", contents["domjudge-problem.ini"])
        assert.matches("\nlimits:\n  memory: 32\nvalidation: custom\n$", contents["problem.yaml"])
        folder.write("a.in", "3 5\n#####\n#BRO#\n#####\n")
        for output, code in pairs({ ["-1\n"] = 42, ["1\n"] = 42, ["2\n"] = 43, [""] = 43 }) do
            local line = packages.preload .. " output_validators/check/run a.in a.ans ."
            local run = shell.run(line, { stdin = output, cwd = folder.path })
            assert.equal(code, run.code, run.stderr)
        end
        assert.equal("only the sign is free\n", shell.read(folder.path .. "/judgemessage.txt"))
    end)

    it("leaves a tolerance to the default validator, and passes over a Lua that is too old", function()
        local folder <close> = shell.scratch()
        local rule = { max_cost = 3, limits = { rows = { 3, 6 }, cols = { 3, 6 } }, judge = { tolerance = 1e-4 } }
        assert(gridwit.testset({ puzzle = "marbles", rule = rule, out = folder.path .. "/p" }))
        local metadata = shell.read(folder.path .. "/p/problem.yaml")
        assert.matches("\nvalidation: default\nvalidator_flags: float_tolerance 0.0001\n$", metadata)
        folder.write("lua", '#!/bin/sh\necho "usage: lua [options]" >&2; exit 1')
        local run = shell.run('chmod +x lua && PATH="$PWD" p/input_validators/validate/run', { cwd = folder.path })
        assert.equal(127, run.code)
        assert.matches("^this validator needs Lua 5%.%d ", run.stderr)
    end)

    it("can be run again after it was killed while writing", function()
        local folder <close> = shell.scratch()
        folder.write(
            "killer.lua",
            [[
            local files = require("gridwit.support.files")
            local write = files.write
            function files.write(path, ...)
                if path:find("secret/05") and os.remove("armed") then
                    os.execute("kill -9 $PPID")
                end
                return write(path, ...)
            end
            return require("gridwit").puzzle("2048"):with({ limits = { rows = 2, cols = 2 } })]]
        )
        files.make_folder(folder.path .. "/empty")
        for _, out in ipairs({ "new", "empty" }) do
            folder.write("armed", "")
            assert.not_equal(0, shell.gridwit({ "testset", "killer.lua", "--out", out }, { cwd = folder.path }).code)
            assert.is_false(files.exists(folder.path .. "/" .. out .. "/data"))
            assert.equal(0, shell.gridwit({ "testset", "killer.lua", "--out", out }, { cwd = folder.path }).code)
            assert.is_true(files.exists(folder.path .. "/" .. out .. "/problem.yaml"))
        end
    end)

    it("refuses a folder that holds a file, even a hidden one", function()
        local folder <close> = shell.scratch()
        folder.write(".mine", "kept")
        local result = shell.gridwit({ "testset", "2048", "--out", folder.path })
        assert.equal(2, result.code)
        assert.matches("already holds files", result.stderr)
        assert.same({ [".mine"] = "kept" }, packages.contents(folder.path))
    end)

    it("leaves nothing behind when it fails", function()
        local folder <close> = shell.scratch()
        local function fails(puzzle, pattern, time_limit)
            local result, message, detail =
                gridwit.testset({ puzzle = puzzle, out = folder.path .. "/a/b", time_limit = time_limit })
            assert.same({ nil, "unmet" }, { result, detail.code })
            assert.matches(pattern, message)
            assert.same({}, files.list(folder.path))
        end
        fails(gridwit.puzzle("2048"):with({ limits = { rows = 1, cols = 1 } }), "only 10 different inputs")
        fails(gridwit.puzzle("2048-hard"), "could not be solved", 0)
        local file <close> = io.tmpfile()
        local function needs_a_file()
            file:seek()
        end
        fails(
            gridwit.puzzle("marbles"):with({ limits = { rows = 5, cols = 5, check = needs_a_file } }),
            "cannot be carried"
        )
    end)
end)
