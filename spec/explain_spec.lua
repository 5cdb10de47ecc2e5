local gridwit = require("gridwit")
local json = require("gridwit.support.json")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

local jump = gridwit.puzzle("jump")
local BOARD = { { 2, 3, 1, 2 } }

local function explain(options)
    return gridwit.explain(tables.overlay({ puzzle = jump, instance = BOARD }, options))
end

local function indices(explanation)
    return tables.map(explanation.steps, function(step)
        return step.index
    end)
end

describe("explain", function()
    it("draws every step of every puzzle, as render does", function()
        for _, name in ipairs(gridwit.names()) do
            local puzzle = gridwit.puzzle(name)
            local instance = assert(puzzle:generate({
                size = name:find("domino") and 9
                    or not puzzle:rules().spawn and puzzle:rules().max_moves and 3
                    or name == "2048-batch" and 2
                    or nil,
            }))
            local explanation = assert(gridwit.explain({ puzzle = puzzle, instance = instance }))
            for index, frame in puzzle:steps(instance, explanation.result.solution) do
                assert.truthy(explanation.steps[index + 1].text:find(puzzle:render(frame), 1, true), name)
            end
            assert.is_true(explanation.whole)
            assert.equal(tostring(puzzle:solve(instance)):gsub("\n", " "), explanation.text:match("Answer: (.*)$"))
        end
    end)

    it("says what became of a game with no solution to show", function()
        local count, shortest = gridwit.puzzle("jump-count"), gridwit.puzzle("jump-shortest")
        for expected, options in pairs({
            ["no solution.*%-1"] = { puzzle = shortest, instance = { { 0, 0 } } },
            ["No move is needed.*0"] = { puzzle = shortest, instance = { { 0 } } },
            ["only the start.*2$"] = { puzzle = count, instance = { { 1, 1 }, { 1, 0 } } },
            ["endlessly many"] = { puzzle = jump:with({ goal = "count" }), instance = { { 1, 1, 0 } } },
            ["out of memory"] = { memory_limit = 0 },
        }) do
            local explanation = assert(explain(options))
            assert.matches(expected, explanation.summary)
            assert.same({ 0 }, indices(explanation))
        end
        assert.matches("cycle.*for ever. Answer: %-1", explain({ instance = { { 1, 1 } } }).text)
    end)

    it("leaves out the middle of a long game, unless told which steps to show", function()
        local long = { instance = jump:generate({ size = { 1, 250 }, values = { 1 } }), width = 30 }
        long.puzzle = jump:with({ directions = { "right" } })
        local explanation = assert(explain(long))
        assert.same({ 99, 100, 151, 152 }, { table.unpack(indices(explanation), 100, 103) })
        assert.same(
            { 250, 50, false },
            { explanation.steps[201].index, explanation.steps[102].skipped, explanation.whole }
        )
        assert.matches("Steps 101 to 150 are left", explanation.text)
        assert.equal(251, #explain(tables.overlay(long, { steps = "all" })).steps)
        assert.same({ 120, 121 }, indices(explain(tables.overlay(long, { steps = { 120, 121 } }))))
        assert.matches("no step 5: the last is 4", select(2, explain({ steps = 5 })))
    end)

    it("opens every puzzle with its goal and legend, and labels its answer", function()
        for _, name in ipairs(gridwit.names()) do
            local game = require("gridwit.puzzle.game").of(gridwit.puzzle(name))
            assert.truthy(game.about and game.legend[1] and (game.outcome or game.ceiling), name)
        end
        assert.matches("The greatest number of jumps is 4. Answer: 4$", explain().text)
        assert.is_nil(explain({ moves = { "right", "up" } }).outcome)
    end)

    it("words a puzzle that says nothing of itself", function()
        local corridor = gridwit.define({
            name = "corridor",
            start = function()
                return 2
            end,
            moves = function(at, emit)
                emit(at + 1, "on", 2)
            end,
            goal = function(at)
                return at == 4
            end,
            render = function(at)
                return "#" .. ("."):rep(at - 2) .. "P" .. ("."):rep(4 - at)
            end,
        })
        local text = explain({ puzzle = corridor, instance = { { 0 } } }).text
        assert.matches("^Reach the goal.* # is a wall; %. is empty%.", text)
        assert.matches("P goes to row 1, column 3.*P goes to row 1, column 4", text)
        assert.matches("The least cost is 4, here in 2 moves. Answer: 4$", text)
    end)

    it("takes colours and an outcome from a definition, as text", function()
        local function painted(colour)
            return gridwit.define({
                name = "paint",
                legend = { [7] = { "R", "paint\27[2J", colour = colour } },
                outcome = "%s is 100% right\27[2J.",
                answer = function()
                    return 3
                end,
            })
        end
        local text = explain({ puzzle = painted("red"), instance = { { 7 } }, colour = true }).text
        assert.matches("R is paint%?%[2J.*\27%[31mR\27%[0m.*3 is 100%% right%?%[2J. Answer: 3$", text)
        assert.error_matches(function()
            explain({ puzzle = painted("mauve"), instance = { { 7 } } })
        end, "legend%[7%].colour")
    end)

    it("keeps the numbers of 2048's merges apart", function()
        local text = explain({ puzzle = "2048", instance = { { 16, 16 }, { 16, 16 } }, moves = { "left" } }).text
        assert.matches("16 and 16 make 32 (in 2 places).", text, 1, true)
    end)

    it("replays one's own moves", function()
        assert.equal("These moves give: 2", explain({ moves = { "right", "up" } }).summary)
        assert.matches("stop short", explain({ moves = { "right" } }).summary)
        assert.matches("move 2.*illegal", select(2, explain({ moves = { "up", "up" } })))
    end)

    it("tells bad data from misuse", function()
        assert.equal("input", select(3, explain({ instance = { { 0 } } })).code)
        assert.equal("io", select(3, explain({ html = "no/such/folder/replay.html" })).code)
        for key, value in pairs({ puzzle = 1, steps = "some", html = 3, colours = true, width = 5, instance = "1" }) do
            assert.error_matches(function()
                explain({ [key] = value })
            end, key)
        end
    end)

    it("stores only changes in a page, and users' text only as text", function()
        local puzzle = jump:with({ name = "</script><!--<b>{{data}}" })
        local page =
            explain({ puzzle = puzzle, instance = jump:generate({ size = 20, answer = 99 }), html = true }).html
        assert.matches("<h1>&lt;/script&gt;&lt;!--&lt;b&gt;{{data}}</h1>", page, 1, true)
        local slides = json.decode(page:match('type="application/json">(.-)</script>')).slides
        assert.same({ 100, 2 + 2 * 400, 2 + 2 * 3 }, { #slides, #slides[1][3][1], #slides[50][3][1] })
    end)
end)

describe("the explain command", function()
    local function run(...)
        return shell.gridwit({ "explain", "jump", ... }, { stdin = "1 4\n2312\n" })
    end

    it("prints the steps, or writes a page", function()
        assert.equal(explain().text .. "\n", run().stdout)
        assert.equal(run().stdout, run("--play").stdout)
        assert.equal(
            explain({ moves = { "right", "up" }, steps = 2 }).text .. "\n",
            run("--moves", "right, up", "--steps", "2..").stdout
        )
        local folder <close> = shell.scratch()
        assert.equal("Answer: 4\n", run("--html", folder.path .. "/replay.html").stdout)
        assert.equal(folder.read("replay.html"), run("--html", "-").stdout)
    end)

    it("ends with 2 for bad usage and 3 for a stopped solve", function()
        assert.equal(2, run("--steps", "9..3").code)
        assert.equal(2, run("--moves", "sideways").code)
        assert.equal(3, run("--memory-limit", "0.000001").code)
    end)
end)

describe("the demo command", function()
    it("answers for each family", function()
        local answers = {}
        for answer in shell.gridwit({ "demo" }).stdout:gmatch("Answer: (%d+)") do
            answers[#answers + 1] = answer
        end
        assert.same({ "128", "12", "4", "11" }, answers)
    end)
end)
