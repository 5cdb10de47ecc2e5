-- Play, one move at a time. C says what is allowed; this names the moves and says what they did.
local drawing = require("gridwit.puzzles.robot.draw")
local geometry = require("gridwit.puzzles.robot.geometry")
local models = require("gridwit.puzzles.robot.model")
local picture = require("gridwit.puzzle.picture")
local robot = require("gridwit.core").robot
local tables = require("gridwit.support.tables")

---A pose, by its number, with the top left corner of its bounding box on a cell.
---@class gridwit.robot.Place
---@field pose integer
---@field row integer
---@field col integer

---@class gridwit.robot.State: gridwit.robot.Place
---@field cells integer[][] Each `{ row, col }` that the robot covers, listed when first asked for.
---@field cost integer|false What the moves so far add up to; false past 2^63 - 1.
---@field board gridwit.Board Shared by all the states of a game.
---@field goal gridwit.robot.Place

---@class gridwit.robot.Play
---@field start fun(board: gridwit.Board): gridwit.robot.State
---@field is_state fun(value: any): boolean
---@field moves fun(state: any): string[]? Nothing if it is no state.
---@field apply fun(state: any, name: any): gridwit.robot.State?
---@field step fun(state: gridwit.robot.State, name: string): gridwit.robot.State?, any
---@field at_goal fun(state: gridwit.robot.State): boolean
---@field referee fun(): gridwit.Referee
---@field draw fun(frame: gridwit.Frame): gridwit.Picture[]
---@field hint fun(state: gridwit.robot.State, options: table): gridwit.Result?, string?, gridwit.Detail?

local plays = {}

---Numbers as text, since spelling them afresh is most of the cost of a turn's name.
---@type table<integer, string>
local SPELLED = setmetatable({}, {
    __index = function(spelled, number)
        spelled[number] = tostring(number)
        return spelled[number]
    end,
})

---@param move gridwit.robot.Move
---@param state gridwit.robot.State
---@return string
local function name_of(move, state)
    local about = move.about --[[@as integer[] ]]
    return move.name or move.turn .. ":" .. SPELLED[state.row + about[1]] .. "," .. SPELLED[state.col + about[2]]
end

---@param move gridwit.robot.Move
---@param state gridwit.robot.State
---@return integer[][] # what it needs free besides the cells landed on, as boxes on the board
local function swept_by(move, state)
    local boxes = {}
    for index, box in ipairs(move.boxes) do
        boxes[index] = { state.row + box[1], state.col + box[2], box[3], box[4] }
    end
    return boxes
end

---Why a move that C has refused cannot be made.
---@param model gridwit.robot.Model
---@param move gridwit.robot.Move
---@param state gridwit.robot.State
---@return string
local function obstacle(model, move, state)
    local rows, cols = state.board:size()
    local corner, swept = geometry.plus({ state.row, state.col }, move.shift), swept_by(move, state)
    local needed = tables.map(geometry.moved(model.poses[move.to].cells, corner), function(cell)
        return { cell[1], cell[2], 1, 1 }
    end)
    for _, box in ipairs(tables.append(needed, swept)) do
        for row = math.max(box[1], 1), math.min(box[1] + box[3] - 1, rows) do
            for col = math.max(box[2], 1), math.min(box[2] + box[4] - 1, cols) do
                if state.board:get(row, col) == 1 then
                    return ("the wall at row %d, column %d is in the way"):format(row, col)
                end
            end
        end
    end
    return "it would leave the board"
end

