local gridwit = require("gridwit")
local raises = require("spec.support.raises")

---Every position that play by hand reaches, as lists of `{ to, cost }` and a set of goals. The start is position 1.
local function map_by_hand(puzzle, instance, cost_of)
    local states, paths, edges, goals = { puzzle:start(instance) }, { {} }, {}, {}
    for from, state in ipairs(states) do
        edges[from], goals[from] = {}, puzzle:check(instance, paths[from]).status == "solved"
        for _, move in ipairs(puzzle:moves(state)) do
            local after, to = puzzle:apply(state, move), 1
            while states[to] and states[to] ~= after do
                to = to + 1
            end
            if not states[to] then
                states[to], paths[to] = after, { table.unpack(paths[from]) }
                table.insert(paths[to], move)
            end
            table.insert(edges[from], { to, cost_of and cost_of(state, after) or 1 })
        end
    end
    return edges, goals
end

---Relaxes until nothing changes, and then walks every best way.
local function naive(edges, goals)
    local left, reached, count = {}, { true }, 0
    for _ = 0, #edges do
        for from, moves in ipairs(edges) do
            left[from] = goals[from] and 0 or left[from] or math.huge
            for _, move in ipairs(moves) do
                left[from] = math.min(left[from], move[2] + (left[move[1]] or math.huge))
                reached[move[1]] = reached[move[1]] or reached[from]
            end
        end
    end
    local function ways(from, depth)
        local total = goals[from] and 1 or depth > #edges and math.huge or 0
        for _, move in ipairs(total == 0 and edges[from] or {}) do
            if total < math.huge and move[2] + left[move[1]] == left[from] then
                total = total + ways(move[1], depth + 1)
            end
        end
        return total
    end
    local expected = { status = "unsolvable", solutions = 0, dead_ends = 0 }
    for state in pairs(reached) do
        count, expected.dead_ends = count + 1, expected.dead_ends + (left[state] == math.huge and 1 or 0)
    end
    expected.states = count
    if left[1] < math.huge then
        local total = ways(1, 0)
        expected.status, expected.answer = total == math.huge and "endless" or "solved", left[1]
        expected.solutions = total == math.huge and "endless" or total
    end
    return expected
end

local function counts(survey)
    return {
        status = survey.status,
        answer = survey.answer,
        solutions = survey.solutions,
        states = survey.states,
        dead_ends = survey.dead_ends,
    }
end

local function graph_puzzle(moves_from, goals)
    return gridwit.define({
        name = "graph",
        start = function()
            return 1
        end,
        moves = function(from, emit)
            for _, move in ipairs(moves_from(from)) do
                emit(move[1], nil, move[2])
            end
        end,
        goal = function(state)
            return goals[state]
        end,
    })
end

local ANY = { { 0 } }

