-- The common mistakes, each as the rules with some steps gone wrong, or another gravity.
local best = require("gridwit.puzzles.domino.best")
local divergence = require("gridwit.puzzles.domino.divergence")
local domino = require("gridwit.core").domino
local play = require("gridwit.puzzles.domino.play")
local strategies = require("gridwit.puzzles.domino.strategies")
local tables = require("gridwit.support.tables")

local MOST_WORK = 8e6 -- Blocks times the cells of a well.

local PIECES_FALL = { cascade = true, sticky = true, loose = true }

---`changes` are laid over the rules. `under` holds the gravities that it is a mistake under, if not all.
---The best play keeps clear of those that are `avoided`.
---@type { name: string, about: string, changes: table, under: table<string, true>?, avoided: true? }[]
local MISTAKES = {
    {
        name = "buffer-first",
        about = "The buffer is handled before full lines. Full lines go first, and that often empties the buffer.",
        changes = { buffer_first = true },
        avoided = true,
    },
    {
        name = "second-line-skipped",
        about = "After a line vanishes the scan goes on to the next one, and misses a full line that has just moved "
            .. "into its place. All full lines vanish at once.",
        changes = { line_by_line = true, no_return = true },
    },
    {
        name = "one-line-a-block",
        about = "The scan stops at the first full line, so the second of two stays. All full lines vanish at once.",
        changes = { line_by_line = true, one_round = true },
    },
    {
        name = "buffer-not-shifted",
        about = "After a clear, tiles in the buffer stay where they are. They move on with the rest.",
        changes = { buffer_stays = true },
        avoided = true,
    },
    {
        name = "buffer-wiped",
        about = "When the farthest lines go, the buffer is wiped. Its tiles move on into the well.",
        changes = { buffer_lost = true },
        avoided = true,
    },
    {
        name = "buffer-never-moves",
        about = "The buffer's lines are left out of every shift, and then wiped. They move on with the rest.",
        changes = { buffer_stays = true, buffer_lost = true },
        avoided = true,
    },
    {
        name = "covered-hole",
        about = "A block takes the farthest free place, even under other tiles. It stops at the first tile it meets.",
        changes = { tunnels = true },
    },
    {
        name = "splits-on-landing",
        about = "Each tile of a flat block drops into the well by itself. The block stops as soon as one tile does.",
        changes = { splits = true },
    },
    {
        name = "splits-on-falling",
        about = "After a clear every tile falls alone, so a flat domino splits. It falls as one piece.",
        changes = { gravity = "loose" },
        under = { cascade = true, sticky = true },
    },
    {
        name = "no-chain",
        about = "Lines are checked only once for each block. Falling pieces can fill more lines, which vanish too.",
        changes = { one_round = true },
        under = PIECES_FALL,
    },
    {
        name = "one-line-at-a-time",
        about = "Gravity acts after each line, from the floor up, and can break up the next full line. "
            .. "All full lines vanish before anything falls.",
        changes = { line_by_line = true },
        avoided = true,
        under = { cascade = true },
    },
    {
        name = "shift-gravity",
        about = "Whole lines move on after a clear, as in domino-shift. Here pieces fall as far as they can.",
        changes = { gravity = "shift" },
        under = PIECES_FALL,
    },
    {
        name = "cascade-gravity",
        about = "Pieces fall into holes after a clear, as in domino. Here whole lines move on, holes and all.",
        changes = { gravity = "cascade" },
        under = { shift = true },
    },
}

---@param setup gridwit.domino.Setup
---@param mistake { name: string, about: string, changes: table }
---@return gridwit.Mistake
local function runnable(setup, mistake)
    local rules = tables.overlay(tables.overlay(setup.rules, mistake.changes), { best = setup.free_hand })
    local solver = domino.mistaken_solver(rules)
    local mistaken = tables.overlay(setup, { rules = rules, solver = solver, drop = domino.mistaken_drop })
    return {
        name = mistake.name,
        about = mistake.about,
        run = function(blocks)
            local quick = #blocks * rules.width * (rules.depth + rules.buffer) <= MOST_WORK
            local result = quick and solver:solve(blocks, setup.free_hand and best.BRIEFLY or nil)
            return result and result.answer and (setup.free_hand and tostring(result.answer) or play.output(result))
                or nil
        end,
        first_divergence = function(blocks)
            return divergence.of_rules(setup, mistaken, blocks)
        end,
    }
end

---@param setup gridwit.domino.Setup
---@return gridwit.Mistake[]
return function(setup)
    local list = setup.free_hand and strategies(setup) or {}
    for _, mistake in ipairs(MISTAKES) do
        local possible = not mistake.under or mistake.under[setup.rules.gravity]
        list[#list + 1] = possible and not (setup.free_hand and mistake.avoided) and runnable(setup, mistake) or nil
    end
    return list
end
