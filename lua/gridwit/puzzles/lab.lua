-- Baekjoon 14502: three new walls against a spreading virus.
local gridwit = require("gridwit")
local input = gridwit.input

local EMPTY, WALL, VIRUS, BUILT = 0, 1, 2, 3
local THROUGH_EMPTY = { through = EMPTY }

---Tries every three of the sites.
---@param lab gridwit.Board
---@param sites integer[][] where a wall may go
---@param viruses gridwit.Where the cells that spread
---@param show gridwit.Show
---@param careless? boolean whether the spread of one trial stays for the next
---@return integer
local function safest(lab, sites, viruses, show, careless)
    local best, best_walls, walls = 0, nil, {}
    for first = 1, #sites do
        for second = first + 1, #sites do
            for third = second + 1, #sites do
                walls[1], walls[2], walls[3] = sites[first], sites[second], sites[third]
                local trial = (careless and lab or lab:copy()):fill(BUILT, walls)
                trial:flood(viruses, VIRUS, THROUGH_EMPTY)
                local safe = trial:count(EMPTY)
                if safe > best or not best_walls then
                    best, best_walls = safe, { table.unpack(walls) }
                end
            end
        end
    end
    show(lab:fill(BUILT, best_walls or {}), "The three best walls go up.")
    lab:flood(viruses, VIRUS, THROUGH_EMPTY)
    show(lab, "The virus spreads as far as it can, and leaves %d safe.", best)
    return best
end

return gridwit.define({
    name = "lab",
    about = "Build three walls on empty cells, so that the virus leaves as many empty cells untouched as possible.",
    outcome = "The greatest number of safe cells is %s.",
    legend = {
        [EMPTY] = { ".", "empty" },
        [WALL] = { "#", "a wall" },
        [VIRUS] = { "V", "the virus", colour = "red" },
        [BUILT] = { "W", "a new wall", role = "actor" },
    },
    input = {
        { input.integer("rows", 3, 8), input.integer("cols", 3, 8) },
        input.board("rows", "cols", {
            values = { EMPTY, WALL, VIRUS },
            counts = { [EMPTY] = { 3 }, [VIRUS] = { 2, 10, soft = true } },
        }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    answer = function(lab, _, show)
        return safest(lab, lab:cells(EMPTY), lab:cells(VIRUS), show)
    end,
    edge_cases = {
        "3 3\n2 2 1\n1 1 1\n0 0 0", -- Just room for the walls.
        "3 3\n2 0 2\n0 0 0\n2 0 2", -- Nothing can be saved.
        "3 5\n2 0 0 0 0\n0 2 0 0 0\n2 0 0 0 0", -- The walls stand back from the virus.
        "3 3\n2 1 2\n1 1 1\n0 0 0\n",
        gridwit.board(8, 8):fill(VIRUS, { { 1, 1 }, { 1, 2 } }),
        gridwit.board(8, 8):fill(VIRUS, { { 4, 4 }, { 8, 8 } }),
    },
    mistakes = {
        {
            name = "board-not-restored",
            about = "each trial spreads on the board that the last one left; copy every row for each trial",
            answer = function(lab, _, show)
                return safest(lab, lab:cells(EMPTY), lab:cells(VIRUS), show, true)
            end,
        },
        {
            name = "one-virus-spreads",
            about = "only the first virus cell spreads; all of them do",
            answer = function(lab, _, show)
                return safest(lab, lab:cells(EMPTY), { lab:cells(VIRUS)[1] }, show)
            end,
        },
        {
            name = "wall-on-virus",
            about = "a wall may be put on a virus cell; only empty cells take one",
            answer = function(lab, _, show)
                return safest(lab, lab:cells_except(WALL), VIRUS, show)
            end,
        },
        {
            name = "walls-beside-virus",
            about = "walls are tried only next to a virus; a gap further off may be narrower",
            answer = function(lab, _, show)
                return safest(lab, lab:distances(VIRUS, THROUGH_EMPTY):cells(1), VIRUS, show)
            end,
        },
        {
            name = "every-order",
            about = "each three walls are tried in all six orders, which is too slow in Python; try each set once",
            times_out = function(lab)
                return lab:count(EMPTY) > 50
            end,
        },
    },
})
