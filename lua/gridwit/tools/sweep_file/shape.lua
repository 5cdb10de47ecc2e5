-- Whether a line read from a sweep file has the shape that its readers rely on. Unknown fields are let through.
local design = require("gridwit.tools.sweep_file.design")

local shape = {}

---The statuses of rows whose contender gave an answer. Only their times are timings.
shape.FINISHED = { solved = true, unsolvable = true, endless = true }

---What a report can show of any sweep. No measure may take one of these names.
shape.METRICS = { "wall", "cpu", "states", "answer", "solved" }

---Whether a measure may have this value.
---@param value any
---@return boolean
function shape.is_measured(value)
    return type(value) == "boolean" or (type(value) == "number" and math.abs(value) < math.huge)
end

---@param value any
---@param fits fun(item: any): boolean
---@return boolean
local function is_filled_list(value, fits)
    if type(value) ~= "table" or #value == 0 then
        return false
    end
    for index = 1, #value do
        if not fits(value[index]) then
            return false
        end
    end
    return true
end

---@param value any
---@param fits? fun(item: any): boolean
---@return boolean
local function is_map(value, fits)
    if type(value) ~= "table" then
        return false
    end
    for key, item in pairs(value) do
        if type(key) ~= "string" or (fits and not fits(item)) then
            return false
        end
    end
    return true
end

---@param value any
---@return boolean
local function is_count(value)
    return math.type(value) == "integer" and value >= 1
end

---@param value any
---@return boolean
local function is_amount(value)
    return type(value) == "number" and value >= 0 and value < math.huge
end

---@param axis any
---@return boolean
local function is_axis(axis)
    return is_map(axis)
        and type(axis.key) == "string"
        and (axis.of == "rules" or axis.of == "generate")
        and is_filled_list(axis.values, function(value)
            return value ~= nil
        end)
        and (axis.generate == nil or (is_filled_list(axis.generate, is_map) and #axis.generate == #axis.values))
end

---@param value any
---@return boolean
local function is_named(value)
    return is_map(value) and type(value.name) == "string"
end

---@param description any
---@return boolean
local function is_description(description)
    return is_map(description)
        and type(description.puzzle) == "string"
        and is_map(description.rules)
        and is_map(description.generate)
        and is_count(description.samples)
        and is_filled_list(description.vary, is_axis)
        and is_filled_list(description.contenders, is_named)
        and (description.measures == nil or is_filled_list(description.measures, is_named))
        and design.row_count(description) <= design.MOST_ROWS
end

---@param shard any
---@return boolean
function shape.is_shard(shard)
    return is_filled_list(shard, is_count) and #shard == 2 and shard[1] <= shard[2] and shard[2] <= design.MOST_ROWS
end

---Another program may write a header with no description: its rows can be reported, but not counted or resumed.
---@param header table
---@return boolean
function shape.is_header(header)
    return (header.sweep == nil or is_description(header.sweep))
        and (header.shard == nil or shape.is_shard(header.shard))
        and is_amount(header.tolerance or 0)
end

---@param row table
---@return boolean
function shape.is_row(row)
    return is_map(row.rules)
        and is_map(row.generate)
        and type(row.contender) == "string"
        and math.type(row.sample) == "integer"
        and type(row.status) == "string"
        and (is_amount(row.wall_seconds) or not shape.FINISHED[row.status])
        and is_amount(row.cpu_seconds or 0)
        and is_amount(row.states or 0)
        and type(row.answer or 0) == "number"
        and type(row.output or "") == "string"
        and type(row.digits or "") == "string"
        and (row.measures == nil or is_map(row.measures, shape.is_measured))
end

---Whether this is what `gridwit.sweep` returns.
---@param value any
---@return boolean
function shape.is_sweep(value)
    local function is_row(row)
        return type(row) == "table" and shape.is_row(row)
    end
    return is_map(value)
        and is_map(value.header)
        and shape.is_header(value.header)
        and type(value.rows) == "table"
        and (#value.rows == 0 or is_filled_list(value.rows, is_row))
end

return shape
