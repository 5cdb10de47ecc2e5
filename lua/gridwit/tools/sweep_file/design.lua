-- The samples that a sweep's description stands for, and how shards share them.
local random = require("gridwit.core").random
local tables = require("gridwit.support.tables")

---@class gridwit.SweepAxis
---@field key string
---@field of "rules"|"generate"
---@field values any[] For presets, their labels.
---@field generate? table<string, any>[] For presets: the generator options of each.

---All that makes a sweep the one it is, as its file stores it.
---@class gridwit.SweepDescription
---@field puzzle string
---@field rules table<string, any> Those that differ from the family's defaults.
---@field puzzle_digest string
---@field vary gridwit.SweepAxis[]
---@field generate table<string, any> The options that all samples share.
---@field contenders { name: string, digest: string? }[]
---@field measures? { name: string, digest: string }[]
---@field untimed? true
---@field samples integer
---@field seed integer|string
---@field [string] any The limits and clock settings.

---@class gridwit.SweepPoint
---@field rules table<string, any>
---@field generate table<string, any>
---@field picks integer[] For each axis, the position of its value.

---One row to be.
---@class gridwit.SweepTask
---@field point gridwit.SweepPoint
---@field contender string
---@field sample integer
---@field point_key string
---@field shard integer

local design = {}

design.MOST_ROWS = 1000000

-- Fourteen digits at most: some JSON readers keep no more.
local GREATEST_SEED = (1 << 46) - 1

---@param seed integer
---@param sample integer
---@return integer
function design.sample_seed(seed, sample)
    return random.new(seed, sample):integer(0, GREATEST_SEED)
end

---@param description gridwit.SweepDescription
---@return number
function design.row_count(description)
    local count = 1.0 * description.samples * #description.contenders
    for _, axis in ipairs(description.vary) do
        count = count * #axis.values
    end
    return count
end

---Every combination of the axes' values, the last axis changing fastest.
---@param description gridwit.SweepDescription
---@return gridwit.SweepPoint[]
function design.points(description)
    local points = { { rules = {}, generate = description.generate, picks = {} } }
    for _, axis in ipairs(description.vary) do
        local extended = {}
        for _, base in ipairs(points) do
            for pick, value in ipairs(axis.values) do
                local point = tables.copy(base)
                point[axis.of][axis.key] = value
                point.generate = tables.overlay(point.generate, axis.generate and axis.generate[pick])
                table.insert(point.picks, pick)
                extended[#extended + 1] = point
            end
        end
        points = extended
    end
    return points
end

---Equal text for equal values. Every row of a report needs it, and JSON takes several times as long.
---@param value any
---@param left_out? string a key
---@return string
local function canonical(value, left_out)
    if type(value) ~= "table" then
        return ("%q"):format(type(value) == "number" and math.tointeger(value) or value)
    end
    local fields = {}
    for key, item in pairs(value) do
        fields[#fields + 1] = key ~= left_out and ("%q="):format(key) .. canonical(item) or nil
    end
    table.sort(fields)
    return "{" .. table.concat(fields, ",") .. "}"
end

---Equal for the rows of one point, whatever their sample and contender.
---@param point gridwit.SweepPoint|gridwit.SweepRow|gridwit.Disagreement
---@return string
function design.point_key(point)
    return canonical(point.rules) .. canonical(point.generate, "seed")
end

---Rows by their point's key, contender and sample.
---@class gridwit.sweep.RowIndex
---@field package points table<string, table<string, table<integer, gridwit.SweepRow>>>
local RowIndex = {}
RowIndex.__index = RowIndex

---@param row gridwit.SweepRow
---@return boolean added false if it has that sample already
function RowIndex:add(row)
    local key = design.point_key(row)
    local point = self.points[key] or {}
    local samples = point[row.contender] or {}
    self.points[key], point[row.contender] = point, samples
    local is_new = not samples[row.sample]
    samples[row.sample] = samples[row.sample] or row
    return is_new
end

---@param task gridwit.SweepTask
---@return gridwit.SweepRow?
function RowIndex:find(task)
    local point = self.points[task.point_key]
    local samples = point and point[task.contender]
    return samples and samples[task.sample]
end

---@return gridwit.sweep.RowIndex
function design.row_index()
    return setmetatable({ points = {} }, RowIndex)
end

---The tasks are numbered in the order to run them: every point once before any twice, so that a sweep cut short is
---still a whole picture. A point's samples are dealt round the shards, which evens out their work, and one instance's
---contenders stay on one machine. They are made on demand, since every forked process would pay for a list of them.
---@param description gridwit.SweepDescription
---@param points gridwit.SweepPoint[] its own
---@param shard_count integer
---@return integer count
---@return fun(number: integer): gridwit.SweepTask task_at
function design.tasks(description, points, shard_count)
    local contenders, point_keys = description.contenders, tables.map(points, design.point_key)
    return description.samples * #points * #contenders,
        function(number)
            local instance = (number - 1) // #contenders
            local place, sample = instance % #points + 1, instance // #points + 1
            return {
                point = points[place],
                point_key = point_keys[place],
                contender = contenders[(number - 1) % #contenders + 1].name,
                sample = sample,
                shard = ((place - 1) * description.samples + sample - 1) % shard_count + 1,
            }
        end
end

return design
