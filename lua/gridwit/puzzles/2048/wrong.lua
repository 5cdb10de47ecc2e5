-- Wrong programs, each as the rules that it really plays by.
local core = require("gridwit.core")
local draw = require("gridwit.puzzles.2048.draw")
local play = require("gridwit.puzzles.2048.play")
local tables = require("gridwit.support.tables")

local wrong = {}

---The work of these searches grows with their memory, so a limit on memory ends them at the same point on every
---machine. The limit on time is only a backstop.
local PATIENCE = { memory_limit = 8 << 20, time_limit = 1 }

---@class gridwit.merge.Program
---@field name string
---@field about string
---@field run fun(board: gridwit.Board, options?: gridwit.SolveOptions): string?
---@field first_divergence fun(board: gridwit.Board): gridwit.Divergence?
---@field is_slide? boolean

---Each is a change of the rules, or else the slide of that name in csrc/families/merge/mistakes.c.
local SLIDES = {
    {
        name = "merges-again",
        changes = { chain = true },
        about = "a tile just made merges again in the same move, with tiles on either side; it should merge once",
    },
    {
        name = "merges-again-behind",
        about = "a tile just made merges again with the next one to arrive; it should merge once in a move",
    },
    {
        name = "merges-again-ahead",
        about = "a tile just made slides on and merges again with the one ahead; it should merge once in a move",
    },
    {
        name = "merges-again-in-passes",
        about = "merging is repeated until nothing changes, so a tile just made merges again; it should merge once",
    },
    {
        name = "wrong-end",
        about = "a run of equal tiles merges from the wrong end; those nearest the wall should merge first",
    },
    {
        name = "wrong-end-right-and-down",
        about = "a run of equal tiles always merges from the top or left, the wrong end for right and down; "
            .. "those nearest the wall should merge first",
    },
    {
        name = "no-merge-across-gap",
        about = "tiles merge only if they already touch; they should also merge across a gap",
    },
}

---The judge's output, or nil if the solve was stopped.
---@param solver gridwit.Solver
---@param board gridwit.Board
---@param options? gridwit.SolveOptions
---@return string?
function wrong.output(solver, board, options)
    local result = solver:solve(board, options or PATIENCE)
    return result and result.status ~= "stopped" and tostring(result.answer or -1) or nil
end

---@param variant gridwit.merge.Variant
---@param changes table
---@return gridwit.Solver
local function changed(variant, changes)
    return play.solver(tables.overlay(variant.rules, changes), variant.oracle)
end

---@param solver gridwit.Solver
---@param board gridwit.Board
---@return string[]
local function best_moves(solver, board)
    local result = solver:solve(board, tables.overlay(PATIENCE, { solution = true }))
    return result and result.solution or {}
end

