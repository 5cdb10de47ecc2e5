-- Baekjoon 16234: borders open between countries of like size, whose people then spread out evenly.
local gridwit = require("gridwit")
local input = gridwit.input

local ALONE = -1
local MOST_DAYS, SLOW_STEPS = 2000, 2e8

---@alias gridwit.borders.World { least: integer, most: integer, land: gridwit.Board }

---Numbers the groups of the day from 1, and gives their sizes.
---@alias gridwit.borders.Grouping fun(land: gridwit.Board, opens: function): gridwit.Board, integer[]

---@type gridwit.borders.Grouping
local function by_neighbours(land, opens)
    return land:regions({ joins = opens })
end

---@param world gridwit.borders.World
---@param show? gridwit.Show
---@param group? gridwit.borders.Grouping
---@param last_day? integer
---@return integer days
---@return integer groups in all those days
local function migrate(world, show, group, last_day)
    local land, days, groups, cells = world.land, 0, 0, world.land:count()
    local function opens(here, there)
        return math.abs(here - there) >= world.least and math.abs(here - there) <= world.most
    end
    while days ~= last_day do
        local labels, sizes = (group or by_neighbours)(land, opens)
        if #sizes == cells then
            break
        end
        local shares, joined, count = land:sums(labels), {}, 0
        for label = 1, #sizes do
            if sizes[label] > 1 then
                count = count + 1
                shares[label], joined[label] = shares[label] // sizes[label], count
            end
        end
        land, days, groups = labels:map(shares), days + 1, groups + count
        if show then
            local caption = "Day %d: neighbours that differ by %d to %d join, and each group evens out, rounding down."
            show(land, caption, days, world.least, world.most):beside("groups", function()
                return labels:map(function(label)
                    return joined[label] or ALONE
                end)
            end)
        end
    end
    return days, groups
end

---@type gridwit.borders.Grouping
local function by_first_cell(land, opens)
    local left, sizes = land:copy(), {}
    for row, col in land:each() do
        local first = left:get(row, col)
        local function joins_first(there)
            return there >= 0 and opens(first, there)
        end
        sizes[#sizes + 1] = first >= 0 and left:flood({ row, col }, -1 - #sizes, { through = joins_first }) or nil
    end
    return left:map(math.abs), sizes
end

---One border opens each day, along a path that winds between rows of 100.
---@param side integer
---@return gridwit.borders.World
local function slow_wave(side)
    local land = gridwit.board(side, side):map(function(_, row, col)
        local is_path = row % 2 == 1 or col == (row % 4 == 2 and side or 1)
        return not is_path and 100 or (row + col) % 2 * 3
    end)
    return { side = side, least = 2, most = 2, land = land:fill(1, { 1, 1 }) }
end

return gridwit.define({
    name = "borders",
    about = "Each day, neighbours that differ by L to R join, and each group evens out. For how many days?",
    outcome = "The number of days on which people move is %s.",
    legend = { ["0..100"] = "a population", [ALONE] = { ".", "a country whose borders all stay closed" } },
    input = {
        { input.integer("side", 1, 50), input.integer("least", 1, 100), input.integer("most", "least", 100) },
        input.grid("land", "side", "side", { least = 0, most = 100 }),
    },
    limits = {
        check = function(world)
            local too_long = migrate(world, nil, by_neighbours, MOST_DAYS + 1) > MOST_DAYS
            return too_long and ("the judge promises at most %d days"):format(MOST_DAYS) or nil
        end,
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    answer = function(world, _, show)
        return (migrate(world, show))
    end,
    generate = {
        {
            name = "restless",
            about = "L and R suit the populations, so that borders go on opening for some days",
            make = function(random, request)
                local world, spread = request.draw(), random:pick({ 5, 10, 30, 100 })
                world.land = world.land:map(function()
                    return random:integer(0, spread)
                end)
                world.least = random:integer(1, 1 + spread // 4)
                world.most = world.least + random:integer(0, spread // 2)
                return world
            end,
        },
        "random",
    },
    edge_cases = function()
        return {
            "1 1 1\n0",
            "2 1 100\n0 100\n100 0",
            "2 10 20\n0 10\n100 50", -- Exactly L.
            "2 10 20\n0 20\n100 50", -- Exactly R.
            "2 1 2\n0 2\n50 52", -- Two groups on one day.
            "2 2 2\n0 2\n6 4", -- A chain, whose ends are far apart.
            slow_wave(5),
            slow_wave(50),
        }
    end,
    mistakes = {
        {
            name = "groups-counted",
            about = "each group is counted as a move; all the groups of one day count once",
            answer = function(world, _, show)
                return (select(2, migrate(world, show)))
            end,
        },
        {
            name = "least-left-out",
            about = "a difference of exactly L does not open a border; it does",
            answer = function(world, _, show)
                world.least = world.least + 1
                return (migrate(world, show))
            end,
        },
        {
            name = "most-left-out",
            about = "a difference of exactly R does not open a border; it does",
            answer = function(world, _, show)
                world.most = world.most - 1
                return (migrate(world, show))
            end,
        },
        {
            name = "compared-with-first",
            about = "a cell is compared with its group's first cell; compare it with the neighbour that reached it",
            answer = function(world, _, show)
                return (migrate(world, show, by_first_cell))
            end,
        },
        {
            name = "quiet-day-counted",
            about = "the last day, on which no border opens, is counted",
            answer = function(world, _, show)
                return migrate(world, show) + 1
            end,
        },
        {
            name = "grid-per-group",
            about = "the whole grid is scanned or cleared for each group, which is too slow; keep a list of its cells",
            times_out = function(world)
                local days = math.ceil(SLOW_STEPS / world.side ^ 4)
                return migrate(world, nil, by_neighbours, days) == days
            end,
        },
    },
})
