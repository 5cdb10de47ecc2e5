-- The robot family in plain Lua, with no cleverness: a second opinion for the tests, and the benchmark's baseline.
--
-- A state is the list of cells that the piece covers, with either its pivots' cells or its row in a table of poses.
local naive = {}

local OFFSETS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

---@class naive.robot.State
---@field cells integer[][]
---@field pivots? integer[][] Without `poses`.
---@field pose? table With `poses`.
---@field origin? integer[] With `poses`.

---@param cells integer[][]
---@param by integer[]
---@return integer[][]
local function shifted(cells, by)
    local moved = {}
    for index, cell in ipairs(cells) do
        moved[index] = { cell[1] + by[1], cell[2] + by[2] }
    end
    return moved
end

---@param cells integer[][]
---@param pivot integer[]
---@param sense integer 1 for clockwise, or -1
---@return integer[][]
local function turned(cells, pivot, sense)
    local moved = {}
    for index, cell in ipairs(cells) do
        moved[index] = { pivot[1] + sense * (cell[2] - pivot[2]), pivot[2] - sense * (cell[1] - pivot[1]) }
    end
    return moved
end

---@param ... integer[][]
---@return integer top, integer left, integer bottom, integer right
local function bounds(...)
    local top, left, bottom, right = math.maxinteger, math.maxinteger, math.mininteger, math.mininteger
    for _, cells in ipairs({ ... }) do
        for _, cell in ipairs(cells) do
            top, left = math.min(top, cell[1]), math.min(left, cell[2])
            bottom, right = math.max(bottom, cell[1]), math.max(right, cell[2])
        end
    end
    return top, left, bottom, right
end

