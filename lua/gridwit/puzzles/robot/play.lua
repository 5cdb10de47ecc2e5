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
---@field cells integer[][] Each `{ row, col }` that the robot covers.
---@field cost integer|false What the moves so far add up to; false past 2^63 - 1.
---@field board gridwit.Board Shared by all the states of a game.
---@field goal gridwit.robot.Place

---@class gridwit.robot.Play
---@field start fun(board: gridwit.Board): gridwit.robot.State
---@field is_state fun(value: any): boolean
---@field moves fun(state: gridwit.robot.State): string[]
---@field step fun(state: gridwit.robot.State, name: string): gridwit.robot.State?, any
---@field at_goal fun(state: gridwit.robot.State): boolean
---@field referee fun(): gridwit.Referee
---@field draw fun(frame: gridwit.Frame): gridwit.Picture[]
---@field hint fun(state: gridwit.robot.State, options: table): gridwit.Result?, string?, gridwit.Detail?

local plays = {}

---@param move gridwit.robot.Move
---@param state gridwit.robot.State
---@return string
local function name_of(move, state)
    return move.name or ("%s:%d,%d"):format(move.turn, state.row + move.about[1], state.col + move.about[2])
end

---What a move needs free, as boxes on the board: the cells landed on first.
---@param model gridwit.robot.Model
---@param move gridwit.robot.Move
---@param state gridwit.robot.State
---@return integer[][]
local function needs(model, move, state)
    local boxes = {}
    for _, cell in ipairs(geometry.moved(model.poses[move.to].cells, move.shift)) do
        boxes[#boxes + 1] = { state.row + cell[1], state.col + cell[2], 1, 1 }
    end
    for _, box in ipairs(move.boxes) do
        boxes[#boxes + 1] = { state.row + box[1], state.col + box[2], box[3], box[4] }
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
    for _, box in ipairs(needs(model, move, state)) do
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
        to = geometry.moved(after.cells, { 0, 0 }),
        pose = model.poses[move.to].name,
        cost = move.cost,
        way = move.turn,
        pivot = move.about and geometry.plus(corner, move.about),
        swept = table.move(needs(model, move, before), #after.cells + 1, #after.cells + #move.boxes, 1, {}),
    }
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param numbers integer[] of the moves from its pose
---@return string[]
local function legal_moves(model, state, numbers)
    local names = {}
    for _, number in ipairs(numbers) do
        if robot.allows(model.solver, state.board, number, state) then
            names[#names + 1] = name_of(model.moves[number], state)
        end
    end
    return names
end

---@param model gridwit.robot.Model
---@param place gridwit.robot.Place
---@param cost integer|false
---@param shared { board: gridwit.Board, goal: gridwit.robot.Place }
---@param state_type table
---@return gridwit.robot.State
local function state_at(model, place, cost, shared, state_type)
    local state = { board = shared.board, goal = shared.goal, pose = place.pose, row = place.row, col = place.col }
    state.cost, state.cells = cost, geometry.moved(model.poses[place.pose].cells, { place.row, place.col })
    return setmetatable(state, state_type)
end

---@param model gridwit.robot.Model
---@param state gridwit.robot.State
---@param numbers integer[] of the moves from its pose
---@param name string
---@return gridwit.robot.State?
---@return gridwit.Event[]|string
local function step(model, state, numbers, name)
    for _, number in ipairs(numbers) do
        local move = model.moves[number]
        if name_of(move, state) == name then
            if not robot.allows(model.solver, state.board, number, state) then
                return nil, obstacle(model, move, state)
            end
            local cost = state.cost and state.cost <= math.maxinteger - move.cost and state.cost + move.cost
            local place = { pose = move.to, row = state.row + move.shift[1], col = state.col + move.shift[2] }
            local after = state_at(model, place, cost, state, getmetatable(state))
            return after, { event_of(model, move, state, after) }
        end
    end
    local legal = table.concat(legal_moves(model, state, numbers), " ")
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
        return state_at(model, start, 0, { board = board:copy(), goal = goal }, state_type)
    end

    function play.is_state(value)
        return getmetatable(value) == state_type
    end

    function play.moves(state)
        return legal_moves(model, state, numbers[state.pose])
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
