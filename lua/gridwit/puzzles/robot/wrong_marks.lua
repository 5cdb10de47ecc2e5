-- Wrong programs that know the moves, but mark the wrong things as visited.
--
-- What they print can depend on the order in which they try moves. So a program here stands for all the usual orders,
-- and predicts only what they agree on. Where order tells most, one is also listed in the commonest orders alone.
local divergence = require("gridwit.puzzles.robot.divergence")
local models = require("gridwit.puzzles.robot.model")
local robot = require("gridwit.core").robot
local tables = require("gridwit.support.tables")

---What a wrong search marks as visited. See csrc/families/robot/mistakes.h.
---@class gridwit.robot.Marking
---@field cells "first"|"last"|"all"
---@field turns "alike"|"exact"|"swung"
---@field by_pose? boolean
---@field late? boolean

local BY_PLACE = " Mark each place: its position together with its pose."

local POSE_CELLS = "It marks both of the robot's cells as visited, for each pose, and refuses %s."
    .. " But other places may have made those marks."
    .. BY_PLACE

local WRONG_MARKS = {
    {
        name = "visited-first-cell",
        about = "It marks only the robot's top or left cell as visited, without the pose." .. BY_PLACE,
        marking = { cells = "first", turns = "alike" },
    },
    {
        name = "visited-last-cell",
        about = "It marks only the robot's bottom or right cell as visited, without the pose." .. BY_PLACE,
        marking = { cells = "last", turns = "alike" },
    },
    {
        name = "visited-cells",
        about = "It marks cells as visited, and refuses a move onto cells that are all marked." .. BY_PLACE,
        marking = { cells = "all", turns = "alike" },
    },
    {
        name = "visited-pose-cells",
        about = POSE_CELLS:format("a move onto two marked cells"),
        rare = true,
        marking = { cells = "all", by_pose = true, turns = "alike" },
    },
    {
        name = "visited-pose-cells-slides",
        about = POSE_CELLS:format("a slide onto two marked cells"),
        rare = true,
        marking = { cells = "all", by_pose = true, turns = "exact" },
    },
    {
        name = "visited-pose-cells-swing",
        about = POSE_CELLS:format("a slide onto two marked cells, or a turn that swings onto one"),
        rare = true,
        marking = { cells = "all", by_pose = true, turns = "swung" },
    },
}

-- The orders in which programs list the directions: Up, Down, Left, Right. The commonest meets two orders of turns.
local SLIDE_ORDERS = { "udlr", "udlr", "rdlu", "rldu", "urdl", "lrud", "durl", "drul", "ludr" }

---The same rules with their moves in each usual order. Slides come before or after turns, and turns are listed pivot by
---pivot or side by side, forward or backward.
---@param model gridwit.robot.Model
---@return gridwit.robot.Model[]
local function reorderings(model)
    local all, places = {}, tables.positions(model.moves)
    for number = 0, 2 * #SLIDE_ORDERS - 1 do
        local letters, turns_first = SLIDE_ORDERS[number // 2 + 1], number % 2 == 1
        local by_side, sense = number // 2 % 2 == 1, number // 4 % 2 == 0 and 1 or -1
        local function rank(move)
            local slide = models.is_slide(move) and letters:find((move.name or "?"):sub(1, 1), 1, true)
            local far_side = by_side and move.shift[1] >= 0 and move.shift[2] >= 0
            local place = sense * (places[move] + (far_side and #model.moves or 0))
            return move.from * (1 << 40) + (slide or turns_first and 0 or 5) * (1 << 20) + place
        end
        all[#all + 1] = models.changed(model, { moves = tables.sort_by(tables.overlay(model.moves), rank) })
    end
    return all
end

---@param orders gridwit.robot.Model[]
---@param wrong { name: string, about: string, rare: boolean?, marking: gridwit.robot.Marking }
---@param suffix string
---@return gridwit.robot.WrongProgram
local function program_of(orders, wrong, suffix)
    return {
        name = wrong.name .. suffix,
        form_of = wrong.name,
        about = wrong.about,
        searches = #orders,
        gets_lost = not wrong.rare,
        search = function(board)
            local moves = robot.mistaken_moves(orders[1].solver, board, wrong.marking)
            for number = 2, #orders do
                if robot.mistaken_moves(orders[number].solver, board, wrong.marking) ~= moves then
                    return nil
                end
            end
            return moves and moves * orders[1].moves[1].cost or false
        end,
        first_divergence = function(board)
            return divergence.of_marking(orders[1], wrong.marking, board)
        end,
    }
end

---@param model gridwit.robot.Model
---@return gridwit.robot.WrongProgram[] # none unless all moves cost the same, as these searches are breadth first
return function(model)
    local programs, costs = {}, models.costs(model)
    local changes_pose = tables.find(model.moves, function(move)
        return move.from ~= move.to
    end) ~= nil
    if #costs ~= 1 or costs[1] == 0 or costs[1] > math.maxinteger >> 32 or not changes_pose then
        return programs
    end
    local orders = reorderings(model)
    for _, wrong in ipairs(WRONG_MARKS) do
        if model.standard and wrong.marking.cells == "all" then
            programs[#programs + 1] = program_of({ orders[1] }, wrong, "")
            if wrong.marking.turns == "alike" then
                programs[#programs + 1] = program_of({ orders[3] }, wrong, "-by-side")
            end
            programs[#programs + 1] = program_of(orders, wrong, "-any-order")
        elseif not wrong.rare then
            programs[#programs + 1] = program_of(orders, wrong, "")
        end
    end
    return programs
end
