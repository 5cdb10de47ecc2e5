-- Random boards, and boards with a target answer. Only answers steer the choices here: never a solution.
local core = require("gridwit.core")
local errors = require("gridwit.support.errors")
local graphs = require("gridwit.puzzles.jump.graph")
local tables = require("gridwit.support.tables")

local styles = {}

local DIGITS = { 1, 2, 3, 4, 5, 6, 7, 8, 9 }
local TARGET_EFFORT, TARGET_EFFORT_A_CELL = 20000000, 20000
local LONG_EFFORT, LONG_EFFORT_A_CELL = 2000000, 100
local PATH_STYLES = { finite = true, long = true, decoys = true, solvable = true }
local MOST_TRIES, CELLS_TO_TRY = 40, 2000000

---@class gridwit.jump.Maker
---@field rules gridwit.jump.Rules
---@field solver gridwit.Solver
---@field solve gridwit.jump.Solve
---@field least_rows integer The smallest board that holds the start and the target.
---@field least_cols integer

---@alias gridwit.jump.Make fun(maker: gridwit.jump.Maker, random: gridwit.Random, request: table): gridwit.Board?

---@param rules gridwit.jump.Rules
---@param solver gridwit.Solver
---@param solve gridwit.jump.Solve
---@return gridwit.jump.Maker
function styles.maker(rules, solver, solve)
    local target = rules.target or rules.start
    local rows, cols = math.max(rules.start[1], target[1]), math.max(rules.start[2], target[2])
    return { rules = rules, solver = solver, solve = solve, least_rows = rows, least_cols = cols }
end

---@param maker gridwit.jump.Maker
---@param random gridwit.Random
---@param request gridwit.Request
---@param plan table the fields of a gridwit.core.JumpPlan that differ from a plain finite board's
---@return gridwit.Board? # nil if time ran out
local function build(maker, random, request, plan)
    local whole = { rows = request.rows, cols = request.cols, length = 0, effort = 0 }
    whole.time_limit = request.seconds_left()
    return core.jump.build(maker.solver, random, tables.overlay(whole, plan))
end

---Cells drawn one by one, but for a start that the coin can leave and a count's target of 0.
---@param maker gridwit.jump.Maker
---@param random gridwit.Random
---@param request gridwit.Request
---@param stops number the share of cells that stop the coin, unless the request gives values
---@return gridwit.Board
local function scatter(maker, random, request, stops)
    local rules, values, weights = maker.rules, request.values, request.weights
    if not values then
        -- On a small board, a larger digit would only leave it.
        values = table.move(DIGITS, 1, math.max(1, math.min(9, math.max(request.rows, request.cols) - 1)), 1, {})
        weights = tables.map(values, function()
            return (1 - stops) / #values
        end)
        table.insert(values, rules.goal == "longest" and graphs.HOLE or 0)
        table.insert(weights, stops)
    end
    local board = random:board(request.rows, request.cols, values, weights)
    local digits = tables.filter(values, function(value)
        return value > 0
    end)
    if #digits > 0 and board:get(rules.start[1], rules.start[2]) <= 0 then
        board:set(rules.start[1], rules.start[2], random:pick(digits))
    end
    if rules.goal == "count" then
        local target = rules.target or { request.rows, request.cols }
        board:set(target[1], target[2], 0)
    end
    return board
end

