-- What play has in common, whether callbacks or a world give the moves. A position has its `cost` so far.
local callbacks = require("gridwit.support.callbacks")

local positions = {}

---@param play gridwit.Play
---@param position { cost: integer }
---@param move? { cost: integer } the one that was asked for, if there is such a move
---@return string? # why it cannot be made
function positions.refusal(play, position, move)
    if not move then
        local names = table.concat(play.moves(position), " ")
        return names == "" and "no move can be made here" or "the moves here are " .. names
    end
    return move.cost > math.maxinteger - position.cost and "the costs add up to more than 2^63 - 1" or nil
end

---@param model gridwit.Model
---@param is_solved fun(position: any): boolean
---@return fun(): gridwit.Referee
function positions.referee(model, is_solved)
    local function referee(frame)
        local position = frame.state
        if position.cost > model.rules.max_cost then
            return nil, ("the limit is %d"):format(model.rules.max_cost)
        end
        return is_solved(position) and { status = "solved", answer = position.cost } or { status = "incomplete" }
    end
    return function()
        return referee
    end
end

---@param model gridwit.Model
---@param ... any the arguments of the definition's `caption`
---@return string?
function positions.own_caption(model, ...)
    local own = model.call.caption and model.call.caption(...)
    if own ~= nil and type(own) ~= "string" then
        callbacks.refuse("caption", model.definition.caption, own, "text")
    end
    return own
end

---@param happened? string
---@param cost integer
---@param solved any
---@param aside? string
---@return string
function positions.caption(happened, cost, solved, aside)
    local standing = ("The cost so far is %d%s.%s"):format(
        cost,
        aside and "; " .. aside or "",
        solved and " Solved." or ""
    )
    return happened and happened .. " " .. standing or standing
end

return positions
