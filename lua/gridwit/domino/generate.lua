-- Styles, and games made to order.
local domino = require("gridwit.core").domino
local errors = require("gridwit.support.errors")
local tables = require("gridwit.support.tables")

local generation = {}

local STYLES = {
    { name = "uniform", about = "every legal block is as likely as any other" },
    { name = "clears", about = "tidy play that clears many lines" },
    { name = "chains", about = "holes and delays that set up double clears and chain reactions" },
    { name = "overflows", about = "full wells, where lines often vanish with tiles in the buffer" },
    { name = "mixed", about = "spells of each of the others" },
}
local ORDER_MICROSECONDS = 2e6
local STEERING_COST = 12 -- Choosing a block costs as much as playing this many.
local MOST_ATTEMPTS = 200

---How often to draw each shape: as the request says, or else so that all legal blocks are equally likely.
---@param setup gridwit.domino.Setup
---@param request { values: integer[]?, weights: number[]? }
---@return table<integer, number>
function generation.weights(setup, request)
    local weights, values = {}, request.values
    for _, room in ipairs(setup.rooms) do
        weights[room.type] = values and 0 or room.places
    end
    local heaviest = 0
    for _, weight in ipairs(request.weights or { 1 }) do
        heaviest = math.max(heaviest, weight)
    end
    for index, type in ipairs(values or {}) do
        if not weights[type] then
            errors.misuse("values[%d] must be the t of a shape that fits the area, not %d", index, type)
        end
        weights[type] = weights[type] + (request.weights and request.weights[index] or 1) / heaviest
    end
    return weights
end

---@param setup gridwit.domino.Setup
---@return gridwit.Style[]
function generation.styles(setup)
    return tables.map(STYLES, function(style)
        return tables.overlay(style, {
            takes_values = true,
            make = function(random, request)
                local recipe = { count = request.rows, aim = style.name, time_limit = request.seconds_left() }
                local blocks = domino.generate(setup.solver, random, generation.weights(setup, request), recipe)
                return blocks, not blocks and "time ran out" or nil
            end,
        })
    end)
end

---@param setup gridwit.domino.Setup
---@param count integer blocks
---@return number # microseconds
function generation.effort(setup, count)
    return 3 + count * (0.15 + setup.rules.width * setup.rules.depth / 400)
end

---@param setup gridwit.domino.Setup
---@param random gridwit.Random
---@param blocks gridwit.Blocks
---@param request gridwit.Request
---@return gridwit.Blocks
function generation.mutate(setup, random, blocks, request)
    return domino.redraw(setup.solver, random, generation.weights(setup, request), blocks)
end

---The highest scores need large shapes, and often just one of them, so later attempts leave the others out.
---@param setup gridwit.domino.Setup
---@param random gridwit.Random
---@param request gridwit.Request
---@param narrowing integer 0 for all shapes, 1 for the largest, 2 for one of those
---@return table<integer, number>
local function narrowed_weights(setup, random, request, narrowing)
    if request.values or narrowing == 0 then
        return generation.weights(setup, request)
    end
    local largest = 0
    for _, room in ipairs(setup.rooms) do
        largest = math.max(largest, room.tiles)
    end
    local types = {}
    for _, room in ipairs(setup.rooms) do
        types[#types + 1] = room.tiles == largest and room.type or nil
    end
    return generation.weights(setup, { values = narrowing == 1 and types or { random:pick(types) } })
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

---Steers games toward the nearest score in the range, unless a random one already has it.
---@param setup gridwit.domino.Setup
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Blocks?
function generation.order(setup, random, request)
    local cost = STEERING_COST * generation.effort(setup, request.rows)
    local blocks, lines = request.style.make(random, request), nil
    local best, nearest = blocks, math.huge
    local attempts = math.max(3, math.min(MOST_ATTEMPTS, ORDER_MICROSECONDS // cost))
    for attempt = 0, attempts do
        local result = blocks and setup.solver:solve(blocks, { time_limit = request.seconds_left() })
        if not (result and result.answer) then
            return best
        end
        local wanted = math.max(request.least, math.min(request.most, result.answer))
        local distance = math.abs(wanted - (result.answer + 0.0))
        if distance < nearest then
            best, nearest = blocks, distance
        end
        if nearest == 0 or attempt == attempts then
            break
        end
        lines = next_aim(setup, wanted, lines or request.rows // 4, result.answer)
        local recipe = { count = request.rows, aim = "lines", lines = lines, time_limit = request.seconds_left() }
        blocks = domino.generate(setup.solver, random, narrowed_weights(setup, random, request, attempt % 3), recipe)
    end
    -- Steering sees only lines, so the climb has a better chance at one exact custom score, if the game is short.
    return (nearest == 0 or not setup.rules.oracle or attempts < MOST_ATTEMPTS) and best or nil
end

return generation
