-- Kinds of pieces: where they start, what can be asked of them, and what cells do to them. See moves.lua for the rest.
local cells = require("gridwit.engine.world.cells")
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local schema = require("gridwit.support.schema")
local shapes = require("gridwit.engine.world.shapes")
local tables = require("gridwit.support.tables")
local terms = require("gridwit.engine.world.terms")

local pack, NONE = description.pack, description.NONE

---One piece, or several that are alike. No two pieces ever share a cell.
---@class gridwit.Pieces
---@field world gridwit.World
---@field name string
---@field number integer
---@field lone boolean Whether world:piece made it.
---@field on string The cells that it may cover, packed.
---@field moves? boolean Whether it has moves of its own.
---@field poses gridwit.world.Pose[]
---@field start integer[] Each as pose * cells + the anchor's cell.
---@field symbol? integer|string
---@field looks? table<integer, integer|string> What is drawn for it on some cells.
---@field verbs table<string, boolean> Those of its methods that have given it rules.
local Pieces = {}

local pieces = { methods = Pieces, type = { __name = "pieces", __index = Pieces, noun = "a piece" } }

local WALL, MAX_PIECES = -1, 100000
local ONE_CELL = { shapes.DOT }

local fields = { at = schema.any, on = schema.any, poses = schema.table, pose = schema.any }
fields.symbol = cells.check_shown
local check_lone, check_alike =
    schema.record(fields, { "at" }), schema.record(tables.overlay(fields, { each = schema.table }))

---@param value integer
---@return boolean
local function is_open(value)
    return value ~= WALL
end

---@param kind gridwit.Pieces
---@param wanted integer the pose, or NONE
---@param shape? string its offsets, packed
---@param anchor integer
---@return integer spot
local function spot_for(kind, wanted, shape, anchor)
    local world = kind.world
    if not shape then
        errors.misuse("%s is on no cell of this board", errors.show(kind.name))
    end
    kind.poses = kind.poses or shape == shapes.DOT.packed and ONE_CELL or { { packed = shape } }
    for index = 1, #kind.poses do
        if kind.poses[index].packed == shape and (wanted == NONE or wanted == index - 1) then
            return (index - 1) * world.rows * world.cols + anchor
        end
    end
    local row, col = table.unpack(cells.place(world, anchor))
    return errors.misuse(
        "%s at row %d, column %d has a shape that is none of its poses",
        errors.show(kind.name),
        row,
        col
    )
end

---@param kind gridwit.Pieces
---@param options table
local function place_at_start(kind, options)
    local world, start = kind.world, kind.start
    local pose = shapes.pose_number(kind.poses or ONE_CELL, options.pose, "options.pose")
    if kind.lone then
        start[1] = spot_for(kind, pose, cells.shape(world, options.at, "options.at"))
    elseif (options.at == nil) == (options.each == nil) then
        errors.misuse("pieces takes just one of at and each")
    elseif options.each then
        for index, where in ipairs(options.each) do
            start[index] = spot_for(kind, pose, cells.shape(world, where, "options.each"))
        end
    else
        for index, cell in ipairs(cells.list(world, options.at, "options.at")) do
            start[index] = spot_for(kind, pose, shapes.DOT.packed, cell)
        end
    end
    world.piece_count = world.piece_count + #start
    if world.piece_count > MAX_PIECES then
        errors.misuse("a world may have at most %d pieces", MAX_PIECES)
    end
end

