-- Mistakes under the goal "best" that keep the rules, but choose the places badly.
local best = require("gridwit.puzzles.domino.best")
local divergence = require("gridwit.puzzles.domino.divergence")
local play = require("gridwit.puzzles.domino.play")
local tables = require("gridwit.support.tables")

local MOST_PLACEMENTS = 800

---@alias gridwit.domino.Strategy fun(setup: gridwit.domino.Setup, state: gridwit.domino.State): gridwit.domino.State?

---@type gridwit.domino.Strategy
local function as_listed(setup, state)
    return (play.step(setup, state, ("at:%d,%d"):format(table.unpack(state.blocks:get(state.played + 1), 2))))
end

---@type gridwit.domino.Strategy
local function greedily(setup, state)
    local chosen
    for _, move in ipairs(play.moves(setup, state)) do
        local after = play.step(setup, state, move)
        chosen = after and (not chosen or after.score > chosen.score) and after or chosen
    end
    return chosen
end

local STRATEGIES = {
    {
        name = "places-kept",
        about = "Each block goes where the input puts it. Only its t counts: the player chooses x and y.",
        choose = as_listed,
    },
    {
        name = "greedy",
        about = "Each block takes the first place that scores the most at once. The blocks to come matter too.",
        choose = greedily,
    },
}

---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@param choose gridwit.domino.Strategy
---@return gridwit.domino.State? # the last; nothing if that is too much work, or a place is refused
local function play_out(setup, blocks, choose)
    local state = #blocks * setup.rules.width ^ 2 <= MOST_PLACEMENTS and play.start(setup, blocks) or nil
    while state and state.played < #blocks do
        state = choose(setup, state)
    end
    return state
end

---@param setup gridwit.domino.Setup
---@param blocks gridwit.List
---@param choose gridwit.domino.Strategy
---@return gridwit.Divergence?
local function compare_ends(setup, blocks, choose)
    local moves = assert(best.solver(setup):solve(blocks, best.BRIEFLY)).solution
    local wrong = play_out(setup, blocks, choose)
    local right = moves
        and play_out(setup, blocks, function(_, state)
            return (play.step(setup, state, moves[state.played + 1]))
        end)
    return moves
        and right
        and wrong
        and {
            step = #blocks,
            about = ("the moves %s score %d, but the program's score %d"):format(
                table.concat(moves, " "),
                right.score,
                wrong.score
            ),
            pictures = {
                divergence.outcome(setup, right, "by the best play"),
                divergence.outcome(setup, wrong, "with the mistake"),
            },
        }
end

---@param setup gridwit.domino.Setup
---@return gridwit.Mistake[]
return function(setup)
    return tables.map(STRATEGIES, function(strategy)
        return {
            name = strategy.name,
            about = strategy.about,
            run = function(blocks)
                local last = play_out(setup, blocks, strategy.choose)
                return last and tostring(last.score)
            end,
            first_divergence = function(blocks)
                return compare_ends(setup, blocks, strategy.choose)
            end,
        }
    end)
end
