-- A progress bar with the time left, on stderr and only on a terminal.
local system = require("gridwit.core").system

---Hold it in a to-be-closed variable: closing wipes it.
---@class gridwit.ProgressBar
---@field private width? integer
---@field private drawn number
---@field private first? { time: number, done: number }
local Bar = {}
Bar.__index = Bar

local CELLS = 24
local REDRAW_SECONDS = 0.1

---@param seconds number
---@return string
local function duration(seconds)
    local whole = math.ceil(math.min(seconds, 1e9))
    if whole >= 3600 then
        return ("%d:%02d:%02d"):format(whole // 3600, whole // 60 % 60, whole % 60)
    end
    return ("%d:%02d"):format(whole // 60, whole % 60)
end

---@param done number
---@param total number
---@param label string
function Bar:show(done, total, label)
    local now = system.wall_seconds()
    -- Work that was done before this run, as when resuming, says nothing about its pace.
    if not self.first or done < self.first.done then
        self.first = { time = now, done = done }
    end
    if not self.width or now - self.drawn < REDRAW_SECONDS then
        return
    end
    self.drawn = now
    local filled = math.floor(CELLS * math.min(1, done / math.max(total, 1e-9)))
    local pace = (now - self.first.time) / (done - self.first.done)
    local left = done > self.first.done and duration(math.max(0, total - done) * pace) .. " left" or ""
    local line = ("[%s%s] %s  %s"):format(("#"):rep(filled), ("."):rep(CELLS - filled), label, left)
    io.stderr:write("\r", line:sub(1, self.width - 1), "\27[K")
end

function Bar:wipe()
    if self.width and self.first then
        io.stderr:write("\r\27[K")
    end
end

---@return fun(share: number, states: integer) # a solve's `progress`, which wipes the bar when all is done
function Bar:of_solve()
    return function(share, states)
        self:show(share, 1, ("%d states"):format(states))
        if share >= 1 then
            self:wipe()
        end
    end
end

Bar.__close = Bar.wipe

local progress = {}

---@return gridwit.ProgressBar
function progress.bar()
    local width = os.getenv("TERM") ~= "dumb" and system.terminal_width(io.stderr) or nil
    return setmetatable({ width = width, drawn = -math.huge }, Bar)
end

return progress
