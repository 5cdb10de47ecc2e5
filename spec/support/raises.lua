-- Asserts that a call raises an error that matches. Unlike luassert's check, this one can see the file and line.
local assert = require("luassert")

return function(pattern, call, ...)
    local ok, problem = pcall(call, ...)
    assert.is_false(ok, "nothing was raised; expected " .. pattern)
    assert.matches(pattern, problem)
end
