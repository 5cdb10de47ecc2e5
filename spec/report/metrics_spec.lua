local files = require("gridwit.support.files")
local gridwit = require("gridwit")
local helpers = require("spec.sweep.helpers")
local shell = require("spec.support.shell")
local tables = require("gridwit.support.tables")

-- A report on one point, whose rows have these fields.
local function report_on(outcomes, options)
    local rows = {}
    for sample, outcome in ipairs(outcomes) do
        local row = { rules = {}, generate = { size = 4 }, contender = "c", sample = sample, status = "solved" }
        rows[sample] = tables.overlay(tables.overlay(row, { wall_seconds = 1 }), outcome)
    end
    return gridwit.report(tables.overlay({ files = { header = { format = 1 }, rows = rows } }, options))
end

local function measured(values, options)
    local outcomes = tables.map(values, function(value)
        return { measures = { m = value } }
    end)
    return assert(report_on(outcomes, tables.overlay({ metric = "m" }, options)))
end

local function series(count, value_at)
    local values = {}
    for place = 1, count do
        values[place] = value_at(place)
    end
    return values
end

describe("a report's interval", function()
    it("is Student's for numbers, and absent for one", function()
        for count, t in pairs({ [2] = 12.7062, [5] = 2.7764, [11] = 2.2281, [31] = 2.0423, [121] = 1.9799 }) do
            local point = measured(series(count, math.sqrt)).points[1]
            local found = point.measures.m
            assert.near(t, (point.high - found.mean) * math.sqrt(count) / found.stddev, 1e-4)
            assert.near(found.mean, (point.low + point.high) / 2, 1e-12)
        end
        assert.is_nil(measured({ 3 }).points[1].low)
        assert.matches("3/3 +0.1 +0.1 to 0.1 +0 ", measured({ 0.1, 0.1, 0.1 }).text)
    end)

    it("is Wilson's for booleans, even when they all agree", function()
        -- From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
        for _, case in ipairs({ { 81, 263, 0.2553, 0.3662 }, { 0, 20, 0, 0.1611 }, { 1, 29, 0.0061, 0.1718 } }) do
            local point = measured(series(case[2], function(place)
                return place <= case[1]
            end)).points[1]
            assert.near(case[3], point.low, 5e-5)
            assert.near(case[4], point.high, 5e-5)
        end
        assert.matches("3/3 +100.0%% +43.9%% to 100.0%%", measured({ true, true, true }).text)
    end)
end)

describe("a report of answers", function()
    local MIXED = { { answer = 2 }, { answer = 4.5 }, { status = "unsolvable", output = "-1" }, { status = "stopped" } }

    it("counts the samples that have none", function()
        local report = assert(report_on(MIXED, { metric = "answer", csv = "-" }))
        assert.matches("2/4 .* 2 with no value %(1 stopped, 1 unsolvable%)\n", report.text)
        local heading = "command,mean,stddev,median,min,max,low,high,metric,samples,values,disagree,parameter_size"
        assert.matches(heading .. "\nc,3.25,1.76776%d+,3.25,2,4.5,%-12.632%d+,19.132%d+,answer,4,2,0,4\n", report.csv)
    end)

    it("gives the share solved out of all samples", function()
        assert.matches("4/4 +50.0%% +15.0%% to 85.0%% +1 stopped", report_on(MIXED, { metric = "solved" }).text)
    end)

    it("averages counts past 2^63, and says when they are past a float", function()
        local zeros = ("0"):rep(250)
        local report = report_on({ { digits = "1" .. zeros }, { output = "3" .. zeros } }, { metric = "answer" })
        assert.near(2, report.points[1].answer.mean / 1e250, 1e-12)
        assert.near(math.sqrt(2), report.points[1].answer.stddev / 1e250, 1e-12)
        report = report_on({ { digits = "1" .. zeros:rep(2) }, { answer = 1 } }, { metric = "answer" })
        assert.is_nil(report.points[1].answer)
        assert.matches("past 1e308", report.warnings[1])
        local swept = helpers.sweep({ puzzle = "jump-count", size = 400, style = "uniform", values = { 1 } })
        assert.near(1, gridwit.report({ files = swept }).points[1].answer.mean / 4.7069e238, 1e-3)
    end)

    it("refuses text, and a metric that the sweep lacks", function()
        local _, message, detail = report_on({ { output = "left up" } }, { metric = "answer" })
        assert.same({ "input", true }, { detail.code, message:find("text, such as 'left up'.*measure") ~= nil })
        assert.error_matches(function()
            gridwit.report({ files = helpers.sweep({ untimed = true }), metric = "wall" })
        end, "untimed, so metric must be one of answer, solved, states")
    end)
end)

