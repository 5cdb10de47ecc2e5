-- Pictures of boards and moves. Tiles about to merge are in (round) brackets, and those just made in [square] ones.
local counted = require("gridwit.support.counted")
local play = require("gridwit.puzzles.2048.play")
local tables = require("gridwit.support.tables")

local draw = {}

local MERGES_NAMED = 3
local FORMS = { tile = "%d", gone = "(%d)", fresh = "[%d]" }

---Equal tiles share a tint, which changes each time that a tile doubles.
---@param value integer
---@return integer
local function tint_of(value)
    local bits = 0
    while value >> bits > 1 do
        bits = bits + 1
    end
    return math.max(bits, 1)
end

---@param board gridwit.Board
---@param marked? { row: integer, col: integer }[] tiles to give the role
---@param role? "gone"|"fresh"
---@param title? string
---@return gridwit.Panel
function draw.panel(board, marked, role, title)
    local rows, cols = board:size()
    local roles, focus = {}, nil
    for _, tile in ipairs(marked or {}) do
        roles[tile.row * cols + tile.col] = role
        if not focus or board:get(tile.row, tile.col) > board:get(focus[1], focus[2]) then
            focus = { tile.row, tile.col }
        end
    end
    local function cell(row, col)
        local value = board:get(row, col)
        if value <= 0 then
            return value == 0 and "." or "#", value == 0 and "empty" or "wall"
        end
        local shown = roles[row * cols + col] or "tile"
        return FORMS[shown]:format(value), shown, tint_of(value)
    end
    return { title = title, rows = rows, cols = cols, cell = cell, focus = focus or select(2, play.largest(board)) }
end

---@param frame gridwit.Frame
---@return gridwit.Board
local function board_before(frame)
    local board = frame.state:copy()
    for _, event in ipairs(frame.events) do
        board:set(event.row, event.col, 0)
    end
    for _, event in ipairs(frame.events) do
        for _, tile in ipairs(event.from) do
            board:set(tile.row, tile.col, tile.value)
        end
    end
    return board
end

---Such as "4 and 4 make 8; 2 and 2 make 4 (in 3 places)", the largest first.
---@param merges gridwit.Event[]
---@return string
local function describe(merges)
    local counts, kinds = {}, {}
    for _, merge in ipairs(merges) do
        local parts = tables.map(merge.from, function(tile)
            return tile.value
        end)
        local words = ("%s and %d make %d"):format(table.concat(parts, ", ", 1, #parts - 1), parts[#parts], merge.value)
        kinds[#kinds + 1] = not counts[words] and { words = words, value = merge.value } or nil
        counts[words] = (counts[words] or 0) + 1
    end
    table.sort(kinds, function(first, second)
        return first.value > second.value or first.value == second.value and first.words < second.words
    end)
    local phrases, left = {}, #merges
    for index = 1, math.min(#kinds, MERGES_NAMED) do
        local count = counts[kinds[index].words]
        phrases[index] = kinds[index].words .. (count == 1 and "" or (" (in %d places)"):format(count))
        left = left - count
    end
    return table.concat(phrases, "; ") .. (left > 0 and "; and " .. counted(left, "other merge") or "")
end

---@param rules gridwit.merge.Rules
---@param frame gridwit.Frame
---@return string
local function standing(rules, frame)
    local largest = play.largest(frame.state)
    if rules.goal == "score" and frame.move then
        local points = 0.0
        for _, event in ipairs(frame.events) do
            points = points + (event.points or 0)
        end
        return ("That scores %.15g."):format(points)
    elseif rules.goal == "reach" then
        local words = largest >= rules.target and "which reaches" or "short of"
        return ("The largest tile is %d, %s the target of %d."):format(largest, words, rules.target)
    end
    return largest > 0 and ("The largest tile is %d."):format(largest) or "There are no tiles."
end

---A move that merges has two phases: the tiles that will meet, and what they make.
---@param rules gridwit.merge.Rules
---@param frame gridwit.Frame
---@return gridwit.Picture[]
function draw.frame(rules, frame)
    local merges = tables.filter(frame.events, function(event)
        return event.kind == "merge"
    end)
    local after = { caption = standing(rules, frame), panels = { draw.panel(frame.state, merges, "fresh") } }
    if not frame.move then
        return { after }
    elseif #merges == 0 then
        local words = #frame.events > 0 and "Tiles slide %s, and none merge. %s" or "Nothing can move %s. %s"
        after.caption = words:format(frame.move, after.caption)
        return { after }
    end
    local meeting = {}
    for _, merge in ipairs(merges) do
        table.move(merge.from, 1, #merge.from, #meeting + 1, meeting)
    end
    after.caption = ("%s. %s"):format(describe(merges), after.caption)
    local caption = ("Tiles slide %s, and those in brackets meet."):format(frame.move)
    local before = draw.panel(board_before(frame), meeting, "gone")
    before.focus = after.panels[1].focus -- So that the view holds still through the move.
    return { { caption = caption, panels = { before } }, after }
end

return draw
