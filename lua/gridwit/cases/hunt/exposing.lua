-- Cases on which bugs show: each bug in turn, with most of the work going to those that seldom do.
local bugs = require("gridwit.cases.hunt.bugs")
local mutate = require("gridwit.cases.mutate")
local tables = require("gridwit.support.tables")

local REST_TRIES = 60 -- A bug that has shown rests until the others have had this many more tries.
local REACHES = { "small", "small", "small", "small", "medium", "long" }
local TRIES_A_CASE, RARE_TRIES, RARE_SHARE = 3, 12, 0.5

---@param space gridwit.Cases
---@param case gridwit.Case
---@param general gridwit.Bug[]
---@param attention table<string, integer>
---@return gridwit.Bug[] # the most neglected first
local function bugs_to_try(space, case, general, attention)
    return tables.sort_by(tables.append(bugs.of_input(space, case), general), function(bug)
        return attention[bug.name] or 0
    end)
end

---@param source gridwit.Sampler
---@param general gridwit.Bug[] those that do not depend on the case
---@return gridwit.Search
return function(source, general)
    local space, random = source.space, source.random
    local attention, misses = {}, {} -- By a bug's name: its tries and rests, and the tries since it last showed.
    local rare = {} -- Cases that were hard to find. Much matters in them, and so in their neighbours.
    return function()
        local parent = rare[1] and random:chance(RARE_SHARE) and random:pick(rare)
        local mutant = parent and space:make(mutate.freely(random, space.game, parent.instance), "mutation")
        local case = mutant or source:draw(source:size(random:pick(REACHES)))
        if not case then
            return false
        end
        local exposes_one, is_rare = false, false
        for index, bug in ipairs(bugs_to_try(space, case, general, attention)) do
            if index > TRIES_A_CASE and not exposes_one then
                break
            end
            local name, shows = bug.name, bug.shows(case)
            exposes_one, is_rare = exposes_one or shows, is_rare or shows and (misses[name] or 0) >= RARE_TRIES
            attention[name] = (attention[name] or 0) + (shows and REST_TRIES or 1)
            misses[name] = shows and 0 or (misses[name] or 0) + 1
        end
        if is_rare then
            rare[#rare + 1] = case
            source:adopt(case)
        end
        return case, not exposes_one
    end
end
