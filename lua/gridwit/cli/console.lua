-- What commands say and how they end. Results go to stdout; messages go to stderr.
local system = require("gridwit.core").system

local console = { WRONG = 1, BAD_INPUT = 2, NOT_DONE = 3, INTERRUPTED = 130 }

---@class gridwit.Exit
---@field code integer
---@field message? string

local exit_type = {}
local BROKEN_PIPE, PIECE = 32, 4096
local CODES = { input = console.BAD_INPUT, limit = console.BAD_INPUT, io = console.BAD_INPUT, unmet = console.NOT_DONE }

---Ends the command by unwinding it, so that whatever it opened or started is closed.
---@param code integer
---@param message? string
function console.exit(code, message)
    error(setmetatable({ code = code, message = message }, exit_type))
end

---@param value any
---@return boolean
function console.is_exit(value)
    return getmetatable(value) == exit_type
end

---@param detail gridwit.Detail?
---@return integer
function console.code_of(detail)
    return detail and not detail.midway and CODES[detail.code] or console.NOT_DONE
end

---As assert, for functions that return `nil, message, detail`.
---@generic T
---@param value T?
---@param message? string
---@param detail? gridwit.Detail
---@return T
function console.need(value, message, detail)
    if not value then
        console.exit(console.code_of(detail), message)
    end
    return value
end

---@param ok any
---@param problem? string
---@param number? integer
local function check_write(ok, problem, number)
    if not ok and number == BROKEN_PIPE then
        console.exit(0)
    elseif not ok then
        console.exit(console.NOT_DONE, "cannot write the output: " .. tostring(problem))
    end
end

---Ctrl-C ends a blocked write only if none of it has gone, and a pipe takes a piece whole or not at all.
---@param ... string
function console.write(...)
    for _, text in ipairs({ ... }) do
        for first = 1, #text, PIECE do
            check_write(io.stdout:write(text:sub(first, first + PIECE - 1)))
        end
    end
end

---@param line string
function console.print(line)
    console.write(line, "\n")
end

function console.flush()
    check_write(io.stdout:flush())
end

---@param message string
function console.note(message)
    io.stdout:flush()
    io.stderr:write("gridwit: ", message, "\n")
end

---@param file file*
---@return boolean
function console.has_colour(file)
    return system.terminal_width(file) ~= nil and (os.getenv("NO_COLOR") or "") == "" and os.getenv("TERM") ~= "dumb"
end

---How to draw pictures on stdout.
---@return gridwit.RenderOptions
function console.render_options()
    local width = system.terminal_width(io.stdout)
    return { width = width and math.max(20, width), colour = console.has_colour(io.stdout) }
end

return console
