-- Edge cases, and games that expose mistakes. All are made from the rules in force, the short ones first.
local core = require("gridwit.core")
local generation = require("gridwit.domino.generate")
local shapes = require("gridwit.domino.shapes")

local LONGEST = 10000
local MOST_SHAPES = 4
local STEERED = { "overflows", "chains", "clears" }

---@param count integer
---@param block_at fun(index: integer): integer[] from 0
---@return integer[][]
local function game_of(count, block_at)
    local blocks = {}
    for index = 1, count do
        blocks[index] = block_at(index - 1)
    end
    return blocks
end

---One shape alone: in its first and last place, piled up until the buffer takes it, and laid along the diagonal.
---@param rules gridwit.core.DominoDescription
---@param room gridwit.domino.Room
---@param edges integer[][][]
local function add_single_shape(rules, room, edges)
    edges[#edges + 1] = { shapes.block(room, 0) }
    edges[#edges + 1] = { shapes.block(room, -1) }
    edges[#edges + 1] = game_of(rules.depth + 1, function()
        return shapes.block(room, -1)
    end)
    edges[#edges + 1] = game_of(2 * rules.width, function(index)
        local function along(range)
            local length = rules.width - (range[2] - range[1])
            return range[1] + index % (rules.width // length) * length
        end
        return { room.type, along(room.x), along(room.y) }
    end)
end

---@param setup gridwit.domino.Setup
---@return integer[][][]
return function(setup)
    local edges, random, rooms = {}, core.random.new(1), setup.rooms
    local function add_game(count, aim, values, lines)
        local weights = generation.weights(setup, { values = values })
        local blocks = core.domino.generate(setup.solver, random, weights, { count = count, aim = aim, lines = lines })
        edges[#edges + 1] = assert(blocks):totable()
    end
    for index = 1, math.min(#rooms, MOST_SHAPES) do
        add_single_shape(setup.rules, rooms[index], edges)
    end
    for _, count in ipairs({ 8, 12, 20, 50, 300 }) do
        for _, aim in ipairs(STEERED) do
            add_game(count, aim)
        end
    end
    local last = rooms[#rooms]
    edges[#edges + 1] = game_of(LONGEST, function()
        return shapes.block(last, -1)
    end)
    add_game(LONGEST, "lines", { last.type }, 1 << 30) -- As high a score as tidy play can reach.
    for _, aim in ipairs({ "chains", "overflows", "uniform" }) do
        add_game(LONGEST, aim)
    end
    return edges
end
