-- Styles of game, and what a search for a chosen score needs.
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

generation.DEFAULT_STYLE = STYLES[1].name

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
---@param blocks gridwit.List
---@param request gridwit.Request
---@return gridwit.List
function generation.mutate(setup, random, blocks, request)
    return domino.redraw(setup.solver, random, generation.weights(setup, request), blocks)
end

return generation