---@param cells integer[][] on the board, or near it
---@return string # equal for equal sets
local function spelled(cells)
    local numbers, seen = {}, {}
    for _, cell in ipairs(cells) do
        local number = cell[1] * 100000 + cell[2]
        numbers[#numbers + 1], seen[number] = not seen[number] and number or nil, true
    end
    table.sort(numbers)
    return string.pack(("j"):rep(#numbers), table.unpack(numbers))
end

---@param cells integer[][]
---@param top integer
---@param left integer
---@return integer[] # the shift that puts the corner of their bounds there
local function shift_to(cells, top, left)
    local own_top, own_left = bounds(cells)
    return { top - own_top, left - own_left }
end

---@param state naive.robot.State
---@param by integer[]
---@param pose? table
---@return naive.robot.State
local function carried(state, by, pose)
    if state.pose then
        local origin = shifted({ state.origin }, by)[1]
        return { pose = pose or state.pose, origin = origin, cells = shifted((pose or state.pose).cells, origin) }
    end
    return { cells = shifted(state.cells, by), pivots = shifted(state.pivots, by) }
end

---@param state naive.robot.State
---@return string
local function identity(state)
    return spelled(state.cells) .. "/" .. (state.pose and state.pose.name or spelled(state.pivots))
end

---Every pose, with its origin on { 0, 0 }: those of the table, or the shape turned 0 to 3 times.
---@param rules table
---@return naive.robot.State[]
local function all_poses(rules)
    local states, cells, pivots = {}, rules.shape, rules.pivots and {} or rules.shape
    for index, pose in ipairs(rules.poses or {}) do
        states[index] = { pose = pose, origin = { 0, 0 }, cells = pose.cells }
    end
    for index, pivot in ipairs(rules.pivots or {}) do
        pivots[index] = cells[pivot]
    end
    for index = 1, rules.poses and 0 or 4 do
        states[index] = { cells = cells, pivots = pivots }
        cells, pivots = turned(cells, { 0, 0 }, 1), turned(pivots, { 0, 0 }, 1)
    end
    return states
end

---@param rows integer[][]
---@param mark integer
---@return integer[][]
local function marked(rows, mark)
    local cells = {}
    for row, values in ipairs(rows) do
        for col, value in ipairs(values) do
            cells[#cells + 1] = value == mark and { row, col } or nil
        end
    end
    return cells
end

---@param rows integer[][]
---@param rules table
---@return naive.robot.State
local function first_state(rows, rules)
    local poses = all_poses(rules)
    if not (rules.marks and rules.marks.start) then
        return carried(poses[1], rules.start)
    end
    local cells = marked(rows, rules.marks.start)
    for _, pose in ipairs(poses) do
        local state = carried(pose, shift_to(pose.cells, bounds(cells)))
        if spelled(state.cells) == spelled(cells) then
            return state
        end
    end
    error("the start's marks are no pose")
end

---@param rules table
---@param state naive.robot.State
---@return boolean
local function may_end(rules, state)
    for _, wanted in ipairs(rules.goal_poses or {}) do
        local pose = not state.pose and all_poses(rules)[tonumber(wanted) // 90 + 1]
        if pose and identity(carried(pose, shift_to(pose.cells, bounds(state.cells)))) == identity(state) then
            return true
        elseif not pose and state.pose.name == wanted then
            return true
        end
    end
    return not rules.goal_poses
end

---@param rows integer[][]
---@param rules table
---@return fun(state: naive.robot.State): boolean
local function goal_test(rows, rules)
    local target = rules.target or { #rows, #rows[1] }
    local drawn = rules.marks and rules.marks.goal and spelled(marked(rows, rules.marks.goal))
    return function(state)
        if drawn then
            return spelled(state.cells) == drawn and may_end(rules, state)
        end
        for _, cell in ipairs(state.cells) do
            if cell[1] == target[1] and cell[2] == target[2] then
                return may_end(rules, state)
            end
        end
        return false
    end
end

---@param rows integer[][]
---@param cells integer[][]
---@return boolean
local function all_free(rows, cells)
    for _, cell in ipairs(cells) do
        if (rows[cell[1]] and rows[cell[1]][cell[2]] or 1) == 1 then
            return false
        end
    end
    return true
end

---@param before integer[][]
---@param after integer[][]
---@return integer[][]
local function swept(before, after)
    local cells, top, left, bottom, right = {}, bounds(before, after)
    for row = top, bottom do
        for col = left, right do
            cells[#cells + 1] = { row, col }
        end
    end
    return cells
end

---Calls `emit` with each next state, its cost, and what must be free besides its own cells.
---@param rules table
---@param state naive.robot.State
---@param emit fun(after: naive.robot.State, cost: integer, needed: integer[][])
local function each_move(rules, state, emit)
    local slide_cost, turn_cost = rules.costs.slide or 1, rules.costs.turn or 1
    for _, slide in ipairs(rules.slides) do
        emit(carried(state, OFFSETS[slide] or slide), slide_cost, {})
    end
    for _, pivot in ipairs(state.pivots or {}) do
        for sense = -1, 1, 2 do
            local after = { cells = turned(state.cells, pivot, sense), pivots = turned(state.pivots, pivot, sense) }
            emit(after, turn_cost, swept(state.cells, after.cells))
        end
    end
    for _, move in ipairs(state.pose and state.pose.moves or {}) do
        local pose = state.pose
        for _, other in ipairs(rules.poses) do
            pose = other.name == move.to and other or pose
        end
        local after = carried(state, OFFSETS[move.by] or move.by or { 0, 0 }, pose)
        local needed = move.free and shifted(move.free, state.origin) or move.turn and swept(state.cells, after.cells)
        emit(after, move.cost or (move.turn or pose ~= state.pose) and turn_cost or slide_cost, needed or {})
    end
end

---Dijkstra's algorithm, with a list of states for each total.
---@param rows integer[][] a board that the rules admit
---@param rules table as `puzzle:rules()` gives them
---@return string # the judge's output
function naive.solve(rows, rules)
    local start, is_goal = first_state(rows, rules), goal_test(rows, rules)
    local waiting, least = { [0] = { start } }, { [identity(start)] = 0 }
    while next(waiting) do
        local total = math.maxinteger
        for candidate in pairs(waiting) do
            total = math.min(total, candidate)
        end
        local function reach(after, cost, needed)
            local key = all_free(rows, after.cells) and all_free(rows, needed) and identity(after)
            if key and total + cost < (least[key] or math.huge) then
                least[key], waiting[total + cost] = total + cost, waiting[total + cost] or {}
                table.insert(waiting[total + cost], after)
            end
        end
        for _, state in ipairs(waiting[total]) do
            if is_goal(state) then
                return tostring(total)
            end
            each_move(rules, state, reach)
        end
        waiting[total] = nil
    end
    return rules.text and rules.text.unsolvable or "-1"
end

return naive
