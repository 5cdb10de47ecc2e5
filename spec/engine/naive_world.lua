-- The rules of a plan from random_world.lua, played on Lua tables as docs/engine.md tells them, and searched plainly.
-- A state is { pieces = { { kind, row, col }... }, values = { ... } }, and a piece that has left has no row.
local OFFSETS = require("gridwit").OFFSETS
local tables = require("gridwit.support.tables")

local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

return function(plan, most_states)
    local barred, walls = {}, {}
    for _, wall in ipairs(plan.walls) do
        walls[wall[1] * 100 + wall[2]] = true
    end
    for _, fence in ipairs(plan.fences) do
        local cell, side, offset = fence[1][1] * 100 + fence[1][2], fence[2], OFFSETS[fence[2]]
        barred[cell .. side] = barred[cell .. side] or fence[3] ~= "no_entry"
        local back = (cell + offset[1] * 100 + offset[2]) .. OPPOSITE[side]
        barred[back] = barred[back] or fence[3] ~= "no_exit"
    end

    local function body(piece, row, col)
        row, col = row or piece.row, col or piece.col
        return tables.map(row and plan.kinds[piece.kind].shape or {}, function(offset)
            return (row + offset[1]) * 100 + col + offset[2]
        end)
    end
    local function occupant(state, cells, except)
        for _, cell in ipairs(cells) do
            for _, piece in ipairs(state.pieces) do
                if piece ~= except and tables.positions(body(piece))[cell] then
                    return piece
                end
            end
        end
    end
    local function fits(cells)
        return #cells
            == #tables.filter(cells, function(cell)
                return not walls[cell]
                    and cell // 100 >= 1
                    and cell // 100 <= plan.rows
                    and cell % 100 >= 1
                    and cell % 100 <= plan.cols
            end)
    end

    local function holds(state, test)
        local form = test and test[1]
        if not form or form == "is" or form == "is_not" then
            return not form or (state.values[test[2]] == test[3]) == (form == "is")
        elseif form == "any" or form == "all" or form == "none" then
            local first, second = holds(state, test[2]), holds(state, test[3])
            return form == "all" and first and second or form ~= "all" and (first or second) == (form == "any")
        end
        local count, covered, named = 0, {}, {}
        for _, piece in ipairs(state.pieces) do
            count = count + (piece.kind == test[2] and piece.row and 1 or 0)
            covered = piece.kind == test[2] and tables.overlay(covered, tables.positions(body(piece))) or covered
        end
        for _, cell in ipairs(form ~= "count" and test[3] or {}) do
            named[cell[1] * 100 + cell[2]] = true
        end
        local shared = #tables.filter(tables.keys(named), function(cell)
            return covered[cell]
        end)
        local verdicts = { count = count == test[3], touch = shared > 0, avoid = shared == 0 }
        verdicts.cover, verdicts.within = shared == #tables.keys(named), shared == #tables.keys(covered)
        return verdicts[form]
    end

    local function change(state, effect)
        if effect then
            local size, value = plan.sizes[effect[2]], effect[1] == "set" and effect[3] or state.values[effect[2]] + 1
            state.values[effect[2]] = effect[1] == "toggle" and value % size or value
            state.failed = state.failed or state.values[effect[2]] >= size
        end
    end

    -- Where a step would lead if no piece were in the way.
    local function ahead(piece, way, length)
        local row, col = piece.row + length * OFFSETS[way][1], piece.col + length * OFFSETS[way][2]
        for _, cell in ipairs(length == 1 and body(piece) or {}) do
            if barred[cell .. way] then
                return nil
            end
        end
        return fits(body(piece, row, col)) and row or nil, col
    end

    -- Returns whether it has moved, and whether it must then stop.
    local function step(state, piece, way, length)
        local row, col = ahead(piece, way, length or 1)
        if not row or occupant(state, body(piece, row, col), piece) then
            return false
        end
        local entered, stops = tables.positions(body(piece, row, col)), false
        local fired = tables.filter(plan.triggers, function(trigger)
            return trigger.kind == piece.kind and entered[trigger.cell[1] * 100 + trigger.cell[2]]
        end)
        for index = #fired, 1, -1 do
            row, col = table.unpack(fired[index].to or { row, col })
            if not holds(state, fired[index].when) then
                return false
            end
        end
        if not fits(body(piece, row, col)) or occupant(state, body(piece, row, col), piece) then
            return false
        end
        piece.row, piece.col = row, col
        for _, trigger in ipairs(fired) do
            if holds(state, trigger.only_if) then
                state.cost, stops = state.cost + trigger.cost, stops or trigger.stops or trigger.vanishes
                piece.row = not trigger.vanishes and piece.row or nil
                change(state, trigger.does)
            end
        end
        return true, stops
    end

    -- A trip that never ends is no move.
    local function travel(state, piece, way, most)
        for steps = 1, most do
            local moved, stops = step(state, piece, way)
            if not moved or stops then
                return steps - (moved and 0 or 1), stops
            end
        end
        state.failed = state.failed or most > 99
        return most
    end

    local function shove(state, piece, way, rule, pushed)
        while piece.row do
            local row, col = ahead(piece, way, 1)
            local other = row and occupant(state, body(piece, row, col), piece)
            if not other then
                return row ~= nil
            end
            pushed.count = pushed.count + 1
            if other.kind ~= rule.others or pushed.count > rule.chain or not shove(state, other, way, rule, pushed) then
                return false
            elseif travel(state, other, way, rule.far and 100 or 1) == 0 then
                return false
            end
        end
    end

    local ACTIONS = {}
    function ACTIONS.steps(state, piece, way)
        return (step(state, piece, way))
    end
    function ACTIONS.slides(state, piece, way, _, distance)
        return travel(state, piece, way, distance) == distance
    end
    function ACTIONS.glides(state, piece, way)
        return travel(state, piece, way, 100) > 0
    end
    function ACTIONS.pushes(state, piece, way, rule)
        local pushed = { count = 0 }
        return shove(state, piece, way, rule, pushed) and pushed.count > 0 and (rule.stays or step(state, piece, way))
    end
    function ACTIONS.pulls(state, piece, way, rule)
        local other = occupant(state, { (piece.row - OFFSETS[way][1]) * 100 + piece.col - OFFSETS[way][2] }, piece)
        return other and other.kind == rule.others and step(state, piece, way) and step(state, other, way)
    end
    function ACTIONS.jumps(state, piece, way, rule)
        local other = occupant(state, { (piece.row + OFFSETS[way][1]) * 100 + piece.col + OFFSETS[way][2] }, piece)
        local jumped = other and other.kind == rule.others and step(state, piece, way, 2)
        if jumped and rule.captures then
            other.row = nil
        end
        return jumped
    end

    local function key(state)
        local names = tables.map(state.pieces, function(piece)
            return piece.kind .. ":" .. (piece.row and piece.row * 100 + piece.col or "")
        end)
        table.sort(names)
        return table.concat(names, " ") .. "|" .. table.concat(state.values, " ")
    end

    local function roam(state, index, rule)
        local reached, seen = { state }, { [key(state)] = true }
        for _, from in ipairs(reached) do
            for _, way in ipairs(rule.ways) do
                local after = tables.copy(from)
                if step(after, after.pieces[index], way) and not seen[key(after)] then
                    reached[#reached + 1], seen[key(after)] = after, true
                end
            end
        end
        return table.move(reached, 2, #reached, 1, {})
    end

    local function outcomes(state, rule)
        local found = { not rule.kind and tables.copy(state) or nil }
        for index, piece in ipairs(state.pieces) do
            local moves = piece.kind == rule.kind and piece.row
            for _, after in ipairs(moves and rule.verb == "roams" and roam(state, index, rule) or {}) do
                found[#found + 1] = after
            end
            for _, way in ipairs(moves and ACTIONS[rule.verb] and rule.ways or {}) do
                for distance = 1, rule.verb == "slides" and 8 or 1 do
                    local after = tables.copy(state)
                    found[#found + 1] = ACTIONS[rule.verb](after, after.pieces[index], way, rule, distance) and after
                        or nil
                end
            end
        end
        return found
    end

    local function tilt(state, way)
        local after, resting, moved = tables.copy(state), {}, true
        after.cost = after.cost + 1
        while moved and not after.failed do
            moved = false
            for _, piece in ipairs(after.pieces) do
                if piece.kind == plan.tilted and piece.row and not resting[piece] then
                    local steps, stops = travel(after, piece, way, 100)
                    moved, resting[piece] = moved or steps > 0, stops
                end
            end
        end
        return after
    end

    local function successors(state)
        local found = tables.map(plan.tilted and tables.keys(OFFSETS) or {}, function(way)
            return tilt(state, way)
        end)
        for _, rule in ipairs(plan.rules) do
            for _, after in ipairs(holds(state, rule.when) and outcomes(state, rule) or {}) do
                change(after, rule.does)
                after.cost, found[#found + 1] = after.cost + rule.cost, after
            end
        end
        return tables.filter(found, function(after)
            return not after.failed and holds(after, plan.always)
        end)
    end

    local start = { pieces = {}, values = { plan.sizes[1] and 0, plan.sizes[1] and 0 }, cost = 0 }
    for kind, given in ipairs(plan.kinds) do
        for _, cells in ipairs(given.bodies) do
            start.pieces[#start.pieces + 1] = { kind = kind, row = cells[1][1], col = cells[1][2] }
        end
    end
    -- Gives the least cost and the number of states; or nothing, if there are too many.
    local queue, costs, count, answer = { start }, { [key(start)] = 0 }, 1, math.huge
    for _, state in ipairs(queue) do
        answer = holds(state, plan.goal) and math.min(answer, state.cost) or answer
        for _, after in ipairs(state.cost == costs[key(state)] and successors(state) or {}) do
            local name = key(after)
            if after.cost < (costs[name] or math.huge) then
                count = count + (costs[name] and 0 or 1)
                costs[name], queue[#queue + 1] = after.cost, after
            end
        end
        if count > most_states then
            return nil
        end
    end
    return answer < math.huge and answer or -1, count
end
