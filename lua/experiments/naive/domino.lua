-- The domino family in plain Lua, straight from the rules and sharing nothing with the product.
--
-- A well is a list of lines from the entrance to the floor. A cell is false, or the piece that its tile belongs to.
local naive = {}

local NEIGHBOURS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

---@alias naive.Well (table|false)[][]

---@param width integer
---@return (table|false)[]
local function empty_line(width)
    local line = {}
    for column = 1, width do
        line[column] = false
    end
    return line
end

---@param line (table|false)[]
---@return integer
local function tiles_in(line)
    local count = 0
    for _, cell in ipairs(line) do
        count = count + (cell and 1 or 0)
    end
    return count
end

---@param well naive.Well
---@param cells integer[][] `{ line, column }`
---@param down integer
---@return boolean
local function is_free(well, cells, down)
    for _, cell in ipairs(cells) do
        local line = well[cell[1] + down]
        if not line or line[cell[2]] then
            return false
        end
    end
    return true
end

---@param well naive.Well
---@param cells integer[][] `{ line, column }`, with the lines counted from anywhere
local function land(well, cells)
    local top = cells[1][1]
    for _, cell in ipairs(cells) do
        top = math.min(top, cell[1])
    end
    local down, piece = 1 - top, {}
    while is_free(well, cells, down + 1) do
        down = down + 1
    end
    for _, cell in ipairs(cells) do
        well[cell[1] + down][cell[2]] = piece
    end
end

---@param well naive.Well
---@param line integer
---@param column integer
---@param made table<table, true> the pieces made in this regrouping
---@param gravity string
local function flood(well, line, column, made, gravity)
    local old, piece, queue = well[line][column], {}, { { line, column } }
    made[piece], well[line][column] = true, piece
    for _, cell in ipairs(gravity == "loose" and {} or queue) do
        for _, step in ipairs(NEIGHBOURS) do
            local next_line, next_column = cell[1] + step[1], cell[2] + step[2]
            local other = well[next_line] and well[next_line][next_column]
            if other and not made[other] and (other == old or gravity == "sticky") then
                well[next_line][next_column] = piece
                queue[#queue + 1] = { next_line, next_column }
            end
        end
    end
end

---Makes a new piece of each group of tiles that will fall as one.
---@param well naive.Well
---@param gravity string
local function regroup(well, gravity)
    local made = {}
    for line, cells in ipairs(well) do
        for column, cell in ipairs(cells) do
            if cell and not made[cell] then
                flood(well, line, column, made, gravity)
            end
        end
    end
end

---@param well naive.Well
---@return table<table, true>
local function resting_pieces(well)
    local resting, grew = {}, true
    while grew do
        grew = false
        for line = #well, 1, -1 do
            for column, piece in ipairs(well[line]) do
                if piece and not resting[piece] and (line == #well or resting[well[line + 1][column]]) then
                    resting[piece], grew = true, true
                end
            end
        end
    end
    return resting
end

---@param well naive.Well
local function fall(well)
    repeat
        local resting, moved = resting_pieces(well), false
        for line = #well - 1, 1, -1 do
            for column, piece in ipairs(well[line]) do
                if piece and not resting[piece] then
                    well[line + 1][column], well[line][column], moved = piece, false, true
                end
            end
        end
    until not moved
end

---@param well naive.Well
---@param line integer
local function remove_line(well, line)
    table.insert(well, 1, empty_line(#table.remove(well, line)))
end

---@param well naive.Well
---@param rules table
---@return integer lines
local function clear(well, rules)
    local count = 0
    for line = 1, #well do
        if tiles_in(well[line]) == rules.width then
            count = count + 1
            if rules.gravity == "shift" then
                remove_line(well, line)
            else
                well[line] = empty_line(rules.width)
            end
        end
    end
    return count
end

---@param well naive.Well
---@param cells integer[][]
---@param rules table
---@return integer points
local function drop(well, cells, rules)
    land(well, cells)
    local points = 0
    for chain = 1, math.maxinteger do
        local lines = clear(well, rules)
        if lines == 0 then
            break
        end
        points = points + (rules.score and rules.score(lines, chain) or lines)
        if rules.gravity ~= "shift" then
            regroup(well, rules.gravity)
            fall(well)
        end
    end
    local excess = 0
    for line = 1, rules.buffer do
        excess = excess + math.min(1, tiles_in(well[line]))
    end
    for _ = 1, excess do
        remove_line(well, #well)
    end
    return points
end

---@param rules table
---@return naive.Well
local function empty_well(rules)
    local well = {}
    for line = 1, rules.buffer + rules.depth do
        well[line] = empty_line(rules.width)
    end
    return well
end

---@param well naive.Well
---@return naive.Well copy
---@return string key the same for wells with the same pieces in the same cells
local function copy_of(well)
    local copy, numbers, words = {}, { [false] = 0 }, {}
    for line, cells in ipairs(well) do
        copy[line] = { table.unpack(cells) }
        for col = 1, #cells do
            local piece = cells[col] ---@type any
            numbers[piece] = numbers[piece] or #words + 1
            words[#words + 1] = numbers[piece]
        end
    end
    return copy, table.concat(words, " ")
end

---@param shape integer[][]
---@param across 1|2 the axis that runs across the well
---@param width integer
---@return integer[][][] # the shape's cells at each place where it fits
local function placings(shape, across, width)
    local least, most, all = math.maxinteger, math.mininteger, {}
    for _, offset in ipairs(shape) do
        least, most = math.min(least, offset[across]), math.max(most, offset[across])
    end
    for shift = 1 - least, width - most do
        local cells = {}
        for index, offset in ipairs(shape) do
            cells[index] = { offset[3 - across], offset[across] + shift }
        end
        all[#all + 1] = cells
    end
    return all
end

---The best score of one well, from the best score with which each of its states can be reached after each block.
---@param blocks integer[][]
---@param rules table
---@param across 1|2
---@return integer
local function best_of_well(blocks, rules, across)
    local states, best = { { well = empty_well(rules), score = 0 } }, math.mininteger
    for _, block in ipairs(blocks) do
        local reached = {}
        for _, state in pairs(states) do
            for _, cells in ipairs(placings(rules.shapes[block[1]], across, rules.width)) do
                local well = copy_of(state.well)
                local score = state.score + drop(well, cells, rules)
                local _, key = copy_of(well)
                if not reached[key] or score > reached[key].score then
                    reached[key] = { well = well, score = score }
                end
            end
        end
        states = reached
    end
    for _, state in pairs(states) do
        best = math.max(best, state.score)
    end
    return best
end

---@param blocks integer[][] `{ t, x, y }`
---@param rules table as `puzzle:rules()` gives them
---@return string # the judge's output
function naive.solve(blocks, rules)
    if rules.goal == "best" then
        return tostring(best_of_well(blocks, rules, 1) + best_of_well(blocks, rules, 2))
    end
    local green, blue, score, tiles = empty_well(rules), empty_well(rules), 0, 0
    for _, block in ipairs(blocks) do
        local falling, sliding = {}, {}
        for index, offset in ipairs(rules.shapes[block[1]]) do
            local row, column = block[2] + offset[1] + 1, block[3] + offset[2] + 1
            falling[index], sliding[index] = { row, column }, { column, row }
        end
        score = score + drop(green, falling, rules) + drop(blue, sliding, rules)
    end
    for line = 1, #green do
        tiles = tiles + tiles_in(green[line]) + tiles_in(blue[line])
    end
    return ("%d\n%d"):format(score, tiles)
end

return naive
