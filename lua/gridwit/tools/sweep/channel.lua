-- Lines of text sent between a process and its worker.
local system = require("gridwit.core").system
local worker = require("gridwit.core").worker

---Closing the parent's end stops the worker.
---@class gridwit.sweep.Channel
---@field link gridwit.Link
---@field package pieces string[] Of a line that has not all arrived.
local Channel = {}
Channel.__index = Channel

function Channel:__close()
    local _ <close> = self.link
end

---A failure is not reported: the other end is then gone, which the next `receive` tells.
---@param line string
function Channel:send(line)
    self.link:send(line .. "\n")
end

---The two ends take turns, so nothing follows a line.
---@param seconds? number
---@return string? line
---@return "late"|"gone"? why_not
function Channel:receive(seconds)
    local deadline = system.wall_seconds() + (seconds or math.huge)
    repeat
        if not worker.wait({ self.link }, deadline - system.wall_seconds()) then
            return nil, "late"
        end
        local bytes = self.link:receive()
        if not bytes then
            return nil, "gone"
        end
        table.insert(self.pieces, bytes)
    until bytes:sub(-1) == "\n"
    local line = table.concat(self.pieces):sub(1, -2)
    self.pieces = {}
    return line
end

---@param link gridwit.Link
---@return gridwit.sweep.Channel
local function over(link)
    return setmetatable({ link = link, pieces = {} }, Channel)
end

local channel = {}

---Runs `body` in a forked worker.
---@param body fun(parent: gridwit.sweep.Channel)
---@return gridwit.sweep.Channel? child
---@return string? message
function channel.start(body)
    local link, problem = worker.start(function(parent)
        body(over(parent))
    end)
    return link and over(link), problem and "cannot start a worker process: " .. problem
end

return channel
