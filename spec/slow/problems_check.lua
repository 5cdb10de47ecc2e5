local agreement = require("spec.problems.agreement")
local games = require("gridwit.puzzle.game")
local gridwit = require("gridwit")
local tables = require("gridwit.support.tables")

describe("a judge's problem", function()
    for _, name in ipairs(tables.keys(agreement.NAIVE)) do
        it("agrees with a naive solver on many inputs: #" .. name, function()
            agreement.run(name, 100, function() end)
        end)

        it("has each of its mistakes exposed by what is generated: #" .. name, function()
            local puzzle = gridwit.puzzle(name)
            local game = games.of(puzzle)
            local least, most = game.input:sizes()
            local hidden = game.mistakes()
            local function try(options)
                local instance = hidden[1] and puzzle:generate(options)
                local right = instance and tostring(puzzle:solve(instance))
                hidden = tables.filter(hidden, function(mistake)
                    return not instance or (mistake.run(instance) or right) == right
                end)
            end
            for seed = 1, 400 do
                local side = least.rows + seed % 8
                local style = game.styles[seed // 8 % #game.styles + 1].name
                try({
                    seed = seed,
                    style = style,
                    size = {
                        math.min(side, most.rows),
                        math.min(side + (game.input.limits.square and 0 or seed // 16 % 2), most.cols),
                    },
                })
            end
            for seed = 1, 40 do
                try({ seed = seed, style = game.styles[seed % #game.styles + 1].name, size = { most.rows, most.cols } })
            end
            assert.same({}, tables.names(hidden))
        end)
    end

    it("holds borders to 2,000 days", function()
        local wide = gridwit.puzzle("borders"):with({ limits = { rows = { 1, 64 } } })
        local land = gridwit.board(64, 64):map(function(_, row, col)
            return row % 2 == 0 and col ~= (row % 4 == 2 and 64 or 1) and 100 or (row + col) % 2 * 3
        end)
        local text = wide:format({ least = 2, most = 2, land = land:fill(1, { 1, 1 }) })
        assert.matches("at most 2000 days", select(2, wide:validate(text)))
    end)
end)
