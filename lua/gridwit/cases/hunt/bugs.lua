-- Small bugs that any program might have, which follow from a puzzle's rules and input alone: a bound that is out by
-- one, or a piece of the input that is overlooked. An input on which a bug changes the answer is one where that detail
-- matters, so it catches most programs that get the detail wrong, however they do.
local edits = require("gridwit.cases.edits")
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local parts = require("gridwit.cases.parts")
local predictions = require("gridwit.cases.predictions")
local tables = require("gridwit.support.tables")

---@class gridwit.Bug
---@field name string The same for every case.
---@field shows fun(case: gridwit.Case): boolean

local bugs = {}

bugs.MOST_CELLS = 900 -- Known mistakes are too slow to try on more.

local FEW_VALUES, SLOWER = 16, 10
local MISTAKE_MICROSECONDS_A_CELL = 20 -- Wrong solvers do not count their work.

---@param space gridwit.Cases
---@param game gridwit.Game
---@param made any
---@param case gridwit.Case
---@return boolean # whether the game takes what was made, and its answer is not the case's
local function differs(space, game, made, case)
    local instance = made and game.input:instance(made)
    if not instance then
        return false
    end
    -- The puzzle's functions were not written for what the judge does not allow, and may raise or never end.
    local ok, result = errors.attempt(space.solve, space, game, instance, SLOWER * case.work)
    if not ok or not result or result.status == "stopped" then
        return false
    end
    return result.answer ~= case.answer or not case.answer and tostring(result) ~= case.expected
end

---Each whole number among the rules, one more and one less.
---@param space gridwit.Cases
---@return gridwit.Bug[]
function bugs.of_rules(space)
    local rules, list = space.puzzle:rules(), {}
    for _, key in ipairs(tables.keys(rules)) do
        for _, step in ipairs(math.type(rules[key]) == "integer" and { 1, -1 } or {}) do
            local ok, variant = errors.attempt(space.puzzle.with, space.puzzle, { [key] = rules[key] + step })
            local function shows(case)
                return differs(space, games.of(variant), case.instance, case)
            end
            list[#list + 1] = ok and { name = ("%s %+d"):format(key, step), shows = shows } or nil
        end
    end
    return list
end

---@param space gridwit.Cases
---@return gridwit.Bug[]
function bugs.of_mistakes(space)
    return tables.map(space.game.mistakes(), function(mistake)
        local function shows(case)
            local cells = case.rows * case.cols
            space:charge(case.work + MISTAKE_MICROSECONDS_A_CELL * math.min(cells, bugs.MOST_CELLS))
            return cells <= bugs.MOST_CELLS and predictions.exposes(mistake, case)
        end
        return { name = mistake.name, shows = shows }
    end)
end

---@param part gridwit.Part a grid
---@param add fun(name: string, edit: function, ...)
---@param most gridwit.Size
local function overlook_cells(part, add, most)
    local rows, cols, ladder = #part.rows, #part.rows[1], parts.ladder(part, 1)
    local function clear()
        return ladder:at(1)
    end
    for rank = 2, ladder.count <= FEW_VALUES and ladder.count or 0 do
        local overlooked = ladder:at(rank)
        if part.board:find(overlooked) then
            add("value " .. overlooked, edits.map, function(value)
                return value == overlooked and clear() or value
            end)
        end
    end
    add("first cell", edits.set, 1, 1, ladder:at(part.rows[1][1] == clear() and 2 or 1))
    add("last cell", edits.set, rows, cols, ladder:at(part.rows[rows][cols] == clear() and 2 or 1))
    add(rows == most.rows and "last possible row" or "last row", edits.map_area, rows, 1, rows, cols, clear)
    add(cols == most.cols and "last possible column" or "last column", edits.map_area, 1, cols, rows, cols, clear)
    add("axes", edits.transpose, false)
end

---@param part gridwit.Part a list, or a lone item
---@param add fun(name: string, edit: function, ...)
local function overlook_items(part, add)
    local rows = part.rows
    if #rows > part.least.rows then
        add("items", edits.drop, part.least.rows + 1, #rows - part.least.rows, 1, 0)
        add("first item", edits.drop, 1, 1, 1, 0)
        add("last item", edits.drop, #rows, 1, 1, 0)
    end
    for col, value in ipairs(part.is_opaque and {} or rows[#rows] or {}) do
        add(col .. " up", edits.set, #rows, col, value + 1)
        add(col .. " down", edits.set, #rows, col, value - 1)
    end
end

---Misreadings of one case. They are for it alone.
---@param space gridwit.Cases
---@param case gridwit.Case
---@return gridwit.Bug[]
function bugs.of_input(space, case)
    local list = {}
    for _, part in ipairs(parts.of(space.game.input, case.instance)) do
        local overlook = part.board and overlook_cells or overlook_items
        overlook(part, function(name, edit, ...)
            local arguments = { ... }
            local function shows()
                return differs(space, space.game, part.put(edit(part.rows, table.unpack(arguments))), case)
            end
            list[#list + 1] = { name = part.name .. " " .. name, shows = shows }
        end, space.most)
    end
    return list
end

return bugs
