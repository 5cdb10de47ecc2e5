local gridwit = require("gridwit")
local packages = require("spec.support.packages")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

describe("the package at a judge's full limits", function()
    for _, name in ipairs({ "2048", "2048-fibonacci", "jump", "jump-count", "domino", "robot", "log", "keys" }) do
        it("is sound for #" .. name .. ", and every known mistake fails it", function()
            local folder <close> = shell.scratch()
            local result = assert(gridwit.testset({ puzzle = name, seed = 2, out = folder.path }))
            packages.assert_sound(folder.path, gridwit.puzzle(name))
            for _, mistake in ipairs(result.mistakes) do
                assert(mistake.test, mistake.name .. " fails no test")
            end
        end)
    end
end)

describe("the package of a puzzle that sets no limit on sizes", function()
    local vast = gridwit.board({ { 7, 7 }, { 7, 1 } })

    local function counting(vast_answer, more)
        return gridwit.define(tables.overlay(more, {
            name = "counting",
            start = function()
                return 0
            end,
            moves = function(number, emit)
                emit(number + 1, "count")
            end,
            goal = function(number, board)
                return number == (board == vast and vast_answer or board[1][1])
            end,
        }))
    end

    local function test_of_vast(puzzle)
        local folder <close> = shell.scratch()
        local result = assert(gridwit.testset({ puzzle = puzzle, out = folder.path }))
        assert.is_true(#result.secret >= 20)
        return tables.find(result.secret, function(test)
            return test.input == puzzle:format(vast)
        end)
    end

    it("passes over a small board whose search has no end", function()
        local function generate(_, request)
            return request.rows * request.cols == 4 and vast or request.draw()
        end
        assert.is_nil(test_of_vast(counting(math.huge, { generate = generate })))
    end)

    it("keeps an edge case that is slow to solve", function()
        assert.equal("2000000", test_of_vast(counting(2000000, { edge_cases = { vast } })).expected)
    end)
end)
