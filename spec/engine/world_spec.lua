local checks = require("spec.engine.world_checks")
local core = require("gridwit.core")
local gridwit = require("gridwit")
local raises = require("spec.support.raises")
local random_world = require("spec.engine.random_world")
local solving = require("spec.support.solving")
local tables = require("gridwit.support.tables")

local SYMBOLS = { ["."] = 0, ["#"] = gridwit.WALL, a = 1, b = 2, c = 3, x = 4, y = 5 }

local function puzzle(world, more)
    local text = { header = "none", spaced = false, symbols = SYMBOLS }
    return gridwit.define(tables.overlay({ name = "test", text = text, world = world }, more))
end

local function answer(text, world)
    local game = puzzle(world)
    local board = assert(game:parse((text:gsub("/", "\n"))))
    local found = solving.proven(game, board)
    assert.equal(found, tostring(game:solve(board, { method = "plain" })))
    return tonumber(found)
end

describe("a world", function()
    it("agrees with a naive search, and with itself without bounds, under random rules", function()
        local compared, long = 0, 0
        for seed = 1, 150 do
            local random = core.random.new(seed)
            local function below(bound)
                return random:integer(0, bound - 1)
            end
            compared = compared + (checks.against_naive(random_world.plan(below, 4), 40) and 1 or 0)
            local result = checks.against_plain(random_world.plan(below, 5))
            long = long + (result and result.stats.moves > 300 and 1 or 0)
        end
        assert.is_true(compared > 100 and long > 5)
    end)

    it("refuses a board whose goal holds only for want of cells to cover", function()
        local function solve(text, goal)
            local game = puzzle(function(world)
                local a, b = world:pieces("a", { at = "a" }), world:pieces("b", { at = "b" })
                a:steps()
                world:goal(goal(world, a:cover("x"), b:cover("y")))
            end)
            local result, message = game:solve(assert(game:parse(text, { check = false })))
            return result and result.answer or message
        end
        local function both(_, a, b)
            return { a, b }
        end
        local function either(world, a, b)
            return world:any({ a, b })
        end
        assert.matches("the board has no 'x' for 'a' to cover, so it has no goal", solve("a..b", both))
        assert.matches("no 'y' for 'b'", solve("a.xb", either))
        assert.matches("no 'x' for 'a'", solve("a...", both))
        assert.equal(2, solve("a.xb", both))
        assert.equal(0, solve("....", both))
    end)

    it("counts the table of a test as work, so that searches for inputs end in time", function()
        local game = puzzle(function(world)
            world:goal(world:test({ world:variable("wide", { most = 9999 }) }, function(value)
                return value == 0
            end))
        end)
        local result, work = require("gridwit.puzzle.game").of(game).trial(gridwit.board(1, 1), nil, 1000)
        assert.equal(0, result.answer)
        assert.is_true(work >= 10000)
    end)

    it("swaps Guarini's knights in 16 moves", function()
        local leaps = { { 1, 2 }, { 2, 1 }, { -1, 2 }, { -2, 1 }, { 1, -2 }, { 2, -1 }, { -1, -2 }, { -2, -1 } }
        local function knights(world)
            for own, other in pairs({ a = "b", b = "a" }) do
                local side = world:pieces(own, { at = own })
                side:steps(leaps)
                world:goal(side:cover(other))
            end
        end
        assert.equal(16, answer("a.a/.../b.b", knights))
    end)

    it("lets an enemy answer each move", function()
        local function chase(hero, enemy)
            local across, down = hero[2] - enemy[2], hero[1] - enemy[1]
            local step = across ~= 0 and { 0, across // math.abs(across) } or { down > 0 and 1 or -1, 0 }
            return hero, { enemy[1] + step[1], enemy[2] + step[2] }
        end
        local function maze(world)
            local hero, enemy = world:piece("hero", { at = "a" }), world:piece("enemy", { at = "b" })
            hero:steps(nil, { does = world:update({ hero, enemy }, chase) })
            world:goal(hero:cover("x"))
        end
        assert.equal(2, answer("x.a.b", maze))
        assert.equal(-1, answer("a..bx", maze))
    end)

    it("joins atoms anywhere, under a goal of many cases", function()
        local function atoms(world, board)
            local left, right, cases = world:piece("a", { at = "a" }), world:piece("b", { at = "b" }), {}
            left:glides()
            right:glides()
            for row, col in board:each() do
                local fits = board:inside(row, col + 1)
                cases[#cases + 1] = fits and world:all({ left:cover({ row, col }), right:cover({ row, col + 1 }) })
                    or nil
            end
            world:goal(world:any(cases))
        end
        assert.equal(4, answer("b../.../..a", atoms))
    end)

    it("tests functions, turns rings, and puts and takes pieces", function()
        assert.equal(
            6,
            answer("..", function(world) -- Jugs of 3 and 5 measure 4.
                local jugs = { world:variable("small", { most = 3 }), world:variable("large", { most = 5 }) }
                for index, jug in ipairs(jugs) do
                    local other, room = jugs[3 - index], index == 1 and 5 or 3
                    world:rule("fill" .. index, { does = jug:set(8 - room) })
                    world:rule("empty" .. index, { does = jug:set(0) })
                    local pour = world:update({ jug, other }, function(from, to)
                        return math.max(0, from + to - room), math.min(room, from + to)
                    end)
                    world:rule("pour" .. index, { does = pour })
                end
                world:goal(world:test(jugs, function(small, large)
                    return small == 4 or large == 4
                end))
            end)
        )
        assert.equal(
            3,
            answer("a./b.", function(world)
                local first, others = world:piece("a", { at = "a" }), world:pieces("b", { at = "b" })
                world:rule("turn", { does = world:cycle({ { 1, 1 }, { 1, 2 }, { 2, 2 }, { 2, 1 } }) })
                world:rule("swap", { does = { others:take({ 1, 2 }), others:put({ 2, 1 }) } })
                world:goal({ first:cover({ 2, 2 }), others:cover({ 2, 1 }) })
            end)
        )
    end)

    it("fills a pit with one crate, and then lets the next pass", function()
        local function pit(world)
            local keeper, crates = world:piece("keeper", { at = "a" }), world:pieces("crate", { at = "b" })
            local filled = world:variable("filled")
            keeper:steps(nil, { pushing = crates, chain = 2 })
            keeper:entering("y", { when = filled:is(1) })
            crates:entering("y", { only_if = filled:is(0), vanishes = true, does = filled:set(1) })
            world:goal(crates:cover("x"))
        end
        assert.equal(3, answer("abbyx", pit))
        assert.equal(-1, answer("a.byx", pit))
    end)

    it("ends its search of tiles that have the right parity, but that one cell keeps apart", function()
        local function tiles(world, board)
            local cells, homes = board:cells(0), { 2, 7, [7] = 1 }
            for tile = 1, #cells - 1 do
                local piece = world:piece(tostring(tile), { at = cells[tile] })
                piece:steps()
                world:goal(piece:cover(cells[homes[tile] or tile]))
            end
        end
        assert.equal(-1, answer("...#/..../##..", tiles))
    end)

    it("has states of many words", function()
        local function counters(world)
            local list = {}
            for index = 1, 40 do
                list[index] = world:variable("v" .. index, { most = 1000, start = index })
            end
            world:rule("turn", { does = world:rotate(list) })
            world:rule("add", { does = list[40]:add(500) })
            world:goal({ list[3]:is(540), list[1]:is(538) })
        end
        assert.equal(5, answer("..", counters))
    end)

    it("obeys the limits while a large one is compiled", function()
        local game = puzzle(function(world)
            world:board(gridwit.board(300, 300))
            local piece = world:piece("a", { at = { 1, 1 } })
            piece:steps()
            world:goal(piece:cover({ 1, 1 }))
        end)
        local board = game:parse(".")
        assert.equal(0, game:solve(board).answer)
        assert.equal("time", game:solve(board, { time_limit = 1e-9 }).reason)
        assert.equal("memory", game:solve(board, { memory_limit = 1e5 }).reason)
    end)

    it("names and tells each move, and draws what it did", function()
        local keys = gridwit.puzzle("keys")
        local board = keys:parse("1 4\n0aA1")
        local captions = {}
        for index, frame in keys:steps(board, { "right", "right" }) do
            captions[index] = keys:render(frame)
        end
        assert.matches("The walker goes right. It picks up a. Held: a.", captions[1], 1, true)
        assert.same({ 1, 2 }, keys:apply(keys:start(board), "right").value.walker)

        local klotski = gridwit.puzzle("klotski")
        local start = klotski:start(klotski:parse("BAAC\nBAAC\nDFFE\nDGHE\nI..J"))
        local swapped = start
        for move in ("4,2:to:5,2 4,3:to:4,2 5,2:to:4,3"):gmatch("%S+") do
            swapped = assert(klotski:apply(swapped, move))
        end
        assert.is_true(start == swapped)
        assert.matches("D%s*H.?%s*G.?%s*E", tostring(swapped))
    end)

    it("works with prepare, rules, max_cost, a declared input, render and caption", function()
        local stairs = gridwit.define({
            name = "stairs",
            input = { gridwit.input.integer("height", 1, 20) },
            rules = { stride = 2 },
            prepare = function(input)
                return { top = input.height }
            end,
            world = function(world, prepared, rules)
                local at = world:variable("at", { most = prepared.top })
                world:rule("step", { does = at:add(1) })
                world:rule("stride", { does = at:add(rules.stride) })
                world:goal(at:is(prepared.top))
            end,
            render = function(state, prepared)
                return ("="):rep(state.at) .. ("."):rep(prepared.top - state.at)
            end,
            caption = function(move, before, after)
                return ("A %s from %d to %d."):format(move, before.at, after.at)
            end,
        })
        assert.equal("4", solving.proven(stairs, { height = 7 }))
        assert.equal("3", solving.proven(stairs:with({ stride = 3 }), { height = 7 }))
        assert.equal("-1", solving.proven(stairs:with({ max_cost = 3 }), { height = 7 }))
        local after = stairs:apply(stairs:start({ height = 3 }), "stride")
        assert.matches("A stride from 0 to 2.*=%s*=.?%s*%.", stairs:render({ state = after, move = "stride" }))
        assert.same({ "step" }, stairs:hint(after).solution)
    end)

    it("makes solvable boards by its own moves, where a picture is a board", function()
        local lights = puzzle(function(world, board)
            local lamps = {}
            for _, col, lit in board:each() do
                lamps[col] = world:variable("lamp " .. col, { start = lit, at = { 1, col } })
                world:goal(lamps[col]:is(0))
            end
            for col = 1, #lamps - 7 do
                world:rule(tostring(col), { does = tables.map({ table.unpack(lamps, col, col + 7) }, lamps[1].toggle) })
            end
        end, { limits = { values = { 0, 1 } } })
        assert.is_true(lights:solve(assert(lights:generate({ size = { 1, 16 } }))).answer > 0)
    end)

    it("names the author's line, or the limit, when the description is bad", function()
        local kept
        local slips = {
            ["'b': two pieces overlap at row 1, column 1"] = function(world)
                world:piece("b", { at = { { 1, 1 }, { 1, 2 } } })
            end,
            ["'b': it starts where it may not be"] = function(world)
                world:piece("b", { at = "#" })
            end,
            ["'b' is on no cell"] = function(world)
                world:piece("b", { at = "b" })
            end,
            ["cover's cells.*9"] = function(_, piece)
                piece:cover({ 9, 1 })
            end,
            ["names 'z'"] = function(_, piece)
                piece:touch("z")
            end,
            ["'a' is taken"] = function(world)
                world:variable("a")
            end,
            ["must be an integer in 0..1, not 2"] = function(world)
                world:variable("v"):set(2)
            end,
            ["options.when must be a condition.*not an effect"] = function(world, piece)
                piece:steps(nil, { when = world:variable("v"):toggle() })
            end,
            ["unknown key 'push'"] = function(_, piece)
                piece:steps(nil, { push = piece })
            end,
            ["directions%[2%] goes nowhere"] = function(_, piece)
                piece:slides({ "up", { 0, 0 } })
            end,
            ["cannot have both roams and entering"] = function(_, piece)
                piece:roams()
                piece:entering(".", { stops = true })
            end,
            ["call it with a colon"] = function(_, piece)
                piece.cover("x")
            end,
            ["goal has too many arguments"] = function(world, piece)
                world:goal(piece:cover("x"), piece:avoid("."))
            end,
            ["any has too many arguments"] = function(world, piece)
                world:any(piece:cover("x"), piece:avoid("."))
            end,
            ["cover has too many arguments"] = function(_, piece)
                piece:cover(1, 2)
            end,
            ["the directions must come before"] = function(_, piece)
                piece:steps({ cost = 2 })
            end,
            ["needs double braces"] = function(_, piece)
                piece:steps({ 0, 1 })
            end,
            ["at most 500 directions"] = function(_, piece)
                for right = 1, 600 do
                    piece:steps({ { 0, right } })
                end
            end,
            ["made for another board"] = function(world)
                world:goal(kept)
            end,
        }
        puzzle(function(world)
            kept = world:all({})
            world:goal(kept)
        end):solve({ { 0 } })
        for pattern, slip in pairs(slips) do
            local game = puzzle(function(world)
                slip(world, world:piece("a", { at = "a" }))
                world:goal({})
            end)
            raises("world_spec.lua:%d+: .*" .. pattern, function()
                game:solve({ { 1, 0, -1 } })
            end)
        end
        raises("world_spec.lua:%d+: world must call world:goal", function()
            puzzle(function() end):solve({ { 0 } })
        end)
    end)
end)