describe("a histogram", function()
    -- Such as "1:2 2:0 3:1", from each bar's label and count.
    local function bars(values)
        local found = {}
        for label, count in measured(values, { histogram = "-" }).histogram:gmatch("\n +(%S[^\n]-) +(%d+) +[%d.]+%%") do
            found[#found + 1] = label .. ":" .. count
        end
        return table.concat(found, " ")
    end

    it("has bins that suit the values", function()
        assert.equal("false:1 true:2", bars({ true, false, true }))
        assert.equal("-1:1 0:0 1:2", bars({ 1, -1, 1 }))
        assert.equal("0.25:1", bars({ 0.25 }))
        assert.equal("2:3 64:3", bars({ 2, 64, 2, 64, 2, 64 }))
        assert.equal("0.1 to 0.15:1 0.15 to 0.2:0 0.2 to 0.25:0 0.25 to 0.3:0 0.3 to 0.35:2", bars({ 0.1, 0.3, 0.34 }))
        assert.matches("^0 to 9:9 10 to 19:10 .* 100 to 109:1$", bars(series(100, tonumber)))
        assert.matches("^0:1 1 to 10:1 10 to 100:1 .* to 1000000:1$", bars({ 0, 2, 50, 5e5 }))
    end)

    it("takes values at the ends of what numbers can hold", function()
        for _, values in ipairs({
            { math.mininteger, math.maxinteger },
            { math.maxinteger - 1, math.maxinteger },
            { -1e300, 1e300 },
            { 1e-300, 2e-300, 1e300 },
            { 1, 1 + 1e-15 },
            { 0, 0 },
            { -5, -5 },
        }) do
            local total = 0
            for count in bars(values):gmatch(":(%d+)") do
                total = total + count
            end
            assert.equal(#values, total)
            assert.matches("\n.*[|+][ -]+o", measured(values, { plot = "-" }).plot)
        end
    end)
end)

describe("a measure's name", function()
    it("stays text in CSV, plots and histograms", function()
        local folder <close> = shell.scratch()
        local name = "=`touch made`\";system('touch made') <i>{x}_1 5%d"
        folder.write("m.lua", ("return { [%q] = function(_, result) return result.answer end }"):format(name))
        local swept = { "sweep", "2048", "--untimed", "--measure", "m.lua", "--out", "out" }
        assert.equal(0, shell.gridwit(swept, { cwd = folder.path }).code)
        local words = { "report", "out", "--metric", name, "--csv", "-", "--plot", "a.svg" }
        table.move({ "--histogram", "b.svg", "--histogram", "b.png" }, 1, 4, #words + 1, words)
        assert.matches(',"\'=`touch made`"";system', shell.gridwit(words, { cwd = folder.path }).stdout, 1, true)
        assert.same({ "a.svg", "b.png", "b.svg", "m.lua", "out" }, files.list(folder.path))
        for _, svg in ipairs({ "a.svg", "b.svg" }) do
            assert.matches("system('touch made') &lt;i>{x}_1 5%d", folder.read(svg), 1, true)
        end
    end)
end)
