-- A puzzle: a family, its rules, and the verbs that every tool is written against.
local compile = require("gridwit.puzzle.compile")
local games = require("gridwit.puzzle.game")
local judge = require("gridwit.puzzle.judge")
local picture = require("gridwit.puzzle.picture")
local play = require("gridwit.puzzle.play")
local rules = require("gridwit.puzzle.rules")
local schema = require("gridwit.support.schema")
local solving = require("gridwit.puzzle.solve")
local tables = require("gridwit.support.tables")

local puzzles = {}

---Misuse raises. Bad data and unmet requests return `nil, message, detail`.
---@class gridwit.Puzzle
---@field name string
local Puzzle = {}

local puzzle_type = {
    __name = "gridwit.puzzle",
    __index = Puzzle,
    __tostring = function(puzzle)
        return "puzzle " .. puzzle.name
    end,
}

---@type table<gridwit.Puzzle, { family: gridwit.Family, rules: table<string, any> }>
local makeup = setmetatable({}, { __mode = "k" })

---@param family gridwit.Family
---@param base table<string, any>
---@param changes table<string, any>
---@param name string unless the changes give one
---@return gridwit.Puzzle
local function derive(family, base, changes, name)
    local chosen = rules.change(family, base, changes)
    local puzzle = setmetatable({ name = chosen.name or name }, puzzle_type)
    chosen.name = nil
    games.attach(puzzle, compile(family, tables.copy(chosen)))
    makeup[puzzle] = { family = family, rules = chosen }
    return puzzle
end

---@param family gridwit.Family
---@param changes? table<string, any>
---@return gridwit.Puzzle
function puzzles.new(family, changes)
    return derive(family, rules.defaults(family), changes or {}, family.name)
end

---The puzzle as a program with some mistake takes it to be.
---@param puzzle gridwit.Puzzle
---@param game gridwit.Game the mistake's
---@return gridwit.Puzzle
function puzzles.mistaken(puzzle, game)
    local mistaken = setmetatable({ name = puzzle.name }, puzzle_type)
    games.attach(mistaken, game)
    makeup[mistaken] = makeup[puzzle]
    return mistaken
end

---@param puzzle gridwit.Puzzle
---@return gridwit.Family
function puzzles.family(puzzle)
    games.of(puzzle)
    return makeup[puzzle].family
end

---The rules in force, with `about` and `judge`.
---@param puzzle gridwit.Puzzle
---@return table<string, any>
function puzzles.all_rules(puzzle)
    games.of(puzzle)
    return tables.copy(makeup[puzzle].rules)
end

---A new puzzle with these rule keys changed. Tables replace whole, except that `text`, `limits` and `judge` change
---only the fields given. `gridwit.DEFAULT` restores a key.
---@param changes table<string, any>
---@return gridwit.Puzzle
function Puzzle:with(changes)
    return derive(puzzles.family(self), makeup[self].rules, changes, self.name)
end

---A copy of the rules in force.
---@return table<string, any>
function Puzzle:rules()
    local chosen, own = puzzles.all_rules(self), tables.positions(tables.names(makeup[self].family.keys))
    -- These two describe a puzzle, as its name does. Files that store the rules must not change with their wording.
    chosen.about, chosen.judge = own.about and chosen.about, own.judge and chosen.judge
    return chosen
end

---@class gridwit.ReadOptions
---@field header? boolean Whether the first line gives the size. Left out, the text decides.
---@field check? boolean False to take an instance that the rules refuse, such as a map whose start is not yet chosen.
---@field warn? fun(message: string) Told when the text could have been meant otherwise.

local check_read_options = schema.options({ header = schema.boolean, check = schema.boolean, warn = schema.callback })

---@param puzzle gridwit.Puzzle
---@param method "read"|"read_all"
---@param source string|file*
---@param options? gridwit.ReadOptions
---@return any ...
local function read(puzzle, method, source, options)
    local game = games.of(puzzle)
    options = check_read_options(options)
    local admit = options.check ~= false and game.admit or function()
        return true
    end
    return game.input[method](game.input, source, admit, options)
end

---Reads an instance from text in any of the forms that people hold boards in.
---@param source string
---@param options? gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:parse(source, options)
    games.of(self)
    return read(self, "read", schema.string(source, "text"), options)
