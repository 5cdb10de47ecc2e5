local json = require("gridwit.support.json")
local shell = require("spec.support.shell")

local SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n"
local ENDLESS_WORK = "2048 --rule max_moves=40 --method plain"

local function assert_fails(code, pattern, ran)
    assert.equal(code, ran.code, ran.stderr)
    assert.matches(pattern, ran.stderr)
    assert.not_matches("traceback", ran.stderr)
end

local function big_board()
    local puzzle = require("gridwit").puzzle("2048")
    return puzzle:format(puzzle:generate({ size = 20 }))
end

describe("the gridwit command", function()
    it("has a version, and help with examples for every command", function()
        assert.equal("gridwit 0.2.0\n", shell.gridwit({ "--version" }).stdout)
        local count = 0
        for name in shell.gridwit({ "--help" }).stdout:match("Commands:(.-)\n\n"):gmatch("\n   (%l+)") do
            local ran = shell.gridwit({ name, "--help" })
            assert.equal(0, ran.code)
            assert.matches("Examples:.*gridwit " .. name, ran.stdout)
            count = count + 1
        end
        assert.equal(13, count)
    end)

    it("lists puzzles, aliases, keys, styles and experiments", function()
        assert.matches("boj19235.*gravity.*maze.*benchmark", shell.gridwit({ "list" }).stdout)
        assert.matches("max_moves +10 ", shell.gridwit({ "list", "boj12094" }).stdout)
    end)

    it("takes a negative number as a flag's value", function()
        local ran = shell.gridwit({ "gen", "jump", "--seed", "-3", "--size", "4", "--values", "-2,1" })
        assert.equal(0, ran.code, ran.stderr)
        assert.same(ran, shell.gridwit({ "gen", "jump", "--seed=-3", "--size", "4", "--values", "H,1" }))
    end)

    it("exits with 2 for a bad path, and with 3 for a write that fails midway", function()
        for _, line in ipairs({ "explain 2048 --html ", "sweep 2048 --samples 1 --out " }) do
            for path, code in pairs({ ["/dev/null/file"] = 2, ["/dev/full"] = 3 }) do
                assert_fails(
                    code,
                    "cannot write",
                    shell.run(shell.gridwit_line .. " " .. line .. path, { stdin = SAMPLE })
                )
            end
        end
    end)

    it("solves stdin, under rules from the command line", function()
        assert.same({ code = 0, stdout = "16\n", stderr = "" }, shell.gridwit({ "solve", "2048" }, { stdin = SAMPLE }))
        local words =
            { "solve", "2048", "--rule", "max_moves=inf", "--rule", 'directions=["left"]', "--rule", "goal=score" }
        assert.equal("28\n", shell.gridwit(words, { stdin = SAMPLE }).stdout)
    end)

    it("keeps the other files' answers, in order, when one is bad", function()
        local folder <close> = shell.scratch()
        local good, bad = folder.write("good", SAMPLE), folder.write("bad", "2\n2 2\n2 x\n")
        for _, threads in ipairs({ 1, 2 }) do
            local ran = shell.gridwit({ "solve", "2048", good, bad, folder.path, good, "--threads", threads })
            assert.equal("16\n16\n", ran.stdout)
            assert_fails(2, "bad: line 3, column 3.*is a folder", ran)
        end
        local lines = shell.gridwit({ "solve", "2048", "--json", bad, good }).stdout:gmatch("[^\n]+")
        local first, second = json.decode(lines()), json.decode(lines())
        assert.same({ "invalid", 3, "solved", 16 }, { first.status, first.line, second.status, second.answer })
        assert.equal(1, #second.solution)
    end)

    it("prints a solution of any length as JSON", function()
        for _, cols in ipairs({ 2, 3, 4098, 4099, 9000 }) do
            local text = ("1 %d\n%s\n"):format(cols, ("0 "):rep(cols))
            local record = json.decode(shell.gridwit({ "solve", "robot", "--json" }, { stdin = text }).stdout)
            assert.same({ cols - 2, cols - 2 }, { record.answer, #record.solution })
        end
    end)

    it("says that it stopped, and exits 3", function()
        local ran =
            shell.run(shell.gridwit_line .. " solve --time-limit 0.05 " .. ENDLESS_WORK, { stdin = big_board() })
        assert.equal("stopped\n", ran.stdout)
        assert_fails(3, "out of time", ran)
    end)

    it("exits 2 on a user's mistake, with no traceback", function()
        local folder <close> = shell.scratch()
        local variant = 'return require("gridwit").puzzle("2048"):with({\nmerge = function(a) return a.b end })'
        for pattern, words in pairs({
            ["unknown command 'slove'"] = { "slove" },
            ["missing argument 'puzzle'"] = { "solve" },
            ["unknown puzzle 'go';"] = { "solve", "go" },
            ["did you mean boj1103"] = { "solve", "baekjoon-1103" },
            ["unknown rule key 'moves'"] = { "solve", "2048", "--rule", "moves=3" },
            ["max_moves must be"] = { "solve", "2048", "--rule", "max_moves=many" },
            ["not valid JSON"] = { "solve", "2048", "--rule", "directions=[up" },
            ["KEY=VALUE"] = { "solve", "2048", "--rule", "chain" },
            ["%-%-threads takes an integer"] = { "solve", "2048", "--threads", "0" },
            ["variant.lua:2:"] = { "solve", folder.write("variant.lua", variant) },
            ["script.lua:1: no"] = { "run", folder.write("script.lua", "error('no')") },
            ["no file or experiment"] = { "run", "nothing" },
        }) do
            assert_fails(2, pattern, shell.gridwit(words, { stdin = SAMPLE }))
        end
    end)

    it("validates strictly, and exits 1 on illegal input", function()
        assert.equal(0, shell.gridwit({ "validate", "2048" }, { stdin = SAMPLE }).code)
        assert_fails(1, "line 2, column 1", shell.gridwit({ "validate", "2048" }, { stdin = "1\n2048\n" }))
    end)

    it("hands a script its arguments untouched", function()
        local folder <close> = shell.scratch()
        local script = folder.write("echo.lua", "print(require('gridwit').WALL, #arg, arg[1], ...)")
        assert.equal("-1\t2\t--help\t--help\ta b\n", shell.gridwit({ "run", script, "--help", "a b" }).stdout)
    end)

    it("refuses a nonsense value of any flag without a traceback", function()
        local folder <close> = shell.scratch()
        local takes_any_word = { ["--out"] = true, ["--html"] = true }
        local needs = { sweep = { "--out", "a.jsonl" }, testset = { "--out", "a" }, stress = { "--", "true" } }
        local count = 0
        for _, name in ipairs({ "solve", "explain", "stress", "testset", "gen", "sweep" }) do
            for flag in shell.gridwit({ name, "--help" }).stdout:gmatch("\n   (%-%-[%l-]+) %u") do
                if not takes_any_word[flag] then
                    local words = { name, "2048", flag, "0..?", table.unpack(needs[name] or {}) }
                    assert_fails(2, "0%.%.%?", shell.gridwit(words, { stdin = SAMPLE, cwd = folder.path }))
                    count = count + 1
                end
            end
        end
        assert.is_true(count > 40)
    end)

    it("reports a failed write, and ends quietly on a closed pipe", function()
        assert_fails(3, "cannot write", shell.run(shell.gridwit_line .. " solve 2048 >/dev/full", { stdin = SAMPLE }))
        for _, setting in ipairs({ "", "trap '' PIPE; " }) do
            local ran = shell.run(
                setting .. shell.gridwit_line .. " run - | head -n 1",
                { stdin = "while true do print(1) end" }
            )
            assert.same({ code = 0, stdout = "1\n", stderr = "" }, ran)
        end
    end)

    it("reports a write past the limit on file sizes, and leaves nothing", function()
        local folder <close> = shell.scratch()
        local line = ("ulimit -f 1; %s explain 2048 --html page.html"):format(shell.gridwit_line)
        assert_fails(3, "cannot write page.html", shell.run(line, { stdin = SAMPLE, cwd = folder.path }))
        assert.equal("", shell.run("ls", { cwd = folder.path }).stdout)
    end)

    it("exits 130 on Ctrl-C while nobody reads its output", function()
        local folder <close> = shell.scratch()
        -- If it stays blocked, closing the pipe ends it with another code.
        local line = "mkfifo pipe; %s gen robot --size 400 >pipe & command=$!; exec 3<pipe; head -c 1 <&3 >/dev/null; "
            .. "sleep 0.2; kill -INT $command; for _ in $(seq 200); do kill -0 $command || break; sleep 0.05; done; "
            .. "exec 3<&-; wait $command"
        assert.equal(130, shell.run(line:format(shell.gridwit_line), { cwd = folder.path }).code)
    end)

    -- Each script says when it is about to begin, so the signal cannot come before Lua is ready for it.
    it("exits 130 on Ctrl-C, which a script's pcall sees once", function()
        local folder <close> = shell.scratch()
        local function interrupt(work)
            folder.write("work.lua", [[
                local puzzle = require("gridwit").puzzle("2048"):with({ max_moves = 40 })
                local board, plain = puzzle:generate({ size = 20 }), { method = "plain" }
                local function ready() io.open("ready", "w"):close() end
            ]] .. work)
            local line = "rm -f ready; %s run work.lua & until [ -f ready ]; do sleep 0.02; done; "
                .. "sleep 0.1; kill -INT $!; wait $!"
            return shell.run(line:format(shell.gridwit_line), { cwd = folder.path })
        end
        for _, work in ipairs({
            "ready() puzzle:solve(board, plain)",
            "ready() puzzle:solve_all({ board, board, board }, plain)",
            "ready() coroutine.wrap(puzzle.solve)(puzzle, board, plain)",
        }) do
            assert.same({ code = 130, stdout = "", stderr = "" }, interrupt(work))
        end
        local caught =
            interrupt("ready() print(pcall(puzzle.solve, puzzle, board, plain)) print(puzzle:solve({ { 2, 2 } }))")
        assert.matches("^false\t.*interrupted!\n4\n$", caught.stdout)
    end)
end)
