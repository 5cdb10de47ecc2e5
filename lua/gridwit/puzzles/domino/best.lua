-- The goal "best": the player places each block, for the highest score.
local domino = require("gridwit.core").domino
local generation = require("gridwit.puzzles.domino.generate")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local best = {}

local STATE_MICROSECONDS = 0.5
local STATES_A_BLOCK = 12 -- Where the first, narrow search is proven.
local ORDER_STATES = 1000000

---Options for a solve that gives up after about 10 ms, at the same point on every machine.
best.BRIEFLY = { solution = true, max_states = 50000 }

---@param setup gridwit.domino.Setup
---@param wells? table<string, string> to begin with, by side
---@return gridwit.Solver
function best.solver(setup, wells)
    return domino.solver(tables.overlay(setup.rules, tables.overlay(wells, { best = true })))
end

---@param setup gridwit.domino.Setup
---@param state gridwit.domino.State
---@param options gridwit.SolveOptions
---@return gridwit.Result?, string?, gridwit.Detail?
local function hint(setup, state, options)
    local rest = table.move(state.blocks:totable(), state.played + 1, #state.blocks, 1, {})
    return best.solver(setup, state.wells):solve(grid.from(rest, "list", 3), options)
end

---Games of the smallest shape alone and of the largest, among those that the request allows.
---@param setup gridwit.domino.Setup
---@param random gridwit.Random
---@param request gridwit.Request
---@return integer[][] small
---@return integer[][] large
local function extremes(setup, random, request)
    local weights = generation.weights(setup, request)
    local rooms = tables.filter(setup.rooms, function(room)
        return weights[room.type] > 0
    end)
    tables.sort_by(rooms, function(room)
        return room.tiles
    end)
    local function game_of(tiles)
        local alike = {}
        for _, room in ipairs(setup.rooms) do
            alike[room.type] = room.tiles == tiles and weights[room.type] or 0
        end
        return assert(domino.generate(setup.solver, random, alike, { count = request.rows, aim = "uniform" })):totable()
    end
    return game_of(rooms[1].tiles), game_of(rooms[#rooms].tiles)
end

---Good play clears nearly every tile, so the score rises with the number of large blocks, which is found by halving.
---@param setup gridwit.domino.Setup
---@param solver gridwit.Solver
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.List? # nothing if that misses, which leaves the order to the climber
local function target_answer(setup, solver, random, request)
    local small, large = extremes(setup, random, request)
    local ranks = random:shuffle(tables.keys(small))
    local fewest, most = 0, #small
    while fewest <= most do
        local count, rows = (fewest + most) // 2, {}
        for index, rank in ipairs(ranks) do
            rows[index] = (rank <= count and large or small)[index]
        end
        local blocks = grid.from(rows, "list", 3)
        local result = solver:solve(blocks, { max_states = ORDER_STATES, time_limit = request.seconds_left() })
        if not (result and result.answer) then
            return nil
        elseif result.answer < request.least then
            fewest = count + 1
        elseif result.answer > request.most then
            most = count - 1
        else
            return blocks
        end
    end
end

---The judge keeps every block inside the area, though its place does not count.
---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@return string? message
---@return integer? row
---@return integer? col
function best.outside_area(setup, blocks)
    local inside, message, detail = setup.solver:admit(blocks)
    if not inside and detail then
        return message, detail.row, detail.col
    end
end

---@param setup gridwit.domino.Setup
---@return gridwit.Method # what differs from the goal "play"
function best.method(setup)
    local solver = best.solver(setup)
    return {
        core = solver,
        hint = function(state, options)
            return hint(setup, state, options)
        end,
        target_answer = function(random, request)
            return target_answer(setup, solver, random, request)
        end,
        effort = function(count)
            return 20 + count * STATES_A_BLOCK * STATE_MICROSECONDS
        end,
        trial = function(blocks, options, microseconds)
            local max_states = math.ceil(microseconds / STATE_MICROSECONDS)
            local result = solver:solve(blocks, tables.overlay(options, { max_states = max_states }))
            return result,
                result and math.max(0, result.stats.states - #blocks * STATES_A_BLOCK) * STATE_MICROSECONDS or 0
        end,
    }
end

return best
