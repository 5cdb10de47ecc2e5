-- Wrong solvers of the shortest game.
local divergence = require("gridwit.puzzles.jump.mistakes.divergence")
local search = require("gridwit.puzzles.jump.mistakes.search")

---@param case gridwit.jump.Case
---@return string[]?
local function first_way_found(case)
    return search.depth_first(case.graph, {
        stops_at = case.graph.target,
        misses = function()
            return true
        end,
    }).stopped
end

---@param graph gridwit.jump.Graph
---@param from integer
---@param to { row: integer, col: integer }
---@return boolean
local function leads_on(graph, from, to)
    local row, col = graph:place(from)
    return to.row >= row and to.col >= col
end

---@type gridwit.jump.Wrong[]
return {
    {
        name = "cells-counted",
        about = "It counts the cells on the way, which is one more than the moves.",
        any_size = true,
        run = function(case)
            return case.truth.answer and case.truth.answer + 1 or -1
        end,
        first_divergence = function(case)
            return divergence.along(case.graph, {}, "No move has been made yet, but the program counts one.")
        end,
    },
    {
        name = "depth-first",
        about = "It searches depth-first and prints the first way that it finds. Search breadth-first.",
        run = function(case)
            local moves = first_way_found(case)
            return moves and #moves or -1
        end,
        first_divergence = function(case)
            local distances = search.breadth_first(case.graph)
            local about = "The program comes to this cell by a longer way than it needs."
            return divergence.along(case.graph, first_way_found(case), about, function(state)
                return distances[state.cell] < state.moves
            end)
        end,
    },
    {
        name = "only-right-and-down",
        about = "It never jumps up or left, but the shortest way may have to.",
        run = function(case)
            local graph = case.graph
            return search.breadth_first(graph, function(from, jump)
                return leads_on(graph, from, jump)
            end)[graph.target] or -1
        end,
        first_divergence = function(case)
            return divergence.along(
                case.graph,
                case.truth.solution,
                "The program never tries this move.",
                function(state)
                    return not leads_on(case.graph, state.previous.cell, state)
                end
            )
        end,
    },
}
