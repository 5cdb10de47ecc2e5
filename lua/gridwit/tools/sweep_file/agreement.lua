-- Finds the instances on which contenders gave different answers.
local counted = require("gridwit.support.counted")
local design = require("gridwit.tools.sweep_file.design")
local judge = require("gridwit.puzzle.judge")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")

---@class gridwit.Disagreement
---@field rules table<string, any>
---@field generate gridwit.GenerateOptions Remakes the instance.
---@field sample integer
---@field answers table<string, string> What each contender that finished said.

local agreement = {}

local MOST_SHOWN = 5

---The first number of the judge's output, which is all that some contenders give.
---@param row gridwit.SweepRow
---@return string
local function headline(row)
    return row.answer and tostring(math.tointeger(row.answer) or ("%.6f"):format(row.answer))
        or row.output and row.output:match("^%S*")
        or row.status
end

---@param rows gridwit.SweepRow[] of one instance
---@param tolerance? number
---@return boolean
local function differ(rows, tolerance)
    local function same(first, second)
        return first == second or tolerance ~= nil and judge.is_close(first, second, tolerance)
    end
    local output
    for _, row in ipairs(rows) do
        output = output or row.output
        if not same(headline(row), headline(rows[1])) or not same(row.output or output, output) then
            return true
        end
    end
    return false
end

---@param rows gridwit.SweepRow[]
---@return gridwit.SweepRow[][] # the finished rows of each instance
local function by_instance(rows)
    local finished = tables.filter(rows, function(row)
        return shape.FINISHED[row.status]
    end)
    return tables.group(finished, function(row)
        return design.point_key(row) .. row.sample
    end)
end

---@param rows gridwit.SweepRow[]
---@param tolerance? number of the puzzle's judge
---@return gridwit.Disagreement[]
function agreement.find(rows, tolerance)
    local rivals = tables.filter(rows, function(row)
        return row.contender ~= rows[1].contender
    end)
    if #rivals == 0 then
        return {}
    end
    local disputed = tables.filter(by_instance(rows), function(group)
        return differ(group, tolerance)
    end)
    return tables.map(disputed, function(group)
        local answers = {}
        for _, row in ipairs(group) do
            answers[row.contender] = headline(row) .. (row.output or ""):gsub("^%S*", "")
        end
        return { rules = group[1].rules, generate = group[1].generate, sample = group[1].sample, answers = answers }
    end)
end

---@param disagreement gridwit.Disagreement
---@return string
local function describe(disagreement)
    local parameters = tables.overlay(disagreement.generate, disagreement.rules)
    parameters.generator = nil
    local said = tables.map(tables.keys(disagreement.answers), function(name)
        return labels.printable(name) .. " says " .. labels.printable(disagreement.answers[name], 40)
    end)
    return ("  %s: %s"):format(labels.parameters(parameters), table.concat(said, ", "))
end

---@param disagreements gridwit.Disagreement[]
---@return string? # nothing if there are none
function agreement.warning(disagreements)
    if #disagreements == 0 then
        return nil
    end
    local lines = tables.map(table.move(disagreements, 1, MOST_SHOWN, 1, {}), describe)
    local more = #disagreements > MOST_SHOWN and ", such as" or ""
    return ("the contenders disagree on %s%s:\n"):format(counted(#disagreements, "instance"), more)
        .. table.concat(lines, "\n")
end

return agreement
