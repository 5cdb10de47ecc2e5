-- Turns the rule keys into the one table of poses and moves that C solves and plays by.
local directions = require("gridwit.support.directions")
local errors = require("gridwit.support.errors")
local geometry = require("gridwit.puzzles.robot.geometry")
local keys = require("gridwit.puzzles.robot.keys")
local robot = require("gridwit.core").robot
local tables = require("gridwit.support.tables")
local turning = require("gridwit.puzzles.robot.turning")

---Here a pose's cells, and the offsets of its moves, count from the top left corner of its bounding box.
---@class gridwit.robot.Pose
---@field name string
---@field cells integer[][]
---@field rows integer
---@field cols integer
---@field corner integer[] Where that corner is, from the origin that the rules count from.
---@field outline integer The first pose with the same cells.
---@field may_end boolean

---@class gridwit.robot.Move
---@field from integer
---@field to integer
---@field shift integer[]
---@field cost integer
---@field boxes integer[][] Each `{ top, left, rows, cols }` must be free, besides the cells landed on.
---@field turn? "cw"|"ccw"
---@field about? integer[] A turn's pivot.
---@field name? string Absent if it is named after its pivot's cell.
---@field code integer[] The name as a gw_move.

---@class gridwit.robot.Model
---@field poses gridwit.robot.Pose[] The first is the start's, unless that is marked.
---@field moves gridwit.robot.Move[] In order of `from`.
---@field names string[]
---@field start integer[]
---@field start_corner integer[]
---@field target? integer[]
---@field start_mark integer 0 for none.
---@field goal_mark integer
---@field solver gridwit.Solver
---@field standard boolean Whether these are the two-cell robot's moves, all at one cost.

local models = {}

local MAX_MOVES, MAX_COSTS = 65534, 128
local CODES = { cw = 6, ccw = 7, named = 9 } -- As in gw_move_kind.
local DIRECTION_PLACES = tables.positions(directions.NAMES)

---@param rules gridwit.robot.Rules
---@param name string
---@return boolean
local function is_changed(rules, name)
    return not tables.same(rules[name], tables.named(keys, name).default)
end

---@param rules gridwit.robot.Rules
local function refuse_clashes(rules)
    local marks = rules.marks or {}
    if rules.poses and (rules.pivots or is_changed(rules, "shape")) then
        errors.misuse(
            "%s has no meaning with poses, which list their own cells and turns",
            rules.pivots and "pivots" or "shape"
        )
    elseif marks.start and is_changed(rules, "start") then
        errors.misuse("start has no meaning with marks.start, which draws the start on the board")
    elseif marks.goal and rules.target then
        errors.misuse("target has no meaning with marks.goal, which draws the goal on the board")
    elseif marks.start and marks.start == marks.goal then
        errors.misuse("marks.start and marks.goal must differ")
    end
end

---@param written gridwit.robot.PoseRule[]
---@return gridwit.robot.Pose[] poses
---@return table<string|integer, integer> numbers by name
local function lay_poses(written)
    local poses, numbers, outlines = {}, {}, {}
    for number, pose in ipairs(written) do
        if numbers[pose.name] then
            errors.misuse("poses has two called %s", errors.show(pose.name))
        end
        local box = geometry.bounds(pose.cells)
        local cells, look = geometry.normal(pose.cells, box)
        numbers[pose.name], outlines[look] = number, outlines[look] or number
        poses[number] = {
            name = pose.name,
            cells = cells,
            rows = box[3],
            cols = box[4],
            corner = { box[1], box[2] },
            outline = outlines[look],
            may_end = true,
        }
    end
    return poses, numbers
end

---@param poses gridwit.robot.Pose[]
---@param numbers table<string|integer, integer>
---@param name string|integer
---@param key string where the name was found
---@return integer
local function find_pose(poses, numbers, name, key)
    local known = table.concat(tables.names(poses), ", ")
    return numbers[name] or errors.misuse("%s names no pose: %s; the poses are %s", key, errors.show(name), known)
end

---@param rule gridwit.robot.MoveRule
---@param from gridwit.robot.Pose
---@param to gridwit.robot.Pose
---@param shift integer[]
---@return integer[][]
local function boxes_of(rule, from, to, shift)
    if rule.free then
        return tables.map(geometry.normal(rule.free, from.corner), function(cell)
            return { cell[1], cell[2], 1, 1 }
        end)
    end
    return { rule.turn and geometry.span({ 0, 0, from.rows, from.cols }, { shift[1], shift[2], to.rows, to.cols }) }
end