---The cells of `board` whose tiles differ from those of `other`.
---@param board gridwit.Board
---@param other gridwit.Board
---@return { row: integer, col: integer }[]
local function differences(board, other)
    local cells = {}
    for row, col, value in board:each() do
        cells[#cells + 1] = value ~= other:get(row, col) and { row = row, col = col } or nil
    end
    return cells
end

---@param variant gridwit.merge.Variant
---@param wrong_move fun(board: gridwit.Board, move: string): gridwit.Board?
---@param board gridwit.Board
---@param moves string[]
---@return gridwit.Divergence?
local function first_difference(variant, wrong_move, board, moves)
    for index, move in ipairs(moves) do
        local right, mistaken = play.after(variant, board, move), wrong_move(board, move)
        if right and mistaken and right ~= mistaken then
            local lead = index > 1 and ("After %s, moving"):format(table.concat(moves, " ", 1, index - 1)) or "Moving"
            local panels = {
                draw.panel(board, nil, nil, "before"),
                draw.panel(right, differences(right, mistaken), "fresh", "by the rules"),
                draw.panel(mistaken, differences(mistaken, right), "fresh", "with the mistake"),
            }
            return {
                step = index,
                about = ("%s %s gives a different board."):format(lead, move),
                pictures = { { caption = ("Moving %s: the tiles in brackets differ."):format(move), panels = panels } },
            }
        end
        board = right or board
    end
end

---@param variant gridwit.merge.Variant
---@param slide { name: string, about: string, changes?: table }
---@return gridwit.merge.Program
local function wrong_slide(variant, slide)
    local flawed = slide.changes and changed(variant, slide.changes)
        or core.merge.mistaken_solver(play.description(variant.rules, variant.oracle), slide.name)
    local function wrong_move(board, move)
        return ((slide.changes and core.merge.move or core.merge.mistaken_move)(flawed, board, move))
    end
    return {
        name = slide.name,
        about = slide.about,
        is_slide = true,
        run = function(board, options)
            return wrong.output(flawed, board, options)
        end,
        -- Where the answers differ, the better one's moves cannot lead to the same boards under the other's rules.
        first_divergence = function(board)
            local ours = first_difference(variant, wrong_move, board, best_moves(variant.solver, board))
            local theirs = first_difference(variant, wrong_move, board, best_moves(flawed, board))
            return ours and theirs and theirs.step < ours.step and theirs or ours or theirs
        end,
    }
end

---@param variant gridwit.merge.Variant
---@param surplus 1|-1
---@return gridwit.merge.Program
local function wrong_count(variant, surplus)
    local allowed = variant.rules.max_moves
    local flawed = changed(variant, { max_moves = allowed + surplus })
    local longer = surplus > 0 and flawed or variant.solver
    local verdict = surplus > 0 and "is past the limit" or "is never tried"
    return {
        name = surplus > 0 and "one-move-too-many" or "one-move-too-few",
        about = ("the search makes one move too %s: %d, where the limit is %d"):format(
            surplus > 0 and "many" or "few",
            allowed + surplus,
            allowed
        ),
        run = function(board)
            return wrong.output(flawed, board)
        end,
        first_divergence = function(board)
            local moves, events = best_moves(longer, board), nil
            if #moves == 0 or #moves < math.max(allowed, allowed + surplus) then
                return nil
            end
            for _, move in ipairs(moves) do
                board, events = assert(play.step(variant, board, move))
            end
            return {
                step = #moves,
                about = ("Move %d, the last of %s, %s."):format(#moves, table.concat(moves, " "), verdict),
                pictures = draw.frame(variant.rules, { state = board, move = moves[#moves], events = events }),
            }
        end,
    }
end

---Such a program skips moves that change nothing. Once a move has changed the board there is a gap, so some move
---always will: only a board that is frozen from the start never comes to full depth.
---@param variant gridwit.merge.Variant
---@return gridwit.merge.Program
local function full_depth_only(variant)
    return {
        name = "only-at-full-depth",
        about = "the answer is read only after the last move, so a frozen board gives 0; the start counts too",
        run = function(board)
            return #play.moves(variant, board) == 0 and "0" or wrong.output(variant.solver, board)
        end,
        first_divergence = function(board)
            return #play.moves(variant, board) == 0
                    and {
                        step = 0,
                        about = "No move changes this board, so the search never looks at its tiles.",
                        pictures = draw.frame(variant.rules, { state = board, events = {} }),
                    }
                or nil
        end,
    }
end

---Every wrong program that can be written for these rules, whether or not any board exposes it.
---@param variant gridwit.merge.Variant
---@return gridwit.merge.Program[]
function wrong.programs(variant)
    local rules, programs = variant.rules, {}
    local limited = rules.max_moves < math.maxinteger
    for _, slide in ipairs(rules.slide == "far" and not rules.chain and SLIDES or {}) do
        programs[#programs + 1] = wrong_slide(variant, slide)
    end
    if limited then
        programs[#programs + 1] = rules.max_moves > 0 and wrong_count(variant, -1) or nil
        programs[#programs + 1] = wrong_count(variant, 1)
    end
    local directions = tables.keys(tables.positions(rules.directions))
    if limited and rules.max_moves > 0 and rules.goal == "largest" and #directions == 4 then
        programs[#programs + 1] = full_depth_only(variant)
    end
    return programs
end

return wrong
