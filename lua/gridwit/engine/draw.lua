-- Pictures of a defined puzzle's positions. Cells that the last move changed stand out.
local callbacks = require("gridwit.support.callbacks")
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local playing = require("gridwit.engine.play")
local tables = require("gridwit.support.tables")

local drawing = {}

---@type table<string, gridwit.Role>
local ROLES = { [""] = "empty", [" "] = "empty", ["."] = "empty", ["#"] = "wall", ["@"] = "actor" }

---@class gridwit.engine.View
---@field rows integer
---@field cols integer
---@field get fun(row: integer, col: integer): any

---@param line string
---@return string[]
local function characters(line)
    local cells = {}
    for character in line:gmatch(utf8.charpattern) do
        cells[#cells + 1] = character
    end
    return cells
end

---@param shown any a board, text, or a list of rows that are each text or a list
---@return gridwit.engine.View?
local function view_of(shown)
    if grid.kind(shown) == "board" then
        local rows, cols = shown:size()
        return {
            rows = rows,
            cols = cols,
            get = function(row, col)
                return row <= rows and col <= cols and shown:get(row, col) or ""
            end,
        }
    end
    local lines, cols = {}, 1
    if type(shown) == "string" then
        for line in shown:gsub("\n$", ""):gmatch("[^\n]*") do
            lines[#lines + 1] = characters(line)
        end
    elseif type(shown) == "table" then
        lines = tables.map(shown, function(line)
            return type(line) == "table" and line or characters(tostring(line))
        end)
    end
    for _, line in ipairs(lines) do
        cols = math.max(cols, #line)
    end
    return lines[1]
        and {
            rows = #lines,
            cols = cols,
            get = function(row, col)
                return lines[row] and lines[row][col] or ""
            end,
        }
end

---@param model gridwit.engine.Model
---@param value gridwit.State
---@param instance gridwit.Board
---@return gridwit.engine.View
local function view(model, value, instance)
    local shown = grid.kind(value) and value or instance
    if model.call.render then
        shown = model.call.render(playing.own(value), instance:copy())
    end
    local made = view_of(shown)
    if not made then
        callbacks.refuse("render", model.definition.render, shown, "a board, a list of rows or text")
    end
    return made --[[@as gridwit.engine.View]]
end

---@param model gridwit.engine.Model
---@param frame gridwit.Frame
---@return string
local function caption(model, frame)
    local position = frame.state
    local words = ("The cost so far is %d"):format(position.cost)
    if not model.call.render and not grid.kind(position.value) then
        words = ("%s; the state is %s"):format(words, errors.show(position.value))
    end
    return model.call.goal(playing.own(position.value), position.instance) and words .. ". Solved." or words .. "."
end

---@param now gridwit.engine.View
---@param before gridwit.engine.View
---@return integer[]? # the first cell that differs
local function first_change(now, before)
    for cell = 0, now == before and -1 or now.rows * now.cols - 1 do
        local row, col = cell // now.cols + 1, cell % now.cols + 1
        if now.get(row, col) ~= before.get(row, col) then
            return { row, col }
        end
    end
end

---@param model gridwit.engine.Model
---@return fun(frame: gridwit.Frame): gridwit.Picture[]
function drawing.new(model)
    local written = {}
    for _, symbol in ipairs(tables.keys(model.text.symbols)) do
        written[model.text.symbols[symbol]] = symbol
    end
    return function(frame)
        local position = frame.state
        local now = view(model, position.value, position.instance)
        local before = position.before and view(model, position.before, position.instance) or now
        local function cell(row, col)
            local value = now.get(row, col)
            local shown = written[value] or tostring(value)
            local role = ROLES[shown] or "tile"
            if value ~= before.get(row, col) and role ~= "actor" then
                role = role == "empty" and "gone" or "fresh"
            end
            return shown, role
        end
        local panel = { rows = now.rows, cols = now.cols, cell = cell, focus = first_change(now, before) }
        return { { caption = caption(model, frame), panels = { panel } } }
    end
end

return drawing
