-- The puzzles that have names. Each is the file of that name under puzzles/.
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local registry = {}

---A `group` begins a part of the list, and is its heading.
---@type { name: string, aliases: string[], about: string, group: string? }[]
registry.ENTRIES = {
    { name = "2048", aliases = { "boj12100" }, about = "the largest tile within 5 moves", group = "Tuned solvers" },
    { name = "2048-hard", aliases = { "boj12094" }, about = "the largest tile within 10 moves" },
    { name = "2048-unlimited", aliases = {}, about = "the largest tile, with no limit on moves" },
    { name = "2048-fibonacci", aliases = {}, about = "neighbouring Fibonacci numbers merge" },
    { name = "2048-threes", aliases = {}, about = "one step at a time; 1 and 2 make 3" },
    { name = "2048-triple", aliases = {}, about = "three equal tiles merge" },
    { name = "2048-real", aliases = {}, about = "the real game, with random tiles: the best mean score" },
    { name = "jump", aliases = { "boj1103", "jumpingboard" }, about = "the most moves that a coin can make" },
    { name = "jump-shortest", aliases = { "kattis-grid" }, about = "the fewest jumps to the far corner" },
    { name = "jump-count", aliases = { "boj1890" }, about = "the number of ways to the far corner" },
    { name = "domino", aliases = { "boj19235" }, about = "Monominodomino, where pieces fall after a clear" },
    { name = "domino-shift", aliases = { "boj20061" }, about = "Monominodomino, where whole lines move on" },
    { name = "robot", aliases = { "programmers60063" }, about = "a two-cell robot slides and turns to the corner" },
    { name = "snake", aliases = { "leetcode1210" }, about = "the robot, moving only right and down" },
    { name = "log", aliases = { "boj1938" }, about = "a three-cell log is carried to its place" },
    {
        name = "marbles",
        aliases = { "boj13460" },
        about = "tilt the red marble, not the blue, into the hole",
        group = "Fewest moves",
    },
    { name = "marbles-possible", aliases = { "boj13459" }, about = "whether 10 tilts are enough" },
    { name = "marbles-route", aliases = { "boj15644" }, about = "the fewest tilts, and which they are" },
    { name = "marbles-unlimited", aliases = { "boj15653" }, about = "the fewest tilts, however many" },
    { name = "keys", aliases = { "boj1194" }, about = "a maze with keys and doors" },
    { name = "sliding", aliases = { "boj1525" }, about = "the eight puzzle" },
    { name = "fifteen", aliases = {}, about = "the 15-puzzle, on any rectangle of up to 25 cells" },
    { name = "rushhour", aliases = {}, about = "slide the cars until one gets out" },
    { name = "klotski", aliases = {}, about = "bring the big block down to the door" },
    { name = "sokoban", aliases = {}, about = "push every box onto a goal" },
    { name = "lab", aliases = { "boj14502" }, about = "three new walls against a virus", group = "Judges' problems" },
    { name = "vacuum", aliases = { "boj14503" }, about = "a robot cleans a room by fixed rules" },
    { name = "apples", aliases = { "boj3190" }, about = "the snake game, with its turns given" },
    { name = "chicken", aliases = { "boj15686" }, about = "which shops to keep, nearest to the houses" },
    { name = "shark", aliases = { "boj16236" }, about = "a baby shark eats the nearest fish, and grows" },
    { name = "dice", aliases = { "boj14499" }, about = "a rolling die trades numbers with a map" },
    { name = "tetromino", aliases = { "boj14500" }, about = "the largest sum under one piece" },
    { name = "cameras", aliases = { "boj15683" }, about = "turn the cameras to leave the fewest blind spots" },
    { name = "borders", aliases = { "boj16234" }, about = "the days until populations stop moving" },
    { name = "dust", aliases = { "boj17144" }, about = "dust spreads, and a purifier blows it round" },
    { name = "tomatoes", aliases = { "boj7576" }, about = "the days until every tomato is ripe" },
    { name = "breach", aliases = { "boj2206" }, about = "the shortest walk through at most one wall" },
    { name = "2048-move", aliases = { "kattis-2048" }, about = "the board after one move of 2048" },
    { name = "2048-batch", aliases = { "swea6109" }, about = "the same, for several boards of any side" },
}

---People know these puzzles by a judge's number, and write the judge's name in many ways or not at all.
---@param number string?
---@return string[] # the aliases that end in it
local function numbered(number)
    local aliases = {}
    for _, entry in ipairs(registry.ENTRIES) do
        for _, alias in ipairs(entry.aliases) do
            aliases[#aliases + 1] = number and alias:match("%d+$") == number and alias or nil
        end
    end
    return aliases
end

---@param name string
---@return gridwit.Puzzle
function registry.find(name)
    local wanted = schema.string(name, "name"):lower()
    local found = tables.find(registry.ENTRIES, function(entry)
        return entry.name == wanted or tables.positions(entry.aliases)[wanted]
    end)
    local near = numbered(wanted:match("(%d+)%D*$"))
    if not found and #near == 1 and wanted:find("^%d+$") then
        return registry.find(near[1])
    elseif not found then
        local known = table.concat(tables.names(registry.ENTRIES), ", ")
        local suggestion = near[1] and (" (did you mean %s?)"):format(table.concat(near, " or ")) or ""
        return errors.misuse("unknown puzzle %s%s; the known ones are %s", errors.show(name), suggestion, known)
    end
    return (require("gridwit.puzzles." .. found.name))
end

---@param puzzle gridwit.Puzzle
---@return boolean
local function has_a_built_in_name(puzzle)
    return tables.named(registry.ENTRIES, puzzle.name) ~= nil
end

---Runs a Lua file that returns a puzzle. A variant that gave itself no name is called after the file.
---@param path string
---@return gridwit.Puzzle? puzzle
---@return string? message
---@return gridwit.Detail? detail
function registry.load(path)
    local chunk, problem = loadfile(schema.string(path, "path"), "t")
    if not chunk then
        return errors.failure(tostring(problem):find("^cannot %l+ ") and "io" or "input", "%s", problem)
    end
    local puzzle = chunk()
    if not games.is_puzzle(puzzle) then
        return errors.failure("input", "%s must return a puzzle, not %s", path, errors.show(puzzle))
    elseif has_a_built_in_name(puzzle) then
        return puzzle:with({ name = path:match("([^/]*)%.lua$") or path })
    end
    return puzzle
end

---A name, an alias or a `.lua` file.
---@param name string
---@return gridwit.Puzzle? puzzle
---@return string? message
---@return gridwit.Detail? detail
function registry.resolve(name)
    if schema.string(name, "name"):find("%.lua$") then
        return registry.load(name)
    end
    return registry.find(name)
end

---The check of a tool's `puzzle` key: a puzzle, or anything that `resolve` takes.
---@type gridwit.Check
function registry.check(value, name)
    if games.is_puzzle(value) then
        return value
    elseif type(value) ~= "string" then
        schema.refuse(value, name, "a puzzle, a name or a .lua file")
    end
    local puzzle, message = registry.resolve(value)
    return puzzle or errors.misuse("%s", message)
end

return registry
