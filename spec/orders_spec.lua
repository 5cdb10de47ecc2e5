-- accept, unique and the answer "max", and what they add to a pack.
local gridwit = require("gridwit")
local json = require("gridwit.support.json")
local raises = require("spec.support.raises")
local shell = require("spec.support.shell")

local robot = gridwit.puzzle("robot")

describe("an order", function()
    it("gives the board that it gave in 0.1.0", function()
        for _, case in ipairs({
            { gridwit.puzzle("marbles"), 7, 7, "7 7/#######/####.##/#.#...#/#..R..#/#..#B.#/####O.#/#######/" },
            { gridwit.puzzle("keys"), 6, 16, "6 6/0cEf##/.FDADe/CdDcbd/AAE#AE/B.Dbfb/deC1FB/" },
            { gridwit.puzzle("sliding"), 3, 14, "7 1 2/8 0 3/4 5 6/" },
            { require("spec.support.lights"), 3, 5, "3 3/.../O../..O/" },
        }) do
            local puzzle, size, answer, expected = table.unpack(case)
            local board = assert(puzzle:generate({ seed = 2, size = size, answer = answer }))
            assert.equal(expected, (puzzle:format(board):gsub("\n", "/")))
        end
    end)

    it("keeps the seed's own instance if accept passes it, and otherwise finds one that it does", function()
        for _, answer in ipairs({ false, 20 }) do
            local order = { seed = 4, size = 8, answer = answer or nil }
            local own = robot:generate(order)
            function order.accept(board)
                return board:fill(1) -- Its copy is its own.
            end
            assert.equal(own, robot:generate(order))
            function order.accept(board, result)
                return board:count(1) == own:count(1) - 3 and result.solution[1] == "right"
            end
            local board = assert(robot:generate(order))
            assert.equal(own:count(1) - 3, board:count(1))
            assert.equal(answer or robot:solve(board).answer, robot:solve(board).answer)
            assert(robot:validate(robot:format(board)))
            assert.equal(board, robot:generate(order))
        end
    end)

    it("gives accept records too, and keeps to the values chosen", function()
        local vacuum = gridwit.puzzle("vacuum")
        local room = assert(vacuum:generate({
            size = 6,
            accept = function(_, result)
                return tostring(result) == "13"
            end,
        }))
        assert.equal(13, vacuum:solve(room).answer)
        local board = assert(gridwit.puzzle("jump-shortest"):generate({ size = 4, values = { 1, 2 }, answer = "max" }))
        assert.equal(16, board:count({ 1, 2 }))
    end)

    it("is unmet if accept passes nothing, and ends at once if it raises", function()
        local function never() end
        local board, message, detail = robot:generate({ size = 5, answer = 9, accept = never })
        assert.same({ nil, "unmet", 9 }, { board, detail.code, detail.closest })
        assert.equal("no instance with the answer 9 that accept passes was found", message)
        assert.equal("unmet", select(3, gridwit.levels({ puzzle = "2048", size = 2, accept = never })).code)
        raises("orders_spec.lua:%d+: boom", robot.generate, robot, {
            accept = function()
                error("boom")
            end,
        })
    end)

    it("finds the greatest answer, and calls it proven only when it is", function()
        for size, expected in pairs({ [3] = { 3, true }, [5] = { 13, false } }) do
            local board, _, greatest = robot:generate({ size = size, answer = "max" })
            assert.same(expected, { robot:solve(board).answer, greatest.proven })
        end
        local _, _, at_limit = gridwit.puzzle("marbles"):with({ max_cost = 4 }):generate({ size = 6, answer = "max" })
        assert.same({ answer = 4, proven = true }, at_limit)
        raises('"max"', robot.generate, robot, { answer = "most" })
    end)

    it("makes a pack of levels with one best solution, each with its survey", function()
        for name, answer in pairs({ robot = 20, marbles = 6, ["jump-shortest"] = { 5, 9 } }) do
            local puzzle = gridwit.puzzle(name)
            local pack = assert(gridwit.levels({ puzzle = name, size = 8, answer = answer, count = 3, unique = true }))
            for _, level in ipairs(pack.levels) do
                local survey = puzzle:survey(level.instance)
                assert.equal(1, survey.solutions)
                survey.stats = nil
                assert.same(level.survey, setmetatable(survey, nil))
                assert.equal(level.instance, puzzle:generate(level.generate))
            end
        end
        raises("unique needs", gridwit.levels, { puzzle = "2048", unique = true })
    end)

    it("does not settle for a trivial level to have it unique", function()
        local marbles, replaced = gridwit.puzzle("marbles"), 0
        for seed = 1, 30 do
            local own, level = marbles:generate({ seed = seed }), marbles:generate({ seed = seed, unique = true })
            assert.is_true(marbles:solve(level).answer >= (marbles:solve(own).answer or 0) * 2 // 3)
            replaced = replaced + (level ~= own and 1 or 0)
        end
        assert.is_true(replaced > 0)
    end)

    it("still extends a folder whose levels have no surveys", function()
        local folder <close> = shell.scratch()
        local order = { puzzle = "robot", size = 6, count = 2, out = folder.path }
        assert(gridwit.levels(order))
        local bare, stripped = folder.read("index.jsonl"):gsub(',"survey":%b{}', "")
        assert.equal(2, stripped)
        folder.write("index.jsonl", bare)
        order.count = 3
        assert.equal(7, #assert(gridwit.levels(order)).files)
    end)

    it("is made and surveyed from the command line", function()
        local made = shell.gridwit({ "gen", "robot", "--size", "3", "--answer", "max", "--unique" })
        assert.matches("the answer 3 is proven the greatest", made.stderr)
        local survey = json.decode(shell.gridwit({ "survey", "robot", "--json" }, { stdin = made.stdout }).stdout)
        assert.same({ "solved", 3, 1 }, { survey.status, survey.answer, survey.solutions })
        local stopped = shell.gridwit({ "survey", "robot", "--memory-limit", "0.00001" }, { stdin = made.stdout })
        assert.same({ 3, "status     stopped\n" }, { stopped.code, stopped.stdout })
    end)
end)
