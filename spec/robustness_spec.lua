-- No call from Lua may crash the process.
local core = require("gridwit.core")
local gridwit = require("gridwit")
local tables = require("gridwit.support.tables")

local function doubling(first, second)
    return first == second and first + second or nil
end

local function solver_of(puzzle)
    return require("gridwit.puzzle").family(puzzle).for_rules(puzzle:rules()).solver.core
end

describe("the module", function()
    it("survives any arguments to its solvers, boards and verbs", function()
        local board, blocks = gridwit.board({ { 2, 0 }, { 0, 2 } }), core.grid.from({ { 1, 0, 0 } }, "list", 3)
        local random = core.random.new(7)
        local values =
            { board, blocks, core.random.new(1), io.stdout, "up", "", 0, 1, -1, 2.5, 0 / 0, true, {}, { {} } }
        table.move({ math.mininteger, math.maxinteger, { { 1, 1 } }, { board }, doubling }, 1, 5, #values + 1, values)
        local functions = {}
        local function collect(holder, names)
            for _, name in ipairs(names or tables.keys(holder)) do
                functions[#functions + 1] = type(holder[name]) == "function" and holder[name] or nil
            end
        end
        for _, name in ipairs({ "2048", "jump", "domino", "robot" }) do
            local puzzle = gridwit.puzzle(name)
            table.move({ puzzle, solver_of(puzzle) }, 1, 2, #values + 1, values)
        end
        for _, part in ipairs({ "grid", "random", "text", "merge", "jump", "domino", "robot", "search" }) do
            collect(core[part])
        end
        for _, object in ipairs({ random, solver_of(gridwit.puzzle("robot")) }) do
            collect(debug.getmetatable(object).__index)
        end
        collect(core.grid.board_methods)
        collect(blocks, { "get", "totable" })
        collect(getmetatable(gridwit.puzzle("robot")).__index)
        local raised = 0
        for _, call in ipairs(functions) do
            for _ = 1, 400 do
                local arguments = {}
                for index = 1, random:integer(0, 5) do
                    arguments[index] = random:pick(values)
                end
                raised = raised + (pcall(call, table.unpack(arguments)) and 0 or 1)
            end
        end
        assert.is_true(raised > 10000)
        assert.equal(4, gridwit.puzzle("2048"):solve({ { 2, 2 } }).answer)
    end)

    it("solves the board as it was, when a callback changes and drops it", function()
        local holder = { gridwit.board({ { 2, 2, 4, 8 } }) }
        local meddling = gridwit.puzzle("2048"):with({
            merge = function(first, second)
                if holder[1] then
                    holder[1]:set(1, 1, 1 << 40)
                    holder[1] = nil
                    collectgarbage()
                end
                return doubling(first, second)
            end,
        })
        holder[1] = gridwit.board({ { 2, 2, 4, 8 } })
        assert.equal(16, meddling:solve(holder[1]).answer)
    end)

    it("lets a callback use the solver that called it", function()
        local variant, nested
        variant = gridwit.puzzle("2048"):with({
            merge = function(first, second)
                if variant and first == 3 and second == 3 then
                    nested = variant:solve({ { 5, 5, 10 } }).answer
                end
                return doubling(first, second)
            end,
        })
        assert.same({ 12, 20 }, { coroutine.wrap(variant.solve)(variant, { { 3, 3, 6 } }).answer, nested })
    end)

    it("survives finalizers that widen a board while it is being copied", function()
        local board, width = gridwit.board(40, 40), 0
        local widen = {
            __gc = function()
                width = width + 1
                board:set(1, 1, 1 << width % 60)
            end,
        }
        for round = 1, 1000000 do
            if round > 3000 and width > 0 then -- After other specs, the heap may be large and collections rare.
                break
            end
            board = gridwit.board(40, 40)
            setmetatable({}, widen)
            assert.equal(0, board:rotated():copy():get(2, 2))
        end
        assert.is_true(width > 0)
    end)

    it("takes a standing hook for a debugger's, not for Ctrl-C", function()
        debug.sethook(function() end, "l")
        local ok, result = pcall(
            gridwit.puzzle("2048").solve,
            gridwit.puzzle("2048"):with({ max_moves = 7 }),
            { { 2, 4, 2 }, { 4, 0, 8 }, { 2, 4, 0 } },
            { method = "plain" }
        )
        debug.sethook()
        assert.same({ true, "solved" }, { ok, result.status })
    end)
end)
