-- Helpers for specs of solvers.
local assert = require("luassert")
local core = require("gridwit.core")

local solving = {}

-- Calls `test` once on each vector path that this machine can run.
function solving.on_every_path(test)
    local before = core.cpu()
    local _ <close> = setmetatable({}, {
        __close = function()
            core.cpu(before)
        end,
    })
    for _, path in ipairs(core.cpu_paths) do
        core.cpu(path)
        test(path)
    end
end

-- Solves with and without a solution, replays the solution through `check`, and returns the judge's output.
function solving.proven(puzzle, instance, options)
    local asked = { solution = true }
    for key, value in pairs(options or {}) do
        asked[key] = value
    end
    local result = assert(puzzle:solve(instance, asked))
    local context = puzzle.name .. " on\n" .. puzzle:format(instance)
    assert.equal(tostring(result), tostring(assert(puzzle:solve(instance, options))), context)
    if result.status == "solved" or result.solution then
        local replayed = assert(puzzle:check(instance, result.solution))
        assert.equal(result.status, replayed.status, context)
        if not result.values then -- One game of chance need not achieve the mean.
            assert.equal(tostring(result), tostring(replayed), context)
        end
    end
    return tostring(result)
end

return solving
