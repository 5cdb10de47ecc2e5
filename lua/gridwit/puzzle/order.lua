-- Makes an instance whose answer lies in a range.
--
-- A game's own `order` is asked first, and returns the closest instance that it could make within a fixed number of
-- steps (false if it made none), or nil to leave the work to the climb here. Either way only answers steer the search:
-- never the clock or a solution.
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local grid = require("gridwit.core").grid
local tables = require("gridwit.support.tables")

local order = {}

order.FAILURE_MICROSECONDS = 5000 -- A style tries hard before it gives up.

local MICROSECONDS = 4e6 -- The work that one request may take, by the game's fixed guess.
local STEP_MICROSECONDS = 4
local FRESH_MICROSECONDS, FRESH_SOLVES = 40, 3 -- Making an instance costs this, and as much as so many solves.
local LEAST_STEPS = 3
local PATIENCE = 12 -- Steps without gain, for each cell, before the climb starts afresh.

---@class gridwit.order.Candidate
---@field instance? gridwit.Instance
---@field answer? integer
---@field microseconds? number Of its solve, beyond the usual effort.
---@field distance number From the range; infinite if there is no answer.

---@param game gridwit.FullGame
---@param made any
---@param request gridwit.Request
---@return gridwit.order.Candidate
local function assess(game, made, request)
    local instance = made and games.instance(game, made)
    local seconds = request.seconds_left()
    local options = seconds < math.huge and { time_limit = seconds } or nil
    ---@type gridwit.Result?, number
    local result, microseconds = nil, 0
    if instance and game.trial then
        result, microseconds = game.trial(instance, options)
    elseif instance then
        result = game.solve(instance, options)
    end
    local answer = result and errors.unless_out_of_memory(result).answer
    if result and request.wants_no_answer and (result.status == "unsolvable" or result.status == "endless") then
        answer = -1
    elseif not answer then
        return { microseconds = microseconds, distance = math.huge }
    end
    local distance = answer < request.least and request.least - (answer + 0.0)
        or answer > request.most and answer - (request.most + 0.0)
        or 0
    return { instance = instance, answer = answer, microseconds = microseconds, distance = distance }
end

---Changes one cell, or swaps two: swaps keep a board legal where it must hold exactly one of something.
---@param limits gridwit.Limits
---@param random gridwit.Random
---@param instance gridwit.Board
---@param request gridwit.Request
---@return gridwit.Board
function order.mutate_cells(limits, random, instance, request)
    local board, rows, cols = instance:copy(), grid.size(instance)
    local row, col = random:integer(1, rows), random:integer(1, cols)
    local values = request.values or limits.values
    if values and random:chance(0.7) then
        board:set(row, col, random:board(1, 1, values, request.weights):get(1, 1))
    else
        local other_row, other_col = random:integer(1, rows), random:integer(1, cols)
        board:set(row, col, instance:get(other_row, other_col))
        board:set(other_row, other_col, instance:get(row, col))
    end
    return board
end

---Hill climbing that accepts ties, with fresh starts.
---@param game gridwit.FullGame
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.order.Candidate
function order.climb(game, random, request)
    local cells = request.rows * request.cols
    local effort = game.effort and game.effort(request.rows, request.cols) or cells / 20
    local steps, spent = 0, 0
    request = tables.overlay(request, {
        charge = function(microseconds)
            spent = spent + microseconds
        end,
    })
    local best, current, idle = { distance = math.huge }, { distance = math.huge }, 0
    while steps < LEAST_STEPS or spent < MICROSECONDS do
        -- No slope leads toward having no answer, so every other step then tries a style afresh.
        local roams = request.wants_no_answer and steps % 2 == 0
        local fresh = roams or not current.answer or idle > PATIENCE * cells
        local made
        if fresh then
            made = (roams and not request.styled and random:pick(game.styles) or request.style).make(random, request)
            request.charge(made and FRESH_MICROSECONDS + FRESH_SOLVES * effort or order.FAILURE_MICROSECONDS)
        elseif game.mutate then
            made = game.mutate(random, current.instance, request)
        else
            made = order.mutate_cells(game.limits, random, current.instance, request)
        end
        local candidate = assess(game, made, request)
        steps, spent = steps + 1, spent + STEP_MICROSECONDS + effort + candidate.microseconds
        idle = (fresh or candidate.distance < current.distance) and 0 or idle + 1
        if fresh or candidate.distance <= current.distance then
            current = candidate
        end
        if candidate.distance < best.distance then
            best = candidate
        end
        if best.distance == 0 or request.seconds_left() == 0 then
            break
        end
    end
    return best
end

---@param request gridwit.Request
---@return string
local function wanted(request)
    if request.least == request.most then
        return tostring(request.least)
    end
    return request.most == math.maxinteger and request.least .. " or more" or request.least .. ".." .. request.most
end

---@param game gridwit.FullGame
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
function order.fill(game, random, request)
    local built = game.target_answer and game.target_answer(random, request)
    local best = built == nil and order.climb(game, random, request) or assess(game, built, request)
    if best.distance == 0 then
        return best.instance
    end
    local closest = best.answer and "the closest was " .. best.answer or "none of those tried had an answer"
    return nil,
        ("no instance with the answer %s was found; %s"):format(wanted(request), closest),
        { code = "unmet", closest = best.answer, instance = best.answer and best.instance }
end

return order
