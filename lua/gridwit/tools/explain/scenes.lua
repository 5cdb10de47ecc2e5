-- Replays a game, and chooses which of its steps to show.
local games = require("gridwit.puzzle.game")

local scenes = {}

local MOST_REPLAYED = 100000 -- Steps that are worth playing through, unseen, to show how a game ends.

---@class gridwit.explain.Scene
---@field index integer
---@field frame gridwit.Frame
---@field skipped integer Steps left out just before it.

---@class gridwit.explain.Excerpt
---@field scenes gridwit.explain.Scene[]
---@field last? integer The number of the game's last step, if that is known.
---@field played boolean False if there were no moves to replay, not even none.
---@field whole boolean
---@field play gridwit.Play

---@alias gridwit.explain.Frames fun(): integer?, gridwit.Frame

---@param frames gridwit.explain.Frames
---@param range integer[]
---@return gridwit.explain.Scene[] chosen
---@return integer? last if the game was played to its end
local function within(frames, range)
    local chosen, last = {}, 0
    for index, frame in frames do
        if index > range[2] then
            return chosen
        end
        chosen[#chosen + 1], last = index >= range[1] and { index = index, frame = frame, skipped = 0 } or nil, index
    end
    return chosen, last
end

---Every step of a short game; the beginning and the end of a long one; the beginning of a very long one.
---@param frames gridwit.explain.Frames
---@param most_for fun(start: gridwit.Frame): integer
---@return gridwit.explain.Scene[] chosen
---@return integer? last if the game was played to its end
local function both_ends(frames, most_for)
    local chosen, recent, half, last = {}, {}, 0, 0
    for index, frame in frames do
        if index > MOST_REPLAYED then
            return chosen
        elseif index == 0 then
            half = math.max(1, most_for(frame) // 2)
        end
        local scene = { index = index, frame = frame, skipped = 0 }
        if index <= half then
            chosen[index + 1] = scene
        else
            recent[index % half] = scene
        end
        last = index
    end
    for index = math.max(half, last - half) + 1, last do
        local scene = recent[index % half]
        scene.skipped = index - chosen[#chosen].index - 1
        chosen[#chosen + 1] = scene
    end
    return chosen, last
end

---@param puzzle gridwit.Puzzle
---@param instance gridwit.Instance|integer[][] which the puzzle admits
---@param moves? string[] which are legal
---@param range? integer[] the steps wanted
---@param most_for fun(start: gridwit.Frame): integer how many steps to show, if there is no range
---@return gridwit.explain.Excerpt
function scenes.choose(puzzle, instance, moves, range, most_for)
    local frames, play = assert(puzzle:steps(instance, moves)), games.of(puzzle).play
    local chosen, last
    if range then
        chosen, last = within(frames, range)
    else
        chosen, last = both_ends(frames, most_for)
    end
    last = last or moves and #moves > 0 and #moves or nil
    return {
        scenes = chosen,
        last = last,
        played = play.proof == "replay" or moves ~= nil,
        whole = #chosen - 1 == last,
        play = play,
    }
end

---@param excerpt gridwit.explain.Excerpt
---@param scene gridwit.explain.Scene
---@return string
function scenes.heading(excerpt, scene)
    if scene.index == 0 then
        return "Start"
    end
    local title = (excerpt.play.title or tostring)(scene.frame.move)
    return ("Step %d%s%s"):format(
        scene.index,
        excerpt.last and " of " .. excerpt.last or "",
        title and ": " .. title or ""
    )
end

---@param scene gridwit.explain.Scene which follows a gap
---@return string
function scenes.gap(scene)
    if scene.skipped == 1 then
        return ("(Step %d is left out.)"):format(scene.index - 1)
    end
    return ("(Steps %d to %d are left out.)"):format(scene.index - scene.skipped, scene.index - 1)
end

return scenes
