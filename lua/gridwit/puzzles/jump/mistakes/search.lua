-- The searches that people write, with the choices that they get wrong left open.
local search = {}

local SLOW_CALLS, QUICK_CALLS = 2e9, 2e6 -- More than the first is too slow in any language; the second, in none.

---@class gridwit.jump.SearchOptions
---@field start? integer
---@field known? table<integer, integer> Finished cells from earlier searches.
---@field blocks? fun(from: integer, jump: gridwit.jump.Jump): boolean Whether the jump is taken to end the game.
---@field misses? fun(length: integer): boolean Whether a cycle of this length goes unnoticed.
---@field stops_at? integer A cell whose discovery ends the search.

---@class gridwit.jump.Searched
---@field length integer The most moves; -1 if it stopped at a cycle, or at `stops_at`.
---@field stopped? string[] The moves on which it stopped.
---@field missed? string[] The moves round the first cycle that went unnoticed.
---@field again? string[][] The first two ways that it found to one cell.
---@field calls number What it would have taken with no memo.

---@param link? { name: string, before: table? }
---@return string[]
local function moves_to(link)
    local names, count, counted = {}, 0, link
    while counted do
        count, counted = count + 1, counted.before
    end
    for index = count, 1, -1 do
        names[index], link = assert(link).name, assert(link).before
    end
    return names
end

---Recursion with a memo.
---@param graph gridwit.jump.Graph
---@param options gridwit.jump.SearchOptions
---@return gridwit.jump.Searched
function search.depth_first(graph, options)
    local found = { length = 0, calls = 0.0 }
    local lengths, calls, depths, links = options.known or {}, {}, {}, {}
    local visit
    local function follow(cell, link, depth)
        if lengths[cell] then
            found.again = found.again or { moves_to(links[cell]), moves_to(link) }
            found.calls = found.calls + (calls[cell] or 0)
        elseif depths[cell] and options.misses and options.misses(depth - depths[cell]) then
            found.missed = found.missed or moves_to(link)
        elseif depths[cell] or cell == options.stops_at then
            found.stopped = moves_to(link)
        else
            visit(cell, link, depth)
        end
        return lengths[cell] or 0
    end
    function visit(cell, link, depth)
        local most, calls_before = 0, found.calls
        depths[cell], links[cell], found.calls = depth, link, found.calls + 1
        for _, jump in ipairs(graph:jumps(cell)) do
            local lands = jump.cell and not (options.blocks and options.blocks(cell, jump))
            most =
                math.max(most, 1 + (lands and follow(jump.cell, { name = jump.name, before = link }, depth + 1) or 0))
            if found.stopped then
                return
            end
        end
        lengths[cell], calls[cell] = most, math.min(found.calls - calls_before, 2 * SLOW_CALLS)
    end
    local length = follow(options.start or graph.start, nil, 1)
    found.length = found.stopped and -1 or length
    return found
end

---@param graph gridwit.jump.Graph
---@param allows? fun(from: integer, jump: gridwit.jump.Jump): boolean
---@return table<integer, integer> distances
---@return integer[] cells in the order found
function search.breadth_first(graph, allows)
    local distances, queue = { [graph.start] = 0 }, { graph.start }
    for _, cell in ipairs(queue) do
        for _, jump in ipairs(graph:jumps(cell)) do
            if jump.cell and not distances[jump.cell] and (not allows or allows(cell, jump)) then
                distances[jump.cell], queue[#queue + 1] = distances[cell] + 1, jump.cell
            end
        end
    end
    return distances, queue
end

---@param case gridwit.jump.Case
---@return string # the right output
function search.truth(case)
    return case.truth.digits or tostring(case.truth.answer or -1)
end

---@param case gridwit.jump.Case
---@return string? # what a search with no memo gives; nil if that depends on its language
function search.without_memo(case)
    local calls = search.depth_first(case.graph, {}).calls
    return calls > SLOW_CALLS and "TLE" or calls < QUICK_CALLS and search.truth(case) or nil
end

return search
