-- Pictures of the board: [3] is the coin, (3) the cell that it just left, 3> one that it left earlier to the
-- right, 3:7 one that it left on jump 7 if no arrow fits, <0> the target, and 3* a cell of the cycle that it closed,
-- beside which the way in is only dotted.
local graphs = require("gridwit.puzzles.jump.graph")
local solvers = require("gridwit.puzzles.jump.solvers")
local tables = require("gridwit.support.tables")

local draw = {}

local MOST_CELLS_WITH_WAYS = 400
local ARROWS = { up = "^", down = "v", left = "<", right = ">" }
local FORMS =
    { actor = "[%s]", gone = "(%s)", goal = "<%s>", fresh = " %s*", trail = " %s.", tile = " %s ", hole = " %s " }

---@type table<gridwit.Role, table<integer, string>>
local TEXTS = {}
for role, form in pairs(FORMS) do
    TEXTS[role] = { [graphs.HOLE] = form:format("H") }
    for digit = 0, 9 do
        TEXTS[role][digit] = form:format(digit)
    end
end

---@class gridwit.jump.Trail
---@field state gridwit.jump.State
---@field arrivals table<integer, integer> The move on which the coin first came to each cell.
---@field texts table<integer, string> What is drawn on each cell that it has left.

---The trail of the state last drawn on each graph. A replay draws its states in order, so each only adds a cell; and
---adding leaves the pictures of earlier states as they were.
---@type table<gridwit.jump.Graph, gridwit.jump.Trail>
local trails = setmetatable({}, { __mode = "k" })

---@param state gridwit.jump.State
---@return gridwit.jump.Trail # which may also hold later moves
local function trail_of(state)
    local last, added = trails[state.graph], {}
    local earlier = state ---@type gridwit.jump.State?
    while earlier and not (last and earlier == last.state) do
        added[#added + 1] = earlier
        earlier = earlier.previous
    end
    local trail = earlier and last or { arrivals = {}, texts = {} }
    for index = #added, 1, -1 do
        local step, from = added[index], added[index].previous
        if step.cell then
            trail.arrivals[step.cell] = trail.arrivals[step.cell] or step.moves
        end
        if from and not trail.texts[from.cell] then
            trail.texts[from.cell] = (" %d%s"):format(
                state.graph:value(from.cell),
                ARROWS[step.move] or (":" .. step.moves)
            )
        end
    end
    trail.state, trails[state.graph] = state, trail
    return trail
end

---@param graph gridwit.jump.Graph
---@param trail_texts table<integer, string>
---@param role_of fun(cell: integer): gridwit.Role? for the cells that stand out
---@param focus integer[]
---@return gridwit.Panel
local function board_panel(graph, trail_texts, role_of, focus)
    return {
        rows = graph.rows,
        cols = graph.cols,
        focus = focus,
        cell = function(row, col)
            local cell, value = graph:cell(row, col), graph:get(row, col)
            local role = role_of(cell) or cell == graph.target and "goal" or value == graphs.HOLE and "hole" or "tile"
            return role == "trail" and trail_texts[cell] or TEXTS[role][value], role
        end,
    }
end

---@param graph gridwit.jump.Graph
---@return gridwit.Panel
local function ways_panel(graph)
    local board, known = graph:copy_board(), {}
    return {
        title = "Ways from each cell",
        rows = graph.rows,
        cols = graph.cols,
        cell = function(row, col)
            local cell = graph:cell(row, col)
            known[cell] = known[cell]
                or solvers.solve_function(tables.overlay(graph.rules, { start = { row, col } }))(board)
            local result = known[cell]
            if result.answer == 0 then
                return ".", "empty"
            end
            local role = cell == graph.start and "actor" or cell == graph.target and "goal" or "trail"
            return result.status == "endless" and "inf" or result.digits or tostring(result.answer), role
        end,
    }
end

---@param state gridwit.jump.State
---@return string
local function start_caption(state)
    local graph = state.graph
    local where = state.lost and "in the hole at" or "on"
    local text = ("The coin [ ] starts %s row %d, column %d."):format(where, state.row, state.col)
    return graph.target and text .. (" The target < > is row %d, column %d."):format(graph:place(graph.target)) or text
end

---@param state gridwit.jump.State
---@param move? string
---@param cycle_start? integer
---@return string
local function move_caption(state, move, cycle_start)
    local graph, from = state.graph, assert(state.previous)
    local jump = graph.rules.landings and "The coin jumps"
        or ("The coin jumps %d%s"):format(graph:value(from.cell), move and " " .. move:gsub("^by:", "times ") or "")
    if state.lost == "edge" then
        return jump .. ", off the board. The game is over."
    elseif state.lost then
        return ("%s, into the hole at row %d, column %d. The game is over."):format(jump, state.row, state.col)
    end
    local text = ("%s, to row %d, column %d"):format(jump, state.row, state.col)
    if cycle_start then
        local length = state.moves - cycle_start
        return ("%s, where it was %d move%s ago. It can go round this cycle * for ever."):format(
            text,
            length,
            length == 1 and "" or "s"
        )
    end
    local is_stuck = not graph.target and #graph:jumps(state.cell) == 0
    return text .. (state.cell == graph.target and ": the target." or is_stuck and ", and can go no further." or ".")
end

---@param frame gridwit.Frame
---@return gridwit.Picture[]
function draw.frame(frame)
    local state = frame.state --[[@as gridwit.jump.State]]
    local graph, trail, from = state.graph, trail_of(state), state.previous
    local shown = state.lost == "edge" and assert(from) or state
    local coin = state.lost ~= "edge" and graph:cell(state.row, state.col)
    local first = state.cell and trail.arrivals[state.cell]
    local cycle_start = not graph.target and first and first < state.moves and first or nil
    local panel = board_panel(graph, cycle_start and {} or trail.texts, function(cell)
        local arrival = trail.arrivals[cell]
        if cell == coin then
            return "actor"
        elseif not arrival or arrival > state.moves then
            return nil
        elseif cycle_start and arrival >= cycle_start then
            return "fresh"
        end
        return from and cell == from.cell and "gone" or "trail"
    end, { shown.row, shown.col })
    local panels = { panel }
    panel.arrow = from and coin and { from.row, from.col, state.row, state.col } or nil
    if graph.rules.goal == "count" and not from and graph.rows * graph.cols <= MOST_CELLS_WITH_WAYS then
        panel.title, panels[2] = "Board", ways_panel(graph)
    end
    return {
        { caption = from and move_caption(state, frame.move, cycle_start) or start_caption(state), panels = panels },
    }
end

return draw
