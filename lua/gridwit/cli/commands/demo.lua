local console = require("gridwit.cli.console")
local games = require("gridwit.puzzle.game")
local picture = require("gridwit.puzzle.picture")
local registry = require("gridwit.registry")
local tables = require("gridwit.support.tables")

local EXHIBITS = {
    {
        puzzle = "2048",
        question = "how large a tile can five moves make?",
        text = "4\n8 4 4 2\n8 0 0 2\n16 4 32 32\n32 8 4 16\n",
    },
    {
        puzzle = "jump",
        question = "how long can the coin [ ] keep jumping as far as the digit under it?",
        text = "5 7\n321H234\n15H143H\n3H52H92\n6H173H2\n5H86746\n",
    },
    {
        puzzle = "domino",
        question = "each block drops into two wells. What is the score, and how many tiles stay?",
        text = "10\n2 0 0\n3 1 2\n1 3 3\n2 2 1\n3 0 3\n1 1 0\n2 3 0\n3 2 2\n2 1 2\n3 0 1\n",
    },
    {
        puzzle = "robot",
        question = "how soon can the robot @@ slide and turn its way to the corner?",
        text = "6\n0 0 0 1 0 0\n1 0 0 1 0 0\n0 0 0 0 0 0\n0 0 1 1 0 0\n0 0 1 0 0 1\n1 0 1 0 0 0\n",
    },
}

local FAREWELL = [[
Next:
   gridwit list                          every puzzle and its rules
   gridwit solve 2048 board.txt          the judge's output
   gridwit explain robot board.txt       every step; add --html replay.html
   gridwit stress 12100 main.cpp         why a program is judged wrong]]

---A lone board is shown at the start and at the end. A game of several panels has room only for its end.
---@param puzzle gridwit.Puzzle
---@param instance gridwit.Instance
---@param solution? string[]
---@return gridwit.Panel[]
local function before_and_after(puzzle, instance, solution)
    local frames = {}
    for index, frame in assert(puzzle:steps(instance, solution)) do
        frames[index + 1] = frame
    end
    local draw = games.of(puzzle).draw
    local ending = draw(frames[#frames])
    local before, after = draw(frames[1])[1].panels, ending[#ending].panels
    if #after > 1 then
        return after
    end
    local title = ("after %d moves"):format(#frames - 1)
    return { tables.overlay(before[1], { title = "start" }), tables.overlay(after[1], { title = title }) }
end

---@param exhibit { puzzle: string, question: string, text: string }
---@param options gridwit.RenderOptions
local function show(exhibit, options)
    local puzzle = registry.find(exhibit.puzzle)
    local instance = assert(puzzle:parse(exhibit.text))
    local result = assert(puzzle:solve(instance, { solution = true }))
    local panels = before_and_after(puzzle, instance, result.solution)
    local moves = result.solution and " (" .. table.concat(result.solution, " ") .. ")" or ""
    console.print(picture.words(exhibit.puzzle .. ": " .. exhibit.question, options, true))
    console.print(picture.render({ { caption = "", panels = panels } }, options))
    console.print(picture.words("Answer: " .. tostring(result) .. moves, options) .. "\n")
end

---@type gridwit.Command
return {
    summary = "Solve and show one board of each family.",
    examples = { "gridwit demo" },
    configure = function() end,
    run = function()
        local options = console.render_options()
        for _, exhibit in ipairs(EXHIBITS) do
            show(exhibit, options)
        end
        console.print(FAREWELL)
    end,
}
