-- How a sweep went, in a few lines.
local agreement = require("gridwit.tools.sweep_file.agreement")
local counted = require("gridwit.support.counted")
local labels = require("gridwit.tools.sweep_file.labels")
local shape = require("gridwit.tools.sweep_file.shape")
local tables = require("gridwit.support.tables")

local recap = {}

---@param rows gridwit.SweepRow[] of one contender and status
---@return string
local function trouble(rows)
    local first = rows[1]
    local why = first.message or first.reason and "out of " .. tostring(first.reason) or "no reason is recorded"
    local count = counted(#rows, "sample")
    return labels.printable(("%s: %s with the status %s (%s)"):format(first.contender, count, first.status, why))
end

---@param sweep gridwit.Sweep
---@param path string
---@return string[]
function recap.lines(sweep, path)
    local resumed = sweep.resumed > 0 and (", %d of them from before"):format(sweep.resumed) or ""
    local unfinished = tables.filter(sweep.rows, function(row)
        return not shape.FINISHED[row.status]
    end)
    local groups = tables.group(unfinished, function(row)
        return row.status .. " " .. row.contender
    end)
    local lines = tables.map(groups, trouble)
    table.insert(lines, 1, ("%s holds %s%s"):format(path, counted(#sweep.rows, "sample"), resumed))
    local dispute = agreement.warning(sweep.disagreements)
    lines[#lines + 1] = dispute and "warning: " .. dispute
    return lines
end

return recap
