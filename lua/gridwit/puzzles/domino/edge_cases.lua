-- Edge cases, and games that expose mistakes. All are made from the rules in force, the short ones first.
local core = require("gridwit.core")
local generation = require("gridwit.puzzles.domino.generate")
local play = require("gridwit.puzzles.domino.play")
local scene = require("gridwit.puzzles.domino.scene")
local shapes = require("gridwit.puzzles.domino.shapes")
local tables = require("gridwit.support.tables")

local LONGEST = 10000
local MOST_SHAPES = 4
local MOST_CASES = 60
local SEARCHED_LENGTHS = { 12, 12, 30, 100, 600 }
local STEERED = { "overflows", "chains", "clears" }

---The shortest orders of the standard shapes in which the best play needs a chain reaction, two lines at once, a flat
---domino that holds together, and so on; or cannot score for all of its tiles.
local TELLING_ORDERS =
    { "22", "122", "2222", "3222", "13212", "32221", "3221222", "33", "133", "3333", "2333", "12313" }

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
---@param cases integer[][][]
local function add_single_shape(rules, room, cases)
    cases[#cases + 1] = { shapes.block(room, 0) }
    cases[#cases + 1] = { shapes.block(room, -1) }
    cases[#cases + 1] = game_of(rules.depth + 1, function()
        return shapes.block(room, -1)
    end)
    cases[#cases + 1] = game_of(2 * rules.width, function(index)
        local function along(range)
            local length = rules.width - (range[2] - range[1])
            return range[1] + index % (rules.width // length) * length
        end
        return { room.type, along(room.x), along(room.y) }
    end)
end

---@param rules gridwit.core.DominoDescription
---@param phases gridwit.core.DominoPhase[] of one well, pictured
---@return string # the same for turns that go alike
local function kind_of_turn(rules, phases)
    local words = { scene.height(rules, phases[1].cells) > rules.depth and "high" or "low" }
    for index, phase in ipairs(phases) do
        words[index + 1] = phase.kind .. math.min(phase.lines or 0, 3)
    end
    return table.concat(words, " ")
end

---Wells soon forget a mistake, and the score may never show it. So each of these games ends on the very block that
---first has a new kind of turn in either well.
---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@param seen table<string, true> kinds of turn
---@param cases integer[][][]
local function add_first_turns(setup, blocks, seen, cases)
    local rows, wells = blocks:totable(), { green = "", blue = "" }
    for number = 1, #blocks do
        local fresh = false
        for _, side in ipairs(play.SIDES) do
            local well, phases = core.domino.drop(setup.solver, side, wells[side], blocks, number, true)
            local kind = side .. " " .. kind_of_turn(setup.rules, phases)
            wells[side], fresh, seen[kind] = well, fresh or not seen[kind], true
        end
        if fresh and #cases < MOST_CASES then
            cases[#cases + 1] = table.move(rows, 1, number, 1, {})
        end
    end
end

---@param setup gridwit.domino.Setup
---@return integer[][][]
return function(setup)
    local cases, seen, random, rooms = {}, {}, core.random.new(1), setup.rooms
    local function steered(count, aim, values, lines)
        local weights = generation.weights(setup, { values = values })
        return assert(core.domino.generate(setup.solver, random, weights, { count = count, aim = aim, lines = lines }))
    end
    for index = 1, math.min(#rooms, MOST_SHAPES) do
        add_single_shape(setup.rules, rooms[index], cases)
    end
    for _, order in ipairs(setup.free_hand and TELLING_ORDERS or {}) do
        cases[#cases + 1] = game_of(#order, function(index)
            return shapes.block(rooms[math.min(#rooms, tonumber(order:sub(index + 1, index + 1)))], 0)
        end)
    end
    for _, count in ipairs(SEARCHED_LENGTHS) do
        for _, aim in ipairs(STEERED) do
            add_first_turns(setup, steered(count, aim), seen, cases)
        end
    end
    local last = rooms[#rooms]
    cases[#cases + 1] = game_of(LONGEST, function()
        return shapes.block(last, -1)
    end)
    cases[#cases + 1] = steered(LONGEST, "lines", { last.type }, 1 << 30):totable() -- The highest score that it can.
    for _, aim in ipairs({ "chains", "mixed", "uniform" }) do
        cases[#cases + 1] = steered(LONGEST, aim):totable()
    end
    return tables.sort_by(cases, rawlen)
end
