-- The steps that an `answer` function shows, as a game with one move. A long game's pictures would not fit in memory,
-- so a window of them is kept, and the function is run again for any other.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local picture = require("gridwit.puzzle.picture")
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")
local views = require("gridwit.puzzle.view")

---Makes a step of the replay, and does nothing when solving. The picture is a board, a list of rows, text, or a
---function that gives one of those. Further arguments fill in the caption, as for `string.format`.
---@alias gridwit.Show fun(picture: any, caption?: string, ...: any): gridwit.Step

---@class gridwit.Step
---@field view? gridwit.View
---@field caption? string
---@field others? { title: string, view: gridwit.View }[] Drawn beside it.
local Step = {}
Step.__index = Step

---@class gridwit.answer.Recording
---@field instance gridwit.Instance
---@field steps table<integer, gridwit.Step> Those in the window.
---@field last integer
---@field result? gridwit.Result
---@field refusal? string

local replay = {}

local WINDOW_CELLS, LEAST_STEP_CELLS = 1 << 24, 400
local MOVE = "next"
local check_place = schema.pair()

---@param shown any
---@return gridwit.View
local function view_of(shown)
    shown = type(shown) == "function" and shown() or shown
    local view = views.of(grid.kind(shown) == "board" and shown:copy() or tables.copy(shown))
    return view or errors.misuse("show takes %s, not %s", views.FORMS, errors.show(shown)) --[[@as gridwit.View]]
end

---Draws another picture beside the step's own, for what the board does not show.
---@param title string
---@param shown any as for `show`
---@return gridwit.Step self
function Step:beside(title, shown)
    if self.view then
        self.others = self.others or {}
        table.insert(self.others, { title = schema.string(title, "title"), view = view_of(shown) })
    end
    return self
end

---Draws something over one cell, or over each of a list of `{ row, col }`.
---@param text string
---@param row integer|integer[][]|integer[]
---@param col? integer
---@return gridwit.Step self
function Step:mark(text, row, col)
    if self.view then
        local cells = type(row) ~= "table" and { { row, col } } or type(row[1]) == "number" and { row } or row
        for _, cell in
            ipairs(cells --[=[@as integer[][]]=])
        do
            local place = check_place({ cell[1], cell[2] }, "a marked cell")
            views.mark(self.view, tostring(text), place[1], place[2])
        end
    end
    return self
end

local UNSEEN = setmetatable({}, Step)

---@type gridwit.Show
function replay.ignore()
    return UNSEEN
end

---@param shown any
---@param caption? string
---@param ... any
---@return gridwit.Step
local function new_step(shown, caption, ...)
    local view = view_of(shown)
    caption = schema.string(caption or "", "caption")
    return setmetatable({ view = view, caption = select("#", ...) > 0 and caption:format(...) or caption }, Step)
end

---The start is the instance. If that has no grid to show, it is the first step shown.
---@param model gridwit.Model
---@param run fun(instance: any, show: gridwit.Show): gridwit.Result?, string?
---@param recording gridwit.answer.Recording
---@param first integer of the window
local function record(model, run, recording, first)
    local steps, index, room = {}, views.principal_board(model.input, recording.instance) and 0 or -1, WINDOW_CELLS
    steps[0] = setmetatable({ view = views.of_instance(model.input, recording.instance), caption = "" }, Step)
    recording.result, recording.refusal = run(recording.instance, function(...)
        index = index + 1
        if index < first and index > 0 or index > first + 1 and room <= 0 then
            return UNSEEN
        end
        local step = new_step(...)
        steps[index], room = step, room - math.max(LEAST_STEP_CELLS, step.view.rows * step.view.cols)
        return step
    end)
    recording.steps, recording.last = steps, math.max(0, index)
end

---@param model gridwit.Model
---@param run fun(instance: any, show: gridwit.Show): gridwit.Result?, string?
---@return gridwit.Method # all but the solving
function replay.new(model, run)
    local state_type = { __name = "gridwit.state" }
    local play = { proof = "replay", title = function() end }

    function play.start(instance)
        local recording = { instance = model.input:copy(instance) }
        record(model, run, recording, 0)
        return setmetatable({ recording = recording, index = 0 }, state_type)
    end

    function play.is_state(value)
        return getmetatable(value) == state_type
    end

    function play.moves(state)
        return { state.index < state.recording.last and MOVE or nil }
    end

    function play.step(state, move)
        if move ~= play.moves(state)[1] then
            return nil, move == MOVE and "the last step has been made" or ("the only move is '%s'"):format(MOVE)
        end
        return setmetatable({ recording = state.recording, index = state.index + 1 }, state_type), {}
    end

    function play.referee()
        return function(frame)
            local recording = frame.state.recording
            if frame.state.index < recording.last then
                return { status = "incomplete" }
            end
            return tables.copy(recording.result), recording.refusal
        end
    end

    local function draw(frame)
        local recording, index = frame.state.recording, frame.state.index
        local earlier = math.max(0, index - 1)
        if not recording.steps[index] or not recording.steps[earlier] then
            record(model, run, recording, earlier)
        end
        local step, before = recording.steps[index], recording.steps[earlier]
        if not step or not before then
            errors.misuse("answer must show the same steps each time that it is given the same input")
        end
        local panels = { views.panel(model, step.view, before.view) }
        for at, other in ipairs(step.others or {}) do
            panels[at + 1] = tables.overlay(views.panel(model, other.view), { title = other.title })
        end
        return { { caption = step.caption, panels = panels } }
    end

    function state_type.__eq(first, second)
        return getmetatable(first) == getmetatable(second)
            and first.index == second.index
            and first.recording.instance == second.recording.instance
    end

    function state_type.__tostring(state)
        return picture.of_state(draw, state)
    end

    return { play = play, draw = draw }
end

return replay
