-- Random rules as plain data, and the puzzle that says them on a world. naive_world.lua reads the same data.
local gridwit = require("gridwit")

local random_world = {}

local WAYS = { "up", "down", "left", "right" }
local SHAPES = { { { 0, 0 } }, { { 0, 0 }, { 0, 1 } }, { { 0, 0 }, { 1, 0 } } }
local VERBS = { "steps", "steps", "slides", "glides", "roams", "pushes", "pushes", "pulls", "jumps" }

-- `below(n)` gives a number from 0. `side` is the longest.
function random_world.plan(below, side)
    local plan = { rows = 2 + below(side - 1), cols = 2 + below(side - 1), kinds = {}, rules = {}, triggers = {} }
    plan.walls, plan.fences, plan.sizes, plan.goal = {}, {}, {}, {}
    local function one_in(count)
        return below(count) == count - 1
    end
    local function cell()
        return { 1 + below(plan.rows), 1 + below(plan.cols) }
    end
    local function some(count, make)
        local list = {}
        for index = 1, count do
            list[#list + 1] = make(index)
        end
        return list
    end
    local taken = {}
    local function claim(shape)
        local at = cell()
        local body = some(#shape, function(index)
            local row, col = at[1] + shape[index][1], at[2] + shape[index][2]
            return row <= plan.rows and col <= plan.cols and not taken[row * 100 + col] and { row, col } or nil
        end)
        for _, part in ipairs(#body == #shape and body or {}) do
            taken[part[1] * 100 + part[2]] = true
        end
        return #body == #shape and body or nil
    end
    for _ = 1, 1 + below(3) do
        local shape = SHAPES[one_in(4) and 2 + below(2) or 1]
        local bodies = some(1 + (#plan.kinds > 0 and below(3) or 0), function()
            return claim(shape)
        end)
        plan.kinds[#plan.kinds + 1] = bodies[1] and { shape = shape, bodies = bodies } or nil
    end
    plan.kinds[1] = plan.kinds[1] or { shape = SHAPES[1], bodies = { claim(SHAPES[1]) } }
    plan.walls = some(below(3), function()
        return (claim(SHAPES[1]) or {})[1]
    end)
    plan.fences = some(one_in(4) and 3 or 0, function()
        return { cell(), WAYS[1 + below(4)], ({ "wall", "no_exit", "no_entry" })[1 + below(3)] }
    end)
    plan.sizes = some(one_in(3) and 2 or 0, function()
        return 2 + below(2)
    end)

    local function condition(depth)
        local form, kind, variable = below(8), 1 + below(#plan.kinds), 1 + below(2)
        if form == 7 and depth > 0 then
            return { ({ "any", "all", "none" })[1 + below(3)], condition(depth - 1), condition(depth - 1) }
        elseif form >= 5 and plan.sizes[1] then
            return { form == 5 and "is" or "is_not", variable, below(plan.sizes[variable]) }
        end
        local test = ({ "within", "touch", "cover", "avoid", "count" })[1 + form % 5]
        local count = test == "within" and 2 * #plan.kinds[kind].bodies * #plan.kinds[kind].shape or 1 + below(2)
        return { test, kind, test == "count" and below(3) or some(count, cell) }
    end
    local function effect()
        local variable, change = 1 + below(2), ({ "set", "add", "toggle" })[1 + below(3)]
        return plan.sizes[1] and { change, variable, change == "set" and below(plan.sizes[variable]) or 1 } or nil
    end
    local function rule(kind, verb)
        local others = #plan.kinds + 1 - (1 + below(#plan.kinds)) * below(2)
        return {
            kind = kind,
            verb = verb,
            ways = one_in(4) and { WAYS[1 + below(2)], WAYS[3 + below(2)] } or WAYS,
            others = math.min(others, #plan.kinds),
            cost = one_in(4) and below(4) or 1,
            when = one_in(8) and condition(1) or nil,
            does = one_in(4) and effect() or nil,
            chain = one_in(4) and 2 or 1,
            far = one_in(8),
            stays = one_in(8),
            captures = one_in(2),
        }
    end
    plan.rules[1] = rule(1, one_in(2) and VERBS[1 + below(5)] or "steps")
    for _ = 1, below(4) do
        plan.rules[#plan.rules + 1] = rule(one_in(2) and 1 + below(#plan.kinds) or 1, VERBS[1 + below(#VERBS)])
    end
    plan.rules[#plan.rules + 1] = plan.sizes[1] and { when = condition(1), does = effect(), cost = 1 } or nil
    plan.tilted = one_in(8) and 1 + below(#plan.kinds) or nil
    local roams = {}
    for _, made in ipairs(plan.rules) do
        roams[made.kind or 0] = roams[made.kind or 0] or made.verb == "roams"
    end
    plan.triggers = some(one_in(3) and 1 + below(2) or 0, function()
        local trigger = { kind = 1 + below(#plan.kinds), cell = cell(), cost = below(2), does = effect() }
        trigger.when = plan.sizes[1] and one_in(2) and { "is", 1, below(2) } or nil
        trigger.to, trigger.stops, trigger.vanishes = one_in(5) and cell() or nil, one_in(4), one_in(6)
        trigger.only_if = plan.sizes[1] and not trigger.to and one_in(3) and { "is", 2, below(2) } or nil
        return not roams[trigger.kind] and trigger or nil
    end)
    plan.goal, plan.always = { "all", condition(1), condition(0) }, one_in(8) and condition(1) or nil
    if one_in(2) then -- Every piece of the last kind has a home, which is what bounds are made from.
        local kind = plan.kinds[#plan.kinds]
        plan.goal = { "within", #plan.kinds, some(#kind.bodies * (#kind.shape > 1 and 10 or 1) + 1, cell) }
    end
    return plan
end

local function describe(world, plan)
    local kinds, variables = {}, {}
    for index, kind in ipairs(plan.kinds) do
        kinds[index] = #kind.bodies == 1 and world:piece("k" .. index, { at = kind.bodies[1] })
            or world:pieces("k" .. index, { each = kind.bodies })
    end
    for index, size in ipairs(plan.sizes) do
        variables[index] = world:variable("v" .. index, { most = size - 1 })
    end
    local function term(given)
        if not given then
            return nil
        elseif world[given[1]] then
            return world[given[1]](world, { term(given[2]), term(given[3]) })
        end
        local subject = kinds[1][given[1]] and kinds[given[2]] or variables[given[2]]
        return subject[given[1]](subject, given[3])
    end
    for _, fence in ipairs(plan.fences) do
        world[fence[3]](world, fence[1], fence[2])
    end
    for index, rule in ipairs(plan.rules) do
        local options, kind = { cost = rule.cost, when = term(rule.when), does = term(rule.does) }, kinds[rule.kind]
        options.name = kind and "r" .. index
        if rule.verb == "pushes" then
            options.chain, options.far, options.stays = rule.chain, rule.far, rule.stays
        elseif rule.verb == "jumps" then
            options.captures = rule.captures
        end
        if not kind then
            world:rule("r" .. index, options)
        elseif rule.verb == "pushes" or rule.verb == "pulls" or rule.verb == "jumps" then
            kind[rule.verb](kind, rule.ways, kinds[rule.others], options)
        else
            kind[rule.verb](kind, rule.ways, options)
        end
    end
    for _, given in ipairs(plan.triggers) do
        local options = { cost = given.cost, to = given.to, stops = given.stops, vanishes = given.vanishes }
        options.when, options.only_if, options.does = term(given.when), term(given.only_if), term(given.does)
        kinds[given.kind]:entering(given.cell, options)
    end
    if plan.tilted then
        world:tilts(WAYS, kinds[plan.tilted])
    end
    world:always(term(plan.always) or {})
    world:goal(term(plan.goal))
end

local planned

local puzzle = gridwit.define({
    name = "random",
    text = { header = "none", symbols = { ["#"] = gridwit.WALL } },
    world = function(world)
        describe(world, planned)
    end,
})

-- There is one puzzle for all plans, so that bounds kept from one are offered to the next.
function random_world.puzzle(plan)
    planned = plan
    return puzzle, gridwit.board(plan.rows, plan.cols):fill(gridwit.WALL, plan.walls)
end

return random_world