end

---Every instance in a text or an open file, in order. In a bad one's place stands
---`{ status = "invalid", message, detail }`, which `solve_all` passes through.
---@param source string|file*
---@param options? gridwit.ReadOptions
---@return table[]? instances nothing if there is none, or the source is no text
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:parse_all(source, options)
    games.of(self)
    local is_file = type(source) ~= "string" and io.type(source) == "file"
    return read(self, "read_all", is_file and source or schema.string(source, "text"), options)
end

---As `parse`, streaming from an open file.
---@param file file*
---@param options? gridwit.ReadOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:read(file, options)
    games.of(self)
    if io.type(file) ~= "file" then
        schema.refuse(file, "file", "an open file")
    end
    return read(self, "read", file, options)
end

---Whether this is exactly legal judge input.
---@param source string
---@return true? ok
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:validate(source)
    local game = games.of(self)
    return game.input:validate(schema.string(source, "text"), function(instance)
        return judge.allows(game, instance)
    end)
end

---Clean judge text.
---@param instance gridwit.Instance|table
---@return string? text
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:format(instance)
    local game = games.of(self)
    local admitted, message, detail = games.admitted(game, instance)
    if not admitted then
        return nil, message, detail
    end
    return game.input:write(admitted)
end

---The exact answer, or a result that says it was stopped. The instance is not changed.
---@type fun(self: gridwit.Puzzle, instance: gridwit.Instance|table, options?: gridwit.SolveOptions):
--- gridwit.Result?, string?, gridwit.Detail?
Puzzle.solve = solving.solve

---The results in order, worked out on several threads. A bad instance's has the status "invalid".
---@param instances (gridwit.Instance|table)[]
---@param options? gridwit.SolveOptions
---@return gridwit.Result[]
function Puzzle:solve_all(instances, options)
    return solving.solve_all(self, instances, options)
end

---The best solutions, the positions and the dead ends, counted. For a puzzle of the fewest moves or the least cost.
---@param instance gridwit.Instance|table
---@param options? gridwit.SurveyOptions
---@return gridwit.Survey? survey
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:survey(instance, options)
    return require("gridwit.puzzle.survey").survey(games.of(self), instance, options)
end

---The first state, for play by hand.
---@param instance gridwit.Instance|table
---@return any state
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:start(instance)
    return play.start(games.of(self), instance)
end

---The names of a state's legal moves.
---@param state any
---@return string[]? moves
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:moves(state)
    return play.moves(games.of(self), state)
end

---The state after a move. The old state is not changed.
---@param state any
---@param move string
---@return any state
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:apply(state, move)
    return play.apply(games.of(self), state, move)
end

---A result for the rest of the game from a state that `start` or `apply` gave. `solution[1]` is the move to make.
---@param state any
---@param options? gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:hint(state, options)
    return play.hint(games.of(self), state, solving.check_options(options))
end

---The result that these moves achieve by the plain rules, or a failure that names the first illegal one.
---@param instance gridwit.Instance|table
---@param solution? string[]
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:check(instance, solution)
    return play.check(games.of(self), instance, solution)
end

---An iterator of `index, frame`, from 0 for the start. It raises on reaching an illegal move.
---@param instance gridwit.Instance|table
---@param solution? string[]
---@return (fun(): integer?, gridwit.Frame)? iterator
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:steps(instance, solution)
    return play.steps(games.of(self), instance, solution)
end

local check_render_options =
    schema.options({ width = schema.integer(20), height = schema.integer(1), colour = schema.boolean })

---A frame from `steps`, as text.
---@param frame gridwit.Frame
---@param options? gridwit.RenderOptions
---@return string
function Puzzle:render(frame, options)
    local game = games.of(self)
    if type(frame) ~= "table" or not game.play.is_state(frame.state) then
        schema.refuse(frame, "frame", "one that this puzzle's steps gave")
    end
    return picture.render(game.draw(tables.overlay({ events = {} }, frame)), check_render_options(options))
end

---A random instance. The same options give the same one on every machine.
---@param options? gridwit.GenerateOptions
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function Puzzle:generate(options)
    return require("gridwit.cases.generate").generate(games.of(self), options)
end

return puzzles
