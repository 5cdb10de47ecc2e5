-- Edge cases: small drawn boards, then the extremes at the judge's least and greatest sizes.
local core = require("gridwit.core")
local layout = require("gridwit.puzzles.robot.layout")
local sketches = require("gridwit.puzzles.robot.sketches")

local LARGEST = 200 -- The side of the largest case, whatever the limits allow.

---@param rows integer
---@param cols integer
---@param style gridwit.Style
---@return gridwit.Request
local function request_for(rows, cols, style)
    local function forever()
        return math.huge
    end
    return { rows = rows, cols = cols, style = style, styled = false, charge = function() end, seconds_left = forever }
end

---@param model gridwit.robot.Model
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Board[] # with no walls; the longest ways, across and down; and all walls but one narrow way
local function extremes(model, random, request)
    local reach, boards = layout.reach(model), {}
    local across = request_for(request.cols, request.rows, request.style)
    for _, walls in ipairs({
        core.grid.new(request.rows, request.cols),
        layout.serpentine(request, model.poses[1].rows, reach),
        layout.serpentine(across, reach, reach):transposed(),
        layout.scatter(random, request, 100),
    }) do
        boards[#boards + 1] = layout.solvable(model, random, request, walls, 2)
    end
    boards[#boards + 1] = layout.place_ends(model, random, request, layout.scatter(random, request, 100))
    return boards
end

---@param model gridwit.robot.Model
---@param styles gridwit.Style[]
---@param limits gridwit.Limits
---@return integer[][][]
return function(model, styles, limits)
    local cases, random = {}, core.random.new(1)
    local both_marked = model.start_mark ~= 0 and model.goal_mark ~= 0
    for _, group in
        ipairs(both_marked and { sketches.MARKED } or { sketches.PLAIN, sketches.SMALL_TRAPS, sketches.TRAPS })
    do
        for _, sketch in ipairs(group) do
            cases[#cases + 1] = layout.sketched(model, sketch):totable()
        end
    end
    for bound = 1, 2 do
        local rows, cols = math.min(limits.rows[bound], LARGEST), math.min(limits.cols[bound], LARGEST)
        local boards = extremes(model, random, request_for(rows, cols, styles[1]))
        for _, style in ipairs(bound == 2 and styles or {}) do
            boards[#boards + 1] = style.make(random, request_for(rows, cols, style))
        end
        for _, board in ipairs(boards) do
            cases[#cases + 1] = board:totable()
        end
    end
    return cases
end
