-- The benchmark's tables, printed a row at a time.
local show = {}

local NAME_WIDTH, WIDTH = 36, 14
local UNITS = { { "s", 1 }, { "ms", 1e-3 }, { "us", 1e-6 }, { "ns", 1e-9 } }

---@param value number
---@return string # to about three figures
function show.number(value)
    return (value >= 99.95 and "%.0f" or value >= 9.995 and "%.1f" or "%.2f"):format(value)
end

---@param seconds number
---@return string
function show.time(seconds)
    local unit = 1
    while unit < #UNITS and seconds < UNITS[unit][2] do
        unit = unit + 1
    end
    return show.number(seconds / UNITS[unit][2]) .. " " .. UNITS[unit][1]
end

---@param ratio number
---@return string
function show.times(ratio)
    return show.number(ratio) .. "x"
end

---@param name string
---@param ... string
function show.row(name, ...)
    local cells = { ("%-" .. NAME_WIDTH .. "s"):format(name) }
    for index, cell in ipairs({ ... }) do
        cells[index + 1] = ("%" .. WIDTH .. "s"):format(cell)
    end
    print(table.concat(cells))
end

---@param title string
---@param ... string the columns' names
function show.heading(title, ...)
    print("\n" .. title .. "\n")
    show.row(...)
end

return show
