-- What must hold of every registered puzzle.
local divergence = require("gridwit.cases.divergence")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local judge = require("gridwit.puzzle.judge")
local solving = require("spec.support.solving")

local ROLES = require("gridwit.support.tables").positions({
    "empty",
    "wall",
    "hole",
    "tile",
    "fresh",
    "gone",
    "actor",
    "trail",
    "goal",
    "margin",
})

local function assert_drawable(pictures)
    assert.is_true(#pictures > 0)
    for _, picture in ipairs(pictures) do
        assert.is_string(picture.caption)
        for _, panel in ipairs(picture.panels) do
            for cell = 0, panel.rows * panel.cols - 1 do
                local text, role = panel.cell(cell // panel.cols + 1, cell % panel.cols + 1)
                assert(type(text) == "string" and ROLES[role], "a cell needs text and a role")
            end
        end
    end
end

for _, name in ipairs(gridwit.names()) do
    describe("the puzzle #" .. name, function()
        local puzzle, game, samples

        -- Small instances in every style.
        lazy_setup(function()
            puzzle = gridwit.puzzle(name)
            game = games.of(puzzle)
            local input = game.input
            local size = input.noun and 30 or input.text.size or math.max(input.limits.rows[1], 4)
            size = (puzzle:rules().spawn or name == "fifteen") and { 2, 3 } or size
            samples = {}
            for seed, style in ipairs(game.styles) do
                samples[seed] = assert(puzzle:generate({ seed = seed, size = size, style = style.name }))
            end
            samples[#samples + 1] = assert(puzzle:generate({ seed = 99, size = size }))
        end)

        it("knows its name and keeps its rules", function()
            assert.equal(name, puzzle.name)
            assert.same(puzzle:rules(), puzzle:with(puzzle:rules()):rules())
            assert.error_matches(function()
                puzzle:with({ no_such_key = 1 })
            end, "no_such_key.*limits")
        end)

        it("generates legal judge input by default, the same each time", function()
            for seed = 1, 3 do
                local instance = assert(puzzle:generate({ seed = seed }))
                assert.equal(instance, puzzle:generate({ seed = seed }))
                assert(puzzle:validate(puzzle:format(instance)))
            end
            assert.not_equal(puzzle:generate({ seed = 1 }), puzzle:generate({ seed = 2 }))
        end)

        it("reads what it writes", function()
            for _, instance in ipairs(samples) do
                assert.equal(instance, assert(puzzle:parse(puzzle:format(instance))))
                assert.equal(puzzle:format(instance), puzzle:format(instance:totable()))
            end
        end)

        it("proves the plain method's answers on every vector path, and leaves the instance alone", function()
            for _, instance in ipairs(samples) do
                local before = instance:totable()
                local expected = solving.proven(puzzle, instance, { method = "plain" })
                solving.on_every_path(function()
                    assert.equal(expected, solving.proven(puzzle, instance))
                end)
                assert.same(before, instance:totable())
                assert.equal("integer", math.type(puzzle:solve(before).stats.states))
            end
        end)

        it("solves a batch in order, bad instances and all", function()
            local batch = { { { 0, "x", 0 } }, { { -77, -77, -77 } }, table.unpack(samples) }
            local results = puzzle:solve_all(batch, { threads = 3 })
            for index = 1, 2 do
                assert.equal("invalid", results[index].status)
                assert.is_string(results[index].message)
                assert.equal("input", select(3, puzzle:solve(batch[index])).code)
            end
            for index, instance in ipairs(samples) do
                assert.equal(tostring(puzzle:solve(instance)), tostring(results[index + 2]))
            end
        end)

        it("gives the answer or says that it stopped, under any limit", function()
            for _, limits in ipairs({ { time_limit = 0 }, { memory_limit = 0 }, { memory_limit = 3000 } }) do
                local result = assert(puzzle:solve(samples[1], limits))
                if result.status == "stopped" then
                    assert.equal(limits.time_limit and "time" or "memory", result.reason)
                    assert.is_nil(result.answer)
                else
                    assert.equal(tostring(puzzle:solve(samples[1])), tostring(result))
                end
            end
        end)

        it("plays by hand as steps does, and draws every frame", function()
            for _, instance in ipairs(samples) do
                local state = puzzle:start(instance)
                for index, frame in puzzle:steps(instance, puzzle:solve(instance, { solution = true }).solution) do
                    if index > 0 then
                        assert.truthy(
                            (" %s ")
                                :format(table.concat(puzzle:moves(state), " "))
                                :find(" " .. frame.move .. " ", 1, true)
                        )
                        state = assert(puzzle:apply(state, frame.move))
                    end
                    assert.same(puzzle:moves(state), puzzle:moves(frame.state))
                    assert_drawable(game.draw(frame))
                    assert.matches("%S", puzzle:render(frame))
                end
            end
        end)

        it("has states that compare by value and print as pictures", function()
            local first, again = puzzle:start(samples[#samples]), puzzle:start(samples[#samples])
            assert.is_true(first == again)
            assert.equal(tostring(first), tostring(again))
            assert.not_matches("0x%x%x%x%x", tostring(first))
            local move = puzzle:moves(first)[1]
            if move and not puzzle:rules().spawn then
                local after = puzzle:apply(first, move)
                assert.is_true(after == puzzle:apply(again, move))
                assert.is_true(after ~= first or tostring(after) == tostring(first))
            end
        end)

        it("names an illegal move", function()
            local result, message, detail = puzzle:check(samples[1], { "sideways" })
            assert.is_nil(result)
            assert.matches("move 1.*sideways", message)
            assert.equal("input", detail.code)
        end)

        it("has an edge case that exposes each of its known mistakes", function()
            local legal = {}
            for _, rows in ipairs(game.edge_cases()) do
                local instance = assert(game.input:instance(rows))
                legal[#legal + 1] = judge.allows(game, instance) and instance or nil
            end
            table.sort(legal, function(first, second)
                return #tostring(first) < #tostring(second)
            end)
            for _, mistake in ipairs(game.mistakes()) do
                local exposed
                for _, instance in ipairs(legal) do
                    local output = mistake.run(instance)
                    if output and output ~= tostring(puzzle:solve(instance)) then
                        exposed = instance
                        break
                    end
                end
                assert(exposed, mistake.name .. " is not exposed")
                if mistake.first_divergence or not ({ TLE = true, RE = true })[mistake.run(exposed)] then
                    local parting = assert(divergence.find(game, mistake, exposed), mistake.name .. " shows no parting")
                    assert.is_string(parting.about)
                    assert_drawable(parting.pictures)
                end
            end
        end)
    end)
end
