-- Makes a world out of any bytes, which must agree with its plain search. Then compiles a damaged description of it,
-- which must be refused or searched without harm.
local checks = require("spec.engine.world_checks")
local core = require("gridwit.core")
local random_world = require("spec.engine.random_world")

local compile, last = core.world.compile, ""
function core.world.compile(description, options)
    last = description
    return compile(description, options)
end

local LIMITS = { time_limit = 0.05, memory_limit = 1 << 24, solution = true }

return function(bytes)
    local position = 0
    local function below(bound)
        position = position + 1
        return (bytes:byte(position) or position * 7 // 3) % bound
    end
    checks.against_plain(random_world.plan(below, 4))
    local damaged = last
    for _ = 0, below(3) do
        local at = 4 * ((256 * below(256) + below(256)) % (#damaged // 4))
        local number = ({ below(8) - 1, below(64), -0x80000000, 0x7fffffff })[1 + below(4)]
        damaged = damaged:sub(1, at) .. string.pack("i4", number) .. damaged:sub(at + 5)
    end
    local world, start = compile(damaged, LIMITS)
    if world then
        core.worlds.solve({ { world = world, start = start } }, LIMITS)
        world:moves(start)
        world:close()
    end
end
