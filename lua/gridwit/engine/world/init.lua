-- The object on which a definition's `world` describes one board's rules. See docs/engine.md.
local cells = require("gridwit.engine.world.cells")
local description = require("gridwit.engine.world.description")
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local lazy = require("gridwit.support.lazy")
local moves = require("gridwit.engine.world.moves")
local pieces = require("gridwit.engine.world.pieces")
local schema = require("gridwit.support.schema")
local shapes = require("gridwit.engine.world.shapes")
local terms = require("gridwit.engine.world.terms")
local variables = require("gridwit.engine.world.variables")

---Its methods are public, and its fields are not.
---@class gridwit.World
---@field written gridwit.world.Description
---@field symbols table<string, integer>
---@field terrain? gridwit.Board
---@field rows integer
---@field cols integer
---@field has_cells? boolean Whether any has been named.
---@field floor? string The cells that are not walls, packed.
---@field way_numbers? table<string, integer>
---@field names table<string, true>
---@field kinds gridwit.Pieces[]
---@field variables gridwit.Variable[]
---@field rules gridwit.world.Rule[]
---@field layers { list: string, shown: integer|string, when: integer }[] What is drawn under the pieces.
---@field goals gridwit.Condition[]
---@field invariants gridwit.Condition[]
---@field piece_count integer
---@field tabulated integer How many combinations its tests and updates have.
---@field mover_count integer Above 1 if the names of moves must say which piece makes them.
---@field careful? boolean Whether to compile it after each piece, so that a fault is found on its own line.
local World = {}

local worlds = {}

local world_type = { __name = "world", __index = World, noun = "the world" }

---@param board? gridwit.Board
---@param symbols table<string, integer>
---@param careful? boolean
---@return gridwit.World
function worlds.new(board, symbols, careful)
    local rows, cols = 1, 1
    if board then
        rows, cols = board:size()
    end
    return setmetatable({
        written = description.new(),
        symbols = symbols,
        terrain = board,
        rows = rows,
        cols = cols,
        names = {},
        kinds = description.roomy_list(),
        variables = {},
        rules = description.roomy_list(),
        layers = {},
        goals = {},
        invariants = {},
        piece_count = 0,
        tabulated = 0,
        mover_count = 0,
        careful = careful,
    }, world_type)
end

---@param world gridwit.World
---@param options? gridwit.SolveOptions
---@return gridwit.core.World|false|nil compiled false if a limit stopped it
---@return string? start or the message, or that limit
---@return gridwit.Detail? detail
function worlds.compile(world, options)
    local goal = terms.when(world, world.goals[2] and world.goals or world.goals[1], "goal")
    local invariant = terms.when(world, world.invariants[2] and world.invariants or world.invariants[1], "always")
    return description.compile(world.written, world.rows, world.cols, goal, invariant, options)
end

---@param world gridwit.World
---@param method string
---@param name any
---@return string
local function claim(world, method, name)
    terms.check_self(world, world_type, method)
    if world.names[schema.string(name, "name")] then
        errors.misuse("the name %s is taken: each piece and variable needs its own", errors.show(name))
    end
    world.names[name] = true
    return name
end

---@param world gridwit.World
---@param kind gridwit.Pieces
---@return gridwit.Pieces
local function checked(world, kind)
    local compiled, fault, detail
    if world.careful then
        compiled, fault, detail = worlds.compile(world)
    end
    if compiled then
        compiled:close()
    elseif detail then
        errors.misuse("%s: %s at row %d, column %d", errors.show(kind.name), fault, detail.row or 1, detail.col or 1)
    end
    return kind
end

---Gives the world another board than the instance's. It must come before any cell is named.
---@param board gridwit.Board
function World:board(board)
    terms.check_self(self, world_type, "board")
    if grid.kind(board) ~= "board" then
        schema.refuse(board, "board", "a board")
    elseif self.has_cells then
        errors.misuse("world:board must come before any cell is named")
    end
    self.terrain, self.rows, self.cols = board:copy(), board:size()
end

---@class gridwit.PieceOptions
---@field at? gridwit.Cells The cells of a lone piece; or one for each of several.
---@field each? gridwit.Cells[] For several: the cells of each.
---@field on? gridwit.Cells Where they may be. By default, anywhere but on gridwit.WALL.
---@field poses? table<string|integer, integer[][]> Each a list of offsets.
---@field pose? string|integer The first, where the cells do not settle it.
---@field symbol? integer|string What is drawn. By default, what the board holds where it starts.

---@param name string
---@param options gridwit.PieceOptions
---@return gridwit.Pieces
function World:piece(name, options)
    return (checked(self, pieces.new(self, claim(self, "piece", name), options, true)))
end

---Pieces that are alike, so that a state does not say which is which.
---@param name string
---@param options gridwit.PieceOptions
---@return gridwit.Pieces
function World:pieces(name, options)
    return (checked(self, pieces.new(self, claim(self, "pieces", name), options, false)))
end

---@param name string
---@param options? { least: integer?, most: integer?, start: integer?, at: gridwit.Cells? } from 0 to 1 unless given
---@return gridwit.Variable
function World:variable(name, options)
    return variables.new(self, claim(self, "variable", name), options)
end

---A move that is only its conditions and effects.
---@param name string
---@param options gridwit.RuleOptions
function World:rule(name, options)
    terms.check_self(self, world_type, "rule")
    moves.rule(self, schema.string(name, "name"), moves.check_options(options))
end

