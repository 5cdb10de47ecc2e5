-- Cases on which slips show: each slip in turn, with most of the work going to those that seldom do.
local mutate = require("gridwit.cases.mutate")
local slips = require("gridwit.cases.slips")

local TRIES_A_WITNESS = 60 -- A slip that has shown rests until the others have had this many more tries.
local REACHES = { "small", "small", "small", "small", "medium", "long" }
local TRIES_A_CASE, RARE_TRIES, RARE_SHARE = 3, 12, 0.5

---@param space gridwit.Cases
---@param case gridwit.Case
---@param standing gridwit.Slip[]
---@param attention table<string, integer>
---@return gridwit.Slip[] # the most neglected first
local function slips_of(space, case, standing, attention)
    local list, order = slips.of_input(space, case), {}
    table.move(standing, 1, #standing, #list + 1, list)
    for index, slip in ipairs(list) do
        order[slip] = (attention[slip.name] or 0) * #list + index
    end
    table.sort(list, function(first, second)
        return order[first] < order[second]
    end)
    return list
end

---@param source gridwit.Fresh
---@param standing gridwit.Slip[] those that do not depend on the case
---@return gridwit.Search
return function(source, standing)
    local space, random = source.space, source.random
    local attention, misses = {}, {} -- By a slip's name: its tries and rests, and the tries since it last showed.
    local rare = {} -- Witnesses that were hard to find. Much matters in them, and so in their neighbours.
    return function()
        local case = rare[1]
                and random:chance(RARE_SHARE)
                and space:make(mutate.freely(random, space.game, random:pick(rare).instance), "mutation")
            or source:draw(source:size(random:pick(REACHES)))
        if not case then
            return false
        end
        local is_witness, is_rare = false, false
        for index, slip in ipairs(slips_of(space, case, standing, attention)) do
            if index > TRIES_A_CASE and not is_witness then
                break
            end
            local name, shows = slip.name, slip.shows(case)
            is_witness, is_rare = is_witness or shows, is_rare or shows and (misses[name] or 0) >= RARE_TRIES
            attention[name] = (attention[name] or 0) + (shows and TRIES_A_WITNESS or 1)
            misses[name] = shows and 0 or (misses[name] or 0) + 1
        end
        if is_rare then
            rare[#rare + 1] = case
            source:adopt(case)
        end
        return case, not is_witness
    end
end
