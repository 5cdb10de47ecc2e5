-- Grids that a puzzle's own styles may never give: every value as likely, one value alone, corridors, lattices and
-- mirror images. They bring long paths, ties and extremes. A pattern has no size, so one that proves telling on a small
-- grid can be laid on the largest.
local edits = require("gridwit.cases.edits")
local tables = require("gridwit.support.tables")

---@class gridwit.Palette
---@field values integer[]
---@field weights number[]

---Says whether a cell is on a line of the pattern, and not on the ground between the lines.
---@alias gridwit.Lines fun(row: integer, col: integer, cols: integer, gap: integer): boolean

---@class gridwit.Pattern
---@field ground gridwit.Palette
---@field line integer What the lines of the pattern hold.
---@field lines? gridwit.Lines
---@field gap integer
---@field is_turned boolean Whether the pattern runs down, and not across.
---@field is_mirrored boolean
---@field marks integer[] Values that are laid on once each.
---@field at_ends boolean Whether the first two marks go as far apart as they can.

---What has held of all the sample grids so far, which may be a promise that only the puzzle's functions know of.
---@class gridwit.Patterns
---@field private pieces? integer[] The values that stood exactly once.
---@field private rim? integer|false The value that lay all round.
local Patterns = {}
Patterns.__index = Patterns

local patterns = {}

local FEW_VALUES, MOST_VALUES, WALL_TRIES = 16, 64, 8

---@type gridwit.Lines
local function serpentine(row, col, cols, gap)
    return row % gap == 0 and col ~= (row // gap % 2 == 1 and cols or 1)
end

---@type gridwit.Lines[]
local LINES = {
    serpentine,
    serpentine,
    serpentine,
    function(row, _, _, gap)
        return row % gap == 0
    end,
    function(row, col, _, gap)
        return row % gap == 0 and col % gap == 0
    end,
    function(row, col, _, gap)
        return (row + col) % gap == 0
    end,
}

---@return gridwit.Patterns
function patterns.new()
    return setmetatable({}, Patterns)
end

---A few neighbours in the judge's list, often the highest, or else a wide choice; and lopsided weights for them.
---@param random gridwit.Random
---@param domain gridwit.Domain
---@return gridwit.Palette
function patterns.lopsided(random, domain)
    local count = math.min(domain.count, random:chance(0.25) and MOST_VALUES or random:integer(1, 4))
    local first = random:chance(0.25) and domain.count - count + 1 or random:integer(1, domain.count - count + 1)
    local values, weights = {}, {}
    for index = 1, count do
        values[index], weights[index] = domain:at(first + index - 1), random:integer(1, 6) * random:integer(1, 6)
    end
    if random:chance(0.75) then
        values[count + 1], weights[count + 1] = domain:at(1), count * random:integer(1, 6) * random:integer(1, 12)
    end
    return { values = values, weights = weights }
end

---@param random gridwit.Random
---@param domain gridwit.Domain
---@return gridwit.Palette # of the whole range, with the simplest value no commoner than the rest, or much commoner
local function even(random, domain)
    local values, weights = {}, {}
    for index = 1, math.min(domain.count, MOST_VALUES) do
        values[index], weights[index] = domain.count > MOST_VALUES and domain:pick(random) or domain:at(index), 1
    end
    weights[1] = random:pick({ 1, 1, #values - 1, 2 * #values })
    return { values = values, weights = weights }
end

---@param board gridwit.Board
---@return integer|false
local function rim_of(board)
    local rows, cols = board:size()
    local value = board:get(1, 1)
    local inside = rows > 2 and cols > 2 and board:crop(2, 2, rows - 1, cols - 1)
    return inside and board:count(value) - inside:count(value) == 2 * (rows + cols - 2) and value
end

---@param sample gridwit.Part a grid that the puzzle made
function Patterns:learn(sample)
    local board = assert(sample.board)
    local rim = rim_of(board)
    self.pieces = tables.filter(self.pieces or edits.values(sample.rows), function(value)
        return board:count(value) == 1
    end)
    self.rim = (self.rim == nil or self.rim == rim) and rim
end

---@param random gridwit.Random
---@param sample gridwit.Part
---@return gridwit.Pattern
function Patterns:invent(random, sample)
    local domain, scarcity = assert(sample.domain(1)), random:pick({ 0, 0.3, 0.7 })
    -- What is common in the sample, and is not its floor, is most likely a wall.
    local common = random:pick(random:pick(sample.rows))
    for _ = 1, WALL_TRIES do
        common = common ~= domain:at(1) and common or random:pick(random:pick(sample.rows))
    end
    local lines, is_few = random:chance(0.3) and random:pick(LINES) or nil, domain.count <= FEW_VALUES
    local ground
    if random:chance(lines and 0.6 or 0.12) then
        ground = { values = { domain:at(random:pick({ 1, 1, domain.count })) }, weights = { 1 } }
    else
        ground = (random:chance(0.5) and even or patterns.lopsided)(random, domain)
    end
    local marks, is_piece = {}, tables.positions(self.pieces)
    for _, value in ipairs(is_few and domain:list() or { domain:pick_varied(random) }) do
        local is_scarce = #ground.values == 1 and value ~= ground.values[1] and random:chance(scarcity)
        marks[#marks + 1] = (is_scarce or is_piece[value]) and value or nil
    end
    local line = self.rim or random:chance(0.6) and common
    return {
        ground = ground,
        line = line or (is_few and domain.pick or domain.pick_varied)(domain, random),
        lines = lines,
        gap = random:pick({ 2, 2, 3 }),
        is_turned = random:chance(0.5),
        is_mirrored = not lines and random:chance(0.15),
        marks = random:shuffle(marks),
        at_ends = random:chance(lines and 0.7 or 0.2),
    }
end

---@private
---@param random gridwit.Random
---@param palette gridwit.Palette
---@param rows integer
---@param cols integer
---@return gridwit.Board # with none of the pieces, if the palette has anything else
function Patterns:scatter(random, palette, rows, cols)
    local is_piece, weights, total = tables.positions(self.pieces), {}, 0
    for index, value in ipairs(palette.values) do
        weights[index] = is_piece[value] and 0 or palette.weights[index]
        total = total + weights[index]
    end
    return random:board(rows, cols, palette.values, total > 0 and weights or nil)
end

---@param random gridwit.Random
---@param pattern gridwit.Pattern
---@param rows integer
---@param cols integer
---@return integer[][]
function Patterns:lay(random, pattern, rows, cols)
    local margin = self.rim and math.min(rows, cols) > 2 and 1 or 0
    rows, cols = rows - 2 * margin, cols - 2 * margin
    local board, lines, gap = self:scatter(random, pattern.ground, rows, cols), pattern.lines, pattern.gap

    if lines or pattern.is_mirrored then
        local plain = board
        board = plain:map(function(value, row, col)
            if not lines then
                return plain:get(row, math.min(col, cols + 1 - col))
            end
            local is_on_line
            if pattern.is_turned then
                is_on_line = lines(col, row, rows, gap)
            else
                is_on_line = lines(row, col, cols, gap)
            end
            return is_on_line and pattern.line or value
        end)
    end
    local ends = pattern.at_ends and { { 1, 1 }, { rows, cols } } or {}
    for index, value in ipairs(pattern.marks) do
        board:set(ends[index] or { random:integer(1, rows), random:integer(1, cols) }, value)
    end
    local cells, whole = board:totable(), { rows = rows + 2, cols = cols + 2 }
    return margin > 0 and edits.pad(cells, whole, 1, 1, self.rim --[[@as integer]]) or cells
end

return patterns
