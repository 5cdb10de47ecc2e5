-- Work that between them reaches every allocation in the module. Each gives text that must not vary.
local gridwit = require("gridwit")

local scenarios = {}

local function add(name, work)
    scenarios[#scenarios + 1] = { name = name, work = work }
end

local function outcome(result)
    return result.status == "stopped" and result.reason or ("%s %s"):format(result.status, result)
end

-- A puzzle of chance keeps its last game, and a world its bounds. That would look like a leak unless the puzzle went.
local function disposable(puzzle)
    return (puzzle:rules().spawn or puzzle:rules().max_cost) and puzzle:with({}) or puzzle
end

local function add_solves(name, puzzle, instance)
    for _, options in ipairs({ { solution = true }, { solution = true, method = "plain" }, { threads = 3 } }) do
        add(("%s, %s"):format(name, options.method or options.threads and "threads" or "fast"), function()
            return outcome(assert(disposable(puzzle):solve(instance, options)))
        end)
    end
end

local function add_puzzle(name, puzzle, size)
    local instance = assert(puzzle:generate({ size = size }))
    local text = puzzle:format(instance)
    add_solves(name, puzzle, instance)
    add(name .. ", text", function()
        return puzzle:format(assert(puzzle:parse(text)))
    end)
    add(name .. ", generate", function()
        return tostring(assert(puzzle:generate({ size = size })))
    end)
    add(name .. ", solve_all", function()
        local first, second =
            table.unpack(disposable(puzzle):solve_all({ instance, instance }, { threads = 2, solution = true }))
        return first.status == "stopped" and first.reason or outcome(second)
    end)
end

-- These puzzles' generators solve hundreds of boards, which is too many allocations to fail one by one.
local LEVELS = {
    rushhour = "ooCoooooCoooAADoooooDooooBBooooooooo",
    klotski = "....\n.AA.\n.AA.\n.BC.\n....",
    sokoban = "#######\n#  .  #\n# $$# #\n#@  $.#\n#.    #\n#######",
}

for _, name in ipairs(gridwit.names()) do
    local sizes = { sliding = 3, domino = 300, ["domino-shift"] = 300, ["2048-unlimited"] = 3, ["2048-hard"] = 3 }
    sizes["2048-real"], sizes["2048-move"], sizes.dust = 2, 4, 6
    sizes.fifteen = { 2, 4 }
    if LEVELS[name] then
        add_solves(name, gridwit.puzzle(name), assert(gridwit.puzzle(name):parse(LEVELS[name])))
    else
        add_puzzle(name, gridwit.puzzle(name), sizes[name] or 5)
    end
end
add("a world to order", function()
    return tostring(assert(gridwit.puzzle("rushhour"):generate({ size = 4, style = "random", answer = 2 })))
end)
add("a world played and surveyed", function()
    local klotski = gridwit.puzzle("klotski")
    local board = assert(klotski:parse(LEVELS.klotski))
    local survey = klotski:survey(board)
    return survey.reason or survey.states .. table.concat(klotski:moves(klotski:start(board)))
end)

local game, jump, domino, robot =
    table.unpack(require("gridwit.support.tables").map({ "2048", "jump", "domino", "robot" }, gridwit.puzzle))
local deep = game:with({ max_moves = 8 })
add("a deep 2048 search on threads", function()
    return outcome(deep:solve(deep:generate({ size = 12 }), { threads = 3, solution = true }))
end)
add_puzzle("2048 by score", game:with({ goal = "score", chain = true }), 4)
add_puzzle("2048 to a target", game:with({ goal = "reach", target = 32, max_moves = math.huge }), 3)
add("2048 with chance on threads", function()
    local board = { { 2, 4, 0, 0 }, { 8, 16, 4, 0 }, { 32, 64, 8, 2 }, { 512, 256, 128, 4 } }
    return outcome(game:with({ spawn = { { 2, 9 }, { 4, 1 } }, max_moves = 6 }):solve(board, { threads = 3 }))
end)
add_puzzle("jump on a torus", jump:with({ wrap = true }), 6)
add_puzzle("sticky domino", domino:with({ gravity = "sticky", width = 5 }), 40)
add_puzzle("a costly robot", robot:with({ costs = { slide = 2, turn = 3 } }), 7)
add_solves("a large robot board", robot, robot:generate({ size = 150 }))
add_solves("a large jump board", jump, jump:generate({ size = 300 }))

local ones = gridwit.board(40, 40)
for cell = 0, 40 * 40 - 2 do
    ones:set(cell // 40 + 1, cell % 40 + 1, 1)
end
add_solves("a count past 64 bits", gridwit.puzzle("jump-count"), ones)

local function add_callback(name, puzzle, rules, instance)
    add(name, function()
        return outcome(assert(puzzle:with(rules):solve(instance, { solution = true })))
    end)
end
add_callback("merge", game, {
    max_moves = 3,
    merge = function(first, second)
        return first + second
    end,
}, { { 1, 2, 3 }, { 5, 8, 13 } })
add_callback("landings", jump, {
    landings = function(_, row, col)
        return { { row + 1, col }, { row, col + 1 } }
    end,
}, { { 1, 2 }, { 3, 4 } })
add_callback("score", domino, {
    score = function(lines, chain)
        return lines * chain
    end,
}, { { 2, 0, 0 }, { 2, 0, 2 } })

add("pasted text", function()
    return tostring(assert(game:parse("Sample\r\nboard = [[2, 2],\r\n [4096, 1099511627776]]")))
end)
add("an order", function()
    return tostring(assert(robot:generate({ size = 6, answer = 11 })))
end)
add("a board", function()
    local board = gridwit.board({ { 1, 2 }, { 3, 4 } })
    board:set(1, 1, 1 << 40)
    return tostring(gridwit.board(board:rotated():copy():totable()))
end)
add("a board's rows", function()
    local board = gridwit.board({ "12", "34" })
    for count = 1, 70 do
        board[1][2] = board[2][1] << count % 40
    end
    return tostring(board[1]) .. board:rotated(3):flipped():crop(1, 1, 2, 1):key()
end)
add("a board's scans and walks", function()
    local board = gridwit.board(40, 40):fill(300, { { 1, 2 }, { 2, 1 } })
    local labels, sizes = board:regions({ steps = gridwit.DIRECTIONS })
    local far = board:distances(board:cells({ 300 }), { through = { 0 } }):map({ [-1] = 1 << 40 }):max()
    local flooded = board:flood({ 1, 1 }, 1 << 20, { joins = math.ult })
    return table.concat(
        { sizes[4], board:sums(labels)[2], far, flooded, board:each(1 << 20)(), board:neighbours(1, 1)() },
        " "
    )
end)
add("a search", function()
    return outcome(gridwit.search({
        start = 0,
        moves = function(state, emit)
            local count = math.tointeger(state) or state:get(1, 1)
            if count < 150 then
                emit(count + 1, "one")
                emit(tostring(count + 2), nil, count < 100 and 1 or 3)
                emit(gridwit.board({ { count + 1 } }))
            end
        end,
    }, { solution = true }))
end)

return scenarios
