-- Baekjoon 14503: a robot cleans a room by fixed rules, until it cannot back away.
local gridwit = require("gridwit")
local input = gridwit.input

local DIRTY, WALL, CLEAN = 0, 1, 2
local WAYS = { [0] = { -1, 0, "^", "up" }, { 0, 1, ">", "right" }, { 1, 0, "v", "down" }, { 0, -1, "<", "left" } }

---@param job { start: integer[], facing: integer, room: gridwit.Board }
---@param rules table
---@param show gridwit.Show
---@return number
local function clean(job, rules, show)
    local room, facing, row, col = job.room, job.facing, table.unpack(job.start)
    local turn, cleaned, idle = rules.turn == "left" and 3 or 1, 1, 0
    room:set(row, col, CLEAN)
    show(room, "It cleans its first cell, facing %s.", WAYS[facing][4]):mark(WAYS[facing][3], row, col)
    while idle <= room:count() do -- It backs in a straight line, unless it turns to do so and goes to and fro for ever.
        local found
        for quarters = rules.looks_ahead_first and 0 or 1, 4 do
            local way = (facing + quarters * turn) % 4
            found = found or room:get(row + WAYS[way][1], col + WAYS[way][2]) == DIRTY and way
        end
        local step = WAYS[found or (facing + 2) % 4]
        local there = room:get(row + step[1], col + step[2])
        if there == WALL or there == CLEAN and not rules.backs_over_clean then
            show(room, "Nothing around is dirty and it cannot back away, so it stops."):mark(WAYS[facing][3], row, col)
            return cleaned
        end
        row, col, cleaned, idle = row + step[1], col + step[2], cleaned + (found and 1 or 0), found and 0 or idle + 1
        facing = found or rules.turns_to_back and (facing + 2) % 4 or facing
        room:set(row, col, CLEAN)
        local caption = found and "It turns to face %s, steps, and has cleaned %d."
            or "Nothing around is dirty, so it backs %s."
        show(room, caption, step[4], cleaned):mark(WAYS[facing][3], row, col)
    end
    return math.huge
end

return gridwit.define({
    name = "vacuum",
    about = "The robot turns left toward dirt, or else backs away, until a wall stops it. How many cells are cleaned?",
    outcome = "The number of cells cleaned is %s.",
    legend = {
        [DIRTY] = { "~", "dirty", role = "margin", colour = "brown" },
        [WALL] = { "#", "a wall" },
        [CLEAN] = { ".", "clean" },
        ["@"] = "the robot (^ > v < show which way it faces)",
    },
    input = {
        { input.integer("rows", 3, 50), input.integer("cols", 3, 50) },
        { input.cell("start", "room", { from = 0, holds = DIRTY }), input.integer("facing", 0, 3) },
        input.grid("room", "rows", "cols", { values = { DIRTY, WALL }, rim = WALL }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    rules = {
        { name = "turn", choices = { "left", "right" }, default = "left" },
        { name = "looks_ahead_first", about = "whether it goes straight on when it can", default = false },
        { name = "backs_over_clean", about = "whether it can back onto a cleaned cell", default = true },
        { name = "turns_to_back", about = "whether it turns round to go back", default = false },
    },
    answer = clean,
    generate = {
        {
            name = "roomy",
            about = "few walls, so that the robot gets far",
            make = function(random, request)
                return request.draw({ values = { DIRTY, WALL }, weights = { 20, random:integer(1, 5) } })
            end,
        },
        "random",
    },
    edge_cases = {
        "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1",
        "3 6\n1 2 1\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1",
        "5 5\n2 2 0\n1 1 1 1 1\n1 1 0 1 1\n1 0 0 0 1\n1 1 0 1 1\n1 1 1 1 1",
        "5 6\n2 2 0\n1 1 1 1 1 1\n1 0 0 1 0 1\n1 0 0 0 0 1\n1 1 0 1 0 1\n1 1 1 1 1 1",
        "5 5\n1 2 2\n1 1 1 1 1\n1 0 0 0 1\n1 1 0 1 1\n1 0 0 0 1\n1 1 1 1 1",
    },
    mistakes = {
        {
            name = "clean-is-wall",
            rules = { backs_over_clean = false },
            about = "cleaned cells are marked as walls, so it cannot back over them",
        },
        {
            name = "looks-ahead-first",
            rules = { looks_ahead_first = true },
            about = "it looks ahead before turning; it must turn first",
        },
        {
            name = "turns-clockwise",
            rules = { turn = "right" },
            about = "it turns clockwise; it must turn anticlockwise",
        },
        {
            name = "turns-to-back",
            rules = { turns_to_back = true },
            about = "it turns round when it backs; it must keep its heading",
        },
        {
            name = "flood-fill",
            about = "a recursive search carries on after the robot has stopped, and so cleans all that it can reach",
            answer = function(job, rules, show)
                clean(job:copy(), rules, show)
                local cleaned = job.room:flood(job.start, CLEAN)
                show(job.room, "The search returns from the stop, and goes on from earlier cells.")
                return cleaned
            end,
        },
    },
})