describe("survey", function()
    it("agrees with a naive count on random graphs, free moves and all", function()
        local random, seen = require("gridwit.core").random.new(5), {}
        for _ = 1, 600 do
            local size, edges, goals = random:integer(1, 9), {}, {}
            for from = 1, size do
                edges[from], goals[from] = {}, from > 1 and random:chance(0.25) or random:chance(0.03)
                for index = 1, random:integer(0, 4) do
                    edges[from][index] = { random:integer(1, size), random:pick({ 0, 1, 1, 1, 2, 3, 5000 }) }
                end
            end
            local puzzle = graph_puzzle(function(from)
                return edges[from]
            end, goals)
            local survey = puzzle:survey(ANY)
            assert.same(naive(edges, goals), counts(survey))
            seen[survey.status] = true
        end
        assert.same({ solved = true, unsolvable = true, endless = true }, seen)
    end)

    local function robot_cost(before, after)
        return after.cost - before.cost
    end
    local function sideways(_, row, col)
        return { { row, col + 1 }, { row + 1, col }, { row + 1, col - 2 } }
    end
    for label, case in pairs({
        robot = { "robot", {}, 5, robot_cost },
        log = { "log", {}, 5, robot_cost },
        snake = { "snake", {}, 5, robot_cost },
        ["jump-shortest"] = { "jump-shortest", {}, 5 },
        ["jump on a torus"] = { "jump-shortest", { wrap = true, target = { 2, 3 } }, 4 },
        ["jump with landings"] = { "jump-shortest", { landings = sideways }, 4 },
        marbles = { "marbles", { max_cost = math.huge }, 6 },
        keys = { "keys", {}, 4 },
        sokoban = { "sokoban", {}, 5 },
        rushhour = { "rushhour", {}, 4 },
    }) do
        it("agrees with play by hand for " .. label, function()
            local puzzle = gridwit.puzzle(case[1]):with(case[2])
            for seed = 1, 4 do
                local instance = assert(puzzle:generate({ seed = seed, size = case[3] }))
                assert.same(naive(map_by_hand(puzzle, instance, case[4])), counts(puzzle:survey(instance)))
            end
        end)
    end

    it("counts the same solutions when bounds leave out the rest of a world", function()
        for name, size in pairs({ sokoban = 6, sliding = 3, rushhour = 5 }) do
            local puzzle = gridwit.puzzle(name)
            local instance = assert(puzzle:generate({ seed = 3, size = size }))
            local whole = puzzle:survey(instance)
            local part = require("gridwit.puzzle.game").of(puzzle).survey(instance, { known_answer = whole.answer })
            assert.same({ puzzle:solve(instance).answer, whole.solutions }, { part.answer, part.solutions })
            assert.is_true(part.stats.moves < whole.stats.moves)
        end
    end)

    it("counts past 2^63 exactly", function()
        local survey = gridwit.puzzle("jump-shortest"):survey(gridwit.board(51, 51, 1))
        assert.equal("100891344545564193334812497256", survey.solutions) -- 100 choose 50
        assert.same({ 100, 2601, 0 }, { survey.answer, survey.states, survey.dead_ends })
    end)

    it("takes no way past max_cost for a solution, and refuses a cost past 2^63 - 1", function()
        local function chain(cost)
            return graph_puzzle(function(from)
                return { from < 4 and { from + 1, cost } or nil }
            end, { [4] = true })
        end
        local expected = { status = "unsolvable", solutions = 0, states = 4, dead_ends = 0 }
        assert.same(expected, counts(chain(1):with({ max_cost = 2 }):survey(ANY)))
        assert.equal("limit", select(3, chain(math.maxinteger):survey(ANY)).code)
    end)

    it("obeys limits, and then gives only what is settled", function()
        local unbounded = graph_puzzle(function(from)
            return { { from + 1 }, { from + 2 } }
        end, { [6] = true })
        for reason, limits in pairs({ memory = { memory_limit = 1e5 }, time = { time_limit = 0.05 } }) do
            local survey = unbounded:survey(ANY, limits)
            assert.same({ status = "stopped", answer = 3, solutions = 3 }, counts(survey))
            assert.equal(reason, survey.reason)
        end
        local robot, board = gridwit.puzzle("robot"), gridwit.board(12, 12)
        local whole = counts(robot:survey(board))
        for bytes = 0, 40000, 250 do
            local survey = robot:survey(board, { memory_limit = bytes })
            assert.same(survey.reason and {} or whole, survey.reason and { survey.states } or counts(survey))
            assert.equal(whole.solutions, survey.solutions or whole.solutions)
        end
    end)

    it("passes on a callback's error, and refuses bad boards and other kinds of puzzle", function()
        local function broken()
            error("boom")
        end
        for _, puzzle in ipairs({
            graph_puzzle(broken, {}),
            gridwit.puzzle("jump-shortest"):with({ landings = broken }),
        }) do
            raises("boom", puzzle.survey, puzzle, { { 1, 1 } })
        end
        assert.equal("input", select(3, gridwit.puzzle("robot"):survey({ { 0, 7 } })).code)
        for _, name in ipairs({ "2048", "jump", "domino" }) do
            raises("fewest moves", gridwit.puzzle(name).survey, gridwit.puzzle(name), ANY)
        end
    end)
end)
