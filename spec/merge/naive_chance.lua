-- Expectimax straight from the rules, on tables of numbers, with the naive solver's moves.
local naive = require("naive.merge")

local function spawned(rules, board, worth_of)
    local sum, weights = 0, 0
    for cell, tile in ipairs(board) do
        for _, spawn in ipairs(tile == 0 and rules.spawn or {}) do
            local after = table.move(board, 1, #board, 1, {})
            after[cell] = spawn[1]
            sum, weights = sum + (spawn[2] > 0 and spawn[2] * worth_of(after) or 0), weights + spawn[2]
        end
    end
    return weights > 0 and sum / weights or worth_of(board)
end

-- Returns the answer, and the worth of each legal first move.
return function(rows, rules)
    local start, lines, known = {}, {}, {}
    for _, cells in ipairs(rows) do
        table.move(cells, 1, #cells, #start + 1, start)
    end
    for _, direction in ipairs(rules.directions) do
        lines[direction] = naive.lines_of(rows, direction)
    end
    local function best(board, left, largest)
        largest = math.max(largest, table.unpack(board))
        local key = ("%s %s %d"):format(table.concat(board, " "), left, largest)
        if not known[key] then
            local values, most = {}, nil
            for direction, its_lines in pairs(left > 0 and lines or {}) do
                local after, score = naive.move(rules, board, its_lines)
                if table.concat(after, " ") ~= table.concat(board, " ") then
                    values[direction] = (rules.goal == "score" and score or 0)
                        + spawned(rules, after, function(next_board)
                            return (best(next_board, left - 1, largest))
                        end)
                    most = math.max(most or 0, values[direction])
                end
            end
            local final = { score = 0, largest = largest, reach = largest >= rules.target and 1 or 0 }
            known[key] = { most or final[rules.goal], values }
        end
        return table.unpack(known[key])
    end
    if math.max(table.unpack(start)) > 0 then
        return best(start, rules.max_moves, 0)
    end
    return spawned(rules, start, function(first)
        return spawned(rules, first, function(second)
            return (best(second, rules.max_moves, 0))
        end)
    end),
        {}
end
