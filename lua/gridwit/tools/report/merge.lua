-- Brings the shards of one sweep together, and finds what is missing.
local design = require("gridwit.tools.sweep_file.design")
local errors = require("gridwit.support.errors")
local format = require("gridwit.tools.sweep_file.format")
local machine = require("gridwit.tools.sweep_file.machine")
local tables = require("gridwit.support.tables")

---@class gridwit.MissingSample
---@field rules table<string, any>
---@field generate table<string, any> Less the seed.
---@field contender string
---@field sample integer
---@field shard integer

---@class gridwit.Merged
---@field description? gridwit.SweepDescription
---@field tolerance? number
---@field rows gridwit.SweepRow[] Each sample once.
---@field machines string[] What the rows were timed on.
---@field torn string[] Files that end in an unfinished line, or have no header yet.
---@field shard_count integer
---@field missing_shards integer[] Those with no file, whose samples no other file holds.
---@field missing_samples gridwit.MissingSample[] The missing shards' among them.

local merge = {}

---@param sources (string|gridwit.Sweep)[]
---@return { name: string, contents: gridwit.SweepContents }[]? parts
---@return string? message
---@return gridwit.Detail? detail
local function read_all(sources)
    local parts = {}
    for place, source in ipairs(sources) do
        if type(source) ~= "string" then
            parts[place] = { name = "sweep " .. place, contents = { headers = { source.header }, rows = source.rows } }
        else
            local contents, message, detail = format.read(source)
            if not contents then
                return nil, message, detail
            end
            parts[place] = { name = source, contents = contents }
        end
    end
    return parts
end

---@param parts { name: string, contents: gridwit.SweepContents }[]
---@return gridwit.SweepHeader[]? headers all of one sweep, and at least one
---@return string? message
---@return gridwit.Detail? detail
local function common_headers(parts)
    local headers, first_name = {}, nil
    for _, part in ipairs(parts) do
        for _, header in ipairs(part.contents.headers) do
            headers[#headers + 1], first_name = header, first_name or part.name
            local difference = format.difference(headers[1].sweep, header.sweep)
            if difference then
                local template = "%s and %s hold different sweeps (they differ in: %s); report each by itself"
                return errors.failure("input", template, first_name, part.name, difference)
            end
        end
    end
    if #headers == 0 then
        return errors.failure("input", "%s holds no sweep: it has no whole header line", parts[1].name)
    end
    return headers
end

---Files may come from different splits of the sweep. Shards are then named by the finest.
---@param merged gridwit.Merged
---@param headers gridwit.SweepHeader[]
---@param held gridwit.sweep.RowIndex
local function find_missing(merged, headers, held)
    local filed, lacking, begun = {}, {}, {}
    for _, header in ipairs(headers) do
        local shard = header.shard or { 1, 1 }
        filed[shard[1] .. "/" .. shard[2]] = true
    end
    local count, task_at = design.tasks(merged.description, design.points(merged.description), merged.shard_count)
    for number = 1, count do
        local task = task_at(number)
        if held:find(task) then
            begun[task.shard] = true
        else
            lacking[task.shard] = true
            table.insert(merged.missing_samples, {
                rules = task.point.rules,
                generate = task.point.generate,
                contender = task.contender,
                sample = task.sample,
                shard = task.shard,
            })
        end
    end
    merged.missing_shards = tables.filter(tables.keys(lacking), function(shard)
        return not begun[shard] and not filed[shard .. "/" .. merged.shard_count]
    end)
end

---@param parts { name: string, contents: gridwit.SweepContents }[]
---@param headers gridwit.SweepHeader[]
---@return gridwit.Merged
local function combine(parts, headers)
    local merged =
        { description = headers[1].sweep, tolerance = headers[1].tolerance, rows = {}, torn = {}, shard_count = 1 }
    local held, machines, torn = design.row_index(), {}, {}
    merged.missing_samples, merged.missing_shards = {}, {}
    for _, header in ipairs(headers) do
        machines[machine.describe(header)] = true
        merged.shard_count = math.max(merged.shard_count, header.shard and header.shard[2] or 1)
    end
    for _, part in ipairs(parts) do
        torn[part.name] = (part.contents.torn or #part.contents.headers == 0) or nil
        for _, row in ipairs(part.contents.rows) do
            merged.rows[#merged.rows + 1] = held:add(row) and row or nil
            if row.machine then
                machines[machine.describe(row.machine)] = true
            end
        end
    end
    merged.machines, merged.torn = tables.keys(machines), tables.keys(torn)
    if merged.description then
        find_missing(merged, headers, held)
    end
    return merged
end

---@param sources (string|gridwit.Sweep)[] at least one
---@return gridwit.Merged? merged
---@return string? message
---@return gridwit.Detail? detail
function merge.all(sources)
    local parts, message, detail = read_all(sources)
    if not parts then
        return nil, message, detail
    end
    local headers, refusal, why = common_headers(parts)
    if not headers then
        return nil, refusal, why
    end
    return combine(parts, headers)
end

return merge
