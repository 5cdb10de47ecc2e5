-- Finds the first step at which a mistake leaves the true rules, by playing the same moves under both.
local errors = require("gridwit.support.errors")
local play = require("gridwit.puzzle.play")
local tables = require("gridwit.support.tables")

local divergence = {}

local MICROSECONDS = 1e6
local MOST_STEPS = 20000

---@param first gridwit.Picture
---@param second gridwit.Picture
---@return boolean
local function look_alike(first, second)
    for index, panel in ipairs(first.panels) do
        local other = second.panels[index]
        if not other or other.rows ~= panel.rows or other.cols ~= panel.cols then
            return false
        end
        for cell = 0, panel.rows * panel.cols - 1 do
            local row, col = cell // panel.cols + 1, cell % panel.cols + 1
            if panel.cell(row, col) ~= other.cell(row, col) then
                return false
            end
        end
    end
    return true
end

---One game's side of the comparison.
---@class gridwit.divergence.Side
---@field title string
---@field game gridwit.Game
---@field advance fun(): integer?, any, gridwit.Result?
---@field picture? gridwit.Picture Of the last step that it made.
---@field result? gridwit.Result So far.
---@field refusal? string Why it could not make the last move.

---@param side gridwit.divergence.Side
---@return gridwit.Frame? # nothing if it has ended, or refuses the move
local function step(side)
    local index, frame, result = side.advance()
    if not index then
        side.refusal = frame
        return nil
    end
    local pictures = side.game.draw(frame)
    side.picture, side.result = pictures[#pictures], result
    return frame
end

---@param index integer
---@param about string
---@param ... gridwit.divergence.Side
---@return gridwit.Divergence
local function found(index, about, ...)
    local pictures = tables.map({ ... }, function(side)
        return { caption = ("%s: %s"):format(side.title, side.picture.caption), panels = side.picture.panels }
    end)
    return { step = index, about = about, pictures = pictures }
end

---@param right gridwit.divergence.Side
---@param wrong gridwit.divergence.Side
---@return gridwit.Divergence? # nothing if they agree to the end
local function compare(right, wrong)
    for index = 0, MOST_STEPS do
        local true_frame, wrong_frame = step(right), step(wrong)
        if not true_frame and not wrong_frame then
            return nil
        elseif right.refusal then
            return found(index, "The program makes a move that the rules forbid: " .. right.refusal .. ".", wrong)
        elseif wrong.refusal and true_frame then
            return found(index, ("The program never tries this move, %s."):format(errors.show(true_frame.move)), right)
        elseif not true_frame then
            return found(index, "The rules have ended the game, but the program goes on.", right, wrong)
        elseif not wrong_frame then
            return found(index, "The program has stopped, but the game goes on.", right, wrong)
        elseif not look_alike(right.picture, wrong.picture) then
            return found(index, "The rules give the first picture, and the program the second.", right, wrong)
        elseif not right.game.play.proof and right.result.status ~= wrong.result.status then
            local claim = wrong.result.status == "solved" and "takes this for the goal" or "does not see the goal here"
            return found(index, ("The program %s."):format(claim), right)
        end
    end
end

---@param game gridwit.Game
---@param instance gridwit.Instance
---@return gridwit.Result?
local function solved(game, instance)
    local result = game.trial(instance, { solution = true }, MICROSECONDS)
    return result and result.status ~= "stopped" and setmetatable(result, game.result_type) or nil
end

---@param game gridwit.Game
---@param wrong_game gridwit.Game
---@param instance gridwit.Instance
---@return gridwit.Divergence?
local function between(game, wrong_game, instance)
    local truth, claim = solved(game, instance), solved(wrong_game, instance)
    if not truth or not claim then
        return nil
    end
    -- An answer that is too good rests on a wrong move of its own. Any other has missed one of the right moves.
    local too_good = claim.solution and (not truth.answer or claim.answer and claim.answer < truth.answer)
    local moves = (too_good and claim or truth).solution or {}
    local right = { title = "By the rules", game = game, advance = play.replay(game, instance, moves) }
    local wrong = { title = "The program", game = wrong_game, advance = play.replay(wrong_game, instance, moves) }
    local comparable = game.play.proof == wrong_game.play.proof
    local diverged = comparable and compare(right, wrong)
    if diverged then
        return diverged
    end
    local last = -1
    right.advance = play.replay(game, instance, truth.solution or {})
    while last < MOST_STEPS and step(right) do
        last = last + 1
    end
    local about = ("The program gets through every step, but then gives %s in place of %s."):format(
        errors.show(tostring(claim)),
        errors.show(tostring(truth))
    )
    return found(last, about, right)
end

---@param game gridwit.Game
---@param mistake gridwit.Mistake
---@param instance gridwit.Instance a small one that it fails
---@return gridwit.Divergence? # nothing if it crashes or never ends there
function divergence.find(game, mistake, instance)
    if mistake.first_divergence then
        return mistake.first_divergence(instance)
    end
    local output = mistake.run(instance)
    local ok, diverged = errors.attempt(between, game, mistake.game(), instance)
    return output ~= "TLE" and ok and diverged or nil
end

return divergence