---The first of a few boards whose result is wanted, or else the last.
---@param maker gridwit.jump.Maker
---@param request gridwit.Request
---@param make fun(progress: number): gridwit.Board? told how far the tries have gone, from 0 to 1
---@param is_wanted fun(result: gridwit.Result): boolean
---@return gridwit.Board?
local function try_for(maker, request, make, is_wanted)
    local tries = math.max(3, math.min(MOST_TRIES, CELLS_TO_TRY // (request.rows * request.cols)))
    for try = 0, tries - 2 do
        local board = make(try / (tries - 1))
        local result = board
            and errors.unless_out_of_memory(maker.solve(board, { time_limit = request.seconds_left() }))
        if not result or result.status == "stopped" or is_wanted(result) then
            return board
        end
    end
    return make(1)
end

---@param result gridwit.Result
---@return boolean
local function has_an_answer(result)
    return result.status == "solved" and result.answer ~= 0
end

---Where `landings` decides the jumps, nothing can be built: more and more cells stop the coin until there is an answer.
---@type gridwit.jump.Make
local function thinned(maker, random, request)
    return try_for(maker, request, function(progress)
        return scatter(maker, random, request, progress * (maker.rules.goal == "shortest" and 0.1 or 0.95))
    end, has_an_answer)
end

---@type gridwit.jump.Make
local function finite(maker, random, request)
    return build(maker, random, request, {})
end

---@type gridwit.jump.Make
local function long(maker, random, request)
    local cells = request.rows * request.cols
    return build(maker, random, request, { length = cells, effort = math.min(LONG_EFFORT, LONG_EFFORT_A_CELL * cells) })
end

---@type gridwit.jump.Make
local function decoys(maker, random, request)
    local length = random:integer(1, math.max(1, request.rows * request.cols // 3))
    return build(maker, random, request, { length = length, disguised = true })
end

---@type gridwit.jump.Make
local function cycle(maker, random, request)
    local base = finite(maker, random, request)
    return base
        and try_for(maker, request, function()
            local board = base:copy()
            board:set(random:integer(1, request.rows), random:integer(1, request.cols), random:pick(DIGITS))
            return board
        end, function(result)
            return result.status == "endless"
        end)
end

---@type gridwit.jump.Make
local function solvable(maker, random, request)
    return try_for(maker, request, function(progress)
        -- On a tiny board every way to the target may hold a cycle, which does the shortest game no harm.
        if progress > 0.5 and maker.rules.goal == "shortest" then
            return scatter(maker, random, request, 0)
        end
        return build(maker, random, request, { disguised = true })
    end, has_an_answer)
end

---@type gridwit.jump.Make
local function sparse(maker, random, request)
    return scatter(maker, random, request, maker.rules.goal == "longest" and 0.6 or 0.4)
end

---@type gridwit.jump.Make
local function uniform(maker, random, request)
    return scatter(maker, random, request, 0.1)
end

---@type { name: string, about: string, make: gridwit.jump.Make, goals?: string, built?: boolean }[]
local STYLES = {
    { name = "finite", about = "long paths and no cycle", make = finite, goals = "longest", built = true },
    { name = "solvable", about = "the target can be reached", make = solvable, goals = "shortest count", built = true },
    {
        name = "long",
        about = "one path, as long as can be found",
        make = long,
        goals = "longest shortest",
        built = true,
    },
    { name = "decoys", about = "finite, among cycles out of reach", make = decoys, goals = "longest", built = true },
    { name = "cycle", about = "finite, but for one cell", make = cycle, goals = "longest", built = true },
    { name = "uniform", about = "every cell drawn alike", make = uniform },
    { name = "sparse", about = "many cells stop the coin", make = sparse },
}

---@param maker gridwit.jump.Maker
---@param request gridwit.Request
---@return boolean
local function has_room(maker, request)
    return request.rows >= maker.least_rows and request.cols >= maker.least_cols
end

---@param maker gridwit.jump.Maker
---@return gridwit.Style[]
function styles.list(maker)
    local offered = tables.filter(STYLES, function(style)
        return not style.goals or style.goals:find(maker.rules.goal, 1, true)
    end)
    return tables.map(offered, function(style)
        local make = style.built and maker.rules.landings and thinned or style.make
        return {
            name = style.name,
            about = style.about,
            takes_values = style.make == uniform,
            make = function(random, request)
                if not has_room(maker, request) then
                    local needed = "the start and the target need a board of at least %dx%d"
                    return nil, needed:format(maker.least_rows, maker.least_cols)
                end
                return make(maker, random, request), "time ran out"
            end,
        }
    end)
end

---A path of the length asked for, or as near as a fixed effort gets. Other requests are left to the common search.
---@type gridwit.jump.Make
function styles.target_answer(maker, random, request)
    local rules, cells = maker.rules, request.rows * request.cols
    local is_buildable = PATH_STYLES[request.style.name] and rules.goal ~= "count" and not rules.landings
    if request.wants_no_answer or not is_buildable or not has_room(maker, request) then
        return nil
    end
    -- A range is met anywhere among the lengths that come at once, or else at its lower end.
    local easy = rules.goal == "longest" and cells // 2 or cells // 10
    local least = math.max(1, math.min(request.least, cells))
    local length = random:integer(least, math.max(least, math.min(request.most, easy)))
    local effort = math.min(TARGET_EFFORT, TARGET_EFFORT_A_CELL * cells)
    return build(maker, random, request, { length = length, effort = effort, disguised = true })
end

return styles
