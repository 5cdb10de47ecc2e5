-- The inputs that took the most work, of those found by trying many seeds and by climbing on the work done.

---@class bench.WorstInput
---@field puzzle string
---@field rules? table
---@field name string
---@field usual gridwit.GenerateOptions Makes ordinary inputs of its size.
---@field style? string
---@field seed? integer With `usual` and `style`, makes the input;
---@field text? string or else this is it.
---@field heavy? boolean Too much for quick mode.

---A domino game of 10,000 blocks: an opening, and then one tune over and over.
---@param opening string[]
---@param tune string[]
---@return string
local function repeating(opening, tune)
    local lines = { "10000" }
    for index = 1, 10000 do
        lines[index + 1] = opening[index] or tune[(index - #opening - 1) % #tune + 1]
    end
    return table.concat(lines, "\n")
end

---@type bench.WorstInput[]
return {
    {
        puzzle = "2048-hard",
        name = "climbed",
        usual = { size = 20, style = "full" },
        text = [[
20
2 16 32 8 2 4 4 8 2 16 16 4 2 16 2 32 16 8 8 8
2 2 4 8 4 2 2 8 4 16 32 4 2 16 16 8 16 4 4 2
8 16 16 4 4 16 4 4 2 2 8 8 16 8 2 8 16 16 16 4
16 4 8 4 4 16 16 2 4 2 8 4 2 4 16 4 4 16 2 16
16 4 32 16 16 16 2 4 8 4 8 16 16 8 4 16 16 8 4 16
4 2 16 4 4 2 2 2 8 8 4 4 16 8 4 8 16 8 2 16
8 8 16 8 2 16 2 16 8 16 4 4 16 4 8 16 4 4 2 16
16 8 16 8 8 4 4 4 4 4 16 8 4 8 4 8 4 8 8 16
16 16 16 32 4 2 8 2 4 16 8 2 4 0 8 8 8 16 2 16
2 8 8 16 8 8 2 8 8 16 16 16 2 16 16 4 8 16 2 8
4 8 2 8 8 2 2 8 8 16 2 16 0 16 8 4 16 32 16 16
4 4 4 4 8 4 2 8 16 2 16 8 2 16 2 8 2 2 4 2
8 2 2 16 2 16 16 8 16 2 2 4 8 4 16 16 4 2 4 16
16 16 16 8 16 16 8 16 4 4 8 8 4 2 2 2 8 16 8 16
2 16 8 4 2 4 8 8 16 8 2 16 2 2 4 16 8 4 16 16
8 4 8 16 8 2 8 4 16 2 4 0 4 16 16 8 8 8 4 16
16 8 32 2 16 16 16 4 8 8 4 4 8 4 16 4 2 16 16 16
2 16 4 16 16 16 16 16 8 2 8 4 2 2 4 4 4 4 16 16
8 32 16 8 2 16 16 16 4 8 4 4 16 8 16 32 4 0 16 16
8 16 16 16 2 16 16 2 16 16 32 4 16 8 2 0 64 16 4 8
]],
    },
    { puzzle = "2048-unlimited", name = "seed 2", usual = { size = { 2, 64 }, style = "wide" }, seed = 2 },
    {
        puzzle = "2048-unlimited",
        name = "seed 70",
        usual = { size = { 2, 64 }, style = "full" },
        seed = 70,
        heavy = true,
    },
    {
        puzzle = "2048-unlimited",
        name = "climbed",
        usual = { size = { 2, 24 }, style = "wide" },
        heavy = true,
        text = [[
2 24
64 128 0 128 32 128 1024 2 0 0 64 4 0 4 128 0 256 16 256 1024 256 256 0 64
16 128 16 64 32 256 2 8 64 2 16 256 16 256 512 128 64 512 2 8 128 4 1024 1024
]],
    },
    { puzzle = "jump", name = "one cycle", usual = { size = 50 }, style = "cycle", seed = 1 },
    { puzzle = "robot", name = "serpentine", usual = { size = 100 }, style = "serpentine", seed = 1 },
    {
        puzzle = "domino-shift",
        name = "wells never forget",
        usual = { size = 10000 },
        text = repeating({ "1 3 3", "1 2 2" }, { "2 2 2", "1 0 3", "2 1 0", "1 0 2" }),
    },
    {
        puzzle = "domino",
        rules = { goal = "best" },
        name = "best, short of its bound",
        usual = { size = 10000 },
        text = repeating({}, { "3 2 1", "3 0 2", "2 3 0" }),
        heavy = true,
    },
}