---@param world gridwit.World
---@param name string
---@param options table
---@param lone boolean
---@return gridwit.Pieces
function pieces.new(world, name, options, lone)
    options = (lone and check_lone or check_alike)(options, "options")
    if options.on == nil and not world.floor then
        world.floor = cells.packed(world, is_open, "a piece")
    end
    local on = options.on == nil and world.floor or cells.packed(world, options.on, "options.on")
    local kind = {
        world = world,
        name = name,
        number = #world.kinds,
        lone = lone,
        on = on,
        start = { nil },
        symbol = options.symbol,
        verbs = {},
        poses = options.poses and shapes.poses(world, options.poses),
    }
    place_at_start(kind, options)
    kind.poses = kind.poses or ONE_CELL
    local packed = { kind.poses[1].packed }
    for index = 2, #kind.poses do
        packed[index] = kind.poses[index].packed
    end
    description.add(world.written, "kinds", pack(on, packed, kind.start))
    world.kinds[kind.number + 1] = kind
    return setmetatable(kind, pieces.type)
end

local CLASHES = {
    roams = "entering",
    entering = "roams",
    put = "a test or update",
    ["a test or update"] = "put",
}

---Notes a use of these pieces, which must not clash with an earlier one.
---@param kind gridwit.Pieces
---@param verb string
---@param surplus? any as for terms.check_self
function pieces.use(kind, verb, surplus)
    terms.check_self(kind, pieces.type, verb, surplus)
    if kind.verbs[CLASHES[verb]] then
        errors.misuse("%s cannot have both %s and %s", errors.show(kind.name), CLASHES[verb], verb)
    end
    kind.verbs[verb] = true
end

---@param kind gridwit.Pieces
---@param least integer
---@param most integer
---@param list string the cells
---@param outside? boolean counts the pieces that cover some other cell
---@param pose? integer
---@return gridwit.Condition
local function counting(kind, least, most, list, outside, pose)
    return terms.test(kind.world, terms.COUNT, pack(kind.number, least, most, pose or NONE, outside, list))
end

local check_count = schema.integer(0, description.MAX_NUMBER)

---From `least` to `most` of them are on the board, or touch some cells.
---@param least integer
---@param most? number `least` unless given
---@param where? gridwit.Cells
---@return gridwit.Condition
function Pieces:count(least, most, where, ...)
    terms.check_self(self, pieces.type, "count", ...)
    least = check_count(least, "least")
    most = most == math.huge and description.MAX_NUMBER or most and check_count(most, "most") or least
    local list = where and cells.packed(self.world, where, "count's cells") or description.EMPTY
    return counting(self, least, most, list, not where)
end

---One of them covers one of the cells.
---@param where gridwit.Cells
---@return gridwit.Condition
function Pieces:touch(where, ...)
    terms.check_self(self, pieces.type, "touch", ...)
    return counting(self, 1, description.MAX_NUMBER, (cells.packed(self.world, where, "touch's cells")))
end

---None of them covers any of the cells.
---@param where gridwit.Cells
---@return gridwit.Condition
function Pieces:avoid(where, ...)
    terms.check_self(self, pieces.type, "avoid", ...)
    return counting(self, 0, 0, (cells.packed(self.world, where, "avoid's cells")))
end

---They cover no other cells.
---@param where gridwit.Cells
---@return gridwit.Condition
function Pieces:within(where, ...)
    terms.check_self(self, pieces.type, "within", ...)
    return counting(self, 0, 0, cells.packed(self.world, where, "within's cells"), true)
end

---They cover every one of the cells.
---@param where gridwit.Cells
---@return gridwit.Condition
function Pieces:cover(where, ...)
    terms.check_self(self, pieces.type, "cover", ...)
    local list, count = cells.packed(self.world, where, "cover's cells")
    if count == 0 then
        local always = counting(self, 0, description.MAX_NUMBER, list)
        local wanted = type(where) == "string" and errors.show(where) or "cell"
        always.vacuous = true
        always.lack = self.start[1] and ("the board has no %s for %s to cover"):format(wanted, errors.show(self.name))
        return always
    elseif self.poses == ONE_CELL then
        return counting(self, count, description.MAX_NUMBER, list)
    end
    local parts = tables.map(description.items(list), function(cell)
        return counting(self, 1, description.MAX_NUMBER, pack(1, cell))
    end)
    return terms.join(self.world, terms.ALL, parts, "cover")
