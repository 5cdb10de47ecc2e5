-- Writes `shape` and `pivots` out as the table of poses and moves that they stand for.
local errors = require("gridwit.support.errors")
local geometry = require("gridwit.puzzles.robot.geometry")
local tables = require("gridwit.support.tables")

local turning = {}

---The shape after some quarter turns about its origin.
---@class gridwit.robot.Heading
---@field cells integer[][]
---@field pivots integer[][]
---@field corner integer[]
---@field same gridwit.robot.Heading The first heading with the same cells and pivots, wherever they lie.
---@field name string

---@param rules gridwit.robot.Rules
---@return integer[][]
local function pivot_cells(rules)
    local chosen = rules.pivots
        and tables.map(rules.pivots, function(index)
            return rules.shape[index]
                or errors.misuse("pivots names cell %d, but shape has only %d", index, #rules.shape)
        end)
    return (geometry.normal(chosen or rules.shape, { 0, 0 }))
end

---@param rules gridwit.robot.Rules
---@return gridwit.robot.Heading[] # all four, clockwise
local function headings_of(rules)
    local headings, by_look, cells, pivots = {}, {}, rules.shape, pivot_cells(rules)
    for quarter = 1, 4 do
        local corner = geometry.bounds(cells)
        local look = select(2, geometry.normal(cells, corner)) .. "/" .. select(2, geometry.normal(pivots, corner))
        local heading = { cells = cells, pivots = pivots, corner = corner, name = tostring((quarter - 1) * 90) }
        by_look[look] = by_look[look] or heading
        heading.same, headings[quarter] = by_look[look], heading
        cells, pivots = tables.map(cells, geometry.turned), tables.map(pivots, geometry.turned)
    end
    return headings
end

---@param headings gridwit.robot.Heading[]
---@param quarter integer
---@return gridwit.robot.MoveRule[]
local function turns_of(headings, quarter)
    local moves = {}
    for index, pivot in ipairs(headings[quarter].pivots) do
        for _, way in ipairs({ { "cw", 1 }, { "ccw", -1 } }) do
            local after = headings[(quarter - 1 + way[2]) % 4 + 1]
            -- The origin moves so that the pivot stays put, and again if an earlier heading stands in for this one.
            local by = geometry.minus(pivot, after.pivots[index])
            by = geometry.plus(by, geometry.minus(after.corner, after.same.corner))
            moves[#moves + 1] = { to = after.same.name, by = by, turn = way[1], about = pivot }
        end
    end
    return moves
end

---@param rules gridwit.robot.Rules
---@return gridwit.robot.PoseRule[] poses
---@return table<integer, string> names of the poses, by the degrees that the shape has turned clockwise
function turning.poses(rules)
    local headings, poses, names = headings_of(rules), {}, {}
    for quarter, heading in ipairs(headings) do
        names[(quarter - 1) * 90] = heading.same.name
        if heading.same == heading then
            poses[#poses + 1] = { name = heading.name, cells = heading.cells, moves = turns_of(headings, quarter) }
        end
    end
    return poses, names
end

return turning
