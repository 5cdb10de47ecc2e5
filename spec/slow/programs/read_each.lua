-- Reads each text of a packed file, and prints one line for it: its rows, after "doubt" if it drew a warning.
local gridwit = require("gridwit")

local file <close> = assert(io.open(arg[1], "rb"))
local packed, at, puzzles = file:read("a"), 1, {}
while at <= #packed do
    local name, text, after = string.unpack("s4s4", packed, at)
    local doubt = ""
    at = after
    puzzles[name] = puzzles[name] or gridwit.puzzle(name)
    local instance, message = puzzles[name]:parse(text, {
        warn = function()
            doubt = "doubt "
        end,
    })
    print(instance and doubt .. puzzles[name]:format(instance):gsub("\n", "/") or "refused " .. message)
end
