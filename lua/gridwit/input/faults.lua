-- What an instance breaks of its declaration: ranges, sizes and the author's promises.
local counted = require("gridwit.support.counted")
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local records = require("gridwit.input.record")
local tables = require("gridwit.support.tables")

---A message, and the row and column at fault if there is one. With `strict`, soft ranges bind too.
---@alias gridwit.FindFault fun(field: gridwit.Field, value: any, scope: gridwit.Scope, strict?: boolean):
--- string?, integer?, integer?

local faults = {}

local MAX_SIDE = 10000

---@param format gridwit.Text
---@param value integer
---@return string # the cell as the text has it
function faults.spell(format, value)
    for _, symbol in ipairs(tables.keys(format.symbols)) do
        if format.symbols[symbol] == value then
            return symbol
        end
    end
    return tostring(value)
end

---@param field gridwit.Field a grid
---@param value integer
---@return string
local function quoted(field, value)
    local spelled = faults.spell(field.text, value)
    return field.text.symbols[spelled] and "'" .. spelled .. "'" or spelled
end

---@param cell integer[] whose row or column may count back from the last, as -1
---@param board gridwit.Board
---@return integer row
---@return integer col
local function place_on(cell, board)
    local rows, cols = board:size()
    return cell[1] < 0 and rows + 1 + cell[1] or cell[1], cell[2] < 0 and cols + 1 + cell[2] or cell[2]
end

---Where a piece's top left cell may be.
---@param piece gridwit.GridPiece
---@param board gridwit.Board
---@return integer[]? # `{ top, left, bottom, right }`; nothing if there is no room
function faults.room_for(piece, board)
    local top, left = place_on(piece.within[1], board)
    local bottom, right = place_on(piece.within[2], board)
    local last_top, last_left = bottom - piece.size[1] + 1, right - piece.size[2] + 1
    local fits = board:inside(top, left) and board:inside(bottom, right) and top <= last_top and left <= last_left
    return fits and { top, left, last_top, last_left } or nil
end

---@param piece gridwit.GridPiece
---@return string # such as "one 2x1 piece, from row 3 to the last but 2, in column 1"
function faults.piece_words(piece)
    local function span(noun, side)
        local ends = tables.map(piece.within, function(corner)
            local at = corner[side]
            return ("%s %s"):format(at < 0 and "the last " .. noun or noun, at < -1 and "but " .. -1 - at or at)
        end)
        return (ends[1] == ends[2] and "in " .. ends[1] or "from " .. table.concat(ends, " to ")):gsub(" %-1", "")
    end
    return ("one %dx%d piece, %s, %s"):format(piece.size[1], piece.size[2], span("row", 1), (span("column", 2)))
end

