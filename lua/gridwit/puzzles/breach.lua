-- Baekjoon 2206: the shortest walk through a maze, breaking at most one wall.
local gridwit = require("gridwit")
local input = gridwit.input

local OPEN, WALL, WALKED = 0, 1, 2
local SLOW_STEPS = 1e8
local UP_TO_A_WALL = {
    joins = function(from)
        return from == OPEN
    end,
}

---Marks a shortest way from a cell back to where the distances start.
---@param map gridwit.Board
---@param distances gridwit.Board
---@param cell integer[]
---@return gridwit.Board map
local function trace(map, distances, cell)
    for wanted = distances[cell] - 1, 0, -1 do
        for row, col, distance in distances:neighbours(cell) do
            cell = distance == wanted and map:get(row, col) ~= WALL and { row, col } or cell
        end
        map[cell] = WALKED
    end
    return map
end

---A walk has open cells before and after some one cell, which may be a wall. So each cell is tried as that one.
---@param map gridwit.Board
---@param _ table
---@param show gridwit.Show
---@return integer|false
local function shortest(map, _, show)
    local from_start, from_end = map:distances({ 1, 1 }, UP_TO_A_WALL), map:distances({ map:size() }, UP_TO_A_WALL)
    local lengths = from_start:map(function(before, row, col)
        local after = from_end:get(row, col)
        return before >= 0 and after >= 0 and before + 1 + after or 0
    end)
    local length, row, col = lengths:min(function(cells)
        return cells > 0
    end)
    local breach = { row, col }
    local function reached()
        return map:copy():fill(WALKED, from_start:cells_except(-1)):fill(WALL, map:cells(WALL))
    end
    local function first_leg()
        return trace(map:copy(), from_start, breach)
    end
    local function whole_walk()
        return trace(first_leg(), from_end, breach)
    end
    if not length then
        show(reached, "These cells can be reached, but no one wall leads from them to a way to the end.")
        return false
    end
    local mark = map[breach] == WALL and "X" or "*"
    if mark == "X" then
        show(first_leg, "The walk breaks the wall in row %d, column %d.", row, col):mark(mark, breach)
    end
    show(whole_walk, "The walk reaches the end in %d cells, counting both corners.", length):mark(mark, breach)
    return length
end

---A breadth-first search that comes to each cell only once, with its break spent or not.
---@param map gridwit.Board
---@param _ table
---@param show gridwit.Show
---@return integer|false
local function with_one_mark(map, _, show)
    local lengths, queue = gridwit.board(map:size()):fill(1, { 1, 1 }), { { 1, 1 } }
    for _, cell in ipairs(queue) do
        for row, col, there in map:neighbours(cell) do
            if lengths:get(row, col) == 0 and not (cell.spent and there == WALL) then
                lengths:set(row, col, lengths[cell] + 1)
                queue[#queue + 1] = { row, col, spent = cell.spent or there == WALL }
            end
        end
    end
    local length = lengths:get(map:size())
    local step = show(map, "Each cell is marked once: + if the first walk to reach it had spent its break, or else *.")
    for _, cell in ipairs(queue) do
        step:mark(cell.spent and "+" or "*", cell[1], cell[2])
    end
    return length > 0 and length
end

---If a cell is marked only when it leaves the queue, it gets in once for each shortest way to it.
---@param map gridwit.Board
---@return boolean
local function overflows_queue(map)
    local ways, entries = { [0] = 0.0, 1.0 }, 0.0 -- Those that go only down and right are enough to tell.
    for row = 1, #map do
        local before = entries
        for col, cell in ipairs(map[row]) do
            ways[col] = cell == OPEN and (ways[col] or 0.0) + ways[col - 1] or 0.0
            entries = entries + ways[col]
        end
        if entries == before or entries > SLOW_STEPS then
            break
        end
    end
    return entries > SLOW_STEPS
end

return gridwit.define({
    name = "breach",
    about = "Walk from the top left to the bottom right through at most one wall, over the fewest cells. -1 if none.",
    outcome = "The least number of cells walked is %s.",
    legend = {
        [OPEN] = { ".", "open" },
        [WALL] = { "#", "a wall" },
        [WALKED] = { "*", "walked", role = "trail" },
        X = { "X", "the broken wall", role = "actor" },
    },
    input = {
        { input.integer("rows", 1, 1000), input.integer("cols", 1, 1000) },
        input.board("rows", "cols", {
            values = { OPEN, WALL },
            spaced = false,
            fixed = { { 1, 1, OPEN }, { -1, -1, OPEN } },
        }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 192 },
    answer = shortest,
    generate = {
        {
            name = "winding",
            about = "long walls with few gaps, so that it matters which one is broken",
            make = function(random, request)
                local weights = { 6 * request.cols, random:integer(0, 6) }
                local map = request.draw({ values = { OPEN, WALL }, weights = weights })
                for row = 2, request.rows - 1, 2 do
                    local gap = random:pick({ row % 4 == 2 and request.cols or 1, random:integer(1, request.cols) })
                    for col = 1, request.cols do
                        map:set(row, col, col == gap and OPEN or WALL)
                    end
                end
                return random:chance(0.5) and map or map:rotated(2)
            end,
        },
        "random",
    },
    edge_cases = {
        "1 1\n0",
        "1 3\n010",
        "1 4\n0110",
        "2 2\n01\n10",
        "5 3\n000\n110\n000\n011\n000",
        "2 6\n010010\n000110", -- The early way has spent the break that the later one needs.
        gridwit.board(30, 30),
        gridwit.board(200, 200):map(function(_, row, col)
            return row % 2 == 0 and col ~= (row % 4 == 2 and 200 or 1) and row < 200 and WALL or OPEN
        end),
    },
    mistakes = {
        {
            name = "one-visited-mark",
            about = "one visited mark serves walks with and without the break; keep a mark for each",
            answer = with_one_mark,
        },
        {
            name = "one-cell",
            about = "a 1x1 map gives -1; the start is already the end, so it is 1",
            answer = function(map, rules, show)
                return map:count() > 1 and shortest(map, rules, show)
            end,
        },
        {
            name = "steps-counted",
            about = "steps are counted in place of cells; the start counts too",
            answer = function(map, rules, show)
                local length = shortest(map, rules, show)
                return length and length - 1
            end,
        },
        {
            name = "search-per-wall",
            about = "each wall is removed in turn and the search rerun, which is too slow; put the break in the state",
            times_out = function(map)
                return map:count(WALL) * map:count() > SLOW_STEPS
            end,
        },
        {
            name = "marked-on-leaving",
            about = "cells are marked on leaving the queue, which then outgrows the memory; mark them on entering",
            times_out = overflows_queue,
        },
    },
})
