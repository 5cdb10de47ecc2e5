-- The common mistakes that matter under one set of rules: those for which a hunt finds a board that exposes them.
local core = require("gridwit.core")
local sketches = require("gridwit.puzzles.2048.sketches")
local styles = require("gridwit.puzzles.2048.styles")
local tables = require("gridwit.support.tables")
local wrong = require("gridwit.puzzles.2048.wrong")

local mistakes = {}

local ROUNDS = {
    { side = 2, boards = 20 },
    { side = 3, boards = 600 },
    { side = 4, boards = 400 },
    { side = 5, boards = 200 },
    { side = 6, boards = 100 },
    { side = 8, boards = 40 },
}
local HASTE = { memory_limit = 1 << 19 } -- For wrong slides, which have no fast search.
local MAX_STOPS = 8 -- Boards too costly to solve, after which larger ones are not worth trying.

---@param variant gridwit.merge.Variant
---@param random gridwit.Random
---@param size { rows: integer, cols: integer }
---@param attempt integer
---@return gridwit.Board
local function random_board(variant, random, size, attempt)
    if attempt == 1 or attempt % 4 == 0 then
        return (core.grid.from((attempt == 1 and styles.frozen or styles.stairs)(variant, random, size)))
    end
    local ladder, kinds = styles.ladder(variant), random:integer(2, 6)
    local tiles = styles.rungs(ladder, variant.rules.goal == "reach" and #ladder or kinds, kinds)
    return (assert(styles.scatter(random, size, random:integer(4, 10) / 10, tiles)))
end

---At each size the sketches are tried first, and then random boards.
---@param variant gridwit.merge.Variant
---@param program gridwit.merge.Program
---@return gridwit.Board?
local function hunt(variant, program)
    local random, stops, known = core.random.new(1), 0, sketches.boards(styles.ladder(variant))
    for _, round in ipairs(ROUNDS) do
        local size = styles.nearest_size(variant, round.side)
        local fitting = tables.filter(known, function(board)
            return tables.same({ board:size() }, { size.rows, size.cols })
        end)
        for attempt = 1, #fitting + round.boards do
            local board = fitting[attempt] or random_board(variant, random, size, attempt - #fitting)
            local output = program.run(board, program.is_slide and HASTE or nil)
            local answer = output and wrong.output(variant.solver, board)
            stops = stops + (answer and 0 or 1)
            if answer and answer ~= output then
                return board
            elseif stops > MAX_STOPS then
                return nil
            end
        end
    end
end

---@type table<gridwit.merge.Variant, { mistake: gridwit.Mistake, board: gridwit.Board }[]>
local found = setmetatable({}, { __mode = "k" })

---Each mistake, with a small board that exposes it.
---@param variant gridwit.merge.Variant
---@return { mistake: gridwit.Mistake, board: gridwit.Board }[]
function mistakes.exposed(variant)
    if not found[variant] then
        local exposed = {}
        for _, program in ipairs(wrong.programs(variant)) do
            local board = hunt(variant, program)
            exposed[#exposed + 1] = board and { mistake = program, board = board }
        end
        found[variant] = exposed
    end
    return found[variant]
end

---@param variant gridwit.merge.Variant
---@return gridwit.Mistake[]
function mistakes.list(variant)
    return tables.map(mistakes.exposed(variant), function(exposed)
        return exposed.mistake
    end)
end

return mistakes
