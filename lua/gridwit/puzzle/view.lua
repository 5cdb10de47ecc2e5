-- What a definition gives to be shown, as a panel. Cells that the last step changed stand out.
local grid = require("gridwit.core").grid
local style_of = require("gridwit.puzzle.legend")
local tables = require("gridwit.support.tables")

local views = {}

views.FORMS = "a board, a list of rows or text"

local MOST_CHANGES = 64 -- Enough to find what has moved.
local MOST_CHANGES_TOLD = 4

---@class gridwit.View
---@field rows integer
---@field cols integer
---@field get fun(row: integer, col: integer): any
---@field marks? table<integer, string|integer> What is drawn over cells, by `row << 32 | col`.
---@field piece? fun(row: integer, col: integer): integer?, string? The number and name of the piece on a cell.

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
---@param text string|integer or a value of the board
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

---@class gridwit.view.Change
---@field row integer
---@field col integer
---@field was any
---@field is any
---@field from? gridwit.view.Change Where what is here now has come from.

---@param now gridwit.View
---@param before gridwit.View
---@return gridwit.view.Change[] # the first few, row by row
local function changes_of(now, before)
    local changes, left = {}, {}
    for cell = 0, now == before and -1 or now.rows * now.cols - 1 do
        local row, col = cell // now.cols + 1, cell % now.cols + 1
        local was, is = before.get(row, col), now.get(row, col)
        if was ~= is then
            changes[#changes + 1] = { row = row, col = col, was = was, is = is }
            left[tostring(was)] = left[tostring(was)] == nil and changes[#changes]
            if #changes == MOST_CHANGES then
                break
            end
        end
    end
    for _, change in ipairs(changes) do
        change.from = left[tostring(change.is)] or nil
    end
    return changes
end

---@param style gridwit.CellStyle
---@param value any
---@return string
local function text_of(style, value)
    return style.written[value] or tostring(value)
end

---@param now gridwit.View
---@param before gridwit.View
---@return integer[]? # one that has moved, or else any
local function find_mark(now, before)
    local places = tables.keys(now.marks or {})
    local place = tables.find(places, function(place)
        return now.marks[place] ~= (before.marks or {})[place]
    end) or places[1]
    return place
        and { math.max(1, math.min(now.rows, place >> 32)), math.max(1, math.min(now.cols, place & 0xffffffff)) }
end

---@param style gridwit.CellStyle
---@param view gridwit.View
---@return integer[]?
local function find_actor(style, view)
    for cell = 0, view.rows * view.cols - 1 do
        local row, col = cell // view.cols + 1, cell % view.cols + 1
        local value = view.get(row, col)
        if style.roles[style.written[value] or value] == "actor" then
            return { row, col }
        end
    end
end

---@param style gridwit.CellStyle
---@param changes gridwit.view.Change[]
---@return integer[]? # where an actor has arrived; or else anything that moved, anything new, or any change
local function find_arrival(style, changes)
    local best, best_rank = nil, 0
    for _, change in ipairs(changes) do
        local role = style.roles[text_of(style, change.is)]
        local rank = role == "actor" and 4 or role == "empty" and 1 or change.from and 3 or 2
        if rank > best_rank then
            best, best_rank = { change.row, change.col }, rank
        end
    end
    return best
end

---What a step did, going by the pictures alone.
---@param model gridwit.Model
---@param now gridwit.View
---@param before gridwit.View
---@return string? # nothing if they are alike
function views.describe(model, now, before)
    local style, changes = style_of(model), changes_of(now, before)
    local moves, others = {}, {}
    for _, change in ipairs(changes) do
        local text, place = text_of(style, change.is), ("row %d, column %d"):format(change.row, change.col)
        if change.from and style.roles[text] ~= "empty" then
            moves[#moves + 1] = ("%s goes to %s."):format(text, place)
        end
        others[#others + 1] = ("At %s, '%s' becomes '%s'."):format(place, text_of(style, change.was), text)
    end
    if #changes > MOST_CHANGES_TOLD then
        return ("%d%s cells change."):format(#changes, #changes == MOST_CHANGES and " or more" or "")
    end
    return changes[1] and table.concat(moves[1] and #changes <= 2 * #moves and moves or others, " ")
end

---@param model gridwit.Model
---@param now gridwit.View
---@param before? gridwit.View
---@return gridwit.Panel
function views.panel(model, now, before)
    local style, earlier = style_of(model), before or now
    local function cell(row, col)
        local mark = now.marks and now.marks[row << 32 | col]
        local value = mark or now.get(row, col)
        local text = text_of(style, value)
        local role = style.roles[text] or mark and "actor" or "tile"
        if not mark and role ~= "actor" and value ~= earlier.get(row, col) then
            role = role == "empty" and "gone" or "fresh"
        end
        local piece, tint = now.piece and now.piece(row, col), style.tints[text]
        if mark and not piece and math.type(tint) then -- A piece keeps its tint when it acts; a mere mark has none.
            tint = false
        end
        return text, role, tint or nil, piece or style.joined[text] and text or nil
    end
    local focus = find_mark(now, earlier) or find_arrival(style, changes_of(now, earlier)) or find_actor(style, now)
    return { rows = now.rows, cols = now.cols, cell = cell, focus = focus, piece = now.piece, costly = true }
end

return views
