-- Baekjoon 1890: the number of ways from the top left to the bottom right, jumping only right and down.
local gridwit = require("gridwit")

local ways = gridwit.puzzle("jump"):with({ goal = "count", directions = { "right", "down" } })

---@param board gridwit.Board
local function check(board)
    local rows, cols = board:size()
    if board:get(rows, cols) ~= 0 then
        return "the bottom right cell must be 0", rows, cols
    elseif assert(ways:solve(board)).digits then
        return "the judge promises at most 2^63 - 1 ways"
    end
end

return ways:with({
    name = "jump-count",
    judge = { seconds = 1, megabytes = 128 },
    text = { header = "side", spaced = true },
    limits = {
        rows = { 4, 100 },
        cols = { 4, 100 },
        square = true,
        values = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 },
        check = check,
    },
})
