-- Cases at the ends of what the input allows: grids of one value, each number at its least and its most, and lists as
-- short as they may be. Mending keeps the author's promises, so a grid of one value has as many of it as it may.
local edits = require("gridwit.cases.edits")
local parts = require("gridwit.cases.parts")

local FEW_VALUES, BEYOND_LEAST = 4, 3

---@param domain gridwit.Domain?
---@param is_every boolean whether to give all the values, if they are few
---@return integer[]
local function ends(domain, is_every)
    if not domain then
        return {}
    end
    local simplest, least, most = domain:at(1), domain:bounds()
    return is_every and domain.count <= FEW_VALUES and domain:list()
        or { most, least, simplest ~= least and simplest ~= most and simplest or nil }
end

---@param part gridwit.Part
---@param is_small boolean
---@return integer[][][] # its rows, changed in each way
local function extreme_rows(part, is_small)
    local rows, list = part.rows, {}
    local is_lone = is_small and not part.is_grid and not part.is_opaque and #rows == 1
    for _, value in ipairs(part.is_grid and ends(part.domain(1), is_small) or {}) do
        list[#list + 1] = edits.map(rows, function()
            return value
        end)
    end
    for col = 1, is_lone and #rows[1] or 0 do
        for _, value in ipairs(ends(part.domain(col), false)) do
            list[#list + 1] = edits.set(rows, 1, col, value)
        end
    end
    if is_small and not part.is_grid and #rows > part.least.rows then
        list[#list + 1] = edits.drop(rows, part.least.rows + 1, #rows - part.least.rows, 1, 0)
    end
    return list
end

---@param source gridwit.Sampler
---@return gridwit.Stream # which ends
return function(source)
    local space = source.space
    local middling = space:beyond_least(BEYOND_LEAST, source.most)
    local sizes, waiting = { space.least, middling, source.most }, {}
    return function()
        local change = table.remove(waiting, 1)
        if change then
            return space:make(change.part.put(change.rows), "extreme") or false
        end
        local size = table.remove(sizes, 1)
        local sample = size and source:instance(size, space.game.styles[1])
        for _, part in ipairs(sample and parts.of(space.game.input, sample) or {}) do
            for _, rows in ipairs(extreme_rows(part, size == middling)) do
                waiting[#waiting + 1] = { part = part, rows = rows }
            end
        end
        return size and (size == space.least and space:make(sample, "extreme") or false)
    end
end
