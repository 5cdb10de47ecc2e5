-- An instance as the mutator and the shrinker see it: some parts, each of them rows of integers. A board is one part. A
-- record has one for each grid and list, and for each number that is not just the size of another part. Putting a
-- changed part back mends the rest, so that the sizes and the author's promises hold again where they can.
local domains = require("gridwit.input.domain")
local edits = require("gridwit.cases.edits")
local faults = require("gridwit.input.faults")
local grid = require("gridwit.core").grid
local items = require("gridwit.input.items")
local layouts = require("gridwit.input.layout")
local tables = require("gridwit.support.tables")

---Where a cell of a grid is after an edit.
---@alias gridwit.Moved fun(row: integer, col: integer): integer, integer

---@class gridwit.Part
---@field name string Its field's.
---@field rows integer[][] A list may have none.
---@field board? gridwit.Board Of a grid: the same, not to be changed.
---@field is_grid? boolean Columns can then go and come too.
---@field is_opaque? boolean Each row stands for one case, which can only go, move or be repeated.
---@field square? boolean
---@field least gridwit.Size
---@field domain fun(col: integer): gridwit.Domain? What a column may hold, if that is known.
---@field sets? "size"|"rows"|"cols" Whether the instance's size is this part's size, or its value.
---@field put fun(rows: integer[][], moved?: gridwit.Moved): any The instance with this part changed; nil if none.

local parts = {}

