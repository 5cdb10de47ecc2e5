-- The climb toward the greatest answer, and the default climb on a user's own Sokoban, which has no `mutate`.
local gridwit = require("gridwit")

local WALL, FLOOR, CRATE, MARK, KEEPER = -1, 0, 1, 2, 3

local function spot(cell)
    return 16 * cell[1] + cell[2]
end

local function spell(keeper, crates)
    table.sort(crates)
    return string.char(keeper, table.unpack(crates))
end

local sokoban = gridwit.define({
    name = "crates",
    text = { spaced = false, symbols = { ["#"] = WALL, ["-"] = FLOOR, ["$"] = CRATE, ["."] = MARK, ["@"] = KEEPER } },
    start = function(board)
        local crates = board:cells(CRATE)
        if board:count(KEEPER) ~= 1 or #crates == 0 or #crates ~= board:count(MARK) then
            return nil, "there must be one keeper, and a mark for each crate"
        end
        for index, cell in ipairs(crates) do
            crates[index] = spot(cell)
        end
        return spell(spot(board:cells(KEEPER)[1]), crates)
    end,
    moves = function(state, emit, board)
        local function is_floor(at)
            return board:inside(at // 16, at % 16) and board:get(at // 16, at % 16) ~= WALL
        end
        for _, step in ipairs({ -16, 16, -1, 1 }) do
            local to = state:byte() + step
            local pushed = is_floor(to) and state:find(string.char(to), 2, true)
            if pushed == nil then
                emit(string.char(to) .. state:sub(2))
            elseif pushed and is_floor(to + step) and not state:find(string.char(to + step), 2, true) then
                local crates = { state:byte(2, -1) }
                crates[pushed - 1] = to + step
                emit(spell(to, crates))
            end
        end
    end,
    goal = function(state, board)
        for index = 2, #state do
            if board:get(state:byte(index) // 16, state:byte(index) % 16) ~= MARK then
                return false
            end
        end
        return true
    end,
})

describe("the hardest robot boards", function()
    it("take 7 moves at side 4, which is proven, and 18 at side 6, which is not", function()
        for size, expected in pairs({ [4] = { answer = 7, proven = true }, [6] = { answer = 18, proven = false } }) do
            assert.same(expected, select(3, gridwit.puzzle("robot"):generate({ size = size, answer = "max" })))
        end
    end)
end)

describe("a Sokoban on callbacks", function()
    it("passes 60 moves at 7x7", function()
        for seed = 1, 2 do
            local board = assert(sokoban:generate({ seed = seed, size = 7, answer = { 60, math.huge } }))
            assert.is_true(sokoban:solve(board).answer >= 60)
        end
    end)
end)
