local files = require("gridwit.support.files")
local shell = require("spec.support.shell")

local function stress(folder, options, ...)
    local words = { "stress", "2048", table.unpack(options) }
    table.move({ "--", "env", "-u", "LD_PRELOAD", ... }, 1, 4 + select("#", ...), #words + 1, words)
    return shell.gridwit(words, { cwd = folder.path })
end

describe("gridwit stress", function()
    it("reports a failure and saves it as oj does", function()
        local folder <close> = shell.scratch()
        local result = stress(folder, {}, "sh", "-c", "echo 7; echo hello >&2")
        assert.same({ 1, "" }, { result.code, result.stderr })
        assert.matches("^WA.* MB.*Expected:%s+2\nYour output:%s+7\n.*hello.*test/hack%-000%.in", result.stdout)
        assert.same({ "hack-000.in", "hack-000.out" }, files.list(folder.path .. "/test"))
        assert.same({ "1\n2\n", "2\n" }, { folder.read("test/hack-000.in"), folder.read("test/hack-000.out") })
    end)

    it("points a program that prints nothing to stub", function()
        local folder <close> = shell.scratch()
        assert.matches("%(nothing%).*gridwit stub", stress(folder, {}, "true").stdout)
    end)

    it("tries earlier failures first, and overwrites nothing", function()
        local folder <close> = shell.scratch()
        folder.write("hack-000.in", "not a board")
        folder.write("hack-001.in", "1\n64\n")
        folder.write("hack-002.out", "mine")
        local result = stress(folder, { "--out", ".", "--jobs", "1" }, "sh", "-c", "cat >>log")
        assert.matches("^1\n64\n", folder.read("log"))
        assert.matches("hack%-000%.in was not tried", result.stderr)
        assert.same({ "not a board", "mine" }, { folder.read("hack-000.in"), folder.read("hack-002.out") })
        assert.same({ "1\n2\n", "2\n" }, { folder.read("hack-003.in"), folder.read("hack-003.out") })
    end)

    it("exits with 0 and writes nothing when the program is right", function()
        local folder <close> = shell.scratch()
        local single = { "--budget", "0.05", "--rule", 'limits={"rows":1,"cols":1}' }
        local result = stress(folder, single, "tail", "-n", "1")
        assert.equal(0, result.code)
        assert.matches("^AC", result.stdout)
        assert.same({}, files.list(folder.path))
    end)

    it("exits with 2, and gives no verdict, for bad usage or a command that cannot start", function()
        local folder <close> = shell.scratch()
        folder.write("solution", "")
        for pattern, words in pairs({
            ["cannot start"] = { "--", "./missing" },
            ["write %./solution"] = { "--", "solution" },
            ["after %-%-"] = {},
            ["not a folder"] = { "--out", "solution/below", "--", "true" },
            ["%-%-budget"] = { "--budget", "0", "--", "true" },
        }) do
            local result = shell.gridwit({ "stress", "2048", table.unpack(words) }, { cwd = folder.path })
            assert.same({ 2, "" }, { result.code, result.stdout })
            assert.matches(pattern, result.stderr)
        end
    end)
end)
