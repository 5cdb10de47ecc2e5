-- Naive solvers of the problems that are played out. Each takes judge text, and works otherwise than the puzzle.
local reading = require("spec.problems.reading")

local STEPS, at, cells, map, relax = reading.STEPS, reading.at, reading.cells, reading.map, reading.relax
local FAR = math.huge

local naive = {}

function naive.vacuum(text)
    local read = reading.words(text)
    local rows, cols, row, col, facing = read(5)
    local room, cleaned = reading.grid(read, rows, cols), 0
    local function beside(way)
        return room[row + 1 + STEPS[way % 4 + 1][1]][col + 1 + STEPS[way % 4 + 1][2]]
    end
    while room[row + 1][col + 1] ~= 1 do
        cleaned, room[row + 1][col + 1] = cleaned + (room[row + 1][col + 1] == 0 and 1 or 0), 2
        local pace = -1
        if beside(0) * beside(1) * beside(2) * beside(3) == 0 then
            facing = (facing + 3) % 4
            pace = beside(facing) == 0 and 1 or 0
        end
        row, col = row + pace * STEPS[facing + 1][1], col + pace * STEPS[facing + 1][2]
    end
    return cleaned
end

-- The body is the cells that the head has been on in the last `length` seconds.
function naive.apples(text)
    local read = reading.words(text)
    local side, apples, turns = read(), {}, {}
    for _ = 1, read() do
        apples[table.concat({ read(2) }, " ")] = true
    end
    for _ = 1, read() do
        local second, way = read(2)
        turns[second] = way
    end
    local visited, length, row, col, down, right = { ["1 1"] = 0 }, 1, 1, 1, 0, 1
    for second = 1, math.maxinteger do
        row, col = row + down, col + right
        local here = row .. " " .. col
        if math.min(row, col) < 1 or math.max(row, col) > side or (visited[here] or -FAR) >= second - length then
            return second
        end
        visited[here], length, apples[here] = second, length + (apples[here] and 1 or 0), nil
        if turns[second] then
            local sign = turns[second] == "D" and 1 or -1
            down, right = sign * right, -sign * down
        end
    end
end

