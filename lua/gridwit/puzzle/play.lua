-- Play by the plain rules: the verbs start, moves, apply, hint, steps and check.
local errors = require("gridwit.support.errors")
local games = require("gridwit.puzzle.game")
local grid = require("gridwit.core").grid
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local play = {}

---An integer stands for the name that it spells, since moves with no names go by their ordinals.
---@type gridwit.Check
local function check_move(value, name)
    return math.type(value) == "integer" and tostring(value) or schema.string(value, name)
end

local check_moves = schema.list(check_move)

---@param game gridwit.Game
---@param value any
---@return any state
---@return string? message
---@return gridwit.Detail? detail
local function state_of(game, value)
    -- Where a state is a board, the user may have built or changed it, so it is admitted afresh.
    if grid.kind(value) or (type(value) == "table" and type(value[1]) == "table" and not game.play.is_state(value)) then
        local instance, message, detail = games.instance(game, value)
        if not instance then
            return nil, message, detail
        elseif game.play.is_state(instance) then
            return games.admitted(game, instance, game.play.admit_state)
        end
    end
    if not game.play.is_state(value) then
        schema.refuse(value, "state", "one that this puzzle's start or apply returned")
    end
    return value
end

---@param game gridwit.Game
---@param value any
---@return any state
---@return string? message
---@return gridwit.Detail? detail
function play.start(game, value)
    local instance, message, detail = games.admitted(game, value)
    if not instance then
        return nil, message, detail
    end
    return game.play.start(instance)
end

---@param game gridwit.Game
---@param value any
---@return string[]? moves
---@return string? message
---@return gridwit.Detail? detail
function play.moves(game, value)
    local direct = game.play.direct
    local moves = direct and direct.moves(value)
    if moves then
        return moves
    end
    local state, message, detail = state_of(game, value)
    if not state then
        return nil, message, detail
    end
    return game.play.moves(state)
end

---@param game gridwit.Game
---@param value any
---@param move string
---@return any state
---@return string? message
---@return gridwit.Detail? detail
function play.apply(game, value, move)
    local direct = game.play.direct
    local moved = direct and direct.apply(value, move)
    if moved then
        return moved
    end
    local state, message, detail = state_of(game, value)
    if not state then
        return nil, message, detail
    end
    local after, reason = game.play.step(state, check_move(move, "move"))
    if not after then
        return errors.failure("input", "the move %s is illegal: %s", errors.show(move), reason)
    end
    return after
end

---@param game gridwit.Game
---@param value any
---@param options gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function play.hint(game, value, options)
    if not game.hint then
        errors.misuse("hint needs a puzzle in which the player chooses the moves")
    end
    local state, message, detail = state_of(game, value)
    if not state then
        return nil, message, detail
    end
    return games.result(game, game.hint(state, tables.overlay(options, { solution = true })))
end

---Each call gives the next index, frame and result so far; then nothing, or nil and a message at an illegal move.
---@param game gridwit.Game
---@param instance gridwit.Instance
---@param solution string[]
---@return fun(): integer?, any, gridwit.Result?
function play.replay(game, instance, solution)
    local referee, index, state = game.play.referee(instance), -1, game.play.start(instance)
    return function()
        index = index + 1
        local frame = { state = state, events = {} } ---@type gridwit.Frame
        local result, reason
        if index > 0 then
            frame.move = solution[index]
                or (game.play.proof == "replay" and #solution == 0 and game.play.moves(state)[1])
                or nil
            if not frame.move then
                return nil
            end
            local after, events = game.play.step(state, frame.move)
            frame.state, frame.events, reason = after, events, events
        end
        if frame.state then
            result, reason = referee(frame)
        end
        if not result then
            return nil, ("move %d, %s, is illegal: %s"):format(index, errors.show(frame.move), reason)
        end
        -- A board can be changed by whoever is handed the frame; other states are never changed in place.
        state = grid.kind(frame.state) == "board" and frame.state:copy() or frame.state
        return index, frame, result
    end
end

---@param game gridwit.Game
---@param value any
---@param solution? string[]
---@return (fun(): integer?, gridwit.Frame)? iterator
---@return string? message
---@return gridwit.Detail? detail
function play.steps(game, value, solution)
    solution = check_moves(solution or {}, "solution")
    local instance, message, detail = games.admitted(game, value)
    if not instance then
        return nil, message, detail
    end
    local advance = play.replay(game, instance, solution)
    return function()
        local index, frame = advance()
        if not index and frame then
            errors.misuse("solution: %s", frame)
        end
        return index, frame
    end
end

---@param game gridwit.Game
---@param value any
---@param solution? string[]
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function play.check(game, value, solution)
    solution = check_moves(solution or {}, "solution")
    local instance, message, detail = games.admitted(game, value)
    if not instance then
        return nil, message, detail
    elseif game.play.proof and #solution == 0 then
        return games.result(game, game.solve(instance, { method = "plain" }))
    end
    local advance, outcome, states = play.replay(game, instance, solution), {}, 0
    while true do
        local index, problem, result = advance()
        if result then
            outcome, states = result, states + 1
        elseif not index and problem then
            return errors.failure("input", "%s", problem)
        else
            outcome.stats = { states = states }
            outcome.solution = game.judge.output and not game.play.proof and solution or nil
            return (setmetatable(outcome, game.result_type))
        end
    end
end

return play
