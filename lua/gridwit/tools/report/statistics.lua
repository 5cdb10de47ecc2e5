-- What a list of values says, and how sure its mean is.
local regression = require("gridwit.tools.report.regression")
local tables = require("gridwit.support.tables")

---@class gridwit.Statistics
---@field median number
---@field mean number
---@field stddev? number Of the sample; absent for a single value.
---@field min number
---@field max number

local statistics = {}

-- The 97.5th percentiles of the normal distribution, and of Student's t with few degrees of freedom.
local Z = 1.959963985
local STUDENT = { 12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157 }

-- Values past this are scaled down, so that sums of their squares stay finite. A power of two loses no digit.
local HUGE, SCALE = 2.0 ^ 400, 2.0 ^ 600

---@param values number[] which it sorts
---@return gridwit.Statistics?
function statistics.of(values)
    local count = #values
    if count == 0 then
        return nil
    end
    table.sort(values)
    local scale = (values[count] > HUGE or values[1] < -HUGE) and SCALE or 1
    local scaled = scale == 1 and values or tables.map(values, function(value)
        return value / scale
    end)
    local is_constant = values[1] == values[count] -- Rounding would give it a spread.
    return {
        median = values[(count + 1) // 2] / 2 + values[count // 2 + 1] / 2,
        mean = is_constant and values[1] + 0.0 or regression.mean(scaled) * scale,
        stddev = count > 1 and (is_constant and 0.0 or math.sqrt(regression.squares(scaled) / (count - 1)) * scale)
            or nil,
        min = values[1],
        max = values[count],
    }
end

---How many standard errors chance exceeds one time in twenty.
---Past the table, Fisher's series in 1/freedom is right to four decimals.
---@param freedom integer
---@return number
function statistics.student(freedom)
    return STUDENT[freedom]
        or Z
            + (Z ^ 3 + Z) / (4 * freedom)
            + (5 * Z ^ 5 + 16 * Z ^ 3 + 3 * Z) / (96 * freedom ^ 2)
            + (3 * Z ^ 7 + 19 * Z ^ 5 + 17 * Z ^ 3 - 15 * Z) / (384 * freedom ^ 3)
            + (79 * Z ^ 9 + 776 * Z ^ 7 + 1482 * Z ^ 5 - 1920 * Z ^ 3 - 945 * Z) / (92160 * freedom ^ 4)
end

---Student's 95% interval, which widens for a handful of values. One value gives none.
---@param found gridwit.Statistics
---@param count integer
---@return number? low
---@return number? high
function statistics.interval_of_mean(found, count)
    if not found.stddev then
        return nil, nil
    end
    local margin = statistics.student(count - 1) * (found.stddev / math.sqrt(count))
    return found.mean - margin, found.mean + margin
end

---Wilson's 95% interval, which stays within 0 and 1 and keeps a width when all the values agree.
---@param found gridwit.Statistics of zeros and ones
---@param count integer
---@return number low
---@return number high
function statistics.interval_of_share(found, count)
    local share, pull = found.mean, Z ^ 2 / count
    local centre = (share + pull / 2) / (1 + pull)
    local margin = math.sqrt(pull * share * (1 - share) + pull ^ 2 / 4) / (1 + pull)
    return share == 0 and 0.0 or centre - margin, share == 1 and 1.0 or centre + margin
end

return statistics
