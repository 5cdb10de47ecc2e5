-- Naive solvers of the problems that ask for a best value. Each takes judge text, and works otherwise than the puzzle.
local reading = require("spec.problems.reading")

local STEPS, at, cells, map, relax = reading.STEPS, reading.at, reading.cells, reading.map, reading.relax
local FAR = math.huge

local naive = {}

local function sized_grid(text)
    local read = reading.words(text)
    return reading.grid(read, read(2))
end

local function places(grid, least, most)
    local found = {}
    for row, col, value in cells(grid) do
        found[#found + 1] = value >= least and value <= most and { row, col } or nil
    end
    return found
end

function naive.lab(text)
    local lab = sized_grid(text)
    local sites = places(lab, 0, 0)
    local function best(walls, first)
        if walls == 0 then
            local sources = map(lab, function(value)
                return value == 2 and 0 or value == 1 and FAR or 1
            end)
            return #places(
                relax(sources, 0, function(row, col)
                    return lab[row][col] == 0
                end),
                1,
                1
            )
        elseif first > #sites then
            return 0
        end
        local row, col = table.unpack(sites[first])
        lab[row][col] = 1
        local with = best(walls - 1, first + 1)
        lab[row][col] = 0
        return math.max(with, best(walls, first + 1))
    end
    return best(3, 1)
end

function naive.chicken(text)
    local read = reading.words(text)
    local side, most = read(2)
    local city, best = reading.grid(read, side, side), FAR
    local shops = places(city, 2, 2)
    for set = 1, (1 << #shops) - 1 do
        local open, total = {}, 0
        for index, shop in ipairs(shops) do
            open[#open + 1] = set >> (index - 1) & 1 == 1 and shop or nil
        end
        for _, house in ipairs(#open <= most and places(city, 1, 1) or {}) do
            local ways = {}
            for index, shop in ipairs(open) do
                ways[index] = math.abs(house[1] - shop[1]) + math.abs(house[2] - shop[2])
            end
            total = total + math.min(table.unpack(ways))
        end
        best = #open <= most and math.min(best, total) or best
    end
    return best
end

-- Grows every set of four joined cells.
function naive.tetromino(text)
    local paper, best = sized_grid(text), 0
    local function grow(piece, row, col, sum)
        local number = at(paper, row, col)
        if not number then
            return
        end
        paper[row][col], piece[#piece + 1] = false, { row, col }
        best = math.max(best, sum + number)
        for index = 1, #piece < 4 and #piece or 0 do
            for _, step in ipairs(STEPS) do
                grow(piece, piece[index][1] + step[1], piece[index][2] + step[2], sum + number)
            end
        end
        paper[row][col], piece[#piece] = number, nil
    end
    for row, col in cells(paper) do
        grow({}, row, col, 0)
    end
    return best
end

-- Looks outward from each empty cell for a camera that faces it.
function naive.cameras(text)
    local office, masks, best = sized_grid(text), { 1, 5, 3, 7, 15 }, FAR
    local cameras, empty = places(office, 1, 5), places(office, 0, 0)
    for turns = 0, (1 << 2 * #cameras) - 1 do
        local looks, unseen = {}, 0
        for index, camera in ipairs(cameras) do
            looks[camera[1] * 100 + camera[2]] = masks[at(office, table.unpack(camera))] * 17
                >> (turns >> 2 * index - 2 & 3)
        end
        for _, cell in ipairs(empty) do
            local is_seen = false
            for way, step in ipairs(STEPS) do
                local row, col = cell[1], cell[2]
                while (at(office, row, col) or 6) ~= 6 do
                    is_seen = is_seen or (looks[row * 100 + col] or 0) >> (way - 1) & 1 == 1
                    row, col = row - step[1], col - step[2]
                end
            end
            unseen = unseen + (is_seen and 0 or 1)
        end
        best = math.min(best, unseen)
    end
    return best
end

-- Takes away each wall in turn.
function naive.breach(text)
    local maze, best = reading.characters(text), FAR
    for gap_row, gap_col in cells(maze) do
        local lengths = map(maze, function(_, row, col)
            return row + col == 2 and 1 or FAR
        end)
        relax(lengths, 1, function(row, col)
            return maze[row][col] == "0" or row == gap_row and col == gap_col
        end)
        best = math.min(best, lengths[#maze][#maze[1]])
    end
    return best < FAR and best or -1
end

-- Moves each marble a cell at a time, until neither can move. One that has dropped is gone from the grid.
local function tilted(grid, step)
    local after = map(grid, tostring)
    repeat
        local moved = false
        for row, col, here in cells(after) do
            local ahead = (here == "R" or here == "B") and at(after, row + step[1], col + step[2])
            if ahead == "." or ahead == "O" then
                after[row][col], after[row + step[1]][col + step[2]], moved = ".", ahead == "." and here or "O", true
            end
        end
    until not moved
    local rows = {}
    for row, line in ipairs(after) do
        rows[row] = table.concat(line)
    end
    return after, table.concat(rows)
end

-- A shortest route, as letters, if there is any.
local function shortest_route(text)
    local queue, seen = { { reading.characters(text), "" } }, {}
    for _, position in ipairs(queue) do
        for way, step in ipairs(STEPS) do
            local after, key = tilted(position[1], step)
            local route = position[2] .. ("URDL"):sub(way, way)
            if key:find("B") and not key:find("R") then
                return route
            end
            queue[#queue + 1], seen[key] = key:find("B") and not seen[key] and { after, route } or nil, true
        end
    end
end

naive["marbles-unlimited"] = function(text)
    local route = shortest_route(text)
    return route and #route or -1
end

naive["marbles-possible"] = function(text)
    local route = shortest_route(text)
    return route and #route <= 10 and 1 or 0
end

naive["marbles-route"] = function(text)
    local route = shortest_route(text)
    return route and #route <= 10 and #route .. "\n" .. route or -1
end

return naive
