local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")

local domino = gridwit.puzzle("domino")

-- In the green well the last block fills the second line. The tile above that then falls, and fills the first.
local CHAIN = { { 2, 0, 0 }, { 1, 1, 2 }, { 2, 1, 2 }, { 1, 2, 3 }, { 2, 2, 0 } }

local function last_frame(puzzle, blocks)
    local last
    for _, frame in puzzle:steps(blocks) do
        last = frame
    end
    return last
end

local function text_of(panel)
    local rows = {}
    for row = 1, panel.rows do
        rows[row] = ""
        for col = 1, panel.cols do
            rows[row] = rows[row] .. panel.cell(row, col)
        end
    end
    return table.concat(rows, " ")
end

describe("a domino game, block by block", function()
    it("has one move until the blocks run out, and leaves old states alone", function()
        local start = domino:start({ { 2, 0, 0 } })
        assert.same({ "drop" }, domino:moves(start))
        local after = domino:apply(start, "drop")
        assert.same({}, domino:moves(after))
        assert.same({ 0, 0, 1, 4 }, { start.played, start.tiles, after.played, after.tiles })
        assert.matches("every block has been dropped", select(2, domino:apply(after, "drop")))
        assert.equal("incomplete", domino:check({ { 1, 0, 0 }, { 1, 0, 0 } }, { "drop" }).status)
        assert.error_matches(function()
            domino:with({ width = 5 }):moves(start)
        end, "state must be")
    end)

    it("reports what happened in each well", function()
        local events = last_frame(domino, { { 3, 0, 0 }, { 3, 2, 0 }, { 1, 0, 0 } }).events
        assert.same({
            { kind = "land", well = "green", block = { 1, 0, 0 } },
            { kind = "overflow", well = "green", lines = 1 },
            { kind = "land", well = "blue", block = { 1, 0, 0 } },
        }, events)
    end)

    it("draws each phase, with a letter for each block", function()
        local green = {}
        for index, picture in ipairs(games.of(domino).draw(last_frame(domino, CHAIN))) do
            green[index] = text_of(picture.panels[3])
        end
        assert.same({
            ":::: :::: .... ...d EEcc aab.",
            ":::: :::: .... ...d **** aab.",
            ":::: :::: .... .... .... aabD",
            ":::: :::: .... .... .... ****",
            ":::: :::: .... .... .... ....",
        }, green)
    end)
end)
