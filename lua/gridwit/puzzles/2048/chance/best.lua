-- Best play with chance: the answer, a hint, and one seeded game.
local core = require("gridwit.core")
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local play = require("gridwit.puzzles.2048.chance.play")
local tables = require("gridwit.support.tables")

local best = {}

local STATES_A_MICROSECOND = 2 -- A fixed guess.
local ALL_MEMORY = { memory_limit = math.huge }
local JSON_OBJECT = { __jsontype = "object" } -- An empty table would be written as a list.

---The worth of a state. With `keep`, the policy can then answer for the rest of that game at once.
---@param chance gridwit.merge.Chance
---@param policy gridwit.core.Policy
---@param state gridwit.merge.State
---@param options table
---@param keep? boolean
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
local function ask(chance, policy, state, options, keep)
    local limit = math.tointeger(state.moves_left)
    local question = { moves_left = limit or math.maxinteger, largest = state.largest, due = state.due, keep = keep }
    local result, message, detail =
        core.merge.ask(chance.variant.solver, policy, chance.spawns, state.board, question, options)
    if result and result.status == "stopped" then
        result.message = ("the game is too large for the %s allowed: %s"):format(
            result.reason,
            limit and ("try a max_moves below %d"):format(limit) or "set max_moves to look a few moves ahead"
        )
    elseif result and not next(result.values) then
        setmetatable(result.values, JSON_OBJECT)
    end
    return result, message, detail
end

---Of equally good moves, the first in the usual order.
---@param values table<string, number>
---@return string?
local function best_move(values)
    local chosen
    for _, move in ipairs(directions.NAMES) do
        chosen = values[move] and values[move] > (values[chosen] or -1) and move or chosen
    end
    return chosen
end

---Tiles appear by the seed, and the policy that is kept makes the moves.
---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@param seed? integer
---@return string[]
local function play_out(chance, state, seed)
    local random, steps = core.random.new(seed or 1), {}
    while not play.is_won(chance, state) do
        local step = state.due > 0 and play.draw_tile(chance, state, random)
            or best_move(errors.unless_out_of_memory(assert(best.worth(chance, state, ALL_MEMORY))).values)
        if not step then
            break
        end
        steps[#steps + 1], state = step, assert(play.step(chance, state, step))
    end
    return steps
end

---Every solve is worked out afresh, so that its time and its count of states are its own.
---@param chance gridwit.merge.Chance
---@param board gridwit.Board
---@param options? gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function best.solve(chance, board, options)
    options = options or {}
    local admitted, refusal, fault = chance.variant.solver:admit(board)
    if not admitted then
        return nil, refusal, fault
    end
    local state, policy = play.start(chance, board), options.solution and chance.policy or core.merge.policy()
    policy:forget()
    local result, message, detail = ask(chance, policy, state, options, options.solution)
    if result and result.answer and options.solution then
        result.solution = play_out(chance, state, options.seed)
    end
    return result, message, detail
end

---@param chance gridwit.merge.Chance
---@param board gridwit.Board
---@param options? gridwit.SolveOptions
---@param microseconds number
---@return gridwit.Result? result
---@return number microseconds
function best.trial(chance, board, options, microseconds)
    local max_states = math.ceil(microseconds * STATES_A_MICROSECOND)
    local result = best.solve(chance, board, tables.overlay(options, { max_states = max_states }))
    return result, result and (result.answer and result.stats.states / STATES_A_MICROSECOND or microseconds) or 0
end

---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@param options table
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function best.worth(chance, state, options)
    return ask(chance, chance.policy, state, options, true)
end

---The solution is the next step alone. If a tile is due, the seed and the board draw it.
---@param chance gridwit.merge.Chance
---@param value gridwit.merge.State|gridwit.Board
---@param options gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function best.hint(chance, value, options)
    local state = play.state_of(chance, value)
    local result, message, detail = best.worth(chance, state, options)
    if result and result.answer then
        local random = core.random.new(options.seed or 1, state.board:sum())
        local step = state.due > 0 and play.draw_tile(chance, state, random) or best_move(result.values)
        result.solution = { not play.is_won(chance, state) and step or nil }
    end
    return result, message, detail
end

return best