---The cells of a board that its declaration settles. A piece is taken to lie as near as it may to its first cell.
---@param field gridwit.Field
---@param board gridwit.Board
---@return table[] # each `{ row, col, value }`, and the `piece` that it is part of
function faults.settled_cells(field, board)
    local cells, rows, cols = {}, board:size()
    for row = 1, field.rim and rows or 0 do
        for col = 1, cols, (row == 1 or row == rows or cols == 1) and 1 or cols - 1 do
            cells[#cells + 1] = { row, col, field.rim }
        end
    end
    for _, cell in ipairs(field.fixed) do
        local row, col = place_on(cell, board)
        cells[#cells + 1] = board:inside(row, col) and { row, col, cell[3] } or nil
    end
    for _, count in ipairs(field.counts) do
        local piece = count.piece
        local room = piece and faults.room_for(piece, board)
        if room then
            local row, col = board:find(count.value)
            local top = math.max(room[1], math.min(row or 1, room[3]))
            local left = math.max(room[2], math.min(col or 1, room[4]))
            for at = 0, count.least - 1 do
                cells[#cells + 1] = { top + at // piece.size[2], left + at % piece.size[2], count.value, piece = piece }
            end
        end
    end
    return cells
end

---@param field gridwit.Field
---@param count gridwit.Count
---@return string # the values that are counted
local function counted_words(field, count)
    return count.domain:describe(function(value)
        return quoted(field, value)
    end)
end

---@type gridwit.FindFault
local function count_fault(field, board, scope, strict)
    for _, count in ipairs(field.counts) do
        local least, most = layouts.value(count.least, scope), layouts.value(count.most, scope) or math.huge
        local found = (strict or not count.soft) and board:count(count.among)
        if count.piece and not faults.room_for(count.piece, board) then
            local words = faults.piece_words(count.piece)
            return ("there is no room for %s as %s"):format(counted_words(field, count), words)
        elseif found and (found < least or found > most) then
            local wanted = least == most and least or most == math.huge and least .. " or more" or least .. ".." .. most
            local shown, row, col = counted_words(field, count), nil, nil
            for _ = 0, found > most and most or -1 do
                row, col = board:find(count.among, row, col)
            end
            if least == 1 and most == 1 then
                return (row and "found a second %s, expected only one" or "found no %s, expected one"):format(shown),
                    row,
                    col
            end
            return ("found %s holding %s, expected %s"):format(counted(found, "cell"), shown, wanted), row, col
        end
    end
end

---All but its size.
---@type gridwit.FindFault
function faults.of_grid(field, board, scope, strict)
    if field.domain and (strict or not field.soft) then
        local row, col = board:find(function(value)
            return not (field.domain.starts[value] or field.domain:rank(value))
        end)
        if row and col then
            local allowed = field.domain:describe(function(value)
                return faults.spell(field.text, value)
            end)
            return ("found %s, expected one of %s"):format(quoted(field, board:get(row, col)), allowed), row, col
        end
    end
    for _, cell in ipairs(faults.settled_cells(field, board)) do
        local row, col, value = table.unpack(cell)
        if board:get(row, col) ~= value then
            local where = cell.piece and "here, as part of " .. faults.piece_words(cell.piece)
                or value == field.rim and "all round the board"
                or "here"
            local found = quoted(field, board:get(row, col))
            return ("found %s, expected %s %s"):format(found, quoted(field, value), where), row, col
        end
    end
    return count_fault(field, board, scope, strict)
end

---@param cell gridwit.Field
---@param row integer
---@param col integer
---@param scope gridwit.Scope
---@return string?
function faults.of_cell(cell, row, col, scope)
    if cell.holds and scope[cell.grid]:get(row, col) ~= cell.holds then
        local found = scope[cell.grid]:get(row, col)
        return ("%s is on a cell of %s that holds %d, expected %d"):format(cell.name, cell.grid, found, cell.holds)
    end
    for _, excepted in ipairs(cell.except or {}) do
        if excepted[1] == row and excepted[2] == col then
            return ("%s cannot be on this cell"):format(cell.name)
        end
    end
end

---@param field gridwit.Field an integer, a word, a cell or a list
---@param rows integer[][]
---@param scope gridwit.Scope
---@param strict? boolean
---@return string? message
---@return integer? row
---@return integer? col
local function of_rows(field, rows, scope, strict)
    local columns, domains, seen = items.columns(field), items.domains(field, scope), {}
    for index, row in ipairs(rows) do
        for at, column in ipairs(columns) do
            local number, item = row[at], column.item
            if (strict or not item.soft) and not domains[at]:rank(number) then
                local allowed = items.describe(column, domains[at])
                local wanted = (item.soft and "where the judge allows " or "expected ") .. allowed
                wanted = allowed == "" and "which the other numbers leave no value for" or wanted
                return ("found %s for %s, %s"):format(items.spell(column, number), column.name, wanted), index, at
            elseif item.area and (number < 1 or number > MAX_SIDE) then
                return ("found %d for %s, expected a side in 1..%d"):format(number, item.name, MAX_SIDE), index, at
            elseif item == field.rising and index > 1 and number <= rows[index - 1][at] then
                local template = "found %d for %s, expected more than the %d before it"
                return template:format(number, item.name, rows[index - 1][at]), index, at
            end
            local misplaced = column.side == "cols" and faults.of_cell(item, row[at - 1], number, scope)
            if misplaced then
                return misplaced, index, at - 1
            end
        end
        for _, key in ipairs(items.distinct_keys(field, row)) do
            if seen[key] then
                local part = field.distinct == true and "" or key:match("%S+") .. " of "
                return ("this repeats %sitem %d of %s, expected all to differ"):format(part, seen[key], field.name),
                    index,
                    1
            end
            seen[key] = index
        end
    end
end

---@type gridwit.FindFault
local function size_fault(field, value, scope, strict)
    local sizes = { records.size(field, value) }
    for index, key in ipairs(field.kind == "grid" and { "rows", "cols" } or { "count" }) do
        local length, found = field[key], sizes[index]
        local stated = layouts.value(length, scope)
        local noun = key == "rows" and "row" or key == "cols" and "column" or "item"
        if stated and found ~= stated then
            local reason = type(length) == "string" and " as " .. length .. " says" or ""
            return ("found %s, expected %d%s"):format(counted(found, noun), stated, reason)
        elseif not stated and strict and (found < length[1] or found > length[2]) then
            return ("the judge allows %d..%d %ss, not %d"):format(length[1], length[2], noun, found)
        end
    end
end

---@param layout gridwit.Layout
---@param record gridwit.Record
---@param strict? boolean
---@return string? message
---@return gridwit.Detail? detail
function faults.of_record(layout, record, strict)
    local message, row, col
    local path = layouts.walk(layout, record, function(field, owner, scope, path)
        local value = owner[field.name]
        message, row, col = (field.kind == "grid" or field.count) and size_fault(field, value, scope, strict), nil, nil
        if not message and field.kind == "grid" then
            message, row, col = faults.of_grid(field, value, scope, strict)
        elseif not message and field.kind ~= "cases" then
            message, row, col = of_rows(field, items.to_rows(field, value), scope, strict)
        end
        return message and path
    end)
    if path then
        return message, { code = "input", field = path, row = row, col = col }
    end
end

return faults
