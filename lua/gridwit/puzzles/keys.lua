-- A maze with keys and doors (Baekjoon 1194): the fewest steps from 0 to any 1. Key a opens every door A, for good.
local gridwit = require("gridwit")

local FLOOR, WALL, START, EXIT, KEY, DOOR = 0, gridwit.WALL, 1, 2, 10, 20
local symbols = { ["."] = FLOOR, ["#"] = WALL, ["0"] = START, ["1"] = EXIT }
local legend =
    { ["@"] = "the walker", ["#"] = "a wall", ["0"] = "the start", ["1"] = { "1", "an exit", role = "goal" } }
for kind, colour in ipairs({ "red", "orange", "yellow", "teal", "purple", "pink" }) do
    local key, door = ("abcdef"):sub(kind, kind), ("ABCDEF"):sub(kind, kind)
    symbols[key], legend[key] = KEY + kind - 1, { key, "a key", role = "trail", colour = colour }
    symbols[door] = DOOR + kind - 1
    legend[door] = { door, "a door, gone once its key is held", role = "wall", colour = colour }
end

---@param world gridwit.World
---@return gridwit.Pieces walker
---@return gridwit.Variable[] keys from 0
local function maze(world)
    local walker, keys = world:piece("walker", { at = START, symbol = "@" }), {}
    walker:steps(gridwit.DIRECTIONS)
    world:draw(START, START)
    for kind = 0, 5 do
        keys[kind] = walker:picks_up(string.char(("a"):byte() + kind), KEY + kind)
        walker:entering(DOOR + kind, { when = keys[kind]:is(1) })
        world:draw(DOOR + kind, FLOOR, keys[kind]:is(1))
    end
    world:goal(walker:touch(EXIT))
    return walker, keys
end

---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function generate(random, request)
    local rows, cols = request.rows, request.cols
    if rows * cols < 2 then
        return nil, "a start and an exit need two cells"
    end
    local values, weights = { FLOOR, WALL }, { 60, random:integer(10, 30) }
    local kinds = random:integer(1, 6)
    for kind = 0, kinds - 1 do
        table.move({ KEY + kind, DOOR + kind }, 1, 2, #values + 1, values)
        table.move({ 5 / kinds, 12 / kinds }, 1, 2, #weights + 1, weights)
    end
    local board = random:board(rows, cols, request.values or values, not request.values and weights or request.weights)
    local start = random:integer(0, rows * cols - 1)
    local exit = (start + random:integer(1, rows * cols - 1)) % (rows * cols)
    board:set(start // cols + 1, start % cols + 1, START)
    board:set(exit // cols + 1, exit % cols + 1, EXIT)
    return board
end

---A breadth-first search that tells two visits to a cell apart only by what `mark` makes of the keys held.
---@param mark fun(held: integer): integer
---@return fun(board: gridwit.Board): integer|false
local function visiting_by(mark)
    return function(board)
        local queue, seen = { { board:cells(START)[1], 0, 0 } }, {}
        for _, visit in ipairs(queue) do
            for row, col, cell in board:neighbours(visit[1]) do
                local held = cell >= KEY and cell < DOOR and visit[2] | 1 << cell - KEY or visit[2]
                local key = row << 32 | col << 8 | mark(held)
                if cell == EXIT then
                    return visit[3] + 1
                elseif cell ~= WALL and not seen[key] and (cell < DOOR or held >> cell - DOOR & 1 == 1) then
                    seen[key], queue[#queue + 1] = true, { { row, col }, held, visit[3] + 1 }
                end
            end
        end
        return false
    end
end

---@type gridwit.WrongRules[]
local mistakes = {
    {
        name = "visited-by-cell",
        about = "visited is kept for each cell alone; with a new key, a cell may be entered again",
        answer = visiting_by(function()
            return 0
        end),
    },
    {
        name = "visited-by-count",
        about = "visited is kept by how many keys are held; it must be by which",
        answer = visiting_by(function(held)
            return held % 2 + held // 2 % 2 + held // 4 % 2 + held // 8 % 2 + held // 16 % 2 + held // 32
        end),
    },
    {
        name = "key-used-up",
        about = "a door uses up its key; keys are kept for good",
        world = function(world)
            local walker, keys = maze(world)
            for kind = 0, 5 do
                walker:entering(DOOR + kind, { does = keys[kind]:set(0) })
            end
        end,
    },
    {
        name = "start-is-a-wall",
        about = "the start cannot be walked over again; it is floor like any other",
        world = function(world)
            world:always(maze(world):avoid(START))
        end,
    },
    {
        name = "one-exit",
        about = "only the last 1 counts as an exit; any of them does",
        world = function(world, board)
            world:goal(maze(world):touch({ table.remove(board:cells(EXIT)) }))
        end,
    },
    {
        name = "five-keys",
        about = "key f opens nothing, as when the mask has 32 values; six keys need 64",
        world = function(world)
            world:always(maze(world):avoid(DOOR + 5))
        end,
    },
}

return gridwit.define({
    name = "keys",
    about = "Walk from 0 to any 1 in the fewest steps. Each key a to f, once held, opens every door of its letter.",
    legend = legend,
    text = { header = "size", spaced = false, symbols = symbols },
    limits = { rows = { 1, 50 }, cols = { 1, 50 } },
    judge = { site = "baekjoon", seconds = 2, megabytes = 128 },
    unique = { "0" },
    world = maze,
    generate = generate,
    mistakes = mistakes,
    edge_cases = {
        "1 2\n01",
        "1 3\n0A1", -- A door with no key.
        "1 6\nf.0.F1", -- Back over the start.
        "1 6\n0aA.A1",
        "1 5\n10..1",
        "1 7\nba0.AB1",
        "3 5\n0a###\nb.B.1\n##A##", -- Two ways to one cell, each with one key.
        "3 5\n0b###\na.B.1\n##A##",
    },
})
