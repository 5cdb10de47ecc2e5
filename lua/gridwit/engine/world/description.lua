-- A world written down as the integers that csrc/engine/rules/description.c reads. Cells, poses and records are
-- numbered from 0 there.
local core = require("gridwit.core").world
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")

local pack, concat = string.pack, table.concat

---Each section is a list of packed records.
---@class gridwit.world.Description
---@field variables string[]
---@field ways string[]
---@field kinds string[]
---@field conditions string[]
---@field effects string[]
---@field triggers string[]
---@field rules string[]
---@field fences integer[]

local description = {}

description.NONE = -1
description.MAX_NUMBER = 0x7fffffff
description.MAX_RECORDS = 1000000
description.EMPTY = pack("i4", 0)
description.check_cost = schema.integer(0, 1000000000)

local LIMITS = { kinds = 1000, ways = 500 }
local NOUNS = { kinds = "kinds of piece", ways = "directions", triggers = "calls of entering" }
local SECTIONS = { "variables", "ways", "kinds", "conditions", "effects", "triggers", "rules" }
local AT_ONCE = 100

local FORMATS = { [0] = "" }
for count = 1, AT_ONCE + 1 do
    FORMATS[count] = FORMATS[count - 1] .. "i4"
end

---@param ... integer
---@return string
function description.numbers(...)
    return pack(FORMATS[select("#", ...)], ...)
end

---@param items integer[]
---@return string
function description.list(items)
    local count = #items
    if count <= AT_ONCE then
        return pack(FORMATS[count + 1], count, table.unpack(items))
    end
    local parts = { pack("i4", count) }
    for first = 1, count, AT_ONCE do
        parts[#parts + 1] = description.numbers(table.unpack(items, first, math.min(count, first + AT_ONCE - 1)))
    end
    return concat(parts)
end

---@param list string
---@return integer[]
function description.items(list)
    local items = {}
    for index = 1, #list // 4 - 1 do
        items[index] = string.unpack("i4", list, 4 * index + 1)
    end
    return items
end

---@param down integer
---@param right integer
---@return string # a way that keeps any pose
function description.plain_way(down, right)
    return description.numbers(description.NONE, description.NONE, down, right, 0)
end

local UP, DOWN = description.plain_way(-1, 0), description.plain_way(1, 0)
local LEFT, RIGHT = description.plain_way(0, -1), description.plain_way(0, 1)
local ALWAYS = description.numbers(0, 0)

---@return gridwit.world.Description # with the four directions, and condition 0, which always holds
function description.new()
    return {
        variables = {},
        ways = { UP, DOWN, LEFT, RIGHT },
        kinds = {},
        conditions = { ALWAYS },
        effects = {},
        triggers = {},
        rules = {},
        fences = {},
    }
end

---@param written gridwit.world.Description
---@param section string
---@param record string
---@return integer number
function description.add(written, section, record)
    local records = written[section]
    local number, limit = #records, LIMITS[section] or description.MAX_RECORDS
    if number == limit then
        errors.misuse("a world may have at most %d %s", limit, NOUNS[section] or section)
    end
    records[number + 1] = record
    return number
end

---@param written gridwit.world.Description
---@param rows integer
---@param cols integer
---@param ending string the goal and the invariant
---@param options? gridwit.SolveOptions
---@return gridwit.core.World? world
---@return string? start or the message; neither if there is no memory for it
---@return gridwit.Detail? detail
function description.compile(written, rows, cols, ending, options)
    local parts = { pack("i4i4", rows, cols), description.list(written.fences) }
    for index = 1, #SECTIONS do
        local records = written[SECTIONS[index]]
        parts[2 * index + 1], parts[2 * index + 2] = pack("i4", #records), concat(records)
    end
    parts[#parts + 1] = ending
    return core.compile(concat(parts), options)
end

return description
