-- Kattis "2048": make one move, and print the board. With `batch`, SW Expert Academy 6109, which has many such tests.
local gridwit = require("gridwit")
local input = gridwit.input

local TILES = { values = { 0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024 } }
local WAYS = { "left", "up", "right", "down" } -- Turned anticlockwise by 0, 1, 2 or 3 quarters, each points left.
local QUARTERS = { left = 0, up = 1, right = 2, down = 3 }

---Slides one row to the left.
---@param row integer[]
---@param flaws table
---@return integer[]
local function slide(row, flaws)
    local slid, can_merge = {}, false
    for _, tile in ipairs(row) do
        if can_merge and tile == slid[#slid] and not flaws.only_slides then
            slid[#slid], can_merge = 2 * tile, flaws.merges_again
            slid[#slid + 1] = flaws.leaves_gaps and 0 or nil
        elseif tile ~= 0 then
            slid[#slid + 1], can_merge = tile, true
        elseif flaws.stops_at_gaps then
            can_merge = false
        end
    end
    for col = #slid + 1, #row do
        slid[col] = 0
    end
    return slid
end

---@param board gridwit.Board
---@param way string
---@param flaws table what a wrong program does otherwise
---@return gridwit.Board
local function moved(board, way, flaws)
    if flaws.merges_from_start and QUARTERS[way] >= 2 then
        board = moved(board, WAYS[QUARTERS[way] - 1], {})
        flaws = { only_slides = true }
    end
    local rows = board:rotated(-QUARTERS[way]):totable()
    for index, row in ipairs(rows) do
        rows[index] = slide(row, flaws)
    end
    return gridwit.board(rows):rotated(flaws.stays_turned and 0 or QUARTERS[way])
end

---@param flaws table
---@return fun(game: table, rules: table, show: gridwit.Show): any
local function moving(flaws)
    return function(game, rules, show)
        local lines = {}
        for number, test in ipairs(game.tests or { game }) do
            local way = test.way or WAYS[test.direction + 1]
            if rules.batch then
                lines[#lines + 1] = "#" .. number
                show(test.board, "Test %d, before its move %s.", number, way)
            end
            local board = moved(test.board, way, flaws)
            local caption = "The tiles slide %s, and equal neighbours merge."
            show(board, board == test.board and "No tile can slide %s or merge, so nothing changes." or caption, way)
            lines[#lines + 1] = board
        end
        return lines
    end
end

local EDGE_CASES = {
    { { 2, 2, 4, 8 }, { 2, 2, 2, 0 }, { 2, 0, 0, 2 }, { 2, 2, 2, 2 } },
    { { 2, 4, 2, 4 }, { 4, 2, 4, 2 }, { 2, 4, 2, 4 }, { 4, 2, 4, 2 } }, -- Nothing moves.
    { { 1024, 1024, 0, 0 }, { 1024, 0, 0, 0 }, { 0, 0, 0, 0 }, { 0, 0, 0, 2 } },
}

---@param rules table
---@return table
local function format_of(rules)
    local cases = {}
    for _, board in ipairs(EDGE_CASES) do
        for direction, way in ipairs(WAYS) do
            local tests = { { side = 4, way = way, board = board }, { side = 1, way = way, board = { { 2 } } } }
            cases[#cases + 1] = rules.batch and { count = 2, tests = tests }
                or { board = board, direction = direction - 1 }
        end
    end
    local one = { input.grid("board", 4, 4, TILES), input.integer("direction", 0, 3) }
    local test =
        { { input.integer("side", 1, 20), input.word("way", WAYS) }, input.grid("board", "side", "side", TILES) }
    local batch = { input.integer("count", 1, 50), input.cases("tests", "count", test) }
    return { input = rules.batch and batch or one, edge_cases = cases }
end

return gridwit.define({
    name = "2048-move",
    about = "Make one move of 2048: 0 left, 1 up, 2 right or 3 down. Tiles merge once each, the foremost first.",
    outcome = "The answer is the board after the move, row by row.",
    legend = { [0] = { ".", "empty" } },
    judge = { site = "kattis", seconds = 10, megabytes = 1024, guessed = true },
    rules = { { name = "batch", about = "whether there are several tests, each with its side", default = false } },
    answer = moving({}),
    mistakes = {
        {
            name = "merges-again",
            about = "a tile that has just merged merges again; it does so only once in a move",
            answer = moving({ merges_again = true }),
        },
        {
            name = "merges-from-wrong-end",
            about = "moving right or down, three equal tiles merge from the wrong end; start at the side they move to",
            answer = moving({ merges_from_start = true }),
        },
        {
            name = "no-merge-across-gap",
            about = "equal tiles with a gap between them do not merge; close the gaps first",
            answer = moving({ stops_at_gaps = true }),
        },
        {
            name = "gaps-stay-open",
            about = "the gaps that merges leave stay open; slide again after merging",
            answer = moving({ leaves_gaps = true }),
        },
        {
            name = "not-turned-back",
            about = "the board is turned for the move, and not turned back",
            answer = moving({ stays_turned = true }),
        },
    },
}, format_of)