---@param model gridwit.robot.Model
---@param move gridwit.robot.Move
---@return integer[]
local function code_of(model, move)
    if not move.name then
        return { CODES[move.turn], move.about[1], move.about[2] }
    elseif DIRECTION_PLACES[move.name] then
        return { DIRECTION_PLACES[move.name] - 1, 0, 0 }
    end
    model.names[#model.names + 1] = move.name
    return { CODES.named + #model.names - 1, 0, 0 }
end

---@param model gridwit.robot.Model
---@param costs { slide: integer?, turn: integer? }
---@param rule gridwit.robot.MoveRule
---@param from integer
---@param to integer
---@return gridwit.robot.Move
local function lay_move(model, costs, rule, from, to)
    local old, new, by = model.poses[from], model.poses[to], rule.by or { 0, 0 }
    if rule.about and not rule.turn then
        errors.misuse("a move of the pose %s in poses has about, but no turn", errors.show(old.name))
    elseif rule.name and rule.name:find("^c?cw:") then
        errors.misuse("a move in poses cannot be called %s: such names are kept for turns", errors.show(rule.name))
    end
    local shift = geometry.plus(directions.offset(by), geometry.minus(new.corner, old.corner))
    local move = {
        from = from,
        to = to,
        shift = shift,
        cost = rule.cost or costs[(rule.turn or to ~= from) and "turn" or "slide"] or 1,
        boxes = boxes_of(rule, old, new, shift),
        turn = rule.turn,
        about = rule.turn and geometry.minus(rule.about or { 0, 0 }, old.corner),
        name = rule.name or not rule.turn and directions.move_name(by) or nil,
    }
    move.code = code_of(model, move)
    return move
end

---@param slides (string|integer[])[]
---@return gridwit.robot.MoveRule[] # each once
local function slide_rules(slides)
    local list, seen = {}, {}
    for _, slide in ipairs(slides) do
        local name = directions.move_name(slide)
        list[#list + 1], seen[name] = not seen[name] and { by = slide } or nil, true
    end
    return list
end

---@param model gridwit.robot.Model
---@param rules gridwit.robot.Rules
---@param written gridwit.robot.PoseRule[]
---@param numbers table<string|integer, integer>
local function lay_moves(model, rules, written, numbers)
    for from, pose in ipairs(written) do
        local own, all, taken = pose.moves or {}, slide_rules(rules.slides), {}
        for _, rule in ipairs(tables.append(all, own)) do
            local to = rule.to and find_pose(model.poses, numbers, rule.to, "a move in poses") or from
            local move = lay_move(model, rules.costs, rule, from, to)
            local name = move.name or move.turn .. ":" .. geometry.key(rule.about or { 0, 0 })
            if taken[name] then
                local shown = errors.show(pose.name)
                errors.misuse("in poses and slides, %s has two moves called %s", shown, errors.show(name))
            elseif #model.moves == MAX_MOVES then
                errors.misuse("poses and slides make more than %d moves in all", MAX_MOVES)
            end
            taken[name], model.moves[#model.moves + 1] = true, move
        end
    end
end

---@param move gridwit.robot.Move
---@return boolean
function models.is_slide(move)
    return not move.turn and move.from == move.to
end

---The different costs of a model's moves, in rising order.
---@param model gridwit.robot.Model
---@return integer[]
function models.costs(model)
    return tables.keys(tables.positions(tables.map(model.moves, function(move)
        return move.cost
    end)))
end

---The least cost above 0, or 1 if there is none.
---@param model gridwit.robot.Model
---@return integer
function models.unit(model)
    local costs = models.costs(model)
    return costs[costs[1] == 0 and 2 or 1] or 1
end

---A fixed guess at the microseconds of one solve.
---@param model gridwit.robot.Model
---@param cells integer
---@return number
function models.effort(model, cells)
    return 1 + cells * (model.standard and 0.004 or 0.01 + 0.002 * #model.moves + 0.002 * #model.poses[1].cells)
end

---A model with some fields replaced, and a solver of its own.
---@param model gridwit.robot.Model
---@param changes? table
---@return gridwit.robot.Model
function models.changed(model, changes)
    local changed = tables.overlay(model, changes)
    changed.solver, changed.standard = robot.solver(changed)
    return changed
end

---@param rules gridwit.robot.Rules
---@return gridwit.robot.Model
function models.compile(rules)
    refuse_clashes(rules)
    local written, headings = rules.poses, {}
    if not written then
        written, headings = turning.poses(rules)
    end
    local poses, numbers = lay_poses(written)
    for degrees, name in pairs(headings) do
        numbers[degrees] = numbers[name]
    end
    for _, pose in ipairs(poses) do
        pose.may_end = not rules.goal_poses
    end
    for _, name in ipairs(rules.goal_poses or {}) do
        poses[find_pose(poses, numbers, name, "goal_poses")].may_end = true
    end
    local marks = rules.marks or {}
    local model = {
        poses = poses,
        moves = {},
        names = {},
        start = rules.start,
        start_corner = poses[1].corner,
        target = rules.target,
        start_mark = marks.start or 0,
        goal_mark = marks.goal or 0,
    }
    lay_moves(model, rules, written, numbers)
    if #models.costs(model) > MAX_COSTS then
        errors.misuse("the moves in poses have more than %d different costs", MAX_COSTS)
    end
    return models.changed(model)
end

return models
