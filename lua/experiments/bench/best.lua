-- Best play: whole games of the real 2048, how far one second looks ahead on 4x4, and domino with a free hand.
local gridwit = require("gridwit")
local measure = require("bench.measure")
local show = require("bench.show")
local system = require("gridwit.core").system

local MIDDLE = { { 2, 4, 0, 0 }, { 8, 16, 4, 0 }, { 32, 64, 8, 2 }, { 512, 256, 128, 4 } }

---@param settings bench.Settings
---@param name string
---@param puzzle gridwit.Puzzle
---@param instance gridwit.Instance
---@param rival gridwit.SolveOptions
local function compare(settings, name, puzzle, instance, rival)
    local own, other
    local seconds, rivals_seconds = measure.race(settings, {
        function()
            own = assert(puzzle:solve(instance))
        end,
        function()
            other = assert(puzzle:solve(instance, rival))
        end,
    }, true)
    measure.agree(tostring(own), tostring(other), name)
    local side = rival.threads and rival.threads .. " threads" or "plain C"
    show.row(name, show.time(seconds), side, show.time(rivals_seconds), show.times(rivals_seconds / seconds))
end

---@param puzzle gridwit.Puzzle
---@param seconds number
---@return integer
local function depth_within(puzzle, seconds)
    local moves = 0
    while assert(puzzle:with({ max_moves = moves + 1 }):solve(MIDDLE, { time_limit = seconds })).status == "solved" do
        moves = moves + 1
    end
    return moves
end

---@param settings bench.Settings
return function(settings)
    local real, domino = gridwit.puzzle("2048-real"), gridwit.puzzle("domino"):with({ goal = "best" })
    local plain, shared = { method = "plain" }, { threads = math.max(2, system.cores()) }
    show.heading("Best play: wall time.", "game", "1 thread", "against", "which takes", "times as long")
    for _, game in
        ipairs(settings.quick and { { 2, 2, plain } } or { { 2, 3, plain }, { 2, 4, shared }, { 3, 3, shared } })
    do
        local rows, cols, rival = game[1], game[2], game[3] --[[@as gridwit.SolveOptions]]
        compare(settings, ("2048-real %dx%d"):format(rows, cols), real, gridwit.board(rows, cols), rival)
    end
    local blocks = settings.quick and 5 or 10000
    local game = assert(domino:generate({ seed = settings.seed, size = blocks }))
    compare(settings, ("domino, best of %d blocks"):format(blocks), domino, game, plain)
    local seconds = settings.quick and 0.01 or 1
    print(
        ("\nIn %g s, 2048-real looks %d moves ahead from the middle of a 4x4 game."):format(
            seconds,
            depth_within(real, seconds)
        )
    )
end
