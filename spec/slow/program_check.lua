-- How programs are watched and cleared up after. These read /proc, so they need Linux.
local files = require("gridwit.support.files")
local program = require("gridwit.support.program")
local shell = require("spec.support.shell")

-- Starts a child, and another that leaves the process group, and notes all three ids.
local FAMILY = "sleep 100 & child=$!; setsid sleep 100 & echo $$ $child $! >>ids; wait"

local function eventually(condition)
    for _ = 1, 500 do
        if condition() then
            return true
        end
        shell.run("sleep 0.02")
    end
    return false
end

local function survivors(folder)
    local alive = {}
    for id in folder.read("ids"):gmatch("%d+") do
        alive[#alive + 1] = files.exists("/proc/" .. id) and id or nil
    end
    return alive
end

-- Runs stress on FAMILY, and once that is under way sends gridwit a signal.
local function signalled(folder, signal)
    folder.write("ids", "")
    local sender = ("(until [ -s ids ]; do sleep 0.02; done; kill -%s $$) &"):format(signal)
    local stress = ("exec %s stress 2048 --run-time 100 -- sh -c %s"):format(shell.gridwit_line, shell.quote(FAMILY))
    return shell.run("sh -c " .. shell.quote(sender .. stress), { cwd = folder.path })
end

describe("a program's whole family", function()
    it("has gone when its time is up", function()
        local folder <close> = shell.scratch()
        local run = assert(program.run({ "sh", "-c", 'cd "$0"; ' .. FAMILY, folder.path }, "", { time_limit = 0.5 }))
        assert.equal("TLE", run.verdict)
        assert.matches("^%d+ %d+ %d+\n$", folder.read("ids"))
        assert.same({}, survivors(folder))
    end)

    it("has gone when Ctrl-C ends the command, which saves nothing", function()
        local folder <close> = shell.scratch()
        local result = signalled(folder, "INT")
        assert.same({ 130, "", "" }, { result.code, result.stdout, result.stderr })
        assert.same({}, survivors(folder))
        assert.same({ "ids" }, files.list(folder.path))
    end)

    it("goes when the command is killed", function()
        local folder <close> = shell.scratch()
        assert.equal(137, signalled(folder, "KILL").code)
        assert.is_true(eventually(function()
            return #survivors(folder) == 0
        end))
    end)

    it("has gone when a Lua error ends the run", function()
        local folder <close> = shell.scratch()
        folder.write("ids", "")
        assert.error_matches(function()
            require("gridwit").stress({
                puzzle = "2048",
                command = { "sh", "-c", 'cd "$0"; ' .. FAMILY, folder.path },
                run_time = 100,
                progress = function()
                    assert(folder.read("ids") == "", "enough")
                end,
            })
        end, "enough")
        assert.same({}, survivors(folder))
    end)

    it("shares one memory limit", function()
        local holder = shell.quote(shell.lua) .. [[ -e "local text = ('x'):rep(30 << 20) os.execute('sleep 100')" &]]
        local run = program.run(
            { "sh", "-c", holder:rep(6) .. "wait" },
            "",
            { time_limit = 30, memory_limit = 100 << 20 }
        )
        assert.equal("MLE", assert(run).verdict)
    end)
end)

describe("a program that waits for a core", function()
    it("is not charged for the wait", function()
        local core = shell.read("/proc/self/status"):match("Cpus_allowed_list:%s*(%d+)")
        local argv, started = { "taskset", "-c", core, shell.lua, "-e", "repeat until os.clock() > 0.15" }, {}
        for index = 1, 8 do
            started[index] = assert(program.start(argv, "", { time_limit = 0.6 }))
        end
        local longest = 0
        for _, each in ipairs(started) do
            program.await({ each }, math.huge)
            local run = assert(program.finish(each, argv))
            assert.equal("OK", run.verdict)
            longest = math.max(longest, run.wall_seconds)
        end
        assert.is_true(longest > 0.6)
    end)
end)
