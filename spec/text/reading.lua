-- Reads a text through both `parse` and `read`, which must agree.
local assert = require("luassert")
local gridwit = require("gridwit")

local function outcome(verb, puzzle, source, header)
    local warnings = {}
    local instance, message, detail = puzzle[verb](puzzle, source, {
        header = header,
        warn = function(warning)
            warnings[#warnings + 1] = warning
        end,
    })
    return { rows = instance and instance:totable(), message = message, detail = detail, warnings = warnings }
end

-- `puzzle` may be a name. Returns `{ rows, warnings }` or `{ message, detail }`.
return function(puzzle, text, header)
    puzzle = type(puzzle) == "string" and gridwit.puzzle(puzzle) or puzzle
    local file <close> = assert(io.tmpfile())
    assert(file:write(text))
    file:seek("set")
    local parsed = outcome("parse", puzzle, text, header)
    assert.same(parsed, outcome("read", puzzle, file, header))
    return parsed
end
