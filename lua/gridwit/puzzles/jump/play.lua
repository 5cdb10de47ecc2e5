-- Play by hand, and the referee.
local picture = require("gridwit.puzzle.picture")
local solvers = require("gridwit.puzzles.jump.solvers")
local tables = require("gridwit.support.tables")

local play = {}

---Never changed once made.
---@class gridwit.jump.State
---@field row integer Where the coin came down, which may be off the board.
---@field col integer
---@field moves integer Made so far.
---@field move? string The last one.
---@field lost? "hole"|"edge"
---@field graph gridwit.jump.Graph
---@field cell? integer Unless the coin is lost.
---@field previous? gridwit.jump.State

local state_type = { __name = "gridwit.puzzles.jump.state" }

function state_type.__eq(first, second)
    return getmetatable(second) == getmetatable(first)
        and first.row == second.row
        and first.col == second.col
        and first.graph:same_board(second.graph)
end

function state_type.__tostring(state)
    local alone = tables.overlay(state)
    alone.previous = state.lost == "edge" and play.start(state.graph) or nil
    return picture.of_state(require("gridwit.puzzles.jump.draw").frame, alone)
end

---@param graph gridwit.jump.Graph
---@param jump gridwit.jump.Jump
---@param previous? gridwit.jump.State
---@return gridwit.jump.State
local function state_after(graph, jump, previous)
    return setmetatable({
        row = jump.row,
        col = jump.col,
        cell = jump.cell,
        lost = jump.lost,
        moves = previous and previous.moves + 1 or 0,
        move = previous and jump.name,
        graph = graph,
        previous = previous,
    }, state_type)
end

---@param graph gridwit.jump.Graph
---@return gridwit.jump.State
function play.start(graph)
    return state_after(graph, graph:jump_to("start", graph:place(graph.start)))
end

---@param value any
---@return boolean
function play.is_state(value)
    return getmetatable(value) == state_type
end

---@param state gridwit.jump.State
---@return string[]
function play.moves(state)
    local names = {}
    for _, jump in ipairs(state.cell and state.graph:jumps(state.cell) or {}) do
        if jump.cell or not state.graph.target then
            names[#names + 1] = jump.name
        end
    end
    return names
end

---@param state gridwit.jump.State
---@return string
local function why_not(state)
    local names = play.moves(state)
    if state.lost or state.cell == state.graph.target then
        return "the game is over"
    elseif #names == 0 then
        return ("the coin cannot leave row %d, column %d"):format(state.row, state.col)
    end
    local shown = table.concat(names, ", ", 1, math.min(#names, 12)) .. (#names > 12 and ", ..." or "")
    return ("the moves from row %d, column %d are %s"):format(state.row, state.col, shown)
end

---@param state gridwit.jump.State
---@param move string
---@return gridwit.jump.State?
---@return gridwit.Event[]|string
function play.step(state, move)
    local graph = state.graph
    for _, jump in ipairs(state.cell and graph:jumps(state.cell) or {}) do
        if jump.name == move and jump.lost and graph.target then
            return nil, jump.lost == "hole" and "it lands in a hole" or "it leaves the board"
        elseif jump.name == move then
            local event = { kind = "jump", from = { state.row, state.col }, to = { jump.row, jump.col } }
            return state_after(graph, jump, state), { event, jump.lost and { kind = "fall", into = jump.lost } }
        end
    end
    return nil, why_not(state)
end

---@param state gridwit.jump.State
---@param options gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function play.hint(state, options)
    if state.lost == "edge" then
        return { status = "solved", answer = 0, solution = {}, stats = { states = 0 } }
    end
    local from_here = tables.overlay(state.graph.rules, { start = { state.row, state.col } })
    return solvers.solve_function(from_here)(state.graph:copy_board(), options)
end

---@param state gridwit.jump.State a first state
---@return gridwit.CoreSpace
function play.space(state)
    local board = state.graph:copy_board()
    return { solver = solvers.for_board(state.graph.rules, board), board = board }
end

---@return gridwit.Referee
function play.referee()
    local visited, endless = {}, false
    return function(frame)
        local state = frame.state --[[@as gridwit.jump.State]]
        local graph = state.graph
        if graph.target then
            local answer = graph.rules.goal == "count" and 1 or state.moves
            return state.cell == graph.target and { status = "solved", answer = answer } or { status = "incomplete" }
        elseif state.cell then
            endless = endless or visited[state.cell] ~= nil
            visited[state.cell] = true
        end
        if endless then
            return { status = "endless" }
        elseif state.lost or #graph:jumps(state.cell) == 0 then
            return { status = "solved", answer = state.moves }
        end
        return { status = "incomplete" }
    end
end

return play
