-- Fails each of the module's allocations in turn, and each start of a thread.
local host = ...
local fail_each = require("spec.host.failing")

fail_each(host, "module memory", math.huge)
fail_each(host, "threads", math.huge)
