-- Reads judge text as a contestant's program does, with no help from gridwit.
local reading = {}

reading.STEPS = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } } -- Clockwise from up.

-- Gives a function that returns the next `count` words, as numbers where they are.
function reading.words(text)
    local next_word = text:gmatch("%S+")
    return function(count)
        local words = {}
        for index = 1, count or 1 do
            local word = next_word()
            words[index] = not word:find("^0.") and math.tointeger(tonumber(word)) or word
        end
        return table.unpack(words)
    end
end

function reading.grid(read, rows, cols)
    local grid = {}
    for row = 1, rows do
        grid[row] = { read(cols) }
    end
    return grid
end

-- The rows after the first line, a character to a cell.
function reading.characters(text)
    local grid = {}
    for line in text:match("\n(.*)"):gmatch("%S+") do
        grid[#grid + 1] = {}
        for character in line:gmatch(".") do
            table.insert(grid[#grid], character)
        end
    end
    return grid
end

function reading.at(grid, row, col)
    return grid[row] and grid[row][col]
end

-- Iterates over `row, col, value`.
function reading.cells(grid)
    local index, cols = -1, #grid[1]
    return function()
        index = index + 1
        local row, col = index // cols + 1, index % cols + 1
        return grid[row] and row, col, reading.at(grid, row, col)
    end
end

function reading.map(grid, change)
    local made = {}
    for row, col, value in reading.cells(grid) do
        made[row] = made[row] or {}
        made[row][col] = change(value, row, col)
    end
    return made
end

-- Lowers each cell to a neighbour's value plus `cost`, where `allowed`, until nothing changes.
function reading.relax(values, cost, allowed)
    repeat
        local changed = false
        for row, col in reading.cells(values) do
            for _, step in ipairs(reading.STEPS) do
                local from = reading.at(values, row + step[1], col + step[2])
                if from and from + cost < values[row][col] and allowed(row, col, row + step[1], col + step[2]) then
                    values[row][col], changed = from + cost, true
                end
            end
        end
    until not changed
    return values
end

return reading
