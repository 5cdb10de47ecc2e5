-- The eight puzzle (Baekjoon 1525): the fewest slides to 1 2 3 / 4 5 6 / 7 8 0.
local gridwit = require("gridwit")

local BLANK = 0
local SOLVED = gridwit.board({ { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, BLANK } })

-- A move is named after the way that the blank goes, and its tile goes the other way.
local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }
local SLIDES = { "down", "up", "right", "left" }
local WORDS = {
    name = function(move)
        return OPPOSITE[move.direction] or move.direction
    end,
    caption = function(move)
        return ("The blank goes %s, as tile %s slides %s."):format(
            OPPOSITE[move.direction] or "round",
            move.piece,
            move.direction
        )
    end,
}

---@param ways gridwit.Way[] that a tile may go
---@param goal gridwit.Board
---@return fun(world: gridwit.World)
local function tiles(ways, goal)
    return function(world)
        for tile = 1, 8 do
            local piece = world:piece(tostring(tile), { at = tile })
            piece:steps(ways, WORDS)
            world:goal(piece:cover(goal:cells(tile)))
        end
    end
end

---@param random gridwit.Random
---@param board gridwit.Board
---@param length integer
---@return gridwit.Board
local function wander(random, board, length)
    for _ = 1, length do
        local blank, onward = board:cells(BLANK)[1], {}
        for row, col in board:neighbours(blank) do
            onward[#onward + 1] = { row, col }
        end
        local cell = random:pick(onward)
        board[blank], board[cell] = board[cell], BLANK
    end
    return board
end

return gridwit.define({
    name = "sliding",
    about = "Slide the tiles into the order 1 2 3 / 4 5 6 / 7 8, in the fewest moves. 'Up' moves the blank up.",
    legend = { [BLANK] = { ".", "the blank" } },
    text = { header = "none", size = { 3, 3 }, narrow = true, blank = BLANK },
    limits = { values = { 0, 1, 2, 3, 4, 5, 6, 7, 8 } },
    judge = { site = "baekjoon", seconds = 1, megabytes = 32 },
    world = tiles(SLIDES, SOLVED),
    validate = function(board)
        local seen = {}
        for row, col, tile in board:each() do
            if tile < 0 or tile > 8 or seen[tile] then
                return nil, ("found %d, expected each of 0..8 once"):format(tile), row, col
            end
            seen[tile] = true
        end
        return true
    end,
    generate = {
        {
            name = "scrambled",
            about = "random slides away from the goal, so always solvable",
            make = function(random)
                return wander(random, SOLVED:copy(), random:integer(20, 200))
            end,
        },
        {
            name = "shuffled",
            about = "the tiles in any order; half of these have no solution",
            make = function(random)
                local order = random:shuffle({ 0, 1, 2, 3, 4, 5, 6, 7, 8 })
                return { { table.unpack(order, 1, 3) }, { table.unpack(order, 4, 6) }, { table.unpack(order, 7, 9) } }
            end,
        },
    },
    mutate = function(random, board)
        return wander(random, board, random:integer(1, 8))
    end,
    mistakes = {
        {
            name = "rows-wrap",
            about = "the blank goes from the end of one row to the start of the next; test its column, not its index",
            world = tiles(
                { "down", "up", "right", "left", { name = "on", by = { 1, -2 } }, { name = "back", by = { -1, 2 } } },
                SOLVED
            ),
        },
        {
            name = "blank-first",
            about = "the goal has the blank first, as sorting would put it; it belongs last",
            world = tiles(SLIDES, gridwit.board({ { BLANK, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 } })),
        },
        {
            name = "start-not-tested",
            about = "only positions after a move are compared with the goal; a solved start takes 0",
            world = function(world, board)
                tiles(SLIDES, SOLVED)(world)
                world:goal(board == SOLVED and world:any({}) or {})
            end,
        },
        { name = "too-shallow", about = "the search stops at 30 moves; two boards take 31", rules = { max_cost = 30 } },
    },
    edge_cases = {
        SOLVED,
        "1 2 3\n4 5 6\n7 0 8",
        "1 2 3\n4 5 0\n6 7 8", -- The blank at the end of a row.
        "0 1 2\n3 4 5\n6 7 8",
        "2 1 3\n4 5 6\n7 8 0", -- No solution: a plain search meets all 181,440 positions.
        "8 6 7\n2 5 4\n3 0 1", -- The farthest.
    },
})
