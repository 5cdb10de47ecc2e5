-- What must hold of any world, for the specs, the slow checks and the fuzzer.
local json = require("gridwit.support.json")
local naive = require("spec.engine.naive_world")
local random_world = require("spec.engine.random_world")
local tables = require("gridwit.support.tables")

local checks = {}

local LIMITS = { memory_limit = 1 << 24 }

local function agree(plan, what, expected, found)
    if expected ~= found then
        error(("%s: expected %s, found %s, under\n%s"):format(what, expected, found, json.encode(plan)), 0)
    end
end

-- Returns the result, unless the search with no bounds is too large.
function checks.against_plain(plan)
    local puzzle, board = random_world.puzzle(plan)
    local plain = assert(puzzle:solve(board, tables.overlay(LIMITS, { method = "plain" })))
    if plain.status == "stopped" then
        return nil
    end
    local fast = assert(puzzle:solve(board, { solution = true }))
    agree(plan, "the answer", tostring(plain), tostring(fast))
    agree(plan, "the answer under kept bounds", tostring(plain), tostring(puzzle:solve(board)))
    if fast.solution then
        agree(plan, "the replay", fast.answer, assert(puzzle:check(board, fast.solution)).answer)
    end
    return fast
end

-- Where the order of alike pieces in a tilt, or the length of a slide round a portal, could matter, the manual does not
-- say enough for a second opinion.
local function is_told_in_full(plan)
    for _, trigger in ipairs(plan.triggers) do
        if trigger.kind == plan.tilted and #plan.kinds[trigger.kind].bodies > 1 then
            return false
        end
        for _, rule in ipairs(trigger.to and plan.rules or {}) do
            if rule.verb == "slides" and rule.kind == trigger.kind then
                return false
            end
        end
    end
    return true
end

-- Returns the number of states, unless there are too many.
function checks.against_naive(plan, most_states)
    local puzzle, board = random_world.puzzle(plan)
    local survey = assert(puzzle:survey(board, LIMITS))
    if not is_told_in_full(plan) or (survey.states or math.huge) > most_states then
        return nil
    end
    local answer, states = naive(plan, most_states)
    agree(plan, "the states", states, survey.states)
    agree(plan, "the answer", answer, puzzle:solve(board).answer or -1)
    return states
end

return checks
