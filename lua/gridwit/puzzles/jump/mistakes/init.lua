-- The mistakes that people make, as solvers that can be run.
local graphs = require("gridwit.puzzles.jump.graph")
local tables = require("gridwit.support.tables")

local mistakes = {}

local MOST_CELLS = 10000 -- That a search in Lua gets through quickly.

---One board, as each wrong solver is handed it.
---@class gridwit.jump.Case
---@field board gridwit.Board
---@field graph gridwit.jump.Graph
---@field truth gridwit.Result With its solution.

---@class gridwit.jump.Wrong
---@field name string
---@field about string
---@field applies? fun(rules: gridwit.jump.Rules): boolean
---@field any_size? boolean True if `run` searches nothing.
---@field run fun(case: gridwit.jump.Case): integer|string|nil
---@field first_divergence fun(case: gridwit.jump.Case): gridwit.Divergence?

---@param rules gridwit.jump.Rules
---@param solve gridwit.jump.Solve
---@return gridwit.Mistake[]
function mistakes.list(rules, solve)
    local last ---@type gridwit.jump.Case?
    -- Every mistake is tried on one board in turn, so they share its jumps.
    local function case_of(board)
        if not last or last.board ~= board then
            local truth = assert(solve(board, { solution = true }))
            last = { board = board:copy(), graph = graphs.new(rules, board), truth = truth }
        end
        return last
    end
    local known = require("gridwit.puzzles.jump.mistakes." .. rules.goal) ---@type gridwit.jump.Wrong[]
    local meaningful = tables.filter(known, function(wrong)
        return not wrong.applies or wrong.applies(rules)
    end)
    return tables.map(meaningful, function(wrong)
        return {
            name = wrong.name,
            about = wrong.about,
            run = function(board)
                local rows, cols = board:size()
                local output = (wrong.any_size or rows * cols <= MOST_CELLS) and wrong.run(case_of(board))
                return output and tostring(output) or nil
            end,
            first_divergence = function(board)
                return wrong.first_divergence(case_of(board))
            end,
        }
    end)
end

return mistakes