function naive.shark(text)
    local read = reading.words(text)
    local side = read()
    local sea, seconds, meals = reading.grid(read, side, side), 0, 0
    while true do
        local size = 2
        while meals >= size * (size + 1) // 2 - 1 do
            size = size + 1
        end
        local steps = map(sea, function(fish)
            return fish == 9 and 0 or FAR
        end)
        relax(steps, 1, function(row, col)
            return sea[row][col] <= size
        end)
        local best = FAR
        for row, col, fish in cells(sea) do
            sea[row][col] = fish % 9
            best = fish % 9 > 0 and fish < size and math.min(best, (steps[row][col] * 100 + row) * 100 + col) or best
        end
        if best == FAR then
            return seconds
        end
        sea[best // 100 % 100][best % 100], seconds, meals = 9, seconds + best // 10000, meals + 1
    end
end

-- Each face keeps its number, and the vector that it faces along is turned.
function naive.dice(text)
    local read = reading.words(text)
    local rows, cols, row, col, count = read(5)
    local grid, faces, tops = reading.grid(read, rows, cols), {}, {}
    for face = 1, 6 do
        faces[face] = { 0, 0, 0, number = 0 }
        faces[face][face % 3 + 1] = face > 3 and 1 or -1
    end
    for _, command in ipairs({ read(count) }) do
        local step = STEPS[({ 2, 4, 1, 3 })[command]]
        if at(grid, row + 1 + step[1], col + 1 + step[2]) then
            row, col = row + step[1], col + step[2]
            local axis, sign, line = step[1] ~= 0 and 1 or 2, step[1] + step[2], grid[row + 1]
            for _, face in ipairs(faces) do
                face[axis], face[3] = sign * face[3], -sign * face[axis]
                if face[3] == 1 then
                    tops[#tops + 1] = face.number
                elseif face[3] == -1 and line[col + 1] == 0 then
                    line[col + 1] = face.number
                elseif face[3] == -1 then
                    face.number, line[col + 1] = line[col + 1], 0
                end
            end
        end
    end
    return table.concat(tops, "\n")
end

function naive.borders(text)
    local read = reading.words(text)
    local side, least, most = read(3)
    local land = reading.grid(read, side, side)
    for day = 0, math.maxinteger do
        local groups = map(land, function(_, row, col)
            return row * side + col
        end)
        local sums, sizes, is_quiet = {}, {}, true
        relax(groups, 0, function(row, col, other_row, other_col)
            local gap = math.abs(land[row][col] - land[other_row][other_col])
            is_quiet = is_quiet and (gap < least or gap > most)
            return gap >= least and gap <= most
        end)
        if is_quiet then
            return day
        end
        for row, col, group in cells(groups) do
            sums[group], sizes[group] = (sums[group] or 0) + land[row][col], (sizes[group] or 0) + 1
        end
        land = map(groups, function(group)
            return sums[group] // sizes[group]
        end)
    end
end

-- Each cell works out for itself where its dust comes from.
function naive.dust(text)
    local read = reading.words(text)
    local rows, cols, seconds = read(3)
    local room, upper, total = reading.grid(read, rows, cols), 1, 2
    while room[upper][1] ~= -1 do
        upper = upper + 1
    end
    local function spread(dust, row, col)
        local held = dust
        for _, step in ipairs(STEPS) do
            local other = at(room, row + step[1], col + step[2]) or -1
            held = held + (dust >= 0 and other >= 0 and other // 5 - dust // 5 or 0)
        end
        return held
    end
    local function blown(dust, row, col)
        local home, far, outward = table.unpack(row <= upper and { upper, 1, -1 } or { upper + 1, rows, 1 })
        return dust < 0 and dust
            or row == home and math.max(0, room[row][col - 1])
            or col == cols and room[row - outward][col]
            or row == far and room[row][col + 1]
            or col == 1 and room[row + outward][col]
            or dust
    end
    for _ = 1, seconds do
        room = map(room, spread)
        room = map(room, blown)
    end
    for _, _, dust in cells(room) do
        total = total + dust
    end
    return total
end

function naive.tomatoes(text)
    local read = reading.words(text)
    local cols, rows = read(2)
    local box = reading.grid(read, rows, cols)
    for day = 0, math.maxinteger do
        local unripe, ripened = 0, 0
        box = map(box, function(tomato, row, col)
            unripe = unripe + (tomato == 0 and 1 or 0)
            for _, step in ipairs(STEPS) do
                if tomato == 0 and at(box, row + step[1], col + step[2]) == 1 then
                    ripened = ripened + 1
                    return 1
                end
            end
            return tomato
        end)
        if ripened == 0 then
            return unripe == 0 and day or -1
        end
    end
end

-- Walks each tile a cell at a time, the foremost first. A tile that has merged is held as its negative.
local function swiped(board, step)
    local side, lines = #board, {}
    for first, second in cells(board) do
        local row, col = step[1] > 0 and side + 1 - first or first, step[2] > 0 and side + 1 - second or second
        local tile = board[row][col]
        while tile > 0 and at(board, row + step[1], col + step[2]) do
            local ahead = board[row + step[1]][col + step[2]]
            if ahead ~= 0 and ahead ~= tile then
                break
            end
            tile, board[row][col], row, col = ahead == 0 and tile or -2 * tile, 0, row + step[1], col + step[2]
            board[row][col] = tile
        end
    end
    for row, line in ipairs(map(board, math.abs)) do
        lines[row] = table.concat(line, " ")
    end
    return table.concat(lines, "\n")
end

naive["2048-move"] = function(text)
    local read = reading.words(text)
    local board = reading.grid(read, 4, 4)
    return swiped(board, STEPS[(read() + 3) % 4 + 1])
end

naive["2048-batch"] = function(text)
    local read, printed = reading.words(text), {}
    for test = 1, read() do
        local side, way = read(2)
        local step = STEPS[({ up = 1, right = 2, down = 3, left = 4 })[way]]
        printed[test] = ("#%d\n%s"):format(test, swiped(reading.grid(read, side, side), step))
    end
    return table.concat(printed, "\n")
end

return naive
