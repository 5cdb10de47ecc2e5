-- Baekjoon 3190: the snake game, with its turns given in advance.
local gridwit = require("gridwit")
local input = gridwit.input

local EMPTY, APPLE, BODY = 0, 1, 2
local WAYS = { [0] = { 0, 1, ">" }, { 1, 0, "v" }, { 0, -1, "<" }, { -1, 0, "^" } }
local TURNS = { D = { 1, " and turns right" }, L = { 3, " and turns left" } }

---@param game { side: integer, apples: integer[][], turns: { second: integer, way: string }[] }
---@param rules table
---@param show gridwit.Show
---@param last_second? integer after which a wrong program stops
---@return integer
local function play(game, rules, show, last_second)
    local board = gridwit.board(game.side, game.side):fill(APPLE, game.apples):fill(BODY, { 1, 1 })
    local turns, body, tail, heading, row, col = {}, { [0] = { 1, 1 } }, 0, 0, 1, 1
    for _, turn in ipairs(game.turns) do
        turns[turn.second] = TURNS[turn.way]
    end
    show(board, "The snake heads right."):mark(">", 1, 1)
    for second = 1, last_second or math.maxinteger do
        row, col = row + WAYS[heading][1], col + WAYS[heading][2]
        local is_freed = rules.tail_moves_first and body[tail][1] == row and body[tail][2] == col
        local there = board:inside(row, col) and board:get(row, col)
        if not there or there == BODY and not is_freed then
            show(board, "Second %d: it runs into %s.", second, there and "itself" or "the edge"):mark(
                "X",
                body[second - 1]
            )
            return second
        elseif there ~= APPLE then
            board[body[tail]], tail = rules.apples_stay and body[tail].was or EMPTY, tail + 1
        end
        body[second], heading =
            { row, col, was = there == APPLE and APPLE }, (heading + (turns[second] or { 0 })[1]) % 4
        board:set(row, col, BODY)
        local deed, turned = there == APPLE and "eats an apple" or "moves on", turns[second] and turns[second][2] or ""
        show(board, "Second %d: it %s%s.", second, deed, turned):mark(WAYS[heading][3], row, col)
    end
    return last_second --[[@as integer]]
end

---A program that misreads each entry of one of the lists.
---@param list string
---@param change fun(entry: table, before: table?)
---@return function
local function misreading(list, change)
    return function(game, rules, show)
        for index, entry in ipairs(game[list]) do
            change(entry, game[list][index - 1])
        end
        return play(game, rules, show)
    end
end

---Turns that keep the head on the board, and apples that mostly lie on its way.
---@param random gridwit.Random
---@param request gridwit.Request
---@return table
local function steered(random, request)
    local board, turns, heading, row, col = gridwit.board(request.rows, request.rows), {}, 0, 1, 1
    local hunger, restlessness = random:fraction() / 2, random:fraction()
    for second = 1, random:integer(2, 8 * request.rows) do
        row, col = row + WAYS[heading][1], col + WAYS[heading][2]
        board:set(row, col, random:chance(hunger) and APPLE or board:get(row, col))
        local ways = { "D", "D", "D", "L" }
        random:shuffle(ways)
        table.insert(ways, random:chance(restlessness) and #ways + 1 or 1, "straight")
        for _, way in ipairs(ways) do
            local turned = (heading + (TURNS[way] or { 0 })[1]) % 4
            if board:inside(row + WAYS[turned][1], col + WAYS[turned][2]) then
                heading, turns[#turns + 1] = turned, TURNS[way] and { second = second, way = way }
                break
            end
        end
    end
    local apples = board:fill(EMPTY, { 1, 1 }):cells(APPLE)
    turns[1] = turns[1] or { second = request.rows, way = "D" }
    return {
        side = request.rows,
        apples = table.move(apples, 1, 100, 1, {}),
        turns = table.move(turns, 1, 100, 1, {}),
    }
end

return gridwit.define({
    name = "apples",
    about = "The snake grows by each apple, and turns when it is told. In which second does it hit the edge or itself?",
    outcome = "The game ends in second %s.",
    legend = {
        [EMPTY] = { ".", "empty" },
        [APPLE] = { "A", "an apple", colour = "red" },
        [BODY] = { "o", "the snake, whose head points its way", colour = "green" },
    },
    input = {
        input.integer("side", 2, 100),
        input.integer("apple_count", 0, 100),
        input.list(
            "apples",
            "apple_count",
            input.cell("apple", { "side", "side" }, { except = { { 1, 1 } } }),
            { distinct = true }
        ),
        input.integer("turn_count", 1, 100),
        input.list(
            "turns",
            "turn_count",
            { input.integer("second", 1, 10000), input.word("way", { "D", "L" }) },
            { rising = "second" }
        ),
    },
    judge = { site = "baekjoon", seconds = 1, megabytes = 128 },
    rules = {
        {
            name = "tail_moves_first",
            about = "whether the head may enter the cell that the tail is leaving",
            default = false,
        },
        { name = "apples_stay", about = "whether an apple is back once the snake has passed", default = false },
    },
    answer = play,
    generate = {
        { name = "steered", about = "turns that avoid the edge, so that the game lasts", make = steered },
        "random",
    },
    edge_cases = {
        "2\n0\n1\n10000 L",
        "2\n0\n1\n1 L",
        "2\n3\n1 2\n2 2\n2 1\n4\n1 D\n2 D\n3 D\n4 D", -- It meets its own tail.
        "2\n1\n1 2\n13\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n8 D\n9 D\n10 D\n11 D\n12 D\n13 D", -- Round and round.
        "4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D",
        "100\n0\n3\n99 D\n198 D\n297 D",
    },
    mistakes = {
        {
            name = "tail-moves-first",
            rules = { tail_moves_first = true },
            about = "the tail moves before the collision test; its cell still counts",
        },
        {
            name = "apple-stays",
            rules = { apples_stay = true },
            about = "an eaten apple stays on the board; it must go",
        },
        {
            name = "turns-early",
            about = "the turn is made before that second's move; it comes after",
            answer = misreading("turns", function(turn)
                turn.second = turn.second - 1
            end),
        },
        {
            name = "turn-is-duration",
            about = "a turn's second is counted from the turn before; it counts from the start",
            answer = misreading("turns", function(turn, before)
                turn.second = turn.second + (before and before.second or 0)
            end),
        },
        {
            name = "apple-swapped",
            about = "an apple's row and column are swapped; the row comes first",
            answer = misreading("apples", function(apple)
                apple[1], apple[2] = apple[2], apple[1]
            end),
        },
        {
            name = "stops-at-last-turn",
            about = "the game stops after the last turn; the snake goes on until it hits something",
            answer = function(game, rules, show)
                return play(game, rules, show, game.turns[#game.turns].second)
            end,
        },
    },
})
