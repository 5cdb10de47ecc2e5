-- Fixed guesses at the microseconds that solves take, by which an order is stopped at the same step on every machine.
local tables = require("gridwit.support.tables")

local effort = {}

local WALL = -1
local MOST_FOR_A_BOARD = 1.2e6
local FROZEN_CELL = 12
local STANDARD_SPEEDUP = 4

---@param rules gridwit.merge.Rules
---@return boolean
local function is_standard_merge(rules)
    return rules.goal == "largest" and rules.group == 2 and rules.slide == "far" and not (rules.chain or rules.merge)
end

---How many times as many boards a search meets with each further move. Small boards repeat sooner, and bounds on the
---largest tile prune some, most of all under the standard rules.
---@param rules gridwit.merge.Rules
---@param cells integer
---@return number
local function branching(rules, cells)
    local boards = math.min(3.9, 2 + cells / 70)
    if rules.slide == "step" then
        return math.max(boards, 2.7)
    elseif rules.merge or rules.goal == "score" then
        return boards
    end
    return is_standard_merge(rules) and 1.9 or boards - 0.5
end

---For a usual board of this size.
---@param rules gridwit.merge.Rules
---@param cells integer
---@return number
function effort.usual(rules, cells)
    local boards = 1
    local useful_moves = rules.slide == "step" and cells or 6 + cells // 5
    for _ = 1, math.min(rules.max_moves, useful_moves, 16) do
        boards = boards * branching(rules, cells)
    end
    return 40 + cells / 4 + boards * (cells + 16) / 300
end

---For making one board of the request's style. Only "frozen" costs more than solving: it tries each tile in each cell.
---@param request gridwit.Request
---@return number
function effort.making(request)
    return request.style.name == "frozen" and FROZEN_CELL * request.rows * request.cols or 0
end

---@class gridwit.merge.Trials
---@field solve fun(board: gridwit.Board): gridwit.Result? It is "stopped", with no answer, if it is too much work.
---@field microseconds fun(states: integer): number What a solve of so many states has cost.

---@param variant gridwit.merge.Variant
---@param request gridwit.Request
---@return gridwit.merge.Trials
function effort.trials(variant, request)
    local rules, has_walls = variant.rules, tables.positions(request.values or {})[WALL]
    local is_standard = is_standard_merge(rules) and #rules.directions == 4 and not has_walls
    local per_state = (0.3 + request.rows * request.cols / 500) / (is_standard and STANDARD_SPEEDUP or 1)
    local max_states = math.floor(MOST_FOR_A_BOARD / per_state)
    return {
        solve = function(board)
            return (variant.solver:solve(board, { time_limit = request.seconds_left(), max_states = max_states }))
        end,
        microseconds = function(states)
            return math.min(states, max_states) * per_state
        end,
    }
end

return effort
