-- What a reader should know before trusting a report.
local agreement = require("gridwit.tools.sweep_file.agreement")
local counted = require("gridwit.support.counted")
local labels = require("gridwit.tools.sweep_file.labels")
local metrics = require("gridwit.tools.report.metrics")
local summary = require("gridwit.tools.report.summary")
local tables = require("gridwit.support.tables")

local warnings = {}

local MOST_SAMPLES_NAMED, MOST_SHARDS_NAMED = 3, 100

---@param items any[]
---@param most integer
---@param name fun(item: any): string
---@param separator string
---@return string
local function first_few(items, most, name, separator)
    local names = tables.map(table.move(items, 1, most, 1, {}), name)
    names[#names + 1] = #items > most and ("and %d more"):format(#items - most) or nil
    return table.concat(names, separator)
end

---@param report gridwit.Report
---@return string?
local function missing_shards(report)
    local shards = report.missing_shards
    local names = first_few(shards, MOST_SHARDS_NAMED, function(shard)
        return shard .. "/" .. report.shard_count
    end, ", ")
    return #shards > 0 and ("missing %s %s"):format(#shards == 1 and "shard" or "shards", names) or nil
end

---@param report gridwit.Report
---@param samples gridwit.MissingSample[] of one shard
---@return string
local function missing_samples(report, samples)
    local names = first_few(samples, MOST_SAMPLES_NAMED, function(missing)
        local point =
            labels.parameters(summary.parameters(tables.overlay(missing.generate, missing.rules), report.keys))
        return ("%s %s sample %d"):format(point, labels.printable(missing.contender), missing.sample)
    end, "; ")
    local part = report.shard_count > 1 and ("shard %d/%d"):format(samples[1].shard, report.shard_count) or "the sweep"
    return ("%s is missing %s (%s); run it again to resume"):format(part, counted(#samples, "sample"), names)
end

---@param rows gridwit.SweepRow[]
---@return string?
local function huge_answers(rows)
    local huge = tables.filter(rows, function(row)
        return metrics.answer_of(row) == math.huge
    end)
    local template = "a point with an answer past 1e308 has no figures (%s in all): measure #result.digits instead"
    return #huge > 0 and template:format(counted(#huge, "answer")) or nil
end

---@param report gridwit.report.Analysis
---@return string[]
function warnings.list(report)
    local list, absent = { missing_shards(report) }, tables.positions(report.missing_shards)
    local by_shard = tables.group(report.missing_samples, function(missing)
        return tostring(missing.shard)
    end)
    for _, samples in ipairs(by_shard) do
        list[#list + 1] = not absent[samples[1].shard] and missing_samples(report, samples) or nil
    end
    for _, path in ipairs(report.torn) do
        list[#list + 1] = labels.printable(path) .. " is cut short; its unfinished line was left out"
    end
    if #report.machines > 1 and report.shown.kind == "cost" then
        list[#list + 1] = "the samples come from different machines or versions, so their times may not compare"
    end
    list[#list + 1] = report.metric == "answer" and huge_answers(report.rows) or nil
    list[#list + 1] = agreement.warning(report.disagreements)
    return list
end

return warnings
