local gridwit = require("gridwit")
local raises = require("spec.support.raises")

---Strays for some moves, and then follows the hints to the end.
local function play_out(puzzle, instance, strays)
    local state, made = puzzle:start(instance), {}
    local function make(move)
        state, made[#made + 1] = assert(puzzle:apply(state, move)), move
    end
    for turn = 1, strays do
        local moves = puzzle:moves(state)
        if #moves > 0 and puzzle:check(instance, made).status == "incomplete" then
            make(moves[turn * 7 % #moves + 1])
        end
    end
    local strayed, first = #made, assert(puzzle:hint(state))
    assert.equal(tostring(first), tostring(puzzle:hint(state, { method = "plain" })))
    local hint = first
    while hint.status == "solved" and hint.solution[1] do
        make(hint.solution[1])
        hint = assert(puzzle:hint(state))
    end
    return first, puzzle:check(instance, made), strayed
end

describe("hint", function()
    for name, order in pairs({
        robot = { size = 7 },
        log = { size = 7 },
        snake = { size = 7 },
        jump = { size = 6, answer = { 5, 30 } },
        ["jump-shortest"] = { size = 6, answer = { 3, 30 } },
        keys = { size = 5 },
        marbles = { size = 7 },
    }) do
        it("finishes a game of " .. name .. " from wherever it has strayed", function()
            local puzzle, finished = gridwit.puzzle(name), 0
            for seed = 1, 6 do
                order.seed = seed
                local instance = assert(puzzle:generate(order))
                assert.equal(tostring(puzzle:solve(instance)), tostring(puzzle:hint(puzzle:start(instance))))
                local hint, outcome, strayed = play_out(puzzle, instance, seed // 2)
                if hint.status == "solved" then
                    assert.equal(strayed + hint.answer, outcome.answer)
                    finished = finished + 1
                end
            end
            assert.is_true(finished > 0)
        end)
    end

    it("counts the moves already made against max_cost", function()
        local line = gridwit.define({
            name = "line",
            rules = { max_cost = 4 },
            start = function()
                return 0
            end,
            moves = function(at, emit)
                emit(at + 1, "on")
                emit(at - 1, "back")
            end,
            goal = function(at)
                return at == 3
            end,
        })
        local start = line:start({ { 0 } })
        assert.same({ "on", "on" }, line:hint(line:apply(start, "on")).solution)
        assert.equal("unsolvable", line:hint(line:apply(start, "back")).status)
        assert.is_true(start == line:apply(line:apply(start, "on"), "back"))
        assert.is_false(start == line:apply(start, "on"))
    end)

    it("has nothing left to do once the coin is lost", function()
        local jump = gridwit.puzzle("jump")
        for _, move in ipairs({ "up", "right" }) do
            local state = jump:apply(jump:start({ { 1, gridwit.HOLE } }), move)
            assert.same({ 0, {} }, { jump:hint(state).answer, jump:hint(state).solution })
            assert.matches("H", tostring(state))
        end
    end)

    it("obeys limits, and refuses what is no state or has no choices", function()
        local robot, lab = gridwit.puzzle("robot"), gridwit.puzzle("lab")
        local state = robot:start(gridwit.board(300, 300))
        assert.equal("memory", robot:hint(state, { memory_limit = 100 }).reason)
        assert.equal("time", robot:hint(state, { time_limit = 0 }).reason)
        raises("state must be", robot.hint, robot, {})
        raises("chooses the moves", lab.hint, lab, lab:start(lab:generate()))
    end)
end)
