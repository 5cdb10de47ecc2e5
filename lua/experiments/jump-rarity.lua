-- How rare a random jump board that ends is, and how much longer a built one lasts.
-- Usage: gridwit run jump-rarity [BOARDS]
local gridwit = require("gridwit")

local boards = math.tointeger(arg[1] or 20000)
assert(boards and boards > 0, "usage: gridwit run jump-rarity [BOARDS]")

local CELLS = { 1, 2, 3, 4, 5, 6, 7, 8, 9, gridwit.HOLE }
local jump = gridwit.puzzle("jump")

---@return number share of the boards on which the game must end
---@return integer longest of those games
local function survey(count, options)
    local finite, longest = 0, 0
    for seed = 1, count do
        options.seed = seed
        local answer = assert(jump:solve(assert(jump:generate(options)))).answer
        if answer then
            finite, longest = finite + 1, math.max(longest, answer)
        end
    end
    return finite / count, longest
end

print(("%d boards of each size, with every digit and the hole equally likely:\n"):format(boards))
print(" size   finite   longest game   longest on a built board")
local share, longest, built
for _, side in ipairs({ 3, 5, 8, 10, 12, 15, 20, 30, 50 }) do
    share, longest = survey(boards, { size = side, style = "uniform", values = CELLS })
    built = select(2, survey(math.min(boards, 20), { size = side, style = "long" }))
    print(("%5s %7.2f%% %14d %26d"):format(side .. "x" .. side, 100 * share, longest, built))
end

print(("\nAt 50x50, %.2f%% of random boards are finite, and none lasts over %d moves."):format(100 * share, longest))
print(("A built board lasts %d, so tests of long paths have to be built."):format(built))
