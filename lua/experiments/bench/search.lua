-- gridwit.search against the same breadth-first search on Lua tables, mapping a sliding puzzle of two rows.
local gridwit = require("gridwit")
local measure = require("bench.measure")
local show = require("bench.show")

local ROWS, BLANK_SHIFT = 2, 48

---A state has four bits for each cell's tile, and above those the blank's cell.
---@param cols integer
---@return { start: integer, moves: fun(state: integer, emit: fun(state: integer)) }
local function sliding(cols)
    local cells, start, neighbours = ROWS * cols, 0, {}
    for cell = 0, cells - 1 do
        start = start | cell << 4 * cell
        local list = { (cell + cols) % cells }
        list[#list + 1] = cell % cols > 0 and cell - 1 or nil
        list[#list + 1] = cell % cols < cols - 1 and cell + 1 or nil
        neighbours[cell] = list
    end
    local function moves(state, emit)
        local blank = state >> BLANK_SHIFT
        local list, tiles = neighbours[blank], state & (1 << BLANK_SHIFT) - 1
        for index = 1, #list do
            local cell = list[index]
            local tile = tiles >> 4 * cell & 15
            emit(tiles ~ tile << 4 * cell | tile << 4 * blank | cell << BLANK_SHIFT)
        end
    end
    return { start = start, moves = moves }
end

---@param space table
---@return integer[] layers how many states lie at each distance
---@return table seen
local function search_with_tables(space)
    local seen, layers, frontier = { [space.start] = true }, {}, { space.start }
    local found, count
    local function emit(state)
        if not seen[state] then
            count = count + 1
            seen[state], found[count] = true, state
        end
    end
    while #frontier > 0 do
        layers[#layers + 1], found, count = #frontier, {}, 0
        for index = 1, #frontier do
            space.moves(frontier[index], emit)
        end
        frontier = found
    end
    return layers, seen
end

---@return number bytes
local function live_memory()
    collectgarbage()
    return collectgarbage("count") * 1024
end

---@param settings bench.Settings
return function(settings)
    local cols = settings.quick and 4 or 5
    local space, result, layers, seen = sliding(cols), {}, {}, {}
    local before = live_memory()
    local engine, tables = measure.race(settings, {
        function()
            result = gridwit.search(space)
        end,
        function()
            layers, seen = search_with_tables(space)
        end,
    })
    local states, bytes = result.stats.states, live_memory() - before
    assert(seen[space.start])
    measure.agree(table.concat(result.stats.layers, " "), table.concat(layers, " "), "the sliding puzzle's layers")
    local title = "Search: the %dx%d sliding puzzle, with %d states and a greatest distance of %d."
    show.heading(title:format(ROWS, cols, states, result.answer), "states held in", "time", "bytes a state", "speed")
    show.row("Lua tables", show.time(tables), show.number(bytes / states), show.times(1))
    show.row("gridwit.search", show.time(engine), show.number(result.stats.bytes / states), show.times(tables / engine))
end
