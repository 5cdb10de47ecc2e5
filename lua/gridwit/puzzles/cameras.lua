-- Baekjoon 15683: turn the cameras so that they leave the fewest blind spots.
local gridwit = require("gridwit")
local input = gridwit.input

local EMPTY, KINDS, WALL, SEEN = 0, { 1, 5 }, 6, 7
local WAYS = { [0] = "up", "right", "down", "left" }
local LOOKS = { { 0 }, { 0, 2 }, { 0, 1 }, { 0, 1, 2 }, { 0, 1, 2, 3 } } -- For each kind, in quarters from its heading.
local HEADINGS = { 4, 2, 4, 4, 1 } -- For each kind, how many differ.

---One way to turn a camera, and the empty cells that it then sees.
---@alias gridwit.cameras.Turn { camera: integer[], ways: string, cells: integer[][] }

---@param office gridwit.Board
---@param rules table
---@return gridwit.cameras.Turn[][] # for each camera
local function turns_of(office, rules)
    local cameras = {}
    for index, camera in ipairs(office:cells_except({ EMPTY, WALL })) do
        cameras[index] = {}
        for heading = 1, HEADINGS[office[camera]] do
            local ways, cells = {}, {}
            for look, quarters in ipairs(LOOKS[office[camera]]) do
                ways[look] = WAYS[(heading - 1 + quarters) % 4]
                for row, col, there in office:along(camera, ways[look]) do
                    if there == EMPTY then
                        cells[#cells + 1] = { row, col }
                    elseif there == WALL or not rules.sees_past_cameras then
                        break
                    end
                end
            end
            cameras[index][heading] = { camera = camera, ways = table.concat(ways, ", "), cells = cells }
        end
    end
    return cameras
end

---Tries every turn of each camera from `first` on.
---@param office gridwit.Board with what the cameras before it see
---@param cameras gridwit.cameras.Turn[][]
---@param first integer
---@return integer unseen
---@return gridwit.cameras.Turn[] turns
local function best_turns(office, cameras, first)
    if first > #cameras then
        return office:count(EMPTY), {}
    end
    local best, chosen = math.maxinteger, {}
    for _, turn in ipairs(cameras[first]) do
        local unseen, turns = best_turns(office:copy():fill(SEEN, turn.cells), cameras, first + 1)
        if unseen < best then
            best, chosen, turns[first] = unseen, turns, turn
        end
    end
    return best, chosen
end

---@param search fun(office: gridwit.Board, cameras: gridwit.cameras.Turn[][], first: integer): integer, table
---@return fun(office: gridwit.Board, rules: table, show: gridwit.Show): integer
local function watching(search)
    return function(office, rules, show)
        local unseen, turns = search(office:copy(), turns_of(office, rules), 1)
        for _, turn in ipairs(turns) do
            local caption = "The camera in row %d, column %d looks %s. That leaves %d unseen."
            office:fill(SEEN, turn.cells)
            show(office, caption, turn.camera[1], turn.camera[2], turn.ways, office:count(EMPTY))
        end
        show(office, "Of all the ways tried to turn the cameras, the best leaves %d unseen.", unseen)
        return unseen
    end
end

---As `best_turns`, but all on one board, from which each turn is wiped again.
local function wiping(office, cameras, first)
    local best = first > #cameras and office:count(EMPTY) or math.maxinteger
    for _, turn in ipairs(cameras[first] or {}) do
        best = math.min(best, (wiping(office:fill(SEEN, turn.cells), cameras, first + 1)))
        office:fill(EMPTY, turn.cells)
    end
    return best, {}
end

---Gives each camera in turn the heading that sees the most new cells.
local function greedy(office, cameras)
    local chosen = {}
    for index, turns in ipairs(cameras) do
        chosen[index] = select(2, best_turns(office, { turns }, 1))[1]
        office:fill(SEEN, chosen[index].cells)
    end
    return office:count(EMPTY), chosen
end

return gridwit.define({
    name = "cameras",
    about = "Turn each camera by quarters, so that as few empty cells as possible are seen by none.",
    outcome = "The least number of unseen cells is %s.",
    legend = {
        [EMPTY] = { ".", "empty, and not seen" },
        [WALL] = { "#", "a wall" },
        [SEEN] = { "*", "seen", role = "trail" },
        ["1..5"] = "a camera (1 looks one way, 2 opposite ways, 3 at a right angle, 4 three ways, 5 all four)",
    },
    input = {
        { input.integer("rows", 1, 8), input.integer("cols", 1, 8) },
        input.board("rows", "cols", { values = { EMPTY, WALL, KINDS }, counts = { [KINDS] = { 0, 8, soft = true } } }),
    },
    judge = { site = "baekjoon", seconds = 1, megabytes = 512 },
    rules = { { name = "sees_past_cameras", about = "whether a look passes over other cameras", default = true } },
    answer = watching(best_turns),
    edge_cases = {
        "1 1\n0",
        "1 1\n5",
        "1 1\n6",
        "3 2\n0 0\n0 2\n6 5", -- One looks over another, and the turn that sees most is not the best.
        "3 2\n3 2\n6 0\n0 2", -- Two see the same cell.
        gridwit.board(8, 8),
        gridwit.board(8, 8):map(function(_, row, col)
            return row == col and 4 or EMPTY
        end),
    },
    mistakes = {
        {
            name = "camera-blocks",
            rules = { sees_past_cameras = false },
            about = "a camera blocks the view; only a wall does",
        },
        {
            name = "undo-wipes",
            about = "undoing one camera's marks wipes cells that another still sees; count them, or copy the board",
            answer = watching(wiping),
        },
        {
            name = "greedy",
            about = "each camera is given its own best turn; every combination must be tried",
            answer = watching(greedy),
        },
        {
            name = "cameras-counted",
            about = "a camera's own cell is counted as unseen; only empty cells count",
            answer = function(office, rules, show)
                return #office:cells_except({ EMPTY, WALL }) + watching(best_turns)(office, rules, show)
            end,
        },
        {
            name = "no-camera",
            about = "with no camera, the starting minimum is printed; then every empty cell is unseen",
            answer = function(office, rules, show)
                return office:cells_except({ EMPTY, WALL })[1] and watching(best_turns)(office, rules, show) or 64
            end,
        },
    },
})
