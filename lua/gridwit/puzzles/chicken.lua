-- Baekjoon 15686: which chicken shops to keep open, so that the houses are nearest to one.
local gridwit = require("gridwit")
local input = gridwit.input

local EMPTY, HOUSE, SHOP, CLOSED = 0, 1, 2, 3
local SLOW_STEPS = 2e7

---Calls `visit` with every set of `count` of the shops from `first` on, added to those that are open.
---@param shops integer[][]
---@param count integer
---@param visit fun(open: integer[][])
---@param open integer[][]
---@param first integer
local function each_set(shops, count, visit, open, first)
    if count == 0 then
        return visit(open)
    end
    for index = first, #shops - count + 1 do
        table.insert(open, shops[index])
        each_set(shops, count - 1, visit, open, index + 1)
        table.remove(open)
    end
end

---@param house integer[]
---@param open integer[][]
---@return integer
local function nearest(house, open)
    local least = math.maxinteger
    for _, shop in ipairs(open) do
        least = math.min(least, math.abs(house[1] - shop[1]) + math.abs(house[2] - shop[2]))
    end
    return least
end

---@param town { kept: integer, city: gridwit.Board }
---@param show gridwit.Show
---@param cost_of fun(house: integer[], open: integer[][]): integer
---@return integer
local function cheapest(town, show, cost_of)
    local city, best, best_open = town.city, math.maxinteger, {}
    local houses, shops = city:cells(HOUSE), city:cells(SHOP)
    each_set(shops, math.min(town.kept, #shops), function(open)
        local total = 0
        for _, house in ipairs(houses) do
            total = total + cost_of(house, open)
        end
        if total < best then
            best, best_open = total, { table.unpack(open) }
        end
    end, {}, 1)
    show(city:fill(CLOSED, shops):fill(SHOP, best_open), "The best choice keeps %d of %d open.", #best_open, #shops)
    local costs = show(city, "Each house shows how far its nearest open shop is: %d in all.", best)
    for _, house in ipairs(houses) do
        costs:mark(tostring(cost_of(house, best_open)), house)
    end
    return best
end

---@param town { kept: integer, city: gridwit.Board }
---@param ordered boolean
---@return number # the ways to pick the shops that stay
local function ways(town, ordered)
    local product, shops = 1, town.city:count(SHOP)
    for pick = 1, town.kept do
        product = product * (shops - pick + 1) / (ordered and 1 or pick)
    end
    return product
end

return gridwit.define({
    name = "chicken",
    about = "Keep at most M shops open, so that the distances from the houses to their nearest shops add up to least.",
    outcome = "The least total distance is %s.",
    legend = {
        [EMPTY] = { ".", "empty" },
        [HOUSE] = { "H", "a house" },
        [SHOP] = { "S", "an open shop", role = "goal" },
        [CLOSED] = { "x", "a closed shop" },
    },
    input = {
        {
            input.integer("side", 2, 50),
            input.integer("kept", 1, function(town)
                return math.min(13, town.side * town.side - 1)
            end),
        },
        input.grid("city", "side", "side", {
            values = { EMPTY, HOUSE, SHOP },
            counts = {
                [HOUSE] = {
                    1,
                    function(town)
                        return 2 * town.side
                    end,
                    soft = true,
                },
                [SHOP] = { "kept", 13, soft = true },
            },
        }),
    },
    validate = function(town)
        return town.city:count(SHOP) > 0, "found no shop, expected at least one 2"
    end,
    judge = { site = "baekjoon", seconds = 1, megabytes = 512 },
    answer = function(town, _, show)
        return cheapest(town, show, nearest)
    end,
    edge_cases = function()
        local crowded = gridwit.board(50, 50):map(function(_, row, col)
            return row > 48 and HOUSE or row == 1 and col % 4 == 1 and SHOP or EMPTY
        end)
        return {
            "2 1\n1 2\n0 0",
            "2 3\n1 2\n2 2", -- Every shop stays.
            "3 1\n2 0 1\n0 0 0\n1 0 2", -- A tie.
            "4 1\n2 0 0 2\n1 0 0 1\n0 0 0 0\n0 0 0 0",
            "5 2\n1 0 0 0 1\n2 0 2 0 2\n1 0 0 0 1\n0 0 0 0 0\n0 0 0 0 0", -- The best shop is not in the best pair.
            { side = 50, kept = 1, city = crowded },
            { side = 50, kept = 6, city = crowded },
            { side = 50, kept = 13, city = crowded },
        }
    end,
    mistakes = {
        {
            name = "every-order",
            about = "every order of the shops is tried, which is too slow; try each set once",
            times_out = function(town)
                return ways(town, true) * town.city:count(HOUSE) * town.kept > SLOW_STEPS
            end,
        },
        {
            name = "search-per-house",
            about = "a search is run for each house and set, which is too slow; the distance is a subtraction",
            times_out = function(town)
                return ways(town, false) * town.city:count(HOUSE) * town.city:count() > SLOW_STEPS
            end,
        },
        {
            name = "all-distances-added",
            about = "a house's distances to all open shops are added up; only the nearest counts",
            answer = function(town, _, show)
                return cheapest(town, show, function(house, open)
                    local total = 0
                    for _, shop in ipairs(open) do
                        total = total + nearest(house, { shop })
                    end
                    return total
                end)
            end,
        },
        {
            name = "shops-carried-over",
            about = "a house keeps its distance from the last set, or a shop is not closed when the search backs out",
            answer = function(town, _, show)
                town.kept = town.city:count(SHOP) -- Either way, by the last set every shop counts.
                return cheapest(town, show, nearest)
            end,
        },
        {
            name = "n-by-m",
            about = "the city is taken to be N by M; it is N by N, and M is the number of shops to keep",
            answer = function(town, _, show)
                town.city = town.city:crop(1, 1, town.side, town.kept)
                if town.city:count(SHOP) < town.kept then
                    return nil, "with too few shops, it prints whatever its minimum began as"
                end
                return cheapest(town, show, nearest)
            end,
        },
    },
})
