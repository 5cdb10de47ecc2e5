-- Games with a chosen score: steered toward it block by block, and then, if need be, changed a block at a time.
local domino = require("gridwit.core").domino
local errors = require("gridwit.support.errors")
local generation = require("gridwit.puzzles.domino.generate")

local MICROSECONDS = 1.5e6 -- For steering, and again for changing, by the fixed guess of `effort`.
local STEERING_COST = 12 -- Choosing a block costs as much as playing this many.
local CHANGES_PER_BLOCK = 5000
local NARROWINGS = 3
local MOST_ATTEMPTS = 30 -- At each narrowing.

---@class gridwit.domino.Search
---@field setup gridwit.domino.Setup
---@field random gridwit.Random
---@field request gridwit.Request
---@field best? gridwit.List
---@field distance number Of the best from the range.
---@field over boolean Whether the range has been met or the time is up.

---Keeps the game if it is no worse than the best.
---@param search gridwit.domino.Search
---@param blocks gridwit.List?
---@return integer score
---@return integer wanted the nearest score in the range
local function consider(search, blocks)
    local request = search.request
    local result = blocks
        and errors.unless_out_of_memory(search.setup.solver:solve(blocks, { time_limit = request.seconds_left() }))
    local score = result and result.answer
    local wanted = math.max(request.least, math.min(request.most, score or 0)) --[[@as integer]]
    local distance = score and math.abs(wanted - (score + 0.0))
    if distance == 0 and score ~= wanted then -- Floats cannot tell huge neighbours apart.
        distance = 1
    end
    if distance and distance <= search.distance then
        search.best, search.distance = blocks, distance
    end
    search.over = search.distance == 0 or request.seconds_left() == 0
    return score or 0, wanted
end

---The highest scores need large shapes, and often just one of them, so later attempts leave the others out.
---@param search gridwit.domino.Search
---@param narrowing integer 1 for all shapes, 2 for the largest, 3 for one of those
---@return table<integer, number>
local function narrowed_weights(search, narrowing)
    local setup = search.setup
    if search.request.values or narrowing == 1 then
        return generation.weights(setup, search.request)
    end
    local largest, types = 0, {}
    for _, room in ipairs(setup.rooms) do
        largest = math.max(largest, room.tiles)
    end
    for _, room in ipairs(setup.rooms) do
        types[#types + 1] = room.tiles == largest and room.type or nil
    end
    return generation.weights(setup, { values = narrowing == 2 and types or { search.random:pick(types) } })
end

---The lines to aim for next. Under a custom score, the last game shows roughly what a line is worth.
---@param setup gridwit.domino.Setup
---@param wanted integer
---@param lines integer the last aim
---@param score integer what it gave
---@return integer
local function next_aim(setup, wanted, lines, score)
    local aim = wanted
    if setup.rules.oracle then
        aim = score == 0 and lines + 1 or lines * (wanted / score) + 0.5
    end
    return math.floor(math.max(0, math.min(aim, 1 << 30)))
end

---@param search gridwit.domino.Search
---@param attempts number at each narrowing
---@param score integer of a random game
---@param wanted integer
local function steer(search, attempts, score, wanted)
    local setup, request = search.setup, search.request
    local lines = request.rows // 4
    for attempt = 0, NARROWINGS * attempts - 1 do
        if search.over then
            break
        end
        lines = next_aim(setup, wanted, lines, score)
        local weights = narrowed_weights(search, attempt // attempts + 1)
        local recipe = { count = request.rows, aim = "lines", lines = lines, time_limit = request.seconds_left() }
        score, wanted = consider(search, domino.generate(setup.solver, search.random, weights, recipe))
    end
end

---@param setup gridwit.domino.Setup
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.List?
return function(setup, random, request)
    if request.styled and not (request.values and request.style.name == generation.DEFAULT_STYLE) then
        return nil -- Steering is a style of its own, so it would not keep to the one that was chosen.
    end
    local search = { setup = setup, random = random, request = request, distance = math.huge, over = false }
    local solves = math.floor(MICROSECONDS / generation.effort(setup, request.rows))
    local attempts = math.max(1, math.min(MOST_ATTEMPTS, solves // (STEERING_COST * NARROWINGS)))
    steer(search, attempts, consider(search, (request.style.make(random, request))))
    for _ = 1, search.best and math.min(solves, CHANGES_PER_BLOCK * request.rows) or 0 do
        if search.over then
            break
        end
        consider(search, generation.mutate(setup, random, search.best, request))
    end
    return search.best
end
