-- Baekjoon 14500: lay one tetromino on the largest numbers.
local gridwit = require("gridwit")
local input = gridwit.input

local I, O, T = { "1111" }, { "11", "11" }, { "111", "010" }
local L, J, S, Z = { "111", "100" }, { "111", "001" }, { "011", "110" }, { "110", "011" }

---Every turn of each piece, as a list of four cells. A cell drawn as 2 is listed twice.
---@param pieces string[][]
---@return { cells: integer[][], rows: integer, cols: integer }[]
local function turns_of(pieces)
    local shapes, seen = {}, {}
    for _, piece in ipairs(pieces) do
        for quarters = 0, 3 do
            local turned, cells = gridwit.board(piece):rotated(quarters), {}
            for row, col, times in turned:each() do
                for _ = 1, times do
                    cells[#cells + 1] = { row, col }
                end
            end
            shapes[#shapes + 1] = not seen[turned:key()] and { cells = cells, rows = #turned, cols = #turned[1] } or nil
            seen[turned:key()] = true
        end
    end
    return shapes
end

---@param pieces string[][]
---@return fun(paper: gridwit.Board, rules: table, show: gridwit.Show): integer|false
local function laying(pieces)
    local shapes = turns_of(pieces)
    return function(paper, _, show)
        local numbers, rows, cols = paper:totable(), paper:size()
        local best, covered = math.mininteger, nil
        for _, shape in ipairs(shapes) do
            local a, b, c, d = table.unpack(shape.cells)
            for down = 0, rows - shape.rows do
                local row_a, row_b = numbers[a[1] + down], numbers[b[1] + down]
                local row_c, row_d = numbers[c[1] + down], numbers[d[1] + down]
                for right = 0, cols - shape.cols do
                    local sum = row_a[a[2] + right] + row_b[b[2] + right] + row_c[c[2] + right] + row_d[d[2] + right]
                    if sum > best then
                        best, covered = sum, { cells = shape.cells, down = down, right = right }
                    end
                end
            end
        end
        if not covered then
            return false
        end
        local step = show(paper, "The best piece covers the four numbers in brackets, which add up to %d.", best)
        for _, cell in ipairs(covered.cells) do
            local row, col = cell[1] + covered.down, cell[2] + covered.right
            step:mark(("[%d]"):format(numbers[row][col]), row, col)
        end
        return best
    end
end

---The best path of four cells that a search finds if it unmarks only the cells that it starts from.
---@param paper gridwit.Board
---@return integer
local function never_unmarking(paper)
    local marked, best = gridwit.board(paper:size()), 0
    local function extend(row, col, length, sum)
        marked:set(row, col, 1)
        best = length == 4 and math.max(best, sum) or best
        for next_row, next_col, number in paper:neighbours(row, col) do
            if length < 4 and marked:get(next_row, next_col) == 0 then
                extend(next_row, next_col, length + 1, sum + number)
            end
        end
    end
    for row, col, number in paper:each() do
        extend(row, col, 1, number)
        marked:set(row, col, 0)
    end
    return best
end

return gridwit.define({
    name = "tetromino",
    about = "Lay one piece of four joined cells, turned or mirrored at will, so that it covers the largest sum.",
    outcome = "The largest sum is %s.",
    legend = { ["[n]"] = { "[n]", "a number that the piece covers", role = "actor" } },
    input = {
        { input.integer("rows", 4, 500), input.integer("cols", 4, 500) },
        input.board("rows", "cols", { least = 1, most = 1000 }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    answer = laying({ I, O, T, L, J, S, Z }),
    edge_cases = function()
        local cases = { gridwit.board(4, 4, 1), gridwit.board(4, 4, 1000), gridwit.board(500, 500, 1) }
        for _, shape in ipairs(turns_of({ I, O, T, L, J, S, Z })) do -- Each of the 19 alone is best, in the far corner.
            cases[#cases + 1] = gridwit.board(4, 4, 1):fill(2, shape.cells):rotated(2)
        end
        cases[#cases + 1] = gridwit.board(4, 4, 1):fill(9, { 2, 2 })
        return cases
    end,
    mistakes = {
        {
            name = "no-t",
            about = "only paths of four cells are searched, which never make a T; try its four turns apart",
            answer = laying({ I, O, L, J, S, Z }),
        },
        {
            name = "no-mirror-images",
            about = "the pieces are turned but not mirrored; L has 8 shapes and S has 4",
            answer = laying({ I, O, T, L, S }),
        },
        {
            name = "steps-back",
            about = "a path may step back on a cell and count it twice; mark the cells that it has used",
            answer = laying({ I, O, T, L, J, S, Z, { "22" } }), -- The best that doubling back can do.
        },
        {
            name = "mark-stays",
            about = "a cell stays marked after the search backs out of it; unmark it",
            answer = function(paper, rules, show)
                local best = never_unmarking(paper)
                show(paper, "Paths are shut out of cells that earlier ones left marked. The best adds up to %d.", best)
                return math.max(best, laying({ T })(paper, rules, show) or 0)
            end,
        },
        {
            name = "fresh-visited-grid",
            about = "a visited grid is made for every cell, which is too slow; make one, and unmark it as you go",
            times_out = function(paper)
                return paper:count() > 30000
            end,
        },
    },
})
