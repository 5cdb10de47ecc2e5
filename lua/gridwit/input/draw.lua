-- Random instances that follow a declaration and keep its promises.
local domains = require("gridwit.input.domain")
local faults = require("gridwit.input.faults")
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local records = require("gridwit.input.record")
local tables = require("gridwit.support.tables")

---@class gridwit.Drawing
---@field random gridwit.Random
---@field request gridwit.Request
---@field principal? gridwit.Field
---@field scale number The size asked for, as a share of the judge's largest. Other lengths follow it.
---@field is_sized? boolean Whether a principal grid has been drawn. In later cases it may be smaller than was asked.

local draw = {}

local MOST_SAMPLED = 256 -- Different values, from one wide range, in one grid.
local FEW_VALUES = 4
local WEIGHTS = { 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6 } -- For each value but the first, which weighs 3 to 12.
local SHORT_LENGTHS = 8
local TRIES = 50

---@param drawing gridwit.Drawing
---@param domain gridwit.Domain
---@return integer
local function draw_length(drawing, domain)
    if drawing.scale >= 1 and drawing.random:chance(0.75) then
        return domain:at(domain.count)
    end
    local longest = math.max(SHORT_LENGTHS, math.ceil(domain.count * math.min(1, drawing.scale)))
    return domain:at(drawing.random:integer(1, math.max(1, math.min(domain.count, longest))))
end

---@param drawing gridwit.Drawing
---@param field gridwit.Field
---@param key "rows"|"cols"|"count"
---@param scope gridwit.Scope
---@return integer
local function length_of(drawing, field, key, scope)
    return layouts.value(field[key], scope)
        or field == drawing.principal and drawing.request[key == "cols" and "cols" or "rows"]
        or draw_length(drawing, domains.of({ field[key] }))
end

---Some values of one range: all of a short one; of a wide one, by turns any, or a few neighbours, which gives ties.
---@param random gridwit.Random
---@param domain gridwit.Domain
---@return integer[]
local function sample(random, domain)
    local width = random:chance(0.5) and domain.count or random:integer(2, 12)
    local first, values = domain:rank(domain:pick_varied(random, math.max(1, domain.count - width + 1))) or 1, {}
    width = math.min(width, domain.count)
    for index = 1, math.min(width, MOST_SAMPLED) do
        values[index] = domain:at(first - 1 + (width > MOST_SAMPLED and random:integer(1, width) or index))
    end
    return values
end

