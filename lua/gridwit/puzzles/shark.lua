-- Baekjoon 16236: a baby shark eats the nearest smaller fish, and grows.
local gridwit = require("gridwit")
local input = gridwit.input

local WATER, SHARK = 0, 9

---Gives the cell of the next meal and the steps to it, or nothing.
---@alias gridwit.shark.Choice fun(sea: gridwit.Board, shark: integer[], can_enter: function, can_eat: function):
--- integer[]?, integer?

---Fish are looked at row by row, so of the nearest the first is the topmost, and then the leftmost.
---@type gridwit.shark.Choice
local function nearest(sea, shark, can_enter, can_eat)
    local distances, meal, least = sea:distances(shark, { through = can_enter }), nil, nil
    for row, col in sea:each(can_eat) do
        local steps = distances:get(row, col)
        if steps > 0 and steps < (least or math.huge) then
            meal, least = { row, col }, steps
        end
    end
    return meal, least
end

---@param choose gridwit.shark.Choice
---@return fun(sea: gridwit.Board, rules: table, show: gridwit.Show): integer, integer # seconds, and its size
local function hunting(choose)
    return function(sea, rules, show)
        local shark, size, eaten, seconds = { sea:find(SHARK) }, 2, 0, 0
        local function can_enter(fish)
            return rules.passes == "any" or fish < size or fish == size and rules.passes == "equal"
        end
        local function can_eat(fish)
            return fish ~= WATER and (fish < size or fish == size and rules.eats_equal)
        end
        sea[shark] = WATER
        local meal, steps = choose(sea, shark, can_enter, can_eat)
        while meal do
            local fish = sea[meal]
            shark, sea[meal], seconds, eaten = meal, WATER, seconds + steps, eaten + 1
            local caption = "Second %d: it swims %d, and eats a fish of size %d. That is %d of the %d that it needs%s."
            local growth = eaten == size and ", so it grows to size " .. size + 1 or " to grow"
            show(sea, caption, seconds, steps, fish, eaten, size, growth):mark("@", shark)
            if eaten == size then
                size, eaten = size + 1, rules.counts_afresh and 0 or eaten
            end
            meal, steps = choose(sea, shark, can_enter, can_eat)
        end
        show(sea, "It can reach no fish smaller than its size, %d, so it stops.", size):mark("@", shark)
        return seconds, size
    end
end

---@type gridwit.shark.Choice
local function first_found(sea, shark, can_enter, can_eat)
    local queue, steps = { shark }, sea:copy():fill(-1):fill(0, shark)
    for _, cell in ipairs(queue) do
        if can_eat(sea[cell]) then
            return cell, steps[cell]
        end
        for row, col, fish in sea:neighbours(cell, { "up", "left", "right", "down" }) do
            if can_enter(fish) and steps:get(row, col) < 0 then
                steps:set(row, col, steps[cell] + 1)
                queue[#queue + 1] = { row, col }
            end
        end
    end
end

return gridwit.define({
    name = "shark",
    about = "The shark eats the nearest smaller fish, the topmost and then leftmost on a tie. When does it run out?",
    outcome = "The number of seconds until it stops is %s.",
    legend = {
        [WATER] = { ".", "water" },
        [SHARK] = { "@", "the shark, which starts at size 2" },
        ["1..6"] = "a fish of that size",
    },
    input = {
        input.integer("side", 2, 20),
        input.board("side", "side", { values = { WATER, 1, 2, 3, 4, 5, 6, SHARK }, counts = { [SHARK] = 1 } }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    rules = {
        { name = "passes", choices = { "smaller", "equal", "any" }, default = "equal" },
        { name = "eats_equal", about = "whether it eats a fish of its own size", default = false },
        { name = "counts_afresh", about = "whether its count of meals starts again when it grows", default = true },
    },
    answer = hunting(nearest),
    generate = {
        {
            name = "food-chain",
            about = "the smaller a fish, the more there are, so that the shark grows",
            make = function(random, request)
                local weights = { random:integer(0, 30), random:integer(5, 12), 6, 5, 3, 2, random:integer(1, 6) }
                return request.draw({ values = { WATER, 1, 2, 3, 4, 5, 6 }, weights = weights })
            end,
        },
        "random",
    },
    edge_cases = {
        "2\n9 0\n0 0",
        "2\n9 3\n3 1", -- The only meal is out of reach.
        "2\n9 2\n2 1", -- It swims over its equal.
        "3\n9 3 1\n0 3 0\n0 0 0", -- It goes round.
        "3\n9 1 1\n2 2 2\n3 3 4",
        "3\n9 1 1\n3 2 2\n0 0 0", -- Two meals do not make it grow a second time.
        "5\n0 0 0 0 0\n0 0 0 0 0\n0 0 9 0 1\n1 1 0 0 0\n0 0 0 0 0", -- A search meets the lower of two nearest first.
        gridwit.board(20, 20, 1):fill(SHARK, { 10, 10 }), -- It outgrows the 9 that marked its start.
    },
    mistakes = {
        {
            name = "search-order-breaks-ties",
            about = "trying up, left, right, down is trusted to break ties; compare all the nearest fish",
            answer = hunting(first_found),
        },
        {
            name = "straight-line",
            rules = { passes = "any" },
            about = "distance is measured in a straight line; the shark must go round larger fish",
        },
        {
            name = "equal-blocks",
            rules = { passes = "smaller" },
            about = "a fish of the shark's own size blocks the way; it can be swum over",
        },
        {
            name = "equal-is-eaten",
            rules = { eats_equal = true },
            about = "a fish of the shark's own size is eaten; only smaller ones are",
        },
        {
            name = "meals-not-reset",
            rules = { counts_afresh = false },
            about = "the count of meals is not reset on growing; it starts again from 0",
        },
        {
            name = "waits-for-unreachable",
            about = "the loop goes on while any smaller fish is left; stop when none can be reached",
            answer = function(sea, rules, show)
                local seconds, size = hunting(nearest)(sea, rules, show)
                local smallest = sea:map({ [WATER] = size }):min()
                return smallest < size and math.huge or seconds
            end,
        },
    },
})
