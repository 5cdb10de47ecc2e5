-- What became of a batch, as one line. Its head says which samples it covers, so that the next batch can be given out
-- before the rest is decoded.
local json = require("gridwit.support.json")

---The outcomes of some of a batch's samples in a row, and perhaps why the sweep cannot go on.
---@class gridwit.sweep.Reply: gridwit.sweep.Ending
---@field outcomes? gridwit.SweepOutcome[]

local replies = {}

---@param reply gridwit.sweep.Reply
---@param first? integer the place in the batch of its first outcome; default 1
---@return string
function replies.encode(reply, first)
    return ("%d %d "):format(first or 1, #(reply.outcomes or {})) .. json.encode(reply)
end

---@param line string
---@return integer first
---@return integer count
function replies.extent(line)
    local first, count = line:match("^(%d+) (%d+) ")
    return assert(math.tointeger(first)), assert(math.tointeger(count))
end

---@param line string
---@return gridwit.sweep.Reply
function replies.decode(line)
    return (json.decode(line:sub(line:match("^%d+ %d+ ()"))))
end

return replies
