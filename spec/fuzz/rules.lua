-- Makes rules and a board out of any bytes. The rules must be refused by name, or else the fast and plain methods must
-- agree, and the solution must replay.
local gridwit = require("gridwit")
local json = require("gridwit.support.json")
local tables = require("gridwit.support.tables")

local bytes, position

local function below(bound)
    position = position + 1
    return (bytes:byte(position) or 0) % bound
end

local function pick(...)
    return (select(below(select("#", ...)) + 1, ...))
end

local function list(most, make)
    local items = {}
    for index = 1, below(most + 1) do
        items[index] = make(index)
    end
    return items
end

local function extreme()
    return pick(
        -1,
        0,
        63,
        64,
        65,
        127,
        128,
        255,
        256,
        9999,
        10000,
        1 << 31,
        1 << 50,
        1 << 62,
        math.maxinteger,
        math.mininteger
    )
end

local function junk()
    return pick(
        true,
        false,
        "",
        "up",
        0.5,
        0 / 0,
        math.huge,
        {},
        { {} },
        { x = 1 },
        { 1, 2, 3 },
        function() end,
        extreme()
    )
end

local function number(least, most)
    return function()
        return below(16) == 15 and extreme() or least + below(most - least + 1)
    end
end

local function pair(least, most)
    local each = number(least, most)
    return function()
        return { each(), each() }
    end
end

local function one_of(...)
    local choices = { ... }
    return function()
        return pick(table.unpack(choices))
    end
end

local function list_of(most, make)
    return function()
        return list(most, make)
    end
end

local way, offset, cell, flag = one_of("up", "down", "left", "right"), pair(-2, 2), pair(1, 5), one_of(true, false)

local function direction()
    return below(2) == 0 and way() or offset()
end

-- Edge-connected, unless a cell comes twice.
local function shape()
    local cells = { { 0, 0 } }
    for index = 2, below(5) + 1 do
        local from, step = cells[below(#cells) + 1], pick({ 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 })
        cells[index] = { from[1] + step[1], from[2] + step[2] }
    end
    return cells
end

-- A pure function, which looks its answer up by its arguments.
local function callback(make)
    return function()
        local answers = list(6, function()
            return below(24) == 23 and junk() or make()
        end)
        return function(...)
            local sum = 0
            for _, argument in ipairs({ ... }) do
                sum = sum * 3 + (math.tointeger(argument) or 0)
            end
            return answers[sum % (#answers + 1)]
        end
    end
end

local function pose(index)
    local moves = list(3, function()
        return { turn = pick("cw", "ccw"), to = "p" .. below(3) + 1 }
    end)
    return {
        name = "p" .. index,
        cells = below(2) == 0 and shape() or pick({ { 0, 0 }, { 0, 1 } }, { { 0, 0 }, { 1, 0 } }),
        moves = moves,
    }
end

local FAMILIES = {
    {
        "2048",
        one_of(0, 0, 2, 2, 2, 4, 4, 8, 16, 1 << 50, -1, 0, 2, 4, 1, 3),
        max_moves = function()
            return pick(0, 1, 2, 3, 4, 6, math.huge, math.maxinteger)
        end,
        directions = list_of(4, way),
        merge = callback(number(1, 8)),
        group = number(2, 3),
        chain = flag,
        slide = one_of("far", "step"),
        goal = one_of("largest", "score", "reach"),
        target = number(1, 40),
    },
    {
        "jump",
        one_of(1, 1, 1, 2, 2, 3, 4, 9, -2, -2, -2, 1, 2, 3, 1, 0),
        directions = list_of(5, direction),
        wrap = flag,
        landings = callback(list_of(3, cell)),
        start = cell,
        goal = one_of("longest", "shortest", "count"),
        target = cell,
    },
    {
        "domino",
        number(0, 2),
        gravity = one_of("cascade", "shift", "sticky", "loose"),
        width = number(1, 7),
        depth = number(1, 6),
        buffer = number(1, 5),
        shapes = list_of(4, shape),
        score = callback(number(0, 9)),
    },
    {
        "robot",
        one_of(0, 0, 0, 0, 0, 0, 1),
        shape = shape,
        start = cell,
        slides = list_of(5, direction),
        pivots = list_of(3, number(1, 3)),
        costs = function()
            return { slide = number(0, 3)(), turn = number(0, 3)() }
        end,
        target = cell,
        poses = list_of(3, pose),
        goal_poses = list_of(2, one_of("p1", "p2", 0, 90, 180, 270)),
    },
}

local function make_rules(family)
    local keys, rules = {}, {}
    for key in pairs(family) do
        keys[#keys + 1] = type(key) == "string" and key or nil
    end
    table.sort(keys)
    for _ = 1, below(5) do
        local key = pick(table.unpack(keys))
        rules[key] = below(20) == 19 and junk() or family[key]()
    end
    return rules
end

local function make_rows(family)
    local blocks = family[1] == "domino"
    local rows, cols = {}, blocks and 3 or below(5) + 1
    for row = 1, below(blocks and 30 or 5) + 1 do
        rows[row] = {}
        for col = 1, cols do
            rows[row][col] = blocks and col == 1 and pick(1, 1, 2, 3) or family[2]()
        end
    end
    return rows
end

local LIMITS = { time_limit = 0.05, memory_limit = 1 << 26, solution = true }

local function exercise(name, rules, rows)
    local puzzle = gridwit.puzzle(name):with(rules)
    local fast, plain = puzzle:solve(rows, LIMITS), puzzle:solve(rows, tables.overlay(LIMITS, { method = "plain" }))
    if fast and plain and fast.status ~= "stopped" and plain.status ~= "stopped" then
        assert(fast.status == plain.status and tostring(fast) == tostring(plain), "FAULT: the methods disagree")
        if fast.status == "solved" then
            assert(tostring(puzzle:check(rows, fast.solution)) == tostring(fast), "FAULT: the solution does not replay")
        end
    end
end

local function describe(value)
    if type(value) ~= "table" then
        return tostring(value)
    end
    local copy = {}
    for key, item in pairs(value) do
        copy[key] = describe(item)
    end
    return copy
end

return function(data)
    bytes, position = data, 0
    local family = pick(table.unpack(FAMILIES))
    local rules, rows = make_rules(family), make_rows(family)
    local ok, problem = pcall(exercise, family[1], rules, rows)
    -- An error that Lua placed on one of the module's own lines is no refusal.
    if not ok and (problem:find("FAULT") or problem:find("^[^:]*lua/gridwit/[^:]*:%d+:")) then
        error(("%s\n%s %s\non %s"):format(problem, family[1], json.encode(describe(rules)), json.encode(rows)), 0)
    end
end
