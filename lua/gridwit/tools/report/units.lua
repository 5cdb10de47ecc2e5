-- Figures as people read them.
local units = {}

local TIME_UNITS = { { 1, "s" }, { 1e-3, "ms" }, { 1e-6, "us" }, { 1e-9, "ns" } }

---To three figures, in the unit that suits it.
---@param seconds number
---@return string
function units.seconds(seconds)
    local place = 1
    while place < #TIME_UNITS and seconds < 0.9995 * TIME_UNITS[place][1] do
        place = place + 1
    end
    local amount, unit = seconds / TIME_UNITS[place][1], TIME_UNITS[place][2]
    return (amount >= 99.95 and "%.0f %s" or amount >= 9.995 and "%.1f %s" or "%.2f %s"):format(amount, unit)
end

---@param count number
---@return string
function units.count(count)
    return (count >= 100 and count < 1e15 and "%.0f" or "%.3g"):format(count)
end

---To the second figure of its margin of error if it has one, and otherwise to six figures.
---@param value number
---@param margin? number
---@return string
function units.number(value, margin)
    local size = math.abs(value + 0.0)
    if size >= (margin and 1e10 or 1e15) or (size < 1e-4 and size > 0) then
        return ("%.4g"):format(value)
    elseif margin and margin > 0 then
        return ("%%.%df"):format(math.min(math.max(1 - math.floor(math.log(margin, 10)), 0), 15)):format(value)
    end
    return (size >= 1e5 and "%.0f" or "%.6g"):format(value)
end

---@param share number
---@param margin? number
---@return string # as a percentage
function units.share(share, margin)
    return units.number(100 * share, margin and margin < 0.003 and 100 * margin or 1) .. "%"
end

return units
