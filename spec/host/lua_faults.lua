-- Fails Lua's own allocations in turn: the first ones of each scenario, since the later ones only go round its loops.
require("spec.host.failing")(..., "Lua memory", 60)
