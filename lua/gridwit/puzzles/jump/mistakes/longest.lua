-- Wrong solvers of the longest game.
local graphs = require("gridwit.puzzles.jump.graph")
local directions = require("gridwit.support.directions")
local divergence = require("gridwit.puzzles.jump.mistakes.divergence")
local search = require("gridwit.puzzles.jump.mistakes.search")
local tables = require("gridwit.support.tables")

local RECURSION_LIMIT = 1000 -- Python's.
local SAFE_DEPTH = 490 -- A move may take two calls, as with max over a generator.

---@param case gridwit.jump.Case
---@return integer
local function breadth_first_depth(case)
    local distances, cells = search.breadth_first(case.graph)
    return distances[cells[#cells]] + 1
end

---@param case gridwit.jump.Case
---@return gridwit.Divergence?
local function divergence_at_longer_way(case)
    local distances = search.breadth_first(case.graph)
    local about = "The program has already reached this cell in fewer moves, so it never takes this longer way."
    return divergence.along(case.graph, case.truth.solution, about, function(state)
        return state.cell ~= nil and distances[state.cell] < state.moves
    end)
end

---@param case gridwit.jump.Case
---@return gridwit.jump.Searched
local function search_for_short_cycles(case)
    return search.depth_first(case.graph, {
        misses = function(length)
            return length > 2
        end,
    })
end

---@param case gridwit.jump.Case
---@return gridwit.Divergence?
local function divergence_at_long_cycle(case)
    local about = "This move closes a cycle of more than two cells, which the program does not notice."
    return divergence.along(case.graph, search_for_short_cycles(case).missed, about)
end

---@param graph gridwit.jump.Graph
---@param from integer
---@param landing integer
---@return boolean
local function crosses_a_hole(graph, from, landing)
    local row, col = graph:place(from)
    for index, jump in ipairs(graph:jumps(from)) do
        local offset = directions.offset(graph.rules.directions[index])
        for distance = 1, jump.cell == landing and graph:value(from) - 1 or 0 do
            if graph:jump_to("", row + distance * offset[1], col + distance * offset[2]).lost == "hole" then
                return true
            end
        end
    end
    return false
end

---@param graph gridwit.jump.Graph
---@return integer? start of the first search, cell by cell, that meets a cycle
---@return string[]? moves
local function any_cycle(graph)
    local known = {}
    for cell = 1, graph.rows * graph.cols do
        local moves = not known[cell] and search.depth_first(graph, { start = cell, known = known }).stopped
        if moves then
            return cell, moves
        end
    end
end

---Under other rules no board is known that is deep in every order of the directions.
---@param rules gridwit.jump.Rules
---@return boolean
local function moves_as_standard(rules)
    local named = tables.filter(rules.directions, function(direction)
        return type(direction) == "string"
    end)
    return #named == 4
        and #rules.directions == 4
        and not (rules.wrap or rules.landings)
        and tables.same(rules.start, { 1, 1 })
end

---How deep a search goes depends on its order of directions. But it is no deeper than the longest game, or than there
---are cells to reach; and unless a cycle stops it first, it is at least as deep as the farthest cell.
---@param case gridwit.jump.Case
---@return string? # nothing where the order matters
local function recurse(case)
    local distances, cells = search.breadth_first(case.graph)
    if (case.truth.answer or #cells) <= SAFE_DEPTH then
        return search.truth(case)
    end
    return case.truth.answer and distances[cells[#cells]] + 1 >= RECURSION_LIMIT and "RE" or nil
end

---@type gridwit.jump.Wrong[]
return {
    {
        name = "revisit-is-cycle",
        about = "It takes any cell that it has seen before for a cycle. Only a cell on the current path closes one.",
        run = function(case)
            local searched = search.depth_first(case.graph, {})
            return searched.again and -1 or searched.length
        end,
        first_divergence = function(case)
            local about = "Two ways lead to this cell and neither is a cycle, but the program prints -1."
            return divergence.at_second_visit(case.graph, about)
        end,
    },
    {
        name = "breadth-first",
        about = "It searches breadth-first, which finds the fewest moves to each cell, not the most, and no cycles.",
        run = breadth_first_depth,
        first_divergence = divergence_at_longer_way,
    },
    {
        name = "breadth-first-depth",
        about = "It finds cycles, but then prints the breadth-first depth. The longest path may be longer.",
        run = function(case)
            return case.truth.answer and breadth_first_depth(case) or -1
        end,
        first_divergence = divergence_at_longer_way,
    },
    {
        name = "two-cell-cycles",
        about = "It finds a cycle only if the coin can jump straight back, and prints a number for a longer one.",
        run = function(case)
            return search_for_short_cycles(case).length
        end,
        first_divergence = divergence_at_long_cycle,
    },
    {
        name = "two-cell-cycles-crash",
        about = "It finds a cycle only if the coin can jump straight back, and recurses for ever round a longer one.",
        run = function(case)
            local searched = search_for_short_cycles(case)
            return searched.missed and "RE" or searched.length
        end,
        first_divergence = divergence_at_long_cycle,
    },
    divergence.NO_MEMO,
    {
        name = "last-move-uncounted",
        about = "It leaves out the move that ends the game. Landing in a hole or off the board counts too.",
        any_size = true,
        run = function(case)
            return (case.truth.answer or 0) - 1
        end,
        first_divergence = function(case)
            return divergence.along(case.graph, case.truth.solution, "This move counts, but the program leaves it out.")
        end,
    },
    {
        name = "holes-block",
        about = "It lets a hole stop a jump that passes over it. Only the cell landed on matters.",
        applies = function(rules)
            return not rules.landings
        end,
        run = function(case)
            return search.depth_first(case.graph, {
                blocks = function(from, jump)
                    return crosses_a_hole(case.graph, from, jump.cell)
                end,
            }).length
        end,
        first_divergence = function(case)
            local about = "The coin passes over a hole here, but the program ends the game."
            return divergence.along(case.graph, case.truth.solution, about, function(state)
                return state.cell ~= nil and crosses_a_hole(case.graph, state.previous.cell, state.cell)
            end)
        end,
    },
    {
        name = "unreachable-cycle",
        about = "It prints -1 for a cycle anywhere on the board. Only one that the coin can reach counts.",
        run = function(case)
            return any_cycle(case.graph) and -1 or search.truth(case)
        end,
        first_divergence = function(case)
            local start, moves = any_cycle(case.graph)
            local rules = start and tables.overlay(case.graph.rules, { start = { case.graph:place(start) } })
            local about = "The program counts this cycle, but the coin cannot get to it from its real start."
            local shown = rules and divergence.along(graphs.new(rules, case.board), moves, about)
            return shown and tables.overlay(shown, { step = 0 })
        end,
    },
    {
        name = "deep-recursion",
        about = "It recurses once for each move, past a limit such as Python's 1,000. Raise the limit, or use a stack.",
        applies = moves_as_standard,
        run = recurse,
        first_divergence = function(case)
            local about = "The program's recursion is now 1,000 calls deep."
            return divergence.along(case.graph, case.truth.solution, about, function(state)
                return state.moves == RECURSION_LIMIT - 1
            end)
        end,
    },
}
