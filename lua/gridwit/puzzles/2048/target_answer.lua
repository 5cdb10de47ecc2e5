-- Boards to order. Only answers and counts of states steer the work, and stored seeds depend on every draw made here.
local climbs = require("gridwit.cases.climb")
local effort = require("gridwit.puzzles.2048.effort")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local styles = require("gridwit.puzzles.2048.styles")
local tables = require("gridwit.support.tables")

local target_answer = {}

local MICROSECONDS, FEWEST_TRIES, MOST_TRIES = 1e6, 14, 2000
local TRIES_FOR_CLOSEST = 60
-- The microseconds, counted in states, after which no more fresh boards are tried, and after which no climb begins.
local MOST_STEERING, MOST_BEFORE_CLIMB = 4e6, 1.5e6
local RETREAT = 4 -- How much poorer a board is made after one that was too much work.

---A board whose answer tends to grow with `richness`. From 1 up that is the highest rung of the ladder in use. Past
---the top rung the gaps fill and the kinds of tile dwindle to one; below 1 the tiles thin out to a single one.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@param richness integer
---@return gridwit.Board
local function board_of(variant, random, request, richness)
    local ladder, kinds = variant.tiles(), styles.kinds(variant)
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
    return -12, #variant.tiles() + styles.kinds(variant)
end

---Whether the range is sure to hold no answer: sums of equal tiles are those tiles times a power of the group's size.
---@param variant gridwit.merge.Variant
---@param request gridwit.Request
---@return boolean
local function is_impossible(variant, request)
    if variant.rules.merge or variant.rules.goal ~= "largest" then
        return false
    end
    return not tables.find(variant.tiles(), function(tile)
        while tile < request.least and tile <= math.maxinteger // 3 do
            tile = tile * variant.rules.group
        end
        return tile >= request.least and tile <= request.most
    end)
end

---Tries fresh boards, each richer or poorer than the last as its answer calls for.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@param tries number
---@return gridwit.Board? closest
---@return number distance of its answer from the range
---@return number spent microseconds
local function steer(variant, random, request, tries)
    local wants_few_moves = variant.rules.goal == "reach"
    local poorest, richest = richness_range(variant)
    local richness = wants_few_moves and #styles.ladder(variant) or styles.kinds(variant)
    local trials = effort.trials(variant, request)
    local closest, least_distance, spent = nil, math.huge, 0
    for _ = 1, tries do
        local board = board_of(variant, random, request, richness)
        local result = errors.unless_out_of_memory(trials.solve(board))
        local answer = (result and result.answer or math.huge) + 0.0
        local distance = math.max(request.least - answer, answer - request.most, 0)
        if distance < least_distance then
            closest, least_distance = board, distance
        end
        spent = spent + (result and trials.microseconds(result.stats.states) or 0)
        if distance == 0 or spent >= MOST_STEERING or request.seconds_left() == 0 then
            break
        end
        local too_poor = (answer < request.least) ~= wants_few_moves
        local change = result and result.status == "stopped" and -RETREAT or too_poor and 1 or -1
        richness = math.max(poorest, math.min(richest, richness + change))
    end
    return closest, least_distance, spent
end

---The common climb, with solves that give up on a board that is too much work.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Candidate
local function climb(variant, random, request)
    local trials, usual = effort.trials(variant, request), effort.usual(variant.rules, request.rows * request.cols)
    local plan = { styles = { request.style }, effort = effort.making(request) + usual }
    function plan.attempt(made)
        local board = grid.kind(made) and made or grid.from(made)
        local result = board and trials.solve(board)
        return board, result, result and math.max(0, trials.microseconds(result.stats.states) - usual)
    end
    function plan.mutate(...)
        return target_answer.mutate(variant, ...)
    end
    return climbs.run(plan, random, request)
end

---A full board has a low answer only if next to nothing merges, which no climb finds on a board of any size. One on
---which nothing merges has its largest tile for an answer.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board?
local function frozen_within_range(variant, random, request)
    if request.style.name ~= "full" or request.values then
        return nil
    end
    local tiles = tables.filter(styles.ladder(variant), function(tile)
        return tile <= request.most
    end)
    local board = #tiles > 0 and assert(grid.from(styles.frozen(variant, random, request, tiles), "board"))
    local result = board and errors.unless_out_of_memory(effort.trials(variant, request).solve(board))
    local answer = result and result.answer
    return answer and answer >= request.least and answer <= request.most and board or nil
end

---A request that fresh boards do not meet is left to the climb, unless nothing could meet it or the work is used up.
---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance|false
function target_answer.build(variant, random, request)
    if not request.styled and not (request.wants_no_answer and variant.rules.goal == "reach") then
        local impossible = is_impossible(variant, request)
        local tries = MICROSECONDS // effort.usual(variant.rules, request.rows * request.cols)
        tries = math.max(FEWEST_TRIES, math.min(tries, impossible and TRIES_FOR_CLOSEST or MOST_TRIES))
        local closest, distance, spent = steer(variant, random, request, tries)
        if distance == 0 or impossible or spent >= MOST_BEFORE_CLIMB then
            return closest or false
        end
    end
    local best = climb(variant, random, request)
    return best.distance > 0 and frozen_within_range(variant, random, request) or best.instance or false
end

---Every tile one rung up or down, where there is such a rung.
---@param board gridwit.Board
---@param ladder integer[]
---@param rungs integer
---@return gridwit.Board
local function shifted(board, ladder, rungs)
    local rung_of = tables.positions(ladder)
    return board:map(function(value)
        return rung_of[value] and ladder[rung_of[value] + rungs] or value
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
    local value = random:chance(0.2) and 0 or random:pick(variant.tiles())
    if request.styled then
        local drawn = request.style.make(random, request):get(row, col)
        value = (request.values or drawn == 0 or value == 0) and drawn or value
    end
    board = board:copy()
    board:set(row, col, value)
    return board:max() > 0 and board or nil
end

---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param board gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board|integer[][]|nil
function target_answer.mutate(variant, random, board, request)
    local choice = random:integer(1, 8)
    if not request.style.takes_values then -- Its boards have a pattern, which a change would spoil.
        return (request.style.make(random, request))
    elseif choice == 1 and not request.values then
        return shifted(board, variant.tiles(), random:chance(0.5) and 1 or -1)
    elseif choice == 2 and not request.styled then
        return board_of(variant, random, request, random:integer(richness_range(variant)))
    end
    return with_a_new_cell(variant, random, board, request)
end

return target_answer
