-- Shares numbered jobs among worker processes.
local channel = require("gridwit.tools.sweep.channel")
local tables = require("gridwit.support.tables")
local worker = require("gridwit.core").worker

---What a worker makes of a job. `failure` says that the work as a whole cannot go on.
---@alias gridwit.sweep.Reply { outcome: gridwit.SweepOutcome?, failure: string?, code: string?, raised: string? }

---Hold it in a to-be-closed variable: closing stops its workers.
---@class gridwit.sweep.Pool
---@field package work fun(job: integer): gridwit.sweep.Reply
---@field package size integer
---@field package waiting integer[] Jobs not yet given out, the next one last.
---@field package busy { child: gridwit.sweep.Channel, job: integer }[]
---@field package lost table<integer, true> Jobs whose worker has died once.
local Pool = {}
Pool.__index = Pool

function Pool:__close()
    for _, member in ipairs(self.busy) do
        local _ <close> = member.child
    end
end

---@param work fun(job: integer): gridwit.sweep.Reply
---@return gridwit.sweep.Channel? child
---@return string? message
local function hire(work)
    -- A worker that collected this process's garbage would run its finalizers a second time. What only a finalizer
    -- could still reach goes in the second round.
    collectgarbage()
    collectgarbage()
    return channel.start(function(parent)
        local order = parent:receive()
        while order do
            parent:send(work(order.job))
            order = parent:receive()
        end
    end)
end

---@param child gridwit.sweep.Channel
---@package
function Pool:assign(child)
    local job = table.remove(self.waiting)
    if job then
        table.insert(self.busy, { child = child, job = job })
        child:send({ job = job })
    else
        child.link:stop()
    end
end

---Waits for the next job to end; there must be one. A job whose worker is killed is given out once more.
---@return integer job
---@return gridwit.sweep.Reply reply
function Pool:next()
    while #self.busy < self.size and #self.waiting > 0 do
        local child, message = hire(self.work)
        if not child then
            return self.waiting[#self.waiting], { failure = message, code = "unmet" }
        end
        self:assign(child)
    end
    local ready = assert(worker.wait(tables.map(self.busy, function(member)
        return member.child.link
    end)))
    local child, job = self.busy[ready].child, self.busy[ready].job
    local reply = child:receive()
    table.remove(self.busy, ready)
    if reply then
        self:assign(child)
        return job, reply
    end
    local ending = child.link:stop()
    if self.lost[job] then
        return job, { failure = "a worker process " .. ending.how, code = "unmet" }
    end
    self.lost[job] = true
    table.insert(self.waiting, job)
    return self:next()
end

local pool = {}

---@param count integer of jobs
---@param size integer how many workers at most
---@param work fun(job: integer): gridwit.sweep.Reply runs in a worker
---@return gridwit.sweep.Pool
function pool.new(count, size, work)
    local waiting = {}
    for job = count, 1, -1 do
        waiting[#waiting + 1] = job
    end
    return setmetatable({ work = work, size = size, waiting = waiting, busy = {}, lost = {} }, Pool)
end

return pool
