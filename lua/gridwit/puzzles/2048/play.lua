-- The C solver for a set of rules, and play by hand on it.
local core = require("gridwit.core")
local tables = require("gridwit.support.tables")

local play = {}

---@param rules gridwit.merge.Rules
---@param oracle? gridwit.merge.Oracle
---@return gridwit.core.MergeDescription
function play.description(rules, oracle)
    return tables.overlay(tables.positions(rules.directions), {
        max_moves = math.tointeger(rules.max_moves) or math.maxinteger,
        target = rules.target,
        group = rules.group,
        slide = rules.chain and "chain" or rules.slide,
        goal = rules.goal,
        oracle = oracle,
    })
end

---@param rules gridwit.merge.Rules
---@param oracle? gridwit.merge.Oracle
---@return gridwit.Solver
function play.solver(rules, oracle)
    return core.merge.solver(play.description(rules, oracle))
end

---The largest tile, or 0, and the first cell that holds it.
---@param board gridwit.Board
---@return integer tile
---@return integer[] cell
function play.largest(board)
    local largest, row, col = board:max()
    return math.max(0, largest), largest > 0 and { row, col } or { 1, 1 }
end

---The board after a move in any direction; nil if a tile would overflow.
---@param variant gridwit.merge.Variant
---@param board gridwit.Board
---@param direction string
---@return gridwit.Board?
function play.after(variant, board, direction)
    return (core.merge.move(variant.solver, board, direction))
end

---@param board gridwit.Board
---@return gridwit.Board
function play.start(board)
    local state = board:copy()
    core.merge.moves_made(state, 0)
    return state
end

---The best use of the moves that are left.
---@param variant gridwit.merge.Variant
---@param board gridwit.Board
---@param options gridwit.SolveOptions
---@return gridwit.Result? result
---@return string? message
---@return gridwit.Detail? detail
function play.hint(variant, board, options)
    local left = math.max(0, variant.rules.max_moves - core.merge.moves_made(board))
    return play.solver(tables.overlay(variant.rules, { max_moves = left }), variant.oracle):solve(board, options)
end

---The moves that change the board.
---@param variant gridwit.merge.Variant
---@param board gridwit.Board
---@return string[]
function play.moves(variant, board)
    return assert(variant.direct.moves(board))
end

---One event for each tile that is new or in a new place.
---@param before gridwit.Board
---@param after gridwit.Board
---@param direction string
---@param landings table<integer, integer>
---@param points table<integer, number>
---@return gridwit.Event[]
local function events_of(before, after, direction, landings, points)
    local rows, cols = before:size()
    local function tile_at(board, cell)
        local row, col = (cell - 1) // cols + 1, (cell - 1) % cols + 1
        return { row = row, col = col, value = board:get(row, col) }
    end
    local events, by_landing = {}, {}
    local reversed = direction == "down" or direction == "right"
    for index = 1, rows * cols do
        local cell = reversed and rows * cols + 1 - index or index
        local landing = landings[cell]
        if landing and (landing ~= cell or points[landing]) then
            if not by_landing[landing] then
                local event = tile_at(after, landing)
                event.kind, event.points, event.from = points[landing] and "merge" or "slide", points[landing], {}
                by_landing[landing], events[#events + 1] = event, event
            end
            table.insert(by_landing[landing].from, tile_at(before, cell))
        end
    end
    return events
end

---A move that changes nothing is allowed, and wasted.
---@param variant gridwit.merge.Variant
---@param board gridwit.Board
---@param move string
---@return gridwit.Board? after
---@return gridwit.Event[]|string events or why the move cannot be made
function play.step(variant, board, move)
    local allowed = variant.rules.directions
    if not tables.positions(allowed)[move] then
        return nil, #allowed > 0 and "the moves are " .. table.concat(allowed, ", ") or "the rules allow no moves"
    end
    local after, landings, points = core.merge.move(variant.solver, board, move, true)
    if not after then
        return nil, landings
    end
    return after, events_of(board, after, move, landings, points)
end

---@param score integer
---@param events gridwit.Event[]
---@return integer? score nil if it no longer fits
local function add_points(score, events)
    for _, event in ipairs(events) do
        local points = event.points or 0
        if points > math.maxinteger - score then
            return nil
        end
        score = score + points
    end
    return score
end

---@param rules gridwit.merge.Rules
---@return gridwit.Referee
function play.referee(rules)
    local moves, answer = -1, nil
    return function(frame)
        moves = moves + 1
        if moves > rules.max_moves then
            return nil, ("the limit on moves is %d"):format(rules.max_moves)
        elseif rules.goal == "largest" then
            answer = math.max(answer or 0, (play.largest(frame.state)))
        elseif rules.goal == "reach" then
            answer = answer or play.largest(frame.state) >= rules.target and moves or nil
        else
            answer = add_points(answer or 0, frame.events)
            if not answer then
                return nil, "the score is past the limit of 2^63 - 1"
            end
        end
        return { status = answer and "solved" or "incomplete", answer = answer }
    end
end

return play
