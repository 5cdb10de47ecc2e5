-- Marble escape (Baekjoon 13460): the fewest tilts, at most 10, that drop the red marble in the hole but not the blue.
local gridwit = require("gridwit")

local FLOOR, WALL, HOLE, RED, BLUE = 0, gridwit.WALL, gridwit.HOLE, 1, 2

---All but what becomes of a tilt that drops the blue marble.
---@param world gridwit.World
---@return gridwit.Pieces red
---@return gridwit.Pieces blue
local function marbles(world)
    local red, blue = world:piece("red marble", { at = RED }), world:piece("blue marble", { at = BLUE })
    red:entering(HOLE, { vanishes = true })
    blue:entering(HOLE, { vanishes = true })
    world:tilts(gridwit.DIRECTIONS, { red, blue })
    world:goal(red:count(0))
    return red, blue
end

---@param way string
---@param before table<string, gridwit.PiecePlace>
---@param after table<string, gridwit.PiecePlace>
---@return string
local function caption(way, before, after)
    local sentences = { ("Tilt %s."):format(way) }
    for _, name in ipairs({ "red marble", "blue marble" }) do
        local from, to = before[name], after[name]
        if from and not to then
            sentences[#sentences + 1] = ("The %s drops into the hole."):format(name)
        elseif from and (from[1] ~= to[1] or from[2] ~= to[2]) then
            sentences[#sentences + 1] = ("The %s rolls to row %d, column %d."):format(name, to[1], to[2])
        end
    end
    return table.concat(sentences, " ")
end

---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
---@return string?
local function generate(random, request)
    local rows, cols = request.rows, request.cols
    local weights = request.weights or not request.values and { 10, random:integer(1, 4) } or nil
    local board, inside = random:board(rows, cols, request.values or { FLOOR, WALL }, weights), {}
    for cell = 0, rows * cols - 1 do
        local row, col = cell // cols + 1, cell % cols + 1
        if row == 1 or row == rows or col == 1 or col == cols then
            board:set(row, col, WALL)
        else
            inside[#inside + 1] = { row, col }
        end
    end
    if #inside < 3 then
        return nil, "two marbles and a hole need three cells inside the walls"
    end
    random:shuffle(inside)
    for index, value in ipairs({ RED, BLUE, HOLE }) do
        board:set(inside[index][1], inside[index][2], value)
    end
    return board
end

local TEXT = { header = "size", spaced = false, symbols = { ["."] = FLOOR, ["#"] = WALL, O = HOLE, R = RED, B = BLUE } }

---The world of a breadth-first search with a flaw: only the positions that it queues are allowed.
---@param flaw "gives-up"|"red-only"
---@return fun(world: gridwit.World, board: gridwit.Board)
local function searched_with(flaw)
    local lenient = gridwit.define({ name = "lenient", text = TEXT, world = marbles })
    return function(world, board)
        local red, blue = marbles(world)
        local queue, seen, allowed = { lenient:start(board) }, {}, {}
        local function visit(state)
            local at_red, at_blue = state.value["red marble"], state.value["blue marble"]
            local key = at_red
                and at_blue
                and table.concat(at_red, " ") .. "," .. (flaw == "red-only" and "" or table.concat(at_blue, " "))
            if key and not seen[key] then
                seen[key], queue[#queue + 1] = true, state
                allowed[#allowed + 1] = world:all({ red:touch(at_red), blue:touch(at_blue) })
            end
            return at_red, at_blue
        end
        visit(table.remove(queue))
        for _, state in ipairs(queue) do
            for _, tilt in ipairs(assert(lenient:moves(state))) do
                local at_red, at_blue = visit(lenient:apply(state, tilt))
                if at_blue and not at_red or not at_blue and flaw == "gives-up" then
                    allowed[#allowed + 1] = at_blue and world:all({ red:count(0), blue:count(1) })
                    return world:always(world:any(allowed))
                end
            end
        end
        world:always(world:any(allowed))
    end
end

---@param rules { max_cost: number }
---@return gridwit.WrongRules[]
local function mistakes(rules)
    local most = rules.max_cost
    return {
        {
            name = "blue-follows",
            about = "a tilt that drops both marbles counts as a win; it loses",
            world = function(world)
                local red, blue = marbles(world)
                world:always(world:any({ blue:count(1), red:count(0) }))
            end,
        },
        {
            name = "one-tilt-too-many",
            about = "one tilt more than the limit is allowed; test the count before tilting again",
            rules = { max_cost = most + 1 },
        },
        {
            name = "one-tilt-too-few",
            about = "the last tilt that the limit allows is not tried",
            rules = { max_cost = math.max(most - 1, 0) },
        },
        {
            name = "limit-kept",
            about = "the search stops after 10 tilts, though this problem has no limit",
            rules = { max_cost = most == math.huge and 10 or most },
        },
        {
            name = "blue-ends-search",
            about = "a tilt that drops the blue marble ends the whole search; skip just that tilt",
            world = searched_with("gives-up"),
        },
        {
            name = "visited-by-red",
            about = "visited is kept for the red marble's cell alone; a position is both marbles' cells",
            world = searched_with("red-only"),
        },
    }
end

return gridwit.define({
    name = "marbles",
    about = "Drop the red marble into the hole, but not the blue, in the fewest tilts, at most 10.",
    caption = caption,
    legend = {
        ["#"] = "a wall",
        O = { "O", "the hole", role = "goal" },
        R = { "R", "the red marble", role = "actor", colour = "red" },
        B = { "B", "the blue marble", role = "actor", colour = "blue" },
    },
    text = TEXT,
    limits = { rows = { 3, 10 }, cols = { 3, 10 } },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    rules = { max_cost = 10 },
    unique = { "R", "B", "O" },
    validate = function(board)
        local rows, cols = board:size()
        local inside = math.min(rows, cols) > 2 and board:crop(2, 2, rows - 1, cols - 1)
        if inside and board:count(WALL) - inside:count(WALL) == 2 * (rows + cols) - 4 then
            return true
        end
        for row, col, value in board:each() do
            if value ~= WALL and (row == 1 or row == rows or col == 1 or col == cols) then
                return nil, "found a gap, expected '#' all round the board", row, col
            end
        end
    end,
    world = function(world)
        local _, blue = marbles(world)
        world:always(blue:count(1))
    end,
    generate = generate,
    mistakes = mistakes,
    edge_cases = {
        "3 5\n#####\n#ORB#\n#####", -- Blue follows red in.
        "3 5\n#####\n#ROB#\n#####",
        "4 8\n########\n#...#..#\n#O...RB#\n########",
        "5 5\n#####\n#..O#\n#RB##\n##..#\n#####", -- Red stays put while blue gets out of its way.
        "7 7\n#######\n##B#.R#\n#...#.#\n#.#O#.#\n#.....#\n##..#.#\n#######", -- 10 tilts.
        "8 8\n########\n#.....##\n#...R..#\n#...#..#\n#.#....#\n#.#..#.#\n##..OB.#\n########", -- 11 tilts.
    },
})
