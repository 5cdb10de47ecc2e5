-- Baekjoon 7576: ripe tomatoes ripen their neighbours, day by day.
local gridwit = require("gridwit")
local input = gridwit.input

local UNRIPE, RIPE, NONE = 0, 1, -1
local SLOW_STEPS = 1e8

---@param box gridwit.Board
---@return gridwit.Board # the day on which each tomato ripens, or -1
local function ripening(box)
    return box:distances(RIPE, { through = UNRIPE })
end

---@param box gridwit.Board
---@param _ table
---@param show gridwit.Show
---@return integer|false
local function days_to_ripen(box, _, show)
    local days, today = ripening(box), 0
    local last, stranded = math.max(0, (days:max())), days:count(-1) - box:count(NONE)
    local function picture()
        return days:map(function(day, row, col)
            return day >= 0 and day <= today and RIPE or box:get(row, col)
        end)
    end
    while today < last do
        today = today + 1
        show(picture, "Day %d: the unripe neighbours of ripe tomatoes ripen.", today)
    end
    show(picture, stranded == 0 and "Every tomato is ripe." or "No more can ripen. Still unripe: %d.", stranded)
    return stranded == 0 and last
end

---One ripe tomato at the end of a single winding row.
---@param rows integer
---@param cols integer
---@return gridwit.Board
local function winding(rows, cols)
    local box = gridwit.board(rows, cols):map(function(_, row, col)
        return (row % 2 == 1 or col == (row % 4 == 2 and cols or 1)) and UNRIPE or NONE
    end)
    return box:fill(RIPE, { 1, 1 })
end

return gridwit.define({
    name = "tomatoes",
    about = "Each day the neighbours of ripe tomatoes ripen. How many days until all are ripe? -1 if never.",
    outcome = "The number of days is %s.",
    legend = {
        [UNRIPE] = { "o", "an unripe tomato", colour = "green" },
        [RIPE] = { "R", "a ripe tomato", colour = "red" },
        [NONE] = { "#", "no tomato" },
    },
    input = {
        { input.integer("cols", 2, 1000), input.integer("rows", 2, 1000) },
        input.board(
            "rows",
            "cols",
            { values = { UNRIPE, RIPE, NONE }, counts = { [{ UNRIPE, RIPE }] = { 1, soft = true } } }
        ),
    },
    judge = { site = "baekjoon", seconds = 1, megabytes = 256 },
    answer = days_to_ripen,
    generate = {
        {
            name = "few-ripe",
            about = "up to three ripe tomatoes, and none that is cut off from them",
            make = function(random, request)
                local box = request.draw({ values = { UNRIPE, NONE }, weights = { 10, random:integer(0, 5) } })
                for _ = 1, random:integer(1, 3) do
                    box:set(random:integer(1, request.rows), random:integer(1, request.cols), RIPE)
                end
                return box:fill(NONE, ripening(box):cells(-1))
            end,
        },
        "random",
    },
    edge_cases = function()
        return {
            "2 2\n1 1\n1 1",
            "2 2\n0 0\n0 0",
            "2 2\n1 -1\n-1 -1",
            "2 2\n1 -1\n-1 0",
            "3 2\n1 0 0\n0 0 0",
            "2 3\n1 0\n-1 0\n0 0",
            "5 2\n1 0 0 0 1\n-1 -1 -1 -1 -1", -- Two ripe tomatoes work at once.
            winding(1000, 1000),
            gridwit.board(1000, 1000, RIPE):fill(UNRIPE, { 1000, 1000 }), -- The longest queue.
        }
    end,
    mistakes = {
        {
            name = "sides-swapped",
            about = "M is taken for the rows; the input gives the columns first",
            answer = function(box, rules, show)
                local rows, cols = box:size()
                local next_cell = box:each()
                local misread = gridwit.board(cols, rows):map(function()
                    return (select(3, next_cell()))
                end)
                return days_to_ripen(misread, rules, show)
            end,
        },
        {
            name = "one-too-high",
            about = "days are counted up from the 1 of a ripe tomato; take 1 off at the end",
            answer = function(box, rules, show)
                local days = days_to_ripen(box, rules, show)
                return days and days + 1
            end,
        },
        {
            name = "gap-never-ripens",
            about = "a -1 is taken for a tomato that never ripens; only a 0 that is left means failure",
            answer = function(box, rules, show)
                local days = days_to_ripen(box, rules, show)
                return not box:find(NONE) and days
            end,
        },
        {
            name = "none-ripe-gives-0",
            about = "a box with no ripe tomato gives 0; its tomatoes never ripen, so it is -1",
            answer = function(box, rules, show)
                return days_to_ripen(box, rules, show) or not box:find(RIPE) and 0
            end,
        },
        {
            name = "rescans-daily",
            about = "the whole box is scanned each day, which is too slow; keep a queue of the newly ripe",
            times_out = function(box)
                return ripening(box):max() * box:count() > SLOW_STEPS
            end,
        },
        {
            name = "list-as-queue",
            about = "the queue is a list that is shifted at each step, which is too slow; use a deque or an index",
            times_out = function(box)
                local days = ripening(box)
                local queued = days:count() - days:count(-1) -- A shift moves about a day's worth, 100 to a step.
                return queued * queued / math.max(1, (days:max())) / 100 > SLOW_STEPS
            end,
        },
    },
})
