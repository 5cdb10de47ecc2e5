-- Wrong solvers of the count.
local divergence = require("gridwit.puzzles.jump.mistakes.divergence")
local search = require("gridwit.puzzles.jump.mistakes.search")
local tables = require("gridwit.support.tables")

---The count as 64-bit arithmetic leaves it, which wraps round as Lua's does.
---@param case gridwit.jump.Case
---@return integer
local function wrapped_count(case)
    local count = 0
    for digit in (case.truth.digits or ""):gmatch(".") do
        count = 10 * count + tonumber(digit)
    end
    return case.truth.answer or count
end

---@param rules gridwit.jump.Rules
---@return boolean # whether one pass, row by row, meets each cell after all that lead to it
local function is_right_and_down(rules)
    local is_pair = tables.same(rules.directions, { "right", "down" })
        or tables.same(rules.directions, { "down", "right" })
    return is_pair and not rules.wrap and not rules.landings
end

---@type gridwit.jump.Wrong[]
return {
    {
        name = "32-bit-count",
        about = "It counts in 32 bits, which overflow. Use 64.",
        any_size = true,
        run = function(case)
            return case.truth.status == "endless" and -1 or (wrapped_count(case) + (1 << 31)) % (1 << 32) - (1 << 31)
        end,
        first_divergence = function(case)
            return divergence.along(
                case.graph,
                {},
                ("There are %s ways: more than 2^31 - 1."):format(search.truth(case))
            )
        end,
    },
    {
        name = "target-jumps",
        about = "It lets the 0 on the target jump to itself, once each way, which quadruples the count. Skip a 0.",
        applies = is_right_and_down,
        any_size = true,
        run = function(case)
            return 4 * wrapped_count(case)
        end,
        first_divergence = function(case)
            local moves = search.depth_first(case.graph, { stops_at = case.graph.target }).stopped
            return divergence.along(case.graph, moves, "The game ends here, but the program jumps on by 0 cells.")
        end,
    },
    tables.overlay(divergence.NO_MEMO, { applies = is_right_and_down }),
}
