-- The jump family in plain Lua, straight from its rules. It shares nothing with gridwit, so it serves as a check.
local HOLE, LOST = -2, -1
local NAMED = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

---@alias naive.jump.Moves fun(cell: integer): integer[]

---Cells are numbered from 0. A move that loses the coin leads to LOST.
---@param rows integer[][]
---@param rules table
---@return naive.jump.Moves
local function moves_under(rows, rules)
    local height, width = #rows, #rows[1]
    local board = rules.landings and require("gridwit").board(rows) -- Only because `landings` expects one.
    return function(cell)
        local row, col = cell // width + 1, cell % width + 1
        local digit, places, moves = rows[row][col], {}, {}
        if digit > 0 and board then
            places = rules.landings(board, row, col)
        elseif digit > 0 then
            for index, direction in ipairs(rules.directions) do
                local offset = NAMED[direction] or direction
                places[index] = { row + digit * offset[1], col + digit * offset[2] }
            end
        end
        for index, place in ipairs(places) do
            local to_row, to_col = place[1], place[2]
            if rules.wrap then
                to_row, to_col = (to_row - 1) % height + 1, (to_col - 1) % width + 1
            end
            local value = rows[to_row] and rows[to_row][to_col] or HOLE
            moves[index] = value ~= HOLE and (to_row - 1) * width + to_col - 1 or LOST
        end
        return moves
    end
end

---@param moves_of naive.jump.Moves
---@param start integer
---@return table<integer, integer> distances
---@return integer[] cells that can be reached
---@return table<integer, integer[]> moves of each
local function flood(moves_of, start)
    local distances, queue, moves = { [start] = 0 }, { start }, {}
    for _, cell in ipairs(queue) do
        moves[cell] = moves_of(cell)
        for _, landing in ipairs(moves[cell]) do
            if landing ~= LOST and not distances[landing] then
                distances[landing], queue[#queue + 1] = distances[cell] + 1, landing
            end
        end
    end
    return distances, queue, moves
end

---@param cells integer[]
---@param moves table<integer, integer[]>
---@return integer[]? # the cells, each before all that it leads to; nil if they hold a cycle
local function in_order(cells, moves)
    local arrivals, order = {}, {}
    for _, cell in ipairs(cells) do
        for _, landing in ipairs(moves[cell]) do
            arrivals[landing] = (arrivals[landing] or 0) + 1
        end
    end
    for _, cell in ipairs(cells) do
        order[#order + 1] = not arrivals[cell] and cell or nil
    end
    for _, cell in ipairs(order) do
        for _, landing in ipairs(moves[cell]) do
            arrivals[landing] = arrivals[landing] - 1
            order[#order + 1] = arrivals[landing] == 0 and moves[landing] and landing or nil
        end
    end
    return #order == #cells and order or nil
end

---@param moves_of naive.jump.Moves
---@param start integer
---@return integer
local function longest(moves_of, start)
    local _, cells, moves = flood(moves_of, start)
    local order, most = in_order(cells, moves), {}
    if not order then
        return -1
    end
    for index = #order, 1, -1 do
        local cell = order[index]
        most[cell] = 0
        for _, landing in ipairs(moves[cell]) do
            most[cell] = math.max(most[cell], 1 + (most[landing] or 0))
        end
    end
    return most[start]
end

---@param first integer[] digits in base 10^9, the lowest first
---@param second integer[]
---@return integer[]
local function add(first, second)
    local sum, carry = {}, 0
    for index = 1, math.max(#first, #second) do
        carry = carry + (first[index] or 0) + (second[index] or 0)
        sum[index], carry = carry % 1000000000, carry // 1000000000
    end
    sum[#sum + 1] = carry > 0 and carry or nil
    return sum
end

---@param moves_of naive.jump.Moves
---@param start integer
---@param target integer
---@return string
local function count(moves_of, start, target)
    local distances, cells, moves = flood(function(cell)
        return cell == target and {} or moves_of(cell)
    end, start)
    if not distances[target] then
        return "0"
    end
    local sources = {}
    for _, cell in ipairs(cells) do
        for _, landing in ipairs(moves[cell]) do
            sources[landing] = sources[landing] or {}
            table.insert(sources[landing], cell)
        end
    end
    local _, useful, backwards = flood(function(cell)
        return sources[cell] or {}
    end, target)
    local order, ways = in_order(useful, backwards), { [target] = { 1 } }
    if not order then
        return "-1"
    end
    for _, cell in ipairs(order) do
        for _, source in ipairs(backwards[cell]) do
            ways[source] = add(ways[source] or {}, ways[cell])
        end
    end
    local digits = ""
    for _, part in ipairs(ways[start]) do
        digits = ("%09d"):format(part) .. digits
    end
    return (digits:gsub("^0+", ""))
end

---@param rows integer[][]
---@param rules table as `puzzle:rules()` gives them
---@return string # the judge's output
local function solve(rows, rules)
    local width, goal_place = #rows[1], rules.target or { #rows, #rows[1] }
    local start = (rules.start[1] - 1) * width + rules.start[2] - 1
    local target = (goal_place[1] - 1) * width + goal_place[2] - 1
    local moves_of = moves_under(rows, rules)
    if rows[rules.start[1]][rules.start[2]] == HOLE then
        return rules.goal == "shortest" and "-1" or "0"
    elseif rules.goal == "longest" then
        return tostring(longest(moves_of, start))
    elseif rules.goal == "shortest" then
        return tostring(flood(moves_of, start)[target] or -1)
    end
    return count(moves_of, start, target)
end

return { solve = solve }
