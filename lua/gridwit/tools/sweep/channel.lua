-- Tables sent between a process and its worker, as lines of JSON.
local json = require("gridwit.support.json")
local system = require("gridwit.core").system
local worker = require("gridwit.core").worker

---Closing the parent's end stops the worker.
---@class gridwit.sweep.Channel
---@field link gridwit.Link
---@field package unread string
local Channel = {}
Channel.__index = Channel

function Channel:__close()
    local _ <close> = self.link
end

---A failure is not reported: the other end is then gone, which the next `receive` tells.
---@param message table
function Channel:send(message)
    self.link:send(json.encode(message) .. "\n")
end

---@param seconds? number
---@return table? message
---@return "late"|"gone"? why_not
function Channel:receive(seconds)
    local deadline = system.wall_seconds() + (seconds or math.huge)
    while not self.unread:find("\n", 1, true) do
        if not worker.wait({ self.link }, deadline - system.wall_seconds()) then
            return nil, "late"
        end
        local bytes = self.link:receive()
        if not bytes then
            return nil, "gone"
        end
        self.unread = self.unread .. bytes
    end
    local line, rest = self.unread:match("^(.-)\n(.*)$")
    self.unread = rest
    return (json.decode(line))
end

---@param link gridwit.Link
---@return gridwit.sweep.Channel
local function over(link)
    return setmetatable({ link = link, unread = "" }, Channel)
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
