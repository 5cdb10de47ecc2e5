-- Play by hand with chance. A tile's appearance is a step like a move, named by its value and cell: "2@1,3".
local grid = require("gridwit.core").grid
local plain = require("gridwit.puzzles.2048.play")
local tables = require("gridwit.support.tables")

---@class gridwit.merge.State
---@field board gridwit.Board
---@field due integer How many tiles are to appear before the next move.
---@field moves_left number
---@field largest integer The largest tile that the game has had.
---@field score number

local play = {}

local NEW_GAME_TILES = 2

local state_type = {
    __name = "gridwit.state",
    __eq = function(first, second)
        return tables.same(tables.overlay(first), tables.overlay(second))
    end,
    __tostring = function(state)
        return tostring(state.board)
    end,
}

---@param chance gridwit.merge.Chance
---@param board gridwit.Board
---@return gridwit.merge.State
function play.start(chance, board)
    local largest = math.max(0, (board:max()))
    return setmetatable({
        board = board:copy(),
        due = largest == 0 and math.min(NEW_GAME_TILES, board:count(0)) or 0,
        moves_left = chance.variant.rules.max_moves,
        largest = largest,
        score = 0.0,
    }, state_type)
end

---@param value any
---@return boolean
function play.is_state(value)
    return getmetatable(value) == state_type or grid.kind(value) == "board"
end

---A board stands for the game that starts from it.
---@param chance gridwit.merge.Chance
---@param value gridwit.merge.State|gridwit.Board
---@return gridwit.merge.State
function play.state_of(chance, value)
    return grid.kind(value) and play.start(chance, value --[[@as gridwit.Board]]) or value --[[@as gridwit.merge.State]]
end

---@param tile integer
---@param row integer
---@param col integer
---@return string
local function name_of(tile, row, col)
    return ("%d@%d,%d"):format(tile, row, col)
end

---@param move string
---@return integer? tile
---@return integer? row
---@return integer? col
local function read_name(move)
    local tile, row, col = move:match("^(%d+)@(%d+),(%d+)$")
    return math.tointeger(tonumber(tile or "")),
        math.tointeger(tonumber(row or "")),
        math.tointeger(tonumber(col or ""))
end

---@param move string
---@return string
function play.title(move)
    local tile, row, col = read_name(move)
    return tile and ("a new %d at row %d, column %d"):format(tile, row, col) or move
end

---@param chance gridwit.merge.Chance
---@param value gridwit.merge.State|gridwit.Board
---@return string[]
function play.moves(chance, value)
    local state, names = play.state_of(chance, value), {}
    if state.due == 0 then
        return state.moves_left > 0 and plain.moves(chance.variant, state.board) or names
    end
    for row, col in state.board:each(0) do
        for _, spawn in ipairs(chance.spawns) do
            names[#names + 1] = name_of(spawn[1], row, col)
        end
    end
    return names
end

---One of the tiles that are due, drawn by the odds. Stored seeds depend on these draws.
---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@param random gridwit.Random
---@return string
function play.draw_tile(chance, state, random)
    local cell, left, index = random:pick(state.board:cells(0)), random:fraction(), 1
    while index < #chance.spawns and left >= chance.spawns[index][2] do
        left, index = left - chance.spawns[index][2], index + 1
    end
    return name_of(chance.spawns[index][1], cell[1], cell[2])
end

---@param state gridwit.merge.State
---@param changes table
---@return gridwit.merge.State
local function changed(state, changes)
    changes.largest = math.max(state.largest, (changes.board:max()))
    return setmetatable(tables.overlay(state, changes), state_type)
end

---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@param move string
---@return gridwit.merge.State? after
---@return gridwit.Event[]|string events or why not
local function add_tile(chance, state, move)
    local names = play.moves(chance, state)
    if not tables.positions(names)[move] then
        local tiles = tables.map(chance.spawns, function(spawn)
            return spawn[1]
        end)
        return nil, ("a %s must now appear in an empty cell, as in %s"):format(table.concat(tiles, " or "), names[1])
    end
    local board, tile, row, col = state.board:copy(), read_name(move)
    board:set(row --[[@as integer]], col --[[@as integer]], tile --[[@as integer]])
    return changed(state, { board = board, due = state.due - 1 }),
        { { kind = "spawn", row = row, col = col, value = tile } }
end

---@param chance gridwit.merge.Chance
---@param value gridwit.merge.State|gridwit.Board
---@param move string
---@return gridwit.merge.State? after
---@return gridwit.Event[]|string events or why not
function play.step(chance, value, move)
    local state = play.state_of(chance, value)
    if state.due > 0 then
        return add_tile(chance, state, move)
    elseif state.moves_left == 0 then
        return nil, ("the limit on moves is %d"):format(chance.variant.rules.max_moves)
    end
    local board, events = plain.step(chance.variant, state.board, move)
    if not board then
        return nil, events
    elseif board == state.board then
        return nil, "a move must change the board"
    end
    local score = state.score
    for _, event in
        ipairs(events --[[@as gridwit.Event[] ]])
    do
        score = score + (event.points or 0)
    end
    return changed(state, { board = board, due = 1, moves_left = state.moves_left - 1, score = score }), events
end

---@param chance gridwit.merge.Chance
---@param state gridwit.merge.State
---@return boolean
function play.is_won(chance, state)
    local rules = chance.variant.rules
    return rules.goal == "reach" and state.largest >= rules.target
end

---What this one game has achieved, where a solve gives the mean of them all.
---@param chance gridwit.merge.Chance
---@return gridwit.Referee
function play.referee(chance)
    local goal = chance.variant.rules.goal
    return function(frame)
        local state = frame.state
        if goal ~= "reach" then
            return { status = "solved", answer = state[goal] + 0.0 }
        elseif play.is_won(chance, state) then
            return { status = "solved", answer = 1.0 }
        end
        return #play.moves(chance, state) == 0 and { status = "solved", answer = 0.0 } or { status = "incomplete" }
    end
end

return play
