-- Fails each request of one kind in turn, in every scenario. The work must give its usual text, a result stopped for
-- memory, or a memory error; it must leak nothing, and work again afterwards.
local scenarios = require("spec.host.scenarios")

return function(host, kind, most)
    local faults = 0
    for _, scenario in ipairs(scenarios) do
        local expected = scenario.work()
        collectgarbage()
        local live = host.live_blocks()
        for position = 1, most do
            local fired, ok, outcome = host.with_fault(kind, position, scenario.work)
            local context = ("%s, with request %d for %s failing: "):format(scenario.name, position, kind)
            if ok then
                assert(outcome == expected or fired and outcome == "memory", context .. "gave " .. outcome)
            else
                assert(fired and outcome:find("not enough memory"), context .. "raised " .. outcome)
            end
            if host.live_blocks() ~= live then
                collectgarbage()
                assert(host.live_blocks() == live, context .. "leaked")
            end
            if not fired then
                break
            end
            faults = faults + 1
        end
        assert(scenario.work() == expected, scenario.name .. " changed after the failures")
    end
    assert(faults > 0, "nothing was made to fail")
    print(("%s: %d failures survived in %d scenarios"):format(kind, faults, #scenarios))
end
