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

---What each metric is called, and how its values are shown.
units.METRICS = {
    wall = { title = "wall time", show = units.seconds },
    cpu = { title = "CPU time", show = units.seconds },
    states = { title = "states", show = units.count },
}

return units
