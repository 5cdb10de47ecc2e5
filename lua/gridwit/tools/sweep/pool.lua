-- Shares numbered jobs among worker processes, a batch at a time.
local channel = require("gridwit.tools.sweep.channel")
local replies = require("gridwit.tools.sweep.reply")
local tables = require("gridwit.support.tables")
local worker = require("gridwit.core").worker

---Runs in a worker, and returns an encoded reply. The jobs that it leaves out are given out again.
---@alias gridwit.sweep.Work fun(jobs: integer[]): string

---Hold it in a to-be-closed variable: closing stops its workers.
---@class gridwit.sweep.Pool
---@field package work gridwit.sweep.Work
---@field package size integer
---@field package largest_batch integer
---@field package batch_size integer It doubles while the workers keep up, so slow jobs go out one or two at a time.
---@field package waiting integer[] Jobs not yet given out, the next one last.
---@field package busy { child: gridwit.sweep.Channel, jobs: integer[] }[]
---@field package lost table<integer, true> The first jobs of batches whose worker has died once.
local Pool = {}
Pool.__index = Pool

function Pool:__close()
    for _, member in ipairs(self.busy) do
        local _ <close> = member.child
    end
end

---@param work gridwit.sweep.Work
---@return gridwit.sweep.Channel? child
---@return string? message
local function start_worker(work)
    -- A worker that collected this process's garbage would run its finalizers a second time. What only a finalizer
    -- could still reach goes in the second round.
    collectgarbage()
    collectgarbage()
    return channel.start(function(parent)
        local line = parent:receive()
        while line do
            local jobs = {}
            for job in line:gmatch("%d+") do
                jobs[#jobs + 1] = tonumber(job)
            end
            parent:send(work(jobs))
            line = parent:receive()
        end
    end)
end

---@param child gridwit.sweep.Channel
---@package
function Pool:assign(child)
    local jobs = {}
    for place = 1, math.min(self.batch_size, math.ceil(#self.waiting / self.size)) do
        jobs[place] = table.remove(self.waiting)
    end
    if #jobs > 0 then
        table.insert(self.busy, { child = child, jobs = jobs })
        child:send(table.concat(jobs, " "))
    else
        child.link:stop()
    end
end

---Puts a batch back, but for the jobs that have an outcome.
---@param jobs integer[]
---@param first integer the place of the first that has
---@param count integer
---@return integer[] done
---@package
function Pool:settle(jobs, first, count)
    local last = first + count - 1
    for place = #jobs, 1, -1 do
        self.waiting[#self.waiting + 1] = (place < first or place > last) and jobs[place] or nil
    end
    self.batch_size = math.max(1, math.min(self.largest_batch, 2 * count))
    return table.move(jobs, first, last, 1, {})
end

---Waits for the next batch to end; there must be one. A batch whose worker is killed is given out once more.
---@return integer[] jobs one for each of the reply's outcomes
---@return gridwit.sweep.Reply reply
function Pool:next()
    while #self.busy < self.size and #self.waiting > 0 do
        local child, message = start_worker(self.work)
        if not child then
            return {}, { failure = message, code = "unmet" }
        end
        self:assign(child)
    end
    local ready = assert(worker.wait(tables.map(self.busy, function(member)
        return member.child.link
    end)))
    local child, jobs = self.busy[ready].child, self.busy[ready].jobs
    local line = child:receive()
    table.remove(self.busy, ready)
    if line then
        local done = self:settle(jobs, replies.extent(line))
        self:assign(child)
        return done, replies.decode(line)
    end
    self:settle(jobs, 1, 0)
    local ending = child.link:stop()
    if self.lost[jobs[1]] then
        return {}, { failure = "a worker process " .. ending.how, code = "unmet" }
    end
    self.lost[jobs[1]] = true
    return self:next()
end

local pool = {}

---@param jobs integer[]
---@param size integer how many workers at most
---@param largest_batch integer
---@param work gridwit.sweep.Work
---@return gridwit.sweep.Pool
function pool.new(jobs, size, largest_batch, work)
    local waiting = {}
    for place = #jobs, 1, -1 do
        waiting[#waiting + 1] = jobs[place]
    end
    local fields = { work = work, size = size, largest_batch = largest_batch, batch_size = 1, waiting = waiting }
    return setmetatable(tables.overlay(fields, { busy = {}, lost = {} }), Pool)
end

return pool
