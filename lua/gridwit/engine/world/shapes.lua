-- The poses of pieces, and the ways that they go. In C a pose's offsets are from its anchor, its first cell row by row.
local description = require("gridwit.engine.world.description")
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

---@class gridwit.world.Pose
---@field name? string|integer
---@field origin? integer[] The anchor, in the author's offsets if there are any.
---@field packed string The offsets from the anchor, as down, right, down, right...

---A change of pose. `by` moves the point that the poses' offsets are counted from.
---@class gridwit.Turn
---@field name string
---@field from? string|integer Leave out both to keep any pose.
---@field to? string|integer
---@field by? integer[]
---@field clear? integer[][] Further cells that must be free, as offsets before the move.

---@alias gridwit.Way string|integer[]|gridwit.Turn

local shapes = {}

local MAX_POSES, MAX_SPOTS, ZERO = 64, 100000000, { 0, 0 }
local check_offsets = schema.list(schema.pair(-3000, 3000), 1)

---@param first integer[]
---@param second integer[]
---@return boolean
local function reads_before(first, second)
    return first[1] < second[1] or first[1] == second[1] and first[2] < second[2]
end

---@param points integer[][]
---@param origin integer[]
---@return integer[]
local function counted_from(points, origin)
    local offsets = {}
    for index, point in ipairs(points) do
        offsets[2 * index - 1], offsets[2 * index] = point[1] - origin[1], point[2] - origin[2]
    end
    return offsets
end

---@param points integer[][] which it puts in order
---@param name? string|integer
---@return gridwit.world.Pose
function shapes.pose(points, name)
    table.sort(points, reads_before)
    for index = 2, #points do
        if not reads_before(points[index - 1], points[index]) then
            errors.misuse("the pose %s has a cell twice", errors.show(name))
        end
    end
    return { name = name, origin = points[1], packed = description.pack(counted_from(points, points[1])) }
end

shapes.DOT = shapes.pose({ { 0, 0 } })

---@param world gridwit.World
---@param given table<string|integer, integer[][]>
---@return gridwit.world.Pose[]
function shapes.poses(world, given)
    local poses = {}
    for name, points in pairs(given) do
        poses[#poses + 1] = shapes.pose(check_offsets(points, "the pose " .. errors.show(name)), name)
    end
    local most = math.min(MAX_POSES, MAX_SPOTS // (world.rows * world.cols))
    if #poses == 0 or #poses > most then
        errors.misuse("options.poses must have 1 to %d poses, not %d", most, #poses)
    end
    table.sort(poses, function(first, second)
        return tostring(first.name) < tostring(second.name)
    end)
    return poses
end

---@param poses gridwit.world.Pose[]
---@param wanted any
---@param name string
---@return integer # from 0, or NONE if none is wanted
function shapes.pose_number(poses, wanted, name)
    if wanted == nil then
        return description.NONE
    end
    for index, pose in ipairs(poses) do
        if pose.name == wanted then
            return index - 1
        end
    end
    return schema.refuse(wanted, name, "the name of one of the piece's poses")
end

---@param world gridwit.World
---@param record string
---@return integer
local function way_number(world, record)
    local known = world.way_numbers or {}
    world.way_numbers, known[record] = known, known[record] or description.add(world.written, "ways", record)
    return known[record]
end

local check_turn = schema.record({
    name = schema.string,
    from = tables.copy,
    to = tables.copy,
    by = schema.pair(-3000, 3000),
    clear = check_offsets,
}, { "name" })

---@param world gridwit.World
---@param poses gridwit.world.Pose[]
---@param turn gridwit.Turn
---@param name string
---@return integer
local function turn_number(world, poses, turn, name)
    if (turn.from == nil) ~= (turn.to == nil) or turn.from == nil and turn.clear and #poses > 1 then
        errors.misuse("%s needs both from and to", name)
    end
    local from = shapes.pose_number(poses, turn.from, name .. ".from")
    local to = shapes.pose_number(poses, turn.to, name .. ".to")
    local old, new, by =
        (poses[from + 1] or poses[1]).origin or ZERO, (poses[to + 1] or poses[1]).origin or ZERO, turn.by or ZERO
    local down, right = by[1] + new[1] - old[1], by[2] + new[2] - old[2]
    if from == to and down == 0 and right == 0 then
        errors.misuse("%s goes nowhere", name)
    end
    return way_number(world, description.pack(from, to, down, right, counted_from(turn.clear or {}, old)))
end

local STANDARD = { up = 0, down = 1, left = 2, right = 3 }
local check_offset = schema.pair(-5000, 5000)

---@param world gridwit.World
---@param way any
---@param name string
---@param scale integer
---@return integer number
---@return string name
function shapes.direction(world, way, name, scale)
    if scale == 1 and STANDARD[way] then
        return STANDARD[way], way
    end
    way = (type(way) == "table" and check_offset or directions.check_name)(way, name)
    local offset = directions.offset(way)
    if offset[1] == 0 and offset[2] == 0 then
        errors.misuse("%s goes nowhere", name)
    end
    return way_number(world, description.plain_way(scale * offset[1], scale * offset[2])), directions.move_name(way)
end

---@param world gridwit.World
---@param given? gridwit.Way[] the four directions unless given
---@param poses? gridwit.world.Pose[] if turns are allowed
---@param scale integer
---@return integer[] numbers
---@return string[] names
function shapes.ways(world, given, poses, scale)
    given = given or directions.NAMES
    if type(given) == "table" and given[1] == nil and next(given) then
        errors.misuse("the directions must come before pieces or options: give nil for the usual four")
    elseif type(given) == "table" and type(given[1]) == "number" then
        errors.misuse("directions must be a list of offsets, so one alone needs double braces, as { { 0, 1 } }")
    elseif type(given) ~= "table" or #given == 0 then
        schema.refuse(given, "directions", 'a list, such as { "up", "down" } or gridwit.DIRECTIONS')
    end
    local numbers, names = description.roomy_list(), description.roomy_list()
    for index = 1, #given do
        local way = given[index]
        local name = (scale > 1 or not STANDARD[way]) and ("directions[%d]"):format(index)
        if not name then
            numbers[index], names[index] = STANDARD[way], way
        elseif poses and type(way) == "table" and way[1] == nil then
            numbers[index], names[index] = turn_number(world, poses, check_turn(way, name), name), way.name
        else
            numbers[index], names[index] = shapes.direction(world, way, name, scale)
        end
        for earlier = 1, index - 1 do
            if numbers[earlier] == numbers[index] then
                errors.misuse("directions has %s twice", errors.show(names[index]))
            end
        end
    end
    return numbers, names
end

return shapes
