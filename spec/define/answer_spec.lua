local gridwit = require("gridwit")
local raises = require("spec.support.raises")
local input = gridwit.input

local function answering(answer, more)
    local definition = {
        name = "sums",
        input = { input.integer("cols", 1, 6), input.grid("row", 1, "cols", { least = 0, most = 9 }) },
        answer = answer,
    }
    for key, value in pairs(more or {}) do
        definition[key] = value
    end
    return gridwit.define(definition)
end

-- Adds each cell to the next, and answers with the last.
local function carry(record, rules, show)
    local row = record.row
    for col = 2, record.cols do
        row[1][col] = math.min(rules.cap, row[1][col] + row[1][col - 1])
        show(row, "Cell %d takes the sum.", col)
    end
    return row[1][record.cols]
end

local sums = answering(carry, {
    rules = { cap = 99 },
    mistakes = {
        { name = "one-digit", about = "sums stop at 9", rules = { cap = 9 } },
        {
            name = "first-only",
            about = "only the first cell is read",
            answer = function(record)
                return record.row[1][1]
            end,
        },
    },
})

local ROW = { row = { { 4, 4, 4 } } }

describe("a puzzle that is solved by a function", function()
    for output, value in pairs({
        ["7"] = 7.0,
        ["0.250000"] = 0.25,
        ["yes"] = "yes",
        ["1\n2 3"] = { 1, { 2, 3 } },
        ["1 2\n3 4"] = gridwit.board({ { 1, 2 }, { 3, 4 } }),
        ["-1"] = false,
    }) do
        it(("prints %q"):format(output), function()
            local puzzle = answering(function()
                return value
            end)
            assert.equal(output, tostring(puzzle:solve(ROW)))
        end)
    end

    it("blames the function for what cannot be printed", function()
        local puzzle = answering(function() end)
        raises("answer_spec.lua:%d+.*answer", puzzle.solve, puzzle, ROW)
    end)

    it("leaves the instance as it was", function()
        local record = assert(sums:parse("3\n4 4 4\n"))
        assert.equal(12, sums:solve(record).answer)
        assert.equal("3\n4 4 4\n", sums:format(record))
    end)

    it("obeys the time limit", function()
        local endless = answering(function()
            repeat
            until false
        end)
        local result = endless:solve(ROW, { time_limit = 0.02 })
        assert.same({ "stopped", "time" }, { result.status, result.reason })
    end)

    it("replays the steps that it shows", function()
        local shown = {}
        for index, frame in sums:steps(ROW) do
            shown[index] = sums:render(frame, { colour = false })
        end
        assert.equal(2, #shown)
        assert.matches("Cell 3 takes the sum.*12", shown[2])
    end)

    it("has its mistakes named, with the first wrong step", function()
        local capped = sums:with({ cap = 9 })
        local result = assert(gridwit.stress({
            puzzle = sums,
            command = function(_, record)
                return tostring(capped:solve(record))
            end,
        }))
        assert.equal("one-digit", result.mistake.name)
        assert.equal(1, result.mistake.parting.step)
    end)

    it("accepts whatever its checker does", function()
        local function stress(offset)
            local puzzle = sums:with({
                judge = {
                    checker = function(output, _, result)
                        return (tonumber(output) - result.answer) % 2 == 0, "the parity differs"
                    end,
                },
            })
            local function command(_, record)
                return tostring(sums:solve(record).answer + offset)
            end
            return assert(gridwit.stress({ puzzle = puzzle, command = command, budget = 0.3 }))
        end
        assert.equal("AC", stress(2).verdict)
        assert.equal("WA", stress(1).verdict)
    end)

    it("prepares once for each run, so that an answer which changes what it is given stays right", function()
        local calls = 0
        local puzzle = answering(function(prepared)
            local total = prepared.row:sum()
            prepared.row:fill(0)
            return total
        end, {
            prepare = function(record)
                calls = calls + 1
                return { row = record.row }
            end,
        })
        local record = assert(puzzle:parse("2\n3 4\n"))
        assert.same({ 7, 1 }, { puzzle:solve(record).answer, calls })
        assert.same({ 7, 7 }, { puzzle:solve(record).answer, puzzle:check(record).answer })
    end)
end)