---@param rows any[]
---@param count integer
---@param filler? any for a list that is empty
---@return any[] # cut short, or with the last repeated
local function to_length(rows, count, filler)
    local fitted = {}
    for index = 1, count do
        fitted[index] = rows[index] or rows[#rows] or filler
    end
    return fitted
end

---Repaints the settled cells, and brings each count back within its range at the expense of the simplest value.
---@param field gridwit.Field
---@param board gridwit.Board which is changed
---@param scope gridwit.Scope
---@param empty integer
local function keep_promises(field, board, scope, empty)
    local settled = {}
    for _, cell in ipairs(faults.settled_cells(field, board)) do
        board:set(table.unpack(cell))
        settled[cell[1] << 32 | cell[2]] = true
    end
    for _, count in ipairs(field.counts) do
        local found = board:count(count.among)
        local wanted =
            math.max(layouts.value(count.least, scope) or 0, math.min(found, layouts.value(count.most, scope) or found))
        local from, to = found < wanted and empty or count.among, found < wanted and count.value or empty
        local row, col = board:find(from)
        while row and col and found ~= wanted and from ~= to do
            if not settled[row << 32 | col] then
                board:set(row, col, to)
                found = found + (found < wanted and 1 or -1)
            end
            row, col = board:find(from, row, col)
        end
    end
end

---@param field gridwit.Field a grid
---@param board gridwit.Board
---@param scope gridwit.Scope
---@return gridwit.Board? # nothing if it would have to be made anew beyond its declared sizes
local function fit_grid(field, board, scope)
    local rows, cols = board:size()
    local new_rows, new_cols = layouts.value(field.rows, scope) or rows, layouts.value(field.cols, scope) or cols
    if new_rows ~= rows or new_cols ~= cols then
        if
            new_rows > layouts.range(field.home, field.rows)[2]
            or new_cols > layouts.range(field.home, field.cols)[2]
        then
            return nil
        end
        board = grid.from(tables.map(to_length(board:totable(), new_rows, {}), function(cells)
            return to_length(cells, new_cols, 0)
        end))
    end
    if board then
        keep_promises(field, board, scope, field.domain:at(1))
    end
    return board
end

---A list loses the items that are no longer within their ranges. A lone item moves to the nearest value that is.
---@param field gridwit.Field
---@param value any
---@param scope gridwit.Scope
---@param moved? gridwit.Moved of the grid called `moved_grid`
---@param moved_grid? string
---@return integer[][]
local function fit_rows(field, value, scope, moved, moved_grid)
    local columns, allowed = items.columns(field), items.domains(field, scope)
    return tables.filter(items.to_rows(field, value), function(row)
        local fits = true
        for at, column in ipairs(columns) do
            local domain = allowed[at]
            if moved and column.side == "rows" and column.item.grid == moved_grid then
                row[at], row[at + 1] = moved(row[at], row[at + 1])
            end
            if not domain:rank(row[at]) then
                fits, row[at] = not field.items, domain:at(row[at] > domain:at(1) and domain.count or 1)
            end
        end
        return fits
    end)
end

---@param record gridwit.Record
---@param owner table the record or the case that a field is in
---@param size any a field's `rows`, `cols` or `count`
---@param value integer
local function set_size(record, owner, size, value)
    if type(size) == "string" then
        (owner[size] and owner or record)[size] = value
    end
end

---@param layout gridwit.Layout
---@param record gridwit.Record which is changed
---@param moved? gridwit.Moved
---@param moved_grid? string
---@return boolean mended
local function mend(layout, record, moved, moved_grid)
    local function fit(wanted)
        return layouts.walk(layout, record, function(field, owner, scope)
            local name = field.name
            if (field.kind == "grid") ~= wanted or field.sizes or field.whole and not wanted then
                return false
            elseif wanted then
                owner[name] = fit_grid(field, owner[name], scope)
                return not owner[name]
            end
            local rows = field.layout and owner[name] or fit_rows(field, owner[name], scope, moved, moved_grid)
            if field.count and #rows < #owner[name] then
                set_size(record, owner, field.count, #rows)
            end
            local count = layouts.value(field.count, scope) or #rows
            rows = to_length(rows, count)
            owner[name] = field.layout and rows or items.from_rows(field, rows)
            return #rows < count
        end)
    end
    return not fit(true) and not fit(false)
end

---@param input gridwit.Input
---@param record gridwit.Record
---@param path string of the field
---@return fun(rows: integer[][], moved?: gridwit.Moved): any
local function putter(input, record, path)
    return function(rows, moved)
        local changed, name = record:copy(), nil
        local failed = layouts.walk(input.layout, changed, function(field, owner, _, here)
            if here ~= path then
                return false
            end
            name = field.name
            local old = owner[name]
            if field.layout then
                owner[name] = tables.map(rows, function(row)
                    return old[row[1]]
                end)
            else
                owner[name] = field.kind ~= "grid" and items.from_rows(field, rows) or grid.from(rows)
            end
            if field.kind ~= "cell" then
                set_size(changed, owner, field.rows or field.count, #rows)
                set_size(changed, owner, field.cols, #(rows[1] or {}))
            end
            return not owner[name]
        end)
        return not failed and mend(input.layout, changed, moved, name) and input:unwrap(changed) or nil
    end
end

---@param input gridwit.Input which has no fields
---@param board gridwit.Board
---@return gridwit.Part
local function of_plain_board(input, board)
    local domain, promises = input:domain(), input.promises
    local part = { rows = board:totable(), is_grid = true, square = input.limits.square, sets = "size" }
    part.name, part.board, part.least = "board", board, input:sizes()
    function part.domain()
        return domain
    end
    function part.put(rows)
        local changed = grid.from(rows)
        if changed and promises and domain then
            keep_promises(promises, changed, {}, domain:at(1))
        end
        return changed
    end
    return part
end

---@param input gridwit.Input
---@param field gridwit.Field
---@param value any
---@param scope gridwit.Scope
---@return gridwit.Part # all but `put`
local function of_field(input, field, value, scope)
    local principal, home = input.principal or {}, field.home
    local part =
        { least = { rows = 1, cols = 1 }, sets = field == principal and field.kind ~= "cell" and "size" or nil }
    local allowed = {}
    if field.kind == "grid" then
        part.rows, part.board, part.is_grid = value:totable(), value, true
        part.square = type(field.rows) == "string" and field.rows == field.cols
        part.least = { rows = layouts.range(home, field.rows)[1], cols = layouts.range(home, field.cols)[1] }
        allowed.all = field == principal and input:domain() or field.domain
    elseif field.layout then
        part.rows, part.is_opaque = {}, true
        for index = 1, #value do
            part.rows[index] = { index }
        end
    else
        part.rows, allowed = items.to_rows(field, value), items.domains(field, scope)
        part.sets = field.name == principal.rows and "rows" or field.name == principal.cols and "cols" or part.sets
    end
    part.least.rows = field.count and layouts.range(home, field.count)[1] or part.least.rows
    function part.domain(col)
        return allowed.all or allowed[col]
    end
    return part
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return gridwit.Part[] # the largest first, since most is to be gained there
function parts.of(input, instance)
    if not input.layout then
        return {
            of_plain_board(input, instance --[[@as gridwit.Board]]),
        }
    end
    local record, list = input:wrap(instance), {}
    layouts.walk(input.layout, record, function(field, owner, scope, path)
        if not field.sizes then
            local part = of_field(input, field, owner[field.name], scope)
            part.name, part.put = field.name, putter(input, record, path)
            list[#list + 1] = part
        end
    end)
    return tables.sort_by(list, function(part)
        return part.is_opaque and -math.huge or -#part.rows * #(part.rows[1] or {})
    end)
end

---@param input gridwit.Input
---@param instance gridwit.Instance
---@return gridwit.Part? # the grid whose size is the instance's, if there is one
function parts.main_grid(input, instance)
    return tables.find(parts.of(input, instance), function(part)
        return part.is_grid and part.sets == "size"
    end)
end

---What a column may be lowered through. If the judge does not say, the part's values and a few steps down from each.
---@param part gridwit.Part
---@param col integer
---@return gridwit.Domain # in which any value but the first is a tile
function parts.ladder(part, col)
    local domain = part.domain(col)
    if domain then
        return domain
    end
    local found = { [0] = true, [1] = true }
    for _, value in ipairs(edits.values(part.rows)) do
        found[value], found[value // 2], found[math.max(0, value - 1)] = true, true, true
    end
    local values = tables.keys(found)
    table.sort(values, function(first, second)
        return math.abs(first) < math.abs(second) or (first == -second and first > second)
    end)
    return domains.of(values)
end

return parts
