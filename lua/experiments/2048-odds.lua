-- The chance of each tile in the real 2048 under best play, by the board's shape and the odds of a 4.
-- Usage: gridwit run 2048-odds [CELLS [PLOT]], for boards of up to 8 cells by default. 9 takes some minutes.
local gridwit = require("gridwit")

local cells = math.tointeger(arg[1] or 8)
assert(cells and cells > 1, "usage: gridwit run 2048-odds [CELLS [PLOT]]")

local sizes, odds = {}, {}
for _, size in ipairs({ { 1, 2 }, { 2, 2 }, { 2, 3 }, { 2, 4 }, { 3, 3 } }) do
    sizes[#sizes + 1] = size[1] * size[2] <= cells and size or nil
end
for index, percent in ipairs({ 10, 50 }) do
    odds[index] = { percent .. "%", spawn = { { 2, 100 - percent }, { 4, percent } } }
end

local sweep = assert(gridwit.sweep({
    puzzle = gridwit.puzzle("2048-real"):with({ goal = "reach" }),
    size = sizes,
    style = "new",
    vary = { target = { 4, 8, 16, 32, 64, 128, 256, 512, 1024 }, fours = odds },
    samples = 1,
    untimed = true,
}))

local title = "The chance of each tile under best play"
local options = { files = sweep, metric = "answer", x = "target", title = title, plot = arg[2] or "-" }
local report = assert(gridwit.report(options))
print(report.text)
print(report.plot or ("The plot is in " .. arg[2]))