---Values for a grid that the user has chosen none for, and how often each is drawn.
---@param random gridwit.Random
---@param field gridwit.Field
---@return integer[] values
---@return number[] weights
local function palette(random, field)
    local values, weights = {}, {}
    -- Among many values few are equal. So by turns only some neighbours in the list are drawn, besides the first.
    local width = #field.values > FEW_VALUES and random:chance(0.6) and random:integer(1, FEW_VALUES) or #field.values
    local skipped = random:integer(0, #field.values - width)
    for index, entry in ipairs(field.values) do
        local weight = 0
        if field.weights then
            weight = field.weights[index]
        elseif index == 1 then
            weight = random:integer(3, 12) * math.max(1, width // 3)
        elseif index > skipped and index <= skipped + width then
            weight = random:pick(WEIGHTS)
        end
        local some = type(entry) == "table" and sample(random, domains.of({ entry })) or { entry }
        for _, value in ipairs(some) do
            values[#values + 1], weights[#weights + 1] = value, weight / #some
        end
    end
    return values, weights
end

---A board of the values that need no counting.
---@param random gridwit.Random
---@param field gridwit.Field
---@param size gridwit.Size
---@param values integer[]
---@param weights? number[]
---@return gridwit.Board
local function background(random, field, size, values, weights)
    local kept, shares = {}, {}
    for index, value in ipairs(values) do
        local weight = weights and weights[index] or 1
        for _, count in ipairs(field.counts) do
            weight = count.most and count.domain:rank(value) and 0 or weight
        end
        if weight > 0 then
            kept[#kept + 1], shares[#shares + 1] = value, weight
        end
    end
    return random:board(size.rows, size.cols, kept[1] and kept or { field.domain:at(1) }, kept[1] and shares or nil)
end

---Makes the counts right, on cells that nothing else has settled.
---@param random gridwit.Random
---@param field gridwit.Field
---@param board gridwit.Board
---@param scope gridwit.Scope
---@param chosen? integer[] the user's values; of any others, only as many are placed as must be
local function keep_promises(random, field, board, scope, chosen)
    local rows, cols = board:size()
    local taken, free, owed, scattered = {}, rows * cols, 0, {}
    local function settle(row, col, value)
        local cell = (row - 1) * cols + col - 1
        free, taken[cell] = free - (taken[cell] and 0 or 1), true
        board:set(row, col, value)
    end
    for _, count in ipairs(field.counts) do
        local room = count.piece and faults.room_for(count.piece, board)
        if room then
            board:set(random:integer(room[1], room[3]), random:integer(room[2], room[4]), count.value)
        elseif not count.piece then
            scattered[#scattered + 1], owed = count, owed + layouts.value(count.least, scope)
        end
    end
    for _, cell in ipairs(faults.settled_cells(field, board)) do
        settle(table.unpack(cell))
    end
    for _, count in ipairs(scattered) do
        local least = assert(layouts.value(count.least, scope))
        local wanted = tables.filter(chosen or {}, function(value)
            return count.domain:rank(value)
        end)
        local most = (wanted[1] or not chosen) and layouts.value(count.most, scope) or least
        owed = owed - least
        local room = math.min(most, random:chance(0.8) and (free - owed) // 3 or free - owed)
        for _ = 1, math.min(free, random:integer(least, math.max(least, room))) do
            local cell
            repeat
                cell = random:integer(0, rows * cols - 1)
            until not taken[cell]
            settle(cell // cols + 1, cell % cols + 1, wanted[1] and random:pick(wanted) or count.domain:pick(random))
        end
    end
end

---@param drawing gridwit.Drawing
---@param field gridwit.Field
---@param scope gridwit.Scope
---@return gridwit.Board
local function draw_grid(drawing, field, scope)
    local random, request = drawing.random, drawing.request
    local rows, cols = length_of(drawing, field, "rows", scope), length_of(drawing, field, "cols", scope)
    local chosen = field == drawing.principal and request.values or nil
    local values, weights = chosen, request.weights
    if not values then
        values, weights = palette(random, field)
    end
    local board = background(random, field, { rows = math.max(1, rows), cols = math.max(1, cols) }, values, weights)
    keep_promises(random, field, board, scope, chosen)
    drawing.is_sized = drawing.is_sized or field == drawing.principal
    return board
end

---@param random gridwit.Random
---@param field gridwit.Field
---@param spans gridwit.Domain[]
---@param scope gridwit.Scope
---@param seen table<string, true>
---@return integer[]? # nothing if no new one was found
local function draw_row(random, field, spans, scope, seen)
    for _ = 1, TRIES do
        local row, misplaced = {}, nil
        for at, column in ipairs(items.columns(field)) do
            row[at] = field.items and spans[at]:pick(random) or spans[at]:pick_varied(random)
            misplaced = misplaced or column.side == "cols" and faults.of_cell(column.item, row[at - 1], row[at], scope)
        end
        local keys = items.distinct_keys(field, row)
        for _, key in ipairs(keys) do
            misplaced = misplaced or seen[key]
        end
        if not misplaced then
            for _, key in ipairs(keys) do
                seen[key] = true
            end
            return row
        end
    end
end

---Rises by small steps more often than by large ones, so that a list of times is not all past the end of a short game.
---@param random gridwit.Random
---@param rows integer[][]
---@param at integer
---@param domain gridwit.Domain
local function make_rising(random, rows, at, domain)
    local longest_step = domains.between(1, math.max(1, domain.count // math.max(1, #rows))):pick_varied(random)
    local last = math.min(domain:at(1), domain:at(domain.count)) - 1
    longest_step = random:chance(0.5) and math.min(longest_step, random:integer(2, 6)) or longest_step
    for _, row in ipairs(rows) do
        last = last + random:integer(1, longest_step)
        row[at] = last
    end
end

---Lists draw on a part of each wide range, which differs from list to list.
---@param drawing gridwit.Drawing
---@param field gridwit.Field
---@param count integer
---@param scope gridwit.Scope
---@return integer[][] # fewer than `count` if there are not enough different items
local function draw_rows(drawing, field, count, scope)
    local random, spans, rows, seen = drawing.random, items.domains(field, scope), {}, {}
    local whole = tables.overlay(spans)
    for at, column in ipairs(field.items and not field.distinct and items.columns(field) or {}) do
        local is_narrowed = column.item.kind == "integer" and spans[at].count > 12 and random:chance(0.4)
        spans[at] = is_narrowed and domains.of(sample(random, spans[at])) or spans[at]
    end
    for _ = 1, count do
        rows[#rows + 1] = draw_row(random, field, spans, scope, seen)
    end
    for at, column in ipairs(items.columns(field)) do
        if column.item == field.rising then
            make_rising(random, rows, at, whole[at])
        end
    end
    return rows
end

---A cell that must hold a value which few cells do is given one.
---@param drawing gridwit.Drawing
---@param field gridwit.Field
---@param scope gridwit.Scope
---@return integer[]
local function draw_item(drawing, field, scope)
    local rows = draw_rows(drawing, field, 1, scope)
    if not rows[1] then
        rows = draw_rows(
            drawing,
            { kind = "cell", name = "", grid = field.grid, rows = field.rows, cols = field.cols },
            1,
            scope
        )
        if field.holds then
            scope[field.grid]:set(rows[1][1], rows[1][2], field.holds)
        end
    end
    return items.from_rows(field, rows)
end

---@param random gridwit.Random
---@param field gridwit.Field an integer
---@param length gridwit.Length?
---@param wanted integer
---@param scope gridwit.Scope
---@return integer? # if the length depends on it: a value with which that can still be made just long enough
local function value_for(random, field, length, wanted, scope)
    if type(length) ~= "function" then
        return length == field.name and wanted or nil
    end
    local _, names = layouts.extreme(field.home, length, "most")
    if not tables.positions(names)[field.name] then
        return nil
    end
    local function least_that_reaches(side_of_the_rest)
        local tried, most = {}, layouts.value(field.most, scope)
        for _, name in ipairs(names) do
            tried[name] = scope[name] or layouts.extreme(field.home, name, side_of_the_rest)
        end
        tried[field.name] = layouts.value(field.least, scope)
        while tried[field.name] < most and layouts.value(length, tried) < wanted do
            tried[field.name] = tried[field.name] + 1
        end
        return tried[field.name]
    end
    local low, high = least_that_reaches("most"), least_that_reaches("least")
    return low < high and random:integer(low, high) or high
end

---@param drawing gridwit.Drawing
---@param field gridwit.Field an integer
---@param scope gridwit.Scope
---@return integer? # nothing unless it is a size
local function draw_size(drawing, field, scope)
    local principal, request = drawing.principal or {}, drawing.request
    local asked = value_for(drawing.random, field, principal.rows or principal.count, request.rows, scope)
        or value_for(drawing.random, field, principal.cols, request.cols, scope)
    if asked and drawing.is_sized then
        return drawing.random:integer(math.min(asked, layouts.value(field.least, scope)), asked)
    elseif asked then
        return asked
    end
    return (field.sizes or field.area) and draw_length(drawing, items.domains(field, scope)[1])
end

---@param field gridwit.Field
---@return boolean # whether it has cells on a grid, which may come later
local function waits_for_a_grid(field)
    return tables.find(field.items or { field }, function(item)
        return item.grid
    end) ~= nil
end

---@param drawing gridwit.Drawing
---@param layout gridwit.Layout
---@param outer? gridwit.Scope
---@return table
local function draw_fields(drawing, layout, outer)
    local record = {}
    local scope = layouts.scope(record, outer)
    local function value_of(field)
        if field.kind == "grid" then
            return draw_grid(drawing, field, scope)
        elseif not field.count then
            return draw_size(drawing, field, scope) or draw_item(drawing, field, scope)
        end
        local count, list = length_of(drawing, field, "count", scope), {}
        for index = 1, field.layout and count or 0 do
            list[index] = draw_fields(drawing, field.layout, scope)
        end
        list = field.layout and list or items.from_rows(field, draw_rows(drawing, field, count, scope))
        if type(field.count) == "string" and record[field.count] then
            record[field.count] = #list
        end
        return list
    end
    for _, late in ipairs({ false, true }) do
        for _, field in ipairs(layout.fields) do
            if waits_for_a_grid(field) == late then
                record[field.name] = value_of(field)
            end
        end
    end
    return record
end

---It may break a promise that cannot be kept at that size, or one that only `validate` knows.
---@param input gridwit.Input
---@param random gridwit.Random
---@param request gridwit.Request
---@return gridwit.Instance|integer[][]
function draw.instance(input, random, request)
    local _, most = input:sizes()
    local scale = request.rows * request.cols / (most.rows * most.cols)
    local drawing = { random = random, request = request, principal = input.principal, scale = scale }
    return input:unwrap(records.new(draw_fields(drawing, input.layout)))
end

return draw
