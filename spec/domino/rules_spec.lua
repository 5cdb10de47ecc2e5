local core = require("gridwit.core")
local gridwit = require("gridwit")

local domino = gridwit.puzzle("domino")
local ONE_LINE = { { 2, 0, 0 }, { 2, 1, 2 } }

describe("domino's rule keys", function()
    it("refuse what has no meaning or is past a limit, naming the key", function()
        local long = {}
        for row = 1, 65 do
            long[row] = { row, 0 }
        end
        for message, rules in pairs({
            ["gravity must be one of"] = { gravity = "up" },
            ["width must be an integer in 1..1000"] = { width = 0 },
            ["depth must be an integer in 1..10000"] = { depth = 2.5 },
            ["buffer is 1, but must be at least 2, the length of shapes[2]"] = { buffer = 1 },
            ["shapes must have at least 1"] = { shapes = {} },
            ["shapes[1] must have at least 1"] = { shapes = { {} } },
            ["shapes[1] must be edge-connected"] = { shapes = { { { 0, 0 }, { 1, 1 } } } },
            ["shapes[1] has the offset {0, 0} twice"] = { shapes = { { { 0, 0 }, { 0, 0 } } } },
            ["shapes[1] is 65 cells long"] = { shapes = { long }, buffer = 70 },
            ["none of the shapes fits a width of 1"] = { width = 1, shapes = { { { 0, 0 }, { 0, 1 } } } },
            ["past the limit of 1000000"] = { width = 1000, depth = 1000 },
            ["score must be a function"] = { score = 3 },
        }) do
            assert.error_matches(function()
                domino:with(rules)
            end, message, 1, true)
        end
    end)

    it("ask score once about each clear that occurs, whatever the verb", function()
        local asked = {}
        local puzzle = domino:with({
            score = function(lines, chain)
                local key = lines .. "," .. chain
                asked[key] = (asked[key] or 0) + 1
                return lines
            end,
        })
        local blocks = puzzle:generate({ size = 400, style = "chains" })
        assert.same({}, asked)
        assert.equal(tostring(domino:solve(blocks)), tostring(puzzle:solve(blocks)))
        puzzle:solve_all({ blocks, blocks })
        puzzle:check(blocks)
        local occurring = {}
        for _, frame in puzzle:steps(blocks) do
            for _, event in ipairs(frame.events) do
                if event.kind == "clear" then
                    occurring[event.lines .. "," .. event.chain] = 1
                end
            end
        end
        assert.equal(1, occurring["1,2"])
        assert.same(occurring, asked)
    end)

    it("pass on a faulty score, and stay usable", function()
        for message, score in pairs({
            ["no points today"] = function()
                error("no points today")
            end,
            ["score must return an integer, not 1.5"] = function()
                return 1.5
            end,
            ["score must return an integer, not '2'"] = function()
                return "2"
            end,
            ["score must not yield"] = coroutine.yield,
        }) do
            local puzzle = domino:with({ score = score })
            assert.error_matches(
                coroutine.wrap(function()
                    puzzle:solve(ONE_LINE)
                end),
                message,
                1,
                true
            )
            assert.equal("0\n2", tostring(puzzle:solve({ { 1, 0, 0 } })))
        end
    end)

    it("never let a score wrap round", function()
        for _, points in ipairs({ math.maxinteger, math.mininteger }) do
            local puzzle = domino:with({
                width = 1,
                score = function()
                    return points
                end,
            })
            for _, method in ipairs({ "fast", "plain" }) do
                assert.equal("limit", select(3, puzzle:solve({ { 1, 0, 0 } }, { method = method })).code)
            end
            assert.equal("limit", select(3, puzzle:check({ { 1, 0, 0 } })).code)
            assert.matches("64%-bit", select(2, puzzle:apply(puzzle:start({ { 1, 0, 0 } }), "drop")))
            assert.equal(points, puzzle:with({ width = 4 }):solve(ONE_LINE).answer)
        end
    end)
end)

describe("core.domino", function()
    it("raises on wrong arguments", function()
        local solver, random = core.domino.solver(domino:rules()), core.random.new(1)
        local blocks = core.grid.from(ONE_LINE, "list", 3)
        for _, call in ipairs({
            { core.domino.solver, {} },
            {
                core.domino.solver,
                { gravity = "shift", width = 4, depth = 4, buffer = 1, shapes = domino:rules().shapes },
            },
            { core.domino.drop, solver, "green", "abc", blocks, 1 },
            { core.domino.drop, solver, "green", ("\255"):rep(16 * 5), blocks, 1 },
            { core.domino.drop, solver, "green", string.pack("=I4I4I4I4", 8, 0, 0, 0), blocks, 1 },
            { core.domino.drop, solver, "green", "", blocks, 3 },
            { core.domino.drop, solver, "green", "", core.grid.from({ { 9, 9, 9 } }, "list", 3), 1 },
            { core.domino.generate, solver, random, {}, { count = 1, aim = "uniform" } },
            { core.domino.generate, solver, random, { 1, -1 }, { count = 1, aim = "uniform" } },
            { core.domino.redraw, solver, random, { 1 }, core.grid.from({}, "list", 3) },
        }) do
            assert.is_false(pcall(table.unpack(call)))
        end
    end)
end)
