-- Baekjoon 17144: dust spreads through a room, while a purifier blows it round two loops.
local gridwit = require("gridwit")
local input = gridwit.input

local PURIFIER, SHARES = -1, 5

---The cells that the air passes, from leaving the purifier until it is back.
---@param room gridwit.Board
---@param row integer of the purifier's cell
---@param ways string[] each of which goes on to the edge of the room, or to the purifier
---@return integer[][]
local function loop(room, row, ways)
    local cells = {}
    for _, way in ipairs(ways) do
        for next_row, next_col, there in room:along(cells[#cells] or { row, 1 }, way) do
            if there == PURIFIER then
                break
            end
            cells[#cells + 1] = { next_row, next_col }
        end
    end
    return cells
end

---@param room gridwit.Board
---@return gridwit.Board # how many neighbours each cell gives a share to
local function takers_in(room)
    return room:copy():fill(1):fill(0, room:cells(PURIFIER)):neighbour_sums()
end

---@param room gridwit.Board
---@param takers gridwit.Board
---@return gridwit.Board
local function spread(room, takers)
    local gains = room:map(function(dust)
        return dust > 0 and dust // SHARES or 0
    end):neighbour_sums()
    return room:map(function(dust, row, col)
        return dust == PURIFIER and dust or dust - dust // SHARES * takers:get(row, col) + gains:get(row, col)
    end)
end

---@param flaws table what a wrong program does otherwise
---@return fun(job: { seconds: integer, room: gridwit.Board }, rules: table, show: gridwit.Show): integer
local function airing(flaws)
    return function(job, _, show)
        local room, upper = job.room, job.room:cells(PURIFIER)[1][1]
        local loops = {
            loop(room, upper, { "right", "up", "left", "down" }),
            loop(room, upper + 1, { "right", "down", "left", "up" }),
        }
        local takers = takers_in(room)
        for second = 1, job.seconds do
            room = (flaws.spread or spread)(room, takers)
            show(room, "Second %d: each cell gives a fifth of its dust, rounded down, to each neighbour.", second)
            local caught = 0
            for index, cells in ipairs(loops) do
                local carried, is_reversed = flaws.fresh_air or 0, index == flaws.reversed
                for at = 1, #cells do
                    local cell = cells[is_reversed and #cells + 1 - at or at]
                    room[cell], carried = carried, room[cell]
                end
                caught = caught + carried
            end
            show(room, "Second %d: the two loops move on by a cell, and the purifier takes in %d.", second, caught)
        end
        return room:sum() - 2 * PURIFIER
    end
end

---@param room gridwit.Board
---@return gridwit.Board
local function spread_in_place(room)
    for row, col, dust in room:each() do
        for next_row, next_col, there in room:neighbours(row, col) do
            if dust >= SHARES and there ~= PURIFIER then
                room:set(next_row, next_col, there + dust // SHARES)
                room:set(row, col, room:get(row, col) - dust // SHARES)
            end
        end
    end
    return room
end

---@param rows integer
---@param cols integer
---@param seconds integer
---@param dust integer in every cell
---@param upper integer the purifier's upper row
---@return table
local function even(rows, cols, seconds, dust, upper)
    local room = gridwit.board(rows, cols, dust):fill(PURIFIER, { { upper, 1 }, { upper + 1, 1 } })
    return { rows = rows, cols = cols, seconds = seconds, room = room }
end

return gridwit.define({
    name = "dust",
    about = "Each second the dust spreads, and then the purifier blows it along two loops. How much is left?",
    outcome = "The dust that is left adds up to %s.",
    legend = { [0] = { ".", "no dust" }, [PURIFIER] = { "P", "the purifier", colour = "teal", joined = true } },
    input = {
        { input.integer("rows", 6, 50), input.integer("cols", 6, 50), input.integer("seconds", 1, 1000) },
        input.grid("room", "rows", "cols", {
            values = { 0, { 1, 1000 }, PURIFIER },
            pieces = { [PURIFIER] = { size = { 2, 1 }, within = { { 3, 1 }, { -3, 1 } } } },
        }),
    },
    judge = { site = "baekjoon", seconds = 1, megabytes = 512 },
    answer = airing({}),
    generate = {
        {
            name = "brief",
            about = "few enough seconds that the dust has not settled",
            make = function(random, request)
                local job = request.draw()
                job.seconds = random:integer(1, request.rows)
                return job
            end,
        },
        "random",
    },
    edge_cases = function()
        local lone = even(6, 6, 2, 0, 3)
        lone.room:fill(100, { 4, 2 })
        return {
            lone,
            even(6, 6, 1, 0, 3),
            even(6, 6, 1, 4, 3), -- Too little to spread.
            even(7, 6, 3, 5, 4),
            even(6, 9, 40, 1000, 3),
            even(50, 50, 1000, 1000, 47),
        }
    end,
    mistakes = {
        {
            name = "spreads-in-place",
            about = "dust that has just arrived spreads again; work out every share from the board as it was",
            answer = airing({ spread = spread_in_place }),
        },
        {
            name = "spreads-into-purifier",
            about = "dust spreads into the purifier; its cells take no share",
            answer = airing({
                spread = function(room)
                    return spread(room, room:copy():fill(1):neighbour_sums())
                end,
            }),
        },
        {
            name = "loses-four-shares",
            about = "a cell loses four shares however few neighbours it has; it loses one for each",
            answer = airing({
                spread = function(room)
                    return spread(room, room:copy():fill(4))
                end,
            }),
        },
        {
            name = "purifier-blown-along",
            about = "the purifier's -1 is blown along the loop; the cells just right of it become 0",
            answer = airing({
                fresh_air = PURIFIER,
                spread = function(room)
                    return spread(room, takers_in(room))
                end,
            }),
        },
        {
            name = "purifier-added",
            about = "the purifier's two -1 are added to the total",
            answer = function(job, rules, show)
                return airing({})(job, rules, show) + 2 * PURIFIER
            end,
        },
        {
            name = "loops-turn-alike",
            about = "both loops turn anticlockwise; the lower one turns clockwise",
            answer = airing({ reversed = 2 }),
        },
    },
})
