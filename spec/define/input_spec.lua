local gridwit = require("gridwit")
local raises = require("spec.support.raises")
local input = gridwit.input

local function puzzle_of(lines, more)
    local definition = { name = "declared", input = lines }
    function definition.answer()
        return 0
    end
    for key, value in pairs(more or {}) do
        definition[key] = value
    end
    return gridwit.define(definition)
end

local reef = puzzle_of({
    { input.integer("rows", 3, 9), input.integer("cols", 3, 9), input.word("tide", { "low", "high" }) },
    input.cell("diver", "sea", { from = 0, holds = 0 }),
    input.grid("sea", "rows", "cols", { values = { 0, 1, 9 }, rim = 1, counts = { [9] = 1 } }),
    input.integer("count", 0, 6),
    input.list("waves", "count", { input.integer("at", 1, 99), input.word("way", { "L", "R" }) }, { rising = "at" }),
})

local REEF = "3 4 low\n1 1\n1 1 1 1\n1 0 9 1\n1 1 1 1\n2\n5 L\n7 R\n"

describe("a declared input", function()
    it("is read into fields, and written back", function()
        local record = assert(reef:parse(REEF))
        assert.same({ 2, 2 }, record.diver)
        assert.same({ { at = 5, way = "L" }, { at = 7, way = "R" } }, record.waves)
        assert.equal(9, record.sea[2][3])
        assert.equal(REEF, reef:format(record))
        assert.is_true(reef:validate(REEF))
    end)

    it("takes a plain table, with the sizes left out", function()
        local plain = assert(reef:parse(REEF)):totable()
        plain.rows, plain.cols, plain.count = nil, nil, nil
        assert.equal(REEF, reef:format(plain))
        plain.wave = {}
        assert.matches("found the key 'wave'", select(2, reef:format(plain)))
    end)

    for _, case in ipairs({
        { "low", "mid", "line 1, column 5: .*low high" },
        { "\n1 1\n", "\n1 2\n", "line 2, column 1: .*holds 9, expected 0" },
        { "\n1 1\n", "\n1 4\n", "line 2, column 3: .*0%.%.3" },
        { "1 0 9 1", "0 0 9 1", "line 4, column 1: .*all round" },
        { "1 0 9 1", "1 0 0 1", "found no 9" },
        { "1 0 9 1", "1 0 5 1", "line 4, column 5: .*0 1 9" },
        { "7 R", "5 R", "line 8, column 1: .*more than the 5" },
        { "7 R\n", "", "line [78]" },
    }) do
        it(("refuses %q for %q, and says where"):format(case[2], case[1]), function()
            local record, message, detail = reef:parse((REEF:gsub(case[1], case[2], 1)))
            assert.is_nil(record)
            assert.matches(case[3], message)
            assert.equal("input", detail.code)
        end)
    end

    it("reads loose spacing, which only validate refuses", function()
        local loose = REEF:gsub("\n", " \r\n")
        assert.equal(reef:parse(REEF), reef:parse(loose))
        assert.matches("line 1, column 8", select(2, reef:validate(loose)))
    end)

    it("solves past the judge's sizes, which only validate holds to", function()
        local waves = REEF:gsub("2\n5 L\n7 R\n", "7\n1 L\n2 L\n3 L\n4 L\n5 L\n6 L\n7 L\n")
        assert.equal(7, #assert(reef:parse(waves)).waves)
        assert.matches("the judge allows 0%.%.6", select(2, reef:validate(waves)))
    end)

    it("is generated with its promises kept", function()
        local texts = {}
        for seed = 1, 40 do
            local record = assert(reef:generate({ seed = seed, size = { 4, 3 + seed % 5 } }))
            assert.equal(1, record.sea:count(9))
            assert.equal(0, record.sea[record.diver])
            assert.equal(3 + seed % 5, record.cols)
            assert.is_true(reef:validate(reef:format(record)))
            texts[reef:format(record)] = true
        end
        assert.is_true(#require("gridwit.support.tables").keys(texts) > 35)
    end)

    it("is shrunk with its promises kept", function()
        local result = assert(gridwit.stress({
            puzzle = reef,
            budget = 1,
            command = function(text, record)
                assert(reef:validate(text))
                return #record.waves >= 2 and record.waves[2].way == "R" and "1" or "0"
            end,
        }))
        assert.equal("WA", result.verdict)
        local record = assert(reef:parse(result.input))
        assert.equal(12, record.rows * record.cols)
        assert.same({ { at = 1, way = "L" }, { at = 2, way = "R" } }, record.waves)
    end)

    it("may be a count of cases, each with its own sizes", function()
        local case = { input.integer("side", 1, 4), input.grid("map", "side", "side", { least = 0, most = 1 }) }
        local batch = puzzle_of({ input.integer("count", 1, 5), input.cases("tests", "count", case) })
        local text = "2\n1\n0\n2\n0 1\n1 0\n"
        assert.same({ { 0, 1 }, { 1, 0 } }, assert(batch:parse(text)).tests[2].map:totable())
        local _, message, detail = batch:parse((text:gsub("1 0", "1 7")))
        assert.matches("line 6, column 3", message)
        assert.equal("input", detail.code)
    end)

    it("may be cases that a last line ends", function()
        local case = {
            { input.integer("cols", 1, 4), input.integer("rows", 1, 4) },
            input.grid("map", "rows", "cols", { least = 0, most = 1 }),
        }
        local batch = puzzle_of({ input.cases("maps", { 1, 9 }, case, { ending = "0 0" }) })
        local text = "2 1\n0 0\n1 2\n1\n0\n0 0\n"
        assert.equal(2, #assert(batch:parse(text)).maps)
        assert.is_true(batch:validate(text))
        assert.matches("line 6, .*expected the line '0 0'", select(2, batch:parse(text:sub(1, -5))))
        assert.is_true(batch:validate(batch:format(batch:generate({ size = 3 }))))
    end)

    it("may have items that differ in each of several fields", function()
        local item = { input.cell("at", { 2, 2 }), input.integer("speed", 0, 1), input.integer("weight", 1, 5) }
        local pond = puzzle_of({
            input.integer("count", 1, 4),
            input.list("fish", "count", item, { distinct = { "at", "weight" } }),
        })
        assert.matches("repeats at of item 1", select(2, pond:parse("2\n1 1 0 1\n1 1 0 2\n")))
        assert.matches("repeats weight of item 1", select(2, pond:parse("2\n1 1 0 1\n1 2 1 1\n")))
        for seed = 1, 20 do
            assert.is_true(pond:validate(pond:format(pond:generate({ seed = seed }))))
        end
    end)

    it("is made to size where a length is worked out from a number", function()
        local function twice(fields)
            return 2 * fields.half
        end
        local belt =
            puzzle_of({ input.integer("half", 2, 50), input.list("cells", twice, input.integer("life", 1, 9)) })
        assert.equal(15, assert(belt:generate({ size = 30 })).half)
    end)

    it("may be a packed list", function()
        local points = puzzle_of({
            input.integer("count", 1, 9),
            input.packed("point", "count", { input.integer("x", 0, 5), input.integer("y", 0, 5) }),
        })
        assert.same({ { 1, 2 }, { 3, 4 } }, assert(points:parse("2\n1 2\n3 4\n")):totable())
        assert.matches("line 3, column 3", select(2, points:parse("2\n1 2\n3 6\n")))
    end)

    it("names what is wrong with a declaration", function()
        raises("not an earlier integer", puzzle_of, { input.grid("map", "side", "side", { least = 0, most = 1 }) })
        raises("two fields are called n", puzzle_of, { input.integer("n", 1, 2), input.integer("n", 1, 2) })
        raises("which is not a grid", puzzle_of, { input.cell("start", "map") })
        raises("empty range", input.integer, "n", 2, 1)
        raises("needs values", input.grid, "map", 2, 2, {})
    end)
end)
