-- The rules of a world: those of its pieces, as methods of theirs, and those that are only conditions and effects.
local description = require("gridwit.engine.world.description")
local errors = require("gridwit.support.errors")
local pieces = require("gridwit.engine.world.pieces")
local schema = require("gridwit.support.schema")
local shapes = require("gridwit.engine.world.shapes")
local tables = require("gridwit.support.tables")
local terms = require("gridwit.engine.world.terms")

local pack = description.pack

---@class gridwit.RuleOptions
---@field cost? integer 1 unless given.
---@field when? gridwit.Conditions Before the move.
---@field does? gridwit.Effects After its pieces have travelled.
---@field name? string|fun(move: gridwit.PieceMove): string Of a piece's move: a word to add to its name, or the whole.
---@field caption? string|fun(move: gridwit.PieceMove): string

---What Lua keeps of a rule, to put its moves into words.
---@class gridwit.world.Rule
---@field verb? string The method that made it, if a piece's.
---@field directions? string[]
---@field name? string|function
---@field caption? string|function

---@class gridwit.Pieces
local Pieces = pieces.methods

local moves = {}

local ACTIONS = { steps = 1, slides = 1, glides = 2, roams = 3, pushes = 4, pulls = 5, jumps = 6 }
local FAR, MAX_CHAIN = description.MAX_NUMBER, 500

---@type gridwit.Check
local function check_words(value, name)
    return type(value) == "function" and value or schema.string(value, name)
end

local COMMON = { cost = description.check_cost, when = schema.any, does = schema.any, caption = check_words }

---@param more table<string, gridwit.Check>
---@return fun(options: table?): table
local function options_with(more)
    return schema.options(tables.overlay(tables.overlay(COMMON, { name = check_words }), more))
end

moves.check_options = schema.options(COMMON)
moves.check_most = schema.integer(1, FAR)

local PUSHING =
    { chain = schema.or_infinite(schema.integer(1, MAX_CHAIN)), far = schema.boolean, stays = schema.boolean }
local check_steps = options_with(tables.overlay(PUSHING, { pushing = schema.any, push_cost = COMMON.cost }))
local check_slides, check_pushes = options_with({ most = moves.check_most }), options_with(PUSHING)
local check_glides = options_with({ most = moves.check_most, against = schema.any })
local check_jumps, check_plain = options_with({ captures = schema.boolean }), options_with({})

---@param world gridwit.World
---@param action integer
---@param options gridwit.RuleOptions
---@param rest string of the record
---@param rule gridwit.world.Rule
local function add_rule(world, action, options, rest, rule)
    local when, does =
        terms.when(world, options.when, "options.when"), terms.effects(world, options.does, "options.does")
    world.rules[description.add(world.written, "rules", pack(action, options.cost or 1, when, does, rest)) + 1] = rule
end

---@param world gridwit.World
---@param name string
---@param options gridwit.RuleOptions checked
function moves.rule(world, name, options)
    add_rule(world, 0, options, "", { name = name, caption = options.caption })
end

---@type table<string, gridwit.world.Rule> By direction, and shared by all worlds.
local tilt_rules = setmetatable({}, { __mode = "v" })

---A rule that does one tilt, at a cost of 1.
---@param world gridwit.World
---@param direction string
---@param effect string its record
function moves.tilt(world, direction, effect)
    local record = pack(0, 1, 0, 1, description.add(world.written, "effects", effect))
    local rule = tilt_rules[direction] or { name = direction, caption = "Tilt " .. direction .. "." }
    world.rules[description.add(world.written, "rules", record) + 1], tilt_rules[direction] = rule, rule
end

---@param kind gridwit.Pieces
---@param verb string
---@param ways? gridwit.Way[]
---@param others? gridwit.Pieces|gridwit.Pieces[]
---@param most integer
---@param options table checked
local function add_move(kind, verb, ways, others, most, options)
    pieces.use(kind, verb)
    local world, action = kind.world, ACTIONS[verb]
    local alone = action <= ACTIONS.roams
    local list, names = shapes.ways(world, ways, alone and kind.poses or nil, verb == "jumps" and 2 or 1)
    local pushes = verb == "pushes"
    local kinds = alone and others == nil and description.EMPTY or terms.several(world, others, pieces.type, "others")
    local rest =
        pack(kind.number, list, kinds, most, pushes and options.stays, pushes and options.far, options.captures)
    add_rule(
        world,
        action,
        options,
        rest,
        { verb = verb, directions = names, name = options.name, caption = options.caption }
    )
    if not kind.moves then
        kind.moves, world.mover_count = true, world.mover_count + (kind.lone and 1 or 2)
    end
end

---One step onto free cells; or, with `pushing`, one that pushes as `pushes` does.
---@param ways? gridwit.Way[]
---@param options? gridwit.RuleOptions|{ pushing: gridwit.Pieces|gridwit.Pieces[], push_cost: integer? }
function Pieces:steps(ways, options)
    options = check_steps(options)
    add_move(self, "steps", ways, nil, 1, options)
    if options.pushing then
        options.cost = options.push_cost or options.cost
        add_move(self, "pushes", ways, options.pushing, math.min(options.chain or 1, MAX_CHAIN), options)
    elseif options.chain or options.far or options.stays or options.push_cost then
        errors.misuse("chain, far, stays and push_cost need pushing")
    end
end

---Any number of steps one way.
---@param ways? gridwit.Way[]
---@param options? gridwit.RuleOptions|{ most: integer? }
function Pieces:slides(ways, options)
    options = check_slides(options)
    add_move(self, "slides", ways, nil, options.most or FAR, options)
end

---Steps one way until it is blocked; with `against`, only by one of those pieces.
---@param ways? gridwit.Way[]
---@param options? gridwit.RuleOptions|{ most: integer?, against: gridwit.Pieces|gridwit.Pieces[]? }
function Pieces:glides(ways, options)
    options = check_glides(options)
    add_move(self, "glides", ways, options.against, options.most or FAR, options)
end

---Any path of steps, as one move.
---@param ways? gridwit.Way[]
---@param options? gridwit.RuleOptions
function Pieces:roams(ways, options)
    add_move(self, "roams", ways, nil, 1, check_plain(options))
end

---A step that shoves up to `chain` of the others a step, or `far`. If it `stays`, it does not follow them.
---@param ways? gridwit.Way[]
---@param others gridwit.Pieces|gridwit.Pieces[]
---@param options? gridwit.RuleOptions|{ chain: number?, far: boolean?, stays: boolean? }
function Pieces:pushes(ways, others, options)
    options = check_pushes(options)
    add_move(self, "pushes", ways, others, math.min(options.chain or 1, MAX_CHAIN), options)
end

---A step that one of the others, just behind, follows.
---@param ways? gridwit.Way[]
---@param others gridwit.Pieces|gridwit.Pieces[]
---@param options? gridwit.RuleOptions
function Pieces:pulls(ways, others, options)
    add_move(self, "pulls", ways, others, 1, check_plain(options))
end

---Two steps at once, over one of the others.
---@param ways? gridwit.Way[]
---@param others gridwit.Pieces|gridwit.Pieces[]
---@param options? gridwit.RuleOptions|{ captures: boolean? }
function Pieces:jumps(ways, others, options)
    add_move(self, "jumps", ways, others, 1, check_jumps(options))
end

return moves
