-- What a definition gives to be shown, as a panel. Cells that the last step changed stand out.
local errors = require("gridwit.support.errors")
local grid = require("gridwit.core").grid
local schema = require("gridwit.support.schema")
local tables = require("gridwit.support.tables")

local views = {}

views.FORMS = "a board, a list of rows or text"

---@type table<string, gridwit.Role>
local ROLES = { [""] = "empty", [" "] = "empty", ["."] = "empty", ["#"] = "wall", ["@"] = "actor" }

local check_role = schema.choice("empty", "wall", "hole", "tile", "fresh", "gone", "actor", "trail", "goal", "margin")
local check_entry = schema.record({ schema.string, schema.string, role = check_role }, { 1, 2 })

---@class gridwit.View
---@field rows integer
---@field cols integer
---@field get fun(row: integer, col: integer): any
---@field marks? table<integer, string> What is drawn over cells, by `row << 32 | col`.

---@param line string
---@return string[]
local function characters(line)
    local cells = {}
    for character in line:gmatch(utf8.charpattern) do
        cells[#cells + 1] = character
    end
    return cells
end

---@param shown any a board, text, or a list of rows that are each text or a list; it must not change afterwards
---@return gridwit.View?
function views.of(shown)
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

---@param view gridwit.View
---@param text string
---@param row integer
---@param col integer
function views.mark(view, text, row, col)
    view.marks = view.marks or {}
    view.marks[row << 32 | col] = text
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return gridwit.Board?
function views.principal_board(input, instance)
    local board = input.layout and input.principal and input:wrap(instance)[input.principal.name] or instance
    return grid.kind(board) == "board" and board or nil
end

---Its principal grid, with `@` on each lone cell that lies on that; or else its text.
---@param input gridwit.Input
---@param instance gridwit.Instance
---@return gridwit.View
function views.of_instance(input, instance)
    local board = views.principal_board(input, instance)
    local view = assert(views.of(board or input:write(instance)))
    for _, field in ipairs(board and input.layout and input.layout.fields or {}) do
        if field.grid == input.principal.name then
            views.mark(view, "@", table.unpack(instance[field.name]))
        end
    end
    return view
end

---@class gridwit.CellStyle
---@field written table<any, string> What is drawn for a value.
---@field roles table<string, gridwit.Role>
---@field legend gridwit.Legend

---@type table<gridwit.Model, gridwit.CellStyle>
local styled = setmetatable({}, { __mode = "k" })

---@param model gridwit.Model
---@return gridwit.CellStyle
local function style_of(model)
    if styled[model] then
        return styled[model]
    end
    local input, style = model.input, { written = {}, roles = tables.overlay(ROLES), legend = {} }
    local symbols = input:symbols()
    for _, symbol in ipairs(tables.keys(symbols)) do
        style.written[symbols[symbol]] = symbol
    end
    for key, given in pairs(model.definition.legend or {}) do
        local name = ("definition.legend[%s]"):format(errors.show(key))
        local value = symbols[key] or key
        local entry = type(given) == "table" and check_entry(given, name)
            or { style.written[value] or tostring(key), schema.string(given, name) }
        style.written[value], style.roles[entry[1]] = entry[1], entry.role or style.roles[entry[1]]
        style.legend[#style.legend + 1] = { text = entry[1], about = entry[2], role = style.roles[entry[1]] or "tile" }
    end
    table.sort(style.legend, function(first, second)
        return first.text < second.text or first.text == second.text and first.about < second.about
    end)
    styled[model] = style
    return style
end

---@param model gridwit.Model
---@return gridwit.Legend
function views.legend(model)
    return style_of(model).legend
end

---@param view gridwit.View
---@param row integer
---@param col integer
---@return any
---@return boolean is_mark
local function shown_at(view, row, col)
    local mark = view.marks and view.marks[row << 32 | col]
    return mark or view.get(row, col), mark ~= nil
end

---@param now gridwit.View
---@param before gridwit.View
---@return integer[]? # a mark that has moved, or else the first cell that differs
local function first_change(now, before)
    for _, place in ipairs(tables.keys(now.marks or {})) do
        if now == before or now.marks[place] ~= (before.marks or {})[place] then
            return { math.max(1, math.min(now.rows, place >> 32)), math.max(1, math.min(now.cols, place & 0xffffffff)) }
        end
    end
    for cell = 0, now == before and -1 or now.rows * now.cols - 1 do
        local row, col = cell // now.cols + 1, cell % now.cols + 1
        if now.get(row, col) ~= before.get(row, col) then
            return { row, col }
        end
    end
end

---@param model gridwit.Model
---@param now gridwit.View
---@param before? gridwit.View
---@return gridwit.Panel
function views.panel(model, now, before)
    local style, earlier = style_of(model), before or now
    local function cell(row, col)
        local value, is_mark = shown_at(now, row, col)
        local shown = style.written[value] or tostring(value)
        local role = style.roles[shown] or is_mark and "actor" or "tile"
        if not is_mark and role ~= "actor" and value ~= earlier.get(row, col) then
            role = role == "empty" and "gone" or "fresh"
        end
        return shown, role
    end
    return { rows = now.rows, cols = now.cols, cell = cell, focus = first_change(now, earlier) }
end

return views
