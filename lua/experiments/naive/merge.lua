-- The 2048 family in plain Lua, straight from its rules: every sequence of moves is tried on tables of numbers.
local naive = {}

local WALL = -1
local DEEPEST_TREE = 10 -- Past this many moves, boards already seen are remembered, or the search would never end.

local function sum_if_equal(first, second, third)
    if first == second and (third == nil or third == first) then
        return first + second + (third or 0)
    end
end

-- The tile that the group starting at `first` makes, if it is all there and merges.
local function merged(rules, tiles, first)
    for index = first, first + rules.group - 1 do
        if (tiles[index] or 0) == 0 then
            return nil
        end
    end
    return (rules.merge or sum_if_equal)(table.unpack(tiles, first, first + rules.group - 1))
end

-- Each of these takes a line's cells, nearest the wall first, and returns its tiles afterwards and the score.

local function step(rules, cells)
    for index = 1, #cells do
        local made = merged(rules, cells, index)
        if cells[index] == 0 then
            table.remove(cells, index)
            break
        elseif made then
            cells[index] = made
            for _ = 2, rules.group do
                table.remove(cells, index + 1)
            end
            return cells, made
        end
    end
    return cells, 0
end

local function chain(rules, cells)
    local tiles, score = {}, 0
    for _, cell in ipairs(cells) do
        local arrival = cell ~= 0 and cell or nil
        while arrival do
            tiles[#tiles + 1] = arrival
            arrival = merged(rules, tiles, #tiles - rules.group + 1)
            for _ = 1, arrival and rules.group or 0 do
                tiles[#tiles] = nil
            end
            score = score + (arrival or 0)
        end
    end
    return tiles, score
end

local function far(rules, cells)
    local packed, tiles, score, index = {}, {}, 0, 1
    for _, cell in ipairs(cells) do
        if cell ~= 0 then
            packed[#packed + 1] = cell
        end
    end
    while index <= #packed do
        local made = merged(rules, packed, index)
        tiles[#tiles + 1] = made or packed[index]
        score, index = score + (made or 0), index + (made and rules.group or 1)
    end
    return tiles, score
end

-- The lines of a move, each a list of indexes into the flat board.
local function lines_of(rows, direction)
    local height, width, lines = #rows, #rows[1], {}
    local across = direction == "left" or direction == "right"
    local length = across and width or height
    for lane = 1, across and height or width do
        lines[#lines + 1] = {}
        for place = 1, length do
            local along = (direction == "right" or direction == "down") and length + 1 - place or place
            local row, col = across and lane or along, across and along or lane
            if rows[row][col] == WALL then
                lines[#lines + 1] = {}
            else
                table.insert(lines[#lines], (row - 1) * width + col)
            end
        end
    end
    return lines
end

local function move(rules, board, lines)
    local slide = rules.slide == "step" and step or rules.chain and chain or far
    local after, score = table.move(board, 1, #board, 1, {}), 0
    for _, line in ipairs(lines) do
        local cells = {}
        for place, index in ipairs(line) do
            cells[place] = board[index]
        end
        local tiles, points = slide(rules, cells)
        for place, index in ipairs(line) do
            after[index] = tiles[place] or 0
        end
        score = score + points
    end
    return after, score
end

naive.lines_of, naive.move = lines_of, move

-- Each of these calls `visit(board, moves, score)` for the plays that it tries.

local function try_every_play(rules, ways, visit, board, moves, score)
    visit(board, moves, score)
    if moves < rules.max_moves then
        for _, lines in ipairs(ways) do
            local after, points = move(rules, board, lines)
            try_every_play(rules, ways, visit, after, moves + 1, score + points)
        end
    end
end

local function try_every_board(rules, ways, visit, start)
    local queue, scores = { { start, 0, 0 } }, { [table.concat(start, " ")] = 0 }
    for _, play in ipairs(queue) do
        local board, moves, score = table.unpack(play)
        visit(board, moves, score)
        for _, lines in ipairs(moves < rules.max_moves and ways or {}) do
            local after, points = move(rules, board, lines)
            local key = table.concat(after, " ")
            if score + points > (scores[key] or -1) then
                scores[key] = score + points
                queue[#queue + 1] = { after, moves + 1, score + points }
            end
        end
    end
end

---@param rows integer[][]
---@param rules table as `puzzle:rules()` gives them
---@return string # the judge's output
function naive.solve(rows, rules)
    local start, ways = {}, {}
    for _, cells in ipairs(rows) do
        table.move(cells, 1, #cells, #start + 1, start)
    end
    for index, direction in ipairs(rules.directions) do
        ways[index] = lines_of(rows, direction)
    end
    local best = { largest = 0, score = 0 }
    local function visit(board, moves, score)
        local largest = math.max(table.unpack(board))
        best.largest, best.score = math.max(best.largest, largest), math.max(best.score, score)
        if largest >= rules.target then
            best.reach = math.min(best.reach or moves, moves)
        end
    end
    local search = rules.max_moves <= DEEPEST_TREE and try_every_play or try_every_board
    search(rules, ways, visit, start, 0, 0)
    return tostring(best[rules.goal] or -1)
end

return naive
