-- Tries every board of a size, where there are few enough. That proves an answer the greatest.
local climb = require("gridwit.cases.climb")
local grid = require("gridwit.core").grid
local plans = require("gridwit.cases.plans")
local tables = require("gridwit.support.tables")

local MOST_VALUES = 10000
local MOST_MICROSECONDS, HEAD_START = 2e7, 0.05 -- It gives up once it is that share of the work behind.

---@param game gridwit.Game
---@param request gridwit.Request
---@param example gridwit.Instance
---@return integer[]? # what a cell may hold, if that is known and the boards are nothing but cells
local function cell_values(game, request, example)
    local domain = game.input:domain()
    local values = plans.chosen_values(request) or domain and domain.count <= MOST_VALUES and domain:list()
    local is_patterned = request.styled and not request.values
    if values and not is_patterned and grid.kind(example) == "board" then
        return example:count(values) == request.rows * request.cols and tables.keys(tables.positions(values)) or nil
    end
end

---Counts up by one, with the cells as digits.
---@param board gridwit.Board
---@param after table<integer, integer> each value's successor, in a ring
---@param zero integer
local function advance(board, after, zero)
    for row, col, value in board:each() do
        board:set(row, col, after[value])
        if after[value] ~= zero then
            return
        end
    end
end

---@param game gridwit.Game
---@param plan gridwit.Climb
---@param request gridwit.Request
---@param best gridwit.Candidate so far
---@param example gridwit.Instance where the count begins, so that seeds differ.
---@return gridwit.Candidate best
---@return boolean is_settled whether none can be nearer
return function(game, plan, request, best, example)
    local values = cell_values(game, request, example)
    local count = values and (#values) ^ (request.rows * request.cols) or math.huge
    local spent, each = 0, climb.STEP_MICROSECONDS + plan.effort + game.setup
    if not values or count * each > MOST_MICROSECONDS then
        return best, false
    end
    local after, board = {}, example:copy() --[[@as gridwit.Board]]
    for index, value in ipairs(values) do
        after[value] = values[index % #values + 1]
    end
    local function charge(microseconds)
        spent = spent + microseconds
    end
    request = tables.overlay(request, { charge = charge })
    for done = 1, count do
        local candidate = climb.assess(plan, board, request)
        charge(each + candidate.microseconds)
        if candidate.distance < best.distance then
            candidate.instance = board:copy()
            best = climb.vet(plan, candidate, request, math.huge).distance < best.distance and candidate or best
        end
        local is_unknown = candidate.status == "stopped" or candidate.status == "solved" and not candidate.answer
        local is_behind = spent > MOST_MICROSECONDS * (HEAD_START + done / count)
        if best.distance <= plan.enough or is_unknown or is_behind or request.seconds_left() == 0 then
            return best, best.distance <= plan.enough
        end
        advance(board, after, values[1])
    end
    return best, true
end
