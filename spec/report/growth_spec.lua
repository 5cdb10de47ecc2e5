local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local random = require("gridwit.core").random
local regression = require("gridwit.tools.report.regression")

local SIZES, DEPTHS = { 4, 8, 12, 16, 20 }, { 2, 3, 4, 5, 6 }

local function fit(sizes, depths, seconds, noise)
    local numbers = random.new(1)
    local sweep = helpers.made_up(sizes, depths, function(size, depth)
        return 1e-9 * seconds(size, depth) * math.exp((noise or 0.05) * (2 * numbers:fraction() - 1))
    end)
    local report = assert(gridwit.report({ files = sweep }))
    return report.fits[1], report.text
end

local function assert_growth(kind, value, growth)
    assert.equal(kind, growth.kind)
    assert.is_nil(growth.rival)
    assert.near(value, growth.exponent or growth.base, 3 * growth.error)
    assert.is_true(growth.error < 0.05 * value)
end

describe("the fit of growth", function()
    it("has the textbook slope and error", function()
        local line = assert(regression.solve({ { 1, 2, 3, 4, 5 } }, { 2, 4, 5, 4, 5 }))
        assert.near(0.6, line.slopes[1], 1e-12)
        assert.near(math.sqrt(0.08), line.errors[1], 1e-12)
        assert.is_nil(regression.solve({ { 1, 2, 3, 4 }, { 2, 4, 6, 8 } }, { 1, 2, 3, 5 }))
    end)

    it("recovers an exact formula", function()
        local _, text = fit(SIZES, DEPTHS, function(size, depth)
            return 3 * size ^ 2 * 4 ^ depth
        end, 0)
        assert.matches("3.00 ns * size^2.00 * 4.00^max_moves", text, 1, true)
        assert.matches("size: polynomial, exponent 2.00 +/- 0.00\n", text, 1, true)
    end)

    it("tells the shapes apart on each axis, through noise", function()
        local growth = fit(SIZES, DEPTHS, function(size, depth)
            return 1.5 ^ size * depth ^ 3
        end).growth
        assert_growth("exponential", 1.5, growth.size)
        assert_growth("polynomial", 3, growth.max_moves)
    end)

    it("sees through the fixed costs that make a low power look exponential", function()
        for _, sizes in ipairs({ SIZES, { 4, 8, 16 } }) do
            local growth = fit(sizes, DEPTHS, function(size, depth)
                return (size ^ 2 + 20) * (4 ^ depth + 10)
            end, 0.02).growth
            assert_growth("polynomial", 2, growth.size)
            assert_growth("exponential", 4, growth.max_moves)
            assert.near(20 / 36, growth.size.fixed_share, 0.1)
        end
    end)

    it("does not let noise hide a fixed cost, and so lower the exponent", function()
        local growth = fit(SIZES, DEPTHS, function(size, depth)
            return (size ^ 2 + 10) * 4 ^ depth
        end, 0.3).growth
        assert.near(2, growth.size.exponent, 0.25)
    end)

    it(
        "turns to CPU time if some solves were held up, but not if all wait, use threads, or wall is asked for",
        function()
            local function fitted(wait, metric)
                local sweep = helpers.made_up(SIZES, DEPTHS, function(size, depth)
                    return 1e-9 * size ^ 2 * 4 ^ depth
                end)
                for _, row in ipairs(sweep.rows) do
                    row.cpu_seconds = row.wall_seconds
                    row.wall_seconds = row.wall_seconds * wait(row.generate.size)
                end
                return assert(gridwit.report({ files = sweep, metric = metric })).fits[1]
            end
            local function when_large(large, small)
                return function(size)
                    return size > 12 and large or size == 4 and small or 1
                end
            end
            assert.near(2, fitted(when_large(5)).growth.size.exponent, 0.01)
            assert.equal("cpu", fitted(when_large(5)).metric)
            assert.equal("wall", fitted(when_large(5), "wall").metric)
            assert.equal("wall", fitted(when_large(0.5, 2)).metric)
            assert.equal("wall", fitted(math.sqrt).metric)
        end
    )

    it("finds that the plain 2048 search has four times the states for each move, at any size", function()
        local sweep = helpers.sweep({ size = { 3, 4, 5 }, vary = { max_moves = { 2, 3, 4, 5 } }, method = "plain" })
        local growth = assert(gridwit.report({ files = sweep, metric = "states" })).fits[1].growth
        assert.equal("flat", growth.size.kind)
        assert.near(4, growth.max_moves.base, 0.1)
    end)

    it("says when there is too little data, or the shape is uncertain", function()
        local few, text = fit({ 4, 8 }, { 5 }, math.abs)
        assert.is_nil(few.r_squared)
        assert.matches("too little data", text)
        local growth = fit({ 4, 8 }, DEPTHS, function(size, depth)
            return size * 4 ^ depth
        end).growth
        assert.same({ "unknown", "exponential" }, { growth.size.kind, growth.max_moves.kind })
        local narrow, words = fit({ 20, 21, 22, 23, 24 }, { 5 }, function(size)
            return size ^ 3
        end)
        assert.is_not_nil(narrow.growth.size.rival)
        assert.matches("uncertain", words)
    end)

    it("leaves out a point with a stopped sample, and values with no logarithm", function()
        local sweep = helpers.made_up({ 4 }, { 0, 1, 2, 3, 4, 5, "inf" }, function(_, depth)
            return (tonumber(depth) or 5) < 5 and 2 ^ depth or 1
        end)
        local stopped = helpers.made_up({ 4 }, { 5 }, math.abs).rows[1]
        stopped.status, stopped.sample = "stopped", 2
        table.insert(sweep.rows, stopped)
        local found = assert(gridwit.report({ files = sweep })).fits[1]
        assert.equal(4, found.points)
        assert.near(2, found.growth.max_moves.base, 1e-9)
    end)
end)
