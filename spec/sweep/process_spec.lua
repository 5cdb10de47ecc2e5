local files = require("gridwit.support.files")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local worker = require("gridwit.core").worker

-- On size 3, until there is a file "go", it notes its own id and a child's, and hangs.
local STALLING = [[
return function(board, puzzle)
    if board:size() == 3 and not io.open("go") then
        os.execute("echo $PPID $$ >ids.part; mv ids.part ids; exec sleep 100")
    end
    return puzzle:solve(board)
end]]
local SWEEP = shell.gridwit_line .. " sweep 2048 --size 2,3,4 --samples 1 --method stall.lua --min-time 1e-9 --out out"

-- Signals the sweep once it has stalled, and gives its exit code.
local function cut_short(folder, signal)
    folder.write("stall.lua", STALLING)
    local signaller = "(while [ ! -e ids ] && kill -0 $$; do sleep 0.02; done; kill -%s $$) & exec %s"
    local ran = shell.run("sh -c " .. shell.quote(signaller:format(signal, SWEEP)), { cwd = folder.path })
    for id in folder.read("ids"):gmatch("%d+") do
        helpers.eventually(function()
            return not helpers.is_alive(id)
        end)
    end
    return ran.code
end

describe("a sweep's processes", function()
    for signal, code in pairs({ KILL = 137, INT = 130 }) do
        it("all die when it gets " .. signal .. ", and the same command resumes", function()
            local folder <close> = shell.scratch()
            assert.equal(code, cut_short(folder, signal))
            assert.equal(2, #helpers.lines(folder.path .. "/out"))
            folder.write("go", "")
            assert.matches("3 samples, 1 of them from before", shell.run(SWEEP, { cwd = folder.path }).stderr)
            assert.equal(4, #helpers.lines(folder.path .. "/out"))
        end)
    end

    it("do not outlive an error in the caller", function()
        local folder <close> = shell.scratch()
        local ids = folder.path .. "/ids"
        local function stall(board)
            return board:size() == 2 and 0
                or os.execute(("echo $PPID >%s.part; mv %s.part %s; exec sleep 100"):format(ids, ids, ids))
        end
        local function fail(done)
            helpers.eventually(function()
                return done == 0 or files.exists(ids)
            end)
            assert(done == 0, "enough")
        end
        assert.error_matches(function()
            helpers.sweep({ size = { 2, 3 }, jobs = 2, method = stall, progress = fail })
        end, "enough")
        helpers.eventually(function()
            return not helpers.is_alive(folder.read("ids"))
        end)
    end)

    it("try a sample again if it, or its worker, is killed from outside", function()
        for _, victim in ipairs({ "$PPID", "$(unset LD_PRELOAD; ps -o ppid= -p $PPID)" }) do
            local folder <close> = shell.scratch()
            local function once()
                os.execute(("mkdir %s/once 2>/dev/null && kill -TERM %s && sleep 100"):format(folder.path, victim))
                return 1
            end
            assert.equal("solved", helpers.sweep({ method = once }).rows[1].status)
            assert.is_true(files.exists(folder.path .. "/once"))
        end
    end)

    it("neither repeat the caller's output nor run its finalizers", function()
        local ran = shell.gridwit({ "run", "-" }, {
            stdin = [[
                local exit = os.exit
                io.stdout:setvbuf("full")
                io.write("once ")
                collectgarbage("stop")
                local function doomed(word) return setmetatable({}, { __gc = function() io.write(word) end }) end
                Kept = doomed("kept ")
                doomed("dropped ")
                local method = {
                    function() collectgarbage() return 1 end,
                    function() os.exit(0, true) end,
                    function() exit(0) end,
                }
                assert(require("gridwit").sweep({ puzzle = "2048", samples = 2, min_time = 0, method = method }))
                io.write("end")
            ]],
        })
        assert.same({ code = 0, stdout = "once dropped end", stderr = "" }, ran)
    end)

    it("are safe from wrong arguments", function()
        local link = assert(worker.start(function() end))
        assert.is_nil(link:receive())
        assert.equal("exited with code 0", link:stop().how)
        for _, call in ipairs({
            { link.stop, link },
            { link.send, link, "x" },
            { link.receive, io.stdout },
            { worker.wait, { link } },
            { worker.wait, {} },
            { worker.wait, { 1 } },
            { worker.start, 1 },
            { worker.lock, link },
            { worker.truncate, {}, 0 },
        }) do
            assert.is_false((pcall(table.unpack(call))))
        end
    end)
end)
