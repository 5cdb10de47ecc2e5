local core = require("gridwit.core")
local gridwit = require("gridwit")
local raises = require("spec.support.raises")

local function never()
    return false
end

local function count_up(state, emit)
    emit(state + 1)
end

-- edges[node] lists { to, cost }. The goal is the last node.
local function random_graph(random, least_cost, most_cost)
    local edges, count = {}, random:integer(1, 25)
    for node = 1, count do
        edges[node] = {}
        for index = 1, random:integer(0, 4) do
            local cost = random:chance(0.6) and 1 or random:integer(least_cost, most_cost)
            edges[node][index] = { random:integer(1, count), cost }
        end
    end
    return edges
end

-- Each node's cost to the goal, by relaxing every edge again and again.
local function remaining_costs(edges)
    local rest = { [#edges] = 0 }
    for _ = 1, #edges do
        for node, onward in ipairs(edges) do
            for _, edge in ipairs(onward) do
                if rest[edge[1]] then
                    rest[node] = math.min(rest[node] or math.huge, rest[edge[1]] + edge[2])
                end
            end
        end
    end
    return rest
end

describe("gridwit.search", function()
    it("finds the cheapest way in random graphs, with estimates that are admissible but not consistent", function()
        local random = core.random.new(1)
        for trial = 1, 1500 do
            local edges = random_graph(random, trial % 3 == 0 and 1 or 0, trial % 3 == 0 and 1 or 9)
            local rest, guess = remaining_costs(edges), {}
            for node = 1, #edges do
                guess[node] = rest[node] and rest[node] * random:fraction() or random:pick({ 0, 50, math.huge })
            end
            local result = gridwit.search({
                start = 1,
                moves = function(node, emit)
                    for _, edge in ipairs(edges[node]) do
                        emit(edge[1], nil, edge[2])
                    end
                end,
                goal = function(node)
                    return node == #edges
                end,
                estimate = trial % 2 == 0 and function(node)
                    return guess[node]
                end or nil,
            }, { solution = true })
            assert.equal(rest[1], result.answer)
            assert.equal(rest[1] and "solved" or "unsolvable", result.status)
            local total = 0
            for index, name in ipairs(result.solution or {}) do
                local edge = edges[result.path[index]][tonumber(name)]
                assert.equal(edge[1], result.path[index + 1])
                total = total + edge[2]
            end
            assert.equal(rest[1] or 0, total)
        end
    end)

    it("maps a space by layers", function()
        local result = gridwit.search({
            start = 0,
            moves = function(corner, emit)
                for axis = 0, 9 do
                    emit(corner ~ 1 << axis)
                end
            end,
        })
        assert.same({ 1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1 }, result.stats.layers)
        assert.same({ 1024, 10, "10" }, { result.stats.states, result.answer, tostring(result) })
    end)

    it("compares states by value, and tells their kinds apart", function()
        local widened = gridwit.board({ { 1000, 2 } })
        widened:set(1, 1, 1)
        local states = {
            1,
            1.0,
            "1",
            "",
            "\0",
            "1\0",
            math.mininteger,
            gridwit.board({ { 1, 2 } }),
            widened,
            gridwit.board({ { 1 }, { 2 } }),
        }
        local seen = {}
        local result = gridwit.search({
            start = "start",
            moves = function(state, emit)
                seen[#seen + 1] = state
                for _, other in ipairs(states) do
                    emit(other)
                end
            end,
        })
        assert.equal(9, result.stats.states)
        assert.same({ "start", 1, "1", "", "\0", "1\0", math.mininteger }, { table.unpack(seen, 1, 7) })
        assert.equal(widened, seen[8])
    end)

    it("copies boards, so that callbacks may change them", function()
        local start = gridwit.board({ { 0 } })
        local result = gridwit.search({
            start = start,
            moves = function(board, emit)
                board:set(1, 1, board:get(1, 1) + 100)
                emit(board, "add")
                board:set(1, 1, -5)
            end,
            goal = function(board)
                local reached = board:get(1, 1) == 300
                board:set(1, 1, 1 << 50)
                return reached
            end,
        }, { solution = true })
        assert.same({ "add", "add", "add" }, result.solution)
        assert.same({ { 200 } }, result.path[3]:totable())
        assert.equal(0, start:get(1, 1))
    end)

    it("stops at its limits, even inside a moves that never returns", function()
        local function flood(_, emit)
            for state = 1, math.maxinteger do
                emit(state)
            end
        end
        for _, moves in ipairs({ count_up, flood }) do
            for reason, options in pairs({ time = { time_limit = 0.02 }, memory = { memory_limit = 100000 } }) do
                local result = gridwit.search({ start = 0, moves = moves, goal = never }, options)
                assert.same({ "stopped", reason, "stopped" }, { result.status, result.reason, tostring(result) })
                assert.is_nil(result.answer)
            end
        end
    end)

    it("follows no way that costs more than max_cost", function()
        local space = { start = 0, moves = count_up, max_cost = 7 }
        assert.equal(7, gridwit.search(space).answer)
    end)

    it("can be called from a coroutine, and from its own callbacks", function()
        local result = coroutine.wrap(gridwit.search)({
            start = 0,
            moves = function(state, emit)
                emit(state + gridwit.search({ start = 0, moves = count_up, max_cost = 2 }).answer)
            end,
            max_cost = 5,
        }, { solution = true })
        assert.same({ 0, 2, 4, 6, 8, 10 }, result.path)
    end)

    it("names the user's line or key when the rules are bad, and works afterwards", function()
        local kept
        local function emitting(...)
            local arguments = table.pack(...)
            return function(_, emit)
                kept = emit
                emit(table.unpack(arguments, 1, arguments.n))
            end
        end
        local function yields()
            coroutine.yield()
        end
        local line = "search_spec.lua:%d+: "
        for pattern, space in pairs({
            [line .. "moves: a cost.*%-1"] = { start = 0, moves = emitting(1, "a", -1) },
            [line .. "moves: a cost.*0.5"] = { start = 0, moves = emitting(1, "a", 0.5) },
            [line .. "moves: a state.*table"] = { start = 0, moves = emitting({}) },
            [line .. "moves: a state.*nil"] = { start = 0, moves = emitting() },
            [line .. "moves: a name"] = { start = 0, moves = emitting(1, {}) },
            [line .. "moves must not yield"] = { start = 0, moves = yields },
            [line .. "goal must not yield"] = { start = 0, moves = count_up, goal = yields },
            [line .. "estimate must return a number"] = { start = 0, moves = count_up, goal = never, estimate = never },
            ["costs add up"] = {
                start = 0,
                moves = function(state, emit)
                    emit(state + 1, "far", 1 << 62)
                end,
            },
            ["space.start must be"] = { start = 1.5, moves = count_up },
            ["space.moves is required"] = { start = 1 },
            ["unknown key 'gaol'.*goal"] = { start = 1, moves = count_up, gaol = never },
        }) do
            raises(pattern, function()
                gridwit.search(space)
            end)
        end
        raises("after moves had returned", function()
            kept(1)
        end)
        assert.equal(3, gridwit.search({ start = 0, moves = count_up, max_cost = 3 }).answer)
    end)

    it("passes on a callback's error as it is", function()
        local problem = {}
        local ok, caught = pcall(gridwit.search, {
            start = 0,
            moves = function()
                error(problem)
            end,
        })
        assert.is_false(ok)
        assert.equal(problem, caught)
    end)
end)
