-- Baekjoon 14499: a die rolls over a map, and trades numbers with the cells.
local gridwit = require("gridwit")
local input = gridwit.input

local COMMANDS = { "right", "left", "up", "down" }
local OPPOSITE = { right = "left", left = "right", up = "down", down = "up" }

---A side face is named after the way that it faces on the map.
---@param die table<string, integer>
---@param way string
local function tip(die, way)
    local back = OPPOSITE[way]
    die[way], die.bottom, die[back], die.top = die.top, die[way], die.bottom, die[back]
end

---@alias gridwit.dice.Game { map: gridwit.Board, start: integer[], commands: integer[] }

---@param roll fun(die: table<string, integer>, way: string)
---@param ways string[] what each command means
---@return fun(game: gridwit.dice.Game, rules: table, show: gridwit.Show): integer[]
local function rolling(roll, ways)
    return function(game, rules, show)
        local map, cell, tops = game.map, game.start, {}
        local die = { top = 0, bottom = 0, left = 0, right = 0, up = 0, down = 0 }
        local function unfolded()
            return { { "", die.up }, { die.left, die.top, die.right }, { "", die.down }, { "", die.bottom } }
        end
        for _, command in ipairs(game.commands) do
            local way, caption = ways[command], "Command %d, %s: that would leave the map."
            local row, col, number = map:along(cell, way)() -- The next cell, if there is one.
            if row then
                cell = { row, col }
                roll(die, way)
                if number == 0 then
                    map[cell] = die.bottom
                    caption = "Command %d, %s: the cell held 0, so it copies the bottom, %d. The top is %d."
                else
                    die.bottom, map[cell] = number, rules.clears_cell and 0 or number
                    caption = "Command %d, %s: the cell's %d moves to the bottom. The top is %d."
                end
            end
            tops[#tops + 1] = (row or rules.prints_ignored) and die.top or nil
            show(map, caption, command, way, die.bottom, die.top)
                :mark(("[%d]"):format(map[cell]), cell)
                :beside("die", unfolded)
        end
        return tops
    end
end

return gridwit.define({
    name = "dice",
    about = "The die rolls as it is told, and trades its bottom face with each cell. What is on top after each roll?",
    outcome = "The answer is the top face after each roll that is made.",
    legend = {
        ["@"] = "where the die starts",
        ["[n]"] = {
            "[n]",
            "the die, on a cell that holds n (unfolded, its top is where the arms cross, its bottom lowest)",
            role = "actor",
        },
    },
    input = {
        {
            input.integer("rows", 1, 20),
            input.integer("cols", 1, 20),
            input.cell("start", "map", { from = 0, holds = 0 }),
            input.integer("count", 1, 1000),
        },
        input.grid("map", "rows", "cols", { least = 0, most = 9 }),
        input.list("commands", "count", input.integer("command", 1, 4), { inline = true }),
    },
    judge = { site = "baekjoon", seconds = 2, megabytes = 512 },
    rules = {
        { name = "clears_cell", about = "whether a cell becomes 0 when the die takes its number", default = true },
        { name = "prints_ignored", about = "whether a command that would leave the map prints", default = false },
    },
    answer = rolling(tip, COMMANDS),
    edge_cases = {
        "1 1 0 0 4\n0\n1 2 3 4", -- Nothing is printed.
        "2 2 1 0 1\n7 5\n0 3\n3",
        "1 6 0 0 5\n0 1 2 3 4 5\n1 1 1 1 1",
        "6 1 5 0 5\n5\n4\n3\n2\n1\n0\n3 3 3 3 3",
        "2 4 0 2 9\n8 0 0 1\n1 1 1 7\n1 3 1 4 2 3 1 2 2", -- It comes back to cells that it has cleared.
        "3 3 0 2 8\n1 2 0\n4 5 6\n7 8 9\n4 4 2 2 3 3 1 1",
    },
    mistakes = {
        {
            name = "x-is-column",
            about = "x is taken for the column; it is the row, though it equals y in every sample",
            answer = function(game, rules, show)
                game.start = { game.start[2], game.start[1] }
                return rolling(tip, COMMANDS)(game, rules, show)
            end,
        },
        {
            name = "cell-not-cleared",
            rules = { clears_cell = false },
            about = "a cell keeps its number when the bottom face takes it; it becomes 0",
        },
        {
            name = "ignored-command-prints",
            rules = { prints_ignored = true },
            about = "a command that would leave the map prints the top; it prints nothing",
        },
        {
            name = "clockwise-commands",
            about = "the commands are read in clockwise order; they are 1 right, 2 left, 3 up, 4 down",
            answer = rolling(tip, { "right", "down", "left", "up" }),
        },
        {
            name = "faces-overwritten",
            about = "a face is overwritten before it has been passed on; keep it aside, or assign all four at once",
            answer = rolling(function(die, way)
                tip(die, way)
                die[way] = die.top
            end, COMMANDS),
        },
    },
})
