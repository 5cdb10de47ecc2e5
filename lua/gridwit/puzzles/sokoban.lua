-- Sokoban, in the XSB format: push every box onto a goal.
local gridwit = require("gridwit")

local FLOOR, WALL, GOAL, BOX, PLAYER = 0, gridwit.WALL, 1, 2, 4 -- A box or the player on a goal is the sum.
local symbols = { [" "] = FLOOR, ["#"] = WALL, ["."] = GOAL, ["$"] = BOX, ["@"] = PLAYER }
symbols["*"], symbols["+"] = BOX + GOAL, PLAYER + GOAL

---@param world gridwit.World
---@param board gridwit.Board
---@param rules { metric: string }
---@return nil, string?, integer?, integer?
local function warehouse(world, board, rules)
    local players = board:cells({ PLAYER, PLAYER + GOAL })
    if #players ~= 1 then
        local second = players[2] or {}
        return nil, ("found %d players, expected one '@' or '+'"):format(#players), second[1], second[2]
    end
    local player, boxes =
        world:piece("player", { at = "@+", symbol = "@" }), world:pieces("box", { at = "$*", symbol = "$" })
    player:steps(gridwit.DIRECTIONS, { pushing = boxes, cost = rules.metric == "pushes" and 0 or 1, push_cost = 1 })
    world:goal(boxes:within(".*+"))
    world:draw(".*+", ".")
    boxes:draw(".*+", "*")
    player:draw(".*+", "+")
end

---@param random gridwit.Random
---@param board gridwit.Board
---@param lacking integer a thing that the cell must not hold
---@return gridwit.BoardCell?
local function cell_without(random, board, lacking)
    local cells = board:cells(function(value)
        return value ~= WALL and value & lacking == 0
    end)
    return cells[1] and random:pick(cells)
end

---A walled room whose boxes are on their goals, for `mutate` to make something of.
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function room(random, request)
    local rows, cols = request.rows, request.cols
    if math.min(rows, cols) < 3 or (rows - 2) * (cols - 2) < 3 then
        return nil, "a push needs three cells inside the walls"
    end
    local board = gridwit.board(rows, cols, WALL):map(function(_, row, col)
        return (row > 1 and row < rows and col > 1 and col < cols) and FLOOR or WALL
    end)
    local inside = random:shuffle(board:cells(FLOOR))
    local boxes = math.min(3, #inside // 8 + 1)
    for index = 1, 1 + boxes + #inside // 5 do
        board[inside[index]] = index == 1 and PLAYER or index <= 1 + boxes and BOX + GOAL or WALL
    end
    return board
end

---Moves a goal, a box or the player, or puts up or takes down an inner wall.
---@param random gridwit.Random
---@param board gridwit.Board
---@return gridwit.Board
local function rearrange(random, board)
    local rows, cols = board:size()
    local thing = random:pick({ GOAL, GOAL, BOX, BOX, PLAYER, WALL, WALL, WALL })
    local from = thing ~= WALL
        and board:cells(function(value)
            return value ~= WALL and value & thing ~= 0
        end)
    local to = from and from[1] and cell_without(random, board, thing == GOAL and GOAL or BOX + PLAYER)
    if from and to then
        local cell = random:pick(from)
        board[cell], board[to] = board[cell] - thing, board[to] + thing
    elseif math.min(rows, cols) > 2 then
        local cell = { random:integer(2, rows - 1), random:integer(2, cols - 1) }
        board[cell] = board[cell] == FLOOR and WALL or board[cell] == WALL and FLOOR or board[cell]
    end
    return board
end

return gridwit.define({
    name = "sokoban",
    about = "Push every box onto a goal. The player pushes one box at a time, and never pulls.",
    legend = {
        ["#"] = "a wall",
        ["$"] = { "$", "a box", colour = "brown" },
        ["."] = { ".", "a goal", role = "goal" },
        ["*"] = { "*", "a box on a goal", colour = "green" },
        ["@"] = "the player",
        ["+"] = { "+", "the player on a goal", role = "actor" },
    },
    text = {
        header = "none",
        spaced = false,
        ragged = true,
        symbols = symbols,
        aliases = { ["-"] = FLOOR, _ = FLOOR },
        max_side = 255,
    },
    limits = { rows = { 3, 64 }, cols = { 3, 64 } },
    rules = {
        {
            name = "metric",
            about = "what is counted: every step (moves), or only pushes",
            choices = { "moves", "pushes" },
            default = "moves",
        },
    },
    world = warehouse,
    generate = {
        { name = "room", about = "a small room, rearranged until it takes many moves", make = room, climbs = 400 },
    },
    mutate = rearrange,
    edge_cases = { "#####\n#@$.#\n#####", "####\n#@*#\n####", "######\n#@$$.#\n#   .#\n######", "#####\n#$@.#\n#####" },
})
