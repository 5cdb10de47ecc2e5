-- The order that shrinking descends: a smaller size, fewer entries, fewer tiles, lower tiles, a smaller answer, and
-- last of all tiles nearer the top left. None has endlessly many below it, so a descent must end.
local parts = require("gridwit.cases.parts")

local simplicity = {}

---@param first number[]
---@param second number[]
---@return integer # -1, 0 or 1
local function compare(first, second)
    for index, value in ipairs(first) do
        if value ~= second[index] then
            return value < (second[index] or value) and -1 or 1
        end
    end
    return 0
end

---@param domain gridwit.Domain?
---@return table<integer, number> # each value's weight, 0 for the simplest
local function weights_of(domain)
    return setmetatable({}, {
        __index = function(known, value)
            known[value] = domain and (domain:rank(value) or math.huge) - 1 or value < 0 and 0.5 - value or value + 0.0
            return known[value]
        end,
    })
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return number[] bulk cells, rows, entries, tiles and their weight
---@return number[] layout that is less for tiles that come sooner
local function measure(input, instance)
    local rows, cols = input:size(instance)
    local tiles, total, layout = 0, 0, {}
    for _, part in ipairs(parts.of(input, instance)) do
        local weights = {}
        for _, cells in ipairs(part.is_opaque and {} or part.rows) do
            for col, value in ipairs(cells) do
                weights[col] = weights[col] or part.is_grid and weights[1] or weights_of(part.domain(col))
                local weight = weights[col][value]
                tiles, total, layout[#layout + 1] = tiles + (weight > 0 and 1 or 0), total + weight, -weight
            end
        end
    end
    return { rows * cols, rows, #layout, tiles, total }, layout
end

---@param input gridwit.Input
---@param case gridwit.Case
---@return number # how many entries are not the simplest
function simplicity.tiles(input, case)
    return measure(input, case.instance)[4]
end

---Makes candidates into cases, but only those that are simpler than a given one.
---@param space gridwit.Cases
---@param bound gridwit.Case
---@return fun(candidate: any): gridwit.Case?
function simplicity.below(space, bound)
    local input = space.game.input
    local bound_bulk, bound_layout = measure(input, bound.instance)
    return function(candidate)
        local instance = candidate and input:instance(candidate)
        if not instance then
            return nil
        end
        local rows, cols = input:size(instance)
        if rows * cols < bound_bulk[1] then
            return space:make(instance, bound.origin)
        end
        local bulk, layout = measure(input, instance)
        local order = compare(bulk, bound_bulk)
        local case = order <= 0 and space:make(instance, bound.origin) or nil
        if case and order == 0 then
            order = compare({ math.abs(case.answer or 0) }, { math.abs(bound.answer or 0) })
            order = order == 0 and compare(layout, bound_layout) or order
        end
        return order < 0 and case or nil
    end
end

return simplicity
