-- Pictures of a world's positions: its board, what the author draws on that, and the pieces on top.
local callbacks = require("gridwit.support.callbacks")
local description = require("gridwit.engine.world.description")
local playing = require("gridwit.puzzle.world.play")
local positions = require("gridwit.puzzle.search.positions")
local views = require("gridwit.puzzle.view")
local words = require("gridwit.puzzle.world.words")

local drawing = {}

local FLOOR = 0 -- What a piece leaves where it began, unless the author draws something there.

---@param kind gridwit.Pieces
---@param spot integer
---@return integer[] cells
local function body_of(kind, spot)
    local size, body = kind.world.rows * kind.world.cols, {}
    local offsets = description.items(kind.poses[spot // size + 1].packed)
    for index = 1, #offsets, 2 do
        body[#body + 1] = spot % size + offsets[index] * kind.world.cols + offsets[index + 1]
    end
    return body
end

---@param kind gridwit.Pieces
---@param origin? integer the spot where it began
---@return integer|string
local function symbol_of(kind, origin)
    local world = kind.world
    origin = origin and origin >= 0 and origin or kind.start[1]
    local cell = origin and origin % (world.rows * world.cols)
    return kind.symbol
        or cell and world.terrain:get(cell // world.cols + 1, cell % world.cols + 1)
        or kind.name:match(utf8.charpattern)
        or "?"
end

---@param position gridwit.world.Position
---@return table<integer, integer|string> shown by cell, where it is not the board's own value
---@return table<integer, true> actors the cells of the piece that has just moved, or of the only one that can
---@return table<integer, { kind: gridwit.Pieces, number: integer }> pieces by cell
local function paint(position)
    local stage, shown, actors, pieces = position.stage, {}, {}, {}
    local described, move = stage.described, position.move
    local ranks, spots = stage.world:read(position.state)
    for _, kind in ipairs(described.kinds) do
        for _, spot in ipairs(kind.start) do
            for _, cell in ipairs(body_of(kind, spot)) do
                shown[cell] = FLOOR
            end
        end
    end
    for index, variable in ipairs(described.variables) do
        shown[variable.cell or -1] = variable.cell and variable.least + ranks[index]
    end
    for _, layer in ipairs(described.layers) do
        for _, cell in ipairs(stage.world:holds(position.state, layer.when) and description.items(layer.list) or {}) do
            shown[cell] = layer.shown
        end
    end
    for index, kind in ipairs(described.kinds) do
        local labels = position.labels and position.labels[index] or {}
        for nth, spot in ipairs(spots[index]) do
            local piece = { kind = kind, number = nth * #described.kinds + index }
            local acts = kind.moves and described.mover_count == 1
                or move and described.rules[move[1] + 1].verb and move[4] == kind.number and move[6] == spot
            for _, cell in ipairs(body_of(kind, spot)) do
                shown[cell] = kind.looks and kind.looks[cell] or symbol_of(kind, labels[spot] or spot)
                actors[cell], pieces[cell] = acts or nil, piece
            end
        end
    end
    return shown, actors, pieces
end

---@param position gridwit.world.Position
---@return gridwit.View
function drawing.view(position)
    local described = position.stage.described
    local board, cols = described.terrain, described.cols
    if not board or not described.has_cells then
        local rows, value = { { "" } }, words.value(position.stage, position.state)
        for index, variable in ipairs(described.variables) do
            rows[index] = { variable.name, tostring(value[variable.name]) }
        end
        return assert(views.of(rows))
    end
    local shown, actors, pieces = paint(position)
    local view = { rows = described.rows, cols = cols }
    function view.get(row, col)
        return shown[(row - 1) * cols + col - 1] or board:get(row, col)
    end
    function view.piece(row, col)
        local piece = pieces[(row - 1) * cols + col - 1]
        return piece and piece.number, piece and piece.kind.name
    end
    for cell in pairs(actors) do
        views.mark(view, shown[cell], cell // cols + 1, cell % cols + 1)
    end
    return view
end

---@param model gridwit.Model
---@param position gridwit.world.Position
---@return gridwit.View
local function view_of(model, position)
    local render, context = model.call.render, position.stage.context
    if not render then
        return drawing.view(position)
    end
    local value = words.value(position.stage, position.state)
    local shown = render(value, model.call.prepare and context or model.input:copy(context))
    return views.of(shown) or callbacks.refuse("render", model.definition.render, shown, views.FORMS)
end

---@param described gridwit.World
---@param now table<string, any>
---@param before table<string, any>
---@param sentences string[]
local function add_variables(described, now, before, sentences)
    local held, changes = {}, {}
    for _, variable in ipairs(described.variables) do
        local name = variable.name
        local changed = now[name] ~= before[name]
        held[#held + 1] = variable.is_item and now[name] == 1 and name or nil
        if variable.is_item and changed and now[name] == 1 then
            sentences[#sentences + 1] = ("It picks up %s."):format(name)
        elseif changed and not variable.cell and #changes < 4 then
            changes[#changes + 1] = ("%s is %d"):format(name, now[name])
        end
    end
    sentences[#sentences + 1] = changes[1] and ("Now %s."):format(table.concat(changes, ", ")) or nil
    sentences[#sentences + 1] = held[1] and ("Held: %s."):format(table.concat(held, ", ")) or nil
end

---@param model gridwit.Model
---@param frame gridwit.Frame
---@return string?
local function what_happened(model, frame)
    local position = frame.state
    if not position.move then
        return nil
    end
    local stage = position.stage
    local now, before = words.value(stage, position.state), words.value(stage, position.before.state)
    local own = positions.own_caption(model, position.move.name, before, now, stage.context)
    if own then
        return own
    end
    local sentences = words.caption(stage.described, position.move)
    add_variables(stage.described, now, before, sentences)
    return sentences[1] and table.concat(sentences, " ")
end

---@param model gridwit.Model
---@param frame gridwit.Frame
---@return gridwit.Picture[]
function drawing.pictures(model, frame)
    local position = frame.state
    local now, before = view_of(model, position), position.before and view_of(model, position.before) or nil
    local happened = what_happened(model, frame) or before and views.describe(model, now, before)
    local caption = positions.caption(happened, position.cost, playing.is_solved(position))
    return { { caption = caption, panels = { views.panel(model, now, before) } } }
end

return drawing
