-- Run by several Lua states at once: each must get the same answers twice, whatever the others are doing.
local scenarios = require("spec.host.scenarios")

for _, scenario in ipairs(scenarios) do
    assert(scenario.work() == scenario.work(), scenario.name .. " varies")
end
print(#scenarios .. " scenarios agree")
