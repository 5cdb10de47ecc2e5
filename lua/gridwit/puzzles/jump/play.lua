-- Play by hand, and the referee.
local play = {}

---Never changed once made.
---@class gridwit.jump.State
---@field row integer Where the coin came down, which may be off the board.
---@field col integer
---@field moves integer Made so far.
---@field lost? "hole"|"edge"
---@field course gridwit.jump.Course
---@field cell? integer Unless the coin is lost.
---@field previous? gridwit.jump.State

local state_type = { __name = "gridwit.puzzles.jump.state" }

---@param course gridwit.jump.Course
---@param jump gridwit.jump.Jump
---@param previous? gridwit.jump.State
---@return gridwit.jump.State
local function state_after(course, jump, previous)
    return setmetatable({
        row = jump.row,
        col = jump.col,
        cell = jump.cell,
        lost = jump.lost,
        moves = previous and previous.moves + 1 or 0,
        course = course,
        previous = previous,
    }, state_type)
end

---@param course gridwit.jump.Course
---@return gridwit.jump.State
function play.start(course)
    return state_after(course, course:jump_to("start", course:place(course.start)))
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
    for _, jump in ipairs(state.cell and state.course:jumps(state.cell) or {}) do
        if jump.cell or not state.course.target then
            names[#names + 1] = jump.name
        end
    end
    return names
end

---@param state gridwit.jump.State
---@return string
local function why_not(state)
    local names = play.moves(state)
    if state.lost or state.cell == state.course.target then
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
    local course = state.course
    for _, jump in ipairs(state.cell and course:jumps(state.cell) or {}) do
        if jump.name == move and jump.lost and course.target then
            return nil, jump.lost == "hole" and "it lands in a hole" or "it leaves the board"
        elseif jump.name == move then
            local event = { kind = "jump", from = { state.row, state.col }, to = { jump.row, jump.col } }
            return state_after(course, jump, state), { event, jump.lost and { kind = "fall", into = jump.lost } }
        end
    end
    return nil, why_not(state)
end

---@return gridwit.Referee
function play.referee()
    local visited, endless = {}, false
    return function(frame)
        local state = frame.state --[[@as gridwit.jump.State]]
        local course = state.course
        if course.target then
            local answer = course.rules.goal == "count" and 1 or state.moves
            return state.cell == course.target and { status = "solved", answer = answer } or { status = "incomplete" }
        elseif state.cell then
            endless = endless or visited[state.cell] ~= nil
            visited[state.cell] = true
        end
        if endless then
            return { status = "endless" }
        elseif state.lost or #course:jumps(state.cell) == 0 then
            return { status = "solved", answer = state.moves }
        end
        return { status = "incomplete" }
    end
end

return play
