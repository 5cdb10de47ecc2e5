-- Smaller boards for shrinking: square windows of a failing one, with the start and the goal seated inside.
-- Dropping rows and columns alone loses the ends, or walls them in.
local core = require("gridwit.core")
local geometry = require("gridwit.puzzles.robot.geometry")
local layout = require("gridwit.puzzles.robot.layout")

local STOPS = 4 -- A window is tried at this many steps along each side.

---@param cells integer[][]
---@param window integer[] `{ top, left, rows, cols }`
---@return integer[][] # counted from the window's corner, and pushed inside it
local function pushed_into(cells, window)
    local box, shift = geometry.bounds(cells), {}
    for axis = 1, 2 do
        local place = math.max(1, math.min(box[axis] - window[axis] + 1, window[axis + 2] - box[axis + 2] + 1))
        shift[axis] = place - box[axis]
    end
    return geometry.moved(cells, shift)
end

---@param model gridwit.robot.Model
---@param rows integer[][]
---@param ends gridwit.robot.Place[] the start and the goal
---@param window integer[]
---@return integer[][]?
local function cut(model, rows, ends, window)
    local board = core.grid.new(window[3], window[4])
    for row = 1, window[3] do
        for col = 1, window[4] do
            board:set(row, col, rows[window[1] + row - 1][window[2] + col - 1] == 1 and 1 or 0)
        end
    end
    local cells = { layout.fixed_ends(model, window[3], window[4]) }
    for which, mark in ipairs({ model.start_mark, model.goal_mark }) do
        local place = ends[which]
        if mark ~= 0 then
            cells[which] = pushed_into(geometry.moved(model.poses[place.pose].cells, { place.row, place.col }), window)
        end
    end
    return layout.seat_ends(model, board, cells[1], cells[2]) and board:totable() or nil
end

---@param rows integer
---@param cols integer
---@return integer[][] # the smallest first
local function windows_of(rows, cols)
    local windows, trim = {}, math.min(rows, cols) * 3 // 4
    while trim >= 1 do
        local stride = math.max(1, trim // STOPS)
        for top = 0, trim, stride do
            for left = 0, trim, stride do
                windows[#windows + 1] = { top + 1, left + 1, rows - trim, cols - trim }
            end
        end
        trim = trim * 2 // 3
    end
    return windows
end

---@param model gridwit.robot.Model
---@param rows integer[][] a board that the rules admit
---@return fun(): integer[][]?
return function(model, rows)
    local ends = { core.robot.ends(model.solver, (assert(core.grid.from(rows)))) }
    local windows, tried = windows_of(#rows, #rows[1]), 0
    return function()
        while tried < #windows do
            tried = tried + 1
            local candidate = cut(model, rows, ends, windows[tried])
            if candidate then
                return candidate
            end
        end
    end
end
