-- A world written down as the integers that csrc/engine/rules/description.c reads. Cells, poses and records are
-- numbered from 0 there.
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")

local pack = core.writing.pack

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
description.EMPTY = pack({})
description.pack = pack
description.check_cost = schema.integer(0, 1000000000)

local LIMITS = { kinds = 1000, ways = 500 }
local NOUNS = { kinds = "kinds of piece", ways = "directions", triggers = "calls of entering" }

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
    return pack(description.NONE, description.NONE, down, right, 0)
end

local UP, DOWN = description.plain_way(-1, 0), description.plain_way(1, 0)
local LEFT, RIGHT = description.plain_way(0, -1), description.plain_way(0, 1)
local ALWAYS = pack(0, 0)

---@return any[] # an empty list with room for a few items, since growing it from nothing takes three allocations
function description.roomy_list()
    return { nil, nil, nil, nil }
end

local roomy_list = description.roomy_list

---@return gridwit.world.Description # with the four directions, and condition 0, which always holds
function description.new()
    return {
        variables = {},
        ways = { UP, DOWN, LEFT, RIGHT },
        kinds = roomy_list(),
        conditions = { ALWAYS, nil, nil, nil },
        effects = roomy_list(),
        triggers = roomy_list(),
        rules = roomy_list(),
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
---@param goal integer
---@param invariant integer
---@param options? gridwit.SolveOptions
---@return gridwit.core.World|false|nil world false if a limit stopped it
---@return string? start or the message, or that limit
---@return gridwit.Detail? detail
function description.compile(written, rows, cols, goal, invariant, options)
    local head = pack(rows, cols, written.fences, written.variables, written.ways, written.kinds, written.conditions)
    return core.world.compile(pack(head, written.effects, written.triggers, written.rules, goal, invariant), options)
end

return description