---Adds to what must hold at the end.
---@param conditions gridwit.Conditions
function World:goal(conditions, ...)
    terms.check_self(self, world_type, "goal", ...)
    self.goals[#self.goals + 1] = terms.join(self, terms.ALL, conditions, "the goal")
end

---Adds to what must hold after every move.
---@param conditions gridwit.Conditions
function World:always(conditions, ...)
    terms.check_self(self, world_type, "always", ...)
    self.invariants[#self.invariants + 1] = terms.join(self, terms.ALL, conditions, "conditions")
end

---@param conditions gridwit.Conditions
---@return gridwit.Condition
function World:all(conditions, ...)
    terms.check_self(self, world_type, "all", ...)
    return terms.join(self, terms.ALL, conditions, "conditions")
end

---@param conditions gridwit.Conditions
---@return gridwit.Condition
function World:any(conditions, ...)
    terms.check_self(self, world_type, "any", ...)
    return terms.join(self, terms.ANY, conditions, "conditions")
end

---@param conditions gridwit.Conditions
---@return gridwit.Condition
function World:none(conditions, ...)
    terms.check_self(self, world_type, "none", ...)
    return terms.negate(self:any(conditions))
end

---@type fun(self: gridwit.World, subjects: (gridwit.Variable|gridwit.Pieces)[], test: function): gridwit.Condition
World.test = lazy("gridwit.engine.world.lookups", "test")

---@type fun(self: gridwit.World, subjects: (gridwit.Variable|gridwit.Pieces)[], update: function): gridwit.Effect
World.update = lazy("gridwit.engine.world.lookups", "update")

---Each variable hands its value to the next, and the last to the first.
---@param list gridwit.Variable[]
---@return gridwit.Effect
function World:rotate(list, ...)
    terms.check_self(self, world_type, "rotate", ...)
    list = terms.several(self, list, variables.type, "variables")
    for _, variable in ipairs(list) do
        if variable.least ~= list[1].least or variable.most ~= list[1].most then
            errors.misuse("%s and %s have different ranges", errors.show(list[1].name), errors.show(variable.name))
        end
    end
    return terms.effect(self, terms.ROTATE, description.pack(list))
end

---Each cell hands its piece, if any, to the next, and the last to the first.
---@param where gridwit.Cells
---@return gridwit.Effect
function World:cycle(where, ...)
    terms.check_self(self, world_type, "cycle", ...)
    return terms.effect(self, terms.CYCLE, (cells.packed(self, where, "cycle's cells")))
end

---All these pieces go one way together, as far as they can or by `most` steps.
---@param direction string|integer[]
---@param kinds gridwit.Pieces|gridwit.Pieces[]
---@param most? integer
---@return gridwit.Effect
function World:tilt(direction, kinds, most)
    terms.check_self(self, world_type, "tilt")
    local way = shapes.direction(self, direction, "direction", 1)
    most = most and moves.check_most(most, "most") or description.MAX_NUMBER
    return terms.effect(
        self,
        terms.TILT,
        description.pack(way, most, terms.several(self, kinds, pieces.type, "pieces"))
    )
end

---A move for each direction, named after it, that tilts these pieces.
---@param ways? (string|integer[])[]
---@param kinds gridwit.Pieces|gridwit.Pieces[]
---@param most? integer
function World:tilts(ways, kinds, most)
    terms.check_self(self, world_type, "tilts")
    local list, names = shapes.ways(self, ways, nil, 1)
    kinds = terms.several(self, kinds, pieces.type, "pieces")
    most = most and moves.check_most(most, "most") or description.MAX_NUMBER
    for index = 1, #list do
        moves.tilt(self, names[index], description.pack(terms.TILT, list[index], most, kinds))
    end
end

local SIDES = { up = 0, down = 1, left = 2, right = 3 }

---@param world gridwit.World
---@param where gridwit.Cells
---@param side string
---@param leaving boolean whether it bars the way out
---@param entering boolean and the way in
local function fence(world, where, side, leaving, entering)
    local fences, offset = world.written.fences, directions.OFFSETS[directions.check_name(side, "side")]
    for _, cell in ipairs(cells.list(world, where, "the cells")) do
        local row, col = table.unpack(cells.place(world, cell))
        fences[#fences + 1] = leaving and 4 * cell + SIDES[side] or nil
        if entering and world.terrain:inside(row + offset[1], col + offset[2]) then
            fences[#fences + 1] = 4 * (cell + offset[1] * world.cols + offset[2]) + (SIDES[side] ~ 1)
        end
    end
end

---A thin wall on one side of each cell.
---@param where gridwit.Cells
---@param side string
function World:wall(where, side, ...)
    terms.check_self(self, world_type, "wall", ...)
    fence(self, where, side, true, true)
end

---No step may leave the cells in this direction.
---@param where gridwit.Cells
---@param direction string
function World:no_exit(where, direction, ...)
    terms.check_self(self, world_type, "no_exit", ...)
    fence(self, where, direction, true, false)
end

---No step may enter the cells from this side.
---@param where gridwit.Cells
---@param side string
function World:no_entry(where, side, ...)
    terms.check_self(self, world_type, "no_entry", ...)
    fence(self, where, side, false, true)
end

---Draws something on the cells, under the pieces; with `when`, only while that holds.
---@param where gridwit.Cells
---@param shown integer|string
---@param when? gridwit.Conditions
function World:draw(where, shown, when, ...)
    terms.check_self(self, world_type, "draw", ...)
    self.layers[#self.layers + 1] = {
        list = cells.packed(self, where, "draw's cells"),
        shown = cells.check_shown(shown, "what is drawn"),
        when = terms.when(self, when, "when"),
    }
end

return worlds
