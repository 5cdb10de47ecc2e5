-- The robot family's styles of board.
local layout = require("gridwit.puzzles.robot.layout")
local traps = require("gridwit.puzzles.robot.traps")
local twisty = require("gridwit.puzzles.robot.twisty")

---@alias gridwit.robot.Maker fun(model: gridwit.robot.Model, random: gridwit.Random, request: gridwit.Request):
--- gridwit.Board?, string?

---Dense walls with a route carved through them. Of a few such boards it keeps the hardest, where that is cheap.
---@type gridwit.robot.Maker
local function winding(model, random, request)
    local tries = math.max(1, math.min(6, 40000 // (request.rows * request.cols)))
    local hardest, most
    for _ = 1, tries do
        local walls = layout.scatter(random, request, random:integer(28, 42))
        local board, reason = layout.solvable(model, random, request, walls, random:integer(1, 3))
        if not board then
            return nil, reason
        end
        local answer = tries > 1 and layout.answer(model, board, request) or -1
        if not most or answer > most then
            hardest, most = board, answer
        end
    end
    return hardest
end

---@type gridwit.robot.Maker
local function scatter(model, random, request)
    local board = request.values and random:board(request.rows, request.cols, request.values, request.weights)
    return layout.place_ends(model, random, request, board or layout.scatter(random, request, random:integer(5, 25)))
end

---@type gridwit.robot.Maker
local function maze(model, random, request)
    local reach = layout.reach(model)
    return layout.solvable(model, random, request, layout.maze(random, request, reach, reach, 0))
end

---@type gridwit.robot.Maker
local function rooms(model, random, request)
    local reach = layout.reach(model)
    local widest = math.max(reach, math.min(reach + 7, (math.min(request.rows, request.cols) - 1) // 2))
    local room = random:integer(math.min(reach + 1, widest), widest)
    return layout.solvable(model, random, request, layout.maze(random, request, room, random:integer(1, reach), 0.5))
end

---@type gridwit.robot.Maker
local function serpentine(model, random, request)
    local reach = layout.reach(model)
    local corridor, gap = random:integer(model.poses[1].rows, reach), reach + random:integer(0, 1)
    return layout.solvable(model, random, request, layout.serpentine(request, corridor, gap))
end

local STYLES = {
    { name = "winding", about = "dense walls, with a winding way through", make = winding },
    {
        name = "scatter",
        about = "each cell drawn by itself; it may be unsolvable",
        make = scatter,
        takes_values = true,
    },
    { name = "maze", about = "a maze of corridors just wide enough to turn in", make = maze },
    { name = "rooms", about = "open rooms, joined by narrow doors", make = rooms },
    { name = "serpentine", about = "one long corridor, from side to side", make = serpentine },
    { name = "tight", about = "tight spots, which expose careless marking of what was visited", make = traps.make },
    {
        name = twisty.NAME,
        about = "many turns and choices, with no floor out of reach",
        make = twisty.make,
        named_only = true,
    },
}

---@param model gridwit.robot.Model
---@return gridwit.Style[]
return function(model)
    local styles = {}
    for index, style in ipairs(STYLES) do
        styles[index] = {
            name = style.name,
            about = style.about,
            takes_values = style.takes_values,
            named_only = style.named_only,
            make = function(random, request)
                return style.make(model, random, request)
            end,
        }
    end
    return styles
end
