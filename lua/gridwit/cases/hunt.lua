-- Which cases a program is given in the search for one that it fails.
local cases = require("gridwit.cases")
local streams = require("gridwit.cases.streams")
local variety = require("gridwit.cases.variety")

local now = require("gridwit.core").system.wall_seconds

local hunt = {}

local SLOW_START_SECONDS = 0.03 -- A program that is never quicker gets so few runs that choosing its inputs pays.
local CHOICES, CHOOSING_SHARE, JUDGED_CELLS = 30, 0.5, 900
local UNCHOSEN_SHARE = 0.3 -- Choosing leans towards known mistakes, so some inputs are left to chance.
local WASTE_SHARE = 0.2

---Says no to sizes at which the reference has been too slow, while such solves have had more than their share of time.
---@param space gridwit.Cases
---@return fun(size: gridwit.Size): boolean
local function too_costly(space)
    local began, slow, before = now(), space.too_slow, space.too_slow.seconds
    local least = cases.cells(space.least)
    return function(size)
        local smallest = slow.smallest
        local wasteful = slow.seconds - before > WASTE_SHARE * (now() - began)
        return wasteful and smallest ~= nil and cases.cells(size) > math.max(cases.cells(smallest) // 2, least)
    end
end

---@param source gridwit.Fresh
---@param program gridwit.Contestant
---@return gridwit.Stream
local function fresh_cases(source, program)
    local judged, plain = variety.new(source.space.game.mistakes(), JUDGED_CELLS), source:stream()
    local credit = 0 -- Seconds that choosing may still take. Each run earns some, so it cannot hold them up for long.
    return function()
        local pace = program.runs > 0 and program.quickest or 0
        credit = credit + CHOOSING_SHARE * pace / program.jobs
        if pace < SLOW_START_SECONDS or credit < 0 or source.random:chance(UNCHOSEN_SHARE) then
            return plain()
        end
        local enough = now() + credit
        local case = source:choose(judged, source:size(), function(tries)
            return tries < CHOICES and now() < enough
        end)
        credit = enough - now()
        return case or false
    end
end

---The edges within the source's sizes, and then fresh cases without end.
---@param source gridwit.Fresh
---@param program gridwit.Contestant
---@return gridwit.Stream
function hunt.stream(source, program)
    local avoid = too_costly(source.space)
    source.avoid = avoid
    local edges = source.space:edges(function(size)
        return cases.fits(size, source.most) and not avoid(size)
    end)
    local adopted = streams.filter(edges, function(case)
        source:adopt(case)
        return true
    end)
    return streams.chain(adopted, fresh_cases(source, program))
end

return hunt
