-- Pictures of a searched puzzle's positions.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local playing = require("gridwit.puzzle.search.play")
local positions = require("gridwit.puzzle.search.positions")
local views = require("gridwit.puzzle.view")

---@param model gridwit.Model
---@param position gridwit.search.Position
---@param value gridwit.State
---@return gridwit.View
local function view(model, position, value)
    local render, context = model.call.render, position.context
    if not render then
        return grid.kind(value) and views.of(value) or views.of_instance(model.input, position.instance)
    end
    local shown = render(playing.own(value), model.call.prepare and context or model.input:copy(context))
    return views.of(shown) or callbacks.refuse("render", model.definition.render, shown, views.FORMS)
end

---@param model gridwit.Model
---@param frame gridwit.Frame
---@param now gridwit.View
---@param before? gridwit.View
---@return string
local function caption(model, frame, now, before)
    local position = frame.state
    local value, context = position.value, position.context
    local own = frame.move
        and positions.own_caption(model, frame.move, playing.own(position.before), playing.own(value), context)
    local aside = not model.call.render and not grid.kind(value) and "the state is " .. errors.show(value) or nil
    local happened = own or before and views.describe(model, now, before)
    return positions.caption(happened, position.cost, model.call.goal(playing.own(value), context), aside)
end

---@param model gridwit.Model
---@param frame gridwit.Frame
---@return gridwit.Picture[]
return function(model, frame)
    local position = frame.state
    local now, before =
        view(model, position, position.value), position.before and view(model, position, position.before)
    return { { caption = caption(model, frame, now, before), panels = { views.panel(model, now, before) } } }
end
