-- Boards to order. Only answers steer the work, and stored seeds depend on every draw made here.
local play = require("gridwit.merge.play")
local styles = require("gridwit.merge.styles")
local tables = require("gridwit.support.tables")

local order = {}

local MICROSECONDS, FEWEST_TRIES, MOST_TRIES = 1e6, 40, 2000

---Solves grow with the cells and, until boards begin to repeat, with each move allowed.
---@param variant gridwit.merge.Variant
---@param rows integer
---@param cols integer
---@return number
function order.effort(variant, rows, cols)
    local cells, boards = rows * cols, 1
    for _ = 1, math.min(variant.rules.max_moves, cells // 2 + 2, 16) do
        boards = boards * 2.2
    end
    return 10 + cells / 8 + boards * (cells + 16) / 150
end

---A board whose answer tends to grow with `richness`. From 1 up that is the highest rung of the ladder in use. Past
---the top rung the gaps fill and the kinds of tile dwindle to one; below 1 the tiles thin out to a single one.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@param richness integer
---@return gridwit.Board
local function board_of(variant, random, request, richness)
    local ladder, kinds = styles.ladder(variant), styles.kinds(variant)
    local filled = richness > #ladder and 1 or 0.7
    for _ = richness, 0 do
        filled = filled / 2
    end
    kinds = math.max(1, math.min(kinds, kinds + #ladder + 1 - richness))
    return (assert(styles.scatter(random, request, filled, styles.rungs(ladder, richness, kinds))))
end

---@param variant gridwit.merge.Variant
---@return integer least
---@return integer most
local function richness_range(variant)
    return -12, #styles.ladder(variant) + styles.kinds(variant)
end

---Tries fresh boards, each richer or poorer than the last as its answer calls for.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board? # only if it meets the request
function order.build(variant, random, request)
    if request.styled then
        return nil
    end
    local wants_few_moves = variant.rules.goal == "reach"
    local poorest, richest = richness_range(variant)
    local richness = wants_few_moves and #styles.ladder(variant) or styles.kinds(variant)
    local tries = MICROSECONDS // order.effort(variant, request.rows, request.cols)
    for _ = 1, math.max(FEWEST_TRIES, math.min(tries, MOST_TRIES)) do
        local board = board_of(variant, random, request, richness)
        local result = variant.solver:solve(board, { time_limit = request.seconds_left() })
        if not result or result.status == "stopped" or request.seconds_left() == 0 then
            return nil
        end
        local answer = result.answer or math.huge
        if answer >= request.least and answer <= request.most then
            return board
        end
        local too_poor = (answer < request.least) ~= wants_few_moves
        richness = math.max(poorest, math.min(richest, richness + (too_poor and 1 or -1)))
    end
end

---Every tile one rung up or down, where there is such a rung.
---@param board gridwit.Board
---@param ladder integer[]
---@param rungs integer
---@return integer[][]
local function shifted(board, ladder, rungs)
    local rung_of = tables.positions(ladder)
    return tables.map(board:totable(), function(cells)
        return tables.map(cells, function(value)
            return rung_of[value] and ladder[rung_of[value] + rungs] or value
        end)
    end)
end

---One cell changed. Under a chosen style, cells are empty about as often as the style makes them.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param board gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board?
local function with_a_new_cell(variant, random, board, request)
    local row, col = random:integer(1, request.rows), random:integer(1, request.cols)
    local value = random:chance(0.2) and 0 or random:pick(styles.ladder(variant))
    if request.styled then
        local drawn = request.style.make(random, request):get(row, col)
        value = (request.values or drawn == 0 or value == 0) and drawn or value
    end
    board = board:copy()
    board:set(row, col, value)
    return play.largest(board) > 0 and board or nil
end

---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param board gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board|integer[][]|nil
function order.mutate(variant, random, board, request)
    local choice = random:integer(1, 8)
    if not request.style.takes_values then -- Its boards have a pattern, which a change would spoil.
        return (request.style.make(random, request))
    elseif choice == 1 and not request.values then
        return shifted(board, styles.ladder(variant), random:chance(0.5) and 1 or -1)
    elseif choice == 2 and not request.styled then
        return board_of(variant, random, request, random:integer(richness_range(variant)))
    end
    return with_a_new_cell(variant, random, board, request)
end

return order
