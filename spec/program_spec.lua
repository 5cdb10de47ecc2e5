local program = require("gridwit.support.program")
local shell = require("spec.support.shell")

local ROOMY = { time_limit = 60, memory_limit = 1 << 30 }

-- The sanitizers' runtime is for the module, not for the programs that it runs.
local function run(words, input, limits)
    return assert(program.run({ "env", "-u", "LD_PRELOAD", table.unpack(words) }, input or "", limits or ROOMY))
end

local function script(source, limits)
    return run({ "sh", "-c", source }, "", limits)
end

local function is_running(id)
    return shell.run("kill -0 " .. id).code == 0
end

describe("running a program", function()
    it("gives it the input, and returns what it wrote", function()
        local result = run({ "sh", "-c", "cat; echo oops >&2" }, "a\0b\n")
        assert.same({ "OK", "a\0b\n", "oops\n", 0 }, { result.verdict, result.stdout, result.stderr, result.exit_code })
        assert.is_true(result.wall_seconds > 0 and result.memory_bytes > 0)
    end)

    it("passes words on untouched by any shell", function()
        assert.equal("$HOME; *\n", run({ "echo", "$HOME; *" }).stdout)
    end)

    it("does not mind a program that never reads", function()
        assert.equal("OK", run({ "true" }, ("x"):rep(1 << 22)).verdict)
    end)

    it("calls an exit code or a signal RE", function()
        local exited, killed = script("exit 3"), script("kill -SEGV $$")
        assert.same({ "RE", 3 }, { exited.verdict, exited.exit_code })
        assert.same({ "RE", 11 }, { killed.verdict, killed.signal })
        assert.matches("signal 11", killed.reason)
    end)

    it("stops a program that loops or sleeps", function()
        assert.equal("TLE", script("while :; do :; done", { time_limit = 0.05 }).verdict)
        assert.equal("TLE", script("sleep 60", { time_limit = 0.05 }).verdict)
    end)

    it("stops a flood, and keeps little of it", function()
        for stream, source in pairs({ stdout = "yes", stderr = "yes >&2" }) do
            local result = script(source)
            assert.equal("RE", result.verdict)
            assert.matches(stream, result.reason)
            assert.is_true(#result[stream] < 100000)
        end
    end)

    it("keeps both ends of a long stderr", function()
        local result = run({ shell.lua, "-e", "io.stderr:write('first', ('x'):rep(200000), 'last')" })
        assert.equal("OK", result.verdict)
        assert.matches("^firstx+\n%.%.%.\nx+last$", result.stderr)
    end)

    it("measures the program's memory, not its host's", function()
        local ballast = ("x"):rep(60 << 20)
        assert.is_true(run({ "true" }).memory_bytes < #ballast // 2)
        local greedy = { shell.lua, "-e", "local text = ('x'):rep(12 << 20)" }
        assert.is_true(run(greedy).memory_bytes > 12 << 20)
        assert.equal("MLE", run(greedy, "", { memory_limit = 10 << 20 }).verdict)
    end)

    it("gives a large stack, as far as the system allows", function()
        local hard = tonumber(shell.run("ulimit -Hs").stdout) or math.huge
        assert.equal(math.min(hard, 256 << 10), tonumber(script("ulimit -s").stdout))
    end)

    it("ends the children that a program leaves behind", function()
        local result = script("sleep 60 & echo $!")
        assert.equal("OK", result.verdict)
        assert.is_false(is_running(result.stdout))
    end)

    it("ends a program whose run is closed", function()
        local folder <close> = shell.scratch()
        local note = folder.write("id", "")
        do
            local started <close> =
                assert(program.start({ "sh", "-c", 'echo $$ >"$0"; exec sleep 60', note }, "", ROOMY))
            while folder.read("id") == "" do
                assert.is_nil(program.await({ started }, 0.01))
            end
        end
        assert.is_false(is_running(folder.read("id")))
    end)

    it("fails if the program cannot start, even one that a shell would run", function()
        local folder <close> = shell.scratch()
        local bare = folder.write("bare", "echo no interpreter is named\n")
        shell.run("chmod +x " .. shell.quote(bare))
        for _, name in ipairs({ "gridwit-has-no-such-program", folder.path, bare, "echo two words" }) do
            local result, message, detail = program.run({ name }, "")
            assert.is_nil(result)
            assert.matches("^cannot start", message)
            assert.equal("io", detail.code)
        end
    end)

    it("raises on misuse", function()
        for _, argv in ipairs({ 7, "", {}, { "" }, { "cat", 1 }, { "c\0at" } }) do
            assert.error_matches(function()
                program.run(argv, "")
            end, "command")
        end
        local started = assert(program.start({ "true" }, "", ROOMY))
        started:close()
        assert.error_matches(function()
            started:finish()
        end, "closed")
    end)
end)