end

---All of them have this pose.
---@param pose string|integer
---@return gridwit.Condition
function Pieces:posed(pose, ...)
    terms.check_self(self, pieces.type, "posed", ...)
    local wanted, parts = shapes.pose_number(self.poses, pose or false, "pose"), {}
    for other = 0, #self.poses - 1 do
        parts[#parts + 1] = other ~= wanted and counting(self, 0, 0, description.EMPTY, true, other) or nil
    end
    return terms.join(self.world, terms.ALL, parts, "posed")
end

---A new one appears, if there is room for it.
---@param where gridwit.Cells its first cell
---@return gridwit.Effect
function Pieces:put(where, ...)
    pieces.use(self, "put", ...)
    if self.lone then
        errors.misuse("%s is a lone piece, so no other can be put: make it with world:pieces", errors.show(self.name))
    end
    return terms.effect(self.world, terms.PUT, pack(self.number, cells.one(self.world, where, "put's cell")))
end

---The one that must be on the cell goes.
---@param where gridwit.Cells
---@return gridwit.Effect
function Pieces:take(where, ...)
    pieces.use(self, "take", ...)
    return terms.effect(self.world, terms.TAKE, pack(self.number, cells.one(self.world, where, "take's cell")))
end

local check_entering = schema.record({
    when = schema.any,
    only_if = schema.any,
    does = schema.any,
    cost = description.check_cost,
    to = schema.any,
    stops = schema.boolean,
    vanishes = schema.boolean,
    pose = schema.any,
})

---@class gridwit.Entering
---@field when? gridwit.Conditions Unless it holds, the cells block the piece.
---@field only_if? gridwit.Conditions Unless it holds once the piece is there, none of the rest happens.
---@field does? gridwit.Effects
---@field cost? integer Added to the move's.
---@field to? gridwit.Cells The piece comes out there instead, if that is free.
---@field stops? boolean
---@field vanishes? boolean
---@field pose? string|integer Only in this pose.

---Says what happens whenever one of them travels onto any of the cells.
---@param where gridwit.Cells
---@param options gridwit.Entering
function Pieces:entering(where, options)
    pieces.use(self, "entering")
    options = check_entering(options, "options")
    local world = self.world
    local effects = terms.effects(world, options.does, "options.does")
    for _, effect in ipairs(effects) do
        if effect.change == terms.TILT then
            errors.misuse("entering cannot tilt: give the tilt to the move's own does")
        end
    end
    if options.to and options.only_if then
        errors.misuse("entering cannot have both to and only_if")
    end
    local only_if = terms.when(world, options.only_if, "options.only_if")
    local exit = options.to == nil and NONE or cells.one(world, options.to, "options.to")
    local pose = shapes.pose_number(self.poses, options.pose, "options.pose")
    local list, when = cells.packed(world, where, "entering's cells"), terms.when(world, options.when, "options.when")
    local record =
        pack(self.number, pose, list, when, only_if, effects, options.cost or 0, exit, options.stops, options.vanishes)
    description.add(world.written, "triggers", record)
end

---Something that lies on each of the cells, and is held for good once any of them is entered.
---@param name string
---@param where gridwit.Cells
---@return gridwit.Variable # 1 when it is held
function Pieces:picks_up(name, where, ...)
    terms.check_self(self, pieces.type, "picks_up", ...)
    local held = self.world:variable(name)
    held.is_item = true
    self:entering(where, { does = held:set(1) })
    self.world:draw(where, 0, held:is(1))
    return held
end

---Draws them otherwise on some cells.
---@param where gridwit.Cells
---@param shown integer|string
function Pieces:draw(where, shown)
    terms.check_self(self, pieces.type, "draw")
    self.looks, shown = self.looks or {}, cells.check_shown(shown, "what is drawn")
    for _, cell in ipairs(cells.list(self.world, where, "draw's cells")) do
        self.looks[cell] = shown
    end
end

return pieces