---@param model gridwit.robot.Model
---@param move gridwit.robot.Move
---@param before gridwit.robot.State
---@param after gridwit.robot.State
---@return gridwit.Event
local function event_of(model, move, before, after)
    local corner = { before.row, before.col }
    return {
        kind = models.is_slide(move) and "slide" or move.turn and "turn" or "change",
        from = geometry.moved(model.poses[move.from].cells, corner),
        to = geometry.moved(model.poses[move.to].cells, { after.row, after.col }),
        pose = model.poses[move.to].name,
        cost = move.cost,
        way = move.turn,
        pivot = move.about and geometry.plus(corner, move.about),
        swept = swept_by(move, before),
    }
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@return string[]
local function legal_moves(model, state)
    local names = robot.allowed(model.solver, state.board, state) ---@type any[]
    for index = 1, #names do
        local move = model.moves[names[index]]
        names[index] = move.name or name_of(move, state)
    end
    return names
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param numbers integer[] of the moves from its pose
---@param name any
---@return gridwit.robot.State? after if it is allowed
---@return gridwit.robot.Move? move if one has that name
local function advance(model, state, numbers, name)
    local moves = model.moves
    for index = 1, #numbers do
        local move = moves[numbers[index]]
        if (move.name or name_of(move, state)) == name then
            if not robot.allows(model.solver, state.board, numbers[index], state.row, state.col) then
                return nil, move
            end
            local after = {
                board = state.board,
                goal = state.goal,
                pose = move.to,
                row = state.row + move.shift[1],
                col = state.col + move.shift[2],
                cost = state.cost and state.cost <= math.maxinteger - move.cost and state.cost + move.cost,
            }
            return setmetatable(after, getmetatable(state)), move
        end
    end
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param numbers integer[] of the moves from its pose
---@param name string
---@return gridwit.robot.State?
---@return gridwit.Event[]|string
local function step(model, state, numbers, name)
    local after, move = advance(model, state, numbers, name)
    if move then
        return after, after and { event_of(model, move, state, after) } or obstacle(model, move, state)
    end
    local legal = table.concat(legal_moves(model, state), " ")
    return nil, "there is no such move here; " .. (legal == "" and "none is legal" or "these are legal: " .. legal)
end

---@param first gridwit.robot.State
---@param second gridwit.robot.State
---@return boolean
local function is_same(first, second)
    return first.pose == second.pose
        and first.row == second.row
        and first.col == second.col
        and first.board == second.board
end

---@param model gridwit.robot.Model
---@return integer[][] # for each pose, the numbers of the moves from it
local function moves_by_pose(model)
    local numbers = {}
    for pose = 1, #model.poses do
        numbers[pose] = {}
    end
    for number, move in ipairs(model.moves) do
        table.insert(numbers[move.from], number)
    end
    return numbers
end

---@param model gridwit.robot.Model
---@return gridwit.robot.Play
function plays.new(model)
    local play, numbers = {}, moves_by_pose(model)
    local state_type = { __name = "gridwit.puzzles.robot.state", __eq = is_same }

    function state_type.__index(state, key)
        if key == "cells" then
            state.cells = geometry.moved(model.poses[state.pose].cells, { state.row, state.col })
            return state.cells
        end
    end

    function state_type.__tostring(state)
        return picture.of_state(play.draw, state)
    end

    function play.hint(state, options)
        local cell = (state.row - 1) * select(2, state.board:size()) + state.col - 1
        local first_state = cell * #model.poses + state.pose
        return model.solver:solve(state.board, tables.overlay(options, { first_state = first_state }))
    end

    function play.start(board)
        local start, goal = robot.ends(model.solver, board)
        return setmetatable(tables.overlay(start, { board = board:copy(), goal = goal, cost = 0 }), state_type)
    end

    function play.is_state(value)
        return getmetatable(value) == state_type
    end

    function play.moves(state)
        return getmetatable(state) == state_type and legal_moves(model, state) or nil
    end

    function play.apply(state, name)
        return getmetatable(state) == state_type and advance(model, state, numbers[state.pose], name) or nil
    end

    function play.step(state, name)
        return step(model, state, numbers[state.pose], name)
    end

    function play.at_goal(state)
        return robot.at_goal(model.solver, state.goal, state)
    end

    play.draw = drawing.drawer(model, play.at_goal)

    function play.referee()
        return function(frame)
            if not frame.state.cost then
                return nil, "the total cost passes the limit of 2^63 - 1"
            end
            return play.at_goal(frame.state) and { status = "solved", answer = frame.state.cost }
                or { status = "incomplete" }
        end
    end

    return play
end

return plays
