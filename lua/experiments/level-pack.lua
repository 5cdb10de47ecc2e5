-- Robot levels of rising difficulty, each with one best solution, exported as a plain Lua table and played back.
-- Usage: gridwit run level-pack [LEVELS [FOLDER]]. With a folder, the pack is saved there as levels.lua.
local gridwit = require("gridwit")

local count, folder = math.tointeger(arg[1] or 10), arg[2]
assert(count and count > 0, "usage: gridwit run level-pack [LEVELS [FOLDER]]")

local EASIEST, STEP, HARDEST = 18, 3, 45
local robot = gridwit.puzzle("robot")

local answers = {}
for number = 1, count do
    answers[number] = math.min(EASIEST + STEP * (number - 1), HARDEST)
end
local pack = assert(gridwit.levels({
    puzzle = robot,
    size = 10,
    answers = answers,
    style = "twisty",
    unique = true,
    format = "lua",
    out = folder,
}))

-- From here on, only the export is used: a game would load it in just this way, with no gridwit.
local exported = pack.files and dofile(pack.files[1]) or assert(load(pack.text))()

print("level   moves   turns   walls   positions         seed")
for number, level in ipairs(exported.levels) do
    local turns, walls = 0, 0
    for _, move in ipairs(level.solution) do
        turns = turns + (move:find("cw:") and 1 or 0)
    end
    for _, row in ipairs(level.instance) do
        for _, cell in ipairs(row) do
            walls = walls + cell
        end
    end
    assert(assert(robot:check(level.instance, level.solution)).answer == answers[number])
    print(
        ("%5d %7d %7d %7d %11d %12d"):format(
            number,
            level.answer,
            turns,
            walls,
            level.survey.states,
            level.generate.seed
        )
    )
end

print("\nThe last level:\n")
for _, row in ipairs(exported.levels[count].instance) do
    print("    " .. table.concat(row, " "):gsub("%d", { ["0"] = ".", ["1"] = "#" }))
end
print("\nEvery stored solution reaches the corner in exactly the moves ordered.")
print(pack.files and "The pack is in " .. pack.files[1] or "Name a folder after the number of levels to save the pack.")
