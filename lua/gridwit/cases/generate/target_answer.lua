-- Makes an instance to order: with its answer in a range or as great as can be found, accepted, and unique.
--
-- What generator 1 made comes first, so that its seeds keep their boards: a game's own `target_answer`, or else the
-- first climb. The former returns the closest instance that it could make within a fixed number of steps (false if it
-- made none), or nil to leave the work to the climber. What is still unmet goes to the thrifty climb.
local climb = require("gridwit.cases.climb")
local exhaust = require("gridwit.cases.generate.exhaust")
local harden = require("gridwit.cases.generate.harden")
local penalties = require("gridwit.cases.generate.penalty")
local plans = require("gridwit.cases.plans")
local tables = require("gridwit.support.tables")

local MOST_RAISES = 40
local BUILD_MICROSECONDS = 2e5 -- A fixed guess at a game's `target_answer`, if it charges nothing.

---Asks a game's `target_answer` for more and more, until it falls short.
---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Candidate
local function build_greatest(game, random, request)
    local plan = plans.first(game, request)
    local best, gain = climb.assess(plan, request.style.make(random, request), request), 1
    for _ = 1, game.target_answer and MOST_RAISES or 0 do
        local least = math.tointeger(math.floor((best.answer or 0) + gain + 0.0))
        local higher = tables.overlay(request, { least = least, most = math.maxinteger, wants_most = false })
        local built = climb.assess(plan, least and game.target_answer(random, higher), request)
        best, gain = built.distance < best.distance and built or best, 2 * gain
        if not built.answer or built.answer < least or request.seconds_left() == 0 then
            break
        end
    end
    return best
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@param drawn? gridwit.Instance
---@return gridwit.Candidate first
---@return boolean? is_built by the game's own means, which no climb will better
local function first_try(game, random, request, drawn)
    local plan = plans.first(game, request)
    if request.wants_most then
        return build_greatest(game, random, request)
    elseif drawn then
        return climb.assess(plan, drawn, request)
    end
    local built = game.target_answer and game.target_answer(random, request)
    if built ~= nil then
        return climb.assess(plan, built, request), true
    end
    local is_declared = game.input.layout and not game.mutate -- Generator 1 had no such puzzle.
    if is_declared then
        return climb.assess(plan, request.style.make(random, request), request)
    end
    return climb.run(plan, random, request)
end

---@param game gridwit.Game
---@param request gridwit.Request
---@return gridwit.Request # whose fresh starts have the answer already
local function starting_built(game, request)
    local function make(random, climbing)
        local spent
        local function charge(microseconds)
            spent = (spent or 0) + microseconds
        end
        local built = game.target_answer(random, tables.overlay(request, { charge = charge }))
        climbing.charge(spent or BUILD_MICROSECONDS)
        return built
    end
    return tables.overlay(request, { style = tables.overlay(request.style, { make = make }) })
end

---@param game gridwit.Game
---@param request gridwit.Request
---@return gridwit.Request # whose fresh starts are made as the seed's own instance was
local function starting_hardened(game, request)
    local function make(random, climbing)
        local made = request.style.make(random, climbing)
        return made and harden(game, random, climbing, made)
    end
    return tables.overlay(request, { style = tables.overlay(request.style, { make = make }) })
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@param drawn? gridwit.Instance
---@return gridwit.Candidate best
---@return boolean? is_settled whether no instance can be nearer
local function search(game, random, request, drawn)
    local first, is_built = first_try(game, random, request, drawn)
    local has_tests, ceiling = request.accept or request.unique, game.ceiling or math.huge
    local is_hopeless = is_built and first.distance > 0 or (request.least or 0) > ceiling
    if is_hopeless or request.least and first.distance == 0 and not has_tests or request.seconds_left() == 0 then
        return first
    end
    local example = first.instance
    local shared = {
        enough = request.wants_most and -ceiling or 0,
        penalty = penalties.new(game, first, request),
    }
    local plan = tables.overlay(plans.thrifty(game, request, is_built), shared)
    local best, is_settled = climb.vet(plan, first, request, math.huge), false
    if example and request.wants_most then
        best, is_settled = exhaust(game, tables.overlay(plans.first(game, request), shared), request, best, example)
    end
    if not is_settled then
        -- Where the first climb stalled, solving has grown too slow to go on from there.
        local start = not (request.least and best.distance >= 1) and best or nil
        local restarts = is_built and starting_built or drawn and request.style.climbs and starting_hardened
        local found = climb.run(plan, random, restarts and restarts(game, request) or request, start)
        best = found.distance < best.distance and found or best
    end
    return best, is_settled or best.distance <= shared.enough
end

---@param request gridwit.Request
---@return string
local function wanted(request)
    if request.least == request.most then
        return tostring(request.least)
    end
    return request.most == math.maxinteger and request.least .. " or more" or request.least .. ".." .. request.most
end

---@param request gridwit.Request
---@param best gridwit.Candidate
---@return string
local function shortfall(request, best)
    local needs = {}
    needs[#needs + 1] = request.least and "the answer " .. wanted(request) or nil
    needs[#needs + 1] = request.unique and "one best solution" or nil
    local message = ("no instance%s%s was found"):format(
        #needs > 0 and " with " .. table.concat(needs, " and ") or "",
        request.accept and " that accept passes" or ""
    )
    if request.least and best.answer and (best.answer < request.least or best.answer > request.most) then
        return message .. "; the closest was " .. best.answer
    end
    local lacks_answer = not best.answer and (request.least or not request.accept and not request.unique)
    return lacks_answer and message .. "; none of those tried had an answer that is a number" or message
end

---@param game gridwit.Game
---@param random gridwit.Random
---@param request gridwit.Request
---@param drawn? gridwit.Instance the seed's own, if no answer is ordered
---@return gridwit.Instance? instance
---@return string? message
---@return gridwit.Detail? detail
return function(game, random, request, drawn)
    local best, is_settled = search(game, random, request, drawn)
    if request.wants_most and best.distance < math.huge then
        return best.instance, nil, { answer = best.answer, proven = is_settled == true }
    elseif best.distance <= (drawn and penalties.TOLERABLE or 0) then
        return best.instance
    end
    local detail = { code = "unmet", closest = best.answer, instance = best.answer and best.instance }
    return nil, shortfall(request, best), detail
end
