-- Random mixes of the domino family's keys.
local STEPS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

-- Grown cell by cell inside a square that may lie anywhere near (0, 0), or leave it out.
local function random_shape(random, span)
    local top, left = random:integer(-3, 1), random:integer(-3, 1)
    local shape, taken = { { top, left } }, { [top .. "," .. left] = true }
    for _ = 1, random:integer(0, 4 * span) do
        local from, step = random:pick(shape), random:pick(STEPS)
        local row, col = from[1] + step[1], from[2] + step[2]
        if row >= top and row < top + span and col >= left and col < left + span and not taken[row .. "," .. col] then
            taken[row .. "," .. col], shape[#shape + 1] = true, { row, col }
        end
    end
    return random:shuffle(shape)
end

local function telling_score(lines, chain)
    return lines * lines * 1000 - chain * 37
end

return function(random)
    local width = random:integer(1, 7)
    local span, shapes = random:integer(1, math.min(width, 4)), {}
    for type = 1, random:integer(1, 5) do
        shapes[type] = random_shape(random, span)
    end
    return {
        gravity = random:pick({ "cascade", "shift", "sticky", "loose" }),
        width = width,
        depth = random:integer(1, 9),
        buffer = span + random:integer(0, 2),
        shapes = shapes,
        score = random:chance(0.6) and telling_score or nil,
    }
end
